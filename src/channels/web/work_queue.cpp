#include "channels/web/work_queue.hpp"

#include <chrono>

namespace galloper::channels {

std::shared_ptr<void> WorkQueue::place_to_read(const std::string& subject) {
    return place_for(subject, store::Patience::Short);
}

std::shared_ptr<void> WorkQueue::place_to_change(const std::string& folder, store::Patience patience) {
    store::wait_for_game(folder, patience);
    return place_for(folder, patience);
}

std::shared_ptr<void> WorkQueue::place_for(const std::string& subject, store::Patience patience) {
    constexpr std::size_t places = 4;
    std::unique_lock lock(mutex_);
    if (!freed_.wait_for(lock, std::chrono::minutes(patience == store::Patience::None ? 0 : 1),
                         [&] { return at_work_.size() < places && !at_work_.contains(subject); }))
        throw store::StillLocked("the server is busy");
    at_work_.insert(subject);
    return {this, [subject](WorkQueue* queue) {
                const std::scoped_lock ending(queue->mutex_);
                queue->at_work_.erase(subject);
                queue->freed_.notify_all();
            }};
}

}  // namespace galloper::channels
