#include "fog/telling.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "fog/accounts.hpp"
#include "fog/allies.hpp"
#include "fog/contacts.hpp"
#include "fog/sight.hpp"

namespace galloper {
namespace {

// The order of telling owes nothing to the order of happening, which hidden units could have changed.
void tell(const Witness& witness, const Events& events, std::vector<Sighting> news, std::string_view phase,
          std::vector<Sighting>& account) {
    for (const Event& event : events) {
        if (Told told = std::visit([&](const auto& each) { return account_of(witness, each); }, event))
            news.push_back(std::move(*told));
    }
    for (Sighting& told : news) {
        std::erase_if(told.rolls, [&](const Roll& roll) { return !witness.is_shown(roll); });
        if (told.losses || told.kind == Happening::Support) told.own_losses = witness.owns(told.victim());
    }
    std::vector<Sighting*> order(news.size());
    std::ranges::transform(news, order.begin(), [](Sighting& told) { return &told; });
    std::ranges::stable_sort(order, {}, [](const Sighting* told) {
        // A failure to rally comes before the running on.
        return std::tuple(told->outcome == word(Recovery::StillRouting) ? Happening::Morale : told->kind,
                          !told->unit.unit, told->unit, told->other, told->losses);
    });
    for (Sighting* told : order) account.emplace_back(std::move(*told)).phase = phase;
}

}  // namespace

void tell_viewers(World& world, const Events& events, std::string_view phase, Since since) {
    tell(Witness(world), events, {}, phase, world.umpire_events);
    PerSide<std::optional<Keyed<UnitId, Glimpse>>> shared;
    for (const PlayerId player : world.players.ids()) {
        Knowledge& knowledge = world.players[player].knowledge;
        InSight before = in_sight(knowledge);
        const std::set<UnitId> unseen = unseen_ends(world, player, events);
        std::vector<Sighting> news;
        if (since != Since::NothingMoved) {
            auto& seen = shared[world.setting->players[player].side];
            if (!seen || world.setting->fog == Fog::Command) seen = glimpses(world, player);
            update_allies(world, player, *seen, unseen);
            news = update_contacts(world, player, *seen, unseen, phase);
            update_trophies(world, player);
        }
        if (since == Since::GroundClaimed)
            std::ranges::move(update_objectives(world, player), std::back_inserter(news));
        tell(Witness(world, player, std::move(before), unseen), events, std::move(news), phase, knowledge.events);
    }
}

}  // namespace galloper
