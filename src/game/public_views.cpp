#include "game/public_views.hpp"

#include "battle/fog/build_view.hpp"
#include "game/paths.hpp"
#include "io/json/view_json.hpp"
#include "report/text/common_story.hpp"

namespace galloper::game {
namespace {

// Under `fog: command` each player has a view of his own, and what one has seen is news to his allies.
std::optional<View> view_of_side(const Archive& position, const battle::World& world, Side side) {
    const Setting& setting = *world.setting;
    if (setting.fog == Fog::Command && std::ranges::count(setting.players, side, &Seat::side) > 1)
        return std::nullopt;
    for (const Seat& seat : setting.players) {
        const std::optional<std::string> json =
            seat.side == side ? position.read(paths::report(seat.name, "json")) : std::nullopt;
        if (!json) continue;
        View view = io::view_from_json(*json);
        if (view.turn == world.turn && !view.pause) return view;
    }
    return std::nullopt;
}

}  // namespace

View spectators_view(const Archive& then) {
    const battle::World world = then.saved_game().world;
    View view = battle::observe_as_spectator(world);
    const std::optional<ArchivedEntry> position =
        world.turn > 0 ? then.position_after(world.setting->battle, world.turn) : std::nullopt;
    if (!position) return view;
    const std::optional<View> first = view_of_side(then.as_far_as(position->commit), world, Side::First);
    const std::optional<View> second = view_of_side(then.as_far_as(position->commit), world, Side::Second);
    if (first && second) report::add_common_story(view, *first, *second);
    return view;
}

std::optional<View> whole_table_before(const Archive& then, int turns) {
    const store::JournalEntry entry = then.entry();
    const int turn = entry.last_played() - turns;
    const std::optional<ArchivedEntry> position =
        turn >= 0 ? then.position_after(entry.battle, turn) : std::nullopt;
    if (!position) return std::nullopt;
    View view = io::view_from_json(then.as_far_as(position->commit).read_required(paths::report(umpire, "json")));

    view.notices.clear();
    view.messages.clear();
    view.rides.clear();
    view.schedule.clear();
    return view;
}

}  // namespace galloper::game
