#pragma once

#include <functional>

#include "formats/form.hpp"
#include "report/templates.hpp"
#include "turn/turn.hpp"

namespace galloper {

// A sheet that has been understood.
struct Accepted {
    PlayerId player;
    Submission submission;
    Diagnostics warnings;
    bool has_key = false;
};

// What is known of who sent a sheet, apart from what it says. A key that it does have must always be the right one.
struct Provenance {
    bool needs_key = false;
    std::optional<PlayerId> sender;  // whom the umpire has named, and whose sheet it must be
};

// Reads a sheet and checks it against its own player's view, which is all that any message can draw on.
Checked<Accepted> take_sheet(const World& world, const Document& document);

std::string receipt_of(const World& world, const Accepted& accepted, const Templates& templates);

// The same from a player's report, with no game at hand.
Checked<Accepted> take_sheet(const View& view, const Document& document);
std::string receipt_of(const View& view, const Accepted& accepted, const Templates& templates);

// The same, given the view of each player whose sheet it may be.
using ViewOf = std::function<std::optional<View>(PlayerId)>;
Checked<Accepted> take_sheet(const Setting& setting, const Document& document, const ViewOf& view_of,
                             const Provenance& provenance = {});

// For one that has been accepted before, and whose key may have been changed since.
Checked<Accepted> take_stored_sheet(const View& view, const Document& document);

// A sheet, as it is to be stored.
struct Handed {
    Document sheet;
    Accepted accepted;
};

// A file that is a sheet, or that has one among other text, as a forum post has.
using Take = std::function<Checked<Accepted>(const Document&)>;
Checked<Handed> take_pasted_sheet(const Document& post, const Take& take);

// The same for a sheet that is part of a larger file, and needs no heading.
std::optional<Submission> take_orders(const World& world, PlayerId player, const Value& sheet);

// What is played for a player who sends nothing, and what the computer would send.
Document prefilled_sheet_of(const World& world, PlayerId player);
Document computer_sheet_of(const World& world, PlayerId player);

// For a sheet that we wrote ourselves, or that has been accepted before.
Submission take_trusted_sheet(const World& world, const Document& document);

}  // namespace galloper
