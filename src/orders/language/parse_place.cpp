#include "orders/language/parse_place.hpp"

#include <fmt/core.h>

#include <set>

#include "base/core/catching.hpp"
#include "base/core/lists.hpp"
#include "orders/language/paraphrase.hpp"
#include "orders/plan/troops_frame.hpp"

namespace galloper::orders {
namespace {

constexpr Length just_beyond = 2_in;
constexpr Length just_inside = 1_in;
constexpr Length behind_friends = 3_in;

constexpr Phrases words_for_middle =
    "the top of|top of|the crest of|crest of|the middle of|the centre of|the center of|the line of";

// These are looser words for each kind of terrain.
constexpr auto words_for_kinds = std::to_array<PhrasesFor<std::string_view>>({
    {"hill", "ridge|heights|high ground|knoll|rise|crest|hilltop|slope"},
    {"woods", "wood|forest|copse|trees|treeline|tree line"},
    {"village", "town|hamlet|houses|buildings"},
    {"town", "village|houses|buildings"},
    {"stream", "brook|river"},
    {"river", "stream"},
    {"hedge", "hedgerow"},
    {"works", "redoubt|earthworks|entrenchments"},
    {"water", "pond|lake"},
});

std::string last_word_of(const std::string& name) {
    const Tokens tokens(name);
    return tokens.done() ? "" : std::string(tokens.ahead(tokens.left() - 1));
}

// A farm may have the kind `village`, and a ford the kind `bridge`, but nobody calls them that.
std::set<std::string> words_that_describe(const Feature& feature) {
    constexpr std::array<std::string_view, 9> nouns{"farm",    "ford",    "mill",  "church", "inn",
                                                    "chateau", "orchard", "track", "lane"};
    const std::string last = last_word_of(feature.name);
    if (contains(nouns, last)) return {last};
    return {last, feature.kind,
            feature.kind.substr(0, feature.kind.size() - (feature.kind.ends_with('s') ? 1 : 0))};
}

Place place_of(const Features& features, FeatureId id) {
    const Feature& feature = features[id];
    return {feature.name.empty() ? "the " + feature.kind : feature.name, middle_of(feature), id};
}

// Lists the places that words such as `the ridge` could mean, and consumes the words if there are any. A name that
// ends with the word comes before a looser word for a kind of ground.
std::vector<Place> places_described(Tokens& tokens, const Lexicon& lexicon) {
    if (lexicon.view == nullptr) return {};
    Tokens rest = tokens;
    rest.take("the");
    if (rest.ends_phrase(0)) return {};
    std::vector<Place> places;
    if (const auto found = lexicon.described.find(rest.peek()); found != lexicon.described.end()) {
        places = found->second;
        rest.skip();
    }
    const Features& features = lexicon.view->field().ground().features();
    for (const auto& row : words_for_kinds) {
        if (!places.empty() || !rest.sees_any(row.phrases)) continue;
        for (const FeatureId id : features.ids()) {
            if (features[id].kind == row.meaning) places.push_back(place_of(features, id));
        }
        if (!places.empty()) rest.take_any(row.phrases);
    }
    if (places.empty() || !rest.ends_name(0)) return {};
    tokens = rest;
    return places;
}

// Reads `Albuera`, `the village of Albuera` or `Albuera village`.
std::optional<Place> try_named_place(Tokens& tokens, const Lexicon& lexicon) {
    if (const Place* place = try_name(tokens, lexicon.places)) return *place;
    constexpr Phrases kinds =
        "objective|bank|river|stream|village|town|farm|hamlet|hill|ridge|wood|woods|line|position|crossroads";
    Tokens rest = tokens;
    rest.take("the");
    if (const auto named = lexicon.places.match(rest)) {
        rest.skip(named->words);
        if (!rest.take_any(kinds) || !rest.ends_name(0)) return std::nullopt;
        tokens = rest;
        return *named->meaning;
    }
    const Place* place = rest.take_any(kinds) && rest.take("of") ? try_name(rest, lexicon.places) : nullptr;
    if (place == nullptr) return std::nullopt;
    tokens = rest;
    return *place;
}

std::optional<Place> try_position(Tokens& tokens) {
    if (tokens.take("(")) {
        std::size_t words = 0;
        while (words < tokens.left() && tokens.ahead(words) != ")") ++words;
        const std::optional<Point> point = words < tokens.left() ? parse_point(tokens.typed(words)) : std::nullopt;
        if (!point)
            tokens.fail("a position is two numbers in brackets",
                        "Write it like `(40, 14.5)`: inches east, then inches north, with a point for decimals.");
        tokens.skip(words + 1);
        return Place{.at = *point};
    }
    // Without brackets, a comma may mark decimals. It does so in `advance 2,5`, and might if there is a third
    // number.
    const bool follows_preposition =
        contains(std::array{"to", "towards", "at", "on", "via", "from", "between", "and", "of", "defend", "attack"},
                 tokens.last_word());
    const bool is_pair = follows_preposition && parse_length(tokens.ahead(0)) && tokens.ahead(1) == "," &&
                         parse_length(tokens.ahead(2)) && tokens.ends_name(3) &&
                         !(tokens.ahead(3) == "," && parse_length(tokens.ahead(4)));
    const std::optional<Point> point = is_pair ? parse_point(tokens.typed(3)) : std::nullopt;
    if (point) tokens.skip(3);
    return point ? std::optional(Place{.at = *point}) : std::nullopt;
}

// Reads `4 north of PLACE`, which is measured from its edge, or `the north edge of PLACE`.
std::optional<Place> try_place_beside(Tokens& tokens, const Lexicon& lexicon) {
    Tokens rest = tokens;
    rest.take_any("just|a point|a position");
    const std::optional<Length> distance = rest.ahead(1) == "," ? std::nullopt : try_distance(rest);
    const std::optional<Bearing> way = try_compass_point(rest);
    const bool is_inside = rest.take_any("edge|end|side|corner|slope|part");
    if (!way || !rest.take("of") || lexicon.view == nullptr) return std::nullopt;
    const Place place = take_place(rest, lexicon);
    const Battlefield& field = lexicon.view->field();
    const Length extent = extent_of(field, place, *way);
    tokens = rest;
    const Length out =
        is_inside ? std::max(extent - just_inside, Length{}) : extent + distance.value_or(just_beyond);
    return Place{.at = field.table().nearest(step(place.at, *way, out))};
}

// Reads `between A and B`, where each is a friend or a place.
std::optional<Place> try_place_between(Tokens& tokens, const Lexicon& lexicon) {
    Tokens rest = tokens;
    if (lexicon.view == nullptr || !rest.take_any("between|the gap between")) return std::nullopt;
    const auto take_end = [&] {
        if (sees_place(rest, lexicon)) return take_place(rest, lexicon);
        const Tokens start = rest;
        const std::string name = take_friend(rest, lexicon);
        const std::optional<TroopsFrame> frame = frame_of(*lexicon.view, name);
        if (!frame) start.fail(name + " is not on the table", "Name a place instead.");
        return Place{name, frame->middle.at};
    };
    const Place first = take_end();
    if (!rest.take("and")) rest.expected("`and`", "Write it like `between the Farm and the Mill`.");
    const Place second = take_end();
    tokens = rest;
    return Place{fmt::format("the ground between {} and {}", place_text(first), place_text(second)),
                 midpoint(first.at, second.at)};
}

Place take_any_place(Tokens& tokens, const Lexicon& lexicon) {
    if (const auto place = try_named_place(tokens, lexicon)) return *place;
    if (tokens.take_any(words_for_middle)) return take_place(tokens, lexicon);
    if (const auto place = try_position(tokens)) return *place;
    if (const auto place = try_place_beside(tokens, lexicon)) return *place;
    if (const auto place = try_place_between(tokens, lexicon)) return *place;
    const Tokens start = tokens;
    const std::vector<Place> described = places_described(tokens, lexicon);
    if (described.size() == 1) return described.front();
    if (described.size() > 1)
        start.fail(fmt::format("`{}` could be {}", start.typed(start.left() - tokens.left()),
                               list_of_at_most(5, names_of(described), "others")),
                   "Give its full name, or a position like `(40, 14)`.");
    if (parse_length(tokens.peek())) tokens.fail("a position needs brackets", "Write it like `(40, 14)`.");
    if (lexicon.enemies.match(tokens))
        tokens.expected("a place", "To close with an enemy use `attack`, or give a position like `(40, 14)`.");
    unknown_name(tokens, lexicon.places.names(), "a place on the map",
                 "Use a name from the map, or a position like `(40, 14)`.");
}

}  // namespace

PlacesByWord places_by_word(const Setting& setting, const NameTable<Place>& named) {
    PlacesByWord places;
    const Features& features = setting.field->ground().features();
    for (const FeatureId id : features.ids()) {
        const Place place = place_of(features, id);
        for (const std::string& word : words_that_describe(features[id])) places[word].push_back(place);
    }
    for (const Objective& objective : setting.objectives) {
        std::vector<Place>& alike = places[last_word_of(objective.name)];
        if (!contains(alike, objective.name, &Place::name)) alike.push_back(*named.find(objective.name));
    }
    return places;
}

Place take_place(Tokens& tokens, const Lexicon& lexicon) {
    if (!tokens.last_place || !tokens.take("it")) tokens.last_place = take_any_place(tokens, lexicon);
    return tokens.last_place.value();
}

bool sees_place(const Tokens& tokens, const Lexicon& lexicon) {
    const auto looks_like_one = [&] {
        Tokens rest = tokens;
        rest.take_any(words_for_middle);
        return rest.sees("(") || try_named_place(rest, lexicon) || try_position(rest) ||
               try_place_beside(rest, lexicon) || !places_described(rest, lexicon).empty();
    };
    return catching<ParseError>(looks_like_one).value_or(false);
}

std::optional<Place> try_place_behind_friend(Tokens& tokens, const Lexicon& lexicon) {
    const Tokens start = tokens;
    const std::optional<std::string> name = lexicon.view != nullptr ? try_friend(tokens, lexicon) : std::nullopt;
    if (!name) return std::nullopt;
    const std::optional<TroopsFrame> frame = frame_of(*lexicon.view, *name);
    if (!frame) start.fail(*name + " is not on the table", "Name a place instead.");
    return Place{"the ground behind " + *name, lexicon.view->field().table().nearest(
                                                   point_at(frame->middle, {frame->rear - behind_friends, {}}))};
}

void skip_whereabouts(Tokens& tokens, const Lexicon& lexicon) {
    Tokens rest = tokens;
    if (!rest.take_any("on|in|at") || !sees_place(rest, lexicon)) return;
    take_place(rest, lexicon);
    tokens = rest;
}

std::optional<Place> try_place_beside_friend(Tokens& tokens, const Lexicon& lexicon) {
    const Tokens start = tokens;
    const auto beside = lexicon.view != nullptr ? try_side_of_friend(tokens, lexicon) : std::nullopt;
    if (!beside) return std::nullopt;
    const auto& [side, name] = *beside;
    const std::optional<TroopsFrame> frame = frame_of(*lexicon.view, name);
    if (!frame) start.fail(name + " is not on the table", "Name a place instead.");
    return Place{fmt::format("the ground on the {} of {}", side < 0 ? "left" : "right", name),
                 lexicon.view->field().table().nearest(point_at(
                     frame->middle, {frame->front, (side < 0 ? frame->left : frame->right) + just_beyond * side}))};
}

Length extent_of(const Battlefield& field, const Place& place, Bearing way) {
    if (!place.feature) return {};
    const Feature& feature = field.feature(*place.feature);
    if (feature.shape == Shape::Area) {
        const std::vector<Span> inside = spans_inside(feature, {place.at, step(place.at, way, longest_table / 4)});
        return inside.empty() ? Length{} : inside.front().to;
    }
    Length extent;
    for (const Point point : feature.points) {
        const Offset offset = offset_from({place.at, way}, point);
        if (magnitude(offset.right) <= offset.ahead) extent = std::max(extent, offset.ahead);
    }
    return extent;
}

}  // namespace galloper::orders
