// Shares the machine between the games. Opening a game takes time and memory, so only a few are open at once, and
// no game has more than one of those places.
#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "store/file_system.hpp"

namespace galloper::channels {

class WorkQueue {
public:
    // Each of these waits for a place, which is kept for as long as the result is. They throw `store::StillLocked`
    // if that takes too long. `subject` is a game's folder, or names whoever is making a game.
    std::shared_ptr<void> place_to_read(const std::string& subject);
    // A game that another command is changing takes no place until that has finished.
    std::shared_ptr<void> place_to_change(const std::string& folder,
                                          store::Patience patience = store::Patience::Short);

private:
    std::shared_ptr<void> place_for(const std::string& subject, store::Patience patience);

    std::mutex mutex_;
    std::condition_variable freed_;
    std::set<std::string> at_work_;
};

}  // namespace galloper::channels
