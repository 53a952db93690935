#include "core/calendar.hpp"

#include <fmt/core.h>

#include <array>
#include <chrono>

#include "core/text.hpp"

namespace galloper {
namespace {

namespace chrono = std::chrono;

// Reads a time from left to right, and remembers whether anything was out of place.
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    int number(int most) {
        int value = 0;
        std::size_t used = 0;
        for (; used < rest_.size() && used < (most > 99 ? 4U : 2U) && is_digit(rest_[used]); ++used)
            value = value * 10 + (rest_[used] - '0');
        rest_.remove_prefix(used);
        sound_ = sound_ && used > 0 && value <= most;
        return value;
    }

    bool take(std::string_view any_of) {
        const bool found = !rest_.empty() && any_of.find(rest_[0]) != nowhere;
        if (found) rest_.remove_prefix(1);
        return found;
    }

    int number_after(std::string_view separator, int most) {
        sound_ = take(separator) && sound_;
        return number(most);
    }

    [[nodiscard]] bool read_whole() const { return sound_ && rest_.empty(); }

private:
    std::string_view rest_;
    bool sound_ = true;
};

int seconds_into_day(Scanner& scanner) {
    int seconds = scanner.number(23) * 3600;
    seconds += scanner.number_after(":", 59) * 60;
    if (scanner.take(":")) seconds += scanner.number(60);
    if (scanner.take(".")) {
        while (scanner.take("0123456789")) {
        }
    }
    if (scanner.take("Zz")) return seconds;
    const bool east = scanner.take("+");
    if (!east && !scanner.take("-")) return seconds;
    int offset = scanner.number(23) * 3600;
    scanner.take(":");
    if (!scanner.read_whole()) offset += scanner.number(59) * 60;
    return east ? seconds - offset : seconds + offset;
}

struct Civil {
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    std::int64_t seconds = 0;
};

Civil civil(Instant instant) {
    const chrono::sys_seconds time{chrono::seconds(instant.seconds)};
    const auto day = chrono::floor<chrono::days>(time);
    const chrono::year_month_day date(day);
    return {static_cast<int>(date.year()), static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
            (time - day).count()};
}

}  // namespace

std::optional<Instant> parse_instant(std::string_view text) {
    Scanner scanner(trim(text));
    const chrono::year year(scanner.number(9999));
    const chrono::month month(static_cast<unsigned>(scanner.number_after("-", 12)));
    const chrono::day day(static_cast<unsigned>(scanner.number_after("-", 31)));
    const int seconds = scanner.take("Tt ") ? seconds_into_day(scanner) : 0;
    const chrono::year_month_day date(year, month, day);
    if (!scanner.read_whole() || !date.ok()) return std::nullopt;
    return Instant{chrono::sys_seconds(chrono::sys_days(date)).time_since_epoch().count() + seconds};
}

std::string iso_text(Instant instant) {
    const Civil time = civil(instant);
    return fmt::format("{:04}-{:02}-{:02}T{}:{:02}Z", time.year, time.month, time.day, clock_text(instant),
                       time.seconds % 60);
}

std::string clock_text(Instant instant) {
    const std::int64_t minutes = civil(instant).seconds / 60;
    return fmt::format("{:02}:{:02}", minutes / 60, minutes % 60);
}

std::string date_text(Instant instant) {
    constexpr std::array months{"January", "February", "March",     "April",   "May",      "June",
                                "July",    "August",   "September", "October", "November", "December"};
    const Civil time = civil(instant);
    return fmt::format("{} {} {}", time.day, months.at(time.month - 1), time.year);
}

}  // namespace galloper
