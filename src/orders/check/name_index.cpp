#include "orders/check/name_index.hpp"

#include <fmt/core.h>

#include "orders/language/parse_action.hpp"
#include "orders/language/parse_line.hpp"
#include "orders/language/parse_place.hpp"

namespace galloper::orders {

namespace {

std::string with_range_spelt_out(const std::string& word) {
    if (word.size() != 3 || word[1] != '-' || word[0] >= word[2] || !is_letter(word[0])) return word;
    std::string letters;
    for (char letter = word[0]; letter < word[2]; ++letter) letters += letter;
    return letters + word[2];
}

// Whether the word means nothing else in the order language.
bool is_free_as_a_name(const std::string& word, const Lexicon& lexicon) {
    if (word.size() <= 3 || is_digit(word.front())) return false;
    Tokens tokens(word);
    return !tokens.ends_name(0) && !sees_verb(tokens) && !sees_place(tokens, lexicon) &&
           lexicon.enemies.find(word) == nullptr &&
           !tokens.sees_any(
               "left|right|reserve|enemy|flank|rear|front|centre|unit|troops|light|heavy|first|second|brigade|"
               "division|army|general") &&
           !try_arm(tokens) && try_formation(tokens, lexicon) == nullptr && !try_word<Status>(tokens) &&
           !take_word_for_enemy(tokens, lexicon);
}

}  // namespace

NameTable<Place> places_of(const Setting& setting) {
    NameTable<Place> places;
    const Features& features = setting.field->ground().features();
    for (const FeatureId id : features.ids()) {
        if (!features[id].name.empty())
            places.add(features[id].name, {features[id].name, middle_of(features[id]), id});
    }
    for (const Objective& objective : setting.objectives)
        places.add(objective.name, {objective.name, objective.at, {}});
    return places;
}

const tl::expected<Line, ParseError>& NameIndex::parse(std::string_view text) const {
    const auto known = parsed_.find(text);
    return (known != parsed_.end() ? known : parsed_.emplace(text, parse_line(text, lexicon_)).first)->second;
}

NameIndex::NameIndex(const View& view)
    : view_(&view), lexicon_{.rules = &view.rules(), .places = places_of(*view.setting), .view = &view} {
    lexicon_.described = places_by_word(*view.setting, lexicon_.places);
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
        // The player's own column keeps its name, even if an ally's unit proves to have the same one.
        if (is_block(unit) || (!view.owns(unit) && addressees_.contains(unit.name))) continue;
        addressees_[unit.name] = {unit.name, &unit, {}};
        if (!view.owns(unit)) continue;
        addressees_[unit.name].troops.push_back(&unit);
        for (const std::string& command : view.commands_over(unit)) addressees_[command].troops.push_back(&unit);
    }
    for (const auto& [name, addressee] : addressees_) lexicon_.friends.add(name, name);
    add_short_names();
}

// `42nd` is short for `42nd Foot`, and `Buffs` for `3rd Buffs`, if no other name that the player knows has that
// word.
void NameIndex::add_short_names() {
    ByText<int> uses;
    for (const Strings* names : {&lexicon_.friends.names(), &lexicon_.enemies.names(), &lexicon_.places.names()}) {
        for (const std::string& name : *names) {
            const std::string words = as_tokens(name);
            for (std::size_t from = 0, to = 0; to < words.size(); from = to + 1) {
                to = std::min(words.find(' ', from), words.size());
                ++uses[words.substr(from, to - from)];
            }
        }
    }
    for (const auto& [name, addressee] : addressees_) {
        const Tokens tokens(name);
        if (tokens.done()) continue;
        const std::string first = tokens.peek();
        const std::string last(tokens.ahead(tokens.left() - 1));
        if (is_digit(first.front()) && is_letter(first.back()) && uses[first] == 1)
            lexicon_.friends.add_short_name(first, name);
        if (uses[last] == 1 && is_free_as_a_name(last, lexicon_)) lexicon_.friends.add_short_name(last, name);
        if (addressee.unit == nullptr && addressee.serial == nullptr) add_names_for_command(name);
    }
}

