#include "orders/verbs/parse_march.hpp"

#include "orders/language/idle_words.hpp"
#include "orders/language/parse_action.hpp"
#include "orders/language/parse_place.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

constexpr Length following_distance = 2_in;
constexpr Phrases words_for_to = "to|towards|toward|for|at|with|on|onto|on to|into|up to|against|as far as";

constexpr Phrases words_for_alternately =
    "by alternate units|by alternate battalions|by alternate squadrons|by alternate lines|alternately|by "
    "bounds|fighting";

bool is_road(const Lexicon& lexicon, const Place& place) {
    return place.feature && lexicon.view->field().has(*place.feature, TerrainEffect::Road);
}

// Reads `along the High road`, or `by road`, which leaves the choice of road to a column.
bool take_road(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    if (tokens.take("by road")) {
        step.formation = find_named(lexicon.rules->formations, "column");
        return true;
    }
    Tokens rest = tokens;
    if (step.road || !rest.take_any("along|down|up|by|using|on") || !sees_place(rest, lexicon)) return false;
    const Place road = take_place(rest, lexicon);
    if (!is_road(lexicon, road)) return false;
    step.road = road;
    tokens = rest;
    return true;
}

// Reads one of the things that may come, in any order, between the verb and its goal.
bool take_manner(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    const std::size_t left = tokens.left();
    skip_idle_words(tokens);
    if (take_road(tokens, lexicon, step) || tokens.take_any("the guns|your guns|by the road")) return true;
    if (tokens.sees_any("over to|across to|down to|out to|round to|on to|off to")) {
        tokens.skip();
        return true;
    }
    if (Tokens rest = tokens; !step.distance && rest.take(",") && try_distance(rest) && rest.ends_name(0))
        tokens.skip();
    Tokens rest = tokens;
    if (const Formation* formation = rest.take("in") ? try_formation(rest, lexicon) : nullptr) {
        step.formation = formation;
        tokens = rest;
    } else if (tokens.take_any("via|through|over|across")) {
        step.via.push_back(take_place(tokens, lexicon));
    } else if (tokens.take_any(
                   "forward|forwards|ahead|straight|straight ahead|straight on|a full move|one move|full move")) {
        if (step.verb == Verb::MoveTo) step.verb = Verb::Advance;
    } else if (rest = tokens; sees_place(tokens, lexicon) || try_side_of_friend(rest, lexicon)) {
        return false;
    } else if (const std::optional<Length> distance = step.distance ? std::nullopt : try_distance(tokens)) {
        step.distance = distance;
    } else if (const std::optional<int> side = step.wheel != 0 ? std::nullopt : try_side(tokens)) {
        step.wheel = *side * 90;
    } else if (rest = tokens; !(rest.take("to") && sees_place(rest, lexicon))) {
        if (const std::optional<Bearing> heading = step.heading ? std::nullopt : try_compass_point(rest)) {
            step.heading = heading;
            tokens = rest;
        }
    }
    return tokens.left() < left;
}

bool take_goal_behind(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    Tokens rest = tokens;
    const bool is_through_friend = rest.take("through") && !sees_place(rest, lexicon) && try_friend(rest, lexicon);
    if (is_through_friend) tokens.skip();
    if (!is_through_friend &&
        !tokens.take_any(
            "behind|in behind|to behind|to the rear of|to the reverse slope of|onto the reverse slope of"))
        return false;
    if (!sees_place(tokens, lexicon)) step.place = try_place_behind_friend(tokens, lexicon);
    if (step.place) return true;
    step.verb = Verb::TakeCover;
    step.is_behind = true;
    step.place = take_place(tokens, lexicon);
    take_facing(tokens, lexicon, step);
    return true;
}

void take_goal(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    Tokens rest = tokens;
    rest.take("the");
    rest.take("nearest");
    if (!sees_place(tokens, lexicon) &&
        (lexicon.enemies.match(rest) || take_word_for_enemy(rest, lexicon) || rest.take("contact"))) {
        step.verb = Verb::Advance;
        step.towards_enemy = true;
        if (!tokens.take("contact")) take_target(tokens, lexicon, step);
        if (step.aim == TargetChoice::Enemy) step.aim = TargetChoice::None;
    } else if (rest = tokens; !sees_place(tokens, lexicon) && try_friend(rest, lexicon)) {
        parse_join(tokens, lexicon, step);
    } else if (step.distance) {
        step.verb = Verb::Advance;
        step.far_end = take_place(tokens, lexicon);
    } else {
        step.verb = Verb::MoveTo;
        take_destination(tokens, lexicon, step);
    }
}

