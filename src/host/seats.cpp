#include "host/seats.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"
#include "core/secrets.hpp"
#include "host/intake.hpp"
#include "host/roll.hpp"
#include "turn/turn.hpp"
#include "turn/turn_dice.hpp"
#include "world/hands.hpp"

namespace galloper {
namespace {

// With no side given, it is the one that has the first of the commands.
std::optional<Side> side_for(const Seating& seating, const World& world, const Origin& origin,
                             Diagnostics& diagnostics) {
    const PerSide<std::string>& sides = world.setting->sides;
    std::set<Side> fitting;
    for (const Side side : both_sides) {
        const auto is_first = [&](const Command& command) {
            return command.side == side && fold(command.name) == fold(seating.commands.front());
        };
        if (seating.side.empty() ? !seating.commands.empty() && std::ranges::any_of(world.commands, is_first)
                                 : fold(seating.side) == fold(sides[side]))
            fitting.insert(side);
    }
    if (fitting.size() == 1) return *fitting.begin();
    diagnostics.error(origin,
                      seating.side.empty() ? fmt::format("it is not clear which side {} is to join", seating.player)
                                           : fmt::format("there is no side called `{}`", seating.side),
                      fmt::format("Give `--side` as {} or {}.", sides.first, sides.second));
    return std::nullopt;
}

void check_newcomer(const Seating& seating, const World& world, const Origin& origin, Diagnostics& diagnostics) {
    check_player_name({seating.player, origin}, diagnostics);
    const auto is_namesake = [&](const std::string& name) { return fold(name) == fold(seating.player); };
    if (find_player(*world.setting, seating.player) || std::ranges::any_of(world.departed, is_namesake))
        diagnostics.error(origin, fmt::format("the name `{}` has been used in this game", seating.player),
                          "Choose another, or give a seat to someone else with `galloper player replace`.");
    if (world.players.size() == most_players)
        diagnostics.error(origin, fmt::format("a game has at most {} players", most_players),
                          "Remove or replace one.");
}

void name_commands(Seating& seating, const World& world, Side side, const Origin& origin,
                   Diagnostics& diagnostics) {
    std::vector<Command> own = world.commands;
    std::erase_if(own, [&](const Command& command) { return command.side != side; });
    for (std::string& name : seating.commands) {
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

void name_heir(Seating& seating, const World& world, const Seat& leaver, const Origin& origin,
               Diagnostics& diagnostics) {
    const Setting& setting = *world.setting;
    std::vector<Seat> others = setting.players;
    std::erase_if(others, [&](const Seat& seat) { return seat.side != leaver.side || seat.name == leaver.name; });
    if (others.empty())
        return diagnostics.error(origin, fmt::format("{} is the only player on that side", leaver.name),
                                 "Use `galloper player replace`, or `galloper player computer`.");
    std::ranges::stable_partition(others,
                                  [&](const Seat& seat) { return acting_for(world, seat.name) == seat.name; });
    const Seat* heir = !seating.heir.empty() ? find_named(others, seating.heir)
                       : leaver.is_chief     ? &others.front()
                                             : &setting.players[chief_of(setting, leaver.side)];
    if (heir == nullptr)
        return diagnostics.error(origin, fmt::format("nobody else called `{}` plays on that side", seating.heir),
                                 suggest_one_of(seating.heir, names_of(others)));
    seating.heir = heir->name;
}

// Where a side shares its sight, the newcomer knows all that it has seen.
void add_player(World& world, const Seating& seating) {
    const Side side = seating.side == world.setting->sides.first ? Side::First : Side::Second;
    Player player{.knowledge = {.holders = Holders(world.holders.size())}};
    if (world.setting->fog != Fog::Command)
        player.knowledge = world.players[chief_of(*world.setting, side)].knowledge;
    player.knowledge.post.clear();
    if (!world.briefings[side].empty()) player.briefing = {world.briefings[side]};
    alter_setting(world).players.add({seating.player, side});
    world.players.add(std::move(player));
}

void remove_player(World& world, PlayerId leaver, const Seating& seating) {
    Setting& setting = alter_setting(world);
    if (std::exchange(setting.players[leaver].is_chief, false))
        setting.players[find_player(setting, seating.heir).value()].is_chief = true;
    for (Command& command : world.commands)
        command.player = command.player == seating.player ? seating.heir : command.player;
    for (Player& player : world.players) {
        if (find_player(setting, player.standing.deputy.text) == leaver) player.standing.deputy = {};
    }
    for (Courier& courier : world.couriers) {
        for (std::string* name : {&courier.missive.to, &courier.reader, &courier.heir})
            *name = *name == seating.player ? seating.heir : *name;
    }
    change_hands(world);
    setting.players.erase(setting.players.begin() + static_cast<std::ptrdiff_t>(leaver.index));
    world.players.erase(world.players.begin() + static_cast<std::ptrdiff_t>(leaver.index));
    world.departed.push_back(seating.player);
}

}  // namespace

Checked<Seating> with_proper_names(Seating seating, const World& world, const Origin& origin) {
    Diagnostics diagnostics;
    const Setting& setting = *world.setting;
    std::optional<Side> side;
    if (seating.change == SeatChange::Add) {
        check_newcomer(seating, world, origin, diagnostics);
        side = side_for(seating, world, origin, diagnostics);
        if (side) seating.side = setting.sides[*side];
    } else {
        const Checked<PlayerId> player = player_called(setting, {seating.player, origin});
        if (!player) return refuse(player.error());
        seating.player = setting.players[*player].name;
        side = setting.players[*player].side;
        if (seating.change == SeatChange::Remove)
            name_heir(seating, world, setting.players[*player], origin, diagnostics);
    }
    if (side) name_commands(seating, world, *side, origin, diagnostics);
    if ((!seating.email.empty() || seating.change == SeatChange::Address) && !is_mail_address(seating.email))
        diagnostics.error(origin, fmt::format("`{}` is not a mail address", seating.email),
                          "Give one bare address, like ney@example.org.");
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    return seating;
}

void reseat(World& world, const Seating& seating, const Digest& secret, int entry) {
    if (seating.change == SeatChange::Add) {
        add_player(world, seating);
        commit_to_dice(world, secret);
    }
    const PlayerId id = find_player(*world.setting, seating.player).value();
    if (seating.change == SeatChange::Remove) return remove_player(world, id, seating);
    Player& player = world.players[id];
    const bool is_another = seating.change == SeatChange::Replace || seating.change == SeatChange::Computer ||
                            seating.change == SeatChange::Add;
    if (is_another || seating.change == SeatChange::Address) player.email = seating.email;
    if (is_another || seating.change == SeatChange::Key) player.key = successor_key(secret, seating.player, entry);
    if (is_another) {
        player.by_computer = seating.change == SeatChange::Computer;
        player.standing.until = player.standing.deputy = player.standing.waive = {};
    }
    for (Command& command : world.commands) {
        if (command.side == world.setting->players[id].side && contains(seating.commands, command.name))
            command.player = seating.player;
    }
}

void reseat_and_deal(World& world, const Seating& seating, const Digest& secret, int entry) {
    reseat(world, seating, secret, entry);
    if (!world.result && (change_hands(world) || seating.moves_troops())) take_stock(world);
    if (seating.change != SeatChange::Add && seating.change != SeatChange::Remove) return;
    for (const PlayerId id : world.players.ids())
        notify(world, id,
               seating.change == SeatChange::Add
                   ? fmt::format("{} has joined the game ({}).", seating.player, seating.side)
                   : seating.player + " has left the game.");
}

std::string seating_text(const Seating& seating) {
    constexpr std::array texts{"change {}'s address",
                               "give {} a new key",
                               "give {}'s seat to another player",
                               "give {}'s seat to the computer",
                               "add {} to the game",
                               "take {} out of the game",
                               "give {} a command"};
    return fmt::format(fmt::runtime(texts.at(static_cast<std::size_t>(seating.change))), seating.player);
}

}  // namespace galloper
