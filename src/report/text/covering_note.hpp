#pragma once

// The short body of the letter that carries a report.

#include "model/view/view.hpp"
#include "report/templates.hpp"

namespace galloper::report {

struct CoveringNote {
    std::string text;
    std::string html;
    std::string page;   // the file name of the report
    std::string sheet;  // the file name of the sheet, if there is one to write
};

// Returns the first few headlines, each cut to a length that suits a letter.
Strings short_headlines(const View& view);

// The notice has a paragraph on each line. `picture` is the content id of the map. `link` is the player's own page,
// if there is one.
CoveringNote covering_note(const View& view, std::string_view notice, std::string_view picture,
                           std::string_view link, const Templates& templates);

}  // namespace galloper::report
