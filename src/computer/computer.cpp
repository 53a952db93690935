#include "computer/computer.hpp"

#include <fmt/core.h>

#include "computer/battle_plan.hpp"
#include "computer/plan_for_stands.hpp"
#include "computer/serials.hpp"
#include "drill/course.hpp"
#include "ground/spiral.hpp"
#include "orders/muster.hpp"
#include "orders/orders.hpp"
#include "orders/set_up_sheet.hpp"

namespace galloper {
namespace {

constexpr Length close_enough = 1500_mil;
constexpr int straight_enough = 20;
constexpr Length long_march = 16_in;

// Turns one unit's part in the plan into an entry in a sheet.
class Adjutant {
public:
    Adjutant(const Outlook& outlook, FriendId id, Post post)
        : outlook_(outlook),
          rules_(outlook.rules()),
          unit_(outlook.view().units[id]),
          type_(*unit_.type),
          body_(outlook.body(id)),
          post_(post),
          here_(position_of(outlook.view(), unit_)),
          near_(outlook.seen().around(
              body_.footprint.moved_to({here_, unit_.pose.facing}).box().grown(outlook.longest_reach()))),
          reach_("within " + exact_inches(type_.move + rules_.movement.charge_bonus)) {}

    // It acts as late as it safely can, to find the enemy with his own phases spent.
    [[nodiscard]] std::string phases() const {
        const int checks = checks_for(rules_, unit_);
        const int spare = static_cast<int>(rules_.phases.size()) - checks;
        Phases phases = every_phase(rules_);
        for (int phase = 0; phase < spare && can_wait_through(phase); ++phase)
            phases.reset(static_cast<std::size_t>(phase));
        return join(phase_names(rules_, earliest(phases, checks)), " ");
    }

    Names lines() {
        if (type_.arm == Arm::Infantry)
            type_.is_detachment ? skirmishers() : type_.per_stand > 0 ? foot_in_stands() : foot();
        if (type_.arm == Arm::Cavalry) horse();
        if (type_.arm == Arm::Artillery) guns();
        if (type_.arm == Arm::Commander) commander();
        return std::move(lines_);
    }

private:
    static bool is_anyone(const Body& /*enemy*/) { return true; }

    // To the nearest formed enemy of that kind that could matter this turn.
    template <class Wanted>
    [[nodiscard]] Length gap_to(Wanted wanted) const {
        const Footprint footprint = body_.footprint.moved_to({here_, unit_.pose.facing});
        Length nearest = longest_table;
        for (const ContactId id : near_) {
            const Body& enemy = outlook_.body(id);
            if (!enemy.status.has(Status::Routing) && wanted(enemy))
                nearest = std::min(nearest, gap(footprint, enemy.footprint));
        }
        return nearest;
    }

    [[nodiscard]] bool can_wait_through(int phase) const {
        if (type_.arm == Arm::Cavalry && post_.role == Role::Wing) return gap_to(is_anyone) > 4_in;

        const auto could_arrive = [&](const Body& enemy) {
            const int moves = std::min(phase, checks_for(rules_, *enemy.type, *enemy.formation, "") - 1);
            return can(enemy, Ability::Charge) &&
                   gap(body_.footprint, enemy.footprint) <= charge_reach(rules_, enemy) + phase_move(enemy) * moves;
        };
        return on_table(unit_) && gap_to(could_arrive) == longest_table;
    }

    [[nodiscard]] bool knows(std::string_view formation) const {
        return can_form(type_, find_named(rules_.formations, formation));
    }

    void write(std::string line) { lines_.push_back(std::move(line)); }

    void write_if_fit(Verb verb, const std::string& condition) {
        if (is_fit_for(type_, verb) && (verb != Verb::Charge || !is_slight()))
            write(fmt::format("if {}: {}", condition, word(verb)));
    }

