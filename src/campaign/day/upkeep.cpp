#include "base/core/lists.hpp"
#include "campaign/day/day_steps.hpp"

namespace galloper::campaign {
namespace {

// Hunger gets no worse after this many days.
constexpr int worst_hunger = 4;

// Calls `note` for each of the side's forces, with the effort that its wagons need, if they can reach it.
void trace_supply(Day& day, Side side, const MapSupply& supply,
                  const std::function<void(Marcher&, std::optional<Length>)>& note) {
    std::vector<Marcher*> enemies = day.in_order;
    std::erase_if(enemies, [&](const Marcher* other) { return other->force.side == side; });
    const Barriers barriers = barriers_of(day.map, enemies, day.theatre.broken);
    std::vector<RoadSpot> depots;
    for (const PlaceId depot : day.map.depots(side)) {
        if (day.theatre.holders[depot.index] != enemy_of(side) && !barriers.bars(depot)) depots.push_back({depot});
    }
    const RoadSearch wagons(day.map, depots, barriers, supply.range);
    for (Marcher* marcher : day.in_order) {
        if (marcher->force.side != side || !marcher->force.is_in_field()) continue;
        const std::optional<Length> effort = wagons.effort_to(marcher->force.head);
        note(*marcher, effort && *effort <= supply.range ? effort : std::nullopt);
    }
}

void find_supply(Day& day, Side side, const MapSupply& supply) {
    trace_supply(day, side, supply, [&](Marcher& marcher, std::optional<Length> effort) {
        const bool is_supplied = marcher.is_cut_off_unseen ? effort == Length{} : effort.has_value();
        if (std::exchange(marcher.force.is_supplied, is_supplied) != is_supplied && marcher.men > 0)
            day.tell(marcher, {is_supplied ? MapEventKind::SupplyOpen : MapEventKind::SupplyCut});
    });
}

// The wagons bring two days' rations, and the men eat one.
void eat(Day& day, Marcher& marcher, const MapSupply& supply) {
    Force& force = marcher.force;
    force.rations += force.is_supplied ? 2 : 0;
    force.hungry_days = force.rations > 0 || marcher.men == 0 ? 0 : force.hungry_days + 1;
    force.rations = std::clamp(force.rations - 1, 0, supply.rations);
    if (force.hungry_days == 0) return;
    change_morale(force, -supply.hunger_morale);
    day.tell(marcher, {MapEventKind::Starves, "",
                       take_share(force, supply.hunger * 100 * std::min(force.hungry_days, worst_hunger),
                                  &Muster::starved)});
}

// A day in billets gives the whole benefit, a day under arms half of it, and an ordinary march a little morale.
void recover(Day& day, Marcher& marcher) {
    Force& force = marcher.force;
    if (force.hungry_days > 0 || force.today.fought || force.today.was_beaten ||
        force.today.minutes > day.rules.daylight())
        return;
    const bool has_halted = force.today.minutes == 0;
    const int share = force.today.rested ? 100 : has_halted ? 50 : 25;
    change_morale(force, day.rules.rest.morale * share / 100);
    int returned = 0;
    for (ForceUnit& unit : force.units) {
        const int back =
            has_halted || force.today.rested
                ? static_cast<int>((std::int64_t{unit.stragglers} * day.rules.rest.stragglers * share + 9'999) /
                                   10'000)
                : 0;
        unit.stragglers -= back;
        unit.men += back;
        returned += back;
    }
    if (returned > 0) day.tell(marcher, {MapEventKind::StragglersReturn, "", returned});
}

// A unit needs at least half the men of one gun, or of one point of strength, to be put on a table.
void disband_remnants(Force& force) {
    for (ForceUnit& unit : force.units) {
        const int wanting = (unit.type->men_each + 1) / 2 - unit.men;
        if (!unit.fights() || unit.men == 0 || wanting <= 0) continue;
        if (unit.stragglers < wanting) {
            unit.disbanded += std::exchange(unit.men, 0) + std::exchange(unit.stragglers, 0);
        } else {
            unit.stragglers -= wanting;
            unit.men += wanting;
        }
    }
}

// The men are shared among the units that are in supply, by the gaps in their ranks. Any who are not needed wait.
// Where a side is split, that would show what an ally had lost. Each unit then has its share by its full strength,
// on the draft's own day only.
void send_replacements(Day& day, Replacement& draft) {
    const bool is_shared_out = is_split(*day.world.setting, draft.side);
    if (is_shared_out && draft.day != day.world.turn) return;
    const auto is_for = [&](const ForceUnit& unit) {
        return unit.fights() &&
               (draft.command.empty() ||
                contains(chain_of_command(day.world.commands, draft.side, unit.command), draft.command));
    };
    const auto gap_in = [](const ForceUnit& unit) { return unit.began - unit.men - unit.stragglers; };
    std::vector<std::pair<Marcher*, ForceUnit*>> wanting;
    std::int64_t wanted = 0;
    std::int64_t began = 0;
    for (Marcher* marcher : day.in_order) {
        const bool is_reached = marcher->force.is_in_field() && marcher->force.is_supplied;
        for (ForceUnit& unit : marcher->force.units) {
            if (marcher->force.side != draft.side || !is_for(unit)) continue;
            began += unit.began;
            if (!is_reached || unit.men == 0 || gap_in(unit) <= 0) continue;
            wanting.emplace_back(marcher, &unit);
            wanted += gap_in(unit);
        }
    }
    const std::int64_t all = draft.men;
    std::map<const Marcher*, int> received;
    for (const auto& [marcher, unit] : wanting) {
        const std::int64_t share = is_shared_out ? all * unit->began / began : all * gap_in(*unit) / wanted;
        const auto men = static_cast<int>(std::min<std::int64_t>(share, gap_in(*unit)));
        unit->men += men;
        unit->replaced += men;
        draft.men -= men;
        received[marcher] += men;
    }
    for (const Marcher* marcher : day.in_order) {
        if (const auto found = received.find(marcher); found != received.end() && found->second > 0)
            day.tell(*marcher, {MapEventKind::Replacements, "", found->second});
    }
}

}  // namespace

// The cost is in proportion to the part of a third phase that was marched.
void pay_for_forced_march(Day& day, Marcher& marcher) {
    const int minutes = marcher.force.today.minutes;
    const int over = minutes - std::max(day.rules.daylight(), std::exchange(marcher.minutes_paid_for, minutes));
    if (over <= 0 || marcher.men == 0) return;
    const int fallen_out =
        take_share(marcher.force, day.rules.march.forced_stragglers * 100 * over / day.rules.phase_minutes,
                   &Muster::stragglers);
    change_morale(marcher.force, -static_cast<int>(divide_rounded(
                                     std::int64_t{day.rules.march.forced_morale} * over, day.rules.phase_minutes)));
    day.tell(marcher, {MapEventKind::ForcedMarch, "", fallen_out});
}

void note_forces_cut_off_unseen(Day& day, Side side) {
    if (!day.rules.supply) return;
    trace_supply(day, side, *day.rules.supply, [](Marcher& marcher, std::optional<Length> effort) {
        marcher.is_cut_off_unseen = effort && !marcher.force.is_supplied;
    });
}

void feed_and_rest(Day& day) {
    day.minute = day.rules.end_of_day();
    for (const Side side : both_sides) {
        if (day.rules.supply) find_supply(day, side, *day.rules.supply);
    }
    for (Marcher* marcher : day.in_order) {
        if (!marcher->force.is_in_field() || marcher->is_stand_in) continue;
        pay_for_forced_march(day, *marcher);
        if (day.rules.supply) eat(day, *marcher, *day.rules.supply);
        recover(day, *marcher);
        disband_remnants(marcher->force);
    }
    for (Replacement& draft : day.theatre.replacements) {
        if (draft.day <= day.world.turn) send_replacements(day, draft);
    }
    std::erase_if(day.theatre.replacements, [](const Replacement& draft) { return draft.men == 0; });
    for (Marcher* marcher : day.in_order) marcher->count_men(day.rules);
}

}  // namespace galloper::campaign
