#pragma once

#include "turn/turn.hpp"

namespace galloper::testing {

// Notes what each player is shown and says in one turn's dialogues, and then holds the turn to it.
class Pledges {
public:
    void note(const View& view, const WrittenOrders& said);

    // Every pick that was not carried out, and every answer shown to Red that did not hold.
    [[nodiscard]] Names broken_in(const Turn& turn);

    [[nodiscard]] int picks() const { return picks_; }
    [[nodiscard]] int answers() const { return answers_; }
    [[nodiscard]] int answers_to_several() const { return answers_to_several_; }

private:
    struct Said {
        View view;
        WrittenOrders orders;
    };

    void check_pick(const Turn& turn, const View& view, const Question& question, const Offer& offer,
                    Names& broken);

    std::vector<Said> said_;
    std::map<std::pair<std::string, UnitId>, std::set<UnitId>> faced_;  // by phase and Blue unit
    int picks_ = 0;
    int answers_ = 0;
    int answers_to_several_ = 0;
};

}  // namespace galloper::testing
