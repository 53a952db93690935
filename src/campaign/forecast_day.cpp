#include "campaign/forecast_day.hpp"

#include "base/core/lists.hpp"
#include "battle/turn/turn_dice.hpp"
#include "campaign/day/day_steps.hpp"

namespace galloper::campaign {
namespace {

// An enemy who is further than this from all of a player's forces cannot touch their day.
constexpr Length beyond_a_day = 50_in;

Force stand_in_for(const View& view, Side side, const std::string& player, const std::string& name,
                   const Sighting& contact) {
    const Arm arm = contact.kind == ForceKind::Horse ? Arm::Cavalry : Arm::Infantry;
    const auto type = std::ranges::find(view.rules().types, arm, &TroopType::arm);
    ForceUnit unit{{.began = contact.strength, .men = contact.strength}, name, "", player};
    unit.type = type != view.rules().types.end() ? &*type : &view.rules().types.front();
    return {name, side, player, {unit}, contact.spot};
}

// Under `fog: command`, an ally is taken to be where he was last heard of.
void add_allies_named(const View& view, const std::set<std::string>& named, battle::Theatre& theatre) {
    for (const Sighting& ally : view.map->allies) {
        const std::string holder = holder_of(*view.setting, view.commands, view.side.value(), ally.name);
        if (named.contains(ally.name) && ally.state <= ContactState::LastSeen && holder != view.player)
            theatre.forces.push_back(stand_in_for(view, *view.side, holder, ally.name, ally));
    }
}

// Of the allies, only those that the orders name or that are at hand can matter.
battle::World world_as_known(const View& view, const orders::CheckedOrders& orders) {
    const MapView& known = *view.map;
    const RoadMap& map = *view.setting->map;
    battle::World world{
        .setting = view.setting, .commands = view.commands, .turn = view.open_turn(), .red = view.red};
    battle::Theatre& theatre = world.theatre.emplace(battle::Theatre{
        {.weather = {{world.turn, known.weather}}}, {}, known.holders, known.broken, known.foraged});
    battle::Staff& staff =
        theatre.staffs.emplace_back(battle::Staff{known, battle::staff_name(*view.setting, view.player)});
    std::set<std::string> named;
    for (const auto& [name, own] : orders.forces) {
        for (const orders::MapList& list : own.lists) {
            for (const orders::MapLine& line : list.lines) {
                for (const orders::MapStep& step : line.steps) named.insert(step.force);
            }
        }
    }
    BoxTree own;
    for (const Force& force : known.forces) {
        if (force.is_in_field() && is_with(force, view.player)) own.insert({box_of(map.point_of(force.head)), 0});
    }
    const auto is_within = [&](Length range, const RoadSpot& spot) {
        return own.any_meets(box_of(map.point_of(spot)).grown(range));
    };
    for (const Force& force : known.forces) {
        if (force.is_in_field() &&
            (named.contains(force.name) || is_within(map.rules().meeting.declare_within, force.head)))
            theatre.forces.push_back(force);
    }
    add_allies_named(view, named, theatre);
    const Side enemy = enemy_of(view.side.value());
    for (const ContactId id : known.contacts.ids()) {
        const Sighting& contact = known.contacts[id];
        staff.identities.push_back(contact.name.empty() ? label_of(id) : contact.name);
        if (contact.state == ContactState::InSight && is_within(beyond_a_day, contact.spot))
            theatre.forces.push_back(stand_in_for(view, enemy,
                                                  view.setting->players[chief_of(*view.setting, enemy)].name,
                                                  staff.identities.back(), contact));
    }
    return world;
}

// The days to come are reckoned in fair weather, with the road to itself.
void add_rest_of_march(const Day& day, Marcher& marcher, orders::ForceForecast& forecast) {
    if (marcher.orders == nullptr || marcher.battle || marcher.is_blocked || marcher.reaction != nullptr) return;
    const auto& checks = marcher.orders->checks;
    const Length a_day = marcher.pace * (checks[0] + checks[1]) +
                         percent_of(marcher.pace, checks[night_phase] ? day.rules.march.at_night : 0);
    for (const orders::MapList& list : marcher.orders->lists) {
        for (const orders::MapLine& line : list.lines) {
            const auto step = static_cast<std::size_t>(progress_with(marcher, line).step);
            const auto route = line.is_reaction() || step >= line.steps.size()
                                   ? marcher.routes.end()
                                   : marcher.routes.find(&line.steps[step]);
            if (route == marcher.routes.end() || !line.steps[step].place || !route->second.way ||
                route->second.from != marcher.force.head || a_day == Length{})
                continue;
            forecast.later = *route->second.way;
            forecast.days_more =
                static_cast<int>((effort_of(day.map, forecast.later).mils + a_day.mils - 50) / a_day.mils);
        }
    }
}

}  // namespace

orders::MapForecast forecast_day(const View& view, const orders::CheckedOrders& orders) {
    battle::World world = world_as_known(view, orders);
    IdVector<PlayerId, orders::CheckedOrders> all(view.setting->players.size());
    all[find_player(*view.setting, view.player).value()] = orders;
    Dice dice = battle::next_turns_lots(view.dice);
    Day day(world);
    for (Marcher& marcher : day.marchers) marcher.is_stand_in = marcher.force.player != view.player;
    note_forces_cut_off_unseen(day, view.side.value());
    play_marches(day, all, dice);
    feed_and_rest(day);
    orders::MapForecast forecast;
    for (Marcher& marcher : day.marchers) {
        if (marcher.force.player != view.player) continue;
        orders::ForceForecast& own =
            forecast.emplace_back(orders::ForceForecast{marcher.force, marcher.phase_ends});
        std::ranges::copy_if(world.theatre->staffs.front().events, std::back_inserter(own.events),
                             [&](const MapEvent& event) { return event.force == marcher.force.name; });
        add_rest_of_march(day, marcher, own);
    }
    return forecast;
}

}  // namespace galloper::campaign
