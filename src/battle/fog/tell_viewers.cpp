#include "battle/fog/tell_viewers.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "battle/fog/observe_events.hpp"
#include "battle/fog/update_allies.hpp"
#include "battle/fog/update_contacts.hpp"
#include "battle/fog/visibility.hpp"

namespace galloper::battle {
namespace {

// Events are told in the order of their kinds, except that a failure to rally is told with the morale tests, so
// that it comes before the unit runs on.
std::size_t telling_order(const ObservedEvent& event) {
    return event.has_outcome<observed::Rally>(StateChange::StillRouting) ? EventKind(observed::Morale{}).index()
                                                                         : event.kind.index();
}

// Adds `news`, and what the witness learns of `events`, to the viewer's `log`. They are sorted, because hidden
// units could have changed the order in which they really happened.
void tell(const Witness& witness, const Events& events, std::vector<ObservedEvent> news, std::string_view phase,
          std::vector<ObservedEvent>& log) {
    news.reserve(news.size() + events.size());
    for (const Event& event : events) {
        if (MaybeObserved told = std::visit([&](const auto& each) { return as_observed(witness, each); }, event))
            news.push_back(std::move(*told));
    }
    for (ObservedEvent& told : news) {
        std::erase_if(told.rolls, [&](const Roll& roll) { return !witness.is_shown(roll); });
        if (told.losses || told.is<observed::Support>()) told.own_losses = witness.owns(told.victim());
    }
    std::vector<ObservedEvent*> order(news.size());
    std::ranges::transform(news, order.begin(), [](ObservedEvent& told) { return &told; });
    std::ranges::stable_sort(order, {}, [](const ObservedEvent* told) {
        return std::tuple(telling_order(*told), !told->unit.unit, told->unit, told->other, told->losses);
    });
    // The log is given room for a whole turn at once, since each time that it grew would leave a hole in the
    // memory.
    constexpr std::size_t phases_to_allow_for = 8;
    if (log.size() + order.size() > log.capacity()) log.reserve(log.size() + order.size() * phases_to_allow_for);
    for (ObservedEvent* told : order) log.emplace_back(std::move(*told)).phase = phase;
}

}  // namespace

void tell_viewers(World& world, const Events& events, std::string_view phase, ChangeSinceLook since) {
    tell(Witness(world), events, {}, phase, world.umpire_events);
    PerSide<std::optional<IdVector<UnitId, Visibility>>> shared;
    for (const PlayerId player : world.players.ids()) {
        Knowledge& knowledge = world.players[player].knowledge;
        InSight before = in_sight(knowledge);
        const std::set<UnitId> unseen = unseen_ends(world, player, events);
        std::vector<ObservedEvent> news;
        if (since != ChangeSinceLook::NothingMoved) {
            auto& seen = shared[world.setting->players[player].side];
            if (!seen || world.setting->fog == Fog::Command) seen = visibilities(world, player);
            update_allies(world, player, *seen, unseen);
            news = update_contacts(world, player, *seen, unseen, phase);
            update_abandoned_guns(world, player);
        }
        if (since == ChangeSinceLook::GroundClaimed)
            std::ranges::move(update_objectives(world, player), std::back_inserter(news));
        tell(Witness(world, player, std::move(before), unseen), events, std::move(news), phase, knowledge.events);
    }
}

}  // namespace galloper::battle
