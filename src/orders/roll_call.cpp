#include "orders/roll_call.hpp"

#include <fmt/core.h>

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
        const bool takes_road = to.unit == nullptr && step.formation != nullptr &&
                                step.formation->road_bonus > Length{} &&
                                unit->type->marches_in->road_bonus > Length{};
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

Glossary<Place> places_of(const Setting& setting) {
    Glossary<Place> places;
    const Features& features = setting.field->ground().features();
    for (const FeatureId id : features.ids()) {
        if (!features[id].name.empty())
            places.add(features[id].name, {features[id].name, middle_of(features[id]), id});
    }
    for (const Objective& objective : setting.objectives)
        places.add(objective.name, {objective.name, objective.at, {}});
    return places;
}

RollCall::RollCall(const View& view)
    : view_(&view), lexicon_{.rules = &view.rules(), .places = places_of(*view.setting)} {
    for (const ContactId id : view.contacts.ids()) lexicon_.enemies.add(label_of(id), id);
    for (const ContactId id : view.contacts.ids()) {
        const Contact& contact = view.contacts[id];
        if (contact.name.empty()) continue;
        lexicon_.enemies.add(contact.name, id);
        lexicon_.enemies.add(contact_text(id, contact), id);
    }
    for (const Command& command : view.commands) addressees_[command.name].name = command.name;
    for (const Serial& serial : view.serials) add_columns(serial);
    for (const Unit& unit : view.units) {
        if (is_block(unit)) continue;
        addressees_[unit.name] = {unit.name, &unit, {}};
        if (!view.owns(unit)) continue;
        addressees_[unit.name].troops.push_back(&unit);
        for (const std::string& command : view.commands_over(unit)) addressees_[command].troops.push_back(&unit);
    }
    for (const auto& [name, addressee] : addressees_) lexicon_.friends.add(name, name);
}

// The serial's own name has all its blocks, so that its lists stand while any of them is left.
void RollCall::add_columns(const Serial& serial) {
    for (const Column& column : serial.columns) {
        addressees_[column.name].name = column.name;
        addressees_[column.name].serial = &serial;
        for (const File& file : serial.player == view_->player ? column.files : std::vector<File>()) {
            const Unit* block = find_named(view_->units, file.block);
            addressees_[column.name].troops.push_back(block);
            if (column.name != serial.name) addressees_[serial.name].troops.push_back(block);
        }
    }
}

const Addressee* RollCall::find(std::string_view name) const {
    const std::string* proper = lexicon_.friends.find(name);
    return proper == nullptr ? nullptr : &addressees_.at(*proper);
}

tl::expected<const Addressee*, Slip> RollCall::address(std::string_view name) const {
    const Addressee* found = find(name);
    if (found != nullptr && !found->troops.empty()) return found;
    if (found != nullptr && found->serial != nullptr) {
        const bool ours = found->serial->player == view_->player;
        return tl::make_unexpected(
            Slip{0,
                 ours ? found->name + " has been revealed"
                      : fmt::format("{} takes its orders from {}", found->name, found->serial->player),
                 ours ? "Give orders to its units." : "Remove this entry."});
    }
    if (found != nullptr) {
        const std::string cause = found->unit != nullptr
                                      ? fmt::format("{} takes its orders from {}", found->name, found->unit->player)
                                      : fmt::format("none of your units is in {}", found->name);
        return tl::make_unexpected(Slip{0, cause, "Remove this entry."});
    }
    if (lexicon_.enemies.find(name) != nullptr)
        return tl::make_unexpected(
            Slip{0, fmt::format("`{}` is an enemy", name), "Give orders only to your own units."});
    Names own;
    for (const auto& [proper, addressee] : addressees_) {
        if (!addressee.troops.empty()) own.push_back(proper);
    }
    return tl::make_unexpected(Slip{0, fmt::format("you have no unit or command called `{}`", name),
                                    suggest(name, own, "Use a name from your roster.")});
}

std::optional<Occasion> occasion_of(const WrittenList& list) {
    return from_word<Occasion>(spoken(list.phases.text));
}

tl::expected<Phases, Slip> parse_phases(const RuleBook& rules, std::string_view text) {
    Tokens tokens(text);
    if (tokens.peek(2) == "all") return every_phase(rules);
    Phases phases;
    if (tokens.peek(2) == "none" || tokens.peek(2) == "-") return phases;
    for (; !tokens.done(); tokens.skip()) {
        if (tokens.sees(",") || tokens.sees("and")) continue;
        for (const char letter : tokens.peek()) {
            const auto phase = std::ranges::find(rules.phases, std::string(1, letter));
            if (phase == rules.phases.end()) {
                return tl::make_unexpected(
                    Slip{0, fmt::format("`{}` is not a phase", tokens.typed()),
                         fmt::format("Use {}, or `all` or `none`.", list_with(rules.phases, "and"))});
            }
            const auto index = static_cast<std::size_t>(phase - rules.phases.begin());
            if (phases[index])
                return tl::make_unexpected(Slip{0, fmt::format("phase {} is given twice", letter),
                                                "Remove one, or change it to the phase that you meant."});
            phases.set(index);
        }
    }
    return phases;
}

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
