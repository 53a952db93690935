#include "mechanics/stand_melee.hpp"

#include "drill/stands.hpp"

namespace galloper {
namespace {

using Places = std::vector<Footprint>;
using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;  // the attacker's stand, and the defender's

Places places_of(const Body& body) {
    return stand_places(body.footprint, *body.formation, body.stands);
}

template <class Measure>
std::size_t least_of(const Places& places, Measure measure) {
    return static_cast<std::size_t>(std::ranges::min_element(places, {}, measure) - places.begin());
}

// Two stands go for one corner, and the next two for the opposite one.
Pairs at_the_corners(const Body& horse, const Places& square) {
    const Point left = horse.footprint.corners()[0];
    const std::size_t near =
        least_of(square, [&](const Footprint& stand) { return distance(stand.centre(), left); });
    const std::size_t far =
        least_of(square, [&](const Footprint& stand) { return -distance(stand.centre(), square[near].centre()); });
    Pairs pairs;
    for (int stand = 0; stand < stands_abreast(*horse.formation, horse.stands); ++stand)
        pairs.emplace_back(stand, stand / 2 % 2 == 0 ? near : far);
    return pairs;
}

// Each front stand meets the one that is most nearly straight ahead of it, if it covers half its front. Losses can
// shrink two units apart, and then the nearest pair fight on.
Pairs pairs_in(const Body& attacker, const Body& defender) {
    const Places theirs = places_of(defender);
    if (attacker.type->arm == Arm::Cavalry && defender.formation->cannot.has(Ability::BeFlanked))
        return at_the_corners(attacker, theirs);
    Places front = places_of(attacker);
    front.resize(static_cast<std::size_t>(stands_abreast(*attacker.formation, attacker.stands)));
    const auto facing = [&](const Footprint& stand) {
        return least_of(theirs, [&](const Footprint& other) { return distance(stand.pose().at, other.centre()); });
    };
    Pairs pairs;
    for (std::size_t i = 0; i < front.size(); ++i) {
        const Length aside = magnitude(offset_from(front[i].pose(), theirs[facing(front[i])].centre()).right);
        if (aside <= front[i].size().front / 2 + 10_mil) pairs.emplace_back(i, facing(front[i]));
    }
    const std::size_t nearest =
        least_of(front, [&](const Footprint& stand) { return distance(stand.centre(), defender.centre()); });
    return pairs.empty() ? Pairs{{nearest, facing(front[nearest])}} : pairs;
}

// Two units, stand against stand.
class Grapple {
public:
    Grapple(Battle& battle, const Fighters& fighters, const Melee& melee, std::vector<Blow>& blows)
        : battle_(battle),
          fighters_(fighters),
          rules_(battle.rules().stand_melee.value()),
          blows_(blows),
          sides_{Fought{melee.attacker, melee.defender}, Fought{melee.defender, melee.attacker}},
          traits_{fighters.traits(melee, melee.attacker), fighters.traits(melee, melee.defender)} {}

    std::array<Fought, 2> fight() {
        const bool over = disperse(0) || disperse(1);
        for (const auto& [own, other] :
             over ? Pairs() : pairs_in(fighters_[sides_[0].unit].body, fighters_[sides_[1].unit].body)) {
            std::array bouts{throw_for(0, own), throw_for(1, other)};
            settle(0, bouts[0], bouts[1]);
            settle(1, bouts[1], bouts[0]);
            for (Bout& bout : bouts) battle_.record(std::move(bout));
        }
        for (std::size_t side = 0; side < 2; ++side) {
            const int margin = sides_.at(1 - side).toll.losses - sides_.at(side).toll.losses;
            const MeleeResult defeat = over ? MeleeResult::Routed : MeleeResult::Beaten;
            sides_.at(side).result = margin > 0 ? MeleeResult::Won : margin < 0 ? defeat : MeleeResult::Drawn;
        }
        return sides_;
    }

private:
    void strike(std::size_t side, int losses, std::optional<std::size_t> stand, bool outright) {
        Fought& fought = sides_.at(side);
        fought.toll.losses += losses;
        blows_.push_back(
            {fought.unit, losses, fighters_.threat_to(fought.unit, fought.enemy), fought.enemy, stand, outright});
    }

    bool disperse(std::size_t side) {
        if (!names_these(rules_.dispersed, traits_.at(side)) || !passes(rules_.dispersed_by, traits_.at(1 - side)))
            return false;
        strike(side, strength(battle_.unit(sides_.at(side).unit)), std::nullopt, true);
        return true;
    }

    Bout throw_for(std::size_t side, std::size_t stand) {
        const Fought& fought = sides_.at(side);
        const Unit& unit = battle_.unit(fought.unit);
        Adjustments adjustments =
            applicable(battle_.rules().melee.modifiers, traits_.at(side), traits_.at(1 - side));
        adjustments.insert(adjustments.begin(), {unit.type->many, unit.stands.at(stand)});
        const Roll roll = battle_.next_roll(fought.unit, Purpose::Melee);
        const int score = std::max(roll.value + total(adjustments), 1);
        return {fought.unit, fought.enemy, static_cast<int>(stand), roll, std::move(adjustments), score};
    }

    // The stands behind a column's front rank take its losses for it.
    void settle(std::size_t side, Bout& own, const Bout& other) {
        if (own.score >= other.score) {
            own.result = own.score > other.score ? MeleeResult::Won : MeleeResult::Drawn;
            return;
        }
        const Unit& unit = battle_.unit(own.unit);
        const auto stand = static_cast<std::size_t>(own.stand);
        const bool outright = other.score * 100 >= own.score * rules_.destroys_at;
        const bool relieved = battle_.rules().supports && !outright && !unit.doings.takes_own_losses &&
                              !unit.formation->cannot.has(Ability::BeFlanked) &&
                              stands_deep(*unit.formation, count_stands(unit)) > 1;
        const int left = unit.stands[stand] - lost_[{side, stand}];
        const int losses = relieved ? 1 : std::min(outright ? left : 1, left);
        lost_[{side, stand}] += relieved ? 0 : losses;
        own.result = outright ? MeleeResult::Routed : MeleeResult::Beaten;
        strike(side, losses, relieved ? std::nullopt : std::optional(stand), outright);
    }

    Battle& battle_;
    const Fighters& fighters_;
    const StandMelee& rules_;
    std::vector<Blow>& blows_;
    std::array<Fought, 2> sides_;
    std::array<Traits, 2> traits_;
    std::map<std::pair<std::size_t, std::size_t>, int> lost_;  // by side and stand
};

}  // namespace

std::vector<Fought> melee_by_stands(Battle& battle, const Fighters& fighters, std::vector<Blow>& blows) {
    std::vector<Melee> melees = fighters.melees();
    battle.sort_fairly(melees, &Melee::attacker, [&](const Melee& melee) { return battle.lot(melee.defender); });
    std::vector<Fought> sides;
    for (const Melee& melee : melees)
        std::ranges::move(Grapple(battle, fighters, melee, blows).fight(), std::back_inserter(sides));
    return sides;
}

}  // namespace galloper
