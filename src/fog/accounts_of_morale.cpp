#include "fog/accounts.hpp"

namespace galloper {

Told account_of(const Witness& witness, const Tested& event) {
    if (!witness.is_ours(event.unit)) return std::nullopt;
    return with_trial({.kind = Happening::Morale,
                       .unit = witness.party(event.unit),
                       .action = event.by_routers ? "routers" : "",
                       .outcome = event.trial.passed() ? "passed" : "failed",
                       .morale = event.trial.base},
                      event.trial);
}

Told account_of(const Witness& witness, const Rallied& event) {
    Sighting told{
        .kind = Happening::Rally, .unit = witness.party(event.unit), .outcome = std::string(word(event.recovery))};
    if (!witness.is_ours(event.unit))
        return (event.recovery == Recovery::Halted || event.recovery == Recovery::BreaksThrough) &&
                       witness.watched(event.unit)
                   ? Told(told)
                   : std::nullopt;
    if (!witness.world().rules().grades) told.morale = event.morale;
    return event.trial ? with_trial(told, *event.trial) : told;
}

Told account_of(const Witness& witness, const Rated& event) {
    if (!witness.is_ours(event.commander)) return std::nullopt;
    return Sighting{.kind = Happening::Leader,
                    .unit = witness.party(event.commander),
                    .score = event.roll.value + total(event.adjustments),
                    .rolls = {event.roll},
                    .modifiers = event.adjustments,
                    .number = event.rating};
}

Told account_of(const Witness& witness, const Risked& event) {
    if (!witness.is_ours(event.commander)) return std::nullopt;
    return with_trial({.kind = Happening::Commander,
                       .unit = witness.party(event.commander),
                       .action = std::string(word(event.peril)),
                       .outcome = event.trial.passed() ? "lost" : "safe"},
                      event.trial);
}

Told account_of(const Witness& witness, const Spent& event) {
    if (!witness.is_ours(event.unit)) return std::nullopt;
    const Sighting told{.kind = Happening::Collapse,
                        .unit = witness.party(event.unit),
                        .outcome = !event.trial            ? "exhausted"
                                   : event.trial->passed() ? "collapses"
                                                           : "holds together",
                        .place = witness.unit(event.unit).command};
    return event.trial ? with_trial(told, *event.trial) : told;
}

// Where each of a side's players keeps a count of their own, they learn of the whole army only that it breaks.
Told account_of(const Witness& witness, const Reckoned& event) {
    const Setting& setting = *witness.world().setting;
    const bool is_hidden = !event.player && !witness.is_umpire() && is_split(setting, event.side);
    if (!witness.is_on(event.side) || (event.player && !witness.is(*event.player)) ||
        (is_hidden && event.reckoning != Reckoning::Breaks))
        return std::nullopt;
    const Sighting told{.kind = Happening::Army,
                        .action = event.player ? setting.players[*event.player].name : "",
                        .outcome = std::string(word(event.reckoning)),
                        .place = setting.sides[event.side],
                        .modifiers = is_hidden ? Adjustments() : event.adjustments,
                        .number = event.number};
    return event.thrown && !is_hidden ? with_dice(told, *event.thrown) : told;
}

}  // namespace galloper
