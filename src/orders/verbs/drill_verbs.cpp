// The verbs that change a unit's formation or its facing.

#include <fmt/core.h>

#include "orders/language/parse_action.hpp"
#include "orders/language/parse_place.hpp"
#include "orders/plan/manoeuvre_layouts.hpp"
#include "orders/plan/plan_journey.hpp"
#include "orders/verbs/block_verbs.hpp"
#include "orders/verbs/verb_list.hpp"

namespace galloper::orders {
namespace {

void parse_deploy(Tokens& tokens, const Lexicon& lexicon, Step& step);

void parse_form(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    // `form up` with no formation is to form line.
    if (Tokens rest = tokens; rest.take("up") && rest.ends_name(0) && !rest.sees("in") && !rest.sees("to")) {
        step.formation = find_named(lexicon.rules->formations, "line");
        if (step.formation != nullptr) return void(tokens = rest);
    }
    if (Tokens rest = tokens; try_side_of_friend(rest, lexicon)) {
        step.formation = find_named(lexicon.rules->formations, "line");
        if (step.formation != nullptr) return;
    }
    tokens.take("up");
    tokens.take_any("in|into|to");
    tokens.take_any("a|the|a second");
    step.formation = take_formation(tokens, lexicon);
    tokens.take("formation");
    if (fold(step.formation->name) != "line" || !tokens.sees_any("between|from") || tokens.sees("from turn"))
        return;
    step = {.verb = Verb::Deploy};
    parse_deploy(tokens, lexicon, step);
}

// `limber` stands for the formation called `limbered`, and `unlimber` for `unlimbered`.
void parse_limbering(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    tokens.take_any("up|the guns|guns");
    step.formation = find_named(lexicon.rules->formations, fmt::format("{}ed", word(step.verb)));
    if (step.formation == nullptr)
        tokens.fail(fmt::format("nothing can {} in these rules", word(step.verb)), "Remove the line.");
}

std::string paraphrase_form(const StepWording& words) {
    const Formation& formation = *words.step.formation;
    if (words.for_blocks) return formation.is_for_roads() ? "form march column" : "take up field formation";
    return "form " + formation.name;
}

Possible<PlannedAction> plan_form(const StepContext& context) {
    const Formation* formation = formation_meant(context.actor.sourced, *context.body.type, context.step.formation);
    if (formation == nullptr) return no_need("it has no such formation");
    if (is_in(context.body, formation)) return no_need("it is already in that formation");
    return change_to(*formation);
}

void parse_face(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    if (tokens.take_any("about|around|round|to the rear")) {
        step.wheel = 180;
        return;
    }
    if (const std::optional<int> side = lexicon.friends.match(tokens) ? std::nullopt : try_side(tokens)) {
        step.wheel = *side * (tokens.ends_name(0) ? 90 : take_angle(tokens));
        return;
    }
    tokens.take_any("to face|towards|toward|to");
    if (tokens.ends_phrase(0) && !tokens.sees("("))
        tokens.expected("a direction", "Write it like `face NW` or `face enemy`.");
    step.facing = try_bearing(tokens);
    if (!step.facing && !sees_place(tokens, lexicon) && !lexicon.friends.match(tokens))
        step.facing = try_compass_point(tokens);
    if (step.facing) return;
    if (!lexicon.enemies.match(tokens) && sees_place(tokens, lexicon)) {
        step.place = take_place(tokens, lexicon);
    } else if (!lexicon.enemies.match(tokens) && lexicon.friends.match(tokens)) {
        step.friend_name = take_friend(tokens, lexicon);
    } else {
        tokens.take_any("the threat|threat");
        take_target(tokens, lexicon, step);
    }
}

std::string paraphrase_face(const StepWording& words) {
    const Step& step = words.step;
    const std::string turn = words.for_command ? "turn on its own spot" : "turn";
    if (step.wheel == 180) return turn + " about";
    if (step.wheel != 0)
        return fmt::format("{} {} degrees to the {}", turn, std::abs(step.wheel),
                           step.wheel < 0 ? "left" : "right");
    if (step.facing) return turn + " to face " + bearing_text(*step.facing);
    return turn + " to face " +
           (step.aim != TargetChoice::None ? words.target() : words.place() + step.friend_name);
}

// A turn to the left, the right or the rear may take several phases, so the facing at its end is fixed beforehand.
CommandLayout lay_out_turn(const LayoutContext& context) {
    CommandLayout layout;
    for (const auto& [id, body] : context.step.wheel != 0 ? context.troops : Troops())
        layout[id] = {body.pose().at, body.pose().facing.turned(context.step.wheel)};
    return layout;
}

Possible<PlannedAction> plan_face(const StepContext& context) {
    if (context.step.wheel != 0) {
        const LineMemory line_memory = context.actor.line_memory();
        const Station* station = line_memory.station(line_memory.step);
        return turn_to(context, station != nullptr ? station->facing.value()
                                                   : context.body.pose().facing.turned(context.step.wheel));
    }
    const IndexedView& indexed = context.actor.indexed;
    const Point at = context.body.pose().at;
    if (context.step.facing) return turn_to(context, *context.step.facing);
    if (context.step.place) return turn_to(context, bearing_to(at, context.step.place->at));
    if (context.actor.target) return turn_to(context, bearing_to(at, indexed.body(*context.actor.target).centre()));
    const auto named = indexed.find_unit(context.step.friend_name);
    if (!named || !on_table(indexed.view().units[*named])) return no_need("that unit is not on the table");
    return turn_to(context, bearing_to(at, indexed.body(*named).centre()));
}

// `wheel to face E` names the facing, and leaves the way round to the troops.
void parse_wheel(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    std::optional<int> degrees =
        !tokens.done() && is_digit(tokens.ahead(0).front()) ? std::optional(take_angle(tokens)) : std::nullopt;
    const std::optional<int> side = try_side(tokens);
    if (!degrees && tokens.sees_any(side ? Phrases("to face|facing") : Phrases("to|towards|toward"))) {
        tokens.take("facing");
        step.verb = Verb::ChangeFront;
        return row_for(Verb::ChangeFront).parse(tokens, lexicon, step);
    }
    if (!side) tokens.expected("`left` or `right`", "Write it like `wheel left 45`.");
    tokens.take("by");
    if (!degrees) degrees = tokens.ends_name(0) ? 90 : take_angle(tokens);
    step.wheel = *side * *degrees;
}

std::string paraphrase_wheel(const StepWording& words) {
    return fmt::format("wheel {} {} degrees{}", words.step.wheel < 0 ? "left" : "right", std::abs(words.step.wheel),
                       words.for_command ? " as one body" : "");
}

// The inner front corner stands still, and the outer one goes no further than a move.
Possible<PlannedAction> plan_wheel(const StepContext& context) {
    if (const LineMemory memory = context.actor.line_memory(); memory.station(memory.step) != nullptr)
        return go_to_station(context, Verb::MoveTo);
    if (context.move == Length{}) return not_now(cannot_move);
    const Footprint& footprint = context.body.footprint;
    const int limit = turn_limits_of(context.field(), context.body).value_or(TurnLimits()).wheel;
    const int most = std::min(degrees_in(context.move, context.body), limit > 0 ? limit : 180);
    const int left =
        (std::abs(context.step.wheel) - context.actor.line_memory().passed) * (context.step.wheel < 0 ? -1 : 1);
    const int degrees = std::clamp(left, -most, most);
    const Bearing facing = footprint.pose().facing.turned(degrees);
    const Point pivot = footprint.corners()[degrees > 0 ? 1 : 0];
    const Point at = point_at({pivot, facing}, {{}, footprint.size().front / (degrees > 0 ? -2 : 2)});
    return PlannedAction{
        .verbs = {Verb::Wheel},
        .course = march(context.field(), context.body, {at}, {context.move * 4, Roads::Ignored, facing}),
        .sequence = {.finish = degrees == left ? StepEnd::AtOnce : StepEnd::Never, .wheeled = std::abs(degrees)}};
}

// The front of `deploy on the Ridge` runs across the facing, or else along the longest way through the place.
void take_front_on(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    constexpr Length least_half_front = 4_in;
    const Place place = take_place(tokens, lexicon);
    step.place = place;
    take_facing(tokens, lexicon, step);
    const Battlefield& field = lexicon.view->field();
    const auto half_front = [&](Bearing way) { return std::max(extent_of(field, place, way), least_half_front); };
    const auto length = [&](Bearing way) {
        return extent_of(field, place, way) + extent_of(field, place, way.reversed());
    };
    Bearing along = step.facing.value_or(Bearing()).turned(90);
    for (int degrees = 0; !step.facing && degrees < 180; degrees += 45) {
        if (length(Bearing(degrees)) > length(along) + 1_in) along = Bearing(degrees);
    }
    const std::optional<FeatureId> line =
        place.feature && field.feature(*place.feature).shape == Shape::Line ? place.feature : std::nullopt;
    const auto end = [&](Bearing way) {
        return field.table().nearest(galloper::step(place.at, way, half_front(way)));
    };
    step.place = {.at = line ? field.feature(*line).points.front() : end(along.reversed())};
    step.far_end = {.at = line ? field.feature(*line).points.back() : end(along)};
}

void parse_deploy(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    Tokens rest = tokens;
    rest.take_any("in|into|as");
    const Formation* formation = try_formation(rest, lexicon);
    if (formation != nullptr) tokens = rest;
    if (formation != nullptr && (fold(formation->name) != "line" || !tokens.sees_any("from|between|on|along|at"))) {
        step = {.verb = Verb::Form, .formation = formation};
        return;
    }
    if (rest = tokens;
        rest.take_any("on|along|at|in|across") && sees_place(rest, lexicon) && lexicon.view != nullptr)
        return take_front_on(tokens = rest, lexicon, step);
    if (tokens.sees("behind")) {
        step.verb = Verb::TakeCover;
        return row_for(Verb::TakeCover).parse(tokens, lexicon, step);
    }
    if (rest = tokens; (tokens.ends_phrase(0) && !tokens.sees("to")) || try_side_of_friend(rest, lexicon)) return;
    const std::string example =
        "Write it like `deploy from (10, 20) to (30, 20) facing N`, or use `form line` or `unlimber` on the spot.";
    if (!tokens.take_any("from|between")) tokens.expected("`from` and one end of the front", example);
    const Tokens at_front = tokens;
    step.place = take_place(tokens, lexicon);
    if (!tokens.take_any("to|and")) tokens.expected("`to` and the other end of the front", example);
    step.far_end = take_place(tokens, lexicon);
    if (distance(step.place->at, step.far_end->at) < 1_in)
        at_front.fail("the two ends of this front are at one place", example);
    take_facing(tokens, lexicon, step);
    const Tokens at_order = tokens;
    step.in_ordre_mixte = tokens.take("in ordre mixte");
    if (step.in_ordre_mixte && lexicon.rules->movement.ordre_mixte.empty())
        at_order.fail("these rules have no ordre mixte",
                      "Leave it out, and give the end units orders of their own.");
    take_facing(tokens, lexicon, step);
}

std::string paraphrase_deploy(const StepWording& words) {
    if (!words.step.place) return "take up its fighting formation on the spot";
    return fmt::format("deploy on a front from {} to {}{}{}", words.place(), place_text(words.step.far_end.value()),
                       words.step.in_ordre_mixte ? ", with the foot at each end in column" : "", words.facing());
}

CommandLayout lay_out_front(const LayoutContext& context) {
    return context.step.place ? layout_along_front(context.step, context.troops) : CommandLayout();
}

Possible<PlannedAction> plan_deploy(const StepContext& context) {
    const LineMemory line_memory = context.actor.line_memory();
    const Station* station = line_memory.station(line_memory.step);
    const Formation& formation =
        deployed_in(context.field().rules(), *context.body.type, station != nullptr && station->at_an_end);
    if (!context.step.place)
        return context.body.formation == &formation ? no_need("it is already in that formation")
                                                    : Possible<PlannedAction>(change_to(formation));
    if (station == nullptr) return not_now("it has no place on that front");
    return take_up_station(context, *station, formation);
}

}  // namespace

// These three have no patterns, because vocabulary.cpp makes a pattern for each formation of the rule set.
constexpr VerbRow form_row{
    .synonyms =
        "get back into|go back into|extend|extend into|come out of square|come out of column|shake out into|close "
        "up into|reform into|back into|back to|change to|change into|change formation|go into|get into|adopt|shake "
        "out",
    .topic = "Drill",
    .stance = Stance::Forms,
    .parse = parse_form,
    .paraphrase = paraphrase_form,
    .plan = plan_form,
    .plan_for_blocks = form_blocks,
};

constexpr VerbRow limber_row{
    .topic = "Drill",
    .stance = Stance::Forms,
    .parse = parse_limbering,
    .plan = plan_form,
};

constexpr VerbRow unlimber_row{
    .topic = "Drill",
    .stance = Stance::Forms,
    .parse = parse_limbering,
    .plan = plan_form,
};

constexpr VerbRow face_row{
    .synonyms = "turn|pivot",
    .topic = "Drill",
    .patterns = "face DIR|face ENEMY",
    .stance = Stance::Holds,
    .traits = {VerbTrait::TargetsCommanders},
    .occasions = {Occasion::Displacement},
    .parse = parse_face,
    .paraphrase = paraphrase_face,
    .plan = plan_face,
    .plan_for_blocks = march_blocks,
    .lay_out = lay_out_turn,
};

constexpr VerbRow wheel_row{
    .topic = "Drill",
    .patterns = "wheel left DEGREES|wheel right DEGREES",
    .stance = Stance::Holds,
    .traits = {VerbTrait::Manoeuvre},
    .parse = parse_wheel,
    .paraphrase = paraphrase_wheel,
    .plan = plan_wheel,
    .lay_out = layout_wheeled,
};

constexpr VerbRow deploy_row{
    .topic = "Drill",
    .patterns = "deploy from PLACE to PLACE [facing DIR]",
    .stance = Stance::Moves,
    .traits = {VerbTrait::DoneOnce, VerbTrait::Manoeuvre, VerbTrait::DeclaredAsMove},
    .parse = parse_deploy,
    .paraphrase = paraphrase_deploy,
    .plan = plan_deploy,
    .plan_for_blocks = deploy_blocks,
    .lay_out = lay_out_front,
};

}  // namespace galloper::orders
