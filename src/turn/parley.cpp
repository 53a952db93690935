#include "turn/parley.hpp"

#include "fog/observe.hpp"

namespace galloper {

namespace {

// One that repeats a standing line is that line, with all that the unit remembers of it.
Cited cite(const Line& line, const std::vector<Cited>& standing) {
    const auto same = std::ranges::find(standing, line.words, [](const Cited& cited) { return cited.line->words; });
    return same != standing.end() ? *same : Cited{&line, ""};
}

std::vector<Cited> with_dialogue(std::vector<Cited> standing, const Dialogue& dialogue, const std::string& unit,
                                 Voice& voice) {
    std::vector<Cited> lines;
    voice.has_heard_answers = dialogue.has_heard_answers;
    if (const auto options = dialogue.options.find(unit); options != dialogue.options.end()) {
        for (const Line& line : options->second) lines.push_back(cite(line, standing));
        standing = {standing.back()};
        voice.wrote_options = true;
    }
    if (const auto answers = dialogue.answers.find(unit); answers != dialogue.answers.end()) {
        for (const Response& response : answers->second) {
            lines.push_back(cite(response.line, standing));
            voice.responses.push_back(&response);
        }
    }
    std::ranges::move(standing, std::back_inserter(lines));
    if (const auto pick = dialogue.picks.find(unit); pick != dialogue.picks.end())
        voice.pick = static_cast<std::size_t>(
            std::ranges::find(lines, pick->second, [](const Cited& cited) { return cited.line->text; }) -
            lines.begin());
    return lines;
}

}  // namespace

Desk::Desk(const World& world, PlayerId player)
    : view(look(world, player)),
      outlook(view),
      places(places_of(world, player)),
      identities(world.players[player].knowledge.identities) {
    for (const ContactId id : identities.ids()) {
        if (outlook.in_sight(id)) in_sight[identities[id]] = id;
    }
}

std::optional<UnitId> Voice::target_of(const Choice& choice) const {
    const std::optional<ContactId> target = choice.deed->target;
    return target ? std::optional(desk->identities[*target]) : std::nullopt;
}

bool Voice::is_pledged() const {
    return !responses.empty() || std::ranges::any_of(foes, &Voice::has_heard_answers);
}

Parley::Parley(const Battle& battle, const Keyed<PlayerId, Orders>& orders, std::size_t phase,
               const std::vector<UnitId>& checked)
    : by_unit_(battle.world().units.size()) {
    const World& world = battle.world();
    for (const UnitId id : checked) {
        const Desk& desk =
            desks_.try_emplace(world.units[id].player, world, player_of(world, world.units[id])).first->second;
        by_unit_[id] = &voices_.emplace_back(Voice{.unit = id, .desk = &desk});
    }
    pair(battle);
    for (Voice& voice : voices_) {
        const Unit& unit = world.units[voice.unit];
        std::vector<ContactId> interacting;
        interacting.reserve(voice.foes.size());
        for (const Voice* foe : voice.foes) interacting.push_back(voice.desk->in_sight.at(foe->unit));
        const Orders& own = orders[player_of(world, unit)];
        voice.reading.emplace(
            Surroundings(voice.desk->outlook, voice.place(), std::move(interacting),
                         battle.lot_among_contacts(voice.unit)),
            with_dialogue(gather_lines(voice.desk->view, own, unit, phase), own.dialogue, unit.name, voice));
    }
}

void Parley::pair(const Battle& battle) {
    const Crowd<UnitId>& troops = battle.troops();
    const auto body = [&](const Voice& voice) -> const Body& { return voice.desk->outlook.body(voice.place()); };
    for (Voice& voice : voices_) {
        if (!troops.has(voice.unit)) continue;
        std::vector<std::pair<UnitId, Length>> found;
        for (const UnitId id : troops.around(troops[voice.unit].box().grown(voice.desk->outlook.longest_reach()))) {
            const Voice* other = by_unit_[id];
            if (other == nullptr || !voice.desk->in_sight.contains(id) ||
                !other->desk->in_sight.contains(voice.unit))
                continue;
            const Length between = gap(troops[voice.unit], troops[id]);
            if (between <= phase_reach(battle.rules(), body(voice), body(*other))) found.emplace_back(id, between);
        }
        battle.sort_fairly(found, &std::pair<UnitId, Length>::first,
                           [](const auto& entry) { return entry.second; });
        for (const auto& [id, between] : found) voice.foes.push_back(by_unit_[id]);
        if (!found.empty()) voice.nearest_foe = found.front().second;
    }
}

Hearing Parley::hearing(const Voice& listener, std::function<const Choice*(Voice&)> says) const {
    return [this, &listener, says = std::move(says)](ContactId id) -> std::optional<Heard> {
        Voice& speaker = *by_unit_[listener.desk->identities[id]];
        const Choice* choice = says(speaker);
        if (choice == nullptr) return std::nullopt;
        const std::optional<UnitId> target = speaker.target_of(*choice);
        return Heard{choice->deed.get(), target ? listener.desk->places[*target] : std::nullopt};
    };
}

}  // namespace galloper
