#include <fmt/core.h>

#include "orders/map/map_language.hpp"

namespace galloper::orders {
namespace {

constexpr Phrases words_for_the_enemy = "enemy|the enemy|an enemy|any enemy|enemies|he|they";

struct MapTestWords {
    MapTest test;
    Phrases phrases;
};

// These follow `enemy`, and any `is` or `not`.
constexpr auto enemy_test_words = std::to_array<MapTestWords>({
    {MapTest::EnemyMuchStronger, "much stronger|far stronger|overwhelming"},
    {MapTest::EnemyMuchWeaker, "much weaker|far weaker"},
    {MapTest::EnemyStronger, "stronger|superior|larger|bigger|outnumbers us|too strong"},
    {MapTest::EnemyWeaker, "weaker|inferior|smaller|outnumbered"},
    {MapTest::EnemyIsHorse, "only cavalry|only horse|cavalry|horse|all cavalry"},
    {MapTest::EnemyAttacks, "attacks|attack|attacking|attacks us|advances"},
    {MapTest::EnemyStands, "stands|stand|standing|holds|defends|defending"},
    {MapTest::EnemyFallsBack, "falls back|fall back|falling back|retreats|retreating|withdraws|retires"},
    {MapTest::EnemyBlocks, "blocks the road|blocks|block the road|in the way|bars the road|blocks the way"},
    {MapTest::EnemyInSight, "in sight|seen|sighted|visible|appears"},
    {MapTest::EnemyMet, "met|near|nearby|close|in contact|encountered|found|present"},
});

// These stand alone.
constexpr auto own_test_words = std::to_array<MapTestWords>({
    {MapTest::GunsHeard,
     "guns are heard|guns heard|gunfire is heard|gunfire heard|we hear guns|we hear the guns|"
     "the guns are heard|you hear guns|hear guns|firing is heard|"
     "i hear guns|i hear gunfire|we hear gunfire|hears guns|cannon are heard|gunfire|guns sound"},
    {MapTest::ClosedUp, "closed up|concentrated|the tail is up"},
    {MapTest::SupplyCut, "supply is cut|supply cut|cut off|out of supply|unsupplied"},
    {MapTest::EnemyAttacks, "attacked|pressed"},
    {MapTest::EnemyMet, "contact is made|contact|meet the enemy|meets the enemy|meet enemy|meet any enemy"},
    {MapTest::EnemyInSight, "see the enemy|sees the enemy|see enemy|see any enemy"},
    {MapTest::EnemyMuchStronger, "heavily outnumbered|badly outnumbered"},
    {MapTest::EnemyStronger, "outnumbered"},
    {MapTest::EnemyBlocks, "blocked|the road is blocked|road blocked"},
});

bool take_test(Tokens& tokens, std::span<const MapTestWords> rows, MapClause& clause) {
    const auto row =
        std::ranges::find_if(rows, [&](const MapTestWords& each) { return tokens.take_any(each.phrases); });
    if (row != rows.end()) clause.test = row->test;
    return row != rows.end();
}

void take_any_denial(Tokens& tokens, MapClause& clause) {
    if (tokens.take_any("not|is not|are not|isn't|aren't|does not|doesn't|do not"))
        clause.is_negated = !clause.is_negated;
    tokens.take_any("is|are");
}

Length take_miles(Tokens& tokens) {
    const std::optional<Length> miles =
        tokens.ahead(1) == "," && tokens.left() > 2 && is_digit(tokens.ahead(2).front())
            ? std::nullopt
            : parse_length(tokens.peek());
    if (!miles || *miles <= Length{} || !is_digit(tokens.typed().back()))
        tokens.expected("a distance in miles", "Write it like `within 5` or `within 2.5 miles`.");
    tokens.skip();
    tokens.take_any("miles|mile");
    return *miles;
}

void read_enemy_test(Tokens& tokens, const MapLexicon& lexicon, MapClause& clause) {
    take_any_denial(tokens, clause);
    Tokens rest = tokens;
    if (rest.take_any("holds|seen at|seen in|sighted at|near") && lexicon.places.match(rest)) {
        tokens = rest;
        clause.test = MapTest::EnemyAt;
        clause.place = take_map_place(tokens, lexicon);
    } else if (take_test(tokens, enemy_test_words, clause)) {
        tokens.take_any("than us|than we are|than me|than it");
    } else if (tokens.take("within")) {
        clause.test = MapTest::EnemyWithin;
        clause.distance = take_miles(tokens);
    } else if (tokens.take_any("at|in|occupies|reaches")) {
        clause.test = MapTest::EnemyAt;
        clause.place = take_map_place(tokens, lexicon);
    } else if (!tokens.ends_phrase(0)) {
        tokens.expected("a test of the enemy",
                        "Use stronger, weaker, much stronger, much weaker, attacks, stands, "
                        "falls back, in sight, within MILES or at PLACE.");
    }
}

void read_own_test(Tokens& tokens, const MapLexicon& lexicon, MapClause& clause) {
    if (tokens.take("no guns are heard")) {
        clause = {MapTest::GunsHeard, !clause.is_negated};
        return;
    }
    if (const auto named = lexicon.friends.match(tokens)) {
        clause.force = named->meaning->name;
        tokens.skip(named->words);
    }
    const bool is_about_us = tokens.sees_any("we|i|you");
    if (!tokens.sees_any("we hear|we hold|i hear|you hear")) tokens.take_any("we|it|i am|i|you");
    take_any_denial(tokens, clause);
    if (tokens.take("in contact")) {
        clause.test = MapTest::EnemyMet;
    } else if (tokens.take_any("at|in|has reached|reaches|arrives at")) {
        clause.test = MapTest::At;
        clause.place = take_map_place(tokens, lexicon);
    } else if (!clause.force.empty()) {
        tokens.expected("a test of another force", "Write it like `if II Corps at Ligny`.");
    } else if (tokens.take_any("we hold|hold")) {
        clause.test = MapTest::WeHold;
        clause.place = take_map_place(tokens, lexicon);
    } else if (tokens.take_any("hungry|starving|out of rations")) {
        clause.test = MapTest::RationsBelow;
        clause.number = 1;
    } else if (tokens.take_any("rations below|rations under|rations are below")) {
        clause.test = MapTest::RationsBelow;
        clause.number = take_number(tokens, "days", "rations below 2");
        tokens.take_any("days|day");
    } else if (tokens.take_any("morale below|morale under|morale is below")) {
        clause.test = MapTest::MoraleBelow;
        clause.number = take_number(tokens, "percent", "morale below 80");
    } else if (tokens.sees_any("stronger|weaker")) {
        if (!is_about_us)
            tokens.fail(fmt::format("it is not clear who is {}", tokens.peek()),
                        fmt::format("Write `enemy {0}`, or `we are {0}`.", tokens.peek()));
        clause.test = tokens.sees("stronger") ? MapTest::EnemyWeaker : MapTest::EnemyStronger;
        tokens.skip();
    } else if (!take_test(tokens, own_test_words, clause)) {
        tokens.expected("a condition on the map",
                        "Use one like `enemy stronger`, `enemy attacks`, `guns are heard`, "
                        "`at Ligny` or `rations below 2`.");
    }
}

// The enemy may be called by the name of his side, as in `if the French attack`.
bool take_the_enemy(Tokens& tokens, const MapLexicon& lexicon) {
    if (tokens.take_any(words_for_the_enemy)) return true;
    if (lexicon.view == nullptr || !lexicon.view->side || lexicon.friends.match(tokens)) return false;
    const std::string side = as_tokens(lexicon.view->setting->sides[enemy_of(*lexicon.view->side)]);
    return tokens.take("the " + side) || tokens.take(side);
}

// After `enemy stronger and`, the word `attacks` is still about the enemy.
MapClause take_map_clause(Tokens& tokens, const MapLexicon& lexicon, bool follows_enemy) {
    MapClause clause{.is_negated = tokens.take("not")};
    if (tokens.take("no enemy")) {
        clause.is_negated = !clause.is_negated;
        read_enemy_test(tokens, lexicon, clause);
    } else if (take_the_enemy(tokens, lexicon)) {
        read_enemy_test(tokens, lexicon, clause);
    } else if (!follows_enemy || tokens.sees("outnumbered") || !take_test(tokens, enemy_test_words, clause)) {
        read_own_test(tokens, lexicon, clause);
    }
    if (clause.test == MapTest::EnemyAttacks && tokens.sees_any("by|in|with"))
        tokens.fail("the enemy's strength is a test of its own", "Write it like `if attacked and enemy stronger`.");
    return clause;
}

}  // namespace

// `enemy not stronger` needs an enemy. But `not attacked`, `no enemy attacks` and `unless attacked` are true also
// if there is none, and so that is added as another alternative.
std::vector<std::vector<MapClause>> take_map_condition(Tokens& tokens, const MapLexicon& lexicon) {
    const Tokens at_start = tokens;
    const bool is_unless = tokens.take("unless");
    std::vector<std::vector<MapClause>> condition;
    bool follows_enemy = false;
    do {
        std::vector<MapClause> all;
        std::vector<MapClause> with_no_enemy{{MapTest::EnemyMet, true}};
        bool needs_enemy = false;
        do {
            if (is_unless && (!all.empty() || !condition.empty()))
                at_start.fail("`unless` takes only one test", "Write `if`, and put `not` in each test.");
            Tokens ahead = tokens;
            const bool speaks_of_him = follows_enemy || take_the_enemy(ahead, lexicon);
            MapClause& clause = all.emplace_back(take_map_clause(tokens, lexicon, follows_enemy));
            clause.is_negated = clause.is_negated != is_unless;
            follows_enemy = clause.test <= MapTest::EnemyAt;
            if (clause.test > MapTest::EnemyBlocks)
                with_no_enemy.push_back(clause);
            else
                needs_enemy = needs_enemy || !clause.is_negated || clause.test == MapTest::EnemyMet ||
                              (speaks_of_him && !is_unless);
        } while (tokens.take_any("and|but"));
        const bool may_have_no_enemy = !needs_enemy && with_no_enemy.size() <= all.size();
        condition.push_back(std::move(all));
        if (may_have_no_enemy) condition.push_back(std::move(with_no_enemy));
    } while (tokens.take("or"));
    return condition;
}

}  // namespace galloper::orders
