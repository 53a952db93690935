#include <fmt/core.h>

#include "base/core/catching.hpp"
#include "base/core/lists.hpp"
#include "orders/map/map_language.hpp"

namespace galloper::orders {
namespace {

constexpr std::size_t most_steps = 20;
constexpr std::size_t most_via = 50;

struct MapVerbWords {
    MapVerb verb;
    Phrases phrases;
};

// Where two rows fit, the one that takes more words is meant.
constexpr auto map_verb_words = std::to_array<MapVerbWords>({
    {MapVerb::March,
     "march|move|advance|go|proceed|ride|head|continue|concentrate|march on|move on|advance on|"
     "push on|press on|carry on|move up|make for|head for|cross|"
     "return|keep marching|continue marching"},
    {MapVerb::Attack,
     "attack|assault|engage|take|seize|capture|storm|retake|pursue|give battle|counter-attack|"
     "counterattack|attack along the road"},
    {MapVerb::Defend,
     "defend|hold|stand|halt|stay|wait|remain|guard|garrison|occupy|stop|stand fast|hold position|"
     "hold fast|stay put|close up|do nothing|dig in|wait for orders|await orders|"
     "take up a defensive position|take up position"},
    {MapVerb::FallBack, "fall back|fall back on|retreat|retreat on|withdraw|retire|retire on|pull back"},
    {MapVerb::MarchToGuns,
     "march to the guns|march to guns|march to the sound of the guns|march to the sound of guns|"
     "move to the guns|march towards the guns|march on the guns|ride to the guns|"
     "march to them|march to the battle|join the battle"},
    {MapVerb::Rest, "rest|camp|bivouac|make camp|go into billets"},
    {MapVerb::Forage, "forage|live off the land|gather supplies"},
    {MapVerb::Scout, "scout|reconnoitre|reconnoiter|recce|probe|observe|watch"},
    {MapVerb::Patrol, "patrol|send a patrol|send patrols|send out a patrol|send out patrols|send scouts"},
    {MapVerb::Screen, "screen|cover"},
    {MapVerb::Follow, "follow|support|march behind|march with"},
    {MapVerb::Detach, "detach|split off"},
    {MapVerb::Join, "join|rejoin|join up with|link up with|merge with|attach to"},
    {MapVerb::BreakBridge, "break|destroy|blow|blow up|burn|demolish|break down"},
    {MapVerb::MendBridge, "mend|repair|rebuild|fix"},
});

bool sees_map_verb(const Tokens& tokens) {
    return std::ranges::any_of(map_verb_words,
                               [&](const MapVerbWords& row) { return tokens.sees_any(row.phrases); });
}

MapVerb take_map_verb(Tokens& tokens) {
    std::optional<MapVerb> found;
    Tokens after = tokens;
    for (const auto& [verb, phrases] : map_verb_words) {
        Tokens rest = tokens;
        if (!rest.take_any(phrases) || rest.left() >= after.left()) continue;
        found = verb;
        after = rest;
    }
    if (found) {
        tokens = after;
        return *found;
    }
    Strings verbs;
    for (const MapVerbWords& row : map_verb_words) verbs.emplace_back(split(row.phrases.text(), '|').front());
    if (tokens.sees_any("fire|charge|form|deploy|limber|unlimber|rally"))
        tokens.fail(fmt::format("`{}` is an order for a battle, and this sheet is for the map", tokens.typed()),
                    "Write `attack` or `defend`. If there is a battle, you will have a sheet for it.");
    tokens.expected(
        "an order on the map",
        suggest(tokens.peek(), verbs,
                "Use march to, attack, defend, fall back, march to the guns, rest, forage, scout, patrol, "
                "screen, follow, detach, join, break bridge or mend bridge."));
}

class MapStepReader {
public:
    MapStepReader(Tokens& tokens, const MapLexicon& lexicon) : tokens_(tokens), lexicon_(lexicon) {}

