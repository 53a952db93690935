// Lists the reports that a player or a spectator may read, and says how the game stands for them. A reader can ask
// for nothing that is not in their own list, and nothing in it depends on what they cannot see.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "channels/web/http/messages.hpp"
#include "hosting/hosted_game.hpp"

namespace galloper::channels {

struct ListedReport {
    std::string id;  // The last part of its address, such as `day-2-ligny-turn-3`.
    std::string title;

    // These say which report it is. With no turn, it is the latest of its part.
    std::string viewer;
    std::string part;
    std::string linked_battle;
    std::optional<int> turn;

    // Only the latest report of the game, or of a battle of the day, has these.
    std::string version;  // It changes when the report does.
    std::string status;
    std::string sheet;          // The sheet that has been sent in answer, or else the pre-filled one.
    std::string earlier_sheet;  // One that was sent for this turn, and that a rewind or a ruling has set aside.
    bool takes_sheet = false;
    bool has_sheet = false;
    bool is_awaited = false;
};

struct ReportList {
    std::vector<ListedReport> reports;  // The oldest is first.
    std::string latest;                 // The id of the one that the link itself opens.
    std::string json;                   // All this, as the page is given it.

    // An empty id stands for the latest. Returns null if there is no such report.
    [[nodiscard]] const ListedReport* find(const std::string& id) const;
};

// `viewer` is a player or the spectator. The game need only be open for reading.
ReportList reports_for(hosting::HostedGame& hosted, const std::string& viewer, bool is_fog_lifted);

// Returns the report as it was issued, for saving.
HttpResponse file_for(game::Game& game, const ListedReport& report, Instant now);

HttpResponse page_for(game::Game& game, const ListedReport& report, Instant now);

}  // namespace galloper::channels