// A command may be called by its name with or without a word such as `brigade`.
void NameIndex::add_names_for_command(const std::string& name) {
    constexpr Phrases words_for_commands = "brigade|division|corps|army|wing";
    Tokens tokens(name);
    const std::string stem = tokens.peek(tokens.left() - 1);
    const bool has_two_words = tokens.left() == 2;
    tokens.skip(tokens.left() - 1);
    if (!tokens.sees_any(words_for_commands)) {
        for (const std::string_view word : split(words_for_commands.text(), '|')) {
            for (const char* link : {"'s ", " "})
                lexicon_.friends.add_short_name(name + link + std::string(word), name);
        }
        return;
    }
    const auto first_word = [](const Command& command) {
        const std::string words = as_tokens(command.name);
        return words.substr(0, words.find(' '));
    };
    if (has_two_words && !is_digit(stem.front()) && is_free_as_a_name(stem, lexicon_) &&
        std::ranges::count(view_->commands, stem, first_word) == 1)
        lexicon_.friends.add_short_name(stem, name);
}

// The serial's own name stands for all its blocks, so that its lists apply while any block is left.
void NameIndex::add_columns(const Serial& serial) {
    for (const Column& column : serial.columns) {
        addressees_[column.name].name = column.name;
        addressees_[column.name].serial = &serial;
        for (const BlockInColumn& file :
             serial.player == view_->player ? column.files : std::vector<BlockInColumn>()) {
            const Unit* block = find_named(view_->units, file.block);
            addressees_[column.name].troops.push_back(block);
            if (column.name != serial.name) addressees_[serial.name].troops.push_back(block);
        }
    }
}

const Addressee* NameIndex::find(std::string_view name) const {
    const std::string* proper = lexicon_.friends.find(name);
    return proper == nullptr ? nullptr : &addressees_.at(*proper);
}

tl::expected<const Addressee*, ParseError> NameIndex::address(std::string_view name) const {
    const Addressee* found = find(name);
    if (found != nullptr && !found->troops.empty()) return found;
    if (found != nullptr && found->serial != nullptr) {
        const bool ours = found->serial->player == view_->player;
        return tl::make_unexpected(
            ParseError{0,
                       ours ? found->name + " has been revealed"
                            : fmt::format("{} takes its orders from {}", found->name, found->serial->player),
                       ours ? "Give orders to its units." : "Remove this entry."});
    }
    if (found != nullptr) {
        const std::string cause = found->unit != nullptr
                                      ? fmt::format("{} takes its orders from {}", found->name, found->unit->player)
                                      : fmt::format("none of your units is in {}", found->name);
        return tl::make_unexpected(ParseError{0, cause, "Remove this entry."});
    }
    if (lexicon_.enemies.find(name) != nullptr)
        return tl::make_unexpected(
            ParseError{0, fmt::format("`{}` is an enemy", name), "Give orders only to your own units."});
    Strings own;
    for (const auto& [proper, addressee] : addressees_) {
        if (!addressee.troops.empty()) own.push_back(proper);
    }
    return tl::make_unexpected(ParseError{0, fmt::format("you have no unit or command called `{}`", name),
                                          suggest(name, own, "Use a name from your roster.")});
}

std::optional<Occasion> occasion_of(const WrittenList& list) {
    return from_word<Occasion>(as_tokens(list.phases.text));
}

tl::expected<Phases, ParseError> parse_phases(const RuleBook& rules, std::string_view text) {
    return parse_phases(rules.phases, text);
}

tl::expected<Phases, ParseError> parse_phases(const Strings& names, std::string_view text) {
    Tokens tokens(text);
    if (tokens.peek(2) == "all") return earliest(Phases().set(), static_cast<int>(names.size()));
    Phases phases;
    if (tokens.peek(2) == "none" || tokens.peek(2) == "-") return phases;
    for (; !tokens.done(); tokens.skip()) {
        if (tokens.sees_any(",|and|&|+|phase|phases")) continue;
        for (const char letter : with_range_spelt_out(tokens.peek())) {
            const auto phase = std::ranges::find(names, std::string(1, letter));
            if (phase == names.end()) {
                return tl::make_unexpected(ParseError{
                    0, fmt::format("`{}` is not a phase", tokens.typed()),
                    fmt::format(
                        "Use {}, or `all` or `none`.{}", list_with(names, "and"),
                        fold(text).find(" if ") == npos ? "" : " An order has `- ` before it, and nothing else.")});
            }
            const auto index = static_cast<std::size_t>(phase - names.begin());
            if (phases[index])
                return tl::make_unexpected(ParseError{0, fmt::format("phase {} is given twice", letter),
                                                      "Remove one, or change it to the phase that you meant."});
            phases.set(index);
        }
    }
    return phases;
}

}  // namespace galloper::orders
