#include "expectations.hpp"

#include "campaign/map_day.hpp"
#include "io/json/saved_game.hpp"

namespace galloper::fuzz {

void expect_readable(const Diagnostics& refusal) {
    ensure(refusal.errors() > 0 && io::is_utf8(refusal.text()), "a refusal gives a cause, as text");
}

void expect_storable(const battle::World& world) {
    ensure(io::save_state(io::reloaded(world)) == io::save_state(world), "what is accepted can be stored");
}

void expect_playable(const battle::World& world) {
    expect_storable(world);
    if (!world.result) played_with(world, {});
}

battle::World played_with(const battle::World& world, battle::Submissions submissions) {
    for (PlayerId id{submissions.size()}; id.index < world.players.size(); ++id.index)
        submissions.add(game::take_trusted_sheet(world, game::prefilled_sheet_of(world, id)));
    if (world.theatre) return campaign::play_day(world, std::move(submissions), {});
    battle::Turn turn = battle::begin_turn(world, std::move(submissions), {});
    battle::play_out(turn);
    return std::move(turn.world);
}

}  // namespace galloper::fuzz
