#pragma once

#include <map>

#include "view/view.hpp"

namespace galloper {

// Orders about to be written out as a sheet, with remarks for the player.
struct Draft {
    WrittenOrders orders;
    std::map<std::string, std::string> remarks;  // beside a name in the check-off
    Names covered;                               // units that have no entry because their command's does for them
    Names notes;                                 // what was dropped or changed, and why
};

// The last sheet carried over word for word, less what can no longer stand. It is always a valid sheet.
Draft prefill(const View& view);

}  // namespace galloper
