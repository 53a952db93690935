#pragma once

#include <memory>

#include "orders/conditions.hpp"

namespace galloper {

// One way to carry out a line: about this enemy, with this deed.
struct Choice {
    std::size_t line = 0;
    std::optional<Sighted> enemy;
    std::shared_ptr<const Deed> deed;
    bool waits_for_target = false;  // its fire is possible only after the target's own action
};

// One unit's lines for one phase, read against its player's view.
class Reading {
public:
    Reading(Surroundings around, std::vector<Cited> lines);

    [[nodiscard]] const std::vector<Cited>& lines() const { return lines_; }
    [[nodiscard]] const Surroundings& around() const { return around_; }

    // Those that could hold, depending on what the enemy declares, in the order to try them.
    const std::vector<Choice>& choices(std::size_t line);

    [[nodiscard]] bool holds(const Choice& choice, const Hearing& hearing) const;

    // The last line is `hold`, so there always is one that is wanted, unless holding is not.
    const Choice& first(const std::function<bool(const Choice&)>& wanted);

    // Why a line was not used, given what was heard. Nothing if it held.
    std::optional<Reason> objection(std::size_t line, const Hearing& hearing);

private:
    struct Prospects {
        std::vector<Choice> choices;
        Reason otherwise;
    };

    [[nodiscard]] Prospects explore(std::size_t index) const;
    [[nodiscard]] std::vector<std::optional<Sighted>> subjects(const Line& line) const;
    [[nodiscard]] std::vector<ContactId> best_targets(const Line& line) const;
    [[nodiscard]] Possible<Choice> choose(std::size_t line, const std::optional<Sighted>& enemy,
                                          std::optional<ContactId> target) const;

    Surroundings around_;
    std::vector<Cited> lines_;
    std::vector<std::optional<Prospects>> prospects_;
};

}  // namespace galloper
