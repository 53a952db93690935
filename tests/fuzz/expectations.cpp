#include "expectations.hpp"

#include "scratch_games.hpp"

namespace galloper::fuzz {

void expect_readable(const Diagnostics& refusal) {
    ensure(refusal.errors() > 0 && io::is_utf8(refusal.text()), "a refusal gives a cause, as text");
}

void expect_storable(const battle::World& world) {
    ensure(io::save_state(io::reloaded(world)) == io::save_state(world), "what is accepted can be stored");
}

void expect_playable(game::Journal& journal) {
    expect_storable(journal.world());
    if (!journal.is_open()) return;
    journal.enter_turn(rendering());
    expect_storable(journal.world());
}

}  // namespace galloper::fuzz
