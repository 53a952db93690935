#include <algorithm>
#include <iterator>

#include "core/lists.hpp"
#include "fog/accounts.hpp"

namespace galloper {

namespace {

// Where several of Blue's units answer, he is told which of them an attack is aimed at, as each of them heard.
bool is_told_target(const Witness& witness, const Exchanged& event, const Option& option) {
    return witness.commands(event.red) ||
           (option.replies.size() > 1 && contains(option.replies, option.target, &Reply::blue) &&
            witness.commands(option.target.value()));
}

}  // namespace

Told account_of(const Witness& witness, const Exchanged& event) {
    bool took_part = witness.commands(event.red);
    Sighting told{.kind = Happening::Exchange, .unit = witness.party(event.red)};
    for (const Option& option : event.options) {
        Offer& offer = told.options.emplace_back(
            Offer{option.action,
                  is_told_target(witness, event, option) ? witness.party(option.target) : Party{},
                  {},
                  option.picked});
        for (const Reply& reply : option.replies) {
            took_part = took_part || witness.commands(reply.blue);
            if (witness.commands(event.red) || witness.commands(reply.blue))
                offer.answers.push_back({witness.party(reply.blue), reply.action});
        }
        std::ranges::sort(offer.answers, {}, &Answer::unit);
    }
    return took_part ? Told(told) : std::nullopt;
}

Told account_of(const Witness& witness, const Ordered& event) {
    if (!witness.commands(event.unit)) return std::nullopt;
    return Sighting{.kind = Happening::Order,
                    .unit = witness.party(event.unit),
                    .other = witness.party(event.target),
                    .action = event.action,
                    .outcome = std::string(word(event.binding)),
                    .line = event.line,
                    .source = event.source,
                    .passed = event.passed,
                    .column = event.column};
}

Told account_of(const Witness& witness, const Intercepted& event) {
    if (!witness.knows_of(event.unit) || !witness.knows_of(event.charger)) return std::nullopt;
    return Sighting{
        .kind = Happening::Interception, .unit = witness.party(event.unit), .other = witness.party(event.charger)};
}

Told account_of(const Witness& witness, const Charted& event) {
    if (!witness.knows_of(event.unit)) return std::nullopt;
    Sighting told{.kind = Happening::Situation,
                  .unit = witness.party(event.unit),
                  .other = witness.party(event.against),
                  .outcome = std::string(word(event.outcome))};
    if (!witness.is_ours(event.unit)) return told;
    told.action = word(event.stance);
    told.rolls = {event.roll};
    told.morale = event.morale;
    if (witness.world().rules().grades) told.score = event.nerve.percent;
    told.modifiers = event.nerve.adjustments;
    return told;
}

Told account_of(const Witness& witness, const DicedForRed& event) {
    Sighting told{.kind = Happening::Red, .outcome = witness.world().setting->sides[event.red]};
    for (const Side side : both_sides) {
        if (witness.is_on(side)) std::ranges::copy(event.rolls[side], std::back_inserter(told.rolls));
    }
    return told;
}

}  // namespace galloper
