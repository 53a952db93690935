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

namespace {

bool watches_for(const Line& line, Stance stance) {
    const auto watches = [&](const Clause& clause) {
        return clause.test == Test::Declares && clause.stance == stance && !clause.negated &&
               clause.subject != Subject::NoEnemy;
    };
    return std::ranges::any_of(line.condition, [&](const AllOf& all) { return std::ranges::any_of(all, watches); });
}

}  // namespace

bool is_precaution(const Line& line) {
    return watches_for(line, Stance::Charges) || watches_for(line, Stance::Fires) ||
           watches_for(line, Stance::Forms);
}

bool is_retort(const Line& line) {
    const Stance own = stance_of(line.action.back().verb);
    return (own == Stance::Charges || own == Stance::Fires) && watches_for(line, own);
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
