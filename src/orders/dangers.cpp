#include "orders/dangers.hpp"

#include <fmt/core.h>

#include <bit>

#include "core/lists.hpp"
#include "drill/nerve.hpp"
#include "drill/shot.hpp"
#include "orders/reading.hpp"

namespace galloper {
namespace {

std::string odds_text(const RuleBook& rules, const ChartRow& row, const Body& body, int morale) {
    std::vector<std::pair<Outcome, int>> chances;
    for (int roll = 1; roll <= 100; ++roll) {
        const Outcome outcome = outcome_for(rules, body, read_row(row, roll, morale));
        if (chances.empty() || chances.back().first != outcome) chances.emplace_back(outcome, 0);
        ++chances.back().second;
    }
    Names parts;
    for (const auto& [outcome, percent] : chances) parts.push_back(fmt::format("{} {}%", word(outcome), percent));
    return join(parts, ", ");
}

class Sentry {
public:
    Sentry(const Outlook& outlook, const Orders& orders, FriendId id)
        : outlook_(outlook),
          orders_(orders),
          rules_(outlook.rules()),
          id_(id),
          unit_(outlook.view().units[id]),
          checks_(orders.checks_of(unit_)) {}

    [[nodiscard]] std::optional<std::string> unchecked() const {
        const auto enemy = nearest(outlook_.body(id_), [&](const Body& other, Length between) {
            return between <= turn_reach(rules_, other);
        });
        if (checks_.any() || !enemy) return std::nullopt;
        return fmt::format("Beware: it is not checked, and {} could shoot or charge it this turn.",
                           name_of(*enemy));
    }

