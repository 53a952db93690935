#pragma once

#include "formats/form.hpp"
#include "view/sheet.hpp"

namespace galloper {

// `{turn: 2, at: Frasnes, chance: 50}`. Whether there is such an entry is left to the caller.
Entrance read_entrance(const Value& value);

// A list of serials, which is written alike in a scenario and in a set-up sheet.
std::vector<WrittenSerial> read_serials(const Value& list);

}  // namespace galloper
