#pragma once

#include "view/view.hpp"

namespace galloper {

// 42nd Foot, E3 (Hussars), or for the umpire Hussars (French).
std::string party_text(const View& view, const Party& party);

// `charge E3`, or `fire at E3`; just the action if there is no target.
std::string aimed_text(const View& view, const std::string& action, const Party& target);

// What happened, in a wargamer's words. A melee is told together with its other side, if that is given.
std::string sentence_for(const View& view, const Sighting& sighting, const Sighting* other_side = nullptr);

}  // namespace galloper
