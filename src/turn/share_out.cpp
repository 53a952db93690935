#include "turn/share_out.hpp"

#include "core/lists.hpp"

namespace galloper {
namespace {

// One enemy that one unit could go for.
struct Bid {
    Voice* voice;
    std::size_t line;
    ContactId target;
    Length gap;
};

void add_bids(const RuleBook& rules, Voice& voice, std::size_t line, std::vector<Bid>& bids) {
    const std::vector<Choice>& choices = voice.read().choices(line);
    const Length reach = charge_reach(rules, voice.read().around().body());
    for (const Choice& choice : choices) {
        if (!choice.deed->does(Verb::Charge) || choice.stage->action.back().aim != Aim::Enemy || !choice.enemy)
            return;
        // No unit gives up an enemy that it can reach for one that it cannot.
        if (choice.enemy->gap <= reach || choices.front().enemy.value().gap > reach)
            bids.push_back({&voice, line, choice.enemy->id, choice.enemy->gap});
    }
}

// The closest pairs are made first, and no enemy has a second attacker while a bid for another is open.
void award(const Battle& battle, std::vector<Bid> bids) {
    std::ranges::stable_sort(bids, {},
                             [&](const Bid& bid) { return std::pair(bid.gap, battle.lot(bid.voice->unit)); });
    std::map<ContactId, int> attackers;
    while (!bids.empty()) {
        const Bid won = *std::ranges::min_element(bids, {}, [&](const Bid& bid) { return attackers[bid.target]; });
        won.voice->read().prefer(won.line, won.target);
        ++attackers[won.target];
        std::erase_if(bids, [&](const Bid& bid) { return bid.voice == won.voice; });
    }
}

}  // namespace

void share_out_charges(const Battle& battle, Parley& parley) {
    std::map<const Line*, std::vector<Bid>> by_line;
    for (Voice& voice : parley.voices()) {
        const std::vector<Cited>& lines = voice.read().lines();
        for (std::size_t line = 0; line < lines.size(); ++line) {
            if (lines[line].source.empty() || lines[line].source == from_doctrine) continue;
            if (contains(steps_of(*lines[line].line), Verb::Charge, &Step::verb))
                add_bids(battle.rules(), voice, line, by_line[lines[line].line]);
        }
    }
    for (auto& [line, bids] : by_line) award(battle, std::move(bids));
}

}  // namespace galloper
