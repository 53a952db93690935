#include "base/core/lists.hpp"
#include "orders/conditions/conditions.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

int strength_of(const View& view, const std::vector<FriendId>& troops) {
    int sum = 0;
    for (const FriendId id : troops) {
        const Unit& unit = view.units[id];
        if (!is_out(unit)) sum += strength(unit) * (troops.size() > 1 ? unit.type->men_each : 1);
    }
    return sum;
}

// Returns a hundred times the clause's number of men, so that a percentage needs no rounding.
std::int64_t hundredfold_amount(const Clause& clause, int full) {
    return std::int64_t{clause.number} * (clause.is_percentage ? full : 100);
}

int full_strength_of(const View& view, const std::vector<FriendId>& troops) {
    int sum = 0;
    for (const FriendId id : troops) {
        const Unit& unit = view.units[id];
        sum += troops.size() > 1 ? strength_on_the_rolls(unit) * unit.type->men_each : unit.full_strength;
    }
    return sum;
}

std::int64_t total_morale(const View& view, const std::vector<FriendId>& troops) {
    std::int64_t sum = 0;
    for (const FriendId id : troops) sum += view.units[id].morale;
    return sum;
}

bool head_is_at(const IndexedView& indexed, const std::vector<FriendId>& present, const Place& place) {
    std::vector<Point> places;
    for (const FriendId id : present) {
        if (is_at(indexed.field(), indexed.body(id).footprint, place)) return true;
        places.push_back(indexed.body(id).pose().at);
    }
    return places.size() > 1 && is_at(indexed.field(), {{centroid(places), {}}, {}}, place);
}

template <class Key>
bool stands_at(const IndexedView& indexed, const FootprintIndex<Key>& footprints, const Place& place) {
    const Box box = place.feature ? box_of(indexed.field().feature(*place.feature).points) : box_of(place.at);
    return std::ranges::any_of(footprints.around(box.grown(1_in)), [&](Key id) {
        return !indexed.body(id).status.has(Status::Routing) && !indexed.body(id).type->is_block &&
               is_at(indexed.field(), footprints[id], place);
    });
}

template <class Key>
int men_near(const IndexedView& indexed, const FootprintIndex<Key>& footprints,
             const std::vector<FriendId>& troops) {
    std::set<Key> near;
    for (const FriendId id : troops) {
        for (const Key other : footprints.within(neighbourhood, indexed.body(id).footprint)) near.insert(other);
    }
    int men = 0;
    for (const Key id : near) men += indexed.body(id).status.has(Status::Routing) ? 0 : indexed.body(id).men();
    return men;
}

// A march block counts as being in any formation that can move and is of its own kind, for the road or the field.
bool is_formed_as(const Body& body, const Formation& formation) {
    if (!body.type->is_block) return is_in(body, &formation);
    return body.formation->is_for_roads() == formation.is_for_roads() && !formation.cannot.has(Ability::Move);
}

