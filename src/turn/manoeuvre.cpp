#include "turn/manoeuvre.hpp"

#include "mechanics/commanders.hpp"
#include "mechanics/garrisons.hpp"
#include "mechanics/march.hpp"
#include "mechanics/retreat.hpp"
#include "mechanics/skirmishers.hpp"
#include "mechanics/squares.hpp"
#include "mechanics/trophies.hpp"
#include "orders/moves.hpp"

namespace galloper {
namespace {

constexpr Length near_enough_to_join = 1_in;

// How much of its own action a charged unit gets done.
enum class Leeway : std::uint8_t { All, Half, FormationOnly, OnTheSpot, Nothing };

Leeway leeway_after(std::optional<Outcome> outcome) {
    if (!outcome) return Leeway::All;
    switch (*outcome) {
        case Outcome::Flees:
        case Outcome::CaughtFromBehind:
        case Outcome::CaughtForming: return Leeway::Nothing;
        case Outcome::PointBlank:
        case Outcome::EarlyVolley:
        case Outcome::Falters:
        case Outcome::Stands: return Leeway::OnTheSpot;
        case Outcome::Formed:
        case Outcome::FormedRagged: return Leeway::FormationOnly;
        case Outcome::CaughtInOpen: return Leeway::Half;
        case Outcome::Safe:
        case Outcome::Escapes:
        case Outcome::CaughtAtCover:
        case Outcome::CaughtIfReached:
        case Outcome::FullCover:
        case Outcome::CoverOneLess:
        case Outcome::NoCover:
        case Outcome::BetterState:
        case Outcome::Halfway:
        case Outcome::WorseState: break;
    }
    return Leeway::All;
}

class Planner {
public:
    Planner(Battle& battle, const Situation& situation) : battle_(battle), situation_(situation) {}

    std::vector<March> plan() {
        for (const auto& [id, act] : situation_.acts) add_march(id, act);
        for (const auto& [id, attack] : situation_.charges) {
            if (on_table(battle_.unit(attack.target))) ends_[attack.target] = end_if_caught(attack.target);
        }
        for (const auto& [id, attack] : situation_.charges) {
            if (marches_.contains(id) && leeway_after(situation_.outcome_for(id)) == Leeway::All)
                home_in(marches_[id], attack);
        }
        for (const auto& [id, verdict] : situation_.verdicts) turn_at_bay(id);
        std::vector<March> all;
        all.reserve(marches_.size());
        for (auto& [id, march] : marches_) all.push_back(std::move(march));
        return all;
    }

private:
    void add_march(UnitId id, const Act& act) {
        const Deed& deed = act.deed;
        const Leeway leeway = leeway_after(situation_.outcome_for(id));
        if (leeway == Leeway::Nothing || (!deed.course && deed.forms == nullptr && !deed.does(Verb::LieDown)))
            return;
        March march{.unit = id,
                    .verb = deed.course ? deed.verbs.back() : deed.verbs.front(),
                    .course = deed.course.value_or(standing(battle_.unit(id).pose)),
                    .forms = deed.forms};
        if (const auto charge = situation_.charges.find(id); charge != situation_.charges.end()) {
            march.course = charge->second.course;
            march.target = charge->second.target;
        }
        if (leeway == Leeway::Half) march.course = until_caught(id, march.course);
        if (leeway == Leeway::FormationOnly) march.course = standing(march.course.start);
        if (leeway == Leeway::OnTheSpot && march.course.length() > Length{}) return;
        marches_[id] = std::move(march);
    }

    // It is caught halfway, or sooner if the charger could not reach it there.
    [[nodiscard]] Course until_caught(UnitId id, const Course& course) const {
        const UnitId charger = situation_.verdicts.at(id).against;
        Length gone = course.length() / 2;
        while (gone > Length{} && !could_reach(battle_, charger, id, course.pose_at(gone)))
            gone = std::max(gone - 250_mil, Length{});
        return course.cut_to(gone);
    }

