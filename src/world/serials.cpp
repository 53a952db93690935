#include "world/serials.hpp"

#include <fmt/core.h>

#include "rules/tokens.hpp"

namespace galloper {

void form_serial(World& world, Side side, const SerialPlan& plan) {
    const BlockRules& rules = world.rules().blocks.value();
    // Allies may have chosen the same name on their set-up sheets.
    Serial serial{
        .name = unused_name(world, side, plan.name), .side = side, .troops = plan.troops, .enters = plan.enters};
    bool mounted = true;
    for (const std::string& name : plan.troops) {
        Unit& unit = world.units[find_unit(world, side, name).value()];
        unit.presence = Presence::Hidden;
        unit.serial = serial.name;
        unit.enters = plan.enters;
        serial.player = unit.player;
        mounted = mounted && is_mounted(rules, *unit.type);
    }
    const BlockClass& kind = mounted ? rules.mounted : rules.foot;
    serial.rates =
        (mounted ? world.march_orders[side].mounted : world.march_orders[side].foot).value_or(kind.rates);
    const Layout layout = layout_of(world.field(), plan);
    const Pose waiting{{}, plan.head ? plan.head->facing : way_in(world.field(), layout.trail.front())};
    Column column{.name = serial.name, .trail = layout.trail};
    std::vector<Footprint> placed;
    for (std::size_t i = 0; i < static_cast<std::size_t>(plan.blocks); ++i) {
        const bool is_on = i < layout.poses.size();
        const UnitId id =
            world.units.add({.name = unused_name(world, side, fmt::format("{} block {}", serial.name, i + 1)),
                             .side = side,
                             .player = serial.player,
                             .type = &kind.type,
                             .formation = plan.in_field && is_on ? &rules.field : &rules.column,
                             .presence = is_on ? Presence::OnTable : Presence::Awaited,
                             .pose = is_on ? layout.poses[i] : waiting,
                             .stands = {1},
                             .full_strength = 1,
                             .serial = serial.name});
        column.files.push_back({world.units[id].name, rules.length * static_cast<std::int64_t>(i)});
        if (is_on) placed.push_back(footprint_of(world.units[id]));
    }
    plan.in_field ? restring(world.field(), kind.type.arm, column, placed) : close_ranks(column, rules.length);
    serial.columns.push_back(std::move(column));
    world.serials.push_back(std::move(serial));
}

std::vector<UnitId> blocks_of(const World& world, const Serial& serial, const Column& column) {
    std::vector<UnitId> ids;
    ids.reserve(column.files.size());
    for (const File& file : column.files) ids.push_back(find_unit(world, serial.side, file.block).value());
    return ids;
}

Column& column_called(Serial& serial, const std::string& name) {
    const auto found = std::ranges::find(serial.columns, name, &Column::name);
    ensure(found != serial.columns.end(), "a serial has the column that is named");
    return *found;
}

std::string unused_name(const World& world, Side side, const std::string& name) {
    std::set<std::string> used;
    const auto note = [&](const auto& things) {
        for (const auto& thing : things) {
            if (thing.side == side) used.insert(spoken(thing.name));
        }
    };
    note(world.units);
    note(world.commands);
    for (const Serial& serial : world.serials) {
        for (const Column& column : serial.columns) {
            if (serial.side == side) used.insert(spoken(column.name));
        }
    }
    std::string fresh = name;
    for (int number = 2; used.contains(spoken(fresh)); ++number) fresh = fmt::format("{} {}", name, number);
    return fresh;
}

}  // namespace galloper
