#include "formats/quoting.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace galloper {
namespace {

bool has_any(const std::string& text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != nowhere; });
}

QuotedLine without_marks(std::string_view line) {
    int depth = 0;
    for (std::size_t mark = line.find_first_not_of(' '); mark != nowhere && line[mark] == '>';
         mark = line.find_first_not_of(' ')) {
        line.remove_prefix(mark + 1);
        ++depth;
    }
    if (depth > 0 && line.starts_with(' ')) line.remove_prefix(1);
    return {std::string(line.substr(0, line.find_last_not_of(' ') + 1)), depth};
}

// A tag counts only at either end of a line, so that a unit may be called `[code]`.
bool strip_opening(std::string& text, std::string_view tag) {
    const std::string start = fold(trim(text).substr(0, tag.size() + 2));
    const std::size_t end = text.find(']');
    if (end == nowhere || start.size() < tag.size() + 1 || !start.starts_with("[" + std::string(tag)) ||
        (start.size() > tag.size() + 1 && start.back() != ']' && start.back() != '='))
        return false;
    text.erase(0, end + 1);
    return true;
}

bool strip_closing(std::string& text, std::string_view tag) {
    const std::size_t start = text.rfind("[/");
    if (start == nowhere || fold(text.substr(start)) != "[/" + std::string(tag) + "]") return false;
    text.erase(start);
    return true;
}

void read_forum_tags(std::vector<QuotedLine>& lines) {
    int quotes = 0;
    bool closed_above = false;
    for (QuotedLine& line : lines) {
        while (strip_opening(line.text, "quote")) ++quotes;
        line.depth += quotes;
        while (quotes > 0 && strip_closing(line.text, "quote")) --quotes;
        strip_opening(line.text, "spoiler");
        strip_closing(line.text, "spoiler");
        const bool opens = strip_opening(line.text, "code");
        const bool closes = strip_closing(line.text, "code");
        const bool is_blank = trim(line.text).empty();
        line.is_border = trim(line.text).starts_with("```") || ((opens || closes || closed_above) && is_blank);
        closed_above = closes && !is_blank;
    }
}

std::string label_of(const QuotedLine& line) {
    const std::size_t colon = line.text.find(':');
    std::string label = colon > 20 ? "" : fold(line.text.substr(0, colon));
    std::erase(label, '*');
    return label;
}

// From:, Sent:, To: and Subject:, in any language that has them in our letters.
bool begins_header_block(const std::vector<QuotedLine>& lines, std::size_t at) {
    const Names senders{"from", "von", "de", "van", "da", "fra", "fran", "od", "lahettaja"};
    if (!contains(senders, label_of(lines[at]))) return false;
    const Names others{"sent",    "date",  "to",        "subject", "gesendet", "datum",      "an",
                       "envoye",  "a",     "verzonden", "aan",     "enviado",  "enviado el", "para",
                       "inviato", "sendt", "skickat",   "wyslano", "lahetetty"};
    const auto end = lines.begin() + static_cast<std::ptrdiff_t>(std::min(lines.size(), at + 4));
    return std::any_of(lines.begin() + static_cast<std::ptrdiff_t>(at) + 1, end,
                       [&](const QuotedLine& line) { return contains(others, label_of(line)); });
}

bool introduces_quotation(const std::vector<QuotedLine>& lines, std::size_t at) {
    const std::string text = fold(lines[at].text.substr(0, 300));
    if (text.starts_with('#')) return false;
    const bool is_ruled = text.starts_with("--") && text.ends_with("--");
    const bool is_attribution =
        text.ends_with(':') && (has_any(text, {"wrote", "schrieb", "a ecrit", "schreef", "escribio", "ha scritto",
                                               "skrev", "forwarded message"}) ||
                                (has_any(text, {"@"}) && has_any(text, {">"})));
    return (is_ruled && has_any(text, {"message", "nachricht", "bericht", "mensaje", "messaggio", "wrote"})) ||
           (is_attribution && !lines[at].text.starts_with(' ') && text.find(" # ") == nowhere) ||
           begins_header_block(lines, at);
}

// Where the lines after a heading have no marks of their own, everything to the end is the quotation.
void read_headings(std::vector<QuotedLine>& lines) {
    int headings = 0;
    std::size_t last_heading = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const int own_depth = lines[i].depth;
        if (introduces_quotation(lines, i)) {
            lines[i].is_border = true;
            const auto next = std::find_if(lines.begin() + static_cast<std::ptrdiff_t>(i) + 1, lines.end(),
                                           [](const QuotedLine& line) { return !line.text.empty(); });
            const bool is_same_heading = headings > 0 && i - last_heading <= 2;
            if (own_depth == 0 && next != lines.end() && next->depth == 0 && !is_same_heading) ++headings;
            last_heading = i;
        }
        lines[i].depth += headings;
    }
}

}  // namespace

std::vector<QuotedLine> unquote(std::string_view text) {
    std::vector<QuotedLine> lines;
    for (const std::string_view line : split(text, '\n')) lines.push_back(without_marks(line));
    read_forum_tags(lines);
    read_headings(lines);
    for (QuotedLine& line : lines) line.is_border = line.is_border || line.text == "--";
    return lines;
}

}  // namespace galloper
