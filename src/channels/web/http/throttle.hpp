// Limits how fast one client may send requests, and how many it may have under way. The site asks it about each.
#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <mutex>
#include <string>

namespace galloper::channels {

struct Allowance {
    double at_first = 0;  // So many requests may come together, after a quiet time.
    double each_second = 0;
    int at_once = 0;
};

class Throttle {
public:
    explicit Throttle(Allowance allowance) : allowance_(allowance) {}

    // Returns a ticket to hold while the request is under way, or null if the client must wait.
    std::shared_ptr<void> admit(const std::string& client);

private:
    using Clock = std::chrono::steady_clock;

    struct Account {
        double spent = 0;
        Clock::time_point reckoned;
        int under_way = 0;
    };

    [[nodiscard]] double spent_by(const Account& account, Clock::time_point now) const;

    Allowance allowance_;
    std::mutex mutex_;
    std::map<std::string, Account> accounts_;
    Clock::time_point swept_;
};

}  // namespace galloper::channels