// Tests a clause about one unit, a command's troops or the battle, without applying its `not`. A command is at a
// place when its head or its middle is. It has the morale of its average unit and the strength of them all, and is
// otherwise as most of its units are.
bool is_true_of_own_side(const IndexedView& indexed, const std::vector<FriendId>& troops, const Clause& clause) {
    const View& view = indexed.view();
    std::vector<FriendId> present = troops;
    std::erase_if(present, [&](FriendId id) { return !on_table(view.units[id]); });
    // Troops that have run off the table, or been destroyed, are no less routed than those that are still running.
    const bool is_broken = present.empty() && std::ranges::any_of(troops, [&](FriendId id) {
                               return is_out(view.units[id]) && view.units[id].presence != Presence::Exited;
                           });
    const auto most_are = [&](const auto& test) {
        return std::ranges::count_if(present, [&](FriendId id) { return test(indexed.body(id)); }) * 2 >
               std::ssize(present);
    };
    switch (clause.test) {
        case ClauseTest::FromTurn: return view.turn >= clause.number;
        case ClauseTest::WeHold: return we_hold(indexed, clause.place);
        case ClauseTest::StrengthBelow:
            return std::int64_t{100} * strength_of(view, troops) <
                   hundredfold_amount(clause, full_strength_of(view, troops));
        case ClauseTest::HasLost:
            return std::int64_t{100} * (full_strength_of(view, troops) - strength_of(view, troops)) >=
                   hundredfold_amount(clause, full_strength_of(view, troops));
        case ClauseTest::UnderFire:
            return std::ranges::any_of(present,
                                       [&](FriendId id) { return view.units[id].fired_on >= view.turn - 1; });
        case ClauseTest::Outnumbered:
            return men_near(indexed, indexed.seen(), present) > men_near(indexed, indexed.own(), present);
        case ClauseTest::HasArrived: return !present.empty();
        case ClauseTest::MoraleBelow:
            return is_broken || total_morale(view, present) < clause.number * std::ssize(present);
        case ClauseTest::At: return head_is_at(indexed, present, clause.place);
        case ClauseTest::HasStatus:
            return (is_broken && clause.status == Status::Routing) ||
                   most_are([&](const Body& body) { return body.status.has(clause.status); });
        case ClauseTest::InCover:
            return most_are(
                [&](const Body& body) { return cover_to_front(indexed.field(), body.footprint) != Cover::Open; });
        case ClauseTest::InFormation:
            std::erase_if(present, [&](FriendId id) {
                return !is_block(view.units[id]) && !can_form(*view.units[id].type, clause.formation);
            });
            return most_are([&](const Body& body) { return is_formed_as(body, *clause.formation); });
        case ClauseTest::Declares:
        case ClauseTest::Within:
        case ClauseTest::Near:
        case ClauseTest::InRange:
        case ClauseTest::InChargeRange:
        case ClauseTest::InSight:
        case ClauseTest::OnFlank:
        case ClauseTest::IsArm: break;  // These are asked only of an enemy.
    }
    return false;
}

bool is_within(const IndexedView& indexed, const NearbyEnemy& enemy, const Clause& clause) {
    const Footprint& footprint = indexed.body(enemy.id).footprint;
    if (clause.is_from_place) return gap_to_place(indexed.field(), footprint, clause.place) <= clause.distance;
    if (clause.friend_name.empty()) return enemy.gap <= clause.distance;
    return std::ranges::any_of(indexed.troops_of(clause.friend_name), [&](FriendId id) {
        return on_table(indexed.view().units[id]) && gap(indexed.body(id).footprint, footprint) <= clause.distance;
    });
}

Length weapon_range(const TroopType& type, const Clause& clause) {
    if (type.weapon == nullptr) return {};
    return clause.number > 0 ? type.weapon->nearest_first.front().limit : type.weapon->range();
}

bool is_on_flank(const Body& body, Point enemy, int side) {
    return aspect_of(body, enemy) != Aspect::Front && offset_from(body.pose(), enemy).right * side >= Length{};
}

// Tests what can be seen of an enemy, without applying the clause's `not`.
bool is_seen_of_enemy(const Surroundings& around, const NearbyEnemy& enemy, const Clause& clause) {
    const Battlefield& field = around.indexed().field();
    const Body& body = around.indexed().body(enemy.id);
    switch (clause.test) {
        case ClauseTest::Within: return is_within(around.indexed(), enemy, clause);
        case ClauseTest::Near: return enemy.gap <= turn_reach(field.rules(), body);
        case ClauseTest::InRange: return enemy.gap <= weapon_range(*around.body().type, clause);
        case ClauseTest::InChargeRange: return enemy.gap <= charge_reach(field.rules(), around.body());
        case ClauseTest::InSight: return true;
        case ClauseTest::At: return is_at(field, body.footprint, clause.place);
        case ClauseTest::InFormation: return is_formed_as(body, *clause.formation);
        case ClauseTest::InCover: return cover_from(field, body.footprint, around.body().centre()) != Cover::Open;
        case ClauseTest::OnFlank: return is_on_flank(around.body(), body.centre(), clause.number);
        case ClauseTest::IsArm: return body.type->arm == clause.arm;
        case ClauseTest::HasStatus: return body.status.has(clause.status);
        case ClauseTest::Declares:
        case ClauseTest::MoraleBelow:
        case ClauseTest::StrengthBelow:
        case ClauseTest::HasLost:
        case ClauseTest::UnderFire:
        case ClauseTest::Outnumbered:
        case ClauseTest::HasArrived:
        case ClauseTest::WeHold:
        case ClauseTest::FromTurn: break;  // These cannot be seen of an enemy.
    }
    return false;
}

