#include "formats/sheet_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "formats/serial_reader.hpp"

namespace galloper {
namespace {

using Kind = Node::Kind;

bool is_condition(std::string_view text) {
    return fold(text).starts_with("if ");
}

Phrase phrase_of(const Value& value) {
    return {value.text(), value.origin()};
}

Value child(const Value& parent, const Node& node) {
    return {&node, "this", parent.origin(), parent.diagnostics()};
}

// In `{Hussars: a, c}` the `c` arrives as a key with no value.
bool is_split_off(const Node& map, std::size_t index) {
    return map.style == Node::Style::Flow && index > 0 && map.items[index].is(Kind::Empty) &&
           map.items[index - 1].kind <= Kind::Text;
}

void add_lines(const Value& value, std::vector<Phrase>& lines);

void add_conditional(const Value& condition, const Value& action, std::vector<Phrase>& lines) {
    if (action && !action.node()->is(Kind::Text)) {
        action.error("a condition takes one action",
                     "Write the action after the colon, and repeat the condition for each further one.");
    } else if (!is_condition(condition.text())) {
        condition.error(fmt::format("`{}` is followed by a colon, but is not a condition", condition.text()),
                        "Begin a condition with `if`. A phase or a unit takes no dash before it.");
    } else {
        lines.push_back({condition.text() + (action ? ": " + action.text() : ""), condition.origin()});
    }
}

void add_items(const Value& list, std::vector<Phrase>& lines) {
    const Node* before = nullptr;
    for (const Value& item : list.items(most_order_lines, "lines")) {
        const bool awaits_action =
            !lines.empty() && is_condition(lines.back().text) && lines.back().text.find_first_of(":,") == nowhere;
        const Node* last = std::exchange(before, item.node());
        if (last != nullptr && !lines.empty() && is_split_at_comma(*last, *item.node()) &&
            is_digit(last->text.back()) && is_digit(item.node()->text.front())) {
            lines.back().text += "," + item.text();
        } else if (list.node()->style == Node::Style::Flow && awaits_action && item.node()->is(Kind::Text)) {
            lines.back().text += ", " + item.text();
        } else {
            add_lines(item, lines);
        }
    }
}

void add_lines(const Value& value, std::vector<Phrase>& lines) {
    if (!value) return;
    const Node& node = *value.node();
    if (node.is(Kind::List) || node.items.size() > most_order_lines) return add_items(value, lines);
    for (std::size_t i = 0; i < node.keys.size(); ++i)
        add_conditional(child(value, node.keys[i]), child(value, node.items[i]), lines);
    if (node.is(Kind::Map)) return;
    if (node.style == Node::Style::Wrapped) {
        value.error(
            "these lines run together into one",
            "Begin each line of the list with `- `, all equally indented, and keep each order on one line.");
    } else if (node.style == Node::Style::Rows) {
        for (const Node& row : node.items)
            lines.push_back(
                {std::string(trim(std::string_view(row.text).substr(row.text.starts_with("- ") ? 2 : 0))),
                 row.origin});
    } else if (!trim(node.text).empty()) {
        lines.push_back(phrase_of(value));
    }
}

// Units' names are checked for repeats later, when two spellings of one name can be told for what they are.
template <class Each>
void for_each_entry(const Value& map, Each each) {
    if (!map) return;
    const Node& node = *map.node();
    if (!node.is(Kind::Map))
        return map.error("this should be a unit or a command on each line, with a colon after it",
                         "Write it like `42nd Foot: a`, with a space after the colon and no dash before the name.");
    for (std::size_t i = 0; i < node.keys.size(); ++i)
        each(phrase_of(child(map, node.keys[i])), child(map, node.items[i]), is_split_off(node, i));
}

Phrase phases_of(const Value& phases) {
    Names words;
    for (const Value& item : phases.items()) words.push_back(item.text());
    return {join(words, " "), phases.origin()};
}

std::vector<WrittenCheck> read_checkoff(const Value& checkoff) {
    std::vector<WrittenCheck> entries;
    for_each_entry(checkoff, [&](Phrase name, const Value& phases, bool split_off) {
        if (split_off && name.text.size() == 1 && !entries.back().phases.text.empty()) {
            entries.back().phases.text += ", " + name.text;
        } else {
            entries.push_back({std::move(name), phases_of(phases)});
        }
    });
    return entries;
}

// The lines of `{42nd: if enemy charges, fire}` are put together again; any other stray key could be anything.
void rejoin(std::vector<WrittenList>& lists, const Phrase& stray, Diagnostics& diagnostics) {
    std::string* line = lists.empty() || lists.back().lines.empty() ? nullptr : &lists.back().lines.back().text;
    if (line != nullptr && is_condition(*line) && line->find_first_of(":,") == nowhere) {
        *line += ", " + stray.text;
    } else {
        diagnostics.error(stray.origin,
                          fmt::format("inside `{{ }}` a comma ends an entry, so `{}` is cut off", stray.text),
                          "Put `[ ]` round a list of several lines, and spaces between phases.");
    }
}

std::vector<WrittenList> read_lists(const Value& value) {
    const bool by_phase =
        value && value.node()->is(Kind::Map) && std::ranges::none_of(value.node()->keys, is_condition, &Node::text);
    if (!by_phase) return {{{}, read_lines(value)}};
    std::vector<WrittenList> lists;
    for_each_entry(value, [&](Phrase phases, const Value& lines, bool split_off) {
        if (split_off || (!lines && value.node()->style == Node::Style::Flow))
            return rejoin(lists, phases, value.diagnostics());
        lists.push_back({std::move(phases), read_lines(lines)});
    });
    return lists;
}

std::vector<WrittenDeclaration> read_declarations(const Value& declarations) {
    std::vector<WrittenDeclaration> entries;
    for_each_entry(declarations, [&](Phrase name, const Value& lists, bool split_off) {
        if (split_off) return rejoin(entries.back().lists, name, declarations.diagnostics());
        entries.push_back({std::move(name), read_lists(lists)});
    });
    return entries;
}

// `if enemy fires: fire` arrives as a map, and is put together again.
std::vector<WrittenEntry> read_entries(const Value& map) {
    std::vector<WrittenEntry> entries;
    for_each_entry(map, [&](Phrase name, const Value& value, bool /*split_off*/) {
        const std::vector<Phrase> lines = read_lines(value);
        if (lines.size() > 1) value.error(fmt::format("{} takes only one", name.text), "Remove the others.");
        entries.push_back({std::move(name), lines.empty() ? Phrase{"", value.origin()} : lines.front()});
    });
    return entries;
}

Phrase words_of(const Value& text) {
    std::string words = text.prose();
    std::erase_if(words, [](char c) { return c != '\n' && static_cast<unsigned char>(c) < ' '; });
    return {words, text.origin()};
}

// No player's name has a comma.
std::vector<Phrase> readers_in(const Value& list) {
    std::vector<Phrase> readers;
    for (const Value& item : list.items()) {
        const std::string names = item.text();
        for (const std::string_view name : split(names, ','))
            readers.push_back({std::string(trim(name)), item.origin()});
    }
    return readers;
}

// In full, or as `NAME: WORDS`.
std::vector<WrittenMessage> read_messages(const Value& list) {
    std::vector<WrittenMessage> messages;
    for (const Value& item : list.items()) {
        if (!item.node()->is(Kind::Map)) {
            item.error("this message does not say whom it is for",
                       "Write it like `- to: picton`, with `text:` and your words under `to`.");
        } else if (item.node()->find("to") == nullptr && item.node()->find("text") == nullptr) {
            for (const auto& [to, text] : item.entries()) messages.push_back({phrase_of(to), words_of(text)});
        } else {
            const Form form(item, "a message", {"to", "text", "sketch"});
            for (const Phrase& to : readers_in(form.need("to")))
                messages.push_back({to, words_of(form["text"]), phrase_of(form["sketch"])});
        }
    }
    return messages;
}

}  // namespace

std::vector<Phrase> read_lines(const Value& value) {
    std::vector<Phrase> lines;
    add_lines(value, lines);
    return lines;
}

Sheet read_sheet(const Value& value) {
    const Form form(
        value, "a sheet",
        {"game", "turn", "player", "key", "salt", "until", "checkoff", "declarations", "serials", "battle", "phase",
         "step", "deputy", "waive", "messages", "hand over", "options", "answers", "picks"});
    return {phrase_of(form["game"]),
            phrase_of(form["turn"]),
            phrase_of(form["player"]),
            phrase_of(form["key"]),
            phrase_of(form["salt"]),
            {read_checkoff(form["checkoff"]),
             read_declarations(form["declarations"]),
             phrase_of(form["until"]),
             read_serials(form["serials"]),
             form["serials"].origin(),
             phrase_of(form["deputy"]),
             phases_of(form["waive"]),
             {read_messages(form["messages"]), read_entries(form["hand over"]), read_declarations(form["options"]),
              read_declarations(form["answers"]), read_entries(form["picks"])}},
            phrase_of(form["battle"]),
            phrase_of(form["phase"]),
            phrase_of(form["step"]),
            form["declarations"].node() != nullptr};
}

}  // namespace galloper
