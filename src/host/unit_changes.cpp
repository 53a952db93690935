#include "host/unit_changes.hpp"

#include <fmt/core.h>

#include "drill/stands.hpp"
#include "host/roll.hpp"
#include "mechanics/battle.hpp"
#include "mechanics/commanders.hpp"
#include "store/scenario_parts.hpp"

namespace galloper {
namespace {

// Its skirmishers, if they are out, and any commander who rides with it, are left where they are.
void take_off(Battle& battle, UnitId id, Fate fate) {
    battle.remove(id, fate);
    for (Unit& other : battle.world().units) {
        if (other.side == battle.unit(id).side && other.joined == battle.unit(id).name) other.joined.clear();
    }
}

void set_strength(Unit& unit, const Value& value) {
    const TroopType& type = *unit.type;
    const int men =
        value.whole({0, type.per_stand > 0 ? unit.full_strength : type.most_strength.value_or(100'000)}, 1);
    if (is_commander(unit) && men > 1) value.error("a commander is one man", "Remove `strength`.");
    unit.full_strength = std::max(unit.full_strength, men);
    unit.stands = share_among_stands(type.per_stand > 0 ? unit.full_strength : men, unit.full_stands);
    take_losses(unit, strength(unit) - men);
}

void set_condition(const Form& form, Unit& unit, const RuleBook& rules) {
    if (const auto formation =
            form["formation"].choice(formations_of(*unit.type), "a formation of " + unit.type->name))
        unit.formation = unit.type->formations[*formation];
    if (const auto quality = form["quality"].choice(rules.qualities, "a quality in these rules"))
        unit.quality = rules.qualities[*quality];
    if (form["strength"]) set_strength(unit, form["strength"]);
    if (form["morale"] && rules.derived_morale)
        form["morale"].error("in these rules morale follows from the ranks that are left",
                             "Change its `strength`.");
    unit.morale = form["morale"].percent({0, highest_morale(rules, *unit.type)}, unit.morale);
    unit.full_morale = std::max(unit.full_morale, unit.morale);
    if (form["status"].node() == nullptr) return;
    for (const Status status : written_statuses) unit.status.remove(status);
    if (!form["status"] || !form["status"].node()->is(Node::Kind::Text) || fold(form["status"].text()) != "none")
        read_statuses(form["status"], rules, unit);
}

void set_position(const Form& form, Battle& battle, UnitId id) {
    Unit& unit = battle.unit(id);
    if (form["enters"] && unit.presence != Presence::Awaited)
        return form["enters"].error(fmt::format("{} is not waiting to come on", unit.name), "Move it with `at`.");
    if (form["enters"]) unit.enters = read_entry(form["enters"], battle.field());
    if (!form["at"] && !form["facing"]) return;
    if (is_hidden(unit) || unit.presence == Presence::Attached || is_unplaced(unit))
        return form.value().error(fmt::format("{} has no place of its own yet", unit.name),
                                  "Move it once it is on the table.");
    if (!on_table(unit) && (!form["at"] || unit.stands.empty()))
        return form.value().error(fmt::format("{} is not on the table", unit.name),
                                  "To put it there give `at`, and its `strength` if it has been destroyed.");
    const Pose pose{read_point_on(battle.field().table(), form["at"], unit.name).value_or(unit.pose.at),
                    form["facing"] ? form["facing"].bearing() : unit.pose.facing};
    battle.leave_melees(id);
    unit.presence = Presence::OnTable;
    unit.pose = pose;
    unit.joined.clear();
    std::erase_if(battle.world().trophies,
                  [&](const Trophy& guns) { return guns.side == unit.side && guns.battery == unit.name; });
}

std::optional<UnitId> troops_called(const World& world, const Value& name) {
    const std::optional<UnitId> id = unit_called(world, name);
    if (!id || !is_block(world.units[*id])) return id;
    name.error("a ruling cannot change march blocks", "Change the units that they hide, or rewind the turn.");
    return std::nullopt;
}

void add_units(World& world, const Value& sides) {
    const PerSide<std::string> names = world.setting->sides;
    for (const auto& [name, units] : sides.entries()) {
        if (const auto side = name.choice({names.first, names.second}, "one of the sides"))
            read_reinforcements(units, both_sides.at(*side), world);
    }
}

void warn_of_overlap(const Battle& battle, UnitId id, const Value& where) {
    for (const UnitId other :
         battle.troops().has(id) ? battle.troops().around(battle.troops()[id].box()) : std::vector<UnitId>()) {
        if (other != id && overlap(battle.troops()[id], battle.troops()[other]))
            where.diagnostics().warn(where.origin(),
                                     fmt::format("{} overlaps {}", battle.unit(id).name, battle.unit(other).name),
                                     "Move one of them with another ruling.");
    }
}

}  // namespace

void change_units(World& world, const Form& ruling) {
    Dice no_dice;
    Battle battle(world, no_dice, turn_end);
    std::vector<std::pair<UnitId, Value>> changed;
    for (const auto& [name, fields] : ruling["units"].entries()) {
        const Form form(fields, "a change to a unit",
                        {"at", "facing", "formation", "strength", "morale", "status", "quality", "enters"});
        const std::optional<UnitId> id = troops_called(world, name);
        if (!fields)
            name.error(fmt::format("nothing is said of {}", name.text()),
                       "Give what changes, like `{at: [30, 12], facing: N}`.");
        if (!id) continue;
        set_condition(form, world.units[*id], world.rules());
        set_position(form, battle, *id);
        keep_on_table(name, world.field(), world.units[*id]);
        if (world.units[*id].stands.empty() && !is_out(world.units[*id])) take_off(battle, *id, Fate::Destroyed);
        changed.emplace_back(*id, name);
    }
    for (const Value& name : ruling["remove"].items()) {
        const std::optional<UnitId> id = troops_called(world, name);
        if (id && is_out(world.units[*id]))
            name.error(fmt::format("{} is out of the battle already", name.text()), "Leave it out.");
        if (id) take_off(battle, *id, Fate::Exited);
    }
    add_units(world, ruling["add"]);
    if (ruling.value().diagnostics().errors() > 0) return;
    Battle after(world, no_dice, turn_end);
    keep_commanders_with_escorts(after);
    for (const auto& [id, where] : changed) warn_of_overlap(after, id, where);
    for (Unit& unit : world.units) unit.doings = {};
}

}  // namespace galloper