// Whether the clause says how far to look. If no clause does, only the enemies that matter to the unit are
// considered.
bool sets_range(const Clause& clause) {
    return clause.test == ClauseTest::Within || clause.test == ClauseTest::InSight ||
           clause.test == ClauseTest::At || clause.test == ClauseTest::InRange;
}

Length range_of(const Clause& clause) {
    if (!sets_range(clause)) return {};
    const bool is_from_unit = !clause.is_from_place && clause.friend_name.empty();
    return clause.test == ClauseTest::Within && !clause.negated && is_from_unit ? clause.distance : any_range;
}

bool declares(const HeardDeclaration& heard, const Clause& clause, const std::vector<FriendId>& watched) {
    const PlannedAction& planned = *heard.planned;
    const bool at_watched = contains(watched, heard.target);
    const auto has = [&](Stance stance) {
        return std::ranges::any_of(planned.verbs, [&](Verb verb) { return stance_of(verb) == stance; });
    };
    switch (clause.stance) {
        case Stance::Charges:
        case Stance::Fires: return (has(clause.stance) || (clause.or_fires && has(Stance::Fires))) && at_watched;
        case Stance::Forms:
            return has(Stance::Forms) && (clause.formation == nullptr || clause.formation == planned.forms);
        case Stance::FallsBack: return has(Stance::FallsBack) || planned.does(Verb::MoveOff);
        case Stance::Moves: return has(Stance::Moves) || (has(Stance::Charges) && !at_watched);
        case Stance::TakesCover:
        case Stance::Holds: return has(clause.stance);
    }
    return false;
}

// Returns nothing if the answer depends on a declaration that has not been heard.
std::optional<bool> is_true_of_enemy(const Surroundings& around, const NearbyEnemy& enemy, const Clause& clause,
                                     const DeclarationLookup* declared) {
    const IndexedView& indexed = around.indexed();
    if (clause.only_arm && indexed.body(enemy.id).type->arm != *clause.only_arm) return false;
    if (clause.test != ClauseTest::Declares) return is_seen_of_enemy(around, enemy, clause) != clause.negated;
    const bool interacts = around.interacts(enemy.id);
    if (interacts && declared == nullptr) return std::nullopt;
    const std::optional<HeardDeclaration> heard = interacts ? (*declared)(enemy.id) : std::nullopt;
    if (!heard) return (clause.stance == Stance::Holds) != clause.negated;
    return declares(*heard, clause,
                    clause.friend_name.empty() ? std::vector{around.id()}
                                               : indexed.troops_of(clause.friend_name)) != clause.negated;
}

bool is_true(const Surroundings& around, const std::optional<NearbyEnemy>& enemy, const Clause& clause,
             const DeclarationLookup* declared) {
    const IndexedView& indexed = around.indexed();
    switch (clause.subject) {
        case ClauseSubject::Self: return is_true_of_own_side(indexed, {around.id()}, clause) != clause.negated;
        case ClauseSubject::Friend:
            return is_true_of_own_side(indexed, indexed.troops_of(clause.friend_name), clause) != clause.negated;
        case ClauseSubject::Battle: return is_true_of_own_side(indexed, {}, clause) != clause.negated;
        case ClauseSubject::Enemy:
            return enemy && is_true_of_enemy(around, *enemy, clause, declared).value_or(true);
        case ClauseSubject::Contact:
            if (!indexed.in_sight(clause.contact)) return clause.negated && sets_range(clause);
            return is_true_of_enemy(around, around.measure(clause.contact), clause, declared).value_or(true);
        case ClauseSubject::NoEnemy:
            return std::ranges::none_of(around.enemies(range_of(clause)), [&](const NearbyEnemy& other) {
                return (other.matters || sets_range(clause)) &&
                       is_true_of_enemy(around, other, clause, declared).value_or(false);
            });
    }
    return false;
}

bool about_enemy(const Clause& clause) {
    return clause.subject == ClauseSubject::Enemy;
}

// Measures how far out a line has to look for the enemy that it is about.
Length range_asked(const Stage& stage) {
    Length furthest;
    for (const AllOf& all : stage.condition) {
        std::optional<Length> tightest;
        for (const Clause& clause : all) {
            if (about_enemy(clause) && sets_range(clause))
                tightest = std::min(tightest.value_or(any_range), range_of(clause));
        }
        furthest = std::max(furthest, tightest.value_or(Length{}));
    }
    return furthest;
}