// `march south to support the Guards` is the task, and the way there is left to the planner.
bool take_purpose(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    const std::optional<Verb> task = tokens.take_any("to support|in support of|to reinforce")
                                         ? std::optional(Verb::Support)
                                     : tokens.take_any("to attack|to take|to assault") ? std::optional(Verb::Attack)
                                     : tokens.take_any("to defend|to hold|to occupy")  ? std::optional(Verb::Defend)
                                                                                       : std::nullopt;
    if (!task) return false;
    step = {.verb = *task, .via = *task == Verb::Attack ? step.via : std::vector<Place>()};
    row_for(*task).parse(tokens, lexicon, step);
    return true;
}

// Reads `to within 4 of E3`, or `to musket range`.
bool take_range_to_close_to(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    if (const std::optional<Length> range = close_musket_range(*lexicon.rules);
        range && tokens.take_any("to musket range|into musket range|to within musket range|to close range|to "
                                 "within close range|into range|to musket shot")) {
        step.stops_at = range;
    } else if (tokens.take("to within")) {
        step.stops_at = take_distance(tokens);
    } else {
        return false;
    }
    step.verb = Verb::Advance;
    step.towards_enemy = true;
    if (!tokens.take("of")) return true;
    if (sees_place(tokens, lexicon))
        tokens.expected("an enemy", "For a place, write it like `move to 4 south of the Farm`.");
    take_target(tokens, lexicon, step);
    if (step.aim == TargetChoice::Enemy) step.aim = TargetChoice::None;
    return true;
}

// Reads the distance in `advance on the enemy 4`.
void take_late_distance(Tokens& tokens, Step& step) {
    const Tokens start = tokens;
    if (std::exchange(step.distance, take_distance(tokens)))
        start.fail("this march has a distance already", "For a direction, give a compass point, like `move 3 E`.");
}

bool sees_time_limit(const Tokens& tokens) {
    return tokens.sees("at turn") ||
           (tokens.sees_any("for|at") && !tokens.ahead(1).empty() && is_digit(tokens.ahead(1).front()) &&
            tokens.ahead(2) != ",") ||
           tokens.sees_any("for one|for two|for three|for a");
}

// `follow the High road north` goes to that end of the road.
Place end_of_road(const Lexicon& lexicon, const Place& road, Bearing heading) {
    const Polyline& points = lexicon.view->field().feature(road.feature.value()).points;
    const bool is_forwards = offset_from({points.front(), heading}, points.back()).ahead > Length{};
    return {.at = is_forwards ? points.back() : points.front()};
}

// Reads `along the High road to the Farm`.
bool take_road_of_retreat(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    Step march{.verb = Verb::Follow};
    Tokens rest = tokens;
    if (step.distance || rest.sees_any("on|by road") || !take_road(rest, lexicon, march)) return false;
    // A road that is named for the place where it leaves the table, such as the Badajoz road, leads there.
    const std::string& road = march.road.value().name;
    const Place* leads_to = lexicon.places.find(road.substr(0, road.rfind(' ')));
    if (rest.take_any("to|towards|as far as")) {
        march.place = take_place(rest, lexicon);
    } else if (const std::optional<Bearing> heading = try_compass_point(rest)) {
        march.place = end_of_road(lexicon, march.road.value(), *heading);
    } else if (leads_to != nullptr && leads_to->feature &&
               lexicon.view->field().has(*leads_to->feature, TerrainEffect::Entry)) {
        march.place = *leads_to;
    } else {
        rest.expected("`to` and a place", "Write it like `retreat along the High road to the Farm`.");
    }
    tokens = rest;
    step = march;
    return true;
}

}  // namespace

std::optional<Length> close_musket_range(const RuleBook& rules) {
    const auto foot = std::ranges::find(rules.types, Arm::Infantry, &TroopType::arm);
    if (foot == rules.types.end() || foot->weapon == nullptr) return std::nullopt;
    const std::vector<RangeBand>& bands = foot->weapon->nearest_first;
    return bands[(bands.size() - 1) / 2].limit;
}

