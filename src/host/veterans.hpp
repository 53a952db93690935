#pragma once

#include "store/campaign.hpp"

namespace galloper {

// The table for the battle that this one's result leads to, with its players in their seats, and its units as the
// campaign has left them.
World march_on(const World& ended, const Campaign& campaign);

}  // namespace galloper
