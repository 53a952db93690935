#include "turn/parley.hpp"

#include "fog/observe.hpp"

namespace galloper {

Desk::Desk(const World& world, PlayerId player)
    : view(look(world, player)), outlook(view), identities(world.players[player].knowledge.identities) {
    for (const ContactId id : identities.ids()) {
        if (outlook.in_sight(id)) in_sight[identities[id]] = id;
    }
}

std::optional<UnitId> Voice::target_of(const Choice& choice) const {
    const std::optional<ContactId> target = choice.deed->target;
    return target ? std::optional(desk->identities[*target]) : std::nullopt;
}

Parley::Parley(const Battle& battle, const Dice& dice, const Keyed<PlayerId, Orders>& orders, std::size_t phase,
               const std::vector<UnitId>& checked)
    : places_(roster_places(battle.world())), by_unit_(battle.world().units.size()) {
    const World& world = battle.world();
    const auto player_of = [&](UnitId id) { return find_player(*world.setting, world.units[id].player).value(); };
    for (const UnitId id : checked) {
        const Desk& desk = desks_.try_emplace(world.units[id].player, world, player_of(id)).first->second;
        by_unit_[id] = &voices_.emplace_back(Voice{.unit = id, .desk = &desk});
    }
    pair(battle);
    for (Voice& voice : voices_) {
        const Unit& unit = world.units[voice.unit];
        std::vector<ContactId> interacting;
        interacting.reserve(voice.foes.size());
        for (const Voice* foe : voice.foes) interacting.push_back(voice.desk->in_sight.at(foe->unit));
        const Lot lot = [&dice, &battle, &unit](ContactId id) {
            return dice.lot(unit.side, battle.phase(), unit.name, id.index + 1);
        };
        voice.reading.emplace(Surroundings(voice.desk->outlook, places_[voice.unit], std::move(interacting), lot),
                              gather_lines(voice.desk->view, orders[player_of(voice.unit)], unit, phase));
    }
}

void Parley::pair(const Battle& battle) {
    const Crowd<UnitId>& troops = battle.troops();
    const auto body = [&](const Voice& voice) -> const Body& {
        return voice.desk->outlook.body(places_[voice.unit]);
    };
    for (Voice& voice : voices_) {
        if (!troops.has(voice.unit)) continue;
        std::vector<std::pair<UnitId, Length>> found;
        for (const UnitId id : troops.around(troops[voice.unit].box().grown(voice.desk->outlook.longest_reach()))) {
            const Voice* other = by_unit_[id];
            if (other == nullptr || !voice.desk->in_sight.contains(id) ||
                !other->desk->in_sight.contains(voice.unit))
                continue;
            const Length between = gap(troops[voice.unit], troops[id]);
            if (between <= phase_reach(battle.rules(), body(voice), body(*other))) found.emplace_back(id, between);
        }
        battle.sort_fairly(found, &std::pair<UnitId, Length>::first,
                           [](const auto& entry) { return entry.second; });
        for (const auto& [id, between] : found) voice.foes.push_back(by_unit_[id]);
        if (!found.empty()) voice.nearest_foe = found.front().second;
    }
}

Hearing Parley::hearing(const Voice& listener, std::function<const Choice*(Voice&)> says) const {
    return [this, &listener, says = std::move(says)](ContactId id) -> std::optional<Heard> {
        Voice& speaker = *by_unit_[listener.desk->identities[id]];
        const Choice* choice = says(speaker);
        if (choice == nullptr) return std::nullopt;
        const std::optional<UnitId> target = speaker.target_of(*choice);
        return Heard{choice->deed.get(), target ? std::optional(places_[*target]) : std::nullopt};
    };
}

}  // namespace galloper