    // After a step that names a place, `then on to Namur` repeats its verb.
    MapStep read(std::optional<MapVerb> last = {}) {
        tokens_.take_any("please|then");
        if (tokens_.sees_any("force march|forced march|force-march"))
            tokens_.fail("a forced march is ordered in the check-off",
                         "Check all three phases, and write `march to`.");
        const bool repeats = last && (tokens_.sees_any("to|on to|towards") || lexicon_.places.match(tokens_));
        if (repeats && tokens_.sees("on to")) tokens_.skip();
        step_.verb = repeats ? *last : take_map_verb(tokens_);
        switch (step_.verb) {
            case MapVerb::March:
            case MapVerb::Scout:
            case MapVerb::Patrol: read_destination(); break;
            case MapVerb::Attack: read_target(); break;
            case MapVerb::Defend:
            case MapVerb::FallBack:
            case MapVerb::Rest:
            case MapVerb::Forage: read_any_destination(); break;
            case MapVerb::Detach:
                if (!is_at_end()) read_friend();
                break;
            case MapVerb::Screen:
            case MapVerb::Follow:
            case MapVerb::Join: read_friend(); break;
            case MapVerb::BreakBridge:
            case MapVerb::MendBridge: read_bridge(); break;
            case MapVerb::MarchToGuns: break;
        }
        return std::move(step_);
    }

private:
    [[nodiscard]] bool is_at_end() const {
        return tokens_.done() || tokens_.sees_any("then|and|,|if|when|unless|until|till");
    }

    // A list of places may end with `and`, which otherwise begins the next step.
    void read_via() {
        if (!tokens_.take_any("via|, via|through|by way of|by")) return;
        step_.via.push_back(take_map_place(tokens_, lexicon_));
        for (Tokens rest = tokens_; rest.take_any(",|and|, and|via|and via"); rest = tokens_) {
            const std::optional<PlaceId> next = try_map_place(rest, lexicon_);
            if (!next) break;
            if (step_.via.size() == most_via) rest.fail("this march has over 50 places to go by", "Name fewer.");
            step_.via.push_back(*next);
            tokens_ = rest;
        }
    }

    void read_destination() {
        if (Tokens rest = tokens_; !lexicon_.places.match(rest) && (try_compass_point(rest) || rest.take("back")) &&
                                   rest.sees_any("to|towards|on|via|through"))
            tokens_ = rest;
        read_via();
        if (!lexicon_.places.match(tokens_))
            tokens_.take_any("to|towards|toward|on|onto|into|at|in|for|as far as|around|near");
        if (!lexicon_.places.match(tokens_))
            tokens_.take_any("the road to|the bridge at|bridge at|the crossroads at|the town of|the village of");
        step_.place = try_place_of_bridge();
        if (!step_.place) step_.place = take_map_place(tokens_, lexicon_);
        if (step_.via.empty()) read_via();
        tokens_.take("at all costs");
    }

    void read_any_destination() {
        tokens_.take_any("here|where it is|where you are|in place|your ground|its ground|ground|at all costs");
        if (!is_at_end()) read_destination();
    }

    void read_target() {
        if (const ContactId* contact =
                lexicon_.places.match(tokens_) ? nullptr : try_name(tokens_, lexicon_.enemies)) {
            step_.contact = *contact;
            return;
        }
        if (!lexicon_.places.match(tokens_))
            tokens_.take_any(
                "enemy|the enemy|any enemy|nearest enemy|the nearest enemy|anything in the way|him|them|it");
        if (const std::string word = tokens_.peek(); word.size() > 1 && word[0] == 'e' && is_digit(word[1]))
            tokens_.expected("an enemy that you know of",
                             "Use a label from the contacts in your report, like `E1`.");
        read_any_destination();
    }

    void read_friend() {
        if (const MapAddressee* named = try_name(tokens_, lexicon_.friends)) {
            step_.force = named->name;
            return;
        }
        if (try_map_place(tokens_, lexicon_))
            tokens_.fail("this order takes a force, and not a place",
                         "Name a force, or write `defend` or `scout`.");
        unknown_name(tokens_, lexicon_.friends.names(), "a force or a command of your side",
                     "Use a name from your roster.");
    }

    void read_bridge() {
        tokens_.take("the");
        const Tokens at_start = tokens_;
        std::optional<PlaceId> place = try_bridge_town();
        const MapRiver* river = place ? nullptr : try_river();
        if (!tokens_.take_any("bridge|bridges"))
            tokens_.expected("`bridge`", "Write it like `break bridge at Wavre`.");
        if (river == nullptr && tokens_.take_any("over the|over|across the|across|on the")) {
            river = try_river();
            if (river == nullptr) tokens_.expected("a river on the map", "Write it like `break bridge at Wavre`.");
        }
        if (!place && tokens_.take_any("at|near|in|between|of")) place = take_map_place(tokens_, lexicon_);
        Tokens rest = tokens_;
        const std::optional<PlaceId> far_end =
            place && rest.take("and") ? try_map_place(rest, lexicon_) : std::nullopt;
        if (far_end) tokens_ = rest;
        if (place || river != nullptr)
            step_.bridge = place ? bridge_at(*place, far_end, river, at_start) : only_bridge_over(*river, at_start);
    }

