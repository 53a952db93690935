#include "model/view/contact.hpp"

namespace galloper::inline model {

std::string label_of(ContactId id) {
    return "E" + std::to_string(id.index + 1);
}

std::string contact_text(ContactId id, const Contact& contact) {
    if (!contact.serial.empty()) return label_of(id) + " (a block of serial " + contact.serial + ")";
    return label_of(id) + (contact.name.empty() ? "" : " (" + contact.name + ")");
}

const TroopType& presumed_type(const RuleBook& rules, const Contact& contact) {
    return contact.type != nullptr ? *contact.type : *rules.worst_types.at({contact.arm, contact.formation});
}

Body body_of(const RuleBook& rules, const Contact& contact) {
    const TroopType& type = presumed_type(rules, contact);
    const int stands = std::max(static_cast<int>(contact.stands.size()), 1);
    return {.type = &type,
            .formation = contact.formation,
            .footprint = {contact.pose, contact.size},
            .strength = contact.strength,
            .status = contact.status,
            .stands = stands,
            .full_stands = std::max(stands, type.stands),
            .has_elite = type.elite_weapon != nullptr};
}

}  // namespace galloper::inline model
