#include "fog/accounts.hpp"

namespace galloper {
namespace {

void add_toll_roll(const Toll& toll, Sighting& told) {
    if (!toll.roll) return;
    told.rolls.push_back(*toll.roll);
    told.odds = toll.odds;
}

// It is told of the unit that is hit, and only to those who can see that unit.
Told account_of_penetration(const Witness& witness, const Fired& event) {
    if (!witness.has_in_view(event.target)) return std::nullopt;
    Sighting told{.kind = Happening::Penetration,
                  .unit = witness.party(event.target),
                  .other = witness.party(event.unit),
                  .losses = witness.losses_of(event.target, event.toll.losses)};
    if (!witness.is_ours(event.target)) return told;
    if (witness.is_ours(event.unit)) told.modifiers = event.adjustments;
    if (event.thrown) return with_dice(told, *event.thrown);
    told.score = event.effect;
    told.rolls = {event.roll.value()};
    return told;
}

}  // namespace

Told account_of(const Witness& witness, const Fired& event) {
    if (event.carried_through) return account_of_penetration(witness, event);
    if (!witness.knows_of(event.unit) && (!event.range || !witness.knows_of(event.target))) return std::nullopt;
    Sighting told{.kind = Happening::Fire,
                  .unit = witness.party(event.unit),
                  .other = witness.party(event.target),
                  .outcome = event.range ? "fired" : "no shot"};
    if (!event.range) return told;
    // Fire at a target that has gone out of sight tells the firer nothing.
    if (witness.has_in_view(event.target)) told.losses = witness.losses_of(event.target, event.toll.losses);
    if (witness.knows_of(event.unit) && told.losses) told.distance = event.range;
    if (!witness.is_ours(event.unit)) return told;
    told.modifiers = event.adjustments;
    if (event.thrown) return with_dice(told, *event.thrown);
    told.score = event.effect;
    if (event.roll) told.rolls = {*event.roll};
    add_toll_roll(event.toll, told);
    return told;
}

Told account_of(const Witness& witness, const Sniped& event) {
    if (!witness.is_ours(event.unit) && !witness.is_ours(event.commander)) return std::nullopt;
    Sighting told{.kind = Happening::Snipe,
                  .unit = witness.party(event.unit),
                  .other = witness.party(event.commander),
                  .outcome = event.hit ? "hit" : "missed"};
    if (witness.is_ours(event.unit)) told.rolls = event.rolls;
    return told;
}

Told account_of(const Witness& witness, const Sheltered& event) {
    if (!witness.is_ours(event.unit)) return std::nullopt;
    return with_dice({.kind = Happening::Save, .unit = witness.party(event.unit), .action = event.by},
                     event.thrown);
}

// An enemy may come from out of sight and be gone again within the phase. Our own unit's account is then all.
Told account_of(const Witness& witness, const Fought& event) {
    if (!witness.knows_of(event.unit)) return std::nullopt;

    Sighting told{.kind = Happening::Melee,
                  .unit = witness.party(event.unit),
                  .other = witness.party(event.enemy),
                  .outcome = std::string(word(event.result)),
                  .losses = witness.losses_of(event.unit, event.toll.losses)};
    if (!witness.is_ours(event.unit)) return told;
    told.modifiers = event.adjustments;
    if (event.thrown) return with_dice(told, *event.thrown);
    if (!event.roll) return told;
    told.score = event.score;
    told.rolls = {*event.roll};
    add_toll_roll(event.toll, told);
    return told;
}

Told account_of(const Witness& witness, const Bout& event) {
    if (!witness.is_ours(event.unit)) return std::nullopt;
    return Sighting{.kind = Happening::Bout,
                    .unit = witness.party(event.unit),
                    .other = witness.party(event.enemy),
                    .outcome = std::string(word(event.result)),
                    .score = event.score,
                    .rolls = {event.roll},
                    .modifiers = event.adjustments,
                    .number = event.stand + 1};
}

Told account_of(const Witness& witness, const Tied& event) {
    if (!witness.is_ours(event.unit)) return std::nullopt;
    Sighting told =
        with_trial({.kind = Happening::Tie, .unit = witness.party(event.unit), .other = witness.party(event.enemy)},
                   event.trial);
    told.score = event.trial.roll.value + total(event.trial.adjustments);
    return told;
}

// Whoever sees the front rank sees its gaps filled, though not by whom.
Told account_of(const Witness& witness, const Relieved& event) {
    if (!witness.has_in_view(event.front)) return std::nullopt;
    return Sighting{.kind = Happening::Support,
                    .unit = witness.party(event.unit),
                    .other = witness.party(event.front),
                    .number = witness.losses_of(event.unit, event.losses)};
}

}  // namespace galloper
