#include "turn/pauses.hpp"

#include "fog/observe.hpp"
#include "turn/briefing.hpp"
#include "turn/declare.hpp"
#include "turn/questions.hpp"

namespace galloper {
namespace {

bool is_asked(const Turn& turn, PlayerId player) {
    return turn.at_hand.contains(player) && !turn.orders[player].waived[turn.phase];
}

Pause pause_for(const Turn& turn, PlayerId player, Call call) {
    const RuleBook& rules = turn.world.rules();
    Pause pause{rules.phases.at(turn.phase), call};
    for (const Unit& unit : turn.world.units) {
        if (unit.player != turn.world.setting->players[player].name || !takes_part(unit, turn.world.turn)) continue;
        const Phases checks = turn.orders[player].checks_of(unit);
        pause.checks.push_back({{unit.name}, {checks_text(rules, checks)}});
    }
    return pause;
}

View in_mid_turn(View view, const Turn& turn, Pause pause) {
    --view.turn;
    view.salt.clear();
    view.mask.clear();
    for (Unit& unit : view.units) {
        // An ally's `hold fire` is the ally's own.
        if (view.side && !view.owns(unit)) unit.doings = {};
    }
    for (DiceRecord& record : view.dice) record = *find_dice(turn.earlier_dice, record.side, record.player);
    view.pause = std::move(pause);
    return view;
}

}  // namespace

bool pause_for_lists(Turn& turn, const GoesOn& goes_on) {
    Summons summons;
    for (const PlayerId id : turn.world.players.ids()) {
        if (turn.world.setting->pace != Pace::Turn && is_asked(turn, id))
            summons[id] = pause_for(turn, id, Call::Lists);
    }
    return summons.empty() || goes_on(summons);
}

bool hold_dialogue(Turn& turn, Battle& battle, const std::vector<UnitId>& checked, const GoesOn& goes_on) {
    if (turn.world.setting->pace != Pace::Dialogue) return true;
    for (const Call call : {Call::Options, Call::Answers, Call::Pick}) {
        Summons summons;
        for (auto& [id, questions] : questions_of(battle, turn.orders, turn.phase, checked, call)) {
            if (is_asked(turn, id)) (summons[id] = pause_for(turn, id, call)).questions = std::move(questions);
        }
        if (!summons.empty() && !goes_on(summons)) return false;
    }
    return true;
}

void take_up(Turn& turn, PlayerId player, Call call, Submission submission) {
    Orders& orders = turn.orders[player];
    if (call != Call::Lists) {
        orders.dialogue.options.merge(submission.orders.dialogue.options);
        orders.dialogue.answers.merge(submission.orders.dialogue.answers);
        orders.dialogue.has_heard_answers = call == Call::Pick;
        return orders.dialogue.picks.merge(submission.orders.dialogue.picks);
    }
    submission.orders.checks = std::move(orders.checks);
    orders = std::move(submission.orders);
    WrittenOrders& standing = turn.world.players[player].standing;
    standing.declarations = std::move(submission.written.declarations);
    standing.waive = std::move(submission.written.waive);
    brief_again(turn.world, player, orders);
}

View observe_pause(const Turn& turn, PlayerId player, Pause pause) {
    return in_mid_turn(observe(turn.world, player), turn, std::move(pause));
}

View observe_pause_as_umpire(const Turn& turn, const Pause& pause) {
    return in_mid_turn(observe_as_umpire(turn.world), turn, {pause.phase, pause.call});
}

}  // namespace galloper
