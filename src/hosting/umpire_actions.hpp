// What the umpire can do about a hosted game's deadlines and letters. The command line and the console call these.
// Each commits its change, and returns a notice of when sheets are now due. The letters go with the next tick.
#pragma once

#include <string>

#include "hosting/hosted_game.hpp"

namespace galloper::hosting {

Checked<std::string> send_report_again(HostedGame& hosted, const std::string& player);

Checked<std::string> pause_deadlines(HostedGame& hosted);
Checked<std::string> resume_deadlines(HostedGame& hosted);

// `battle` names one of the day's battles in a map campaign, and may be empty. A deadline that is months away is
// taken for a slip, unless it is forced.
Checked<std::string> extend_deadline(HostedGame& hosted, const std::string& battle, const std::string& by_or_until,
                                     bool force);

}  // namespace galloper::hosting
