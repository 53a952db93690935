#include "battle/turn/victory.hpp"

#include <fmt/core.h>

#include "model/units/headcount.hpp"

namespace galloper::battle {
namespace {

Headcount count_men(const World& world, Side side, const std::set<UnitId>& were_routing) {
    Headcount men;
    for (const UnitId id : world.units.ids()) {
        if (world.units[id].side == side) men.add(world.rules(), world.units[id], were_routing.contains(id));
    }
    return men;
}

// While any of an army still fights, a unit that has just routed is given a turn to rally before it counts.
bool has_broken(const RuleBook& rules, const Headcount& men) {
    return men.full > 0 && (men.lost + (men.fighting > 0 ? men.past_rallying : men.routing)) * 100 >=
                               men.full * rules.victory.breaks_at;
}

bool has_withdrawn(const Headcount& men) {
    return men.full > 0 && men.fighting + men.routing == 0;
}

BattleStanding standing_in(const World& world) {
    return {*world.setting, world.holders, world.units};
}

Score score_of(const World& world, Side side, const Headcount& enemy) {
    Score score;
    for (std::size_t i = 0; i < world.holders.size(); ++i) {
        if (world.holders[i] != side) continue;
        score.objectives.push_back(world.setting->objectives[i].name);
        score.objective_points += world.setting->objectives[i].points;
    }
    score.enemy_losses = static_cast<int>(std::min<std::int64_t>(enemy.lost, INT32_MAX));
    if (const int each = world.rules().victory.men_per_point; each > 0)
        score.loss_points = score.enemy_losses / each;
    for (const VictoryCondition& condition : world.conditions) {
        if (condition.side != side || !condition.points || !is_met(condition, standing_in(world))) continue;
        score.conditions.push_back(requirements_text(condition));
        score.condition_points += condition.points.value();
    }
    return score;
}

// The result is positive if the first side is ahead. Under army points the armies' states decide. Under a morale
// clock the clocks decide, and the score counts only if they are level and have not run out.
int lead_of(const World& world, const Result& result) {
    const PerSide<ArmyState>& armies = world.armies;
    if (world.rules().army_points)
        return static_cast<int>(armies.second.spirit) - static_cast<int>(armies.first.spirit);
    const int by_clock = armies.first.clock.value_or(0) - armies.second.clock.value_or(0);
    const bool has_run_out = armies.first.clock == 0;
    return by_clock != 0 || has_run_out ? by_clock : result.scores.first.points() - result.scores.second.points();
}

// A side wins if it alone has met a condition that wins. If the scenario openly sets such a condition for one side
// only, the other side wins by denying it.
void decide_by_conditions(const World& world, Result& result) {
    PerSide<const VictoryCondition*> met;
    PerSide<const VictoryCondition*> open;
    for (const VictoryCondition& condition : world.conditions) {
        if (condition.points) continue;
        if (met[condition.side] == nullptr && is_met(condition, standing_in(world)))
            met[condition.side] = &condition;
        if (!condition.is_secret) open[condition.side] = &condition;
    }
    for (const Side side : both_sides) {
        const Side enemy = enemy_of(side);
        if (met[enemy] != nullptr || (met[side] == nullptr && (open[side] != nullptr || open[enemy] == nullptr)))
            continue;
        result.winner = side;
        result.decided_by =
            met[side] != nullptr
                ? fmt::format("The winning side has done what it had to: {}.", requirements_text(*met[side]))
                : fmt::format("The losing side ({}) has failed to {}.", world.setting->sides[enemy],
                              requirements_text(*open[enemy]));
    }
}

// Men who have fled the table are not casualties. A campaign has its own rule for stragglers.
void count_casualties(const World& world, Result& result) {
    const std::optional<CasualtyShares>& shares = world.rules().victory.casualties;
    if (!shares || !world.setting->campaign.empty()) return;
    for (const Side side : both_sides) {
        const int share = result.winner == side ? shares->loser : shares->winner;
        std::int64_t struck_off = result.scores[side].enemy_losses;
        for (const Unit& unit : world.units) {
            if (unit.side != side && is_troops(unit) && unit.presence == Presence::Fled)
                struck_off -= std::int64_t{strength(unit)} * unit.type->men_each;
        }
        result.scores[side].enemy_casualties = static_cast<int>(divide_rounded(struck_off * share, 100));
    }
}

std::optional<Grade> grade_of(const World& world, const Result& result) {
    if (!world.rules().army_points || !result.winner) return std::nullopt;
    const bool is_whole = world.armies[*result.winner].spirit == ArmyMorale::Unaffected;
    return is_whole && result.ending == Ending::ArmyBroke ? Grade::Major : Grade::Minor;
}

}  // namespace

void claim_objectives(PhaseContext& context) {
    World& world = context.world();
    std::vector<Claimant> claimants;
    PerSide<bool> has_foot;
    for (const UnitId id : world.units.ids()) {
        const Unit& unit = world.units[id];
        has_foot[unit.side] = has_foot[unit.side] || is_foot_in_the_field(unit);
        if (on_table(unit) && can_claim(*unit.type, unit.status))
            claimants.push_back(
                {unit.side, context.troops()[id], unit.type->arm, strength(unit) * unit.type->men_each});
    }
    const Holders before = std::exchange(world.holders, holders_after(world, world.holders, claimants, has_foot));
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (const auto holder = world.holders[i]; holder && holder != before[i])
            context.record(ObjectiveTaken{i, *holder});
    }
}

std::optional<Result> result_of(const World& world, const std::set<UnitId>& were_routing) {
    const PerSide<Headcount> men{count_men(world, Side::First, were_routing),
                                 count_men(world, Side::Second, were_routing)};
    const RuleBook& rules = world.rules();
    // An army with nobody left on the field counts as broken at once, whatever its dice or its clock say.
    const auto is_broken = [&](Side side) {
        return rules.army_points || rules.clock
                   ? world.armies[side].spirit == ArmyMorale::Broken || has_withdrawn(men[side])
                   : has_broken(rules, men[side]);
    };
    const PerSide<bool> broken{is_broken(Side::First), is_broken(Side::Second)};
    const bool withdrawn = has_withdrawn(men.first) || has_withdrawn(men.second);
    if (!broken.first && !broken.second && !withdrawn && world.turn < world.setting->turns) return std::nullopt;
    Result result{.scores = scores_of(world)};
    const int lead = broken.first && rules.army_points ? 0 : lead_of(world, result);
    if (broken.first != broken.second) {
        result.ending = Ending::ArmyBroke;
        result.winner = broken.first ? Side::Second : Side::First;
    } else {
        result.ending = broken.first ? Ending::BothBroke : withdrawn ? Ending::Withdrawal : Ending::Time;
        if (lead != 0) result.winner = lead > 0 ? Side::First : Side::Second;
        decide_by_conditions(world, result);
    }
    result.grade = grade_of(world, result);
    count_casualties(world, result);
    return result;
}

PerSide<Score> scores_of(const World& world) {
    return {score_of(world, Side::First, count_men(world, Side::Second, {})),
            score_of(world, Side::Second, count_men(world, Side::First, {}))};
}

}  // namespace galloper::battle
