#include "mechanics/rout_paths.hpp"

#include "drill/stands.hpp"
#include "world/knowledge.hpp"

namespace galloper {
namespace {

// The ground that its base goes over in so much of a retreat.
Footprint swath(const Footprint& start, Bearing way, Length gone) {
    Length ahead;
    Length aside;
    for (const Point corner : start.corners()) {
        const Offset offset = offset_from({start.centre(), way}, corner);
        ahead = std::max(ahead, offset.ahead);
        aside = std::max(aside, offset.right);
    }
    return {{step(start.centre(), way, ahead + gone), way}, {aside * 2 - 50_mil, ahead * 2 + gone}};
}

// The same, less the ground that it starts on, so that the neighbours that it is leaving are not in it.
Footprint beyond(const Footprint& start, Bearing way, Length gone) {
    const Footprint whole = swath(start, way, gone);
    return {whole.pose(), {whole.size().front, gone}};
}

bool is_clear_of_friends(const Battle& battle, UnitId id, const Footprint& ground) {
    return std::ranges::none_of(battle.troops().around(ground.box()), [&](UnitId other) {
        return other != id && !battle.enemies(id, other) && overlap(ground, battle.troops()[other]) &&
               is_in_sight_of(battle.world(), id, other);
    });
}

// Any veer ends nearer to the pursuer than the straight way does, so it must also end nearer than it began. Only
// enemies that its side sees, within a rout's length, count.
bool nears_an_enemy(const Battle& battle, UnitId id, Point straight, Point veered) {
    const Point start = battle.troops()[id].centre();
    return std::ranges::any_of(knowledge_of(battle.world(), battle.unit(id)).contacts, [&](const Contact& contact) {
        const Footprint enemy(contact.pose, contact.size);
        return contact.trace == Trace::InSight && contact.arm != Arm::Commander &&
               gap(enemy, veered) < std::min({gap(enemy, straight), gap(enemy, start), battle.rules().morale.rout});
    });
}

}  // namespace

void note_upsets(Battle& battle, UnitId runner, Point to, Length early, bool by_rout) {
    const Footprint start = footprint_of(battle.unit(runner));
    const Bearing way = bearing_to(start.pose().at, to);
    const Footprint whole = swath(start, way, distance(start.pose().at, to));
    const Footprint first_half = swath(start, way, early);
    std::vector<UnitId> friends = battle.troops().around(whole.box());
    std::erase_if(friends, [&](UnitId id) {
        const auto& corners = battle.troops()[id].corners();
        const auto cuts = [&](std::size_t side) {
            return crosses({corners.at(side), corners.at((side + 1) % 4)}, whole);
        };
        const bool is_proof =
            battle.unit(runner).type->arm == Arm::Infantry && battle.unit(id).type->arm == Arm::Cavalry;
        return id == runner || battle.enemies(id, runner) || is_proof ||
               gap(first_half, battle.troops()[id]) > 5_mil || !((cuts(0) && cuts(2)) || (cuts(1) && cuts(3)));
    });
    battle.sort_fairly(friends, std::identity(), [&](UnitId id) { return gap(start, battle.troops()[id]); });
    for (const UnitId id : friends) battle.upsets().push_back({id, way, by_rout});
}

void note_tests(Battle& battle, UnitId runner, Point to) {
    const Body body = battle.body(runner);
    const Point run = to - body.pose().at;
    std::map<UnitId, int> passing;
    for (const Footprint& stand : stand_places(body.footprint, *body.formation, body.stands)) {
        const Segment path{stand.centre(), stand.centre() + run};
        for (const UnitId id : battle.troops().around(box_of(path.from, path.to)))
            passing[id] +=
                id != runner && !battle.enemies(id, runner) && crosses(path, battle.troops()[id]) ? 1 : 0;
    }
    std::vector<UnitId> friends;
    for (const auto& [id, stands] : passing) {
        if (stands > battle.rules().routing.tests_above.value()) friends.push_back(id);
    }
    battle.sort_fairly(friends, std::identity(),
                       [&](UnitId id) { return gap(body.footprint, battle.troops()[id]); });
    for (const UnitId id : friends) battle.upsets().push_back({id, bearing_to({}, run), true, true});
}

Bearing veered(const Battle& battle, UnitId id, Bearing straight) {
    const Footprint start = footprint_of(battle.unit(id));
    const Length run = battle.rules().morale.rout;
    const int hand = battle.lot(id) % 2 == 0 ? 1 : -1;
    for (int degrees = 0; degrees <= battle.rules().routing.veer; ++degrees) {
        for (const Bearing way : {straight.turned(degrees * hand), straight.turned(-degrees * hand)}) {
            if (is_clear_of_friends(battle, id, beyond(start, way, run)) &&
                !nears_an_enemy(battle, id, step(start.centre(), straight, run), step(start.centre(), way, run)))
                return way;
        }
    }
    return straight;
}

}  // namespace galloper
