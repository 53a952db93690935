#include "orders/deed.hpp"

#include "orders/moves.hpp"
#include "rules/parse_line.hpp"

namespace galloper {
namespace {

using Hindrance = std::optional<Reason>;

Hindrance plan_formation(const Body& body, const Step& step, Deed& deed) {
    if (!can_form(*body.type, step.formation)) return "it has no such formation";
    if (body.formation == step.formation) return "it is already in that formation";
    deed.forms = step.formation;
    return std::nullopt;
}

Hindrance plan_charge(const Actor& actor, const Body& body, Deed& deed) {
    if (!can(body, Ability::Charge)) return "it cannot charge as it is";
    auto charge = charge_at(actor.outlook.field(), body, actor.outlook.body(actor.target.value()).footprint);
    if (!charge) return "there is no way to the enemy";
    deed.course = std::move(charge->course);
    return std::nullopt;
}

Hindrance plan_step(const Actor& actor, const Body& body, const Step& step, int percent, Deed& deed) {
    switch (step.verb) {
        case Verb::Hold:
        case Verb::HoldFire: return std::nullopt;
        case Verb::LieDown: return can(body, Ability::LieDown) ? Hindrance() : "it cannot lie down as it is";
        case Verb::Rally:
            return body.status.has(Status::Disordered) || actor.unit().morale < best_morale(actor.unit())
                       ? Hindrance()
                       : "it has nothing to recover";
        case Verb::Form:
        case Verb::Limber:
        case Verb::Unlimber: return plan_formation(body, step, deed);
        case Verb::Fire: return can(body, Ability::Fire) ? Hindrance() : "it cannot fire as it is";
        case Verb::Charge: return plan_charge(actor, body, deed);
        case Verb::Advance:
        case Verb::FallBack:
        case Verb::MoveOff:
        case Verb::MoveTo:
        case Verb::Follow:
        case Verb::TakeCover:
        case Verb::Join:
        case Verb::Face:
        case Verb::Wheel: return plan_move({actor, body, step, percent_of(phase_move(body), percent)}, deed);
    }
    return std::nullopt;
}

}  // namespace

std::string action_text(const Deed& deed) {
    Names steps;
    for (const Verb verb : deed.verbs) {
        if (verb == Verb::Form) {
            steps.push_back("form " + deed.forms->name);
        } else {
            steps.emplace_back(verb == Verb::MoveTo || verb == Verb::Follow || verb == Verb::Join ? "move"
                                                                                                  : word(verb));
        }
    }
    return join(steps, " and ");
}

Body body_after(Body body, const Deed& deed) {
    if (deed.forms != nullptr) body = formed_in(std::move(body), *deed.forms);
    if (deed.course) body = moved_to(std::move(body), deed.course->end());
    if (!deed.keeps_still()) body.status.remove(Status::Down);
    if (deed.does(Verb::LieDown)) body.status.add(Status::Down);
    return body;
}

Possible<Deed> plan_deed(const Actor& actor) {
    const Action& action = actor.cited.line->action;
    Body body = actor.outlook.body(actor.id);
    Deed deed;
    int percent = 100;
    for (const Step& step : action) {
        const bool leads_chain = &step != &action.back();
        // `limber and move to ...` is simply a move for guns that are limbered already.
        if (leads_chain && step.formation == body.formation) continue;
        if (const Hindrance hindrance = plan_step(actor, body, step, percent, deed))
            return tl::make_unexpected(*hindrance);
        deed.verbs.push_back(step.verb);
        if (!leads_chain) continue;
        body = formed_in(std::move(body), *step.formation);
        percent = chain_for(actor.outlook.rules(), step, action.back())->move;
    }
    if (deed.attacks()) deed.target = actor.target;
    return deed;
}

}  // namespace galloper
