#include "mechanics/victory.hpp"

namespace galloper {
namespace {

// In men, reinforcements included and commanders not.
struct Muster {
    std::int64_t full = 0;
    std::int64_t lost = 0;
    std::int64_t routing = 0;
};

Muster muster(const World& world, Side side) {
    Muster men;
    for (const Unit& unit : world.units) {
        if (unit.side != side || is_commander(unit)) continue;
        const std::int64_t each = unit.type->men_each;
        const int left = is_lost(unit) ? 0 : strength(unit);
        men.full += each * unit.full_strength;
        men.lost += each * (unit.full_strength - left);
        if (unit.status.has(Status::Routing)) men.routing += each * left;
    }
    return men;
}

bool has_broken(const World& world, Side side) {
    const Muster men = muster(world, side);
    return men.full > 0 && (men.lost + men.routing) * 100 >= men.full * world.rules().victory.breaks_at;
}

Score score_of(const World& world, Side side) {
    Score score;
    for (std::size_t i = 0; i < world.holders.size(); ++i) {
        if (world.holders[i] != side) continue;
        score.objectives.push_back(world.setting->objectives[i].name);
        score.objective_points += world.setting->objectives[i].points;
    }
    score.enemy_losses = static_cast<int>(std::min<std::int64_t>(muster(world, enemy_of(side)).lost, INT32_MAX));
    score.loss_points = score.enemy_losses / world.rules().victory.men_per_point;
    return score;
}

}  // namespace

void claim_objectives(Battle& battle) {
    World& world = battle.world();
    std::vector<Claimant> claimants;
    for (const UnitId id : world.units.ids()) {
        const Unit& unit = world.units[id];
        if (on_table(unit) && can_claim(unit.type->arm, unit.status))
            claimants.push_back({unit.side, battle.troops()[id]});
    }
    const Holders before = std::exchange(world.holders, holders_after(*world.setting, world.holders, claimants));
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (const auto holder = world.holders[i]; holder && holder != before[i]) battle.record(Taken{i, *holder});
    }
}

std::optional<Result> result_of(const World& world) {
    const PerSide<bool> broken{has_broken(world, Side::First), has_broken(world, Side::Second)};
    if (!broken.first && !broken.second && world.turn < world.setting->turns) return std::nullopt;
    Result result{.scores = {score_of(world, Side::First), score_of(world, Side::Second)}};
    const int lead = result.scores.first.points() - result.scores.second.points();
    if (broken.first != broken.second) {
        result.ending = Ending::ArmyBroke;
        result.winner = broken.first ? Side::Second : Side::First;
    } else {
        result.ending = broken.first ? Ending::BothBroke : Ending::Time;
        if (lead != 0) result.winner = lead > 0 ? Side::First : Side::Second;
    }
    return result;
}

}  // namespace galloper
