#include "post/petition.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "formats/mending.hpp"
#include "mail/schedule.hpp"

namespace galloper {
namespace {

constexpr std::size_t most_sheets = 40;
constexpr std::size_t lines_for_a_request = 3;

Candidate candidate_of(Cutting cutting, const std::string& file) {
    const std::string game = heading_in(cutting.text, "game");
    const std::string key = heading_in(cutting.text, "key");
    return {std::move(cutting), file, game, key};
}

// A line that is a request and no more, so that "the status of my guns" is none.
void read_request(std::string_view line, Petition& petition) {
    std::string text = fold(line.substr(0, 200));
    std::erase_if(text, [](char c) { return std::string_view(".,!?'\"*").find(c) != nowhere; });
    text = trim(replace_all(replace_all(text, "please", ""), "extension", "extend"));
    if (petition.asks) return;
    petition.asks = from_word<Asking>(text);
    petition.words = text;
    if (!text.starts_with("extend ")) return;

    for (const std::string_view word : {"extend ", "by ", "of ", "for "}) {
        if (text.starts_with(word)) text.erase(0, word.size());
    }
    petition.extension = parse_duration(text);
    if (petition.extension || text.starts_with("until ") || text.starts_with("till "))
        petition.asks = Asking::Extend;
}

bool speaks_of_orders(const std::string& line) {
    const std::string words = " " + fold(line) + " ";
    return line.size() < 200 && std::ranges::any_of(std::array{" ps ", " ps:", " p.s", " charge", " advance",
                                                               " fire ", " move ", " fall back"},
                                                    [&](const char* word) { return words.find(word) != nowhere; });
}

std::string bare_subject(const std::string& subject) {
    const std::size_t last = subject.find_last_of(":]");
    return last == nowhere ? subject : subject.substr(last + 1);
}

std::optional<Pasted> pasted_in(const std::string& name, const std::string& bytes, Petition& petition) {
    const Checked<std::string> text = plain_text({name, bytes});
    if (!text) petition.unread.push_back(name);
    petition.has_odd_spaces = petition.has_odd_spaces || bytes.find("\u00A0") != nowhere;
    return text ? std::optional(cut_out_sheets({name, *text})) : std::nullopt;
}

void read_body(const Passage& body, Petition& petition) {
    const std::string name = "the message";
    Pasted pasted = pasted_in(name, body.text, petition).value_or(Pasted());
    Pasted second =
        body.second_text.empty() ? Pasted() : pasted_in(name, body.second_text, petition).value_or(Pasted());
    // The plain text may be only a stand-in for the HTML, and never shows what has been struck out.
    const bool has_struck_out = std::ranges::any_of(
        second.sheets, [](const Cutting& sheet) { return sheet.depth == 0 && sheet.text.find("~~") != nowhere; });
    if (has_struck_out || (pasted.sheets.empty() && (!second.sheets.empty() || pasted.own_lines.empty())))
        pasted = std::move(second);
    const int enclosure = body.enclosed ? 1 : 0;
    for (Cutting& cutting : pasted.sheets) {
        cutting.depth += enclosure;
        petition.sheets.push_back(candidate_of(std::move(cutting), ""));
    }
    for (auto& [depth, line] : pasted.strays) petition.strays.emplace_back(depth + enclosure, std::move(line));
    if (body.enclosed) return;
    std::ranges::copy_if(pasted.own_lines, std::back_inserter(petition.asides), speaks_of_orders);
    petition.asides.resize(std::min(petition.asides.size(), lines_for_a_request));
    petition.game = heading_in(join(pasted.own_lines, "\n"), "game");
    petition.key = heading_in(join(pasted.own_lines, "\n"), "key");
    for (std::size_t i = 0; i < std::min(pasted.own_lines.size(), lines_for_a_request); ++i)
        read_request(pasted.own_lines[i], petition);
}

// A file is taken whole, as `submit` would take it.
void read_file(const Passage& file, Petition& petition) {
    const Checked<std::string> text = plain_text({file.name, file.text});
    if (!text) return petition.unread.push_back(file.name);
    const auto is_telling = [](const std::string& key) { return is_section_key(key) || key == "player"; };
    if (std::ranges::any_of(split(*text, '\n'), is_telling, key_of))
        petition.sheets.push_back(
            candidate_of({.text = *text, .depth = file.enclosed ? 1 : 0, .closed = true}, file.name));
}

bool is_prefilled(const Candidate& sheet, const Expectation& expected) {
    return gist_of(sheet.cutting.text) == gist_of(expected.prefilled);
}

// Unless none would be left.
template <class Unwanted>
void put_aside(std::vector<Candidate>& sheets, Unwanted unwanted) {
    if (!std::ranges::all_of(sheets, unwanted)) std::erase_if(sheets, unwanted);
}

std::vector<Candidate> likeliest_sheets(const Petition& petition, const Expectation& expected) {
    std::vector<Candidate> sheets = petition.sheets;
    if (sheets.empty()) return sheets;
    put_aside(sheets, [&](const Candidate& sheet) { return !sheet.file.empty() && is_prefilled(sheet, expected); });
    const int least =
        std::ranges::min(sheets, {}, [](const Candidate& sheet) { return sheet.cutting.depth; }).cutting.depth;
    std::erase_if(sheets, [&](const Candidate& sheet) { return sheet.cutting.depth > least; });
    put_aside(sheets, [&](const Candidate& sheet) {
        return parse_whole(heading_in(sheet.cutting.text, "turn")).value_or(expected.turn) < expected.turn;
    });
    std::ranges::stable_partition(sheets, [](const Candidate& sheet) { return !sheet.file.empty(); });
    return sheets;
}

}  // namespace

Petition petition_in(const Message& message) {
    Petition petition{.forwards = message.forwards, .unread = message.unread};
    // Our own report, coming back, is no news.
    std::erase_if(petition.unread, [](const std::string& name) { return name.ends_with(".html"); });
    for (const Passage& passage : message.passages)
        passage.name.empty() ? read_body(passage, petition) : read_file(passage, petition);
    read_request(bare_subject(message.subject), petition);
    if (petition.sheets.size() > most_sheets) petition.sheets.resize(most_sheets);
    return petition;
}

std::vector<Candidate> fresh_sheets(const Petition& petition, const Expectation& expected) {
    std::vector<Candidate> sheets = likeliest_sheets(petition, expected);
    std::erase_if(sheets,
                  [&](const Candidate& sheet) { return sheet.cutting.depth > 0 || is_prefilled(sheet, expected); });
    return sheets;
}

Checked<Candidate> sheet_meant(const Petition& petition, const Expectation& expected) {
    const std::vector<Candidate> sheets = likeliest_sheets(petition, expected);
    const Candidate& sheet = sheets.at(0);
    const Origin origin{"the message"};
    if (sheet.cutting.depth > 0 && !petition.forwards)
        return refuse(origin, "the only sheet of yours here is quoted from an earlier message",
                      "If you meant to send it, attach it, or paste it above the quotation with no `>` marks.");
    if (std::ranges::any_of(sheets, [&](const Candidate& other) {
            return gist_of(other.cutting.text) != gist_of(sheet.cutting.text);
        }))
        return refuse(origin, "there are two different sheets here, counting attachments",
                      "Send only the one that you mean.");
    if (expected.has_sheet && !sheet.file.empty() && is_prefilled(sheet, expected))
        return refuse(
            origin, fmt::format("{} is the pre-filled sheet, unchanged, and you have already sent one", sheet.file),
            "Save your changes before you attach it. If you do mean this one, write something after its `salt:`.");
    if (!petition.unread.empty() && is_prefilled(sheet, expected))
        return refuse(
            origin,
            fmt::format("the only sheet that can be read is the pre-filled one, and your orders may be in {}",
                        list_with(petition.unread, "or")),
            "Only plain text is read. Paste your sheet into the message.");
    Diagnostics doubts;
    if (!sheet.cutting.doubtful.empty()) doubts.add(about_doubt(origin.file, sheet.cutting));

    for (const auto& [depth, line] : petition.strays) {
        if (depth == 0 || depth == sheet.cutting.depth) doubts.add(about_stray({line.text, origin}));
    }
    if (doubts.errors() > 0) return refuse(doubts);
    return sheet;
}

}  // namespace galloper
