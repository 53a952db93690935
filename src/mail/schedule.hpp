#pragma once

#include <array>
#include <cstdint>

#include "core/calendar.hpp"
#include "core/text.hpp"
#include "core/words.hpp"

namespace galloper {

// A time on the wall clock, on one day of the week or on any.
struct Appointment {
    std::optional<int> weekday;  // Monday is 0
    int minute = 0;              // of the day
};

// What is done for a player who has sent nothing.
enum class Missed : std::uint8_t { Wait, Prefilled, Computer };

template <>
struct Words<Missed> {
    static constexpr std::array list{"wait", "pre-filled", "computer"};
};

struct Schedule {
    std::string zone = "UTC";
    std::vector<Appointment> due;  // with none, there are no deadlines
    Seconds at_least = 0;          // from a report to its deadline
    Seconds grace = 0;
    std::optional<Seconds> remind;     // before the deadline
    std::optional<Seconds> early = 0;  // after the last sheet
    std::optional<Seconds> extension;  // that a player may take, once a turn
    Missed missed = Missed::Wait;
};

bool is_time_zone(const std::string& name);

// `Sunday 20:00`, `sun 8pm` or `20:00`.
std::optional<Appointment> parse_appointment(std::string_view text);

// `2 days`, `1 day 12 hours`, `30 min`.
std::optional<Seconds> parse_duration(std::string_view text);
std::string duration_text(Seconds duration);

// As `parse_instant`, but a time with no offset is on that zone's clock.
std::optional<Instant> parse_local_time(const std::string& zone, std::string_view text);

Seconds shortest_interval(const std::vector<Appointment>& due);

// A clock time that daylight saving skips or repeats is taken in the sense that gives the players longer.
std::optional<Instant> next_deadline(const Schedule& schedule, Instant opened);

// Whole days keep the time on the clock.
Instant later_by(const std::string& zone, Instant instant, Seconds duration);

// Sunday 28 March 2027, 20:00 BST (19:00 UTC)
std::string local_text(const std::string& zone, Instant instant);

}  // namespace galloper
