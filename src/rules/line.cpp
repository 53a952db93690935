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
        case Verb::Reveal:
        case Verb::DeploySkirmishers:
        case Verb::Snipe:
        case Verb::Wheel: return Stance::Holds;
        case Verb::Advance:
        case Verb::MoveOff:
        case Verb::MoveTo:
        case Verb::Follow:
        case Verb::Deploy:
        case Verb::Exit:
        case Verb::AbandonGuns:
        case Verb::Enter:
        case Verb::Materialize:
        case Verb::Send:
        case Verb::HaulGuns:
        case Verb::Rejoin:
        case Verb::Join: return Stance::Moves;
        case Verb::Form:
        case Verb::Limber:
        case Verb::DoubleUp:
        case Verb::Unlimber: return Stance::Forms;
        case Verb::FallBack: return Stance::FallsBack;
        case Verb::TakeCover: return Stance::TakesCover;
        case Verb::Fire: return Stance::Fires;
        case Verb::Charge: return Stance::Charges;
    }
    return Stance::Holds;
}

bool is_fit_for(const TroopType& type, Verb verb) {
    if (verb == Verb::Fire) return type.weapon != nullptr;
    if (verb == Verb::Charge) return !type.cannot.has(Ability::Charge);
    if (verb == Verb::LieDown) return !type.cannot.has(Ability::LieDown);
    if (verb == Verb::Rally) return !type.cannot.has(Ability::Rally);
    if (verb == Verb::HaulGuns) return type.hauls > Length{};
    if (verb == Verb::DeploySkirmishers) return type.skirmishers != nullptr;
    if (verb == Verb::Snipe) return type.snipes;
    if (verb == Verb::Rejoin) return type.is_detachment;
    return verb != Verb::AbandonGuns || type.arm == Arm::Artillery;
}

namespace {

bool watches_for(const Stage& stage, Stance stance) {
    const auto watches = [&](const Clause& clause) {
        return clause.test == Test::Declares && clause.stance == stance && !clause.negated &&
               clause.subject != Subject::NoEnemy;
    };
    return std::ranges::any_of(stage.condition,
                               [&](const AllOf& all) { return std::ranges::any_of(all, watches); });
}

}  // namespace

bool is_precaution(const Stage& stage) {
    return watches_for(stage, Stance::Charges) || watches_for(stage, Stance::Fires) ||
           watches_for(stage, Stance::Forms);
}

bool is_retort(const Stage& stage) {
    const Stance own = stance_of(stage.action.back().verb);
    return (own == Stance::Charges || own == Stance::Fires) && watches_for(stage, own);
}

std::vector<ContactId> contacts_named(const Stage& stage) {
    std::vector<ContactId> named;
    for (const AllOf& all : stage.condition) {
        for (const Clause& clause : all) {
            if (clause.subject == Subject::Contact) named.push_back(clause.contact);
        }
    }
    for (const Step& step : stage.action) {
        if (step.aim == Aim::Named) named.push_back(step.contact);
    }
    return named;
}

std::vector<ContactId> contacts_named(const Line& line) {
    std::vector<ContactId> named;
    for (const Stage& stage : line.stages) std::ranges::copy(contacts_named(stage), std::back_inserter(named));
    return named;
}

bool is_sequence(const Line& line) {
    const Verb first = line.stages.front().action.back().verb;
    return line.stages.size() > 1 || first == Verb::Deploy || first == Verb::Send;
}

std::vector<const Step*> steps_of(const Line& line) {
    std::vector<const Step*> steps;
    for (const Stage& stage : line.stages) {
        for (const Step& step : stage.action) steps.push_back(&step);
    }
    return steps;
}

}  // namespace galloper
