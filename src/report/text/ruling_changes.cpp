#include "report/text/ruling_changes.hpp"

#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "report/campaign/map_changes.hpp"
#include "report/text/aims_text.hpp"
#include "report/text/event_sentences.hpp"

namespace galloper::report {
namespace {

std::string condition_text(const TroopType& type, Pose pose, const Formation& formation, int strength,
                           Statuses statuses, bool is_guessed) {
    Strings words{fmt::format("at {} facing {}", point_text(pose.at), bearing_text(pose.facing))};
    if (type.arm != Arm::Commander && !type.is_block)
        words.insert(words.end(), {formation.name, (is_guessed && type.seen_to_nearest > 1 ? "about " : "") +
                                                       strength_text(type, strength)});
    add_all(words, words_for(statuses));
    return join(words, ", ");
}

std::string condition_of(const Unit& unit) {
    if (is_out(unit)) return "out of the battle";
    const std::string morale =
        unit.ally_seen_in || !is_troops(unit)
            ? ""
            : fmt::format(", morale {}{}", unit.morale, unit.quality.empty() ? "" : ", " + unit.quality);
    if (unit.presence == Presence::Awaited && unit.enters)
        return fmt::format("due on turn {} at {}, {}{}", unit.enters->turn, unit.enters->at,
                           strength_text(*unit.type, strength(unit)), morale);
    if (is_hidden(unit) || unit.presence == Presence::Awaited)
        return strength_text(*unit.type, strength(unit)) + morale;
    return (on_table(unit) ? "" : "out of sight, and was ") +
           condition_text(*unit.type, unit.pose, *unit.formation, strength(unit), unit.status,
                          unit.ally_seen_in.has_value()) +
           morale;
}

std::string condition_of(const View& view, const Contact& contact) {
    if (is_gone(contact)) return contact.trace == ContactState::Lifted ? "taken up" : "out of the battle";
    return (contact.trace == ContactState::InSight ? "" : "out of sight, and was ") +
           condition_text(presumed_type(view.rules(), contact), contact.pose, *contact.formation, contact.strength,
                          contact.status, true);
}

std::string objective_text(const View& view, std::size_t index) {
    const Objective& objective = view.setting->objectives[index];
    const std::optional<Side> holder = view.holders[index];
    return fmt::format("at {}, worth {}, and held by {}", point_text(objective.at),
                       counted(objective.points, "point", "points"),
                       holder ? view.setting->sides[*holder] : "nobody");
}

Strings sentences_for_conditions(const View& view) {
    Strings sentences;
    for (const VictoryCondition& condition : view.conditions)
        sentences.push_back(condition_sentence(view, condition));
    return sentences;
}

Strings changes_of_aims(const View& before, const View& after) {
    Strings news;
    const std::vector<Objective>& old = before.setting->objectives;
    for (const Objective& objective : old) {
        if (find_named(after.setting->objectives, objective.name) == nullptr)
            news.push_back(objective.name + " is no longer an objective.");
    }
    for (std::size_t i = 0; i < after.holders.size(); ++i) {
        const std::string& name = after.setting->objectives[i].name;
        const Objective* same = find_named(old, name);
        // The end of a battle shows who really holds each place, which is no change.
        const bool is_as_it_was = same != nullptr && after.result && same->at == after.setting->objectives[i].at &&
                                  same->points == after.setting->objectives[i].points;
        if (is_as_it_was) continue;
        if (same == nullptr ||
            objective_text(before, static_cast<std::size_t>(same - old.data())) != objective_text(after, i))
            news.push_back(fmt::format("{} is now an objective {}.", name, objective_text(after, i)));
    }
    if (!after.result && sentences_for_conditions(before) != sentences_for_conditions(after))
        news.emplace_back("The victory conditions have changed.");
    return news;
}

std::string serial_text(const View& view, const Serial& serial) {
    std::string blocks = counted(serial.blocks(), "block", "blocks");
    if (serial.blocks() == 0 || serial.columns.front().files.empty()) return blocks;
    const Unit& head = *std::ranges::find_if(view.units, [&](const Unit& unit) {
        return unit.side == serial.side && unit.name == serial.columns.front().files.front().block;
    });
    if (on_table(head))
        return fmt::format("{} in {}, at {} facing {}", blocks, head.formation->name, point_text(head.pose.at),
                           bearing_text(head.pose.facing));
    return serial.enters ? fmt::format("{}, due on turn {} at {}", blocks, serial.enters->turn, serial.enters->at)
                         : blocks;
}

void add_changes_of_serials(const View& before, const View& after, Strings& news) {
    for (const Serial& serial : after.serials) {
        const auto old = std::ranges::find_if(before.serials, [&](const Serial& each) {
            return each.side == serial.side && each.name == serial.name;
        });
        if (old != before.serials.end() && serial_text(before, *old) != serial_text(after, serial))
            news.push_back(fmt::format("{} is now {}.", serial.name, serial_text(after, serial)));
    }
}

}  // namespace

Strings amendments_between(const View& before, const View& after) {
    if (after.map) return map_changes_between(before, after);
    Strings news = changes_of_aims(before, after);
    add_changes_of_serials(before, after, news);
    for (const FriendId id : after.units.ids()) {
        const Unit& unit = after.units[id];
        const bool is_new = id.index >= before.units.size();
        const bool changed_hands = !is_new && before.units[id].player != unit.player;
        if (changed_hands || is_block(unit) || unit.presence == Presence::Attached ||
            (!is_new && condition_of(before.units[id]) == condition_of(unit)))
            continue;
        news.push_back(
            fmt::format("{} is {}{}.", party_text(after, {.unit = id}), is_new ? "" : "now ", condition_of(unit)));
    }
    for (const ContactId id : after.contacts.ids()) {
        const std::string now = condition_of(after, after.contacts[id]);
        const bool is_new = id.index >= before.contacts.size();
        const bool says_arm = is_new && after.contacts[id].serial.empty();
        if (is_new || condition_of(before, before.contacts[id]) != now)
            news.push_back(fmt::format("{} is {}{}.", party_text(after, {.contact = id}),
                                       says_arm ? fmt::format("{}, ", word(after.contacts[id].arm)) : "", now));
    }
    return news;
}

}  // namespace galloper::report