    [[nodiscard]] Footprint planned_end(UnitId id) const {
        const auto march = marches_.find(id);
        return march == marches_.end() ? battle_.troops()[id]
                                       : battle_.troops()[id].moved_to(march->second.course.end());
    }

    // A unit that is caught on the move has time to face its pursuer.
    [[nodiscard]] Footprint end_if_caught(UnitId id) const {
        const std::optional<Outcome> outcome = situation_.outcome_for(id);
        const Footprint end = planned_end(id);
        const bool is_on_the_move = marches_.contains(id) && !situation_.charges.contains(id) &&
                                    (outcome == Outcome::CaughtAtCover || outcome == Outcome::CaughtInOpen ||
                                     outcome == Outcome::CaughtIfReached);
        return is_on_the_move
                   ? end.moved_to(at_bay(end, situation_.body_before(situation_.verdicts.at(id).against).centre()))
                   : end;
    }

    void home_in(March& march, const Attack& attack) {
        const std::optional<Outcome> outcome = situation_.outcome_for(attack.target);
        // It goes for the ground that a fleeing enemy stood on, and meets any of its garrison that have stayed.
        if (outcome == Outcome::Flees || !on_table(battle_.unit(attack.target))) {
            const std::vector<UnitId> rest =
                garrison_with(battle_, battle_.unit(attack.target).side, situation_.body_before(attack.target));
            if (attack.reaches && !rest.empty()) march.onset = Onset{.target = rest.front(), .from_afar = true};
            return;
        }
        const Body& charger = situation_.body_before(march.unit);
        const auto counter = situation_.charges.find(attack.target);
        const bool meeting =
            attack.reaches && counter != situation_.charges.end() && counter->second.target == march.unit;
        const auto chase = meeting ? std::nullopt : charge_at(battle_.field(), charger, ends_.at(attack.target));
        const bool eluded = outcome == Outcome::Safe || outcome == Outcome::Escapes ||
                            (outcome == Outcome::CaughtIfReached && (!chase || !chase->reaches));
        const bool goes_home = meeting || (attack.reaches && !eluded);
        if (chase) march.course = goes_home ? chase->course : chase->course.cut_to(phase_move(charger));
        if (goes_home)
            march.onset =
                Onset{attack.target, outcome == Outcome::CaughtFromBehind, outcome == Outcome::CaughtInOpen};
    }

    void turn_at_bay(UnitId id) {
        const bool caught = std::ranges::any_of(
            marches_, [&](const auto& entry) { return entry.second.onset && entry.second.onset->target == id; });
        if (!caught || !marches_.contains(id)) return;
        const Bearing facing = end_if_caught(id).pose().facing;
        Course& course = marches_.at(id).course;
        if (facing != course.end().facing) course.last_facing = facing;
    }

