#include <algorithm>

#include "fog/accounts.hpp"

namespace galloper {
namespace {

// The eye cannot tell one order to move from another.
std::string_view visible_verb(const Moved& event) {
    if (event.progress == Progress::Contact || event.verb == Verb::LieDown) return word(event.verb);
    if (event.travelled > Length{}) return word(Verb::MoveTo);
    return word(event.formed != nullptr ? Verb::Form : Verb::Face);
}

}  // namespace

Told account_of(const Witness& witness, const Arrived& event) {
    if (!witness.is_ours(event.unit)) return std::nullopt;
    const Unit& unit = witness.unit(event.unit);
    Sighting told{.kind = Happening::Arrival,
                  .unit = witness.party(event.unit),
                  .outcome = event.came      ? "arrived"
                             : event.blocked ? "blocked"
                                             : "delayed",
                  .place = event.entrance.at};
    if (event.came && on_table(unit)) told.to = unit.pose.at;
    if (is_block(unit)) told.column = unit.serial;
    if (event.roll) told.score = event.entrance.chance;
    if (event.roll) told.rolls = {*event.roll};
    return told;
}

Told account_of(const Witness& witness, const Moved& event) {
    const bool ours = witness.is_ours(event.unit);
    const bool strikes_us =
        event.progress == Progress::Contact && event.target &&
        (witness.is_ours(*event.target) || (witness.knows_of(*event.target) && witness.knows_of(event.unit)) ||
         witness.world().setting->fog != Fog::Command);
    const bool shows = event.from != event.to || event.formed != nullptr || event.verb == Verb::LieDown;
    if (!ours && !strikes_us && !(witness.watched(event.unit) && shows)) return std::nullopt;
    Sighting told{
        .kind = Happening::Move, .unit = witness.party(event.unit), .to = event.to.at, .facing = event.to.facing};
    if (ours || witness.watched(event.unit)) told.from = event.from.at;
    if (event.formed != nullptr) told.formation = event.formed->name;
    if (ours || strikes_us) told.other = witness.party(event.target);
    if (ours) told.distance = event.travelled;
    told.action = ours ? word(event.verb) : visible_verb(event);
    told.outcome = word(ours || strikes_us ? event.progress : Progress::Done);
    return told;
}

// An enemy is told of the blocks that he watched, and cannot tell which of them is the head.
Told account_of(const Witness& witness, const Trekked& event) {
    std::vector<Trekked::Stride> shown = event.strides;
    const bool ours = witness.is_ours(shown.front().block);
    if (!ours)
        std::erase_if(shown, [&](const Trekked::Stride& stride) {
            return !witness.watched(stride.block) || stride.from == stride.to;
        });
    if (shown.empty()) return std::nullopt;
    const auto first =
        ours ? shown.begin() : std::ranges::min_element(shown, {}, [&](const Trekked::Stride& stride) {
            return witness.party(stride.block);
        });
    Sighting told{.kind = Happening::Move,
                  .unit = witness.party(first->block),
                  .to = first->to.at,
                  .facing = first->to.facing};
    if (first->from) told.from = first->from->at;
    told.action = word(ours ? event.verb : told.from == told.to ? Verb::Face : Verb::MoveTo);
    told.outcome = word(ours ? event.progress : Progress::Done);
    told.blocks = static_cast<int>(
        ours ? std::ranges::count_if(shown, [](const Trekked::Stride& stride) { return !stride.from; })
             : std::ssize(shown));
    if (!ours) return told;
    told.column = event.column;
    told.place = event.detached;
    told.distance = event.travelled;
    if (event.verb == Verb::Form) told.formation = witness.unit(first->block).formation->name;
    return told;
}

// An enemy sees blocks go, and troops come into sight.
Told account_of(const Witness& witness, const Revealed& event) {
    std::vector<Party> seen;
    for (const UnitId block : event.blocks) {
        if (witness.is_ours(block) || witness.saw(block)) seen.push_back(witness.party(block));
    }
    if (seen.empty()) return std::nullopt;
    Sighting told{
        .kind = Happening::Reveal, .unit = std::ranges::min(seen), .blocks = static_cast<int>(seen.size())};
    if (!witness.is_ours(event.blocks.front())) return told;
    told.action = event.detected ? "detected" : "ordered";
    told.outcome = event.complete ? "complete" : "partial";
    told.column = event.column;
    if (witness.commands(event.blocks.front())) told.line = event.line;
    for (const UnitId id : event.units) told.units.push_back(witness.unit(id).name);
    return told;
}

// An enemy that is out of sight afterwards is seen to go back only if it set off from where it was last seen.
Told account_of(const Witness& witness, const Retreated& event) {
    const bool is_in_view = witness.has_in_view(event.unit);
    if (!witness.is_ours(event.unit) &&
        !(witness.saw(event.unit) && (is_in_view || witness.last_saw_at(event.unit, event.from))))
        return std::nullopt;
    Sighting told{.kind = event.kind == Retreat::Flees ? Happening::Flight : Happening::Retreat,
                  .unit = witness.party(event.unit),
                  .outcome = std::string(word(event.kind)),
                  .from = event.from};
    if (is_in_view) told.to = event.to;
    if (witness.is_ours(event.unit) && event.losses > 0) told.losses = event.losses;
    if (witness.is_ours(event.unit)) told.rolls = event.rolls;
    return told;
}

Told account_of(const Witness& witness, const Removed& event) {
    if (!witness.is_ours(event.unit) && !witness.saw_end(event.unit)) return std::nullopt;
    Sighting told{
        .kind = Happening::Removal, .unit = witness.party(event.unit), .outcome = std::string(word(event.fate))};
    if (event.losses > 0 && is_troops(witness.unit(event.unit)))
        told.losses = witness.losses_of(event.unit, event.losses);
    return told;
}

Told account_of(const Witness& witness, const GunsTaken& event) {
    if (!witness.is_ours(event.unit) && !witness.sees(event.unit)) return std::nullopt;
    return Sighting{.kind = Happening::Capture,
                    .unit = witness.party(event.unit),
                    .outcome = event.retaken ? "retakes" : "captures",
                    .number = event.models};
}

// Players judge objectives for themselves, in update_objectives.
Told account_of(const Witness& witness, const Taken& event) {
    if (!witness.is_umpire()) return std::nullopt;
    return Sighting{.kind = Happening::Objective,
                    .outcome = witness.world().setting->sides[event.side],
                    .place = witness.world().setting->objectives[event.objective].name};
}

}  // namespace galloper
