#pragma once

#include <string>

#include "view/view.hpp"

namespace galloper {

// Whose report it is, of what moment, and how the battle has ended.

std::string moment_text(const View& view);  // After turn 3 of 12: 15:00, 16 June 1815
std::string viewer_text(const View& view);  // Report for ney (French)

std::string result_text(const View& view, const Result& result);
std::string score_text(const Setting& setting, const Result& result, Side side);

// What the open sheet is for: `turn 3`, or `turn 3, phase b`.
std::string occasion_text(const View& view);

}  // namespace galloper
