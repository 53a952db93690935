#pragma once

// Turns a letter from the outbox into a mail, with its ids and attachments. The mail channel calls it.

#include "channels/mail/protocol/write_mime.hpp"
#include "model/view/view.hpp"
#include "report/templates.hpp"
#include "store/host_state.hpp"

namespace galloper::channels {

// The same owed letter always gives the same mail, with the same id. `game` is empty for a letter that is about
// none.
Letter letter_of(const store::OwedLetter& owed, const std::string& game, const std::string& from,
                 const std::string& part = {});

// Adds the map, the page and the next sheet. The letter's text goes at the head of a covering note.
Letter with_report(Letter letter, const View& view, std::string page, const std::string& picture,
                   const std::string& link, const report::Templates& templates);

// Returns when the letter with that id was written, if it is one of Galloper's.
std::optional<Instant> time_in_id(const std::string& id);

}  // namespace galloper::channels