// Whether the line asks about, or acts on, an enemy that it does not name.
bool seeks_enemy(const Stage& stage) {
    const auto asks = [](const AllOf& all) { return std::ranges::any_of(all, about_enemy); };
    return contacts_named(stage).empty() &&
           (stage.action.back().aim == TargetChoice::Enemy || std::ranges::any_of(stage.condition, asks));
}

}  // namespace

bool we_hold(const IndexedView& indexed, const Place& place) {
    const View& view = indexed.view();
    const std::vector<Objective>& objectives = view.setting->objectives;
    if (const Objective* objective = place.name.empty() ? nullptr : find_named(objectives, place.name))
        return view.holders[static_cast<std::size_t>(objective - objectives.data())] == view.side;
    return stands_at(indexed, indexed.own(), place) && !stands_at(indexed, indexed.seen(), place);
}

std::vector<std::optional<NearbyEnemy>> subjects_of(const Surroundings& around, const Stage& stage) {
    std::vector<std::optional<NearbyEnemy>> subjects;
    if (seeks_enemy(stage)) {
        const Step& step = stage.action.back();
        // An enemy at a named place is charged from any distance, as a named enemy is.
        const bool is_named = contains(step.target_is, ClauseTest::At, &Clause::test);
        const std::vector<NearbyEnemy>& enemies = around.enemies(is_named ? any_range : range_asked(stage));
        subjects.reserve(enemies.size() + 1);
        for (NearbyEnemy enemy : enemies) {
            enemy.matters = enemy.matters || is_named;
            if (fits_as_target(around, step, enemy)) subjects.emplace_back(enemy);
        }
    } else if (const auto named = contacts_named(stage);
               !named.empty() && around.indexed().in_sight(named.front())) {
        return {NearbyEnemy{named.front(), around.measure(named.front()).gap, true}};
    }
    subjects.emplace_back();
    return subjects;
}

bool fits_as_target(const Surroundings& around, const Step& step, const NearbyEnemy& enemy) {
    return std::ranges::all_of(step.target_is,
                               [&](const Clause& clause) { return is_seen_of_enemy(around, enemy, clause); });
}

bool is_true_for_unit(const Surroundings& around, const Condition& condition, const DeclarationLookup& declared) {
    const Stage stage{condition, {Step{}}};
    return std::ranges::any_of(subjects_of(around, stage), [&](const std::optional<NearbyEnemy>& enemy) {
        return condition_is_true(around, stage, enemy, &declared);
    });
}

bool is_true_for_command(const IndexedView& indexed, const std::string& name, const std::vector<FriendId>& units,
                         Condition condition) {
    // A command has no enemy near it only if none of its units has, so those clauses are tested apart.
    const auto is_true_as_a_whole = [&](AllOf all) {
        AllOf of_every_unit;
        for (Clause& clause : all) {
            if (clause.subject == ClauseSubject::NoEnemy) of_every_unit.push_back(clause);
            if (clause.subject != ClauseSubject::Self) continue;
            clause.subject = ClauseSubject::Friend;
            clause.friend_name = name;
        }
        const auto is_true_for = [&](FriendId id, const AllOf& clauses) {
            return is_true_for_unit({indexed, id, {}, by_label}, {clauses}, silence);
        };
        return std::ranges::all_of(units, [&](FriendId id) { return is_true_for(id, of_every_unit); }) &&
               std::ranges::any_of(units, [&](FriendId id) { return is_true_for(id, all); });
    };
    return condition.empty() || std::ranges::any_of(condition, is_true_as_a_whole);
}

bool condition_is_true(const Surroundings& around, const Stage& stage, const std::optional<NearbyEnemy>& enemy,
                       const DeclarationLookup* declared) {
    const bool counts = !enemy || enemy->matters;
    if (stage.condition.empty()) return counts;
    return std::ranges::any_of(stage.condition, [&](const AllOf& all) {
        const bool in_scope = counts || std::ranges::any_of(all, [](const Clause& clause) {
                                  return about_enemy(clause) && sets_range(clause);
                              });
        return in_scope && std::ranges::all_of(
                               all, [&](const Clause& clause) { return is_true(around, enemy, clause, declared); });
    });
}

}  // namespace galloper::orders
