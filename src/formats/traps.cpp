#include "formats/traps.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "formats/mending.hpp"

namespace galloper {
namespace {

constexpr char safe_colon = '\x01';
constexpr char safe_comma = '\x02';
constexpr char safe_hash = '\x03';

void disarm_positions(std::string& line) {
    for (std::size_t open = line.find('('); open != nowhere; open = line.find('(', open + 1)) {
        const std::size_t close = line.find_first_not_of("0123456789.,;-+\" in", open + 1);
        if (close != nowhere && line[close] == ')') std::replace(&line[open], &line[close], ',', safe_comma);
    }
}

void disarm_conditions(std::string& line) {
    constexpr std::string_view curly_quote = "“";
    if (const std::size_t colon = line.find(": ");
        trim(line).starts_with("- “") && colon < line.rfind("”") && line.find("”") > colon)
        line[colon] = safe_colon;
    for (std::size_t colon = line.find(": "); colon != nowhere; colon = line.find(": ", colon + 1)) {
        std::size_t start = line.find_first_not_of(' ', colon + 1);
        if (start != nowhere && line.compare(start, curly_quote.size(), curly_quote) == 0)
            start += curly_quote.size();

        if (start == nowhere || fold(line.substr(start, 2)) != "if" || line.compare(start + 2, 1, " ") != 0)
            continue;
        std::size_t end = line.find_first_of(":,", start);
        while (end != nowhere && line[end] == ',' && is_digit(line[end - 1]) && is_digit(line[end + 1]))
            end = line.find_first_of(":,", end + 1);
        if (end != nowhere && line[end] == ':' && end + 1 < line.size()) line[end] = safe_colon;
    }
}

void disarm_names(std::string& line, const Names& names) {
    for (std::size_t hash = line.find('#'); hash != nowhere; hash = line.find('#', hash + 1)) {
        const auto fits = [&](std::string_view name) {
            for (std::size_t own = name.find('#'); own != nowhere; own = name.find('#', own + 1)) {
                if (fold(line.substr(0, hash)).ends_with(fold(name.substr(0, own))) &&
                    fold(line.substr(hash)).starts_with(fold(name.substr(own))))
                    return true;
            }
            return false;
        };
        if (std::ranges::any_of(names, fits)) line[hash] = safe_hash;
    }
}

bool lacks_colon(std::string_view text) {
    return !text.empty() && !text.starts_with('-') && text.find(':') == nowhere &&
           text.find_first_of("[]{}") == nowhere;
}

bool lacks_space(std::string_view text) {
    const std::size_t colon = text.find(':');
    return colon != nowhere && colon + 1 < text.size() && text[colon + 1] != ' ' && text.find(": ") == nowhere &&
           !text.starts_with('-');
}

// Slips that show in the line itself, or in the one before, which YAML reads on from.
std::optional<Diagnostic> slip_in(Origin origin, std::string_view line) {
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

std::string disarm_traps(std::string_view line, const Names& names) {
    std::string safe(line);
    disarm_positions(safe);
    disarm_conditions(safe);
    disarm_names(safe, names);
    return safe;
}

std::string rearm_traps(std::string text) {
    std::ranges::replace(text, safe_colon, ':');
    std::ranges::replace(text, safe_comma, ',');
    std::ranges::replace(text, safe_hash, '#');
    return text;
}

std::size_t comment_start(std::string_view line) {
    char quote = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const bool starts_word = i == 0 || std::string_view(" [{,:").find(line[i - 1]) != nowhere;
        if (quote != 0) {
            const bool escapes = quote == '"' ? line[i] == '\\' : line.substr(i, 2) == "''";
            if (escapes) ++i;
            if (!escapes && line[i] == quote) quote = 0;
        } else if ((line[i] == '"' || line[i] == '\'') && starts_word && line.find(line[i], i + 1) != nowhere) {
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

Diagnostic explain_syntax_error(Origin origin, std::string_view message,
                                const std::vector<std::string_view>& lines) {
    origin.line = std::clamp(origin.line, 1, static_cast<int>(lines.size()));
    const auto error = [&](std::string cause, std::string remedy) {
        return Diagnostic{origin, Severity::Error, std::move(cause), std::move(remedy)};
    };
    if (message.find("flow") != nowhere) {
        origin = unclosed_bracket(origin, lines).value_or(origin);
        return error("a bracket is not closed, or a comma is missing inside one",
                     "Give every `[` its `]` and every `{` its `}`, with commas between the items.");
    }
    if (message.find("EOF in scalar") != nowhere)
        return error("a quotation is not closed", "Add the closing quote.");
    if (message.find("escape") != nowhere || message.find("hex number") != nowhere ||
        message.find("unicode") != nowhere)
        return stray_backslash(origin);
    if (message.find("anchor") != nowhere || message.find("alias") != nowhere)
        return error("a value starts with `*` or `&`",
                     "Begin a list's items with `- `, and put quotes round such a name.");
    Origin above = origin;
    do --above.line;
    while (above.line > 0 && trim(lines[static_cast<std::size_t>(above.line - 1)].substr(
                                      0, comment_start(lines[static_cast<std::size_t>(above.line - 1)])))
                                 .empty());
    for (const Origin& suspect : {above, origin}) {
        if (const auto slip = suspect.line > 0 ? slip_in(suspect, lines[static_cast<std::size_t>(suspect.line - 1)])
                                               : std::nullopt)
            return *slip;
    }
    const std::string_view line = lines[static_cast<std::size_t>(origin.line - 1)];
    if (line.find(": ") != line.rfind(": ") && line.find('{') == nowhere)
        return error(
            "this line has two colons",
            "Put the second part on a line of its own, further in, or put quotes round a name that has a colon.");
    origin.column = static_cast<int>(indent_of(line)) + 1;
    return error("this line does not fit under the ones above it",
                 "Indent it exactly like the other entries of its kind, with spaces.");
}

// Under any other key a block is a list of orders.
bool BlockOfProse::holds(std::string_view line) {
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
                 key.find_first_of("{[\"'#") == nowhere;
    return false;
}

std::string BlockOfProse::disarm_words(std::string line) const {
    const std::size_t start = line.find_first_not_of(' ', line.find(": ") + 1);
    if (!has_words_ || line.find(": ") == nowhere || start == nowhere ||
        std::string_view("{[\"'|>#").find(line[start]) != nowhere)
        return line;
    for (std::size_t i = start; i < line.size(); ++i) {
        if (line[i] == ':') line[i] = safe_colon;
        if (line[i] == '#' && is_digit(line[i + 1])) line[i] = safe_hash;
    }
    return line;
}

}  // namespace galloper
