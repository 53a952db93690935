#pragma once

#include "view/view.hpp"

namespace galloper {

// 42nd Foot, E3 (Hussars), or for the umpire Hussars (French).
std::string party_text(const View& view, const Party& party);

// `charge E3`, or `fire at E3`; just the action if there is no target.
std::string aimed_text(const View& view, const std::string& action, const Party& target);

// What happened, in a wargamer's words. A melee is told together with its other side, if that is given.
std::string sentence_for(const View& view, const Sighting& sighting, const Sighting* other_side = nullptr);

// The rolls and modifiers behind it, if they are the viewer's to see.
std::string working_for(const Sighting& told);

std::string moment_text(const View& view);  // After turn 3 of 12: 15:00, 16 June 1815
std::string viewer_text(const View& view);  // Report for ney (French)

std::string result_text(const View& view, const Result& result);
std::string score_text(const Setting& setting, const Result& result, Side side);

}  // namespace galloper
