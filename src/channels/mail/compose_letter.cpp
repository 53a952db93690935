#include "channels/mail/compose_letter.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/core/digest.hpp"
#include "io/sheet/write_sheet.hpp"
#include "report/report_formats.hpp"
#include "report/text/covering_note.hpp"

namespace galloper::channels {
namespace {

constexpr std::string_view id_prefix = "galloper.";

std::string id_from(const std::string& stem, const Strings& parts, const std::string& from) {
    return fmt::format("{}{}.{}{}", id_prefix, stem, to_hex(hash(join(parts, "\n"))).substr(0, 16),
                       from.substr(from.find('@')));
}

}  // namespace

Letter letter_of(const store::OwedLetter& owed, const std::string& game, const std::string& from,
                 const std::string& part) {
    return {.from = from,
            .to = owed.address,
            .id = id_from(std::to_string(owed.time.seconds),
                          {game + part, owed.player, owed.address, std::to_string(owed.number)}, from),
            .thread = game.empty() ? "" : id_from("game", {game, owed.player, owed.address}, from),
            .answers = owed.answers,
            .date = owed.time,
            .subject = fmt::format("[{}] {}", game.empty() ? "Galloper" : game, owed.subject),
            .text = std::string(trim(owed.text)) + "\n"};
}

Letter with_report(Letter letter, const View& view, std::string page, const std::string& picture,
                   const std::string& link, const report::Templates& templates) {
    report::CoveringNote note = report::covering_note(view, letter.text, picture_id, link, templates);
    letter.text = std::move(note.text);
    letter.html = std::move(note.html);
    letter.png = report::print({&view, 1},
                               {.format = report::Format::Png, .forum = report::Forum::Discord, .picture = picture},
                               templates)
                     .front();
    letter.attachments.push_back({note.page, "html", std::move(page)});
    if (!note.sheet.empty()) letter.attachments.push_back({note.sheet, "plain", io::prefilled_sheet(view)});
    return letter;
}

std::optional<Instant> time_in_id(const std::string& id) {
    Instant time;
    if (!id.starts_with(id_prefix) ||
        std::from_chars(id.data() + id_prefix.size(), id.data() + id.size(), time.seconds).ec != std::errc())
        return std::nullopt;
    return time;
}

}  // namespace galloper::channels
