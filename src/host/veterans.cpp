#include "host/veterans.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"
#include "drill/stands.hpp"
#include "fog/observe.hpp"
#include "report/headings.hpp"
#include "world/hands.hpp"

namespace galloper {
namespace {

template <class Veterans>
auto* veteran_of(Veterans& veterans, const Unit& unit) {
    const auto found = std::ranges::find_if(veterans, [&](const Veteran& veteran) {
        return veteran.side == unit.side && fold(veteran.name) == fold(unit.name);
    });
    return found == veterans.end() ? nullptr : &*found;
}

// With its skirmishers. Guns that were left on the field are lost.
int survivors_of(const World& world, const Unit& unit) {
    int left = unit.presence == Presence::Abandoned ? 0 : strength(unit);
    for (const Unit& other : world.units)
        left += other.side == unit.side && other.parent == unit.name && other.presence != Presence::Attached
                    ? strength(other)
                    : 0;
    return std::min(left, unit.full_strength);
}

// Only troops that have come on gain or lose by the result.
Names gain_experience(Veteran& veteran, const Unit& unit, const Result& result, const Campaign& campaign) {
    if (!result.winner || unit.presence == Presence::Awaited || is_hidden(unit) || is_commander(unit)) return {};
    const bool won = result.winner == unit.side;
    const int morale = won ? campaign.winners : campaign.losers;
    veteran.morale += morale;
    Names remarks;
    if (morale != 0) remarks.push_back(fmt::format("morale {:+}", morale));
    const auto promotion = std::ranges::find(campaign.promotions, unit.quality, &Promotion::from);
    if (!won || promotion == campaign.promotions.end()) return remarks;
    veteran.quality = promotion->to;
    remarks.push_back("now " + promotion->to);
    return remarks;
}

Service muster_out(const World& world, const Unit& unit, const Campaign& campaign, std::vector<Veteran>& veterans) {
    Veteran* known = veteran_of(veterans, unit);
    Veteran& veteran =
        known != nullptr ? *known : veterans.emplace_back(Veteran{unit.side, unit.name, 0, unit.full_strength});
    Service service{unit.name, unit.full_strength, survivors_of(world, unit)};
    service.returned = is_commander(unit) ? 0 : (service.began - service.ended) * campaign.stragglers / 100;
    veteran.left = service.ended + service.returned;
    if (std::int64_t{veteran.left} * 100 < std::int64_t{veteran.full} * campaign.disbanded_below) veteran.left = 0;
    service.remark = veteran.left > 0 ? join(gain_experience(veteran, unit, world.result.value(), campaign), ", ")
                     : is_commander(unit) ? "lost"
                                          : "disbanded";
    return service;
}

// A scenario may count the same unit differently, and it then keeps the same share. Gives whether it can fight.
bool muster_in(Unit& unit, Veteran& veteran, const RuleBook& rules) {
    veteran.left = static_cast<int>(divide_rounded(std::int64_t{veteran.left} * unit.full_strength, veteran.full));
    veteran.full = unit.full_strength;
    const int most_morale = highest_morale(rules, *unit.type);
    if (veteran.morale != 0) {
        unit.morale = std::clamp(unit.morale + veteran.morale, 1, most_morale);
        unit.full_morale = std::clamp(unit.full_morale + veteran.morale, unit.morale, most_morale);
    }
    if (contains(rules.qualities, veteran.quality)) unit.quality = veteran.quality;
    if (veteran.left >= strength(unit)) return true;
    take_losses(unit, strength(unit) - veteran.left);
    if (veteran.left == 0) return false;
    if (unit.type->per_stand == 0) unit.stands = share_among_stands(veteran.left, unit.full_stands);
    unit.doings = {};
    unit.full_strength = veteran.left;
    unit.full_stands = count_stands(unit);
    return true;
}

void strike_off(World& world, const std::set<std::pair<Side, std::string>>& gone) {
    std::set<std::pair<Side, std::string>> empty;
    for (Serial& serial : world.serials) {
        std::erase_if(serial.troops, [&](const std::string& name) { return gone.contains({serial.side, name}); });
        if (serial.troops.empty()) empty.emplace(serial.side, serial.name);
    }
    std::erase_if(world.serials, [](const Serial& serial) { return serial.troops.empty(); });
    std::erase_if(world.units, [&](const Unit& unit) {
        return gone.contains({unit.side, unit.name}) || gone.contains({unit.side, unit.parent}) ||
               empty.contains({unit.side, unit.serial});
    });
}

// A player whom the umpire has added keeps any command of the same name.
void seat_as_before(World& next, const World& ended) {
    const Setting written = *next.setting;
    const Keyed<PlayerId, Player> briefed = std::exchange(next.players, {});
    Setting& setting = alter_setting(next);
    setting.players = ended.setting->players;
    setting.battle = ended.setting->battle + 1;
    for (const PlayerId id : ended.players.ids()) {
        Seat& seat = setting.players[id];
        const Player& before = ended.players[id];
        const std::string& chief = written.players[chief_of(written, seat.side)].name;
        if (find_player(setting, chief)) seat.is_chief = seat.name == chief;
        Player& player = next.players.emplace_back(Player{.email = before.email,
                                                          .key = before.key,
                                                          .by_computer = before.by_computer,
                                                          .chapters = before.chapters});
        if (!next.briefings[seat.side].empty()) player.briefing = {next.briefings[seat.side]};
        if (const auto own = find_player(written, seat.name)) player.briefing = briefed[*own].briefing;
    }
    for (Command& command : next.commands) {
        if (!find_player(setting, command.player)) command.player.clear();
        for (const Command& old : ended.commands) {
            if (old.side == command.side && old.name == command.name && !old.player.empty() &&
                !find_player(written, old.player))
                command.player = old.player;
        }
    }
    next.departed = ended.departed;
}

}  // namespace

World march_on(const World& ended, const Campaign& campaign) {
    Result result = ended.result.value();
    World next = table_for(campaign, *find_named(campaign.battles, result.leads_to),
                           {ended.setting->game, ended.setting->seeded});
    seat_as_before(next, ended);
    View whole = observe_as_umpire(ended);
    Setting alone = *ended.setting;
    alone.campaign.clear();
    whole.setting = std::make_shared<const Setting>(std::move(alone));
    for (Player& player : next.players)
        player.chapters.push_back({ended.setting->name, ended.turn, result_text(whole, result)});
    next.veterans = ended.veterans;
    for (const Unit& unit : ended.units) {
        if (is_block(unit) || !unit.parent.empty()) continue;
        const Service service = muster_out(ended, unit, campaign, next.veterans);
        for (const PlayerId id : ended.players.ids()) {
            if (is_privy_to(ended, id, unit) && (is_troops(unit) || service.ended == 0))
                next.players[id].chapters.back().services.push_back(service);
        }
    }
    std::set<std::pair<Side, std::string>> gone;
    for (Unit& unit : next.units) {
        Veteran* veteran = is_block(unit) || !unit.parent.empty() ? nullptr : veteran_of(next.veterans, unit);
        if (veteran != nullptr && !muster_in(unit, *veteran, next.rules())) gone.emplace(unit.side, unit.name);
    }
    strike_off(next, gone);
    deal_out(next);
    return next;
}

}  // namespace galloper
