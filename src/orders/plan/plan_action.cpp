#include "orders/plan/plan_action.hpp"

#include "base/core/lists.hpp"
#include "model/units/stands.hpp"
#include "orders/language/parse_action.hpp"
#include "orders/plan/plan_move.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

// `percent` is the share of its move that the unit has for this step.
Possible<PlannedAction> plan_step(const ActingUnit& actor, const Body& body, const Step& step, int percent) {
    const VerbRow& row = row_for(step.verb);
    const StepPlanner plan = is_block(actor.unit()) ? row.plan_for_blocks : row.plan;
    if (plan == nullptr)
        return no_need(is_block(actor.unit()) ? "only troops do that" : "only march blocks do that");
    return plan({actor, body, step, percent_of(phase_move(body), percent)});
}

Possible<PlannedAction> rally_on_the_move(const ActingUnit& actor, const Step& first, const Step& second) {
    const Body& body = actor.indexed.body(actor.id);
    Possible<PlannedAction> rally = plan_step(actor, body, first, 100);
    Possible<PlannedAction> planned =
        plan_step(actor, body, second, rally ? chain_for(actor.indexed.rules(), first, second)->move : 100);
    if (!rally) return planned;
    if (!planned || !planned->course) return rally;
    planned->verbs.insert(planned->verbs.begin(), Verb::Rally);
    return planned;
}

// `limber and move to ...` is simply a move for guns that are limbered already.
Possible<PlannedAction> plan_chain(const ActingUnit& actor, const Step& first, const Step& second) {
    const Body& body = actor.indexed.body(actor.id);
    if (first.verb == Verb::Rally) return rally_on_the_move(actor, first, second);
    if (body.formation == first.formation) return plan_step(actor, body, second, 100);
    if (!can_form(*body.type, first.formation))
        return actor.sourced.source.empty() ? no_need("it has no such formation")
                                            : plan_step(actor, body, second, 100);
    auto planned = plan_step(actor, formed_in(body, *first.formation), second,
                             chain_for(actor.indexed.rules(), first, second)->move);
    if (!planned || planned->forms != nullptr) return planned;
    if (planned->waits || effects_of_quality(actor.indexed.rules(), body.quality).is_slow_to_form)
        return PlannedAction{.verbs = {first.verb}, .forms = first.formation};
    planned->verbs.insert(planned->verbs.begin(), first.verb);
    planned->forms = first.formation;
    return planned;
}

bool has_partner(const ActingUnit& actor, const Formation& formation) {
    const IndexedView& indexed = actor.indexed;
    const Unit& unit = actor.unit();
    return std::ranges::any_of(indexed.own().within(unit.type->move, indexed.own()[actor.id]), [&](FriendId id) {
        return id != actor.id && indexed.view().units[id].command == unit.command &&
               is_in(indexed.body(id), formation.from);
    });
}

bool is_too_far_for_a_stand(const Body& before, const Body& after) {
    const std::vector<Footprint> from = stand_places(before.footprint, *before.formation, before.stands);
    const std::vector<Footprint> to = stand_places(after.footprint, *after.formation, after.stands);
    const Length march = phase_move(formed_in(before, *before.type->marches_in));
    for (std::size_t i = 0; i < std::min(from.size(), to.size()); ++i) {
        if (distance(from[i].centre(), to[i].centre()) > march) return true;
    }
    return false;
}

// Says why the unit's stands could not take up the planned formation, if they could not.
std::optional<SkipReason> objection_of_stands(const ActingUnit& actor, const PlannedAction& planned) {
    const Body& body = actor.indexed.body(actor.id);
    const Formation& formation = *planned.forms;
    if (formation.rebuilds && body.strength < body.full_stands)
        return SkipReason{"it has too few ranks left for that formation", true};
    if (formation.from != nullptr && !is_in(body, formation.from))
        return SkipReason{"it is not yet in the formation that comes before that one"};
    if (formation.closes && !has_partner(actor, formation))
        return SkipReason{"no other unit of its command is ready within a move"};
    if (actor.indexed.rules().stands.change_within_a_move &&
        is_too_far_for_a_stand(body, body_after(body, planned)))
        return SkipReason{"a stand would have further to go than a column's move"};
    return std::nullopt;
}

