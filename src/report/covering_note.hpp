#pragma once

#include "report/templates.hpp"
#include "view/view.hpp"

namespace galloper {

// The short body of the letter that carries a report.
struct CoveringNote {
    std::string text;
    std::string html;
    std::string page;   // what it calls the report's file
    std::string sheet;  // and the sheet's, if there is one to write
};

// The notice has a paragraph on each line. `picture` is the content id of the map.
CoveringNote covering_note(const View& view, std::string_view notice, std::string_view picture,
                           const Templates& templates);

}  // namespace galloper
