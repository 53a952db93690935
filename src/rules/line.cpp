#include "rules/line.hpp"

#include <algorithm>

namespace galloper {

Stance stance_of(Verb verb) {
    switch (verb) {
        case Verb::Hold:
        case Verb::HoldFire:
        case Verb::LieDown:
        case Verb::Rally:
        case Verb::Face:
        case Verb::Wheel: return Stance::Holds;
        case Verb::Advance:
        case Verb::MoveOff:
        case Verb::MoveTo:
        case Verb::Follow:
        case Verb::Join: return Stance::Moves;
        case Verb::Form:
        case Verb::Limber:
        case Verb::Unlimber: return Stance::Forms;
        case Verb::FallBack: return Stance::FallsBack;
        case Verb::TakeCover: return Stance::TakesCover;
        case Verb::Fire: return Stance::Fires;
        case Verb::Charge: return Stance::Charges;
    }
    return Stance::Holds;
}

bool is_precaution(const Line& line) {
    const auto watches = [](const Clause& clause) {
        const bool threat =
            clause.stance == Stance::Charges || clause.stance == Stance::Fires || clause.stance == Stance::Forms;
        return clause.test == Test::Declares && threat && !clause.negated && clause.subject != Subject::NoEnemy;
    };
    return std::ranges::any_of(line.condition, [&](const AllOf& all) { return std::ranges::any_of(all, watches); });
}

std::vector<ContactId> contacts_named(const Line& line) {
    std::vector<ContactId> named;
    for (const AllOf& all : line.condition) {
        for (const Clause& clause : all) {
            if (clause.subject == Subject::Contact) named.push_back(clause.contact);
        }
    }
    for (const Step& step : line.action) {
        if (step.aim == Aim::Named) named.push_back(step.contact);
    }
    return named;
}

}  // namespace galloper