Possible<PlannedAction> if_it_may_form(const ActingUnit& actor, PlannedAction planned) {
    const Battlefield& field = actor.indexed.field();
    const Body& body = actor.indexed.body(actor.id);
    if (planned.forms == nullptr || body.type->is_block) return planned;
    const Formation& formation = *planned.forms;
    const std::optional<CommandControl>& control = field.rules().control;
    if (!can(body, Ability::Reform)) return no_need("it cannot leave its present formation");
    if (control && body.status.has(Status::OutOfCommand) && contains(control->cannot_form, &formation))
        return not_now("it is out of command");
    if (formation.cannot.has(Ability::LeaveRoads) && !on_road(field, body.pose().at))
        return not_now("it is not on a road");
    const auto forbids = [&](FeatureId id) { return contains(formation.not_formed_in, field.kind(id).name); };
    if (std::ranges::any_of(field.ground().areas_at(body.centre()), forbids) && !on_road(field, body.pose().at))
        return not_now("it cannot take up that formation on this ground");
    if (const std::optional<SkipReason> objection = objection_of_stands(actor, planned))
        return tl::make_unexpected(*objection);
    return planned;
}

// `advance until enemy within 4` stops at that distance, and not at the end of the move.
void stop_at_the_distance(const ActingUnit& actor, const Condition& until, PlannedAction& planned) {
    constexpr Length pace = 100_mil;
    if (!planned.course || until.size() != 1 || until.front().size() != 1) return;
    const Clause& clause = until.front().front();
    if (clause.subject != ClauseSubject::Enemy || clause.test != ClauseTest::Within || clause.negated ||
        clause.is_from_place || !clause.friend_name.empty())
        return;
    const IndexedView& indexed = actor.indexed;
    for (Length gone = pace; gone < planned.course->length(); gone += pace) {
        const Footprint there = indexed.body(actor.id).footprint.moved_to(planned.course->pose_at(gone));
        const auto counts = [&](ContactId id) {
            return clause.only_arm.value_or(indexed.body(id).type->arm) == indexed.body(id).type->arm;
        };
        if (std::ranges::none_of(indexed.seen().within(clause.distance, there), counts)) continue;
        planned.course = planned.course->cut_to(gone);
        return;
    }
}

void note_place_in_line(const ActingUnit& actor, PlannedAction& planned) {
    const Line& line = *actor.sourced.line;
    SequenceProgress& sequence = planned.sequence;
    const bool goes_on =
        actor.stage().is_prolonged() && sequence.finish == StepEnd::AtOnce && planned.forms == nullptr;
    if (!line.ends || goes_on) sequence.finish = StepEnd::Never;
    if (line.ends || !sequence.vias.empty() || (planned.journey && !actor.sourced.source.empty()))
        sequence.line = actor.sourced.key();
    sequence.step = actor.step;
    sequence.turn = line.ends ? actor.indexed.view().turn : 0;
    sequence.loops = line.repeats && actor.step + 1 == std::ssize(line.stages);
}

bool ends_its_step(const ActingUnit& actor, const PlannedAction& planned) {
    const SequenceProgress& sequence = planned.sequence;
    if (!planned.course || !planned.course->arrives || planned.forms != nullptr || !planned.joins.empty())
        return false;
    return sequence.finish == StepEnd::OnArrival ||
           (sequence.finish == StepEnd::AfterDistance &&
            actor.line_memory().gone + planned.course->length() - sequence.begins_at + arrival_tolerance >=
                sequence.due);
}

