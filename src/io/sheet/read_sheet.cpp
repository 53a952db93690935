#include "io/sheet/read_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/core/text.hpp"
#include "io/repair/line_shapes.hpp"
#include "io/sheet/read_serials.hpp"

namespace galloper::io {
namespace {

using Kind = YamlNode::Kind;

WrittenText written_text_of(const YamlValue& value) {
    return {value.text(), value.origin()};
}

// Reads a figure or one of Galloper's own words. Unlike a name, these cannot end with a full stop, so any is
// dropped.
WrittenText term_of(const YamlValue& value) {
    return {value.term(), value.origin()};
}

YamlValue child(const YamlValue& parent, const YamlNode& node) {
    return {&node, "this", parent.origin(), parent.diagnostics()};
}

// In `{Hussars: a, c}` the `c` arrives as a key with no value.
bool is_split_off(const YamlNode& map, std::size_t index) {
    return map.style == YamlNode::Style::Flow && index > 0 && map.items[index].is(Kind::Empty) &&
           map.items[index - 1].kind <= Kind::Text;
}

void add_lines(const YamlValue& value, std::vector<WrittenText>& lines);

void add_conditional(const YamlValue& condition, const YamlValue& action, std::vector<WrittenText>& lines) {
    if (action && !action.node()->is(Kind::Text)) {
        action.error("a condition takes one action",
                     "Write the action after the colon, and repeat the condition for each further one.");
    } else if (const std::string key = fold(condition.text());
               action && (key == "otherwise" || key == "else" || parse_whole(key))) {
        lines.push_back(written_text_of(action));
    } else if (!is_condition(condition.text())) {
        condition.error(fmt::format("`{}` is followed by a colon, but is not a condition", condition.text()),
                        "Begin a condition with `if`. A phase or a unit takes no dash before it.");
    } else {
        lines.push_back({condition.text() + (action ? ": " + action.text() : ""), condition.origin()});
    }
}

void add_items(const YamlValue& list, std::vector<WrittenText>& lines) {
    const YamlNode* before = nullptr;
    for (const YamlValue& item : list.items(most_order_lines, "lines")) {
        const bool awaits_action =
            !lines.empty() && is_condition(lines.back().text) && lines.back().text.find_first_of(":,") == npos;
        const YamlNode* last = std::exchange(before, item.node());
        if (last != nullptr && !lines.empty() && is_split_at_comma(*last, *item.node()) &&
            is_digit(last->text.back()) && is_digit(item.node()->text.front())) {
            lines.back().text += "," + item.text();
        } else if (list.node()->style == YamlNode::Style::Flow && awaits_action && item.node()->is(Kind::Text)) {
            lines.back().text += ", " + item.text();
        } else {
            add_lines(item, lines);
        }
    }
}

void add_lines(const YamlValue& value, std::vector<WrittenText>& lines) {
    if (!value) return;
    const YamlNode& node = *value.node();
    if (node.is(Kind::List) || node.items.size() > most_order_lines) return add_items(value, lines);
    for (std::size_t i = 0; i < node.keys.size(); ++i)
        add_conditional(child(value, node.keys[i]), child(value, node.items[i]), lines);
    if (node.is(Kind::Map)) return;
    if (node.style == YamlNode::Style::Wrapped) {
        value.error(
            "these lines run together into one",
            "Begin each line of the list with `- `, all equally indented, and keep each order on one line.");
    } else if (node.style == YamlNode::Style::Rows) {
        for (const YamlNode& row : node.items)
            lines.push_back(
                {std::string(trim(std::string_view(row.text).substr(row.text.starts_with("- ") ? 2 : 0))),
                 row.origin});
    } else if (!trim(node.text).empty()) {
        lines.push_back(written_text_of(value));
    }
}

// Calls `each` for every entry of a map. Repeated names are not refused here: the check of the sheet does that
// later, when it can tell that two spellings name one unit.
template <class Each>
void for_each_entry(const YamlValue& map, Each each) {
    if (!map) return;
    const YamlNode& node = *map.node();
    if (!node.is(Kind::Map))
        return map.error("this should be a unit or a command on each line, with a colon after it",
                         "Write it like `42nd Foot: a`, with a space after the colon and no dash before the name.");
    for (std::size_t i = 0; i < node.keys.size(); ++i)
        each(written_text_of(child(map, node.keys[i])), child(map, node.items[i]), is_split_off(node, i));
}

WrittenText phases_of(const YamlValue& phases) {
    Strings words;
    for (const YamlValue& item : phases.items()) words.push_back(item.text());
    return {join(words, " "), phases.origin()};
}

std::vector<WrittenCheck> read_checkoff(const YamlValue& checkoff) {
    std::vector<WrittenCheck> entries;
    for_each_entry(checkoff, [&](WrittenText name, const YamlValue& phases, bool split_off) {
        if (split_off && name.text.size() == 1 && !entries.back().phases.text.empty()) {
            entries.back().phases.text += ", " + name.text;
        } else {
            entries.push_back({std::move(name), phases_of(phases)});
        }
    });
    return entries;
}

// Joins `fire` to its condition in `{42nd: if enemy charges, fire}`. Any other key that a comma has split off could
// mean anything, and is a mistake.
void rejoin(std::vector<WrittenList>& lists, const WrittenText& stray, Diagnostics& diagnostics) {
    std::string* line = lists.empty() || lists.back().lines.empty() ? nullptr : &lists.back().lines.back().text;
    if (line != nullptr && is_condition(*line) && line->find_first_of(":,") == npos) {
        *line += ", " + stray.text;
    } else {
        diagnostics.error(stray.origin,
                          fmt::format("inside `{{ }}` a comma ends an entry, so `{}` is cut off", stray.text),
                          "Put `[ ]` round a list of several lines, and spaces between phases.");
    }
}

std::vector<WrittenList> read_lists(const YamlValue& value) {
    const bool by_phase =
        value && value.node()->is(Kind::Map) && std::ranges::none_of(value.node()->keys, [](const YamlNode& key) {
            return is_condition(key.text) || parse_whole(key.text);
        });
    if (!by_phase) return {{{}, read_lines(value)}};
    std::vector<WrittenList> lists;
    for_each_entry(value, [&](WrittenText phases, const YamlValue& lines, bool split_off) {
        if (split_off || (!lines && value.node()->style == YamlNode::Style::Flow))
            return rejoin(lists, phases, value.diagnostics());
        lists.push_back({std::move(phases), read_lines(lines)});
    });
    return lists;
}

std::vector<WrittenDeclaration> read_declarations(const YamlValue& declarations) {
    std::vector<WrittenDeclaration> entries;
    for_each_entry(declarations, [&](WrittenText name, const YamlValue& lists, bool split_off) {
        if (split_off) return rejoin(entries.back().lists, name, declarations.diagnostics());
        entries.push_back({std::move(name), read_lists(lists)});
    });
    return entries;
}

// `if enemy fires: fire` arrives as a map, and is put together again.
std::vector<WrittenEntry> read_entries(const YamlValue& map) {
    std::vector<WrittenEntry> entries;
    for_each_entry(map, [&](WrittenText name, const YamlValue& value, bool /*split_off*/) {
        const std::vector<WrittenText> lines = read_lines(value);
        if (lines.size() > 1) value.error(fmt::format("{} takes only one", name.text), "Remove the others.");
        entries.push_back({std::move(name), lines.empty() ? WrittenText{"", value.origin()} : lines.front()});
    });
    return entries;
}

WrittenText prose_of(const YamlValue& text) {
    std::string words = text.prose();
    std::erase_if(words, [](char c) { return c != '\n' && static_cast<unsigned char>(c) < ' '; });
    return {words, text.origin()};
}

// `to` may list several players with commas between them, since no player's name has a comma.
std::vector<WrittenText> recipients_in(const YamlValue& list) {
    std::vector<WrittenText> recipients;
    for (const YamlValue& item : list.items()) {
        const std::string names = item.text();
        for (const std::string_view name : split(names, ','))
            recipients.push_back({std::string(trim(name)), item.origin()});
    }
    return recipients;
}

// A message is written either with `to` and `text`, or as `NAME: WORDS`.
std::vector<WrittenMessage> read_messages(const YamlValue& list) {
    std::vector<WrittenMessage> messages;
    for (const YamlValue& item : list.items()) {
        if (!item.node()->is(Kind::Map)) {
            item.error("this message does not say whom it is for",
                       "Write it like `- to: picton`, with `text:` and your words under `to`.");
        } else if (item.node()->find("to") == nullptr && item.node()->find("text") == nullptr) {
            for (const auto& [to, text] : item.entries()) messages.push_back({written_text_of(to), prose_of(text)});
        } else {
            const YamlMap form(item, "a message", {"to", "text", "sketch"});
            for (const WrittenText& to : recipients_in(form.need("to")))
                messages.push_back({to, prose_of(form["text"]), term_of(form["sketch"])});
        }
    }
    return messages;
}

std::vector<WrittenEntry> read_terms(const YamlMap& form) {
    std::vector<WrittenEntry> entries;
    for (const std::string_view key : word_list<Terms>) {
        if (form[key].node() != nullptr)
            entries.push_back({{std::string(key), form[key].origin()}, term_of(form[key])});
    }
    return entries;
}

// `if charged: form square, otherwise advance` is two lines. This cuts off the second, and returns it.
std::optional<WrittenText> take_otherwise(WrittenText& line) {
    for (const std::string_view word : {" otherwise ", " else ", " otherwise: ", " else: "}) {
        const std::size_t at = line.text.find(word);
        if (at == npos || fold(line.text).find("if ") == npos) continue;
        WrittenText otherwise{line.text.substr(at + word.size()), line.origin};
        otherwise.origin.column += count_characters(line.text.substr(0, at + word.size()));
        line.text.erase(line.text.find_last_not_of(" ,;", at) + 1);
        return otherwise;
    }
    return std::nullopt;
}

}  // namespace

std::vector<WrittenText> read_lines(const YamlValue& value) {
    std::vector<WrittenText> lines;
    add_lines(value, lines);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (std::optional<WrittenText> otherwise = take_otherwise(lines[i]))
            lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(i) + 1, std::move(*otherwise));
    }
    return lines;
}

Sheet read_sheet(const YamlValue& value) {
    const YamlMap form(
        value, "a sheet",
        {"game",    "turn",    "player", "key",    "salt",       "until",      "checkoff", "declarations",
         "serials", "battle",  "phase",  "step",   "deputy",     "waive",      "messages", "hand over",
         "options", "answers", "picks",  "resign", "offer draw", "accept draw"});
    return {written_text_of(form["game"]),
            term_of(form["turn"]),
            written_text_of(form["player"]),
            written_text_of(form["key"]),
            written_text_of(form["salt"]),
            {read_checkoff(form["checkoff"]),
             read_declarations(form["declarations"]),
             term_of(form["until"]),
             read_serials(form["serials"]),
             form["serials"].origin(),
             written_text_of(form["deputy"]),
             phases_of(form["waive"]),
             {read_messages(form["messages"]), read_entries(form["hand over"]), read_declarations(form["options"]),
              read_declarations(form["answers"]), read_entries(form["picks"]), read_terms(form)}},
            term_of(form["battle"]),
            term_of(form["phase"]),
            term_of(form["step"]),
            form["declarations"].node() != nullptr};
}

}  // namespace galloper::io
