#pragma once

// Turns the bytes that a player sent into checked orders, in one pass: cut out the sheet, parse it, authenticate
// its sender, and check it against that player's view. No view is asked for on behalf of a sender who has not been
// authenticated, so no refusal can tell a stranger anything about the troops. Every channel takes its sheets here.

#include <functional>

#include "battle/turn/turn.hpp"
#include "io/json/seats.hpp"
#include "io/yaml/yaml_value.hpp"
#include "report/templates.hpp"

namespace galloper::game {

struct AcceptedSheet {
    io::Document document;  // The sheet as it is to be stored, without any text that was around it.
    PlayerId player;
    battle::Submission submission;
    Diagnostics warnings;
    bool has_key = false;
};

enum class KeyRule : std::uint8_t {
    Required,
    Optional,  // The sheet needs no key, but one that it has must be right.
    Ignored    // The sender is known for certain, or the sheet was accepted before.
};

// All that intake is given of a game.
struct IntakeContext {
    const Setting& setting;
    io::Seats seats;  // Only these players' sheets are taken.
    std::function<View(PlayerId)> view_of;
    KeyRule keys = KeyRule::Optional;
    std::optional<PlayerId> sender;  // If the umpire has said who sent the sheet, it must be that player's.
    // If this is set, a sheet for an earlier moment is carried over to the open one, with a warning of what it
    // loses.
    bool carries_over = false;
};

// Takes a file that is a sheet, or that has one among other text, as a mail or a forum post has.
Checked<AcceptedSheet> receive_sheet(const IntakeContext& context, const io::Document& document);
// Does the same for a sheet that must be from the player whose view this is.
Checked<AcceptedSheet> receive_sheet(const View& view, const io::Document& document,
                                     KeyRule keys = KeyRule::Optional);
// Does the same for a sheet that a player loads into the page, which may be an earlier one with an earlier key.
Checked<AcceptedSheet> receive_earlier_sheet(const View& view, const io::Document& document);

// Returns what the sheet in that file says after a key such as `battle`. Nothing in it has been checked.
std::string heading_of_sheet(const io::Document& document, std::string_view key);

// Picks out the first few lines, of those outside a sheet, that name any of the player's troops.
Strings lines_that_name_troops(const View& view, const Strings& lines);

// These take a file that is a sheet and nothing else. A world has no seats, so a sheet's key is ignored there.
Checked<AcceptedSheet> take_sheet(const View& view, const io::Document& document);
Checked<AcceptedSheet> take_sheet(const battle::World& world, const io::Document& document);

// Takes a sheet that was accepted before, and ignores its key.
Checked<AcceptedSheet> take_stored_sheet(const View& view, const io::Document& document);

// Takes a sheet that Galloper wrote itself. It is a fault in Galloper if the sheet is refused.
battle::Submission take_trusted_sheet(const battle::World& world, const io::Document& document);

// Takes the computer's orders as they are, for a game that stores no sheets.
battle::Submission computers_submission(const battle::World& world, PlayerId player);

// Takes a sheet that is part of a case file, and so needs no heading. Its mistakes go to the file's diagnostics.
std::optional<battle::Submission> take_orders(const battle::World& world, PlayerId player,
                                              const io::YamlValue& sheet);

// Returns the receipt that the player is sent, with its forecast of the turn.
std::string receipt_of(const View& view, const AcceptedSheet& accepted, const report::Templates& templates);

// These write the sheet that is played for a player who sends nothing, and the sheet that the computer would send.
// A sheet that is to be stored is given the player's key.
io::Document prefilled_sheet_of(const battle::World& world, PlayerId player, const std::string& key = {});
io::Document computer_sheet_of(const battle::World& world, PlayerId player, const std::string& key = {});

}  // namespace galloper::game
