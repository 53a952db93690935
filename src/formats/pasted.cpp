#include "formats/pasted.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "core/lists.hpp"
#include "core/text.hpp"
#include "formats/mending.hpp"
#include "formats/quoting.hpp"
#include "formats/traps.hpp"

namespace galloper {
namespace {

constexpr std::size_t narrowest_wrap = 60;
constexpr std::size_t widest_wrap = 76;
constexpr std::size_t never_wrapped = 80;

using Lines = std::span<const QuotedLine>;

bool begins_with_word(const std::string& text, const Names& words) {
    return std::ranges::any_of(words,
                               [&](const std::string& word) { return (text + " ").starts_with(word + " "); });
}

bool reads_as_orders(const QuotedLine& line, const QuotedLine* above) {
    const std::string plain = with_plain_dash(line.text);
    const std::string_view text = trim(std::string_view(plain).substr(0, comment_start(plain)));
    const std::string key = key_of(text);
    if (text.starts_with("- ")) return is_order(text.substr(2));
    if (key.empty())
        return (plain.starts_with("  ") || (above != nullptr && above->text.ends_with(':'))) && is_order(text);
    const std::string_view value = text.substr(text.find(':') + 1);
    if (is_section_key(key) || key == "until" || key == "deputy" || key == "waive") return true;
    const Names asides{"ps", "pps", "nb", "note", "re", "subject"};
    if (contains(asides, replace_all(key, ".", "")))
        return reads_as_orders({std::string(trim(value.substr(0, 300)))}, nullptr);
    return (is_order(value) || is_list_key(fold(value.substr(0, 200))));
}

bool is_sign_off(std::string_view line) {
    const std::string text = fold(line.substr(0, 200));
    return text.ends_with(',') || text.starts_with("--") || text.starts_with("__") ||
           begins_with_word(replace_all(replace_all(replace_all(text, ",", ""), "!", ""), ".", ""),
                            {"cheers", "regards", "kind regards", "best regards", "best wishes", "all the best",
                             "thanks", "thank you", "yours", "sent from", "get outlook"});
}

bool is_end_mark(std::string_view line) {
    return trim(line) == "...";
}

// From a line that may begin a sheet, as far as one could go.
Lines stretch_from(Lines lines) {
    const QuotedLine& first = lines.front();
    int games = 0;
    BlockOfProse prose;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        games += key_of(lines[i].text) == "game" && indent_of(lines[i].text) == indent_of(first.text) ? 1 : 0;
        if (lines[i].is_border || games > 1 || (lines[i].depth != first.depth && !lines[i].text.empty()))
            return lines.first(i);
        if (!prose.holds(lines[i].text) && is_end_mark(lines[i].text)) return lines.first(i + 1);
    }
    return lines;
}

// None, if one of the sheet's own lines shows that it was not wrapped.
std::optional<std::size_t> wrap_width_of(Lines lines) {
    std::size_t width = narrowest_wrap;
    for (const QuotedLine& line : lines) {
        if (line.text.starts_with(' ') || line.text.starts_with("- ") || line.text.find('#') != nowhere ||
            is_sheet_key(key_of(line.text)) || is_order(line.text))
            width = std::max(width, static_cast<std::size_t>(count_characters(line.text)));
    }
    return width > never_wrapped ? std::nullopt : std::optional(std::min(width, widest_wrap));
}

class Cutter {
public:
    explicit Cutter(Lines all)
        : lines_(stretch_from(all)),
          margin_(indent_of(all.front().text)),
          flat_(
              std::ranges::none_of(lines_, [&](const QuotedLine& line) { return indent_of(line.text) > margin_; })),
          unwrapper_(wrap_width_of(lines_), flat_ ? Indentation::Lost : Indentation::Kept) {
        const auto is_fence = [](const QuotedLine& line) {
            return line.is_border && (line.text.empty() || trim(line.text) == "```");
        };
        cutting_.depth = all.front().depth;
        cutting_.closed =
            is_end_mark(lines_.back().text) || (lines_.size() < all.size() && is_fence(all[lines_.size()]));
    }

    // Gives how many lines it has taken, and the sheet if they are one.
    std::pair<std::size_t, std::optional<Cutting>> cut() {
        std::size_t count = 0;
        for (; count < lines_.size() && (cutting_.closed || belongs(count)); ++count) {
            if (unwrapper_.is_doubtful(text_of(count))) cutting_.doubtful = text_of(count);
            unwrapper_.add(text_of(count));
        }
        if (count < lines_.size()) cutting_.ignored = trim(lines_[count].text);
        Names lines = unwrapper_.take();
        while (lines.back().empty()) lines.pop_back();
        restore_indentation(lines);
        const auto keys = std::ranges::count_if(lines, is_sheet_key, key_of);
        cutting_.has_orders = std::ranges::any_of(lines, is_section_key, key_of);
        cutting_.text = join(lines, "\n") + "\n";
        const bool is_sheet = cutting_.has_orders || (keys >= 3 && cutting_.closed);
        return {is_sheet ? count : 1, is_sheet ? std::optional(std::move(cutting_)) : std::nullopt};
    }

private:
    [[nodiscard]] std::string text_of(std::size_t i) const {
        const std::string& text = lines_[i].text;
        return with_plain_dash(text.substr(std::min(margin_, indent_of(text))));
    }