    // In tenths of an inch, on ground that the unit can stand on.
    [[nodiscard]] std::optional<Point> place_of_post() const {
        const Field& field = outlook_.field();
        const auto typed = [](Point point) {
            return Point{(Length{point.x} / 100 * 100).mils, (Length{point.y} / 100 * 100).mils};
        };
        const auto usable = [&](Pose pose) {
            return field.table().holds(typed(pose.at)) && !field.router(type_.arm).barrier_at(typed(pose.at));
        };
        const auto pose = spiral({field.table().nearest(post_.pose.at), post_.pose.facing}, 12_in, usable);
        return pose ? std::optional(typed(pose->at)) : std::nullopt;
    }

    void go_to_post(const std::string& prefix) {
        const auto place = place_of_post();
        // A small turn costs poorly drilled troops as much as a large one.
        const bool keeps_facing =
            is_poorly_drilled(outlook_.field(), body_) &&
            std::abs(turn_between(unit_.pose.facing, post_.pose.facing)) <= 2 * straight_enough;
        const int facing = (keeps_facing ? unit_.pose : post_.pose).facing.degrees();
        if (post_.role == Role::Entrenched) return;
        if (place && distance(here_, *place) > (type_.per_stand > 0 ? close_enough / 3 : close_enough)) {
            write(fmt::format("{}move to {} facing {}", prefix, point_text(*place), facing));
        } else if (std::abs(turn_between(unit_.pose.facing, post_.pose.facing)) > straight_enough &&
                   !keeps_facing) {
            write(fmt::format("face {}", facing));
        }
    }

    // On the move, where the rules allow it.
    void reform(const std::string& formation) {
        const auto allows = [&](const Chain& chain) {
            return chain.forms != nullptr && chain.forms->name == formation && chain.then == Stance::Moves;
        };
        if (std::ranges::any_of(rules_.movement.chains, allows)) go_to_post("form " + formation + " and ");
        write("form " + formation);
    }

    void withdraw() {
        write_if_fit(Verb::Rally, "no enemy within 9");
        go_to_post("");
    }

    // Troops of a single point are thrown away by charging formed ones.
    [[nodiscard]] bool is_slight() const {
        return rules_.hit_dice && type_.per_stand == 0 &&
               type_.dice.count < 2 + (type_.arm == Arm::Cavalry ? 1 : 0);
    }

    void stand_fast() {
        write_if_fit(Verb::Fire, "enemy charges");
        write_if_fit(Verb::Rally, "disordered");
    }

    void foot() {
        const bool marches =
            gap_to(is_anyone) > long_march + type_.move + 2_in &&
            distance(here_, post_.pose.at) > (unit_.formation == type_.marches_in ? 6_in : long_march);
        const std::string& formation = (marches ? type_.marches_in : type_.formations.front())->name;
        if (knows("square")) {
            write("if enemy is cavalry and enemy charges and not in cover: form square");
            if (unit_.formation->name == "square") write("if no enemy cavalry within 10: form " + formation);
        }
        if (post_.role == Role::Entrenched) return stand_fast();
        if (post_.role != Role::Shaken)
            write_if_fit(Verb::Charge,
                         "enemy infantry charges and enemy " + reach_ + " and not in cover and not disordered");
        write_if_fit(Verb::Fire, "enemy charges");
        if (post_.role == Role::Shaken) return withdraw();
        write_if_fit(Verb::Charge, "enemy within " + exact_inches(type_.move) +
                                       " and enemy is disordered and enemy not cavalry and we are not disordered");

        if (unit_.formation->name != formation && can(body_, Ability::Move)) reform(formation);
        write_if_fit(Verb::Charge, "enemy infantry " + reach_ +
                                       " and enemy not fires and enemy not routing and enemy not in cover and "
                                       "we are not disordered and not in cover");
        // With hit dice, a firefight with troops who have cover is lost.
        if (rules_.hit_dice && post_.role == Role::Line)
            write_if_fit(
                Verb::Charge,
                "enemy " + reach_ +
                    " and enemy in cover and enemy not routing and we are not disordered and not in cover");
        write_if_fit(Verb::Fire, "enemy within 4.5 and enemy not routing");
        write("if enemy within 6 and enemy on flank and enemy not routing: face enemy");
        write_if_fit(Verb::Rally, "disordered");
        go_to_post("");
    }

