#include <algorithm>

#include "battle/fog/observe_events.hpp"

namespace galloper::battle {
namespace {

// An onlooker sees that a unit has moved, but cannot tell which order moved it.
Verb visible_verb(const Moved& event) {
    if (event.progress == MoveResult::Contact || event.verb == Verb::LieDown) return event.verb;
    if (event.travelled > Length{}) return Verb::MoveTo;
    return event.formed != nullptr ? Verb::Form : Verb::Face;
}

}  // namespace

MaybeObserved as_observed(const Witness& witness, const Arrived& event) {
    if (!witness.is_ours(event.unit)) return std::nullopt;
    const Unit& unit = witness.unit(event.unit);
    const auto outcome = event.came      ? observed::Arrival::Arrived
                         : event.blocked ? observed::Arrival::Blocked
                                         : observed::Arrival::Delayed;
    ObservedEvent told{.kind = observed::Arrival{outcome, event.entrance.at}, .unit = witness.party(event.unit)};
    if (event.came && on_table(unit)) told.to = unit.pose.at;
    if (is_block(unit)) told.column = unit.serial;
    if (event.roll) told.score = event.entrance.chance;
    if (event.roll) told.rolls = {*event.roll};
    return told;
}

MaybeObserved as_observed(const Witness& witness, const Moved& event) {
    const bool ours = witness.is_ours(event.unit);
    const bool strikes_us =
        event.progress == MoveResult::Contact && event.target &&
        (witness.is_ours(*event.target) || (witness.knows_of(*event.target) && witness.knows_of(event.unit)) ||
         witness.world().setting->fog != Fog::Command);
    const bool shows = event.from != event.to || event.formed != nullptr || event.verb == Verb::LieDown;
    if (!ours && !strikes_us && !(witness.watched(event.unit) && shows)) return std::nullopt;
    const observed::Move move{.action = ours ? event.verb : visible_verb(event),
                              .outcome = ours || strikes_us ? event.progress : MoveResult::Done};
    ObservedEvent told{
        .kind = move, .unit = witness.party(event.unit), .to = event.to.at, .facing = event.to.facing};
    if (ours || witness.watched(event.unit)) told.from = event.from.at;
    if (event.formed != nullptr) told.formation = event.formed->name;
    if (ours || strikes_us) told.other = witness.party(event.target);
    if (ours) told.distance = event.travelled;
    return told;
}

// An enemy is told of the blocks that he watched, and cannot tell which of them is the head.
MaybeObserved as_observed(const Witness& witness, const ColumnMoved& event) {
    std::vector<ColumnMoved::BlockMove> shown = event.strides;
    const bool ours = witness.is_ours(shown.front().block);
    if (!ours)
        std::erase_if(shown, [&](const ColumnMoved::BlockMove& move) {
            return !witness.watched(move.block) || move.from == move.to;
        });
    if (shown.empty()) return std::nullopt;
    const auto first =
        ours ? shown.begin() : std::ranges::min_element(shown, {}, [&](const ColumnMoved::BlockMove& move) {
            return witness.party(move.block);
        });
    const bool only_turns = first->from && first->from->at == first->to.at;
    ObservedEvent told{.kind = ours ? observed::Move{event.verb, event.progress, event.detached}
                                    : observed::Move{only_turns ? Verb::Face : Verb::MoveTo, MoveResult::Done},
                       .unit = witness.party(first->block),
                       .to = first->to.at,
                       .facing = first->to.facing};
    if (first->from) told.from = first->from->at;
    told.blocks = static_cast<int>(
        ours ? std::ranges::count_if(shown, [](const ColumnMoved::BlockMove& move) { return !move.from; })
             : std::ssize(shown));
    if (!ours) return told;
    told.column = event.column;
    told.distance = event.travelled;
    if (event.verb == Verb::Form) told.formation = witness.unit(first->block).formation->name;
    return told;
}

// An enemy sees only that the blocks have gone. The troops that replace them reach him as new contacts.
MaybeObserved as_observed(const Witness& witness, const Revealed& event) {
    std::vector<Party> seen;
    for (const UnitId block : event.blocks) {
        if (witness.is_ours(block) || witness.saw(block)) seen.push_back(witness.party(block));
    }
    if (seen.empty()) return std::nullopt;
    ObservedEvent told{
        .kind = observed::Reveal{}, .unit = std::ranges::min(seen), .blocks = static_cast<int>(seen.size())};
    if (!witness.is_ours(event.blocks.front())) return told;
    observed::Reveal reveal{.action = event.detected ? observed::Reveal::Detected : observed::Reveal::Ordered,
                            .outcome = event.complete ? observed::Reveal::Complete : observed::Reveal::Partial};
    if (witness.commands(event.blocks.front())) reveal.line = event.line;
    for (const UnitId id : event.units) reveal.units.push_back(witness.unit(id).name);
    told.kind = std::move(reveal);
    told.column = event.column;
    return told;
}

// An enemy that is out of sight afterwards is seen to go back only if it set off from where it was last seen.
MaybeObserved as_observed(const Witness& witness, const Retreated& event) {
    const bool is_in_view = witness.has_in_view(event.unit);
    if (!witness.is_ours(event.unit) &&
        !(witness.saw(event.unit) && (is_in_view || witness.last_saw_at(event.unit, event.from))))
        return std::nullopt;
    ObservedEvent told{
        .kind = observed::Retreat{event.kind}, .unit = witness.party(event.unit), .from = event.from};
    if (event.kind == RetreatKind::Flees) told.kind = observed::Flight{};
    if (is_in_view) told.to = event.to;
    if (const int lost = witness.losses_of(event.unit, event.losses);
        lost > 0 && (is_in_view || witness.is_ours(event.unit)))
        told.losses = lost;
    if (witness.is_ours(event.unit)) told.rolls = event.rolls;
    return told;
}

MaybeObserved as_observed(const Witness& witness, const Removed& event) {
    if (!witness.is_ours(event.unit) && !witness.saw_end(event.unit)) return std::nullopt;
    ObservedEvent told{.kind = observed::Removal{event.fate}, .unit = witness.party(event.unit)};
    if (event.losses > 0 && is_troops(witness.unit(event.unit)))
        told.losses = witness.losses_of(event.unit, event.losses);
    return told;
}

MaybeObserved as_observed(const Witness& witness, const GunsTaken& event) {
    if (!witness.is_ours(event.unit) && !witness.sees(event.unit)) return std::nullopt;
    const auto outcome = event.retaken ? observed::Capture::Retakes : observed::Capture::Captures;
    return ObservedEvent{.kind = observed::Capture{outcome, event.models}, .unit = witness.party(event.unit)};
}

// Players judge objectives for themselves, in update_objectives.
MaybeObserved as_observed(const Witness& witness, const ObjectiveTaken& event) {
    if (!witness.is_umpire()) return std::nullopt;
    return ObservedEvent{
        .kind = observed::Objective{event.side, witness.world().setting->objectives[event.objective].name}};
}

}  // namespace galloper::battle
