#include "turn/rehearsal.hpp"

#include "fog/contacts.hpp"
#include "fog/observe.hpp"
#include "mechanics/commanders.hpp"
#include "mechanics/morale.hpp"
#include "mechanics/reinforcements.hpp"
#include "orders/paces.hpp"
#include "orders/reading.hpp"
#include "turn/briefing.hpp"
#include "turn/declare.hpp"
#include "turn/manoeuvre.hpp"
#include "turn/move_limit.hpp"
#include "turn/serials.hpp"
#include "turn/turn_dice.hpp"

namespace galloper {
namespace {

constexpr int longest_march = 200;

Unit stand_in_for(const View& view, ContactId id) {
    const Contact& contact = view.contacts[id];
    const Side side = enemy_of(view.side.value());
    return {.name = label_of(id),
            .side = side,
            .player = std::ranges::find(view.setting->players, side, &Seat::side)->name,
            .type = &presumed_type(view.rules(), contact),
            .formation = contact.formation,
            .presence = contact.trace == Trace::InSight ? Presence::OnTable : Presence::Destroyed,
            .pose = contact.pose,
            .stands = contact.stands.empty() ? std::vector{contact.strength} : contact.stands,
            .full_strength = contact.strength,
            .status = contact.status};
}

PlayerId other_than(const Setting& setting, PlayerId player) {
    return {(player.index + 1) % setting.players.size()};
}

// The viewer's units come first, so each has the same index here as in the view.
Turn stage_for(const View& view, PlayerId player, const Orders& orders) {
    World world{.setting = view.setting,
                .commands = view.commands,
                .players = Keyed<PlayerId, Player>(view.setting->players.size()),
                .units = {view.units.begin(), view.units.end()},
                .serials = view.serials,
                .holders = view.holders,
                .trophies = view.trophies,
                .turn = view.open_turn(),
                .red = view.red};
    for (Unit& unit : world.units) {
        if (unit.enters) unit.enters->chance = 100;
    }
    for (Serial& serial : world.serials) {
        if (serial.enters) serial.enters->chance = 100;
    }
    for (const ArmyState& army : view.armies) world.armies[army.side] = army;
    Knowledge knowledge{.contacts = view.contacts, .holders = view.holders, .trophies = view.trophies};
    for (const ContactId id : view.contacts.ids())
        knowledge.identities.add(world.units.add(stand_in_for(view, id)));
    for (const FriendId id : view.setting->fog == Fog::Command ? view.units.ids() : std::vector<FriendId>()) {
        knowledge.friends.add({id.index});
        if (!view.units[id].seen) continue;
        knowledge.allies[{id.index}] = view.units[id];
        // It takes no orders here, and its own player may have left the game.
        world.units[{id.index}].player = world.setting->players[other_than(*view.setting, player)].name;
    }
    for (const PlayerId id : world.players.ids()) {
        if (id == player || (view.setting->players[id].side == view.side && view.setting->fog != Fog::Command))
            world.players[id].knowledge = knowledge;
    }
    Turn turn{std::move(world), Keyed<PlayerId, Orders>(view.setting->players.size()), next_turns_lots(view.dice)};
    turn.orders[player] = orders;
    return turn;
}

void rehearse_phase(Turn& turn, PlayerId player) {
    Battle battle(turn.world, turn.dice, turn.world.rules().phases.at(turn.phase));
    order_serials(turn, battle);
    Acts acts = declare(battle, turn.orders, turn.phase, call_checks(battle, turn));
    limit_moves(battle, acts);
    const Situation situation = size_up(battle, std::move(acts));
    manoeuvre(battle, situation);
    march_serials(turn, battle);
    for (const auto& [id, act] : situation.acts) {
        if (act.deed.does(Verb::Rally)) rally(battle, id);
    }
    detect_serials(turn, battle, turn.world.setting->players[player].side);
    post_commanders(battle);
    update_objectives(turn.world, player);
}

// Units under one command's order arrive together, when the slowest does.
void estimate_marches(World& world, PlayerId player, const Orders& orders, Forecast& forecast) {
    ++world.turn;
    brief(world, player, orders);
    const View next = look(world, player);
    const Outlook outlook(next);
    std::map<std::pair<std::string, int>, std::vector<FriendId>> companies;
    for (const FriendId id : next.units.ids()) {
        std::optional<Reading> reading =
            next.owns(next.units[id]) ? first_reading(outlook, orders, id) : std::nullopt;
        if (!reading) continue;
        const Choice& choice = reading->undisturbed();
        const Deed& deed = *choice.deed;
        if (!deed.journey || (!choice.stage->action.back().place && deed.errand.finish != Finish::AfterDistance))
            continue;
        const Headway headway = headway_on(next.field(), body_after(outlook.body(id), {.forms = deed.forms}),
                                           *deed.journey, longest_march);
        const auto checks = static_cast<int>(orders.checks_of(next.units[id]).count());
        if (!headway.arrives) continue;
        forecast[id].march = LongMarch{deed.journey->way.back(), 1 + (headway.phases + checks - 1) / checks};
        const Cited& cited = reading->lines()[choice.line];
        if (!cited.source.empty() && is_paced(choice.stage->action.back().verb))
            companies[{cited.key(), deed.errand.step}].push_back(id);
    }
    for (const auto& [line, units] : companies) {
        int slowest = 0;
        for (const FriendId id : units) slowest = std::max(slowest, forecast[id].march.value().turns);
        for (const FriendId id : units) forecast[id].march.value().turns = slowest;
    }
}

}  // namespace

Forecast rehearse(const View& view, const Orders& orders) {
    if (view.open_turn() == 0 || (view.pause && view.pause->is_dialogue())) return {};
    const PlayerId player = find_player(*view.setting, view.player).value();
    Turn turn = stage_for(view, player, orders);
    if (view.pause) {
        const Names& phases = view.rules().phases;
        turn.phase = static_cast<std::size_t>(std::ranges::find(phases, view.pause->phase) - phases.begin());
        brief_again(turn.world, player, orders);
    } else {
        Battle opening(turn.world, turn.dice, turn_start);
        bring_on_reinforcements(opening);
        post_commanders(opening);
        brief(turn.world, player, orders);
    }
    for (; turn.phase < view.rules().phases.size(); ++turn.phase) rehearse_phase(turn, player);
    Battle closing(turn.world, turn.dice, turn_end);
    post_commanders(closing);

    Forecast forecast;
    for (const FriendId id : view.units.ids()) forecast.add({turn.world.units[{id.index}]});
    for (const Melee& melee : turn.world.melees)
        forecast[{melee.attacker.index}].charges = ContactId{melee.defender.index - view.units.size()};
    for (Unit& unit : turn.world.units) unit.doings = {};
    estimate_marches(turn.world, player, orders, forecast);
    return forecast;
}

}  // namespace galloper
