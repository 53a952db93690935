#include "battle/fog/build_view.hpp"

#include <fmt/core.h>

#include "battle/fog/map_knowledge.hpp"
#include "battle/fog/update_contacts.hpp"

namespace galloper::battle {
namespace {

std::vector<ArmyState> armies_of(const World& world, std::initializer_list<Side> sides) {
    std::vector<ArmyState> armies;
    for (const Side side : sides) {
        if (!world.theatre && (world.rules().army_points || world.rules().clock))
            armies.push_back(world.armies[side]);
    }
    return armies;
}

Strings texts_of(const std::vector<Notice>& notices) {
    Strings texts(notices.size());
    std::ranges::transform(notices, texts.begin(), &Notice::text);
    return texts;
}

// This is told only in the turn of sending. If it were told for as long as the courier rides, its end would give
// away his capture.
void add_hand_overs_sent(const World& world, View& view) {
    for (const Courier& courier : world.couriers) {
        if (courier.command.empty() || courier.message.from != view.player || courier.message.turn != world.turn ||
            holder_of(*world.setting, view.commands, courier.side, courier.command) == courier.heir)
            continue;
        view.notices.push_back(
            fmt::format("You are handing {} over to {}. It passes {}.", courier.command, courier.heir,
                        world.setting->fog == Fog::Command
                            ? "once your courier has ridden there and back, and you will be told then"
                            : "as this turn ends"));
    }
}

View common_knowledge(const World& world, std::optional<Side> side = std::nullopt) {
    View view{.setting = world.setting, .turn = world.turn, .red = world.red};
    view.was_red = world.was_red;

    view.result = world.result;
    view.draw_offer = world.draw_offer;
    std::ranges::copy_if(world.conditions, std::back_inserter(view.conditions),
                         [&](const VictoryCondition& condition) {
                             return !condition.is_secret || condition.side == side || world.result;
                         });
    for (const ScheduledEvent& event : world.schedule) {
        if (event.is_foreseen && !world.result)
            view.schedule.push_back({.turn = event.turn, .weather = event.weather, .is_foreseen = true});
    }
    if (world.result) view.armies = armies_of(world, {Side::First, Side::Second});
    return view;
}

}  // namespace

View look(const World& world, PlayerId player) {
    const Seat& seat = world.setting->players[player];
    View view = common_knowledge(world, seat.side);
    view.player = seat.name;
    view.side = seat.side;
    view.commands = commands_known_to(world, player);
    if (world.theatre) {
        view.map = std::make_shared<const MapView>(map_known_to(world, player));
        return view;
    }
    const auto friends = friends_of(world, player);
    view.units.reserve(friends.size());
    for (const UnitId id : friends) {
        Unit& unit = view.units.emplace_back(as_known(world, player, id));
        // A player is not shown how far an ally's orders have got.
        if (!view.owns(unit)) unit.line_memories.clear();
        if (unit.ally_seen_in) unit.fired_on.reset();
    }
    for (const Serial& serial : world.serials) {
        if (serial.side != seat.side || (world.setting->fog == Fog::Command && serial.player != seat.name))
            continue;
        for (Column& column : view.serials.emplace_back(serial).columns) {
            if (serial.player == seat.name) continue;
            column.line_memories.clear();
            column.destination.reset();
        }
    }
    view.march_orders = world.march_orders[seat.side];
    const Knowledge& knowledge = world.players[player].knowledge;
    view.contacts = knowledge.contacts;
    if (!world.result && (world.rules().army_points || world.rules().clock)) view.armies = {army_of(world, player)};
    ObjectivesAndGuns holdings = holdings_known_to(world, player);
    view.holders = std::move(holdings.holders);
    view.abandoned_guns = std::move(holdings.guns);
    return view;
}

View look_to_give_orders(const World& world, PlayerId player) {
    View view = look(world, player);
    view.standing = world.players[player].standing;
    return view;
}

namespace {

View without_account(const World& world, PlayerId player) {
    const Player& own = world.players[player];
    View view = look_to_give_orders(world, player);
    // Only a player with troops to order can miss a turn, so naming a missing enemy would give away his
    // reinforcements.
    std::ranges::copy_if(world.missing, std::back_inserter(view.missing), [&](const std::string& name) {
        return world.setting->fog == Fog::Command ? name == view.player
                                                  : find_named(world.setting->players, name)->side == view.side;
    });
    view.briefing = own.briefing;
    view.notices = texts_of(own.notices);
    add_hand_overs_sent(world, view);
    view.messages = own.knowledge.messages;
    view.chapters = own.chapters;
    view.salt = own.salt;
    view.mask = own.mask;
    view.dice = {world.setting->fog == Fog::Command ? own.dice : world.dice[world.setting->players[player].side]};
    return view;
}

View umpires_without_account(const World& world) {
    View view = common_knowledge(world);
    view.player = umpire;
    view.conditions = world.conditions;
    view.schedule = world.schedule;
    view.missing = world.missing;
    view.notices = texts_of(world.umpire_notices);
    view.rides = {world.couriers.begin(), world.couriers.end()};
    view.commands = world.commands;
    if (world.theatre)
        view.map = std::make_shared<const MapView>(whole_map(world));
    else
        view.units = {world.units.begin(), world.units.end()};
    view.serials = world.serials;
    view.holders = world.holders;
    view.armies = armies_of(world, {Side::First, Side::Second});
    view.abandoned_guns = world.abandoned_guns;
    view.dice = all_dice(world);
    return view;
}

View with_account(View view, std::vector<ObservedEvent> events, std::vector<ReplayFrame> frames) {
    view.events = std::move(events);
    view.frames = std::move(frames);
    return view;
}

}  // namespace

View observe(const World& world, PlayerId player) {
    const Knowledge& knowledge = world.players[player].knowledge;
    return with_account(without_account(world, player), knowledge.events, knowledge.replay.frames);
}

View observe_as_umpire(const World& world) {
    return with_account(umpires_without_account(world), world.umpire_events, world.umpire_replay.frames);
}

View take_report(World& world, PlayerId player) {
    Knowledge& knowledge = world.players[player].knowledge;
    return with_account(without_account(world, player), std::exchange(knowledge.events, {}),
                        std::exchange(knowledge.replay, {}).frames);
}

View take_umpires_report(World& world) {
    return with_account(umpires_without_account(world), std::exchange(world.umpire_events, {}),
                        std::exchange(world.umpire_replay, {}).frames);
}

View observe_as_spectator(const World& world) {
    View view = common_knowledge(world);
    view.player = spectator;
    view.was_red.reset();
    if (world.theatre) view.map = std::make_shared<const MapView>(map_for_spectator(world));
    const bool open_table = world.setting->fog == Fog::Table;
    view.holders = open_table || world.result ? world.holders : Holders(world.holders.size());
    if (open_table) view.contacts = contacts_for_all(world);
    if (open_table) view.abandoned_guns = world.abandoned_guns;
    return view;
}

}  // namespace galloper::battle
