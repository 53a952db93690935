#include "orders/conditions.hpp"

#include "core/lists.hpp"
#include "orders/own_side.hpp"

namespace galloper {
namespace {

constexpr Length anywhere = longest_table * 2;

// Without one of these, only enemies that matter to the unit count.
bool sets_range(const Clause& clause) {
    return clause.test == Test::Within || clause.test == Test::InSight || clause.test == Test::At;
}

Length range_of(const Clause& clause) {
    if (!sets_range(clause)) return {};
    return clause.test == Test::Within && !clause.negated ? clause.distance : anywhere;
}

bool declares(const Heard& heard, const Clause& clause, const std::vector<FriendId>& watched) {
    const Deed& deed = *heard.deed;
    const bool at_watched = contains(watched, heard.target);
    const auto has = [&](Stance stance) {
        return std::ranges::any_of(deed.verbs, [&](Verb verb) { return stance_of(verb) == stance; });
    };
    switch (clause.stance) {
        case Stance::Charges:
        case Stance::Fires: return has(clause.stance) && at_watched;
        case Stance::Forms:
            return has(Stance::Forms) && (clause.formation == nullptr || clause.formation == deed.forms);
        case Stance::FallsBack: return has(Stance::FallsBack) || deed.does(Verb::MoveOff);
        case Stance::Moves: return has(Stance::Moves) || (has(Stance::Charges) && !at_watched);
        case Stance::TakesCover:
        case Stance::Holds: return has(clause.stance);
    }
    return false;
}

class Judge {
public:
    Judge(const Surroundings& around, const Hearing* hearing)
        : around_(around), outlook_(around.outlook()), hearing_(hearing) {}

    [[nodiscard]] bool holds(const Clause& clause, const std::optional<Sighted>& enemy) const {
        switch (clause.subject) {
            case Subject::Self: return is_true_of(outlook_, {around_.id()}, clause) != clause.negated;
            case Subject::Friend:
                return is_true_of(outlook_, outlook_.troops_of(clause.comrade), clause) != clause.negated;
            case Subject::Battle: return is_true_of_battle(outlook_, clause) != clause.negated;
            case Subject::Enemy: return enemy && of_enemy(clause, *enemy).value_or(true);
            case Subject::Contact:
                if (!outlook_.in_sight(clause.contact)) return clause.negated && sets_range(clause);
                return of_enemy(clause, around_.measure(clause.contact)).value_or(true);
            case Subject::NoEnemy:
                return std::ranges::none_of(around_.enemies(range_of(clause)), [&](const Sighted& other) {
                    return (other.matters || sets_range(clause)) && of_enemy(clause, other).value_or(false);
                });
        }
        return false;
    }

private:
    // Nothing, if it hangs on a declaration that has not been heard.
    [[nodiscard]] std::optional<bool> of_enemy(const Clause& clause, const Sighted& enemy) const {
        if (clause.only && outlook_.body(enemy.id).type->arm != *clause.only) return false;
        if (clause.test != Test::Declares) return is_seen_to(clause, enemy) != clause.negated;
        const bool interacts = around_.interacts(enemy.id);
        if (interacts && hearing_ == nullptr) return std::nullopt;
        const std::optional<Heard> heard = interacts ? (*hearing_)(enemy.id) : std::nullopt;
        if (!heard) return (clause.stance == Stance::Holds) != clause.negated;
        return declares(*heard, clause,
                        clause.comrade.empty() ? std::vector{around_.id()} : outlook_.troops_of(clause.comrade)) !=
               clause.negated;
    }

    [[nodiscard]] bool is_seen_to(const Clause& clause, const Sighted& enemy) const {
        const Body& body = outlook_.body(enemy.id);
        if (clause.test == Test::Within) return enemy.gap <= clause.distance;
        if (clause.test == Test::InCover)
            return cover_from(outlook_.field(), body.footprint, around_.body().centre()) != Cover::Open;
        if (clause.test == Test::OnFlank) return aspect_of(around_.body(), body.centre()) != Aspect::Front;
        return clause.test == Test::InSight || shows(outlook_.field(), body, clause);
    }

    const Surroundings& around_;
    const Outlook& outlook_;
    const Hearing* hearing_;
};

bool about_enemy(const Clause& clause) {
    return clause.subject == Subject::Enemy;
}

}  // namespace

Surroundings::Surroundings(const Outlook& outlook, FriendId id, std::vector<ContactId> interacting, Lot lot)
    : outlook_(&outlook), id_(id), interacting_(std::move(interacting)), lot_(std::move(lot)) {}

Sighted Surroundings::measure(ContactId id) const {
    const Body& enemy = outlook_->body(id);
    const Length between = gap(body().footprint, enemy.footprint);
    return {id, between,
            interacts(id) || between <= turn_reach(outlook_->rules(), body()) ||
                between <= turn_reach(outlook_->rules(), enemy)};
}

const std::vector<Sighted>& Surroundings::enemies(Length range) const {
    range = std::max(range, outlook_->longest_reach());
    const auto [found, is_new] = by_range_.try_emplace(range);
    std::vector<Sighted>& list = found->second;
    if (!is_new) return list;
    for (const ContactId id : outlook_->seen().within(range, body().footprint)) list.push_back(measure(id));
    std::ranges::sort(list, [&](const Sighted& a, const Sighted& b) {
        return a.gap != b.gap ? a.gap < b.gap : lot_(a.id) < lot_(b.id);
    });
    return list;
}

std::optional<ContactId> Surroundings::nearest() const {
    for (const Length range : {Length{}, outlook_->rules().sight.range, anywhere}) {
        if (!enemies(range).empty()) return enemies(range).front().id;
    }
    return std::nullopt;
}

Length range_asked(const Stage& stage) {
    Length furthest;
    for (const AllOf& all : stage.condition) {
        std::optional<Length> tightest;
        for (const Clause& clause : all) {
            if (about_enemy(clause) && sets_range(clause))
                tightest = std::min(tightest.value_or(anywhere), range_of(clause));
        }
        furthest = std::max(furthest, tightest.value_or(Length{}));
    }
    return furthest;
}

bool seeks_enemy(const Stage& stage) {
    const auto asks = [](const AllOf& all) { return std::ranges::any_of(all, about_enemy); };
    return contacts_named(stage).empty() &&
           (stage.action.back().aim == Aim::Enemy || std::ranges::any_of(stage.condition, asks));
}

bool condition_holds(const Surroundings& around, const Stage& stage, const std::optional<Sighted>& enemy,
                     const Hearing* hearing) {
    const bool counts = !enemy || enemy->matters;
    if (stage.condition.empty()) return counts;
    const Judge judge(around, hearing);
    return std::ranges::any_of(stage.condition, [&](const AllOf& all) {
        const bool in_scope = counts || std::ranges::any_of(all, [](const Clause& clause) {
                                  return about_enemy(clause) && sets_range(clause);
                              });
        return in_scope &&
               std::ranges::all_of(all, [&](const Clause& clause) { return judge.holds(clause, enemy); });
    });
}

}  // namespace galloper
