#include "orders/paraphrase.hpp"

#include <fmt/core.h>

namespace galloper {
namespace {

std::string place_text(const Place& place) {
    return place.name.empty() ? point_text(place.at) : place.name;
}

std::string formation_text(const Formation& formation) {
    return formation.name.ends_with("ed") ? formation.name : "in " + formation.name;
}

std::string declaration_text(const Clause& clause) {
    constexpr std::array negative{"charge", "fire", "form", "take cover", "fall back", "move", "hold"};
    std::string text = clause.negated
                           ? fmt::format("does not {}", negative.at(static_cast<std::size_t>(clause.stance)))
                           : std::string(word(clause.stance));
    const std::string whom = clause.comrade.empty() ? "this unit" : clause.comrade;
    if (clause.stance == Stance::Charges) return text + " " + whom;
    if (clause.stance == Stance::Fires) return text + " at " + whom;
    if (clause.stance == Stance::Forms)
        return text + (clause.formation != nullptr ? " " + clause.formation->name : " up anew");
    return text;
}

std::string state_text(const Clause& clause) {
    switch (clause.test) {
        case Test::Within: return fmt::format("within {}\"", exact_inches(clause.distance));
        case Test::InSight: return "in sight";
        case Test::At: return "at " + place_text(clause.place);
        case Test::InFormation: return formation_text(*clause.formation);
        case Test::InCover: return "in cover";
        case Test::OnFlank: return "on this unit's flank or rear";
        case Test::IsArm: return std::string(word(clause.arm));
        case Test::HasStatus: return std::string(word(clause.status));
        case Test::MoraleBelow: return fmt::format("below {} morale", clause.number);
        case Test::StrengthBelow: return fmt::format("below {} strength", clause.number);
        case Test::Declares:
        case Test::WeHold:
        case Test::FromTurn: break;
    }
    return "";
}

class Speaker {
public:
    Speaker(const View& view, const Line& line, Audience audience)
        : view_(view),
          for_blocks_(audience == Audience::Blocks),
          each_(is_sequence(line) ? "in all" : "in each phase") {
        if (const auto named = contacts_named(line.stages.front()); !named.empty()) enemy_ = contact(named.front());
    }

    std::string clause(const Clause& clause) {
        if (clause.test == Test::WeHold)
            return (clause.negated ? "we do not hold " : "we hold ") + place_text(clause.place);
        if (clause.test == Test::FromTurn)
            return fmt::format(fmt::runtime(clause.negated ? "it is before turn {}" : "it is turn {} or later"),
                               clause.number);
        const std::string who = subject(clause);
        if (clause.test == Test::Declares) return who + " " + declaration_text(clause);
        return fmt::format("{} is {}{}", who, clause.negated ? "not " : "", state_text(clause));
    }

    [[nodiscard]] std::string step(const Step& step) const {
        const std::string facing = step.facing ? ", and there face " + bearing_text(*step.facing) : "";
        const std::string far =
            step.distance ? fmt::format(" up to {}\" {}", exact_inches(*step.distance), each_) : "";
        const std::string place = step.place ? place_text(*step.place) : "";
        switch (step.verb) {
            case Verb::Hold: return holding();
            case Verb::Advance: return "advance straight ahead" + far;
            case Verb::FallBack:
                return fmt::format("fall back{}, facing {}", step.place ? " to " + place : far,
                                   enemy_or("the nearest enemy"));
            case Verb::MoveOff: return "turn and move away from " + enemy_or("the nearest enemy");
            case Verb::MoveTo: return "move to " + place + by_way_of(step) + facing;
            case Verb::Follow:
                return fmt::format("follow {} to {}{}", place_text(step.road.value()), place, facing);
            case Verb::TakeCover:
                return step.place ? "take cover at " + place : "take the nearest cover within a move";
            case Verb::Join: return "join " + step.comrade;
            case Verb::Face:
                return "turn to face " + (step.facing             ? bearing_text(*step.facing)
                                          : step.aim != Aim::None ? target(step)
                                                                  : place + step.comrade);
            case Verb::Wheel:
                return fmt::format("wheel {} {} degrees", step.wheel < 0 ? "left" : "right", std::abs(step.wheel));
            case Verb::Form: return forming(*step.formation);
            case Verb::Fire: return "fire at " + target(step);
            case Verb::Charge: return "charge " + target(step);
            case Verb::Deploy:
                return fmt::format("deploy on a front from {} to {}{}", place, place_text(step.far_end.value()),
                                   (step.in_ordre_mixte ? ", with the foot at each end in column" : "") + facing);
            case Verb::Exit: return "leave the table for good by " + place;
            case Verb::AbandonGuns: return "abandon the guns for good, to save the gunners";
            case Verb::HaulGuns: return "haul the guns that it has taken to " + place + by_way_of(step) + facing;
            case Verb::DeploySkirmishers: return "send its skirmishers out in front";
            case Verb::Snipe:
                return "snipe at " + (step.aim == Aim::Named ? target(step) : "the nearest commander in range");
            case Verb::Rejoin: return "go back into its battalion";
            case Verb::Enter: return "march on until all its blocks are on the table";
            case Verb::Materialize:
                return "materialize in the entry bubble" + (step.place ? " near " + place : "") + facing +
                       ", and move no further that turn";
            case Verb::DoubleUp: return "close up two blocks abreast, giving up the road rate";
            case Verb::Send:
                return fmt::format("send its leading {} on to {}, once", counted(step.blocks, "block", "blocks"),
                                   place);
            case Verb::Reveal: return revelation(step);
            case Verb::HoldFire:
            case Verb::LieDown:
            case Verb::Rally:
            case Verb::Limber:
            case Verb::Unlimber: break;
        }
        return std::string(word(step.verb));
    }

private:
    [[nodiscard]] std::string contact(ContactId id) const { return contact_text(id, view_.contacts[id]); }
    [[nodiscard]] std::string enemy_or(const std::string& otherwise) const {
        return enemy_.empty() ? otherwise : enemy_;
    }

