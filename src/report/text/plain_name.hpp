// Makes words fit to be the name of a file, or part of a web address.
#pragma once

#include <string>
#include <string_view>

namespace galloper::report {

// Keeps the letters from a to z and the digits, with one dash between words: `Ligny, day 2` gives `ligny-day-2`.
std::string plain_name(std::string_view words);

}  // namespace galloper::report
