#pragma once

#include "mail/letter.hpp"
#include "report/templates.hpp"
#include "store/postbag.hpp"
#include "view/view.hpp"

namespace galloper {

// Everything in it, its id included, comes from what is owed. `game` is empty for a letter that is about none.
Letter letter_of(const Owed& owed, const std::string& game, const std::string& from);

// Its text becomes a notice at the head of a covering note, with the map, the page and the next sheet.
Letter with_report(Letter letter, const View& view, std::string page, const Templates& templates);

// When the letter with that id was written, if it is one of ours.
std::optional<Instant> time_in_id(const std::string& id);

}  // namespace galloper