    [[nodiscard]] std::optional<std::string> left_behind(const Unit& after) const {
        if (unit_.type->arm != Arm::Artillery || !on_table(after) || can(body_of(after), Ability::Move))
            return std::nullopt;
        for (const Cited& cited : written_lines(outlook_.view(), orders_, unit_, checks_)) {
            const Stage& stage = cited.line->stages.front();
            if (cited.source.empty()) break;
            if (stage.condition.empty() && stage.action.front().verb == Verb::MoveTo)
                return fmt::format(
                    "Beware: it is unlimbered, and stays behind while {} moves. `limber and move to` would take it "
                    "along.",
                    cited.source);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> struck_out(const Unit& after) const {
        if (!after.doings.struck_out) return std::nullopt;
        return fmt::format(
            "Beware: its move will be struck out. The clock allows {} without a commander, and this is one too "
            "many. Put a commander beside it, or move it in contact with another unit.",
            counted(outlook_.view().armies.front().clock.value_or(0), "move", "moves"));
    }

    [[nodiscard]] std::optional<std::string> caught_by_cavalry(const Unit& after) const {
        const auto is_square = [](const Formation* formation) { return formation->cannot.has(Ability::Flee); };
        if (std::ranges::none_of(unit_.type->formations, is_square) || checks_.none() || !on_table(after))
            return std::nullopt;
        const std::size_t last = static_cast<std::size_t>(std::bit_width(checks_.to_ulong())) - 1;
        const bool acts_last = last + 1 == rules_.phases.size();
        const Body body = body_of(acts_last ? unit_ : after);
        if (!can(body, Ability::Flee) || cover_to_front(outlook_.field(), body.footprint) != Cover::Open ||
            checks_.count() > 1)
            return std::nullopt;
        const auto horse = nearest(body, [&](const Body& other, Length between) {
            const Length reach =
                acts_last ? charge_reach(rules_, other) + phase_move(other) * (static_cast<int>(last) - 1)
                          : turn_reach(rules_, other);
            return other.type->arm == Arm::Cavalry && between <= std::min(reach, turn_reach(rules_, other));
        });
        if (!horse || rules_.phases.size() == 1) return std::nullopt;
        return fmt::format("Beware: the cavalry {} could charge it {} phase {}, when it cannot form square.",
                           name_of(*horse), acts_last ? "before" : "after", rules_.phases[last]);
    }

    [[nodiscard]] std::optional<std::string> if_charged() const {
        const Body& body = outlook_.body(id_);
        const auto enemy = nearest(body, [&](const Body& other, Length between) {
            const int earlier_moves = checks_for(rules_, *other.type, *other.formation, other.quality) - 1;
            return can(other, Ability::Charge) &&
                   between <= charge_reach(rules_, other) + phase_move(other) * earlier_moves;
        });
        if (!enemy) return std::nullopt;
        const std::string holding = odds(*enemy, Stance::Charges, Stance::Holds);
        std::optional<Reading> reading = first_reading(outlook_, orders_, id_, {*enemy});
        if (!reading) return fmt::format("If {} charges it: {}.", name_of(*enemy), holding);
        const auto charge = charge_at(outlook_.field(), outlook_.body(*enemy), body.footprint);
        const Deed threat{.verbs = {Verb::Charge}, .course = charge ? std::optional(charge->course) : std::nullopt};
        const Hearing hearing = [&](ContactId /*only that one*/) { return Heard{&threat, id_}; };
        const Deed& answer =
            *reading->first([&](const Choice& choice) { return reading->holds(choice, hearing); }).deed;
        const Stance stance =
            answer.stance() == Stance::Charges && answer.target != enemy ? Stance::Moves : answer.stance();
        const std::string otherwise =
            checks_ == every_phase(rules_) ? "" : " In a phase that is not checked: " + holding + ".";
        return fmt::format("If {} charges it in phase {}, it will {}: {}.{}", name_of(*enemy),
                           phase_names(rules_, checks_).front(), action_text(answer),
                           odds(*enemy, Stance::Charges, stance), otherwise);
    }

    [[nodiscard]] std::optional<std::string> if_fired_on() const {
        const Body& body = outlook_.body(id_);
        const auto enemy = nearest(body, [&](const Body& other, Length /*between*/) {
            return range_to(outlook_.field(), other, body).has_value();
        });
        std::optional<Reading> reading = enemy ? first_reading(outlook_, orders_, id_, {*enemy}) : std::nullopt;
        if (!enemy || !reading) return std::nullopt;
        const Deed threat{.verbs = {Verb::Fire}};
        const Hearing hearing = [&](ContactId /*only that one*/) { return Heard{&threat, id_}; };
        const Deed& answer =
            *reading->first([&](const Choice& choice) { return reading->holds(choice, hearing); }).deed;
        if (!rules_.chart.contains({Stance::Fires, answer.stance()})) return std::nullopt;
        return fmt::format("If {} fires on it in phase {}, it will {}: {}.", name_of(*enemy),
                           phase_names(rules_, checks_).front(), action_text(answer),
                           odds(*enemy, Stance::Fires, answer.stance()));
    }

private:
    [[nodiscard]] std::string name_of(ContactId id) const { return contact_text(id, outlook_.view().contacts[id]); }

    [[nodiscard]] std::string odds(ContactId enemy, Stance threat, Stance stance) const {
        const bool joined = rules_.grades && contains(outlook_.view().units, unit_.name, &Unit::joined);
        const Nerve nerve =
            nerve_of(outlook_.field(), outlook_.body(id_), unit_.morale, outlook_.body(enemy),
                     joined ? Flags{Circumstance::Led, Circumstance::Joined} : Flags<Circumstance>());
        const auto row = rules_.chart.find({threat, stance});
        return row == rules_.chart.end() ? "no roll is needed"
                                         : odds_text(rules_, row->second, outlook_.body(id_), nerve.percent);
    }

    template <class Wanted>
    [[nodiscard]] std::optional<ContactId> nearest(const Body& body, Wanted wanted) const {
        std::optional<std::pair<Length, ContactId>> best;
        for (const ContactId id : outlook_.seen().around(body.footprint.box().grown(outlook_.longest_reach()))) {
            const std::pair rank(gap(body.footprint, outlook_.seen()[id]), id);
            if ((!best || rank < *best) && !outlook_.body(id).status.has(Status::Routing) &&
                wanted(outlook_.body(id), rank.first))
                best = rank;
        }
        return best ? std::optional(best->second) : std::nullopt;
    }

    const Outlook& outlook_;
    const Orders& orders_;
    const RuleBook& rules_;
    FriendId id_;
    const Unit& unit_;
    Phases checks_;
};

}  // namespace

Names dangers_to(const Outlook& outlook, const Orders& orders, FriendId id, const Prospect& prospect) {
    const Statuses status = outlook.view().units[id].status;
    if (!outlook.own().has(id) || status.has(Status::Routing) || status.has(Status::InMelee)) return {};
    const Sentry sentry(outlook, orders, id);
    Names dangers;
    for (const auto& danger :
         {sentry.struck_out(prospect.unit), sentry.left_behind(prospect.unit), sentry.unchecked(),
          sentry.caught_by_cavalry(prospect.unit), sentry.if_charged(), sentry.if_fired_on()}) {
        if (danger) dangers.push_back(*danger);
    }
    return dangers;
}

}  // namespace galloper
