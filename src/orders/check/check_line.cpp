#include "orders/check/check_line.hpp"

#include <fmt/format.h>

#include "orders/blocks/check_block_orders.hpp"
#include "orders/conditions/conditions.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

Objection off_table(const Battlefield& field, const Place& place) {
    if (field.table().holds(place.at)) return std::nullopt;
    return ParseError{0, fmt::format("{} is off the table", point_text(place.at)),
                      fmt::format("Keep x from 0 to {} and y from 0 to {}.", exact_inches(field.table().width),
                                  exact_inches(field.table().depth))};
}

std::vector<const Place*> places_in(const Line& line) {
    std::vector<const Place*> places;
    for (const AllOf& all : line.stages.front().condition) {
        for (const Clause& clause : all) places.push_back(&clause.place);
    }
    for (const Step* step : steps_of(line)) {
        if (step->place) places.push_back(&*step->place);
        if (step->far_end) places.push_back(&*step->far_end);
        for (const Place& via : step->via) places.push_back(&via);
    }
    return places;
}

Objection wrong_unit_named(const NameIndex& names, const Addressee& to, const Step& step) {
    const bool at_commander =
        step.aim == TargetChoice::Named && names.view().contacts[step.contact].arm == Arm::Commander;
    if (at_commander && !has_trait(step.verb, VerbTrait::TargetsCommanders)) {
        return ParseError{0,
                          fmt::format("{} is a commander, and only troops can be attacked", label_of(step.contact)),
                          "Aim at the troops near him, or ride over him."};
    }
    if (step.friend_name.empty()) return std::nullopt;
    const Addressee* named = names.find(step.friend_name);
    if (named->unit == nullptr && !has_trait(step.verb, VerbTrait::NamesCommand))
        return ParseError{0, fmt::format("{} is a command", step.friend_name), "Name one of its units."};
    if (named == &to)
        return ParseError{0,
                          fmt::format("{} cannot {} itself", to.name,
                                      step.verb == Verb::KeepStation ? "keep station on" : word(step.verb)),
                          "Name another unit."};
    return std::nullopt;
}

Objection unit_cannot_obey(const Battlefield& field, const Unit& unit, const Step& step) {
    const TroopType& type = *unit.type;
    // Horse, guns and commanders may be given the same task as the foot that they go with.
    const bool goes_with_foot = is_task(step.verb) && type.arm != Arm::Infantry;
    if (step.formation != nullptr && !goes_with_foot && !can_form(type, step.formation)) {
        return ParseError{
            0, fmt::format("{} is {}, which has no `{}` formation", unit.name, type.name, step.formation->name),
            type.skirmishers != nullptr && can_form(*type.skirmishers, step.formation)
                ? "Write `deploy skirmishers` to send out its light troops."
                : fmt::format("It can be in {}.", list_with(formations_of(type), "or"))};
    }
    if (!is_fit_for(type, step.verb))
        return ParseError{0, fmt::format("{} is {}, which cannot {}", unit.name, type.name, word(step.verb)),
                          "Give it another order."};
    if ((step.verb != Verb::MoveTo && step.verb != Verb::FallBack) || !step.place || step.place->feature)
        return std::nullopt;
    const auto barrier = field.router(type.arm).barrier_at(step.place->at);
    if (!barrier) return std::nullopt;
    return ParseError{0,
                      fmt::format("{} is in {}, where {} cannot go", point_text(step.place->at),
                                  feature_text(field.feature(*barrier)), unit.name),
                      "Choose a point beside it."};
}

// A command's list may have lines for only some of its troops.
Objection troops_cannot_obey(const Battlefield& field, const Addressee& to, const Step& step) {
    Objection objection;
    for (const Unit* unit : to.troops) {
        const bool takes_road = to.unit == nullptr && step.formation != nullptr && step.formation->is_for_roads() &&
                                unit->type->marches_in->is_for_roads();
        objection = takes_road ? Objection() : unit_cannot_obey(field, *unit, step);
        if (!objection) break;
    }
    if (objection && to.unit == nullptr)
        objection->cause = fmt::format("no unit of {} can do this: {}", to.name, objection->cause);
    return objection;
}

Objection objection_to(const NameIndex& names, const Addressee& to, const Line& line) {
    const Battlefield& field = names.view().field();
    for (const Place* place : places_in(line)) {
        if (auto objection = off_table(field, *place)) return objection;
    }
    if (is_task(line.stages.front().action.back().verb) && asks_for_declarations(line.condition()))
        return ParseError{0, "a task is chosen as the turn begins, before the enemy declares anything",
                          "Ask what can be seen, like `enemy within 8`, or give a plain order such as `move to`."};
    if (std::ranges::any_of(line.stages, [](const Stage& stage) { return asks_for_declarations(stage.until); }))
        return ParseError{
            0, "`until` is tested before the enemy declares anything",
            "Put a line that begins with `if` above this one, or ask what can be seen, like `enemy within 8`."};
    for (const Step* step : steps_of(line)) {
        const auto check = row_for(step->verb).check;
        if (auto objection = check != nullptr ? check(names.view(), *step) : std::nullopt) return objection;
        if (auto objection = wrong_unit_named(names, to, *step)) return objection;
        if (auto objection = to.serial == nullptr ? troops_cannot_obey(field, to, *step) : std::nullopt)
            return objection;
    }
    return std::nullopt;
}

}  // namespace

tl::expected<const Line*, ParseError> check_line(const NameIndex& names, const Addressee& to, std::string_view text,
                                                 std::optional<Occasion> occasion) {
    const auto& line = names.parse(text);
    if (!line) return tl::make_unexpected(line.error());
    if (auto objection = objection_about_blocks(names, to, *line, occasion))
        return tl::make_unexpected(std::move(*objection));
    if (auto objection = objection_to(names, to, *line)) return tl::make_unexpected(std::move(*objection));
    return &*line;
}

Objection require_terrain(const Battlefield& field, const Place& place, bool (*wanted)(const TerrainKind&),
                          std::string_view fault) {
    if (place.feature && wanted(field.kind(*place.feature))) return std::nullopt;
    Strings others;
    for (const FeatureId id : field.ground().features().ids()) {
        if (wanted(field.kind(id)) && !field.feature(id).name.empty()) others.push_back(field.feature(id).name);
    }
    return ParseError{
        0, fmt::format("{} {}", place_text(place), fault),
        others.empty() ? "Use `move to`." : fmt::format("Use `move to`, or name {}.", list_with(others, "or"))};
}

}  // namespace galloper::orders
