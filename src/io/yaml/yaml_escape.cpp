#include "io/yaml/yaml_escape.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/core/length.hpp"
#include "base/core/lists.hpp"
#include "io/repair/line_shapes.hpp"
#include "io/yaml/schema_outline.hpp"

namespace galloper::io {
namespace {

constexpr char safe_colon = '\x01';
constexpr char safe_comma = '\x02';
constexpr char safe_hash = '\x03';
constexpr char condition_mark = '\x05';  // yaml-cpp takes 4 for the end of the file

// YAML allows a key 1,024 bytes.
constexpr std::size_t longest_key = 900;

void escape_positions(std::string& line) {
    for (std::size_t open = line.find('('); open != npos; open = line.find('(', open + 1)) {
        const std::size_t close = line.find_first_not_of("0123456789.,;-+\" in", open + 1);
        if (close != npos && line[close] == ')') std::replace(&line[open], &line[close], ',', safe_comma);
    }
}

void escape_conditions(std::string& line) {
    constexpr std::string_view curly_quote = "“";
    if (const std::size_t colon = line.find(": ");
        trim(line).starts_with("- “") && colon < line.rfind("”") && line.find("”") > colon)
        line[colon] = safe_colon;
    for (std::size_t colon = line.find(": "); colon != npos; colon = line.find(": ", colon + 1)) {
        std::size_t start = line.find_first_not_of(' ', colon + 1);
        if (start != npos && line.compare(start, curly_quote.size(), curly_quote) == 0) start += curly_quote.size();

        if (start == npos || fold(line.substr(start, 2)) != "if" || line.compare(start + 2, 1, " ") != 0) continue;
        std::size_t end = line.find_first_of(":,", start);
        while (end != npos && line[end] == ',' && is_digit(line[end - 1]) && is_digit(line[end + 1]))
            end = line.find_first_of(":,", end + 1);
        if (end != npos && line[end] == ':' && end + 1 < line.size()) line[end] = safe_colon;
    }
}

void escape_names(std::string& line, const Strings& names) {
    for (std::size_t hash = line.find('#'); hash != npos; hash = line.find('#', hash + 1)) {
        const auto fits = [&](std::string_view name) {
            for (std::size_t own = name.find('#'); own != npos; own = name.find('#', own + 1)) {
                if (fold(line.substr(0, hash)).ends_with(fold(name.substr(0, own))) &&
                    fold(line.substr(hash)).starts_with(fold(name.substr(own))))
                    return true;
            }
            return false;
        };
        if (std::ranges::any_of(names, fits)) line[hash] = safe_hash;
    }
}

// Escapes the second colon in `name: Ligny: 16 June`, which has only one meaning. `name: Ligny turns: 8` is left to
// be refused, since it is two lines that have run together.
void escape_title(std::string& line) {
    const std::size_t colon = line.find(": ");
    const std::string key =
        key_of(std::string_view(line).substr(std::min(line.find_first_not_of(" -"), line.size())));
    if (colon == npos || (key != "name" && key != "case")) return;
    const std::size_t start = line.find_first_not_of(' ', colon + 1);
    if (start == npos || std::string_view("{[\"'|>#").find(line[start]) != npos) return;
    const std::size_t end = comment_start(line);
    // A line that ends with a comma or a brace is inside `{ }`, where a second colon belongs to another key.
    if (const std::string_view value = trim(std::string_view(line).substr(start, end - start));
        value.ends_with(',') || value.ends_with('}'))
        return;
    for (std::size_t at = line.find(": ", start); at < end; at = line.find(": ", at + 1)) {
        if (key == "name" && ends_with_key(line.substr(start, at - start))) return;
        line[at] = safe_colon;
    }
}

bool lacks_colon(std::string_view text) {
    return !text.empty() && !text.starts_with('-') && text.find(':') == npos && text.find_first_of("[]{}") == npos;
}

bool lacks_space(std::string_view text) {
    const std::size_t colon = text.find(':');
    return colon != npos && colon + 1 < text.size() && text[colon + 1] != ' ' && text.find(": ") == npos &&
           !text.starts_with('-');
}

// Returns a mistake that shows in this line alone.
std::optional<Diagnostic> mistake_in_line(Origin origin, std::string_view line) {
    const std::string_view text = trim(line.substr(0, comment_start(line)));
    origin.column = static_cast<int>(indent_of(line)) + 1;
    const auto error = [&](std::string cause, std::string remedy) {
        return Diagnostic{origin, Severity::Error, std::move(cause), std::move(remedy)};
    };
    if (text.starts_with('>'))
        return error("this line is quoted from a mail", "Remove the `>` from the start of each line.");
    if (text.starts_with('-') && text.size() > 1 && is_letter(text[1]))
        return error("there is no space after the dash", "Write `- ` at the start of the line.");
    if (lacks_space(text)) return error("there is no space after the colon", "Write it like `name: value`.");
    if (lacks_colon(text))
        return error("this line has no colon and no dash",
                     "Write `name: value`, or `- ` before an item of a list, or `#` before a remark.");
    return std::nullopt;
}

std::optional<Origin> unclosed_bracket(const Origin& origin, const std::vector<std::string_view>& lines) {
    std::vector<Origin> open;
    for (std::size_t row = 0; row < lines.size(); ++row) {
        const std::string_view line = lines[row].substr(0, comment_start(lines[row]));
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (line[i] == '[' || line[i] == '{')
                open.push_back({origin.file, static_cast<int>(row) + 1, count_characters(line.substr(0, i)) + 1});
            if ((line[i] == ']' || line[i] == '}') && !open.empty()) open.pop_back();
        }
    }
    return open.empty() ? std::nullopt : std::optional(open.front());
}

}  // namespace

