#include <fmt/core.h>

#include "core/lists.hpp"
#include "rules/parse_line.hpp"

namespace galloper {
namespace {

// The colon has been left out, which the line's own parser will say.
bool sees_action(Tokens tokens, const Lexicon& lexicon) {
    return !lexicon.friends.match(tokens) && try_word<Verb>(tokens);
}

bool take_declaration(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    const auto stance = try_word<Stance>(tokens);
    if (!stance) return false;
    clause.test = Test::Declares;
    clause.stance = *stance;
    if (*stance == Stance::Forms) clause.formation = try_formation(tokens, lexicon);
    const bool names_friend = *stance == Stance::Fires ? tokens.take("at")
                                                       : *stance == Stance::Charges && tokens.phrase_length() > 0 &&
                                                             !sees_action(tokens, lexicon);
    if (names_friend && !tokens.take("me") && !tokens.take("us")) clause.comrade = take_friend(tokens, lexicon);
    return true;
}

// What can be asked of an enemy and of the unit itself alike.
bool take_visible_test(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    if (const auto status = tokens.take("unsteady") ? Status::Disordered : try_word<Status>(tokens)) {
        if (!is_played(*lexicon.rules, *status))
            tokens.slip(fmt::format("nothing is ever `{}` in these rules", word(*status)),
                        "Remove that part of the condition.");
        if (!is_visible(*status) && clause.subject != Subject::Self && clause.subject != Subject::Friend)
            tokens.slip(fmt::format("your troops cannot tell whether an enemy is {}", word(*status)),
                        "Ask what they can see, like `enemy is disordered`.");
        clause.test = Test::HasStatus;
        clause.status = *status;
    } else if (tokens.take("in cover")) {
        clause.test = Test::InCover;
    } else if (tokens.take("at")) {
        clause.test = Test::At;
        clause.place = take_place(tokens, lexicon);
    } else if (const auto arm = try_word<Arm>(tokens)) {
        clause.test = Test::IsArm;
        clause.arm = *arm;
    } else {
        if (tokens.sees("in") && !tokens.sees("in sight")) {
            tokens.skip();
            clause.formation = try_formation(tokens, lexicon);
            if (clause.formation == nullptr && lexicon.places.match(tokens))
                tokens.expected("a formation", "For a place, write `at` instead of `in`.");
            if (clause.formation == nullptr) clause.formation = take_formation(tokens, lexicon);
        } else {
            clause.formation = try_formation(tokens, lexicon);
        }
        clause.test = Test::InFormation;
        return clause.formation != nullptr;
    }
    return true;
}

Names visible_tests() {
    Names tests{"in cover", "in FORMATION", "at PLACE"};
    for (const Status status : {Status::Down, Status::Disordered, Status::Routing, Status::InMelee})
        tests.emplace_back(word(status));
    return tests;
}

[[noreturn]] void unknown_enemy_test(const Tokens& tokens) {
    if (tokens.sees("morale") || tokens.sees("strength")) {
        tokens.slip(fmt::format("your troops cannot tell an enemy's {}", tokens.peek()),
                    "Ask what they can see, like `enemy is disordered`.");
    }
    Names tests = all_words<Stance>();
    for (const Names& more : {Names{"within", "in sight", "on flank"}, all_words<Arm>(), visible_tests()})
        add_all(tests, more);
    tokens.expected(
        "something that can be asked of an enemy",
        suggest_one_of(tokens.peek(tokens.phrase_length() == 2 && !parse_length(tokens.ahead(1)) ? 2 : 1), tests));
}

void take_enemy_test(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    if (!tokens.ends_phrase(1)) clause.only = try_word<Arm>(tokens);
    tokens.take("is");
    clause.negated = tokens.take("not");
    tokens.take("is");
    if (tokens.take("within")) {
        clause.test = Test::Within;
        clause.distance = take_distance(tokens);
    } else if (tokens.take("in sight")) {
        clause.test = Test::InSight;
    } else if (tokens.take("on flank")) {
        clause.test = Test::OnFlank;
    } else if (!take_declaration(tokens, lexicon, clause) && !take_visible_test(tokens, lexicon, clause)) {
        unknown_enemy_test(tokens);
    }
}

bool sees_enemy_test(Tokens tokens) {
    return tokens.sees("within") || tokens.sees("in sight") || tokens.sees("on flank") || try_word<Stance>(tokens);
}

[[noreturn]] void unknown_own_test(const Tokens& tokens, const Lexicon& lexicon) {
    if (sees_enemy_test(tokens)) {
        tokens.slip("this part of the condition does not say who",
                    fmt::format("Write `enemy {}`.", tokens.typed(tokens.phrase_length())));
    }
    Names starts = visible_tests();
    starts.insert(starts.end(), {"enemy", "no enemy", "morale below", "strength below", "we hold", "from turn"});
    add_all(starts, lexicon.friends.names());
    add_all(starts, lexicon.enemies.names());
    tokens.expected("a condition that Galloper knows, or about a unit that you know of",
                    suggest(tokens.peek(nearest_spelling(tokens.peek(2), starts) ? 2 : 1), starts,
                            "Begin with `enemy`, `no enemy` or a label like `E1`, or ask about the unit: `in "
                            "square`, `morale below 50`."));
}

void take_own_test(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    const Tokens start = tokens;
    if (tokens.take("morale below") || tokens.take("morale is below")) {
        clause.test = Test::MoraleBelow;
        clause.number = take_number(tokens, "percent", "morale below 50");
    } else if (tokens.take("strength below") || tokens.take("strength is below")) {
        clause.test = Test::StrengthBelow;
        clause.number = take_number(tokens, "men or guns", "strength below 300");
    } else if (!take_visible_test(tokens, lexicon, clause)) {
        unknown_own_test(start, lexicon);
    } else if (clause.test == Test::IsArm) {
        start.slip("this part of the condition does not say who",
                   fmt::format("Write `enemy is {}`.", word(clause.arm)));
    }
}

[[noreturn]] void refuse_not_enemy(const Tokens& at_not, const Tokens& after_enemy) {
    const std::string rest = after_enemy.typed(after_enemy.phrase_length());
    const std::string one = rest.starts_with("is ") ? "is not " + rest.substr(3) : "not " + rest;
    at_not.slip("`not enemy` could mean one enemy or all of them",
                fmt::format("Write `enemy {}` for the one enemy, or `no enemy {}` for all.", one, rest));
}

bool take_battle_test(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    clause.negated = tokens.sees("we do not hold") || tokens.sees("before turn");
    if (tokens.take("we hold") || tokens.take("we do not hold")) {
        clause.test = Test::WeHold;
        clause.place = take_place(tokens, lexicon);
    } else if (tokens.take("after turn")) {
        clause.test = Test::FromTurn;
        clause.number = take_number(tokens, "turns", "after turn 3") + 1;
    } else if (tokens.take("from turn") || tokens.take("before turn")) {
        clause.test = Test::FromTurn;
        clause.number = take_number(tokens, "turns", "from turn 4");
    } else {
        return false;
    }
    clause.subject = Subject::Battle;
    return true;
}

void take_friend_test(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    const auto named = lexicon.friends.match(tokens);
    if (!named)
        tokens.expected("a unit on your side",
                        suggest(tokens.peek(2), lexicon.friends.names(), "Use a name from your roster."));
    clause.subject = Subject::Friend;
    clause.comrade = *named->meaning;
    tokens.skip(named->words);
    tokens.take("is");
    clause.negated = tokens.take("not");
    if (sees_enemy_test(tokens) || tokens.ends_phrase(0)) {
        tokens.expected("something that can be asked of a friend",
                        "Ask whether it is `at` a place, `in` a formation or cover, `disordered` or `routing`, or "
                        "has `morale below` or `strength below` a number.");
    }
    take_own_test(tokens, lexicon, clause);
}

// A name that both sides use is taken as the enemy's only in a question that is never asked of a friend.
bool is_about_friend(const Tokens& tokens, const Lexicon& lexicon) {
    const auto own = lexicon.friends.match(tokens);
    const auto enemy = lexicon.enemies.match(tokens);
    if (!own || (enemy && enemy->words > own->words)) return false;
    Tokens rest = tokens;
    rest.skip(own->words);
    // `line` or `down` alone is about the unit itself, whatever a friend is called.
    if (Tokens alone = tokens; rest.ends_phrase(0) && try_word<Status>(alone)) return false;
    if (!enemy || enemy->words < own->words) return true;
    rest.take("is");
    rest.take("not");
    if (sees_enemy_test(rest)) return false;
    if (rest.sees("morale") || rest.sees("strength")) return true;
    const std::string name = tokens.typed(own->words);
    tokens.slip(
        fmt::format("both sides have a unit called `{}`", name),
        fmt::format("Write `our {}` for your own, or `E{}` for the enemy's.", name, enemy->meaning->index + 1));
}

Clause take_clause(Tokens& tokens, const Lexicon& lexicon) {
    Clause clause;
    const Tokens start = tokens;
    const bool negated = tokens.take("not");
    const auto named = lexicon.enemies.match(tokens);
    if (tokens.sees("no enemy") || (tokens.sees("enemy") && (!named || named->words == 1)) ||
        tokens.sees("the enemy")) {
        clause.subject = tokens.sees("no") ? Subject::NoEnemy : Subject::Enemy;
        tokens.skip(tokens.sees("enemy") ? 1 : 2);
        if (negated) refuse_not_enemy(start, tokens);
        take_enemy_test(tokens, lexicon, clause);
    } else if (is_about_friend(tokens, lexicon) || tokens.take("our")) {
        take_friend_test(tokens, lexicon, clause);
    } else if (named && !tokens.ends_phrase(named->words)) {
        clause.subject = Subject::Contact;
        clause.contact = *named->meaning;
        tokens.skip(named->words);
        take_enemy_test(tokens, lexicon, clause);
    } else if (!take_battle_test(tokens, lexicon, clause)) {
        clause.unspoken = !tokens.take("we are");
        clause.negated = !clause.unspoken && tokens.take("not");
        take_own_test(tokens, lexicon, clause);
    }
    clause.negated = clause.negated != negated;
    return clause;
}

}  // namespace

Condition take_condition(Tokens& tokens, const Lexicon& lexicon) {
    Condition any_of{{take_clause(tokens, lexicon)}};
    while (tokens.sees("and") || tokens.sees("or")) {
        if (tokens.sees("or")) any_of.emplace_back();
        const Clause before = (tokens.sees("or") ? any_of[any_of.size() - 2] : any_of.back()).back();
        const bool alternative = tokens.sees("or");
        tokens.skip();
        const Tokens start = tokens;
        const Clause& clause = any_of.back().emplace_back(take_clause(tokens, lexicon));
        if (alternative && clause.unspoken && before.subject != Subject::Self && before.test == clause.test) {
            const std::string typed = start.typed(start.left() - tokens.left());
            start.slip(
                fmt::format("`{}` could be about the unit itself, or about the one named before `or`", typed),
                fmt::format("Name that one again, as in `or enemy is {0}`, or write `or we are {0}`.", typed));
        }
    }
    return any_of;
}

}  // namespace galloper