    // It marches into range, and leaves its volley to the closing fire.
    void foot_in_stands() {
        const std::string& line = type_.formations.front()->name;
        if (knows("square")) {
            write("if enemy is cavalry and enemy charges and not in cover: form square");
            if (!can(body_, Ability::Move)) write("if no enemy cavalry within 10: form " + line);
        }
        write_if_fit(Verb::Fire, "enemy charges");
        write_if_fit(Verb::Rally, "disordered");
        if (unit_.formation->name != line && can(body_, Ability::Move)) reform(line);
        for (const ContactId id : near_) {
            const Body& enemy = outlook_.body(id);
            const bool is_prey = enemy.type->arm != Arm::Cavalry && !enemy.type->is_block &&
                                 !enemy.status.has(Status::Routing) &&
                                 (is_stronger(rules_, body_, enemy) || enemy.status.has(Status::Disordered) ||
                                  enemy.type->arm == Arm::Artillery);
            if (is_prey && gap(body_.footprint, enemy.footprint) <= type_.move * 2)
                write_if_fit(Verb::Charge, fmt::format("{0} {1} and {0} not routing", label_of(id), reach_));
        }
        const auto outranges_us = [&](const Body& enemy) {
            return enemy.type->arm == Arm::Infantry && enemy.type->weapon != nullptr && type_.weapon != nullptr &&
                   enemy.type->weapon->range() > type_.weapon->range();
        };
        if (gap_to(outranges_us) < long_march * 2 && gap_to(is_anyone) > long_march + type_.move)
            write_if_fit(Verb::DeploySkirmishers, "no enemy cavalry within 24");
        go_to_post("");
    }

    void skirmishers() {
        write_if_fit(Verb::Rejoin, "enemy charges or enemy cavalry within 10 or enemy within 7");
        if (distance(here_, post_.pose.at) <= close_enough && type_.snipes) write("snipe");
        go_to_post("");
    }

    // Under a clock, one who has a command of his own leads it from its middle.
    void commander() {
        std::vector<FriendId> troops = rules_.clock ? outlook_.troops_of(unit_.command) : std::vector<FriendId>();
        std::erase_if(troops, [&](FriendId id) {
            const Unit& unit = outlook_.view().units[id];
            return !on_table(unit) || unit.command != unit_.command || unit.type->is_detachment;
        });
        if (troops.empty()) return go_to_post("");
        const FriendId nearest =
            std::ranges::min(troops, {}, [&](FriendId id) { return gap(outlook_.body(id).footprint, here_); });
        if (unit_.joined.empty()) write("join " + outlook_.view().units[nearest].name);
    }

