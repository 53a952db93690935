#pragma once

#include "orders/orders.hpp"

namespace galloper {

// A sheet's `options`, `answers` or `picks`, whichever the view's pause calls for.
Dialogue check_dialogue(const View& view, const WrittenOnce& written, Diagnostics& diagnostics);

// What the standing lists would say. A pick is left open.
WrittenOnce usual_dialogue(const View& view);

// How Blue's sheet names one of Red's options: `E1 form square`.
std::string cue_for(const Question& question, const Offer& option);

}  // namespace galloper