std::string escape_for_yaml(std::string_view line, const Strings& names) {
    std::string safe(line);
    escape_positions(safe);
    escape_conditions(safe);
    escape_names(safe, names);
    escape_title(safe);
    return safe;
}

std::string unescape_from_yaml(std::string text) {
    std::ranges::replace(text, safe_colon, ':');
    std::ranges::replace(text, safe_comma, ',');
    std::ranges::replace(text, safe_hash, '#');
    return text;
}

void drop_stop_after_bracket(std::string& line) {
    const std::string_view code = trim(std::string_view(line).substr(0, comment_start(line)));
    if (!code.ends_with("].") && !code.ends_with("}.")) return;
    const std::size_t bracket = code.find_first_of("[{");
    const std::string_view before = trim(code.substr(0, bracket));
    const bool opens_value =
        before.empty() || before == "-" || (before.ends_with(':') && before.find(": ") == npos);
    if (opens_value) line[static_cast<std::size_t>(&code.back() - line.data())] = ' ';
}

std::string LongConditions::shorten(std::string line) {
    if (line.size() <= longest_key) return line;
    std::size_t start = 0;
    for (std::size_t i = 0, end = comment_start(line); i < end; ++i) {
        const bool is_colon = line[i] == ':' && (i + 1 == line.size() || line[i + 1] == ' ');
        const bool is_in_number = i > 0 && is_digit(line[i - 1]) && is_digit(line[i + 1]);
        const bool is_comma = line[i] == ',' && !is_in_number;
        if (!is_colon && !is_comma && line[i] != '[' && line[i] != '{') continue;
        start = line.find_first_not_of(" -", start);
        if (is_colon && i > start + longest_key && fold(line.substr(start, 2)) == "if" && line[start + 2] == ' ') {
            const std::string mark = fmt::format("{0}{1}{0}", condition_mark, conditions_.size());
            const std::string& condition = conditions_.emplace_back(line.substr(start, i - start));
            line.replace(start, condition.size(), mark);
            end -= condition.size() - mark.size();
            i = start + mark.size();
        }
        start = i + 1;
    }
    return line;
}

std::string LongConditions::restore(std::string_view text) const {
    if (conditions_.empty()) return std::string(text);
    std::string whole;
    const std::vector<std::string_view> parts = split(text, condition_mark);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto index = static_cast<std::size_t>(i % 2 == 1 ? parse_whole(parts[i]).value_or(-1) : -1);
        whole += index < conditions_.size() ? std::string_view(conditions_[index]) : parts[i];
    }
    return whole;
}

std::size_t comment_start(std::string_view line) {
    if (line.find('#') == npos) return line.size();
    char quote = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const bool starts_word = i == 0 || std::string_view(" [{,:").find(line[i - 1]) != npos;
        if (quote != 0) {
            const bool escapes = quote == '"' ? line[i] == '\\' : line.substr(i, 2) == "''";
            if (escapes) ++i;
            if (!escapes && line[i] == quote) quote = 0;
        } else if ((line[i] == '"' || line[i] == '\'') && starts_word && line.find(line[i], i + 1) != npos) {
            quote = line[i];
        } else if (line[i] == '#' && (i == 0 || line[i - 1] == ' ')) {
            return i;
        }
    }
    return line.size();
}

