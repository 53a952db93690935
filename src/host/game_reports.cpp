#include "core/text.hpp"
#include "formats/view_json.hpp"
#include "host/game.hpp"
#include "host/paths.hpp"

namespace galloper {

View Game::view_issued(const std::string& viewer, const Archive& then) const {
    View view = view_from_json(then.needed(paths::report(viewer, "json")));
    if (const auto player = find_player(*world().setting, viewer)) {
        if (view.key != world().players[*player].key) view.standing.until = {};
        view.key = world().players[*player].key;
    }
    return view;
}

std::string Game::report_issued(const std::string& viewer, const Archive& then, Format format) const {
    std::string stored = then.needed(paths::report(viewer, extension_of(format)));
    const auto player = find_player(*world().setting, viewer);
    if (!player || stored.find(world().players[*player].key) != nowhere) return stored;
    const View view = view_issued(viewer, then);
    return print({&view, 1}, {format}, templates_).front();
}

// It begins when the player joined. One who was not asked at a pause has no newer report than the last turn's.
std::vector<View> Game::history_of(const std::string& viewer, const Archive& then) const {
    std::vector<View> views;
    for (const CommitId& commit : then.positions()) {
        const Archive position = then.as_far_as(commit);
        if (!position.read(paths::report(viewer, "json"))) continue;
        View view = view_issued(viewer, position);
        if (views.empty() || views.back().turn_told() < view.turn_told()) views.push_back(std::move(view));
    }
    return views;
}

}  // namespace galloper
