#pragma once

#include "view/view.hpp"

namespace galloper {

// A sighting's subject where that is march blocks: an own column's name, or `3 foot blocks of serial A`.
std::string blocks_text(const View& view, const Sighting& told);

// What one of the viewer's own columns did, and any revelation.
std::string column_sentence(const Sighting& told);
std::string reveal_sentence(const View& view, const Sighting& told);

// `16 foot blocks`, and how they stand: `4 waiting at Frasnes, doubled up`.
std::string size_text(const View& view, const Column& column);
Names state_of(const View& view, const Serial& serial, const Column& column);

// The enemy's blocks that are on the map, each serial's together, and those in sight apart from the rest.
std::vector<std::vector<ContactId>> block_groups(const View& view);

}  // namespace galloper
