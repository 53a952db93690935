#include "io/files/text_files.hpp"

#include <algorithm>
#include <optional>

#include "base/core/text.hpp"
#include "base/core/unicode.hpp"
#include "io/files/to_utf8.hpp"

namespace galloper::io {
namespace {

// A tab is as wide as one level of the pre-filled sheet, and as the `- ` that begins an item.
constexpr std::size_t tab_stop = 2;

// These are the byte order mark, zero-width and direction marks, the soft hyphen, and DOS's end-of-file mark.
bool is_invisible(char32_t code) {
    return code == 0xFEFF || code == 0x200B || code == 0x200E || code == 0x200F || code == 0x2060 || code == 0xAD ||
           code == 0x1A;
}

void append_plainly(std::string& text, char32_t code) {
    if (code < 0x80)
        text += static_cast<char>(code);
    else
        text += code == 0x2026 ? "..." : is_space(code) ? " " : as_utf8(code);
}

}  // namespace

Checked<std::string> plain_text(const Document& document, Tabs tabs) {
    if (std::ranges::all_of(document.bytes, [](char c) { return (c >= ' ' && c < 0x7F) || c == '\n'; }))
        return document.bytes;
    const bool is_decoded = is_utf8(document.bytes) && document.bytes.find('\0') == npos;
    const std::string decoded = is_decoded ? document.bytes : to_utf8(document.bytes);
    std::string text;
    text.reserve(decoded.size());
    Origin at{document.name, 1, 1};
    for (std::string_view rest = decoded; !rest.empty();) {
        const char32_t code = take_character(rest).value();
        if (is_invisible(code) || (code == '\r' && rest.starts_with('\n'))) continue;
        if (code == '\n' || code == '\r' || code == 0x2028) {
            text += '\n';
            ++at.line;
            at.column = 1;
        } else if (code == '\t' && tabs == Tabs::Kept) {
            text += '\t';
        } else if (code == '\t') {
            const std::size_t spaces = tab_stop - static_cast<std::size_t>(at.column - 1) % tab_stop;
            text.append(spaces, ' ');
            at.column += static_cast<int>(spaces);
        } else if (code < 0x20 || (code >= 0x7F && code < 0xA0)) {
            return refuse(at, "this is not plain text",
                          "Save the file as plain text (UTF-8), not as a word processor's document.");
        } else {
            append_plainly(text, code);
            ++at.column;
        }
    }
    return text;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (static_cast<unsigned char>(text.front()) < 0x80)
            text.remove_prefix(1);
        else if (!take_character(text))
            return false;
    }
    return true;
}

std::optional<Diagnostic> stray_tab_in(const Document& document) {
    if (document.bytes.find('\t') == npos) return std::nullopt;
    const std::string text = plain_text(document, Tabs::Kept).value();
    std::optional<Origin> tab;
    bool has_spaces = false;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (trim(line).empty() || trim(line).starts_with('#')) continue;
        const bool has_tab = line.substr(0, line.find_first_not_of(" \t")).find('\t') != npos;
        if (has_tab && !tab) tab = {document.name, number, 1};
        has_spaces = has_spaces || (!has_tab && line.starts_with(' '));
    }
    if (!has_spaces || !tab) return std::nullopt;
    return Diagnostic{*tab, Severity::Error, "this line is indented with a tab, and others with spaces",
                      "Use spaces for all."};
}

}  // namespace galloper::io
