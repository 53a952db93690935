#include "formats/saved_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/lists.hpp"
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
    if (!key.empty()) return contains(keys, key) || (key.find(' ') == nowhere && nearest_spelling(key, keys));
    const bool is_terse = split(text, ' ').size() <= 2 || trim(line).starts_with(text.substr(0, 1));
    return is_terse && std::ranges::any_of(keys, [&](const std::string& own) {
               return text.starts_with(own + " ") || text.starts_with(own + "=");
           });
}

// `Scenario: Ligny` is a title, and `Game length: 8` is an attempt at a key.
bool names_a_document(const std::string& label) {
    constexpr std::array kinds{"title", "scenario", "battle", "campaign", "ruling", "rules", "subject"};
    return label == "re" || label.find("battle of ") != nowhere || label.starts_with("ruling ") ||
           std::ranges::any_of(kinds, [&](const char* kind) { return label.ends_with(kind); });
}

bool is_talk(std::string_view line, FileKind kind) {
    constexpr std::array asides{"ps", "p.s.", "nb", "note", "edit", "from", "to", "cc", "date", "sent"};
    const std::string label = key_of(line);
    if (may_be_meant(line, keys_of(word(kind)))) return false;
    return line.find(": ") == nowhere || split(label, ' ').size() > 3 || names_a_document(label) ||
           contains(asides, label);
}

// What is outside a post's one code block is talk, unless it could be more of the file.
std::optional<Diagnostic> keep_what_is_fenced(Names& lines, const std::string& file, FileKind kind) {
    if (std::ranges::count_if(lines, is_fence) < 2) return std::nullopt;
    int edges = 0;
    for (std::string& line : lines) {
        const auto fault = [&](const char* cause, const char* remedy) {
            return Diagnostic{
                {file, static_cast<int>(&line - lines.data()) + 1, 1}, Severity::Error, cause, remedy};
        };
        const bool is_edge = is_fence(line);
        edges += is_edge ? 1 : 0;
        if (edges > 2) return fault("a second code block begins here", "Put the whole file in one.");
        if (edges == 1 && !is_edge) continue;
        if (!is_edge && !is_idle_line(line) && !is_talk(line, kind))
            return fault("this line is outside the code block that holds the rest",
                         "Move it inside, or remove it.");
        line.clear();
    }
    return std::nullopt;
}

void drop_title(Names& lines, FileKind kind) {
    constexpr std::size_t most_title_lines = 20;
    for (std::size_t i = 0; i + 1 < lines.size() && i < most_title_lines; ++i) {
        const std::string_view text = trim(lines[i]);
        if (is_idle_line(text) || text == "---") continue;
        if (key_of(text) == "format" || text.starts_with("- ") || text.starts_with('{') ||
            may_be_meant(text, keys_of(word(kind))))
            return;
        const std::string_view next = trim(lines[i + 1]);
        const bool is_underlined = next.size() > 3 && next.find_first_not_of("=-") == nowhere;
        const bool is_entry = text.find(": ") != nowhere || (text.ends_with(':') && split(text, ' ').size() <= 2);
        if (is_entry && !is_underlined && !names_a_document(key_of(text))) return;
        lines[i].clear();
    }
}

std::optional<Diagnostic> mend_indentation(Names& lines, const Document& document, FileKind kind) {
    const std::optional<Diagnostic> tab = stray_tab_in(document);
    for (std::string& line : lines) line.erase(0, tab ? indent_of(line) : 0);
    const std::optional<Diagnostic> doubt = restore_nesting(lines, document.name, word(kind));
    return doubt && tab ? tab : doubt;
}

// A forum puts no line break inside its tags.
void drop_tags_in_line(Names& lines) {
    constexpr std::string_view opening = "[code]";
    constexpr std::string_view closing = "[/code]";
    const auto first = std::ranges::find_if(
        lines, [&](const std::string& line) { return fold(line.substr(0, opening.size())) == opening; });
    const auto last =
        std::ranges::find_if(lines, [&](const std::string& line) { return fold(line).ends_with(closing); });
    if (first == lines.end() || last == lines.end() || last < first || (is_fence(*first) && is_fence(*last)))
        return;
    last->erase(last->rfind('['));
    first->erase(0, opening.size());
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
    drop_tags_in_line(lines);
    if (!fault) fault = keep_what_is_fenced(lines, document.name, kind);
    // A file that is all talk keeps it, to be refused for what it is.
    if (!fault && std::ranges::any_of(lines, [](const std::string& line) { return !key_of(line).empty(); }))
        drop_title(lines, kind);
    use_plain_dashes(lines);
    if (!fault) fault = mend_indentation(lines, document, kind);
    if (fault) return refuse(*fault);
    return Document{document.name, join(lines, "\n")};
}

Checked<Node> parse_file(const Document& document, FileKind kind) {
    return as_meant(document, kind).and_then([](const Document& meant) { return parse_yaml(meant); });
}

}  // namespace galloper
