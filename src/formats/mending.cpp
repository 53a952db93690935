#include "formats/mending.hpp"

#include <algorithm>

#include "formats/traps.hpp"

namespace galloper {
namespace {

constexpr std::size_t none = std::string_view::npos;

// Quote marks, or a space that was stuffed, may have counted towards the width.
constexpr std::size_t slack = 4;

bool is_item(std::string_view text) {
    return text.starts_with("- ");
}

bool is_entry(std::string_view text) {
    const std::string_view code = trim(text.substr(0, comment_start(text)));
    return is_item(code) || code.find(": ") != none || code.ends_with(':');
}

std::size_t length_of(std::string_view text) {
    return static_cast<std::size_t>(count_characters(text));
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
    return colon == none || colon > 200 ? "" : fold(line.substr(0, colon));
}

bool is_section_key(const std::string& key) {
    return key == "checkoff" || key == "declarations" || key == "serials";
}

bool is_sheet_key(const std::string& key) {
    return is_section_key(key) || key == "game" || key == "turn" || key == "player" || key == "key" ||
           key == "salt" || key == "until";
}

bool is_list_key(std::string_view key) {
    std::string letters(key);
    std::erase_if(letters, [](char c) { return c == ' ' || c == ',' || c == '[' || c == ']'; });
    const bool is_phases = !letters.empty() && letters.find_first_not_of("abcdefgh") == none &&
                           std::ranges::adjacent_find(letters, std::greater_equal()) == letters.end();
    return is_phases || key == "all" || key == "none" || key == "on detection" || key == "on displacement" ||
           key == "on being hit";
}

std::string with_plain_dash(std::string line) {
    const std::size_t start = indent_of(line);
    for (const std::string_view dash : {"– ", "— ", "• ", "− ", "* "}) {
        if (line.compare(start, dash.size(), dash) == 0) return line.replace(start, dash.size(), "- ");
    }
    return line;
}

// Where there is any doubt the line is left alone, and the sheet is refused for it.
bool Unwrapper::continues(std::string_view line) const {
    const std::string_view text = trim(line);
    if (text.empty() || last_length_ == 0 || text == "..." || text.starts_with('#') || is_item(text)) return false;
    if (last_length_ + 1 + length_of(split(text, ' ').front()) + slack <= width_) return false;
    const std::string& above = lines_[open_];
    const bool in_remark = comment_start(above) < above.size();
    if (indent_of(line) == 0) {
        const bool in_heading = above.starts_with('#') && std::ranges::none_of(lines_, is_section_key, key_of);
        return !is_sheet_key(key_of(line)) && (!in_remark || in_heading || !is_entry(text));
    }
    // Some editors indent the rest like the start.
    if (in_remark)
        return trim(above).starts_with('#') && indent_of(line) == indent_of(above) && !is_entry(text) &&
               std::ranges::none_of(lines_, [](const std::string& each) { return each.ends_with('|'); });
    return is_item(trim(above)) &&
           (indent_of(line) > indent_of(above) || (indent_of(line) == indent_of(above) && !is_entry(text)));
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
        } else if (section == "checkoff" || section == "declarations") {
            const std::size_t place = section == "checkoff" ? 2 : place_in_declarations(line, in_rows);
            in_rows = place == 6 ? in_rows : line.ends_with('|');
            line.insert(0, place, ' ');
        }
    }
}

}  // namespace galloper
