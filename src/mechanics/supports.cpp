#include "mechanics/supports.hpp"

#include "core/lists.hpp"

namespace galloper {
namespace {

std::vector<UnitId> supports_of(const Battle& battle, UnitId id, Length within) {
    const Unit& front = battle.unit(id);
    if (front.doings.takes_own_losses || front.command.empty() || front.type->is_detachment) return {};
    std::vector<UnitId> behind = battle.troops().within(within, battle.troops()[id]);
    std::erase_if(behind, [&](UnitId other) {
        const Unit& unit = battle.unit(other);
        return other == id || battle.enemies(id, other) || unit.command != front.command ||
               unit.type->arm != front.type->arm || unit.type->is_detachment || unit.status.has(Status::InMelee) ||
               unit.status.has(Status::Routing) ||
               aspect_of(battle.troops()[id], battle.troops()[other].centre()) != Aspect::Rear;
    });
    return battle.by_lot(std::move(behind));
}

}  // namespace

void pass_to_supports(Battle& battle, std::vector<Blow>& blows) {
    const std::optional<Supports>& rules = battle.rules().supports;
    if (!rules) return;
    std::ranges::stable_sort(blows, {}, [&](const Blow& blow) { return battle.lot(blow.victim); });
    std::map<UnitId, int> due;
    for (const Blow& blow : blows) due[blow.victim] += blow.losses;
    std::map<std::pair<UnitId, UnitId>, int> passed;
    std::vector<Blow> taken_over;
    for (Blow& blow : blows) {
        for (const UnitId id :
             blow.outright ? std::vector<UnitId>() : supports_of(battle, blow.victim, rules->within)) {
            const int losses = std::min(blow.losses, strength(battle.unit(id)) - due[id]);
            if (losses <= 0) continue;
            blow.losses -= losses;
            due[id] += losses;
            passed[{id, blow.victim}] += losses;
            taken_over.push_back({id, losses, blow.from, blow.by});
        }
    }
    for (const auto& [pair, losses] : passed) battle.record(Relieved{pair.first, pair.second, losses});
    add_all(blows, taken_over);
}

}  // namespace galloper
