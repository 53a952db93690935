// Which dice the journal plays with when they are not simply the game's: after an upgrade, after a rewind, and in a
// dry run.

#include <fmt/core.h>

#include "formats/json.hpp"
#include "host/journal.hpp"
#include "turn/turn_dice.hpp"

namespace galloper {
namespace {

// Only release 1.0.0 stored this format, and it stirred every player's salt into both sides' dice.
constexpr int format_with_pooled_salts = 1;

KeptDice open_turns_dice(const World& world, const Digest& secret, DiceScheme scheme) {
    return {world.turn + 1, to_hex(secret_for(world, secret, world.turn + 1)), scheme};
}

}  // namespace

// The players hold commitments to the open turn's secrets, and at a pause they have seen some of its rolls.
void Journal::upgrade() {
    if (format_ == stored_format) return;
    is_being_upgraded_ = true;
    if (std::exchange(format_, stored_format) != format_with_pooled_salts || world_.result) return;
    const int turn = world_.turn + 1;
    if (is_paused()) {
        world_.kept_dice = open_turns_dice(world_, secret_, DiceScheme::PooledSalts);
        const Notice notice{turn,
                            fmt::format("Galloper was upgraded during turn {}. The turn has been played from its "
                                        "start by the new version, with the same sheets and the same dice.",
                                        turn)};
        for (Player& player : world_.players) player.notices.push_back(notice);
        world_.umpire_notices.push_back(notice);
    } else if (world_.setting->fog == Fog::Command) {
        world_.kept_dice = open_turns_dice(world_, secret_, DiceScheme::SideSecrets);
    }
}

void Journal::dice_as_when_stored() {
    if (format_ == format_with_pooled_salts)
        world_.kept_dice = open_turns_dice(world_, secret_, DiceScheme::PooledSalts);
}

// A paused turn is played again from its start, and must come to the same pause.
void Journal::use_trial_dice() {
    if (is_paused()) {
        trial_key_ = random_digest();
    } else {
        secret_ = random_digest();
        world_.kept_dice.reset();
    }
}

void Journal::load_trial_dice(Turn& turn) const {
    if (!trial_key_) return;
    const Names& phases = world_.rules().phases;
    const auto is_paused_in = [&](const std::string& phase) {
        return split(last_.pause, ',').front() == Pause{.phase = phase}.name();
    };
    Names to_come(std::ranges::find_if(phases, is_paused_in), phases.end());
    ensure(!to_come.empty(), "a turn pauses in one of its phases");
    to_come.emplace_back(turn_end);
    turn.dice.use_trial_key(*trial_key_, std::move(to_come));
}

// The old secret may have been exported, so only a turn that is replayed goes on using it.
void Journal::renew_dice(const Rewinding& rewinding) {
    const int battle = world_.setting->battle;
    world_.kept_dice.reset();
    if (rewinding.replays) {
        const Archive then = archive_.as_far_as(archive_.playing_of(battle, rewinding.to + 1).value().commit);
        const Saved played = load_game(then.needed(paths::game), then.needed(paths::state));
        KeptDice& kept = world_.kept_dice.emplace(dice_to_keep(played.world, played.secret, rewinding.to + 1));
        if (played.format == format_with_pooled_salts) kept.scheme = DiceScheme::PooledSalts;
    }
    secret_ = from_hex(rewinding.secret).value_or(secret_);
    commit_to_dice(world_, secret_);
}

}  // namespace galloper
