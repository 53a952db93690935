#include "orders/roll_call.hpp"

#include <fmt/core.h>

namespace galloper {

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
        // The player's own column keeps its name, though an ally's unit should prove to have it too.
        if (is_block(unit) || (!view.owns(unit) && addressees_.contains(unit.name))) continue;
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
        if (tokens.sees(",") || tokens.sees("and") || tokens.sees("&")) continue;
        for (const char letter : tokens.peek()) {
            const auto phase = std::ranges::find(rules.phases, std::string(1, letter));
            if (phase == rules.phases.end()) {
                return tl::make_unexpected(
                    Slip{0, fmt::format("`{}` is not a phase", tokens.typed()),
                         fmt::format("Use {}, or `all` or `none`.{}", list_with(rules.phases, "and"),
                                     fold(text).find(" if ") == nowhere
                                         ? ""
                                         : " An order has `- ` before it, and nothing else.")});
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

}  // namespace galloper
