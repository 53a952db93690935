#pragma once

#include <span>

#include "report/map.hpp"
#include "report/posts.hpp"
#include "report/templates.hpp"
#include "view/view.hpp"

namespace galloper {

// A page that needs nothing else, and can be read without its script.
std::string html_report(const View& view, const Templates& templates);

// The same bytes, for a caller that has the view as JSON already, and several reports to make.
std::string html_report(const View& view, std::string_view json, const Templates& templates, Plate& plate);

// The last turn's page, with the earlier turns to step back through. They are one viewer's, in order.
std::string html_history(std::span<const View> turns, const Templates& templates);

// What the umpire has from one player.
struct Filing {
    std::string player;
    std::string state;
    bool is_awaited = false;
    std::vector<std::pair<std::string, std::string>> sheets;  // each with its title
};

// The umpire's page: each player's view, and last the umpire's own.
std::string html_overview(std::span<const View> viewers, const std::vector<Filing>& filings,
                          const Templates& templates);

// A table as it is set up, for a game that has not been made: it has no sheet and no dice.
std::string html_preview(const View& view, const Templates& templates);

// In a whole game's reports, only the last has a sheet to send.
enum class Enclosure : std::uint8_t { NextSheet, None };

std::string text_report(const View& view, const Templates& templates, Enclosure enclosure = Enclosure::NextSheet);

// Whole, for `split_into_posts`. It never holds the player's key.
std::string forum_report(const View& view, Markup markup, const Templates& templates, Enclosure enclosure);

}  // namespace galloper
