#pragma once

#include <memory>

#include "orders/conditions.hpp"

namespace galloper {

// One way to carry out a line: at this stage of it, about this enemy, with this deed.
struct Choice {
    std::size_t line = 0;
    const Stage* stage = nullptr;
    std::optional<Sighted> enemy;
    std::shared_ptr<const Deed> deed;
    bool waits_for_target = false;  // its fire is possible only after the target's own action
};

// A sequence that has gone on to a later step, because the ones before needed no doing.
struct Skip {
    std::string line;
    int step = 0;
};

// One unit's lines for one phase, read against its player's view.
class Reading {
public:
    Reading(Surroundings around, std::vector<Cited> lines);

    [[nodiscard]] const std::vector<Cited>& lines() const { return lines_; }
    [[nodiscard]] const Surroundings& around() const { return around_; }

    // Those that could hold, depending on what the enemy declares, in the order to try them.
    const std::vector<Choice>& choices(std::size_t line);

    // Has it try that target before the others. This must come before any choice is taken.
    void prefer(std::size_t line, ContactId target);

    [[nodiscard]] bool holds(const Choice& choice, const Hearing& hearing) const;

    // The last line is `hold`, so there always is one that is wanted, unless holding is not.
    const Choice& first(const std::function<bool(const Choice&)>& wanted);

    // What it does if every enemy holds.
    const Choice& undisturbed();

    // Why a line was not used, given what was heard. Nothing if it held.
    std::optional<std::string_view> objection(std::size_t line, const Hearing& hearing);

    // Among the lines that were passed over in coming to this choice.
    [[nodiscard]] std::vector<Skip> skips_before(const Choice& choice) const;

private:
    struct Prospects {
        std::vector<Choice> choices;
        Reason otherwise;
        int step = 0;
    };

    [[nodiscard]] int step_reached(std::size_t line) const;
    [[nodiscard]] Prospects explore(std::size_t line) const;
    [[nodiscard]] Prospects explore_step(std::size_t line, int index) const;
    [[nodiscard]] std::vector<std::optional<Sighted>> subjects(const Stage& stage) const;
    [[nodiscard]] std::vector<ContactId> best_targets(const Stage& stage) const;
    [[nodiscard]] Possible<Choice> choose(std::size_t line, int index, const std::optional<Sighted>& enemy,
                                          std::optional<ContactId> target) const;

    Surroundings around_;
    std::vector<Cited> lines_;
    std::vector<std::optional<Prospects>> prospects_;
};

// A unit's lines for the first phase in which it is checked. Nothing if it cannot act.

std::optional<Reading> first_reading(const Outlook& outlook, const Orders& orders, FriendId id,
                                     std::vector<ContactId> interacting = {});

}  // namespace galloper
