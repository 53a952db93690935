#pragma once

// Makes the pre-filled sheet that goes out with each report, and that is played if the player sends none.

#include <map>

#include "orders/check/name_index.hpp"

namespace galloper::orders {

// Orders about to be written out as a sheet, with remarks for the player.
struct SheetDraft {
    WrittenOrders orders;
    std::map<std::string, std::string> remarks;  // Each is written beside a name in the check-off.
    Strings covered;                             // The units that need no entry, because their command has one.
    Strings notes;                               // What was dropped or changed, and why.
    std::string salt;
};

// Carries the last sheet over word for word, except for what can no longer stand. The result is always a valid
// sheet.
SheetDraft prefill(const NameIndex& names);
// Carries over `until` and the deputy, for as long as they stand.
void carry_absence(const View& view, SheetDraft& draft);

}  // namespace galloper::orders