    // Reads `the Dyle bridge` as the place that has that bridge.
    std::optional<PlaceId> try_place_of_bridge() {
        const Tokens at_start = tokens_;
        tokens_.take("the");
        const bool names_bridge =
            !lexicon_.places.match(at_start) && try_river() != nullptr && tokens_.sees("bridge");
        tokens_ = at_start;
        if (!names_bridge) return std::nullopt;
        read_bridge();
        const RoadMap& map = *lexicon_.view->setting->map;
        const MapBridge& bridge = map.bridges()[std::exchange(step_.bridge, std::nullopt).value()];
        const MapPlace& nearest = map.place(bridge.place);
        if (distance(nearest.at, map.point_of(bridge.crossings.front())) > map.rules().battle.field)
            at_start.fail(bridge.name + " is not at a place, and a march must end at one",
                          fmt::format("The nearest is {}.", nearest.name));
        return bridge.place;
    }

    const MapRiver* try_river() {
        if (lexicon_.view == nullptr) return nullptr;
        const std::vector<MapRiver>& rivers = lexicon_.view->setting->map->drawing().rivers;
        const auto found = std::ranges::find_if(
            rivers, [&](const MapRiver& river) { return tokens_.take(as_tokens(river.name)); });
        return found == rivers.end() ? nullptr : &*found;
    }

    [[nodiscard]] BridgeId only_bridge_over(const MapRiver& river, const Tokens& at) const {
        const auto& bridges = lexicon_.view->setting->map->bridges();
        if (const auto count = std::ranges::count(bridges, river.name, &MapBridge::river); count != 1)
            at.fail(fmt::format("the {} has {} bridges", river.name, count),
                    "Name the place, like `break bridge at Wavre`.");
        return {
            static_cast<std::size_t>(std::ranges::find(bridges, river.name, &MapBridge::river) - bridges.begin())};
    }

    // Reads the place in `break the Wavre bridge`.
    std::optional<PlaceId> try_bridge_town() {
        const auto match = lexicon_.places.match(tokens_);
        if (!match || tokens_.ahead(match->words) != "bridge") return std::nullopt;
        tokens_.skip(match->words);
        return *match->meaning;
    }

    [[nodiscard]] BridgeId bridge_at(PlaceId place, std::optional<PlaceId> far_end, const MapRiver* river,
                                     const Tokens& at) const {
        const RoadMap& map = *lexicon_.view->setting->map;
        std::optional<std::pair<Length, BridgeId>> nearest;
        for (const BridgeId id : map.bridges().ids()) {
            if (river != nullptr && map.bridges()[id].river != river->name) continue;
            for (const RoadSpot& crossing : map.bridges()[id].crossings) {
                const RoadLeg& leg = map.legs()[crossing.leg.value()];
                const auto ends_at = [&](PlaceId end) { return leg.first == end || leg.second == end; };
                if (!ends_at(place) || !ends_at(far_end.value_or(place))) continue;
                const std::pair candidate(distance(map.place(place).at, map.point_of(crossing)), id);
                nearest = std::min(nearest.value_or(candidate), candidate);
            }
        }
        if (!nearest)
            at.fail(fmt::format("no road from {} crosses {} there", map.place(place).name,
                                river != nullptr ? "the " + river->name : "a river"),
                    "Name a place next to a bridge on your map.");
        return nearest->second;
    }

