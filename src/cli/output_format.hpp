#pragma once

#include "host/commands.hpp"

namespace galloper {

bool is_for_terminal(const ReportRequest& request);
std::optional<Format> format_by_ending(const std::string& file);

// When none is given.
Format usual_format(const ReportRequest& request);

// What is wrong with the request, if anything is.
std::optional<std::string> doubt_about(const ReportRequest& request, const std::string& format_given);

}  // namespace galloper