    void horse() {
        write_if_fit(Verb::Charge, "enemy charges and enemy within 6");
        if (post_.role == Role::Shaken) return withdraw();

        write("if disordered and enemy infantry within 5: move off");
        write_if_fit(Verb::Rally,
                     rules_.grades ? "disordered"
                                   : fmt::format("disordered or morale below {}", rules_.morale.shaken_below + 15));
        if (post_.role == Role::Scout) {
            write("if enemy within 6 and enemy not routing: move off");
            return go_to_post("");
        }
        // With hit dice, a column hardly fights at all.
        if (rules_.hit_dice && unit_.formation != type_.formations.front() && gap_to(is_anyone) < long_march * 2)
            reform(type_.formations.front()->name);
        const bool squares = find_named(rules_.formations, "square") != nullptr;
        const std::string exposed = std::string("enemy not in cover") + (squares ? " and enemy not in square" : "");
        write_if_fit(Verb::Charge, "enemy " + reach_ + " and enemy is disordered and enemy not in cover");
        for (const ContactId id : type_.per_stand > 0 ? near_ : std::vector<ContactId>()) {
            const Body& enemy = outlook_.body(id);
            if (!enemy.type->is_block && !is_proof_against_horse(enemy, here_) &&
                gap(body_.footprint, enemy.footprint) <= type_.move * 3)
                write_if_fit(Verb::Charge,
                             fmt::format("{0} {1} and {0} not routing and {0} not in cover", label_of(id), reach_));
        }
        if (type_.per_stand == 0 || squares)
            write_if_fit(Verb::Charge, "enemy " + reach_ + " and enemy holds and " + exposed);
        if (unit_.formation != type_.formations.front() && gap_to(is_anyone) < long_march)
            write("form " + type_.formations.front()->name);
        go_to_post("");
    }

    void guns() {
        if (type_.weapon == nullptr) return;
        const std::vector<RangeBand>& bands = type_.weapon->nearest_first;
        const std::string useful = exact_inches(bands[bands.size() / 2].limit + 2_in);
        write("if enemy charges: fire");
        if (!knows("limbered") || !knows("unlimbered")) {
            if (type_.per_stand == 0) return write("if enemy on flank: face enemy");
            write(fmt::format("if enemy within {}: fire at best", useful));
            return go_to_post("");
        }
        if (!can(body_, Ability::Reform)) {
            write("fire at best");
            return write(
                fmt::format("if enemy within {} and enemy on flank: face enemy", exact_inches(fire_range(body_))));
        }
        const bool for_good = find_named(rules_.formations, "unlimbered")->cannot.has(Ability::Reform);
        write(fmt::format("if enemy within {}: fire at best", useful));
        write(fmt::format("if enemy within {} and enemy not routing: unlimber", useful));
        write("if unlimbered and enemy within 10 and enemy on flank: face enemy");
        // Once unlimbered it stays, unless the line has left it well behind.
        if (can(body_, Ability::Move) || distance(here_, post_.pose.at) > 8_in) go_to_post("limber and ");
        if (!for_good) write("unlimber");
    }

    const Outlook& outlook_;
    const RuleBook& rules_;
    const Unit& unit_;
    const TroopType& type_;
    const Body& body_;
    Post post_;
    Point here_;
    std::vector<ContactId> near_;
    std::string reach_;  // of a charge, as a condition says it
    Names lines_;
};

}  // namespace

WrittenOrders computer_orders(const View& view) {
    if (view.open_turn() == 0) return {.serials = usual_serials(view)};
    const Outlook outlook(view);
    WrittenOrders orders;
    add_serial_orders(outlook, orders);
    for (const Unit& unit : view.units) {
        if (view.orders(unit) && is_hidden(unit))
            orders.checkoff.push_back(
                {{unit.name},
                 {join(phase_names(view.rules(), latest(every_phase(view.rules()), checks_for(view.rules(), unit))),
                       " ")}});
    }
    for (const auto& [id, post] : plan_battle(outlook)) {
        Adjutant adjutant(outlook, id, post);
        const Phrase name{view.units[id].name};
        orders.checkoff.push_back({name, {adjutant.phases()}});
        WrittenList list;
        for (std::string& line : adjutant.lines()) list.lines.push_back({std::move(line)});
        if (list.lines.empty()) continue;
        std::vector<WrittenList>& lists =
            orders.declarations.emplace_back(WrittenDeclaration{name, {std::move(list)}}).lists;
        const std::optional<Evasion>& evasion = view.rules().evasion;
        if (evasion && passes(evasion->unit, traits_of(view.field(), outlook.body(id))))
            lists.push_back({{std::string(word(Occasion::BeingHit))}, {{"fall back"}}});
    }
    return orders;
}

}  // namespace galloper
