#include "computer/commanders.hpp"

#include <algorithm>

#include "orders/moves.hpp"

namespace galloper {

void post_with_their_troops(const Outlook& outlook, const std::vector<FriendId>& commanders,
                            const std::vector<FriendId>& foot, std::map<FriendId, Post>& posts) {
    const View& view = outlook.view();
    for (const FriendId commander : commanders) {
        const std::string& command = view.units[commander].command;
        std::vector<Pose> ends;
        for (const FriendId id : command.empty() ? foot : outlook.troops_of(command)) {
            if (!posts.contains(id)) continue;
            const Body& body = outlook.body(id);
            const Point here = position_of(view, view.units[id]);
            const Length to_go = distance(here, posts[id].pose.at);
            const bool routing = body.status.has(Status::Routing);
            const Bearing facing = posts[id].pose.facing;

            ends.insert(ends.end(), routing ? 2 : 1,
                        routing ? post_behind(outlook.field(), body.footprint)
                                : Pose{step(towards(here, posts[id].pose.at, std::min(to_go, phase_move(body))),
                                            facing, -std::min(4_in, view.rules().command.radius / 2 + 1_in)),
                                       facing});
        }
        const auto company = [&](Pose post) {
            return std::ranges::count_if(
                ends, [&](Pose other) { return distance(post.at, other.at) <= view.rules().command.radius; });
        };
        if (!ends.empty()) posts[commander].pose = std::ranges::max(ends, {}, company);
    }
}

}  // namespace galloper
