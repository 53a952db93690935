#include "orders/deed.hpp"

#include "core/lists.hpp"
#include "drill/strongpoints.hpp"
#include "orders/columns.hpp"
#include "orders/moves.hpp"
#include "orders/special_deeds.hpp"
#include "rules/parse_line.hpp"

namespace galloper {
namespace {

constexpr Length near_enough = 50_mil;
constexpr Length no_headway = 500_mil;
constexpr std::string_view was_in_column = "it has been in column this turn";

Possible<Deed> provided(bool can_do, Verb verb, const tl::unexpected<Reason>& otherwise) {
    if (!can_do) return otherwise;
    return Deed{.verbs = {verb}, .errand = {.finish = Finish::AtOnce}};
}

Possible<Deed> plan_formation(const Actor& actor, const Body& body, const Step& step) {
    const Formation* formation = formation_meant(actor.cited, *body.type, step.formation);
    if (formation == nullptr) return no_need("it has no such formation");
    if (is_in(body, formation)) return no_need("it is already in that formation");
    return change_to(*formation);
}

Possible<Deed> plan_rally(const Unit& unit) {
    const bool can_recover = unit.status.has(Status::Disordered) && !unit.status.has(Status::PermanentlyDisordered);
    if (!can_recover && unit.morale >= best_morale(unit)) return no_need("it has nothing to recover");
    return provided(!unit.status.has(Status::OutOfCommand), Verb::Rally, not_now("it is out of command"));
}

Possible<Deed> plan_charge(const Actor& actor, const Body& body) {
    const Field& field = actor.outlook.field();
    const Body& target = actor.outlook.body(actor.target.value());
    if (body.status.has(Status::OutOfCommand) && !body.type->charges_out_of_command)
        return not_now("it is out of command");
    if (body.doings.cannot_attack) return not_now(was_in_column);
    if (!may_charge(field, body, target))
        return not_now("that enemy is stationary, and was out of its sight as the turn began");
    if (body.status.has(Status::Exhausted)) return not_now("its division is exhausted");
    if (!can(body, Ability::Charge)) return not_now("it cannot charge as it is");
    auto charge = charge_at(field, body, ground_to_reach(field, target, body.centre()));
    if (!charge) return not_now("there is no way to the enemy");
    return Deed{.verbs = {Verb::Charge},
                .course = std::move(charge->course),
                .errand = {.finish = Finish::OnContact},
                .falls_short = !charge->reaches};
}

Possible<Deed> plan_step(const Actor& actor, const Body& body, const Step& step, int percent) {
    switch (step.verb) {
        case Verb::Hold:
        case Verb::HoldFire:
        case Verb::AbandonGuns: return Deed{.verbs = {step.verb}, .errand = {.finish = Finish::AtOnce}};
        case Verb::LieDown:
            return provided(can(body, Ability::LieDown), step.verb, not_now("it cannot lie down as it is"));
        case Verb::Rally: return plan_rally(actor.unit());
        case Verb::Fire:
            return provided(can(body, Ability::Fire), step.verb,
                            not_now(body.doings.has_fired       ? "it has fired this turn"
                                    : body.doings.cannot_attack ? was_in_column
                                                                : "it cannot fire as it is"));
        case Verb::Form:
        case Verb::Limber:
        case Verb::Unlimber: return plan_formation(actor, body, step);
        case Verb::Charge: return plan_charge(actor, body);
        case Verb::DeploySkirmishers: return plan_sending_out(actor, body);
        case Verb::Snipe: return plan_snipe(actor, body);
        case Verb::Rejoin: return plan_rejoin(actor, body);
        case Verb::HaulGuns: return plan_haul(actor, body, step);
        case Verb::Advance:
        case Verb::FallBack:
        case Verb::MoveOff:
        case Verb::MoveTo:
        case Verb::Follow:
        case Verb::TakeCover:
        case Verb::Join:
        case Verb::Face:
        case Verb::Wheel:
        case Verb::Deploy:
        case Verb::Exit: break;
        case Verb::Enter:
        case Verb::Materialize:
        case Verb::DoubleUp:
        case Verb::Send:
        case Verb::Reveal: return no_need("only march blocks do that");
    }
    return plan_move({actor, body, step, percent_of(phase_move(body), percent)});
}

Possible<Deed> rally_on_the_move(const Actor& actor, const Step& first, const Step& second) {
    const Body& body = actor.outlook.body(actor.id);
    Possible<Deed> rally = plan_rally(actor.unit());
    Possible<Deed> deed =
        plan_step(actor, body, second, rally ? chain_for(actor.outlook.rules(), first, second)->move : 100);
    if (!rally) return deed;
    if (!deed || !deed->course) return rally;
    deed->verbs.insert(deed->verbs.begin(), Verb::Rally);
    return deed;
}

// `limber and move to ...` is simply a move for guns that are limbered already.
Possible<Deed> plan_chain(const Actor& actor, const Step& first, const Step& second) {
    const Body& body = actor.outlook.body(actor.id);
    if (first.verb == Verb::Rally) return rally_on_the_move(actor, first, second);
    if (body.formation == first.formation) return plan_step(actor, body, second, 100);
    if (!can_form(*body.type, first.formation))
        return actor.cited.source.empty() ? no_need("it has no such formation")
                                          : plan_step(actor, body, second, 100);
    auto deed = plan_step(actor, formed_in(body, *first.formation), second,
                          chain_for(actor.outlook.rules(), first, second)->move);
    if (!deed || deed->forms != nullptr) return deed;
    if (deed->waits) return Deed{.verbs = {first.verb}, .forms = first.formation};
    deed->verbs.insert(deed->verbs.begin(), first.verb);
    deed->forms = first.formation;
    return deed;
}

Possible<Deed> if_it_may_form(const Actor& actor, Deed deed) {
    const Field& field = actor.outlook.field();
    const Body& body = actor.outlook.body(actor.id);
    if (deed.forms == nullptr || body.type->is_block) return deed;
    const Formation& formation = *deed.forms;
    const std::optional<CommandControl>& control = field.rules().control;
    if (!can(body, Ability::Reform)) return no_need("it cannot leave its present formation");
    if (control && body.status.has(Status::OutOfCommand) && contains(control->cannot_form, &formation))
        return not_now("it is out of command");
    if (formation.cannot.has(Ability::LeaveRoads) && !on_road(field, body.pose().at))
        return not_now("it is not on a road");
    const auto forbids = [&](FeatureId id) { return contains(formation.not_formed_in, field.kind(id).name); };
    if (std::ranges::any_of(field.ground().areas_at(body.centre()), forbids) && !on_road(field, body.pose().at))
        return not_now("it cannot take up that formation on this ground");
    if (const std::optional<Reason> objection = objection_of_stands(actor, deed))
        return tl::make_unexpected(*objection);
    return deed;
}

bool is_finished(const Unit& unit, const Deed& deed, const Memo& memo, Achieved achieved) {
    switch (deed.errand.finish) {
        case Finish::Never:
        case Finish::AfterForming: return false;
        case Finish::AtOnce: return true;
        case Finish::OnForming: return unit.formation == deed.forms;
        case Finish::OnArrival: return achieved.arrived;
        case Finish::OnContact: return achieved.struck;
        case Finish::AfterDistance: return memo.gone + near_enough >= deed.errand.due;
    }
    return false;
}

}  // namespace

Memo Actor::memo() const {
    const Memo* found = find_memo(unit(), cited.key());
    Memo memo = found != nullptr ? *found : Memo();
    memo.go_to_step(step);
    return memo;
}

const Formation* formation_meant(const Cited& cited, const TroopType& type, const Formation* formation) {
    if (can_form(type, formation)) return formation;
    return !cited.source.empty() && formation->is_for_roads() && type.marches_in->is_for_roads() ? type.marches_in
                                                                                                 : nullptr;
}

std::string action_text(const Deed& deed) {
    Names steps;
    for (const Verb verb : deed.verbs) {
        const bool goes_somewhere = verb == Verb::MoveTo || verb == Verb::Follow || verb == Verb::Join ||
                                    verb == Verb::Exit || verb == Verb::Deploy || verb == Verb::HaulGuns;
        steps.push_back(verb == Verb::Form ? "form " + deed.forms->name
                                           : std::string(goes_somewhere ? "move" : word(verb)));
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

void remember(Unit& unit, const Deed& deed, Achieved achieved) {
    const Errand& errand = deed.errand;
    if (errand.line.empty()) return;
    Memo& memo = memo_for(unit, errand.line);
    memo.go_to_step(errand.step);
    memo.passed += static_cast<int>(
        std::ranges::count_if(errand.vias, [&](Length along) { return along <= achieved.travelled; }));
    if (achieved.arrived) memo.passed += errand.wheeled;
    if (errand.finish == Finish::AfterForming && achieved.arrived && achieved.travelled < no_headway) ++memo.passed;
    if (errand.finish == Finish::AfterDistance) memo.gone += achieved.travelled;
    if (memo.pace) *memo.pace -= std::min(*memo.pace, achieved.travelled);
    if (is_finished(unit, deed, memo, achieved)) memo.go_to_step(errand.step + 1);
}

Possible<Deed> plan_deed(const Actor& actor) {
    const Action& action = actor.action();
    auto deed = is_block(actor.unit()) ? plan_for_blocks(actor, action.front())
                : action.size() > 1    ? plan_chain(actor, action.front(), action.back())
                                       : plan_step(actor, actor.outlook.body(actor.id), action.front(), 100);
    if (deed) deed = if_it_may_form(actor, std::move(*deed));
    if (!deed) return deed;
    if (deed->attacks()) deed->target = actor.target;
    const bool sequence = is_sequence(*actor.cited.line);
    if (!sequence) deed->errand.finish = Finish::Never;
    if (sequence || !deed->errand.vias.empty() || (deed->journey && !actor.cited.source.empty()))
        deed->errand.line = actor.cited.key();
    deed->errand.step = actor.step;
    return deed;
}

}  // namespace galloper
