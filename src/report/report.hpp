#pragma once

#include "report/templates.hpp"
#include "view/view.hpp"

namespace galloper {

// A page that needs nothing else, not even a script.
std::string html_report(const View& view, const Templates& templates);

std::string text_report(const View& view, const Templates& templates);

}  // namespace galloper