void parse_march(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    if (tokens.take_any("back|backwards")) {
        step.verb = Verb::FallBack;
        return parse_fall_back(tokens, lexicon, step);
    }
    while (take_manner(tokens, lexicon, step)) {
    }
    tokens.take("up");
    if (take_purpose(tokens, lexicon, step) || take_range_to_close_to(tokens, lexicon, step)) return;
    step.place = try_place_beside_friend(tokens, lexicon);
    if (step.place || take_goal_behind(tokens, lexicon, step)) {
        if (step.verb == Verb::Advance) step.verb = Verb::MoveTo;
    } else if (!tokens.sees_any("on turn|on arrival|to face") && !sees_time_limit(tokens) &&
               (tokens.take_any(words_for_to) || sees_place(tokens, lexicon))) {
        take_goal(tokens, lexicon, step);
    } else if (step.road && step.heading) {
        step.place = end_of_road(lexicon, *step.road, *step.heading);
    } else if (step.road || !step.via.empty() ||
               (step.verb == Verb::MoveTo && !step.distance && !step.heading && step.wheel == 0)) {
        tokens.expected("`to` and a place", "Write `move to` and a place, or `advance` to go straight ahead.");
    } else {
        step.verb = Verb::Advance;
    }
    if (!step.place || step.verb == Verb::TakeCover || step.verb == Verb::Advance) {
        if (step.verb == Verb::Advance && !tokens.ends_name(0)) take_late_distance(tokens, step);
        return;
    }
    if (take_road(tokens, lexicon, step)) take_facing(tokens, lexicon, step);
    step.verb = step.road ? Verb::Follow : Verb::MoveTo;
    step.heading.reset();
    step.wheel = 0;
}

void parse_fall_back(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    if (tokens.take_any(words_for_alternately)) step.verb = Verb::RetireInTurn;
    tokens.take_any("slowly|a move|one move|a full move");
    skip_idle_words(tokens);
    if (!sees_place(tokens, lexicon)) step.distance = try_distance(tokens);
    if (take_goal_behind(tokens, lexicon, step) || take_road_of_retreat(tokens, lexicon, step)) return;
    if (!step.distance && !tokens.sees("on turn") && tokens.take_any("to|towards|toward|on|onto|into")) {
        if (!sees_place(tokens, lexicon)) step.place = try_place_behind_friend(tokens, lexicon);
        if (!step.place && !sees_place(tokens, lexicon)) step.heading = try_compass_point(tokens);
        if (!step.place && !step.heading) step.place = take_place(tokens, lexicon);
        if (step.place && take_road(tokens, lexicon, step)) step.verb = Verb::Follow;
        // Only a plain march can go by way of another place.
        while (step.place && tokens.take_any("via|, via|by way of|through|over|across")) {
            step.verb = Verb::MoveTo;
            step.via.push_back(take_place(tokens, lexicon));
        }
    } else if (step.heading = try_compass_point(tokens); !tokens.ends_name(0) && !step.distance) {
        step.distance = take_distance(tokens);
    }
    if (tokens.take_any(words_for_alternately)) step.verb = Verb::RetireInTurn;
}

void parse_follow(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    tokens.take_any("behind|up");
    if (const std::optional<std::string> name =
            sees_place(tokens, lexicon) ? std::nullopt : try_friend(tokens, lexicon)) {
        Tokens rest = tokens;
        rest.take_any("at|at a distance of|,|, at|keeping|, keeping|staying|, staying");
        if (Tokens after = rest; try_distance(after)) tokens = rest;
        step = {.verb = Verb::KeepStation,
                .distance = try_distance(tokens).value_or(following_distance),
                .wheel = 180,
                .friend_name = *name};
        tokens.take_any("behind|back|to the rear|behind it|behind them|behind him");
        return;
    }
    // A direction after the road's name would otherwise be taken for part of the name.
    if (const auto road = lexicon.places.match(tokens); road && is_road(lexicon, *road->meaning)) {
        tokens.skip(road->words);
        step.road = *road->meaning;
    } else {
        step.road = take_place(tokens, lexicon);
    }
    const std::optional<Bearing> heading = try_compass_point(tokens);
    if (tokens.take_any("to|towards|as far as")) {
        step.place = take_place(tokens, lexicon);
    } else if (heading && is_road(lexicon, *step.road)) {
        step.place = end_of_road(lexicon, *step.road, *heading);
    } else {
        tokens.expected("`to` and a place", "Write it like `follow Brussels road to Gemioncourt`.");
    }
    take_facing(tokens, lexicon, step);
}

// Nobody can ride with a whole command, so to join one is to follow close behind it.
void parse_join(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    step = {.verb = Verb::Join, .friend_name = take_friend(tokens, lexicon)};
    if (lexicon.view == nullptr || find_named(lexicon.view->commands, step.friend_name) == nullptr) return;
    step.verb = Verb::KeepStation;
    step.distance = following_distance;
    step.wheel = 180;
}

void parse_exit(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    if (!tokens.take_any("by|via|at|through") && !sees_place(tokens, lexicon))
        tokens.expected("`by` and an entry point", "Write it like `exit by Frasnes`.");
    step.place = take_place(tokens, lexicon);
}

}  // namespace galloper::orders
