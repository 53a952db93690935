#pragma once

// The syntax tree of the order language, which `orders::parse_line` builds and the planner reads. Its names are
// already resolved against what the writer knows.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/core/ids.hpp"
#include "base/geometry/point.hpp"
#include "model/rules/situation_chart.hpp"
#include "model/rules/troop_types.hpp"
#include "model/rules/verb.hpp"

namespace galloper::inline model {

struct Place {
    std::string name;  // It is empty for a position such as `(40, 14)`.
    Point at;
    std::optional<FeatureId> feature;
};

enum class ClauseSubject : std::uint8_t { Self, Enemy, NoEnemy, Contact, Friend, Battle };

// What a clause asks. orders/conditions/conditions.hpp says how to add a test.
enum class ClauseTest : std::uint8_t {
    Declares,
    Within,
    Near,
    InRange,
    InChargeRange,
    InSight,
    At,
    InFormation,
    InCover,
    OnFlank,
    IsArm,
    HasStatus,
    MoraleBelow,
    StrengthBelow,
    HasLost,
    UnderFire,
    Outnumbered,
    HasArrived,
    WeHold,
    FromTurn
};

struct Clause {
    ClauseSubject subject = ClauseSubject::Self;
    ContactId contact;
    std::string friend_name;      // The friend that is asked about, or that the enemy attacks.
    std::optional<Arm> only_arm;  // The arm in `enemy cavalry within 8`.
    bool negated = false;
    bool names_nobody = false;  // The clause names nobody, and so is about the unit itself.
    ClauseTest test = ClauseTest::InSight;
    Stance stance = Stance::Holds;
    const Formation* formation = nullptr;
    Arm arm = Arm::Infantry;
    Status status = Status::Down;
    Length distance;
    int number = 0;  // For OnFlank, -1 is the left and 1 the right. For InRange, 1 is the weapon's shortest band.
    Place place;
    bool is_percentage = false;   // The number is a share of full strength.
    bool is_from_place = false;   // The distance is measured from `place`, and not from the unit.
    bool or_fires = false;        // `enemy attacks` is true of fire as well as of a charge.
    bool must_stay_true = false;  // The clause came after `while`.
};

using AllOf = std::vector<Clause>;
using Condition = std::vector<AllOf>;  // It is true if any one alternative is, or if it is empty.

// How a step picks its target: `Enemy` is any that fits the line's condition, and `Best` would lose the most.
enum class TargetChoice : std::uint8_t { None, Enemy, Named, Best };

// A unit or a command that is to be revealed, and where its owner would like it.
struct RevealedTroops {
    std::string name;
    std::optional<Place> at;
};

// Which end of a serial loses its spare blocks.
enum class DroppedEnd : std::uint8_t { Tail, Head };

// A verb with whatever followed it. Each verb fills in only the fields that it has a use for.
struct Step {
    Verb verb = Verb::Hold;
    std::optional<Length> distance;
    std::optional<Place> place;
    std::vector<Place> via;
    std::optional<Place> road;
    std::optional<Place> far_end;  // The other end of a front that begins at `place`.
    std::optional<Bearing> facing;
    std::optional<Bearing> heading;  // The way to go in `move 6 north`, or the way to attack.
    int wheel = 0;                   // In degrees clockwise from the front: a turn, or the side that is meant.
    bool is_behind = false;          // The troops are to be behind the place, and not in it.
    bool towards_enemy = false;
    std::optional<Length> stops_at;  // An advance on the enemy ends at this distance from him.
    Condition only_if;               // The words of the step imply this condition, as `return fire` does.
    AllOf target_is;                 // What must be true of the target, as in `fire at cavalry`.
    bool in_ordre_mixte = false;
    const Formation* formation = nullptr;
    TargetChoice aim = TargetChoice::None;
    ContactId contact;
    std::string friend_name;
    int blocks = 0;
    std::vector<RevealedTroops> troops;  // If this is empty, `reveal` reveals them all.
    DroppedEnd dropping = DroppedEnd::Tail;
};

// An action is one step, or a chain of two steps within one phase.
using Action = std::vector<Step>;

// A stage is what a unit reads in one phase: a condition, with one of the line's actions.
struct Stage {
    // The first stage has the line's condition. A later one has only the parts that must stay true, and
    // `waits_for`.
    Condition condition;
    Action action;
    Condition waits_for;   // This is the `when` of a later step.
    Condition until;       // If there is one, the step is finished once it is true.
    int turns = 0;         // If this is set, the step is finished after so many turns.
    bool goes_on = false;  // The step is the line's last, and is repeated for as long as it can be.
    // If this is set, it is read in place of this stage once the unit has begun the step.
    std::shared_ptr<const Stage> once_begun;

    [[nodiscard]] bool is_prolonged() const { return goes_on || turns > 0 || !until.empty(); }
};

// A line's stages. Many units are often given the same line, so its copies share them until one is edited.
class Stages {
public:
    Stages(std::initializer_list<Stage> stages = {}) : all_(std::make_shared<std::vector<Stage>>(stages)) {}

    [[nodiscard]] auto begin() const { return all_->cbegin(); }
    [[nodiscard]] auto end() const { return all_->cend(); }
    [[nodiscard]] bool empty() const { return all_->empty(); }
    [[nodiscard]] std::size_t size() const { return all_->size(); }
    [[nodiscard]] const Stage& front() const { return all_->front(); }
    [[nodiscard]] const Stage& back() const { return all_->back(); }
    [[nodiscard]] const Stage& at(std::size_t index) const { return all_->at(index); }
    const Stage& operator[](std::size_t index) const { return at(index); }

    std::vector<Stage>& edit() {
        if (all_.use_count() > 1) all_ = std::make_shared<std::vector<Stage>>(*all_);
        return *all_;
    }

private:
    std::shared_ptr<std::vector<Stage>> all_;
};

struct Line {
    std::string text;
    std::string words;     // The text without spacing and capitals. A unit recognises the line by this.
    Stages stages;         // A line has several stages if it has a `then`.
    bool ends = false;     // A unit remembers how far it has got with the line, and then passes it over.
    bool repeats = false;  // The line ends with `then repeat`.

    [[nodiscard]] const Condition& condition() const { return stages.front().condition; }
};

// Lists every contact that is named, starting with those in the condition.
std::vector<ContactId> contacts_named(const Stage& stage);
std::vector<ContactId> contacts_named(const Line& line);

std::vector<const Step*> steps_of(const Line& line);

}  // namespace galloper::inline model
