#include "turn/turn.hpp"

#include <fmt/format.h>

#include "core/secrets.hpp"
#include "fog/frames.hpp"
#include "fog/observe.hpp"
#include "fog/telling.hpp"
#include "mechanics/army_points.hpp"
#include "mechanics/commanders.hpp"
#include "mechanics/garrisons.hpp"
#include "mechanics/melee.hpp"
#include "mechanics/morale.hpp"
#include "mechanics/morale_clock.hpp"
#include "mechanics/reinforcements.hpp"
#include "mechanics/skirmishers.hpp"
#include "mechanics/squares.hpp"
#include "mechanics/standing.hpp"
#include "mechanics/trophies.hpp"
#include "mechanics/victory.hpp"
#include "turn/being_hit.hpp"
#include "turn/briefing.hpp"
#include "turn/closing_fire.hpp"
#include "turn/couriers.hpp"
#include "turn/declare.hpp"
#include "turn/manoeuvre.hpp"
#include "turn/move_limit.hpp"
#include "turn/pauses.hpp"
#include "turn/serials.hpp"
#include "turn/turn_dice.hpp"
#include "turn/volleys.hpp"
#include "world/hands.hpp"
#include "world/knowledge.hpp"
#include "world/serials.hpp"

namespace galloper {
namespace {

void tell(Turn& turn, Battle& battle, Since since) {
    Events events = battle.take_events();
    tell_viewers(turn.world, events, battle.phase(), since);
    for (Event& event : events) turn.log.emplace_back(battle.phase(), std::move(event));
}

// All at once, so that two may hit the same man.
void snipe_at_commanders(Battle& battle, const Situation& situation) {
    std::set<UnitId> fallen;
    for (const auto& [id, act] : situation.acts) {
        if (act.deed.does(Verb::Snipe) && situation.outcome_for(id) != Outcome::Flees &&
            snipe(battle, id, act.target.value()))
            fallen.insert(act.target.value());
    }
    for (const UnitId id : fallen) battle.remove(id, Fate::Fell);
}

DicedForRed dice_for_red(World& world, Dice& dice) {
    DicedForRed diced;
    for (int index = 0; index == 0 || diced.rolls.first.back().value == diced.rolls.second.back().value; ++index) {
        for (const Side side : both_sides) {
            const Roller chief{side, world.setting->players[chief_of(*world.setting, side)].name};
            diced.rolls[side].push_back(
                dice.roll(chief, {std::string(turn_end), Purpose::Red, world.setting->sides[side], index,
                                  faces_for(world.rules(), Purpose::Red)}));
        }
    }
    diced.red = diced.rolls.first.back().value > diced.rolls.second.back().value ? Side::First : Side::Second;
    world.red = diced.red;
    return diced;
}

void forget_events(World& world) {
    world.umpire_events.clear();
    for (Player& player : world.players) player.knowledge.events.clear();
}

void forget_last_turn(World& world) {
    forget_events(world);
    forget_dispatches(world);
    const auto is_old = [&](const Notice& notice) { return notice.turn < world.turn; };
    std::erase_if(world.umpire_notices, is_old);
    for (Player& player : world.players) std::erase_if(player.notices, is_old);
}

std::vector<PlayerId> by_name(const World& world) {
    std::vector<PlayerId> players = world.players.ids();
    std::ranges::sort(players, {}, [&](PlayerId id) { return world.setting->players[id].name; });
    return players;
}

// What is written before the first phase tells of the table as the last turn left it.
void send_all_dispatches(Turn& turn) {
    const int as_of = std::max(turn.world.turn - (turn.phase == 0 ? 1 : 0), 0);
    for (const PlayerId id : by_name(turn.world))
        send_dispatches(turn.world, id, std::exchange(turn.orders[id].dispatches, {}), as_of);
}

// Turn 0, where the players form their own serials, has no phases.
void set_up(Turn& turn) {
    World& world = turn.world;
    for (const PlayerId id : by_name(world)) {
        for (const SerialPlan& plan : turn.orders[id].serials) {
            if (const std::string name = form_own_serial(world, id, plan); name != plan.name)
                notify(world, id,
                       fmt::format("Your serial {} is called {}, since an ally chose that name too.", plan.name,
                                   name));
        }
    }
    tell_viewers(world, {}, turn_end, Since::GroundClaimed);
    send_all_dispatches(turn);
    hand_over_commands(world);
    forget_events(world);
    tell_viewers(world, {dice_for_red(world, turn.dice)}, turn_end, Since::NothingMoved);
}

// Gives false if the turn stops in a dialogue.
bool declare_phase(Turn& turn, const GoesOn& goes_on) {
    Battle battle(turn.world, turn.dice, turn.world.rules().phases.at(turn.phase));
    // In a dialogue the players look in any case, or the time of their last look would show that blocks had orders.
    if (order_serials(turn, battle) || turn.world.setting->pace == Pace::Dialogue)
        tell(turn, battle, Since::TroopsMoved);
    const std::vector<UnitId> checked = call_checks(battle, turn);
    if (goes_on && !hold_dialogue(turn, battle, checked, goes_on)) return false;
    turn.acts = declare(battle, turn.orders, turn.phase, checked);
    for (Orders& orders : turn.orders) orders.dialogue = {};
    limit_moves(battle, turn.acts);
    note_who_takes_own_losses(turn);
    tell(turn, battle, Since::NothingMoved);
    return true;
}

void resolve_phase(Turn& turn) {
    Battle battle(turn.world, turn.dice, turn.world.rules().phases.at(turn.phase));
    turn.world.fired.clear();
    Situation situation = size_up(battle, std::exchange(turn.acts, {}));
    consult_chart(battle, situation);
    manoeuvre(battle, situation);
    march_serials(turn, battle);
    snipe_at_commanders(battle, situation);
    fire_all(battle, with_withdrawals(turn, place_volleys(battle, situation)));
    tell(turn, battle, Since::TroopsMoved);

    for (const Melee& melee : turn.world.melees) turn.fought.insert({melee.attacker, melee.defender});
    fight_melees(battle);
    risk_commanders(battle);
    test_morale(battle);
    for (const auto& [id, act] : situation.acts) {
        if (act.deed.does(Verb::Rally)) rally(battle, id);
    }
    award_breakthroughs(battle, situation);
    for (const Side side : {turn.world.red, enemy_of(turn.world.red)}) {
        // Each reveals with what he has seen so far.
        if (!turn.world.serials.empty() && battle.has_events()) tell(turn, battle, Since::TroopsMoved);
        detect_serials(turn, battle, side);
    }
    post_commanders(battle);
    mark_strongpoints(battle);
    take_guns(battle);
    derive_morale(turn.world);
    claim_objectives(battle);
    tell(turn, battle, Since::GroundClaimed);
    ride_couriers(battle);
    add_frames(turn.world, battle.phase());
    ++turn.phase;
}

void end_turn(Turn& turn) {
    World& world = turn.world;
    Battle battle(world, turn.dice, turn_end);
    if (std::vector<Volley> volleys = closing_volleys(battle); !volleys.empty()) {
        fire_all(battle, with_withdrawals(turn, std::move(volleys)));
        tell(turn, battle, Since::TroopsMoved);
        risk_commanders(battle);
        test_morale(battle);
    }
    rally_or_run(battle, turn.were_routing);
    test_exhaustion(battle);
    post_commanders(battle);
    mark_command(battle);
    mark_stationary(battle);
    mark_strongpoints(battle);

    close_squares(battle);
    take_guns(battle);
    if (world.rules().clock) tell(turn, battle, Since::TroopsMoved);
    turn_clocks(battle);
    derive_morale(world);
    for (Unit& unit : world.units) {
        unit.doings = {};
        // Where nobody rallies, disorder lasts only for the turn.
        if (unit.type->cannot.has(Ability::Rally)) unit.status.remove(Status::Disordered);
    }
    rest_serials(world);
    claim_objectives(battle);
    if (world.rules().army_points) tell(turn, battle, Since::GroundClaimed);
    test_armies(battle);
    world.result = result_of(world, turn.were_routing);
    if (!world.result) battle.record(dice_for_red(world, turn.dice));
    tell(turn, battle, Since::GroundClaimed);
    hand_over_commands(world);
    if (!world.result && change_hands(world)) {
        tell(turn, battle, Since::GroundClaimed);
        count_army_points(world);
        derive_morale(world);
    }
    add_frames(turn.world, battle.phase());
}

}  // namespace

World open_battle(World world, const Digest& secret) {
    Dice dice = fix_dice(world, secret);
    for (const PlayerId id : world.players.ids()) {
        if (world.players[id].key.empty())
            world.players[id].key = player_key(secret, world.setting->players[id].name);
        world.players[id].knowledge.holders = world.holders;
    }
    take_stock(world);
    forget_events(world);
    if (world.turn == 0) tell_viewers(world, {dice_for_red(world, dice)}, turn_end, Since::NothingMoved);
    return world;
}

Turn begin_turn(World world, Submissions submissions, const Digest& secret, std::vector<LoadedDice> loaded) {
    Keyed<PlayerId, Orders> orders;
    std::set<PlayerId> at_hand;
    world.missing.clear();
    for (const PlayerId id : submissions.ids()) {
        Submission& submission = submissions[id];
        if (submission.missing) world.missing.push_back(world.setting->players[id].name);
        world.players[id].salt = submission.salt;
        world.players[id].standing = std::move(submission.written);
        world.players[id].standing.serials.clear();
        world.players[id].standing.once = {};
        if (has_orders_to_give(world, id) && submission.orders.until == 0) at_hand.insert(id);
        orders.add(std::move(submission.orders));
    }
    ++world.turn;
    if (world.turn > 0) world.was_red = world.red;
    open_own_counts(world);
    forget_last_turn(world);
    start_reels(world);
    std::vector<DiceRecord> earlier_dice = all_dice(world);
    Dice dice = fix_dice(world, secret, std::move(loaded));
    Turn turn{.world = std::move(world),
              .orders = std::move(orders),
              .dice = std::move(dice),
              .at_hand = std::move(at_hand),
              .earlier_dice = std::move(earlier_dice)};
    for (const UnitId id : turn.world.units.ids()) {
        if (turn.world.units[id].status.has(Status::Routing)) turn.were_routing.insert(id);
    }
    if (turn.world.turn == 0) return turn;
    send_all_dispatches(turn);
    Battle battle(turn.world, turn.dice, turn_start);
    rate_commanders(battle);
    bring_on_reinforcements(battle);
    release_serials(battle);
    post_commanders(battle);
    tell(turn, battle, Since::TroopsMoved);
    add_frames(turn.world, turn_start);
    for (const PlayerId player : turn.world.players.ids()) brief(turn.world, player, turn.orders[player]);
    return turn;
}

void play_out(Turn& turn) {
    play_out(turn, {});
}

bool play_out(Turn& turn, const GoesOn& goes_on) {
    if (turn.world.turn == 0) {
        set_up(turn);
        return true;
    }
    while (turn.phase < turn.world.rules().phases.size()) {
        if (goes_on && !pause_for_lists(turn, goes_on)) return false;
        send_all_dispatches(turn);
        if (!declare_phase(turn, goes_on)) return false;
        resolve_phase(turn);
    }
    end_turn(turn);
    return true;
}

// Nothing here is diced for, and lots are drawn as they will be in the next turn.
void take_stock(World& world) {
    Dice dice = next_turns_lots(all_dice(world));
    Battle battle(world, dice, turn_end);
    claim_objectives(battle);
    mark_command(battle);
    mark_strongpoints(battle);
    tell_viewers(world, {}, turn_end, Since::GroundClaimed);
    open_own_counts(world);
    count_army_points(world);
    derive_morale(world);
}

}  // namespace galloper
