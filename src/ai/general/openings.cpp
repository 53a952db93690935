#include "ai/general/openings.hpp"

#include <fmt/core.h>

#include "ai/tasks/task_force.hpp"
#include "model/units/fire_effect.hpp"

namespace galloper::ai {
namespace {

constexpr std::size_t most_targets = 3;
constexpr int morale_worth_a_rally = 5;

// These are all in points of a melee's die of ten.
constexpr int worth_of_help = 2;
constexpr int worth_of_catching_horse = 2;  // Horse that is left alone rides down foot whose one action is spent.
constexpr int worth_of_own_cover = 3;
constexpr int edge_to_ride_out = 3;

int melee_dice(const Body& body) {
    return body.type->dice.count * (body.type->dice.for_each_point ? body.strength : 1);
}

bool is_in_good_order(const Body& body) {
    return !body.status.has(Status::Routing) && !body.status.has(Status::Disordered);
}

class OpeningFinder {
public:
    OpeningFinder(const orders::IndexedView& indexed, FriendId id)
        : indexed_(indexed),
          rules_(indexed.rules()),
          id_(id),
          unit_(indexed.view().units[id]),
          body_(indexed.body(id)),
          reach_(charge_reach(rules_, body_)),
          checks_(orders::checks_for(rules_, unit_)),
          horizon_(reach_ + phase_move(body_) * (checks_ - 1)),
          is_horse_(body_.type->arm == Arm::Cavalry),
          square_(find_named(rules_.formations, "square")),
          is_in_cover_(cover_to_front(indexed.field(), body_.footprint) != Cover::Open) {}

    Openings find() {
        std::vector<ContactId> near =
            indexed_.seen().within(horizon_ + indexed_.longest_reach() / 2, body_.footprint);
        std::erase_if(near, [&](ContactId id) { return indexed_.body(id).type->is_block; });
        if (near.empty()) return {};
        meet_charges();
        struct Target {
            int edge;
            Length gap;
            ContactId id;
        };
        std::vector<Target> ranked;
        for (const ContactId id : near) {
            if (is_within(horizon_ + body_.type->move, body_.footprint, indexed_.body(id).footprint))
                ranked.push_back({edge_over(id), gap_to(id), id});
        }
        std::ranges::sort(ranked, {}, [&](const Target& target) {
            return std::tuple(-target.edge, target.gap, indexed_.body(target.id).centre());
        });
        std::size_t named = 0;
        for (const auto& [edge, gap, id] : ranked) {
            if (named < most_targets && strike_at(id, edge)) ++named;
        }
        seize_chances();
        if (rules_.morale->is_percentage() && unit_.morale + morale_worth_a_rally <= best_morale(unit_))
            openings_.lines.emplace_back("rally");

        // Foot that waits for the last phase finds its enemy's one action spent. It goes first only to meet a
        // charge.
        if (!is_horse_ && checks_ == 1) act(can_be_charged());
        return std::move(openings_);
    }

private:
    [[nodiscard]] Length gap_to(ContactId id) const { return gap(body_.footprint, indexed_.body(id).footprint); }
    void write(const std::string& condition, const std::string& action) {
        openings_.lines.push_back(fmt::format("if {}: {}", condition, action));
    }
    void act(bool is_early) {
        openings_.phases = (is_early ? orders::earliest : orders::latest)(orders::every_phase(rules_), checks_);
    }

    [[nodiscard]] bool can_catch_routers() const {
        return !matches_listed(rules_.routing.outrun, traits_of(indexed_.field(), body_));
    }

    [[nodiscard]] bool can_be_charged() const {
        return std::ranges::any_of(indexed_.seen().within(reach_ * 2, body_.footprint), [&](ContactId id) {
            const Body& enemy = indexed_.body(id);
            return can(enemy, Ability::Charge) && is_in_good_order(enemy) && !enemy.status.has(Status::InMelee) &&
                   is_within(charge_reach(rules_, enemy), body_.footprint, enemy.footprint);
        });
    }

