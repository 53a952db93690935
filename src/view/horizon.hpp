#pragma once

#include "ground/crowd.hpp"
#include "view/view.hpp"

namespace galloper {

// The ground on which a player's troops would see an enemy who was standing up, and had not just fired.
class Horizon {
public:
    explicit Horizon(const View& view);

    bool takes_in(Point point);

private:
    bool is_seen_from(FriendId lookout, const Viewpoint& target);

    const Field& field_;
    Crowd<FriendId> lookouts_;
    Keyed<FriendId, Viewpoint> viewpoints_;

    // Neighbouring points are mostly seen by the same lookout, or hidden from each by the same thing.
    std::optional<FriendId> last_seer_;
    Keyed<FriendId, std::optional<FeatureId>> last_obstruction_;
};

}  // namespace galloper
