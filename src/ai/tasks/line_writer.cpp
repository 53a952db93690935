#include "ai/tasks/line_writer.hpp"

#include <fmt/core.h>

#include "ai/tasks/task_force.hpp"
#include "base/geometry/spiral_search.hpp"
#include "model/units/turning_costs.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::ai {
namespace {

constexpr int straight_enough = 20;

}  // namespace

LineWriter::LineWriter(const orders::IndexedView& indexed, FriendId id, Pose post)
    : indexed_(indexed),
      rules_(indexed.rules()),
      unit_(indexed.view().units[id]),
      type_(*unit_.type),
      body_(indexed.body(id)),
      post_(post),
      here_(position_of(indexed.view(), unit_)),
      near_(indexed.seen().around(
          body_.footprint.moved_to({here_, unit_.pose.facing}).box().grown(indexed.longest_reach()))),
      reach_("within " + exact_inches(type_.move + rules_.movement.charge_bonus)),
      tolerance_(type_.per_stand > 0 ? close_enough / 3 : close_enough) {}

Length LineWriter::gap_to(const std::function<bool(const Body&)>& wanted) const {
    const Footprint footprint = body_.footprint.moved_to({here_, unit_.pose.facing});
    Length nearest = longest_table;
    for (const ContactId id : near_) {
        const Body& enemy = indexed_.body(id);
        if (!enemy.status.has(Status::Routing) && wanted(enemy))
            nearest = std::min(nearest, gap(footprint, enemy.footprint));
    }
    return nearest;
}

orders::Phases LineWriter::latest_safe_phases(bool is_sheltered) const {
    const auto can_wait_through = [&](int phase) {
        if (type_.arm == Arm::Cavalry && is_sheltered) return gap_to(is_anyone) > 4_in;
        const auto could_arrive = [&](const Body& enemy) {
            const int moves = std::min(phase, checks_for(rules_, *enemy.type, *enemy.formation, "") - 1);
            return can(enemy, Ability::Charge) && is_within(charge_reach(rules_, enemy) + phase_move(enemy) * moves,
                                                            body_.footprint, enemy.footprint);
        };
        return on_table(unit_) && gap_to(could_arrive) == longest_table;
    };
    const int checks = orders::checks_for(rules_, unit_);
    const int spare = static_cast<int>(rules_.phases.size()) - checks;
    orders::Phases phases = orders::every_phase(rules_);
    for (int phase = 0; phase < spare && can_wait_through(phase); ++phase)
        phases.reset(static_cast<std::size_t>(phase));
    return orders::earliest(phases, checks);
}

bool LineWriter::knows(std::string_view formation) const {
    return can_form(type_, find_named(rules_.formations, formation));
}

// Such a unit has so few dice that it would be thrown away by charging formed troops.
bool LineWriter::is_too_weak_to_charge() const {
    return rules_.fire->rolls_to_hit() && type_.per_stand == 0 &&
           type_.dice.count < 2 + (type_.arm == Arm::Cavalry ? 1 : 0);
}

void LineWriter::write_if_fit(Verb verb, const std::string& condition) {
    if (orders::is_fit_for(type_, verb) && (verb != Verb::Charge || !is_too_weak_to_charge()))
        write(fmt::format("if {}: {}", condition, word(verb)));
}

// Rounds the post to tenths of an inch, and shifts it to ground that the unit can stand on.
std::optional<Point> LineWriter::place_of_post() const {
    const Battlefield& field = indexed_.field();
    const auto typed = [](Point point) {
        return Point{(Length{point.x} / 100 * 100).mils, (Length{point.y} / 100 * 100).mils};
    };
    const auto usable = [&](Pose pose) {
        return field.table().holds(typed(pose.at)) && !field.router(type_.arm).barrier_at(typed(pose.at));
    };
    const auto pose = spiral({field.table().nearest(post_.at), post_.facing}, 12_in, usable);
    return pose ? std::optional(typed(pose->at)) : std::nullopt;
}

void LineWriter::go_to_post(const std::string& prefix) {
    const auto place = place_of_post();
    const int turn = std::abs(turn_between(unit_.pose.facing, post_.facing));
    // A small turn costs poorly drilled troops as much as a large one.
    const bool keeps_facing = is_poorly_drilled(indexed_.field(), body_) && turn <= 2 * straight_enough;
    const int facing = (keeps_facing ? unit_.pose : post_).facing.degrees();
    if (place && distance(here_, *place) > tolerance_) {
        write(fmt::format("{}move to {} facing {}{}", prefix, point_text(*place), facing, until_));
    } else if (turn > straight_enough && !keeps_facing) {
        write(fmt::format("face {}", facing));
    }
}

void LineWriter::reform(const std::string& formation) {
    const auto allows = [&](const Chain& chain) {
        return chain.forms != nullptr && chain.forms->name == formation && chain.then == Stance::Moves;
    };
    if (std::ranges::any_of(rules_.movement.chains, allows)) go_to_post("form " + formation + " and ");
    write("form " + formation);
}

// Where the rules have a morale clock, a commander with troops of his own joins the nearest of them.
void LineWriter::lead() {
    std::vector<FriendId> troops = rules_.clock ? indexed_.troops_of(unit_.command) : std::vector<FriendId>();
    std::erase_if(troops, [&](FriendId id) {
        const Unit& unit = indexed_.view().units[id];
        return !on_table(unit) || unit.command != unit_.command || unit.type->is_detachment;
    });
    if (troops.empty()) return go_to_post("");
    const FriendId nearest = std::ranges::min(troops, {}, [&](FriendId id) {
        return std::pair(gap(indexed_.body(id).footprint, here_), indexed_.body(id).pose().at);
    });
    if (unit_.joined.empty()) write("join " + indexed_.view().units[nearest].name);
}

}  // namespace galloper::ai