    // Whether another unit could charge that enemy at once.
    [[nodiscard]] bool has_help_against(const Body& enemy) const {
        return std::ranges::any_of(indexed_.own().within(reach_ * 2, enemy.footprint), [&](FriendId id) {
            const Body& other = indexed_.body(id);
            return id != id_ && is_in_good_order(other) && !is_shaken(rules_, indexed_.view().units[id]) &&
                   !other.status.has(Status::InMelee) && can(other, Ability::Charge) &&
                   is_within(charge_reach(rules_, other), other.footprint, enemy.footprint);
        });
    }

    // Horse that rides out must not end among several enemies, or near any of their horse.
    [[nodiscard]] bool is_well_guarded(ContactId id) const {
        int guards = 0;
        for (const ContactId other : indexed_.seen().within(reach_ * 3 / 2, indexed_.body(id).footprint)) {
            const Body& enemy = indexed_.body(other);
            if (other == id || !is_in_good_order(enemy) || !can(enemy, Ability::Charge)) continue;
            if (enemy.type->arm == Arm::Cavalry) return true;
            guards += gap(enemy.footprint, indexed_.body(id).footprint) <= reach_ ? 1 : 0;
        }
        return guards > 1;
    }

    // Returns by how much the unit can expect to beat that enemy if it charges.
    [[nodiscard]] int edge_over(ContactId id) const {
        const Battlefield& field = indexed_.field();
        const Body& enemy = indexed_.body(id);
        const Cover cover = cover_from(field, enemy.footprint, body_.centre());
        const Aspect aspect = aspect_of(enemy, body_.centre());
        int edge = has_help_against(enemy) ? worth_of_help : 0;
        if (rules_.fire->rolls_to_hit()) {
            const int state = enemy.status.has(Status::Routing)                                 ? 6
                              : enemy.status.has(Status::Disordered) || aspect != Aspect::Front ? 3
                                                                                                : 0;
            return edge + melee_dice(body_) - melee_dice(enemy) + state - static_cast<int>(cover) -
                   (enemy.status.has(Status::Stationary) ? 2 : 0);
        }
        Traits own = traits_of(field, body_);
        Traits theirs = traits_of(field, enemy, cover);
        add_circumstances(own, {Circumstance::Charging});
        add_circumstances(theirs, exposure(aspect));
        if (field.ground().is_above(enemy.centre(), body_.centre()))
            add_circumstances(theirs, {Circumstance::Uphill});
        if (enemy.men() >= body_.men() * 2) add_circumstances(own, {Circumstance::Outnumbered});
        if (body_.men() >= enemy.men() * 2) add_circumstances(theirs, {Circumstance::Outnumbered});
        edge += (unit_.morale - enemy.type->morale + 5) / 10 +
                (enemy.type->arm == Arm::Cavalry ? worth_of_catching_horse : 0);
        for (const Modifiers* list : rules_.melee->modifier_lists())
            edge += total(applicable(*list, own, theirs)) - total(applicable(*list, theirs, own));
        return edge;
    }

    void meet_charges() {
        if (is_horse_) {
            write("enemy infantry charges", "move off");
            return write("enemy cavalry charges and enemy in charge range", "charge");
        }
        if (can_form(*body_.type, square_)) write("enemy cavalry charges and not in cover", "form square");
        write("enemy infantry charges and enemy in charge range and not in cover and not disordered", "charge");
    }

