#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/ids.hpp"
#include "core/point.hpp"
#include "rules/chart.hpp"
#include "rules/troops.hpp"

namespace galloper {

// The syntax tree of the order language. Its names are already resolved against what the writer knows.

enum class Verb : std::uint8_t {
    Hold,
    HoldFire,
    LieDown,
    Rally,
    Advance,
    FallBack,
    MoveOff,
    MoveTo,
    Follow,
    TakeCover,
    Join,
    Face,
    Wheel,
    Form,
    Limber,
    Unlimber,
    Fire,
    Charge,
    Deploy,
    Exit,
    AbandonGuns,
    HaulGuns,
    DeploySkirmishers,
    Snipe,
    Rejoin,
    // For march blocks alone.
    Enter,
    Materialize,
    DoubleUp,
    Send,
    Reveal
};

template <>
struct Words<Verb> {
    static constexpr std::array list{"hold",
                                     "hold fire",
                                     "lie down",
                                     "rally",
                                     "advance",
                                     "fall back",
                                     "move off",
                                     "move to",
                                     "follow",
                                     "take cover",
                                     "join",
                                     "face",
                                     "wheel",
                                     "form",
                                     "limber",
                                     "unlimber",
                                     "fire",
                                     "charge",
                                     "deploy",
                                     "exit",
                                     "abandon guns",
                                     "haul guns",
                                     "deploy skirmishers",
                                     "snipe",
                                     "rejoin",
                                     "enter",
                                     "materialize",
                                     "double up",
                                     "send",
                                     "reveal"};
};

Stance stance_of(Verb verb);

// Whether troops of this type could ever do it.
bool is_fit_for(const TroopType& type, Verb verb);

struct Place {
    std::string name;  // empty for (x, y)
    Point at;
    std::optional<FeatureId> feature;
};

enum class Aim : std::uint8_t { None, Enemy, Named, Best };

// A unit or a command that is to be revealed, and where its owner would like it.
struct Appearance {
    std::string name;
    std::optional<Place> at;
};

// Which end of a serial loses its spare blocks.
enum class Dropping : std::uint8_t { Tail, Head };

struct Step {
    Verb verb = Verb::Hold;
    std::optional<Length> distance;
    std::optional<Place> place;
    std::vector<Place> via;
    std::optional<Place> road;
    std::optional<Place> far_end;  // of a front that begins at `place`
    std::optional<Bearing> facing;
    int wheel = 0;  // clockwise
    bool in_ordre_mixte = false;
    const Formation* formation = nullptr;
    Aim aim = Aim::None;
    ContactId contact;
    std::string comrade;
    int blocks = 0;
    std::vector<Appearance> troops;  // with none, `reveal` is of them all
    Dropping dropping = Dropping::Tail;
};

// One step, or a chain of them within one phase.
using Action = std::vector<Step>;

enum class Subject : std::uint8_t { Self, Enemy, NoEnemy, Contact, Friend, Battle };

enum class Test : std::uint8_t {
    Declares,
    Within,
    InSight,
    At,
    InFormation,
    InCover,
    OnFlank,
    IsArm,
    HasStatus,
    MoraleBelow,
    StrengthBelow,
    WeHold,
    FromTurn
};

struct Clause {
    Subject subject = Subject::Self;
    ContactId contact;
    std::string comrade;      // the friend that is asked about, or that the enemy attacks
    std::optional<Arm> only;  // `enemy cavalry within 8`
    bool negated = false;
    bool unspoken = false;  // nobody was named, and so it is about the unit itself
    Test test = Test::InSight;
    Stance stance = Stance::Holds;
    const Formation* formation = nullptr;
    Arm arm = Arm::Infantry;
    Status status = Status::Down;
    Length distance;
    int number = 0;
    Place place;
};

using AllOf = std::vector<Clause>;
using Condition = std::vector<AllOf>;  // any one will do; with none the line always holds

// What is read in one phase: the line's condition, with one of its actions.
struct Stage {
    Condition condition;
    Action action;
};

struct Line {
    std::string text;
    std::string words;          // the text without its spacing and capitals, by which a unit knows the line again
    std::vector<Stage> stages;  // more than one with `then`
};

// A unit remembers how far it has got with such a line, and once it has finished the line no longer holds.
bool is_sequence(const Line& line);

// It watches for the enemy to charge, fire or form, and so protects Red from Blue's answer.
bool is_precaution(const Stage& stage);

// It answers an attack in kind: `if enemy charges: charge`, or `if enemy fires: fire`.
bool is_retort(const Stage& stage);

// Every contact that is named, those in the condition first.
std::vector<ContactId> contacts_named(const Stage& stage);
std::vector<ContactId> contacts_named(const Line& line);

std::vector<const Step*> steps_of(const Line& line);

}  // namespace galloper
