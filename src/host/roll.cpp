#include "host/roll.hpp"

#include <fmt/format.h>

#include <map>

namespace galloper {

Names names_of(const World& world, const std::vector<PlayerId>& players) {
    Names names;
    for (const PlayerId id : players) names.push_back(world.setting->players[id].name);
    return names;
}

Diagnostics shared_addresses(const World& world, const Origin& origin) {
    Diagnostics warnings;
    std::map<std::string, PlayerId> first_at;
    for (const PlayerId id : world.players.ids()) {
        const std::string& address = world.players[id].email;
        const Seat& first = world.setting->players[first_at.try_emplace(fold(address), id).first->second];
        if (!address.empty() && first.side != world.setting->players[id].side)
            warnings.warn(origin,
                          fmt::format("{} would get the reports of both {} and {}, who are enemies", address,
                                      first.name, world.setting->players[id].name),
                          "Unless that is meant, change one with `galloper player address`.");
    }
    return warnings;
}

Checked<PlayerId> player_called(const Setting& setting, const Phrase& name) {
    if (const auto player = find_player(setting, name.text)) return *player;
    if (name.text.empty())
        return refuse(name.origin, "the sheet does not say whose it is",
                      "Add `player:` and your name, as in the sheet in your report.");
    return refuse(name.origin, fmt::format("nobody called `{}` plays in this game", name.text),
                  suggest_one_of(name.text, names_of(setting.players)));
}

std::optional<UnitId> unit_called(const World& world, const Value& name) {
    const std::string wanted = fold(name.text());
    std::vector<UnitId> found;
    Names known;
    for (const UnitId id : world.units.ids()) {
        const Unit& unit = world.units[id];
        known.push_back(unit.name);
        const Serial* serial = is_block(unit) ? serial_of(world.serials, unit) : nullptr;
        const Column* column = serial != nullptr ? column_of(*serial, unit.name) : nullptr;
        // A column's name stands for its head.
        for (const std::string& own :
             {unit.name, column != nullptr && column->files.front().block == unit.name ? column->name : ""}) {
            if (!own.empty() &&
                (wanted == fold(own) || wanted == fold(world.setting->sides[unit.side] + "/" + own)))
                found.push_back(id);
        }
    }
    if (found.size() == 1) return found.front();
    if (found.empty())
        name.error(fmt::format("there is no unit called `{}`", name.text()),
                   suggest(name.text(), known, "Use a name from the scenario."));
    if (found.size() > 1)
        name.error(fmt::format("both sides have a unit called `{}`", name.text()),
                   fmt::format("Write `{}/{}`.", world.setting->sides.first, name.text()));
    return std::nullopt;
}

}  // namespace galloper