    [[nodiscard]] std::string holding() const {
        if (for_blocks_) return "stand still";
        return view_.rules().once_a_turn.has(Combat::Fire) ? "stand still, and fire only as the turn ends"
                                                           : "stand still, without firing";
    }

    [[nodiscard]] std::string forming(const Formation& formation) const {
        if (for_blocks_) return formation.is_for_roads() ? "form march column" : "take up field formation";
        return "form " + formation.name;
    }

    static std::string revelation(const Step& step) {
        if (step.troops.empty())
            return fmt::format("reveal all its troops, dropping spare blocks from the {}",
                               step.dropping == Dropping::Head ? "head" : "tail");
        Names names;
        for (const Appearance& named : step.troops)
            names.push_back(named.name + (named.at ? " at " + place_text(*named.at) : ""));
        return "reveal " + list_with(names, "and");
    }

    static std::string by_way_of(const Step& step) {
        Names places;
        for (const Place& via : step.via) places.push_back(place_text(via));
        return places.empty() ? "" : " by way of " + list_with(places, "and");
    }

    std::string subject(const Clause& clause) {
        const std::string arm = clause.only ? fmt::format(" {}", word(*clause.only)) : "";
        if (clause.subject == Subject::Self) return "this unit";
        if (clause.subject == Subject::Friend) return "our " + clause.comrade;
        if (clause.subject == Subject::NoEnemy) return "no enemy" + arm;
        if (clause.subject == Subject::Contact) return contact(clause.contact);
        std::string who = enemy_or(clause.only ? "enemy" + arm : "an enemy");
        enemy_ = enemy_or("that enemy");
        return who;
    }

    [[nodiscard]] std::string target(const Step& step) const {
        if (step.aim == Aim::Named) return contact(step.contact);
        if (step.aim == Aim::Best) return "the target that would lose most";
        return enemy_or(step.verb == Verb::Fire ? "the nearest enemy that it can hit"
                                                : "the nearest enemy within a turn's reach");
    }

    const View& view_;
    bool for_blocks_;
    std::string_view each_;
    std::string enemy_;  // how the line's one enemy is spoken of, once it has been mentioned
};

}  // namespace

std::string paraphrase(const View& view, const Line& line, Audience audience) {
    Speaker speaker(view, line, audience);
    Names alternatives;
    for (const AllOf& all : line.stages.front().condition) {
        Names clauses;
        for (const Clause& clause : all) clauses.push_back(speaker.clause(clause));
        alternatives.push_back(join(clauses, " and "));
    }
    Names stages;
    for (const Stage& stage : line.stages) {
        Names steps;
        for (const Step& step : stage.action) steps.push_back(speaker.step(step));
        stages.push_back(join(steps, " and "));
    }
    const std::string action = join(stages, "; then ");
    return (alternatives.empty() ? capitalised(action)
                                 : fmt::format("If {}: {}", join(alternatives, ", or if "), action)) +
           ".";
}

}  // namespace galloper
