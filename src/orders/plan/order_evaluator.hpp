#pragma once

// Reads one unit's lines for one phase against its player's view, and finds which of them the unit could obey. The
// adjudicator asks it what each unit declares, and the checker asks it what a unit would do.

#include <memory>

#include "orders/plan/plan_action.hpp"
#include "orders/plan/surroundings.hpp"

namespace galloper::orders {

// One way to carry out a line: the stage that is reached, the enemy that it is about, and the action that results.
struct Choice {
    std::size_t line = 0;
    const Stage* stage = nullptr;
    std::optional<NearbyEnemy> enemy;
    std::shared_ptr<const PlannedAction> planned;
    bool waits_for_target = false;  // The unit can fire only after the target has carried out its own action.
    // If the unit is standing fast, `stage` is from doctrine, and this is the stage that had it stand fast.
    const Stage* standing_for = nullptr;
};

// Records that a sequence has gone on to a later step, because the steps before it needed no doing.
struct Skip {
    std::string line;
    int step = 0;
};

class OrderEvaluator {
public:
    OrderEvaluator(Surroundings around, std::vector<SourcedLine> lines);

    [[nodiscard]] const std::vector<SourcedLine>& lines() const { return lines_; }
    [[nodiscard]] const Surroundings& around() const { return around_; }

    // Lists the ways to carry out the line that could apply, depending on what the enemy declares, in the order to
    // try them.
    const std::vector<Choice>& choices(std::size_t line);

    // Puts that target before the others for this line. It must be called before any choice is taken.
    void prefer(std::size_t line, ContactId target);

    [[nodiscard]] bool holds(const Choice& choice, const DeclarationLookup& declared) const;

    // Returns the first choice that is wanted. The last line is always `hold`, and the caller must accept that.
    const Choice& first(const std::function<bool(const Choice&)>& wanted);

    // Returns what the unit does if every enemy holds.
    const Choice& undisturbed();

    // Says why a line was passed over, given what was heard. It returns nothing if the line applied.
    std::optional<std::string_view> objection(std::size_t line, const DeclarationLookup& declared);

    // Returns the step of that line that the unit is at, once it has passed over those that need no doing.
    int step_now(std::size_t line);

    // Lists the sequences that skipped steps, among the lines above this choice.
    [[nodiscard]] std::vector<Skip> skips_before(const Choice& choice) const;

private:
    struct LineChoices {
        std::vector<Choice> choices;
        SkipReason otherwise;
        int step = 0;
    };

    [[nodiscard]] int step_reached(std::size_t line) const;
    [[nodiscard]] LineChoices explore(std::size_t line) const;
    [[nodiscard]] LineChoices explore_step(std::size_t line, int index) const;
    [[nodiscard]] const LineMemory* memory_of(std::size_t line) const;
    [[nodiscard]] const Stage* stage_to_read(std::size_t line, int index) const;
    [[nodiscard]] bool has_lasted_long_enough(std::size_t line, int index) const;
    [[nodiscard]] std::vector<Choice> by_doctrine(const Choice& standing) const;
    [[nodiscard]] std::vector<ContactId> best_targets(const Stage& stage) const;
    [[nodiscard]] std::vector<std::optional<ContactId>> targets_to_try(const Stage& stage) const;
    [[nodiscard]] bool is_ordered_to_keep_formation(std::size_t count, bool counts_tasks) const;
    [[nodiscard]] bool would_undo_formation(std::size_t line, const PlannedAction& planned) const;
    [[nodiscard]] Possible<Choice> choose(std::size_t line, int index, const Stage& stage,
                                          const std::optional<NearbyEnemy>& enemy,
                                          std::optional<ContactId> target) const;

    Surroundings around_;
    std::vector<SourcedLine> lines_;
    std::vector<std::optional<LineChoices>> explored_;
};

// Makes an evaluator for the first phase in which the unit is checked. It returns nothing if the unit cannot act.
std::optional<OrderEvaluator> first_evaluator(const IndexedView& indexed, const CheckedOrders& orders, FriendId id,
                                              std::vector<ContactId> interacting = {});

}  // namespace galloper::orders
