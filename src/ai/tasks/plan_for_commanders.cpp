#include "ai/tasks/plan_for_commanders.hpp"

#include <algorithm>

#include "ai/tasks/task_force.hpp"
#include "base/geometry/box_tree.hpp"
#include "orders/plan/plan_move.hpp"

namespace galloper::ai {
namespace {

// Returns the one of these places that has most of the others within the radius. Of two that are equally good he
// takes the nearer, so the order of the roster does not matter.
Pose best_post(const std::vector<Pose>& places, Point here, Length radius) {
    std::vector<BoxTree::Entry> entries;
    entries.reserve(places.size());
    for (const Pose& place : places) entries.emplace_back(box_of(place.at), entries.size());
    const BoxTree tree(entries);
    std::vector<std::tuple<std::ptrdiff_t, Length, Point>> merits;
    for (const Pose& post : places) {
        const auto is_in_radius = [&](std::size_t other) { return distance(post.at, places[other].at) <= radius; };
        merits.emplace_back(std::ranges::count_if(tree.meeting(box_of(post.at).grown(radius)), is_in_radius),
                            -distance(here, post.at), post.at);
    }
    return places[static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin())];
}

}  // namespace

void assign_commanders(const orders::IndexedView& indexed, const std::vector<FriendId>& commanders,
                       const std::vector<FriendId>& foot, std::map<FriendId, Pose>& posts) {
    const View& view = indexed.view();
    for (const FriendId commander : commanders) {
        const std::string& command = view.units[commander].command;
        std::vector<Pose> ends;
        for (const FriendId id : command.empty() ? foot : indexed.troops_of(command)) {
            if (!posts.contains(id)) continue;
            const Body& body = indexed.body(id);
            const Point here = position_of(view, view.units[id]);
            const Length to_go = distance(here, posts[id].at);
            const bool routing = body.status.has(Status::Routing);
            const Bearing facing = posts[id].facing;

            ends.insert(ends.end(), routing ? 2 : 1,
                        routing ? orders::position_behind(indexed.field(), body.footprint)
                                : Pose{step(towards(here, posts[id].at, std::min(to_go, phase_move(body))), facing,
                                            -std::min(4_in, view.rules().command.radius / 2 + 1_in)),
                                       facing});
        }
        if (!ends.empty())
            posts[commander] =
                best_post(ends, position_of(view, view.units[commander]), view.rules().command.radius);
    }
}

}  // namespace galloper::ai
