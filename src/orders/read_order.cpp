#include "orders/read_order.hpp"

#include <fmt/format.h>

#include <functional>

#include "orders/block_checks.hpp"
#include "rules/parse_line.hpp"

namespace galloper {
namespace {

using Objection = std::optional<Slip>;

Objection off_table(const Field& field, const Place& place) {
    if (field.table().holds(place.at)) return std::nullopt;
    return Slip{0, fmt::format("{} is off the table", point_text(place.at)),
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

Names features_where(const Field& field, const std::function<bool(const TerrainKind&)>& wanted) {
    Names names;
    for (const FeatureId id : field.ground().features().ids()) {
        if (wanted(field.kind(id)) && !field.feature(id).name.empty()) names.push_back(field.feature(id).name);
    }
    return names;
}

Objection wrong_ground(const Field& field, const Step& step) {
    const auto unless = [&](const Place& place, std::string_view fault,
                            const std::function<bool(const TerrainKind&)>& wanted) -> Objection {
        if (place.feature && wanted(field.kind(*place.feature))) return std::nullopt;
        const Names others = features_where(field, wanted);
        return Slip{
            0, fmt::format("{} {}", place.name.empty() ? point_text(place.at) : place.name, fault),
            others.empty() ? "Use `move to`." : fmt::format("Use `move to`, or name {}.", list_with(others, "or"))};
    };
    if (step.road)
        return unless(*step.road, "is not a road",
                      [](const TerrainKind& kind) { return kind.effects.has(Effect::Road); });
    if (step.verb == Verb::Exit && step.place) {
        return unless(*step.place, "is not an entry point",
                      [](const TerrainKind& kind) { return kind.effects.has(Effect::Entry); });
    }
    if (step.verb == Verb::TakeCover && step.place) {
        return unless(*step.place, "gives no cover",
                      [](const TerrainKind& kind) { return kind.cover != Cover::Open; });
    }
    return std::nullopt;
}

Objection wrong_party(const RollCall& roll, const Addressee& to, const Step& step) {
    const bool at_commander = step.aim == Aim::Named && roll.view().contacts[step.contact].arm == Arm::Commander;
    if (step.verb == Verb::Snipe && step.aim == Aim::Named && !at_commander)
        return Slip{0, fmt::format("{} is not a commander, and only they are sniped at", label_of(step.contact)),
                    "Use `fire` against troops."};
    if (at_commander && step.verb != Verb::Face && step.verb != Verb::Snipe) {
        return Slip{0, fmt::format("{} is a commander, and only troops can be attacked", label_of(step.contact)),
                    "Aim at the troops near him, or ride over him."};
    }
    if (step.comrade.empty()) return std::nullopt;
    const Addressee* comrade = roll.find(step.comrade);
    if (comrade->unit == nullptr)
        return Slip{0, fmt::format("{} is a command", step.comrade), "Name one of its units."};
    if (comrade == &to)
        return Slip{0, fmt::format("{} cannot {} itself", to.name, word(step.verb)), "Name another unit."};
    return std::nullopt;
}

Objection beyond_unit(const Field& field, const Unit& unit, const Step& step) {
    const TroopType& type = *unit.type;
    if (step.formation != nullptr && !can_form(type, step.formation)) {
        return Slip{
            0, fmt::format("{} is {}, which has no `{}` formation", unit.name, type.name, step.formation->name),
            type.skirmishers != nullptr && can_form(*type.skirmishers, step.formation)
                ? "Write `deploy skirmishers` to send out its light troops."
                : fmt::format("It can be in {}.", list_with(formations_of(type), "or"))};
    }
    if (!is_fit_for(type, step.verb))
        return Slip{0, fmt::format("{} is {}, which cannot {}", unit.name, type.name, word(step.verb)),
                    "Give it another order."};
    if ((step.verb != Verb::MoveTo && step.verb != Verb::FallBack) || !step.place || step.place->feature)
        return std::nullopt;
    const auto barrier = field.router(type.arm).barrier_at(step.place->at);
    if (!barrier) return std::nullopt;
    return Slip{0,
                fmt::format("{} is in {}, where {} cannot go", point_text(step.place->at),
                            feature_text(field.feature(*barrier)), unit.name),
                "Choose a point beside it."};
}

// A command's list may have lines for only some of its troops.
Objection beyond_troops(const Field& field, const Addressee& to, const Step& step) {
    Objection objection;
    for (const Unit* unit : to.troops) {
        const bool takes_road = to.unit == nullptr && step.formation != nullptr && step.formation->is_for_roads() &&
                                unit->type->marches_in->is_for_roads();
        objection = takes_road ? Objection() : beyond_unit(field, *unit, step);
        if (!objection) break;
    }
    if (objection && to.unit == nullptr)
        objection->cause = fmt::format("no unit of {} can do this: {}", to.name, objection->cause);
    return objection;
}

Objection objection_to(const RollCall& roll, const Addressee& to, const Line& line) {
    const Field& field = roll.view().field();
    for (const Place* place : places_in(line)) {
        if (auto objection = off_table(field, *place)) return objection;
    }
    for (const Step* step : steps_of(line)) {
        if (auto objection = wrong_ground(field, *step)) return objection;
        if (auto objection = wrong_party(roll, to, *step)) return objection;
        if (auto objection = to.serial == nullptr ? beyond_troops(field, to, *step) : std::nullopt)
            return objection;
    }
    return std::nullopt;
}

}  // namespace

tl::expected<Line, Slip> read_order(const RollCall& roll, const Addressee& to, std::string_view text,
                                    std::optional<Occasion> occasion) {
    auto line = parse_line(text, roll.lexicon());
    if (!line) return line;
    if (auto objection = objection_about_blocks(roll, to, *line, occasion))
        return tl::make_unexpected(std::move(*objection));
    if (auto objection = objection_to(roll, to, *line)) return tl::make_unexpected(std::move(*objection));
    return line;
}

}  // namespace galloper
