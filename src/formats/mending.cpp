#include "formats/mending.hpp"

#include <algorithm>

#include "formats/traps.hpp"
#include "rules/line.hpp"

namespace galloper {
namespace {

// Quote marks, or a space that was stuffed, may have counted towards the width.
constexpr std::size_t slack = 4;
constexpr std::size_t usual_wrap = 72;

bool is_item(std::string_view text) {
    return text.starts_with("- ");
}

bool is_entry(std::string_view text) {
    const std::string_view code = trim(text.substr(0, comment_start(text)));
    return is_item(code) || code.find(": ") != nowhere || code.ends_with(':');
}

std::size_t length_of(std::string_view text) {
    return static_cast<std::size_t>(count_characters(text));
}

bool begins_with_verb(const std::string& text) {
    const auto begins_with = [&](std::string_view verb) {
        return text.starts_with(verb) && (text.size() == verb.size() || !is_letter(text[verb.size()]));
    };
    return begins_with("move") || std::ranges::any_of(Words<Verb>::list, begins_with);
}

bool awaits_action(std::string_view line) {
    const std::string text = " " + fold(line);
    const std::size_t condition = text.rfind(" if ");
    return condition != nowhere && text.find(": ", condition) == nowhere;
}

// A name that could be taken for phases is in capitals, or has to be indented by its writer.
std::size_t place_in_declarations(std::string_view line, bool in_rows) {
    const std::string_view name = line.substr(0, line.find(':'));
    if (is_item(line) || (in_rows && (!is_entry(line) || fold(line).starts_with("if ")))) return 6;
    return name == fold(name) && is_list_key(name) ? 4 : 2;
}

}  // namespace

std::size_t indent_of(std::string_view line) {
    return std::min(line.find_first_not_of(' '), line.size());
}

std::string key_of(std::string_view line) {
    const std::size_t colon = line.find(':');
    return colon > 200 ? "" : fold(line.substr(0, colon));
}

bool is_section_key(const std::string& key) {
    return key == "checkoff" || key == "declarations" || key == "serials" || key == "messages" ||
           key == "hand over" || key == "options" || key == "answers" || key == "picks";
}

bool is_sheet_key(const std::string& key) {
    return is_section_key(key) || key == "game" || key == "turn" || key == "player" || key == "key" ||
           key == "salt" || key == "until" || key == "battle" || key == "phase" || key == "step" ||
           key == "deputy" || key == "waive";
}

bool is_list_key(std::string_view key) {
    std::string letters(key);
    std::erase_if(letters, [](char c) { return c == ' ' || c == ',' || c == '[' || c == ']'; });
    const bool is_phases = !letters.empty() && letters.find_first_not_of("abcdefgh") == nowhere &&
                           std::ranges::adjacent_find(letters, std::greater_equal()) == letters.end();
    return is_phases || key == "all" || key == "none" || key == "on detection" || key == "on displacement" ||
           key == "on being hit";
}

std::string with_plain_dash(std::string line) {
    const std::size_t start = indent_of(line);
    // The last two are how Word's own bullets are pasted.
    for (const std::string_view dash : {"– ", "— ", "• ", "◦ ", "▪ ", "· ", "− ", "* ", "\uF0B7 ", "\uF0A7 "}) {
        if (line.compare(start, dash.size(), dash) == 0) return line.replace(start, dash.size(), "- ");
    }
    return line;
}

bool is_order(std::string_view text) {
    std::string folded = fold(text.substr(0, 300));
    folded.erase(0, folded.find_first_not_of("[\"' "));
    if (!folded.starts_with("if ")) return begins_with_verb(folded);
    const std::size_t end = folded.find_last_of(":,", folded.find(" ("));
    return !folded.starts_with("if you ") &&
           (folded.find(" enemy ") != nowhere ||
            (end != nowhere && begins_with_verb(std::string(trim(folded.substr(end + 1))))));
}

bool Unwrapper::had_no_room_for(std::string_view text) const {
    return width_ && last_length_ > 0 && !text.empty() &&
           last_length_ + 1 + length_of(split(text, ' ').front()) + slack > *width_;
}

bool Unwrapper::is_doubtful(std::string_view line) const {
    const std::string_view text = trim(line);
    if (!had_no_room_for(text) || comment_start(lines_[open_]) == lines_[open_].size() || continues(line))
        return false;
    if (indentation_ == Indentation::Kept)
        return indent_of(line) == 0 && is_entry(text) && !is_sheet_key(key_of(text));
    return last_length_ >= usual_wrap - slack * 2 && is_order(is_item(text) ? text.substr(2) : text);
}

// Where there is any doubt the line is left alone, and the sheet is refused for it.
bool Unwrapper::continues(std::string_view line) const {
    const std::string_view text = trim(line);
    if (!had_no_room_for(text) || text == "..." || text.starts_with('#') || is_item(text)) return false;
    const std::string& above = lines_[open_];
    const bool in_remark = comment_start(above) < above.size();
    // Some editors indent the rest of an item like its start.
    if (indent_of(line) > 0)
        return !in_remark && is_item(trim(above)) &&
               (indent_of(line) > indent_of(above) || (indent_of(line) == indent_of(above) && !is_entry(text)));
    if (is_sheet_key(key_of(line))) return false;
    if (above.starts_with('#') && std::ranges::none_of(lines_, is_section_key, key_of)) return true;
    if (indentation_ == Indentation::Kept) return !in_remark || !is_entry(text);
    if (in_remark) return !is_entry(text) && !is_order(text);
    return awaits_action(above) || (!is_entry(text) && (!is_order(text) || is_item(above)));
}

void Unwrapper::add(const std::string& line) {
    if (continues(line)) {
        lines_[open_].append(" ").append(trim(line));
        lines_.emplace_back();
    } else {
        open_ = lines_.size();
        lines_.push_back(line);
    }
    last_length_ = length_of(line);
}

void restore_indentation(Names& lines) {
    if (std::ranges::any_of(lines, [](const std::string& line) { return line.starts_with(' '); })) return;
    std::string section;
    bool in_rows = false;
    for (std::string& line : lines) {
        if (line.empty() || line == "..." || line.starts_with('#')) continue;
        if (is_sheet_key(key_of(line))) {
            section = key_of(line);
        } else if (section == "checkoff" || section == "hand over" || section == "picks") {
            line.insert(0, 2, ' ');
        } else if (section == "declarations" || section == "options") {
            const std::size_t place = place_in_declarations(line, in_rows);
            in_rows =
                place == 6 ? in_rows : trim(std::string_view(line).substr(0, comment_start(line))).ends_with('|');
            line.insert(0, place, ' ');
        }
    }
}

}  // namespace galloper
