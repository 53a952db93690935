#include "formats/saved_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/mending.hpp"
#include "formats/nesting.hpp"
#include "formats/traps.hpp"

namespace galloper {
namespace {

bool is_fence(std::string_view line) {
    const std::string text = fold(line.substr(0, 40));
    return indent_of(line) == 0 && (text.starts_with("```") || text.starts_with("~~~") || text == "[code]" ||
                                    text.starts_with("[code=") || text == "[/code]");
}

bool is_idle_line(std::string_view line) {
    return trim(line).empty() || trim(line).starts_with('#');
}

// One of the file's own keys, or a slip for one, must be read or refused, and never passed over.
bool may_be_meant(std::string_view line, const Names& keys) {
    const std::string text = fold(line.substr(0, 200));
    const std::string key = key_of(line);
    if (!key.empty())
        return std::ranges::count(keys, key) > 0 || (key.find(' ') == nowhere && nearest_spelling(key, keys));
    const bool is_terse = split(text, ' ').size() <= 2 || trim(line).starts_with(text.substr(0, 1));
    return is_terse && std::ranges::any_of(keys, [&](const std::string& own) {
               return text.starts_with(own + " ") || text.starts_with(own + "=");
           });
}

// What is outside a post's one code block is talk, unless it could be more of the file.
std::optional<Diagnostic> keep_what_is_fenced(Names& lines, const std::string& file, FileKind kind) {
    if (std::ranges::count_if(lines, is_fence) != 2) return std::nullopt;
    bool is_inside = false;
    for (std::string& line : lines) {
        const bool is_edge = is_fence(line);
        is_inside = is_inside != is_edge;
        if (is_inside && !is_edge) continue;
        if (!is_edge && !key_of(line).empty() && !trim(line).ends_with(':') &&
            std::ranges::count(keys_of(word(kind)), key_of(line)) > 0)
            return Diagnostic{{file, static_cast<int>(&line - lines.data()) + 1, 1},
                              Severity::Error,
                              "this line is outside the code block that holds the rest",
                              "Move it inside, or remove it."};
        line.clear();
    }
    return std::nullopt;
}

// A title that has a colon must look like one: it has a capital, and stands above a gap or `format`.
void drop_title(Names& lines, FileKind kind) {
    constexpr std::size_t most_title_lines = 20;
    for (std::size_t i = 0; i + 1 < lines.size() && i < most_title_lines; ++i) {
        const std::string_view text = trim(lines[i]);
        if (is_idle_line(text) || text == "---") continue;
        if (key_of(text) == "format" || text.starts_with("- ") || text.starts_with('{') ||
            may_be_meant(text, keys_of(word(kind))))
            return;
        const std::string_view next = trim(lines[i + 1]);
        const bool stands_apart = next.find_first_not_of("=-") == nowhere || key_of(next) == "format";
        const bool has_colon = text.find(": ") != nowhere || text.ends_with(':');
        if (has_colon && (!stands_apart || text.starts_with(fold(text).substr(0, 1)))) return;
        lines[i].clear();
    }
}

// Where some lines are indented with tabs and others with spaces, nobody can say how wide a tab was.
std::optional<Origin> stray_tab_in(const Document& document) {
    if (document.bytes.find('\t') == nowhere) return std::nullopt;
    const std::string text = plain_text(document, Tabs::Kept).value();
    std::optional<Origin> tab;
    bool has_spaces = false;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        const bool has_tab = line.substr(0, line.find_first_not_of(" \t")).find('\t') != nowhere;
        if (has_tab && !tab && !is_idle_line(line)) tab = {document.name, number, 1};
        has_spaces = has_spaces || (!has_tab && line.starts_with(' ') && !is_idle_line(line));
    }
    return has_spaces ? tab : std::nullopt;
}

std::optional<Diagnostic> mend_indentation(Names& lines, const Document& document, FileKind kind) {
    const std::optional<Origin> tab = stray_tab_in(document);
    for (std::string& line : lines) line.erase(0, tab ? indent_of(line) : 0);
    std::optional<Diagnostic> doubt = restore_nesting(lines, document.name, word(kind));
    if (!doubt || !tab) return doubt;
    return Diagnostic{*tab, Severity::Error, "this line is indented with a tab, and others with spaces",
                      "Use spaces for all."};
}

void use_plain_dashes(Names& lines) {
    BlockOfProse prose;
    for (std::string& line : lines) {
        if (!prose.holds(line)) line = with_plain_dash(std::move(line));
    }
}

}  // namespace

Checked<Document> as_meant(const Document& document, FileKind kind) {
    const Checked<std::string> text = plain_text(document);
    if (!text) return refuse(text.error());
    const std::vector<std::string_view> views = split(*text, '\n');
    std::optional<Diagnostic> fault = excess_in(document.name, *text);
    Names lines = fault ? Names() : Names(views.begin(), views.end());
    if (!fault) fault = keep_what_is_fenced(lines, document.name, kind);
    // A file that is all talk keeps it, to be refused for what it is.
    if (!fault && std::ranges::any_of(lines, [](const std::string& line) { return !key_of(line).empty(); }))
        drop_title(lines, kind);
    use_plain_dashes(lines);
    if (!fault) fault = mend_indentation(lines, document, kind);
    if (fault) return refuse(fault->origin, fault->cause, fault->remedy);
    return Document{document.name, join(lines, "\n")};
}

Checked<Node> parse_file(const Document& document, FileKind kind) {
    return as_meant(document, kind).and_then([](const Document& meant) { return parse_yaml(meant); });
}

}  // namespace galloper