void append(PlannedAction& planned, PlannedAction next) {
    Course& course = planned.course.value();
    const Course& more = next.course.value();
    const Length gone = course.length();
    for (const Leg& leg : more.legs) course.legs.push_back({leg.to, leg.facing, gone + leg.ends_at});
    course.last_facing = more.legs.empty() && !more.last_facing ? course.last_facing : more.last_facing;
    course.arrives = more.arrives;
    course.leaves_road = course.leaves_road || more.leaves_road;
    course.thousandths_left = course.thousandths_left * more.thousandths_left / 1000;
    if (planned.journey && next.journey) add_all(planned.journey->way, next.journey->way);
    next.sequence.begins_at = gone;
    planned.earlier_steps.push_back(std::exchange(planned.sequence, std::move(next.sequence)));
}

// A march that ends part of the way through a move leaves the rest of it to the next step, if that is a march of
// the same kind or a turn.
void use_rest_of_move(ActingUnit& actor, PlannedAction& planned) {
    const Stages& stages = actor.sourced.line->stages;
    const Body& start = actor.indexed.body(actor.id);
    while (actor.step + 1 < std::ssize(stages) && ends_its_step(actor, planned) &&
           planned.course->thousandths_left > 0) {
        const Length pace =
            actor.sourced.source.empty() ? longest_table : actor.line_memory().pace.value_or(longest_table);
        ++actor.step;
        const Stage& stage = actor.stage();
        const Step& step = stage.action.front();
        const bool turns = step.verb == Verb::Face && !is_poorly_drilled(actor.indexed.field(), start);
        if (stage.action.size() > 1 || !stage.waits_for.empty() || !stage.until.empty() ||
            step.aim != TargetChoice::None || is_task(step.verb) ||
            (!turns && !has_trait(step.verb, VerbTrait::March) && step.verb != Verb::Deploy))
            return;
        Body body = moved_to(start, planned.course->end());
        if (body.turn_flags.move_left) *body.turn_flags.move_left -= planned.course->length();
        Possible<PlannedAction> next = row_for(step.verb).plan(
            {actor, body, step, phase_move(body) * planned.course->thousandths_left / 1000});
        if (!next || !next->course || next->forms != nullptr || (!turns && next->stance() != planned.stance()))
            return;
        note_place_in_line(actor, *next);
        append(planned, std::move(*next));
        if (pace < longest_table) planned.course = planned.course->cut_to(pace + arrival_tolerance);
    }
}

}  // namespace

LineMemory ActingUnit::line_memory() const {
    const LineMemory* found = find_line_memory(unit(), sourced.key());
    LineMemory line_memory = found != nullptr ? *found : LineMemory();
    line_memory.go_to_step(step);
    return line_memory;
}

Possible<PlannedAction> plan_at_once(const StepContext& context) {
    return PlannedAction{.verbs = {context.step.verb}, .sequence = {.finish = StepEnd::AtOnce}};
}

const Formation* formation_meant(const SourcedLine& sourced, const TroopType& type, const Formation* formation) {
    if (can_form(type, formation)) return formation;
    return !sourced.source.empty() && formation->is_for_roads() && type.marches_in->is_for_roads() ? type.marches_in
                                                                                                   : nullptr;
}

Possible<PlannedAction> plan_action(ActingUnit actor) {
    const Action& action = actor.action();
    auto planned = action.size() > 1 ? plan_chain(actor, action.front(), action.back())
                                     : plan_step(actor, actor.indexed.body(actor.id), action.front(), 100);
    if (planned) planned = if_it_may_form(actor, std::move(*planned));
    if (!planned) return planned;
    if (planned->attacks()) planned->target = actor.target;
    stop_at_the_distance(actor, actor.stage().until, *planned);
    note_place_in_line(actor, *planned);
    if (!is_block(actor.unit())) use_rest_of_move(actor, *planned);
    return planned;
}

}  // namespace galloper::orders