    Battle& battle_;
    const Situation& situation_;
    std::map<UnitId, March> marches_;
    std::map<UnitId, Footprint> ends_;
};

void flee(Battle& battle, const Situation& situation) {
    std::vector<Withdrawal> fugitives;
    for (const auto& [id, verdict] : situation.verdicts) {
        if (verdict.outcome == Outcome::Flees)
            fugitives.push_back({id,
                                 battle.rules().derived_morale ? Retreat::Recoils : Retreat::Flees,
                                 {battle.troops()[verdict.against].centre()}});
        if (verdict.outcome == Outcome::FormedRagged || verdict.outcome == Outcome::CaughtForming ||
            verdict.outcome == Outcome::Falters)
            disorder(battle.unit(id));
    }
    for (const auto& [id, act] : situation.acts) {
        if (act.deed.does(Verb::AbandonGuns) && leeway_after(situation.outcome_for(id)) == Leeway::All)
            battle.remove(id, Fate::Abandoned);
    }
    withdraw(battle, std::move(fugitives));
}

// In order of lot, since each takes ground.
void for_each_doing(Battle& battle, const Situation& situation, Verb verb, void (*carry_out)(Battle&, UnitId)) {
    std::vector<UnitId> doers;
    for (const auto& [id, act] : situation.acts) {
        if (act.deed.does(verb) && leeway_after(situation.outcome_for(id)) == Leeway::All) doers.push_back(id);
    }
    for (const UnitId id : battle.by_lot(std::move(doers))) carry_out(battle, id);
}

// He joins a unit if he can reach where it has gone.
void rejoin(Battle& battle, March& march, const Deed& deed) {
    Unit& commander = battle.unit(march.unit);
    commander.joined.clear();
    const auto escort = deed.joins.empty() ? std::nullopt : find_unit(battle.world(), commander.side, deed.joins);
    if (!escort || !battle.troops().has(*escort) || !march.course.arrives || march.progress != Progress::Done)
        return;
    const Length ride = distance(march.start.pose().at, post_behind(battle.field(), battle.troops()[*escort]).at);
    if (ride > phase_move(battle.body(march.unit)) + near_enough_to_join) return;
    commander.joined = deed.joins;
    march.travelled = ride;
}

// A unit that friends have stopped within a move of its goal is as near as it is going to get.
Achieved achieved_by(const Battle& battle, const Situation& situation, const March& march) {
    const bool ran_off = march.target && (situation.outcome_for(*march.target) == Outcome::Flees ||
                                          !on_table(battle.unit(*march.target)));
    const bool arrived = march.course.arrives && march.progress != Progress::HeldByEnemy &&
                         march.progress != Progress::Queued && march.progress != Progress::Contact;
    return {march.travelled, arrived, march.progress == Progress::Contact || ran_off};
}

void take_stock(Battle& battle, const Situation& situation, std::vector<March>& marches) {
    std::map<UnitId, Achieved> achieved;
    for (March& march : marches) {
        Unit& unit = battle.unit(march.unit);
        const Deed& deed = situation.acts.at(march.unit).deed;
        if (deed.does(Verb::HaulGuns)) haul_guns(battle, march.unit, march.start);
        if (deed.does(Verb::LieDown) && !unit.status.has(Status::InMelee)) unit.status.add(Status::Down);
        unit.doings.left_road = unit.doings.left_road || march.course.leaves_road;
        if (unit.doings.move_left) *unit.doings.move_left -= std::min(*unit.doings.move_left, march.travelled);
        if (battle.commanders().has(march.unit)) rejoin(battle, march, deed);
        achieved[march.unit] = achieved_by(battle, situation, march);
        if (!deed.joins.empty()) achieved[march.unit].arrived = unit.joined == deed.joins;
        if (leeway_after(situation.outcome_for(march.unit)) != Leeway::All) achieved[march.unit].arrived = false;
    }
    for (const auto& [id, act] : situation.acts) {
        if (on_table(battle.unit(id)) && leeway_after(situation.outcome_for(id)) != Leeway::Nothing)
            remember(battle.unit(id), act.deed, achieved[id]);
    }
}

}  // namespace

void manoeuvre(Battle& battle, const Situation& situation) {
    flee(battle, situation);
    for_each_doing(battle, situation, Verb::Rejoin, rejoin_battalion);
    std::vector<March> marches = Planner(battle, situation).plan();
    move_all(battle, marches);
    take_stock(battle, situation, marches);
    for_each_doing(battle, situation, Verb::DeploySkirmishers, send_out_skirmishers);
    close_squares(battle);
    disorder_by_ground(battle, marches);
    mark_strongpoints(battle);
    call_out_garrisons(battle);

    keep_commanders_with_escorts(battle);
    for (const March& march : marches) {
        const Unit& unit = battle.unit(march.unit);
        if (march.verb == Verb::LieDown && situation.body_before(march.unit).status.has(Status::Down)) continue;
        if (march.forms != nullptr && march.forms->closes && unit.formation != march.forms) continue;
        battle.record(Moved{march.unit, march.verb, march.target, march.start.pose(), unit.pose, march.travelled,
                            unit.formation == march.forms ? march.forms : nullptr, march.progress});
    }
}

}  // namespace galloper