bool has_doubtful_comment(std::string_view line) {
    const std::size_t hash = comment_start(line);
    return hash + 1 < line.size() && is_digit(line[hash + 1]) && !trim(line.substr(0, hash)).empty();
}

Diagnostic stray_backslash(Origin origin) {
    return {std::move(origin), Severity::Error, "a backslash here is not understood",
            "Use single quotes round text that has a backslash."};
}

Diagnostic explain_syntax_error(Origin origin, YamlFault fault, const std::vector<std::string_view>& lines) {
    origin.line = std::clamp(origin.line, 1, static_cast<int>(lines.size()));
    const auto error = [&](std::string cause, std::string remedy) {
        return Diagnostic{origin, Severity::Error, std::move(cause), std::move(remedy)};
    };
    if (fault == YamlFault::Bracket) {
        origin = unclosed_bracket(origin, lines).value_or(origin);
        return error("a bracket is not closed, or a comma is missing inside one",
                     "Give every `[` its `]` and every `{` its `}`, with commas between the items.");
    }
    if (fault == YamlFault::Quotation) return error("a quotation is not closed", "Add the closing quote.");
    if (fault == YamlFault::Escape) return stray_backslash(origin);
    if (fault == YamlFault::Alias)
        return error("a value starts with `*` or `&`",
                     "Begin a list's items with `- `, and put quotes round such a name.");
    // YAML often reads on past a faulty line, so the line above is suspected first.
    Origin above = origin;
    const auto line_at = [&](const Origin& place) { return lines[static_cast<std::size_t>(place.line - 1)]; };
    do --above.line;
    while (above.line > 0 && is_blank_or_comment(line_at(above)));
    for (const Origin& suspect : {above, origin}) {
        if (suspect.line == 0) continue;
        if (const auto found = mistake_in_line(suspect, line_at(suspect))) return *found;
    }
    const std::string_view line = line_at(origin);
    if (line.find(": ") != line.rfind(": ") && line.find('{') == npos)
        return error(
            "this line has two colons",
            "Put the second part on a line of its own, further in, or put quotes round a name that has a colon.");
    origin.column = static_cast<int>(indent_of(line)) + 1;
    return error("this line does not fit under the ones above it",
                 "Indent it exactly like the other entries of its kind, with spaces.");
}

// Only a block under a key for prose counts. Under any other key a block is a list of orders.
bool ProseTracker::holds(std::string_view line) {
    has_words_ = false;
    if (indent_ && (trim(line).empty() || indent_of(line) > *indent_)) return true;
    indent_.reset();
    const std::size_t start = std::min(line.find_first_not_of(" -"), line.size());
    const std::string key = key_of(line.substr(start));
    if (indent_of(line) == 0 && start == 0 && !key.empty() && !line.starts_with('#')) in_messages_ = false;
    if (is_section_key(key) || key == "tell") in_messages_ = key == "messages" || key == "tell";
    const std::string_view code = trim(line.substr(0, comment_start(line)));
    const std::string_view mark = trim(code.substr(code.rfind(':') + 1));
    const bool is_prose = in_messages_ || contains(std::array{"why", "announce", "about", "briefing"}, key);
    if (is_prose && !mark.empty() && mark.size() <= 2 && (mark.front() == '|' || mark.front() == '>'))
        indent_ = start;
    has_words_ = is_prose && !key.empty() && !is_sheet_key(key) && key != "to" && key != "tell" &&
                 key.find_first_of("{[\"'#") == npos;
    return false;
}

std::string ProseTracker::escape_words(std::string line) const {
    const std::size_t start = line.find_first_not_of(' ', line.find(": ") + 1);
    if (!has_words_ || line.find(": ") == npos || start == npos ||
        std::string_view("{[\"'|>#").find(line[start]) != npos)
        return line;
    for (std::size_t i = start; i < line.size(); ++i) {
        if (line[i] == ':') line[i] = safe_colon;
        if (line[i] == '#' && is_digit(line[i + 1])) line[i] = safe_hash;
    }
    return line;
}

}  // namespace galloper::io
