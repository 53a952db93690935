#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace galloper {

// Seconds from 1970, UTC. A battle's own clock is kept the same way, as if it were UTC.
struct Instant {
    std::int64_t seconds = 0;
};

// Reads `1815-06-16`, `1815-06-16 14:00` or `2027-03-01T20:00:00+01:00`.
std::optional<Instant> parse_instant(std::string_view text);

std::string iso_text(Instant instant);    // 2027-03-01T19:00:00Z
std::string clock_text(Instant instant);  // 14:00
std::string date_text(Instant instant);   // 16 June 1815

}  // namespace galloper
