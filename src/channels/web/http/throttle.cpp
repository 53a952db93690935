#include "channels/web/http/throttle.hpp"

#include <algorithm>

namespace galloper::channels {

double Throttle::spent_by(const Account& account, Clock::time_point now) const {
    return std::max(0.0, account.spent - std::chrono::duration<double>(now - account.reckoned).count() *
                                             allowance_.each_second);
}

std::shared_ptr<void> Throttle::admit(const std::string& client) {
    const std::scoped_lock lock(mutex_);
    const Clock::time_point now = Clock::now();
    if (now - swept_ > std::chrono::seconds(10)) {
        swept_ = now;
        std::erase_if(accounts_, [&](const auto& each) {
            return each.second.under_way == 0 && spent_by(each.second, now) == 0;
        });
    }
    Account& account = accounts_[client];
    account.spent = spent_by(account, now);
    account.reckoned = now;
    if (account.spent + 1 > allowance_.at_first || account.under_way >= allowance_.at_once) return nullptr;
    account.spent += 1;
    ++account.under_way;
    return {&account, [this](Account* ended) {
                const std::scoped_lock ending(mutex_);
                --ended->under_way;
            }};
}

}  // namespace galloper::channels
