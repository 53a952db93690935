#include "turn/being_hit.hpp"

#include <map>

#include "orders/columns.hpp"
#include "turn/parley.hpp"

namespace galloper {
namespace {

// A player's view is made once, when the first of their units is asked.
class Answers {
public:
    explicit Answers(const Turn& turn) : turn_(turn) {}

    bool says(UnitId id, Verb verb) {
        const PlayerId player = player_of(turn_.world, turn_.world.units[id]);
        if (turn_.orders[player].contingencies.empty()) return false;
        const Desk& desk = desks_.try_emplace(player, turn_.world, player).first->second;
        const std::optional<Step> answer =
            answer_to(Occasion::BeingHit, desk.outlook, turn_.orders[player], desk.places[id].value());
        return answer && answer->verb == verb;
    }

private:
    const Turn& turn_;
    std::map<PlayerId, Desk> desks_;
};

}  // namespace

std::vector<Volley> with_withdrawals(const Turn& turn, std::vector<Volley> volleys) {
    const World& world = turn.world;
    const std::optional<Evasion>& evasion = world.rules().evasion;
    Answers answers(turn);
    for (Volley& volley : volleys) {
        const Unit& target = world.units[volley.target];
        volley.target_withdraws = evasion && on_table(target) &&
                                  passes(evasion->unit, traits_of(world.field(), body_of(target))) &&
                                  answers.says(volley.target, Verb::FallBack);
    }
    return volleys;
}

void note_who_takes_own_losses(Turn& turn) {
    if (!turn.world.rules().supports) return;
    Answers answers(turn);
    for (const UnitId id : turn.world.units.ids()) {
        Unit& unit = turn.world.units[id];
        if (on_table(unit)) unit.doings.takes_own_losses = answers.says(id, Verb::Hold);
    }
}

}  // namespace galloper
