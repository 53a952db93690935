#include "view/frame.hpp"

#include "drill/stands.hpp"

namespace galloper {

std::optional<Posture> posture_of(const Unit& unit) {
    if (!on_table(unit) && unit.presence != Presence::Unseen) return std::nullopt;
    return Posture{unit.pose,         size_of(unit, *unit.formation), unit.formation, unit.status, !on_table(unit),
                   shown_stands(unit)};
}

std::optional<Posture> posture_of(const Contact& contact) {
    if (is_gone(contact)) return std::nullopt;
    return Posture{contact.pose,  contact.size, contact.formation, contact.status, contact.trace == Trace::LastSeen,
                   contact.stands};
}

void add_contacts(const Keyed<ContactId, Contact>& contacts, Postures& postures) {
    for (const ContactId id : contacts.ids()) {
        if (const auto posture = posture_of(contacts[id])) postures[{.contact = id}] = *posture;
    }
}

std::vector<Figure> changes_between(const Postures& before, const Postures& after) {
    std::vector<Figure> changed;
    for (const auto& [who, posture] : before) {
        const auto now = after.find(who);
        if (now == after.end() || now->second != posture) changed.push_back({who, posture});
    }
    for (const auto& [who, posture] : after) {
        if (!before.contains(who)) changed.push_back({who, std::nullopt});
    }
    return changed;
}

Postures rewound(Postures after, const Frame& frame) {
    for (const Figure& figure : frame.changed) {
        after.erase(figure.who);
        if (figure.was) after[figure.who] = *figure.was;
    }
    return after;
}

}  // namespace galloper
