#include "orders/warnings.hpp"

#include <fmt/core.h>

namespace galloper {
namespace {

class Adviser {
public:
    Adviser(const View& view, const Orders& orders, Diagnostics& diagnostics)
        : view_(view), orders_(orders), diagnostics_(diagnostics) {}

    void advise(const Addressee& to, const List& list) {
        if (list.lines.empty()) return;
        unchecked(to, list);
        for (std::size_t i = 0; i < list.lines.size(); ++i) {
            absent_enemy(list.lines[i], list.line_origins[i]);
            if (to.unit != nullptr && on_table(*to.unit))
                wrong_formation(*to.unit, list.lines[i], list.line_origins[i]);
        }
    }

private:
    void unchecked(const Addressee& to, const List& list) {
        Phases checked;
        for (const Unit* unit : to.troops) checked |= orders_.checks_of(*unit);
        const bool present = std::ranges::any_of(to.troops, [&](const Unit* unit) { return view_.orders(*unit); });
        if (!present || (checked & list.phases).any()) return;
        const std::string when =
            checked.none() ? "any phase" : "phase " + list_with(phase_names(view_.rules(), list.phases), "or");
        diagnostics_.warn(list.origin,
                          fmt::format("{} is not checked in {}, so this list will not be used", to.name, when),
                          "Check it under `checkoff`.");
    }

    void absent_enemy(const Line& line, const Origin& origin) {
        for (const ContactId id : contacts_named(line)) {
            const Contact& contact = view_.contacts[id];
            if (is_gone(contact)) {
                diagnostics_.warn(origin, fmt::format("{} is out of the battle", contact_text(id, contact)),
                                  "Name another enemy, or remove the line.");
            } else if (contact.trace == Trace::LastSeen && line.action.back().aim == Aim::Named) {
                diagnostics_.warn(origin,
                                  fmt::format("{} is not in sight, and this line is passed over until it is",
                                              contact_text(id, contact)),
                                  "Add another line for the meantime.");
            }
        }
    }

    void wrong_formation(const Unit& unit, const Line& line, const Origin& origin) {
        const Stance stance = stance_of(line.action.front().verb);
        const Ability needed = stance == Stance::Fires     ? Ability::Fire
                               : stance == Stance::Charges ? Ability::Charge
                                                           : Ability::Move;
        if (stance == Stance::Holds || stance == Stance::Forms || can(body_of(unit), needed)) return;
        const auto reforms = [](const Cited& cited) { return cited.line->action.front().formation != nullptr; };
        if (std::ranges::any_of(written_lines(view_, orders_, unit, every_phase(view_.rules())), reforms)) return;
        diagnostics_.warn(
            origin,
            fmt::format("{} cannot {} in its present formation, {}", unit.name, word(needed), unit.formation->name),
            unit.type->arm == Arm::Artillery ? "Have it `limber` to move, or `unlimber` to fire."
                                             : "Have it change formation first.");
    }

    const View& view_;
    const Orders& orders_;
    Diagnostics& diagnostics_;
};

}  // namespace

void warn_of_slips(const RollCall& roll, const Orders& orders, Diagnostics& diagnostics) {
    Adviser adviser(roll.view(), orders, diagnostics);
    for (const auto& [name, lists] : orders.lists) {
        for (const List& list : lists) adviser.advise(*roll.find(name), list);
    }
}

}  // namespace galloper