    // With no end mark, a sheet runs to the first words at the margin that stand apart from it.
    [[nodiscard]] bool belongs(std::size_t i) const {
        const std::string text = text_of(i);
        const std::string key = key_of(text);
        if (i == 0 || text.empty() || text.starts_with(' ') || text.starts_with('#') || is_sheet_key(key))
            return true;
        if (is_sign_off(text) && !(text.ends_with(',') && unwrapper_.continues(text))) return false;
        if (!lines_[i - 1].text.empty()) return true;
        const bool has_list = i + 1 < lines_.size() && (text_of(i + 1).starts_with(' ') ||
                                                        (flat_ && reads_as_orders(lines_[i + 1], &lines_[i])));
        return reads_as_orders(lines_[i], nullptr) || (!key.empty() && has_list);
    }

    Lines lines_;
    std::size_t margin_;
    bool flat_;
    Unwrapper unwrapper_;
    Cutting cutting_;
};

// Its writer may have taken the quote marks off only some of its lines.
bool runs_into_quotation(const Cutting& sheet, Lines after) {
    return !sheet.closed && !after.empty() && !after.front().is_border && after.front().depth != sheet.depth &&
           (after.front().text.starts_with(' ') || reads_as_orders(after.front(), nullptr));
}

// A misspelt key is part of the sheet, and must be refused with it.
bool begins_sheet(Lines lines) {
    const std::string key = key_of(lines.front().text);
    if (lines.front().is_border || key.empty()) return false;
    if (is_sheet_key(key)) return true;
    return lines.size() > 1 && is_sheet_key(key_of(lines[1].text)) && key.find(' ') == nowhere &&
           nearest_spelling(key, {"game", "turn", "player", "salt", "until"});
}

}  // namespace

Pasted cut_out_sheets(const Document& plain) {
    constexpr int most_tries = 200;
    const std::vector<QuotedLine> lines = unquote(plain.bytes);
    const auto phrase_at = [&](std::size_t i) {
        return Phrase{std::string(trim(lines[i].text)), {plain.name, static_cast<int>(i) + 1, 1}};
    };
    Pasted pasted;

    int tries = 0;
    for (std::size_t i = 0; i < lines.size();) {
        const Lines rest = Lines(lines).subspan(i);
        auto [count, sheet] = begins_sheet(rest) && ++tries <= most_tries
                                  ? Cutter(rest).cut()
                                  : std::pair(std::size_t{1}, std::optional<Cutting>());
        const QuotedLine& line = lines[i];
        if (sheet) {
            sheet->first_line = static_cast<int>(i) + 1;
            if (runs_into_quotation(*sheet, rest.subspan(count)))
                pasted.strays.emplace_back(sheet->depth, phrase_at(i + count));
            pasted.sheets.push_back(std::move(*sheet));

        } else if (!line.is_border && !line.text.empty()) {
            if (line.depth == 0) pasted.own_lines.emplace_back(trim(line.text));
            if (reads_as_orders(line, i > 0 ? &lines[i - 1] : nullptr))
                pasted.strays.emplace_back(line.depth, phrase_at(i));
        }
        i += count;
    }
    return pasted;
}

std::string heading_in(std::string_view sheet, std::string_view key) {
    for (const std::string_view line : split(sheet, '\n')) {
        if (key_of(line) != key) continue;
        std::string value(
            trim(line.substr(0, comment_start(line)).substr(std::min(line.find(':') + 1, comment_start(line)))));
        for (const std::string_view quote : {"\"", "“", "”"}) value = replace_all(value, quote, "");
        const bool is_quoted = value.size() > 1 && value.starts_with('\'') && value.ends_with('\'');
        return is_quoted ? replace_all(value.substr(1, value.size() - 2), "''", "'") : value;
    }
    return "";
}

std::string gist_of(std::string_view sheet) {
    std::string gist;
    for (const std::string_view line : split(sheet, '\n')) {
        const std::string text = fold(has_doubtful_comment(line) ? line : line.substr(0, comment_start(line)));
        if (!text.empty() && text != "..." && text != "---") gist += text + "\n";
    }
    return gist;
}

Diagnostic about_stray(const Phrase& line) {
    return {line.origin, Severity::Error,
            fmt::format("`{}` reads like an order, but is outside the sheet", line.text),
            "Keep every order between `game:` and the closing `...`, with no quote marks. If it is only a remark, "
            "leave it out."};
}

Diagnostic about_doubt(const std::string& name, const Cutting& cutting) {
    return {{name},
            Severity::Error,
            fmt::format("`{}` may be an order, or the end of the remark above it", cutting.doubtful),
            "Shorten that remark, or send the sheet as an attachment."};
}

Diagnostic about_open_end(const std::string& name, const Cutting& cutting) {
    const std::string_view last = trim(split(trim(cutting.text), '\n').back());
    return {{name},
            Severity::Warning,
            fmt::format("the sheet has no closing `...`, so it may have been cut short. It was read as far as `{}`",
                        last),

            cutting.ignored.empty() ? "Check that all your orders are listed."
                                    : fmt::format("From `{}` on was taken for your signature.", cutting.ignored)};
}

}  // namespace galloper
