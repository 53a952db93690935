#include "game/seats.hpp"

#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "base/dice/key_derivation.hpp"
#include "battle/turn/turn.hpp"
#include "battle/turn/turn_dice.hpp"
#include "battle/world/unit_ownership.hpp"
#include "campaign/map_day.hpp"
#include "game/addresses.hpp"
#include "game/find_by_name.hpp"
#include "io/scenario/player_name.hpp"

namespace galloper::game {
namespace {

// If no side is given, the newcomer joins the side that has the first of the commands.
std::optional<Side> side_for(const store::SeatChange& seat_change, const battle::World& world, const Origin& origin,
                             Diagnostics& diagnostics) {
    const PerSide<std::string>& sides = world.setting->sides;
    std::set<Side> fitting;
    for (const Side side : both_sides) {
        const auto is_first = [&](const Command& command) {
            return command.side == side && fold(command.name) == fold(seat_change.commands.front());
        };
        if (seat_change.side.empty()
                ? !seat_change.commands.empty() && std::ranges::any_of(world.commands, is_first)
                : fold(seat_change.side) == fold(sides[side]))
            fitting.insert(side);
    }
    if (fitting.size() == 1) return *fitting.begin();
    diagnostics.error(origin,
                      seat_change.side.empty()
                          ? fmt::format("it is not clear which side {} is to join", seat_change.player)
                          : fmt::format("there is no side called `{}`", seat_change.side),
                      fmt::format("Give `--side` as {} or {}.", sides.first, sides.second));
    return std::nullopt;
}

void check_newcomer(const store::SeatChange& seat_change, const battle::World& world, const Origin& origin,
                    Diagnostics& diagnostics) {
    io::check_player_name({seat_change.player, origin}, diagnostics);
    const auto is_namesake = [&](const std::string& name) { return fold(name) == fold(seat_change.player); };
    if (find_player(*world.setting, seat_change.player) || std::ranges::any_of(world.departed, is_namesake))
        diagnostics.error(origin, fmt::format("the name `{}` has been used in this game", seat_change.player),
                          "Choose another, or give a seat to someone else with `galloper player replace`.");
    if (world.players.size() == most_players)
        diagnostics.error(origin, fmt::format("a game has at most {} players", most_players),
                          "Remove or replace one.");
}

void name_commands(store::SeatChange& seat_change, const battle::World& world, Side side, const Origin& origin,
                   Diagnostics& diagnostics) {
    std::vector<Command> own = world.commands;
    std::erase_if(own, [&](const Command& command) { return command.side != side; });
    for (std::string& name : seat_change.commands) {
        if (const Command* command = find_named(own, name)) {
            name = command->name;
        } else {
            diagnostics.error(
                origin,
                fmt::format("there is no command called `{}` on that side ({})", name, world.setting->sides[side]),
                own.empty() ? "The scenario gives it no `commands`." : suggest_one_of(name, names_of(own)));
        }
    }
}

void name_heir(store::SeatChange& seat_change, const battle::World& world, const Seat& leaver, const Origin& origin,
               Diagnostics& diagnostics) {
    const Setting& setting = *world.setting;
    std::vector<Seat> others = setting.players;
    std::erase_if(others, [&](const Seat& seat) { return seat.side != leaver.side || seat.name == leaver.name; });
    if (others.empty())
        return diagnostics.error(origin, fmt::format("{} is the only player on that side", leaver.name),
                                 "Use `galloper player replace`, or `galloper player computer`.");
    std::ranges::stable_partition(
        others, [&](const Seat& seat) { return battle::acting_for(world, seat.name) == seat.name; });
    const Seat* heir = !seat_change.heir.empty() ? find_named(others, seat_change.heir)
                       : leaver.is_chief         ? &others.front()
                                                 : &setting.players[chief_of(setting, leaver.side)];
    if (heir == nullptr)
        return diagnostics.error(origin,
                                 fmt::format("nobody else called `{}` plays on that side", seat_change.heir),
                                 suggest_one_of(seat_change.heir, names_of(others)));
    seat_change.heir = heir->name;
}

// Where a side shares its sight, the newcomer knows all that it has seen.
void add_player(battle::World& world, const store::SeatChange& seat_change) {
    const Side side = seat_change.side == world.setting->sides.first ? Side::First : Side::Second;
    battle::Player player{.knowledge = {.holders = Holders(world.holders.size())}};
    if (world.setting->fog != Fog::Command)
        player.knowledge = world.players[chief_of(*world.setting, side)].knowledge;
    player.knowledge.messages.clear();
    if (!world.briefings[side].empty()) player.briefing = {world.briefings[side]};
    battle::alter_setting(world).players.add({seat_change.player, side});
    world.players.add(std::move(player));
}

void remove_player(battle::World& world, PlayerId leaver, const store::SeatChange& seat_change) {
    Setting& setting = battle::alter_setting(world);
    if (std::exchange(setting.players[leaver].is_chief, false))
        setting.players[find_player(setting, seat_change.heir).value()].is_chief = true;
    for (Command& command : world.commands)
        command.player = command.player == seat_change.player ? seat_change.heir : command.player;
    for (battle::Player& player : world.players) {
        if (find_player(setting, player.standing.deputy.text) == leaver) player.standing.deputy = {};
    }
    for (battle::Courier& courier : world.couriers) {
        for (std::string* name : {&courier.message.to, &courier.reader, &courier.heir})
            *name = *name == seat_change.player ? seat_change.heir : *name;
    }
    battle::transfer_units(world);
    setting.players.erase(setting.players.begin() + static_cast<std::ptrdiff_t>(leaver.index));
    world.players.erase(world.players.begin() + static_cast<std::ptrdiff_t>(leaver.index));
    world.departed.push_back(seat_change.player);
}

}  // namespace

Checked<store::SeatChange> check_seat_change(store::SeatChange seat_change, const battle::World& world,
                                             const Origin& origin) {
    Diagnostics diagnostics;
    const Setting& setting = *world.setting;
    std::optional<Side> side;
    if (seat_change.change == store::SeatChangeKind::Add) {
        check_newcomer(seat_change, world, origin, diagnostics);
        side = side_for(seat_change, world, origin, diagnostics);
        if (side) seat_change.side = setting.sides[*side];
    } else {
        const Checked<PlayerId> player = player_called(setting, {seat_change.player, origin});
        if (!player) return refuse(player.error());
        seat_change.player = setting.players[*player].name;
        side = setting.players[*player].side;
        if (seat_change.change == store::SeatChangeKind::Remove)
            name_heir(seat_change, world, setting.players[*player], origin, diagnostics);
    }
    if (side) name_commands(seat_change, world, *side, origin, diagnostics);
    if (!seat_change.email.empty() || seat_change.change == store::SeatChangeKind::Address) {
        const Checked<std::string> address = address_from(seat_change.email, origin);
        address ? static_cast<void>(seat_change.email = *address) : diagnostics.add(address.error());
    }
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    return seat_change;
}

io::Seats with_first_keys(io::Seats seats, const Digest& secret) {
    for (auto& [name, occupant] : seats) occupant.key = player_key(secret, name);
    return seats;
}

void apply_to_seats(io::Seats& seats, const store::SeatChange& seat_change, const Digest& secret, int entry) {
    if (seat_change.change == store::SeatChangeKind::Remove) {
        seats.erase(seat_change.player);
        return;
    }
    io::Occupant& occupant = seats[seat_change.player];
    const bool is_newcomer = seat_change.brings_newcomer();
    if (is_newcomer) occupant.by_computer = seat_change.change == store::SeatChangeKind::Computer;
    if (is_newcomer || seat_change.change == store::SeatChangeKind::Address) occupant.email = seat_change.email;
    if (is_newcomer || seat_change.change == store::SeatChangeKind::Key)
        occupant.key = successor_key(secret, seat_change.player, entry);
}

void apply_to_battle(battle::World& world, const store::SeatChange& seat_change, const Digest& secret) {
    if (seat_change.change == store::SeatChangeKind::Add) {
        add_player(world, seat_change);
        battle::commit_to_dice(world, secret);
    }
    const PlayerId id = find_player(*world.setting, seat_change.player).value();
    if (seat_change.change == store::SeatChangeKind::Remove) return remove_player(world, id, seat_change);
    WrittenOrders& standing = world.players[id].standing;
    if (seat_change.brings_newcomer()) standing.until = standing.deputy = standing.waive = {};
    for (Command& command : world.commands) {
        if (command.side == world.setting->players[id].side && contains(seat_change.commands, command.name))
            command.player = seat_change.player;
    }
}

void apply_between_turns(battle::World& world, const store::SeatChange& seat_change, const Digest& secret) {
    apply_to_battle(world, seat_change, secret);
    if (!world.result && (battle::transfer_units(world) || seat_change.moves_troops()))
        (world.theatre ? campaign::refresh_map : battle::refresh_between_turns)(world);
    if (seat_change.change != store::SeatChangeKind::Add && seat_change.change != store::SeatChangeKind::Remove)
        return;
    for (const PlayerId id : world.players.ids())
        battle::notify(world, id,
                       seat_change.change == store::SeatChangeKind::Add
                           ? fmt::format("{} has joined the game ({}).", seat_change.player, seat_change.side)
                           : seat_change.player + " has left the game.");
}

Diagnostics shared_addresses(const Setting& setting, const io::Seats& seats, const Origin& origin) {
    Diagnostics warnings;
    std::map<std::string, const Seat*> first_at;
    for (const Seat& seat : setting.players) {
        const std::string& address = seats.at(seat.name).email;
        const Seat& first = *first_at.try_emplace(fold(address), &seat).first->second;
        if (!address.empty() && first.side != seat.side)
            warnings.warn(origin,
                          fmt::format("{} would get the reports of both {} and {}, who are enemies", address,
                                      first.name, seat.name),
                          "Unless that is meant, change one with `galloper player address`.");
    }
    return warnings;
}

}  // namespace galloper::game
