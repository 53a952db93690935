#include "game/what_if/computer_play.hpp"

#include "campaign/field/set_up_battle.hpp"
#include "campaign/map_day.hpp"
#include "game/intake.hpp"

namespace galloper::game {

battle::World played_by_computer(battle::World opened, const Digest& secret) {
    battle::World world = std::move(opened);
    while (!world.result) {
        battle::Submissions submissions;
        for (const PlayerId id : world.players.ids()) submissions.add(computers_submission(world, id));
        battle::Turn turn = battle::begin_turn(std::move(world), std::move(submissions), secret);
        battle::play_out(turn);
        world = std::move(turn.world);
    }
    return world;
}

std::vector<battle::World> fight_by_computer(battle::World& map, const Digest& secret) {
    std::vector<battle::World> fought;
    for (const battle::Engagement& engagement : campaign::battles_awaited(map)) {
        const Digest own = campaign::secret_of_battle(secret, engagement);
        fought.push_back(
            played_by_computer(battle::open_battle(campaign::set_up_battle(map, engagement), own), own));
    }
    std::vector<const battle::World*> battles(fought.size());
    std::ranges::transform(fought, battles.begin(), [](const battle::World& each) { return &each; });
    if (!battles.empty()) campaign::end_day(map, battles, secret);
    return fought;
}

}  // namespace galloper::game