    Tokens& tokens_;
    const MapLexicon& lexicon_;
    MapStep step_;
};

bool read_any_condition(Tokens& tokens, const MapLexicon& lexicon, MapLine& line) {
    if (!tokens.sees("unless") && !tokens.take_any("if|when|once|as soon as") &&
        !(tokens.sees("on contact") && tokens.take("on")))
        return false;
    line.condition = take_map_condition(tokens, lexicon);
    return true;
}

// `march to Ligny and attack` must not halt in front of the enemy whom it is sent to attack.
void read_next_step(Tokens& tokens, const MapLexicon& lexicon, MapLine& line) {
    if (line.steps.size() == most_steps) tokens.fail("this line has over 20 steps", "Make do with fewer.");
    if (line.steps.empty()) return line.steps.push_back(MapStepReader(tokens, lexicon).read());
    MapStep& last = line.steps.back();
    if (is_never_finished(last.verb))
        tokens.fail("the step before this one is never finished, so the force would not get to this",
                    "Put `defend`, `rest`, `screen` or `follow` last. To go to a place first, write `march to`.");
    MapStep step = MapStepReader(tokens, lexicon).read(last.place ? std::optional(last.verb) : std::nullopt);
    if (last.verb == MapVerb::March && step.verb == MapVerb::Attack && !step.place && !step.contact)
        last.verb = MapVerb::Attack;
    else
        line.steps.push_back(std::move(step));
}

MapLine read_map_line(std::string_view text, const MapLexicon& lexicon) {
    Tokens tokens(text);
    MapLine line{std::string(text), tokens.peek(tokens.left())};
    tokens.take_any("otherwise|else|otherwise :|else :|otherwise ,");
    if (read_any_condition(tokens, lexicon, line) && !tokens.take_any(":|,|then|, then|: then") &&
        !sees_map_verb(tokens))
        tokens.expected("the end of the condition", "Put a colon after it, like `if enemy weaker: attack`.");
    do {
        read_next_step(tokens, lexicon, line);
    } while (tokens.take_any("then|, then|and then|, and then|and"));
    if (!line.is_reaction() && !tokens.done()) {
        tokens.take(",");
        read_any_condition(tokens, lexicon, line);
    }
    if (tokens.sees_any("until|till"))
        tokens.fail("an order on the map has no `until`",
                    "Give the force a list under `morning:` and another under `afternoon:`, or put a line with "
                    "`if` above.");
    if (tokens.sees_any("otherwise|, otherwise|else|, else") || (line.is_reaction() && sees_map_verb(tokens)))
        tokens.fail("a line holds only one choice",
                    "Give each choice a line of its own, and put those with `if` first.");
    if (!tokens.done())
        tokens.fail(fmt::format("`{}` means nothing here", tokens.typed(tokens.left())),
                    "Remove it. Join two steps with `then`, and say when a force marches in the check-off.");
    return line;
}

}  // namespace

MapLexicon::MapLexicon(const View& from) : view(&from) {
    const RoadMap& map = *from.setting->map;
    for (const PlaceId id : map.places().ids()) places.add(map.place(id).name, id);
    for (const PlaceId id : map.places().ids()) {
        const std::string& name = map.place(id).name;
        if (name.find('-') != npos) places.add_short_name(replace_all(name, "-", " "), id);
        if (name.find(' ') != npos) places.add_short_name(replace_all(name, " ", "-"), id);
    }
    for (const ContactId id : from.map->contacts.ids()) {
        enemies.add(label_of(id), id);
        if (const std::string& name = from.map->contacts[id].name; !name.empty()) enemies.add(name, id);
    }
    for (const Force& force : from.map->forces) {
        if (force.is_in_field()) friends.add(force.name, {force.name, &force, force.player});
    }
    for (const Force& force : from.map->forces) {
        if (!force.is_in_field() || !is_with(force, from.player)) continue;
        for (const std::string& part : parts_of(from.commands, force))
            friends.add(part, {part, &force, player_for_part(*from.setting, from.commands, force, part)});
    }
    for (const Sighting& ally : from.map->allies) {
        if (ally.state != ContactState::Destroyed) friends.add(ally.name, {ally.name});
    }
}

bool is_never_finished(MapVerb verb) {
    return contains(std::array{MapVerb::Defend, MapVerb::Rest, MapVerb::Screen, MapVerb::Follow}, verb);
}

std::optional<PlaceId> try_map_place(Tokens& tokens, const MapLexicon& lexicon) {
    const PlaceId* place = try_name(tokens, lexicon.places);
    return place != nullptr ? std::optional(*place) : std::nullopt;
}

PlaceId take_map_place(Tokens& tokens, const MapLexicon& lexicon) {
    if (const std::optional<PlaceId> place = try_map_place(tokens, lexicon)) return *place;
    if (Tokens rest = tokens; try_name(rest, lexicon.friends) != nullptr)
        tokens.fail(fmt::format("`{}` is a force, and not a place", tokens.typed(tokens.left() - rest.left())),
                    "To go to it, write `follow` or `join`.");
    if (tokens.sees("(") || try_compass_point(tokens))
        tokens.fail("a force marches by road, from place to place", "Name a place on your map.");
    unknown_name(tokens, lexicon.places.names(), "a place on the map", "Use a name from your map.");
}

tl::expected<MapLine, ParseError> parse_map_line(std::string_view text, const MapLexicon& lexicon) {
    return catching<ParseError>([&] { return read_map_line(text, lexicon); });
}

std::vector<MapLine> doctrine_of(const MapRules& rules) {
    std::vector<MapLine> lines;
    lines.reserve(rules.doctrine.size());
    for (const std::string& text : rules.doctrine) lines.push_back(parse_map_line(text, {}).value());
    return lines;
}

}  // namespace galloper::orders