    // Returns whether the enemy is worth a line of his own.
    bool strike_at(ContactId id, int edge) {
        const Body& enemy = indexed_.body(id);
        const bool is_routing = enemy.status.has(Status::Routing);
        const int needed =
            (is_horse_ && enemy.type->arm != Arm::Cavalry ? 0 : 1) + (is_in_cover_ ? worth_of_own_cover : 0);
        if (edge < needed || (is_routing && !can_catch_routers())) return false;
        const std::string label = label_of(id);
        const bool is_foot = enemy.type->arm == Arm::Infantry;
        const bool is_in_reach = gap_to(id) <= reach_;
        const bool rides_out =
            is_horse_ && !is_in_reach && gap_to(id) <= horizon_ && edge >= edge_to_ride_out && !is_well_guarded(id);
        const bool may_form_square = is_horse_ && is_foot && square_ != nullptr && !is_routing;
        write(fmt::format("{} within {} and we are not disordered{}", label,
                          exact_inches(rides_out ? horizon_ : reach_),
                          may_form_square ? fmt::format(" and {0} not in square and {0} not forms", label) : ""),
              "charge " + label);
        // Horse waits for foot to spend its phase, unless it would be charged itself in the meantime.
        if (is_horse_ && !openings_.phases && (is_in_reach || rides_out))
            act(is_in_reach && (!is_foot || can_be_charged()));
        return true;
    }

    // These chances cannot be foreseen as the turn begins.
    void seize_chances() {
        const std::string able = std::string("enemy in charge range and we are not disordered") +
                                 (is_in_cover_ ? " and not in cover" : "");
        const std::string exposed = able + " and enemy not routing and enemy not in cover" +
                                    (is_horse_ && square_ != nullptr ? " and enemy not in square" : "");
        if (can_catch_routers()) write(able + " and enemy is routing", "charge");
        write(exposed + " and enemy in melee", "charge");
        write(exposed + " and enemy is disordered", "charge");
        if (rules_.morale->is_percentage()) write(exposed + " and enemy holds", "charge");
    }

    const orders::IndexedView& indexed_;
    const RuleBook& rules_;
    FriendId id_;
    const Unit& unit_;
    const Body& body_;
    Length reach_;
    int checks_;
    Length horizon_;  // The unit could charge this far by using all its phases.
    bool is_horse_;
    const Formation* square_;
    bool is_in_cover_;
    Openings openings_;
};

// Guns come into action as soon as they have a useful target, wherever their task would have them stand.
Openings openings_for_guns(const orders::IndexedView& indexed, FriendId id) {
    const RuleBook& rules = indexed.rules();
    const TroopType& type = *indexed.body(id).type;

    const Formation* in_action = find_named(rules.formations, "unlimbered");
    if (type.weapon == nullptr || !can_form(type, in_action) ||
        !can_form(type, find_named(rules.formations, "limbered")))
        return {};
    const Length useful = percent_of(type.weapon->range(), 70);
    const std::string target =
        fmt::format("if enemy within {} and enemy not routing and enemy not in melee", about_inches(useful));
    const Body guns = formed_in(indexed.body(id), *in_action);
    // Guns that are masked would only limber up again.
    const bool has_shot =
        std::ranges::any_of(indexed.seen().within(type.weapon->range(), guns.footprint), [&](ContactId enemy) {
            return orders::clear_shot(indexed, id, guns, enemy, indexed.body(enemy)).has_value();
        });
    if (!has_shot) return {{target + ": fire at best"}};
    return {{target + ": fire at best", target + " and we are limbered: unlimber"}};
}

}  // namespace

Openings openings_for(const orders::IndexedView& indexed, FriendId id) {
    const Unit& unit = indexed.view().units[id];
    const Body& body = indexed.body(id);
    if (!on_table(unit)) return {};
    if (body.type->arm == Arm::Artillery) return openings_for_guns(indexed, id);
    const bool is_too_weak =
        indexed.rules().fire->rolls_to_hit() && melee_dice(body) < (body.type->arm == Arm::Cavalry ? 3 : 2);
    if (!can(body, Ability::Charge) || body.status.has(Status::Routing) || is_too_weak ||
        is_a_lone_musket(*body.type))
        return {};
    return OpeningFinder(indexed, id).find();
}

}  // namespace galloper::ai
