#include "mechanics/victory.hpp"

namespace galloper {
namespace {

// In men, reinforcements included and commanders not.
struct Muster {
    std::int64_t full = 0;
    std::int64_t lost = 0;
    std::int64_t routing = 0;
    std::int64_t past_rallying = 0;  // of those routing, the ones that have had their chance
    std::int64_t fighting = 0;
};

int strength_saved(const RuleBook& rules, const Unit& unit) {
    if (unit.presence == Presence::Abandoned) return strength(unit) * (100 - rules.victory.abandoned) / 100;
    return unit.presence == Presence::Fled ? 0 : strength(unit);
}

Muster muster(const World& world, Side side, const std::set<UnitId>& were_routing) {
    Muster men;
    for (const UnitId id : world.units.ids()) {
        const Unit& unit = world.units[id];
        if (unit.side != side || !is_troops(unit)) continue;
        const std::int64_t each = unit.type->men_each;
        const std::int64_t left = each * strength_saved(world.rules(), unit);
        men.full += each * unit.full_strength;
        men.lost += each * unit.full_strength - left;
        if (is_out(unit)) continue;
        (unit.status.has(Status::Routing) ? men.routing : men.fighting) += left;
        if (unit.status.has(Status::Routing) && were_routing.contains(id)) men.past_rallying += left;
    }
    return men;
}

// While any of an army still fights, a unit that has just routed is given a turn to rally before it counts.
bool has_broken(const RuleBook& rules, const Muster& men) {
    return men.full > 0 && (men.lost + (men.fighting > 0 ? men.past_rallying : men.routing)) * 100 >=
                               men.full * rules.victory.breaks_at;
}

bool has_withdrawn(const Muster& men) {
    return men.full > 0 && men.fighting + men.routing == 0;
}

Score score_of(const World& world, Side side, const Muster& enemy) {
    Score score;
    for (std::size_t i = 0; i < world.holders.size(); ++i) {
        if (world.holders[i] != side) continue;
        score.objectives.push_back(world.setting->objectives[i].name);
        score.objective_points += world.setting->objectives[i].points;
    }
    score.enemy_losses = static_cast<int>(std::min<std::int64_t>(enemy.lost, INT32_MAX));
    score.loss_points = score.enemy_losses / world.rules().victory.men_per_point;
    return score;
}

}  // namespace

void claim_objectives(Battle& battle) {
    World& world = battle.world();
    std::vector<Claimant> claimants;
    for (const UnitId id : world.units.ids()) {
        const Unit& unit = world.units[id];
        if (on_table(unit) && can_claim(*unit.type, unit.status))
            claimants.push_back({unit.side, battle.troops()[id], unit.type->arm});
    }
    const Holders before = std::exchange(world.holders, holders_after(*world.setting, world.holders, claimants));
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (const auto holder = world.holders[i]; holder && holder != before[i]) battle.record(Taken{i, *holder});
    }
}

std::optional<Result> result_of(const World& world, const std::set<UnitId>& were_routing) {
    const PerSide<Muster> men{muster(world, Side::First, were_routing), muster(world, Side::Second, were_routing)};
    const PerSide<bool> broken{has_broken(world.rules(), men.first), has_broken(world.rules(), men.second)};
    const bool withdrawn = has_withdrawn(men.first) || has_withdrawn(men.second);
    if (!broken.first && !broken.second && !withdrawn && world.turn < world.setting->turns) return std::nullopt;
    Result result{.scores = {score_of(world, Side::First, men.second), score_of(world, Side::Second, men.first)}};
    const int lead = result.scores.first.points() - result.scores.second.points();
    if (broken.first != broken.second) {
        result.ending = Ending::ArmyBroke;
        result.winner = broken.first ? Side::Second : Side::First;
    } else {
        result.ending = broken.first ? Ending::BothBroke : withdrawn ? Ending::Withdrawal : Ending::Time;
        if (lead != 0) result.winner = lead > 0 ? Side::First : Side::Second;
    }
    return result;
}

}  // namespace galloper
