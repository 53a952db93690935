#include "model/view/replay_frame.hpp"

#include "model/units/stands.hpp"

namespace galloper::inline model {

std::optional<Posture> posture_of(const Unit& unit) {
    if (!on_table(unit) && unit.presence != Presence::Unseen) return std::nullopt;
    return Posture{unit.pose,         size_of(unit, *unit.formation), unit.formation, unit.status, !on_table(unit),
                   shown_stands(unit)};
}

std::optional<Posture> posture_of(const Contact& contact) {
    if (is_gone(contact)) return std::nullopt;
    return Posture{
        contact.pose,  contact.size, contact.formation, contact.status, contact.trace == ContactState::LastSeen,
        contact.stands};
}

void add_contacts(const IdVector<ContactId, Contact>& contacts, Postures& postures) {
    const auto after_contacts = postures.lower_bound({.unit = FriendId{0}});
    for (const ContactId id : contacts.ids()) {
        if (auto posture = posture_of(contacts[id]))
            postures.insert_or_assign(after_contacts, {.contact = id}, std::move(*posture));
    }
}

std::vector<PostureChange> changes_between(const Postures& before, const Postures& after) {
    std::vector<PostureChange> changed;
    std::vector<PostureChange> newcomers;
    auto now = after.begin();
    for (const auto& [who, posture] : before) {
        for (; now != after.end() && now->first < who; ++now) newcomers.push_back({now->first, std::nullopt});
        const bool is_still_there = now != after.end() && now->first == who;
        if (!is_still_there || now->second != posture) changed.push_back({who, posture});
        if (is_still_there) ++now;
    }
    for (; now != after.end(); ++now) newcomers.push_back({now->first, std::nullopt});
    changed.insert(changed.end(), newcomers.begin(), newcomers.end());
    changed.shrink_to_fit();
    return changed;
}

Postures rewound(Postures after, const ReplayFrame& frame) {
    for (const PostureChange& change : frame.changed) {
        after.erase(change.who);
        if (change.was) after[change.who] = *change.was;
    }
    return after;
}

}  // namespace galloper::inline model
