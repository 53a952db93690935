#include "orders/language/parse_action.hpp"

#include <fmt/core.h>

#include <span>

#include "base/core/lists.hpp"
#include "base/core/text.hpp"
#include "orders/language/idle_words.hpp"
#include "orders/language/parse_place.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

struct NearMiss {
    Phrases words;
    std::string_view remedy;
};

// These are words that players try but the language lacks, each with advice on what to write instead.
constexpr auto near_misses = std::to_array<NearMiss>({
    {"oblique|incline", "Write `move to` a place, `facing` the way that the unit faces now."},
    {"recall", "Give the skirmishers themselves the order `rejoin`."},
    {"carry on|as before|same as last turn|no change|continue as before",
     "Leave the lines that the pre-filled sheet has for it. They go on until you change them."},
    {"never|do not cross|don't cross|do not charge|don't charge|do not pursue|don't pursue|no pursuit",
     "Troops do only what their lines and their doctrine say. To narrow an order, give it a condition, like "
     "`if enemy not in square: charge`."},
    {"repeat", "Put `then repeat` at the end of a sequence."},
    {"return fire only", "Write `return fire`, and `hold fire` on the next line."},
    {"outflank|envelop|flank|swing round|work round",
     "Write `attack` a place `via` another, or `from` a direction."},
    {"feint|demonstrate|harass|pin", "Write `advance until enemy within 8`, `then` say how the troops come back."},
});

Strings verbs_in(const RuleBook& rules) {
    Strings verbs;
    for (const Verb verb : all_values<Verb>()) {
        const auto is_fit = [&](const TroopType& type) { return is_fit_for(type, verb); };
        if (is_for_troops(verb) ? std::ranges::any_of(rules.types, is_fit) : rules.blocks.has_value())
            verbs.emplace_back(word(verb));
    }
    return verbs;
}

// The verb's own grammar reads the `to`, since other words may come before it.
std::string_view opening_words_of(Verb verb) {
    const std::string_view spelling = word(verb);
    return spelling.substr(0, spelling.size() - (spelling.ends_with(" to") ? 3 : 0));
}

std::span<const Verb> verbs_that_begin_with(std::string_view first_word) {
    static const ByText<std::vector<Verb>> by_first_word = [] {
        ByText<std::vector<Verb>> all;
        for (const Verb verb : all_values<Verb>()) {
            std::vector<std::string_view> phrases = split(row_for(verb).synonyms.text(), '|');
            phrases.push_back(opening_words_of(verb));
            for (const std::string_view phrase : phrases) {
                std::vector<Verb>& verbs = all[std::string(phrase.substr(0, phrase.find(' ')))];
                if (!contains(verbs, verb)) verbs.push_back(verb);
            }
        }
        return all;
    }();
    const auto found = by_first_word.find(first_word);
    return found == by_first_word.end() ? std::span<const Verb>() : found->second;
}

// One verb may begin with the words of another, as `hold fire` does, so the longest spelling or synonym wins.
std::optional<Verb> try_verb(Tokens& tokens) {
    std::optional<Verb> found;
    std::size_t longest = 0;
    for (const Verb verb : verbs_that_begin_with(tokens.ahead(0))) {
        const std::string_view spelling = opening_words_of(verb);
        if (!tokens.sees(spelling) && !tokens.sees_any(row_for(verb).synonyms)) continue;
        Tokens rest = tokens;
        Tokens after_synonym = tokens;
        rest.take(spelling);
        after_synonym.take_any(row_for(verb).synonyms);
        const std::size_t words = tokens.left() - std::min(rest.left(), after_synonym.left());
        if (words <= longest) continue;
        found = verb;
        longest = words;
    }
    tokens.skip(longest);
    return found;
}

Verb take_verb(Tokens& tokens, const RuleBook& rules) {
    if (tokens.sees("form ordre mixte") && !rules.movement.ordre_mixte.empty())
        tokens.fail("ordre mixte is for a whole command",
                    "Give it `deploy from (10, 20) to (30, 20) in ordre mixte`.");
    for (const auto& [words, remedy] : near_misses) {
        if (tokens.sees_any(words)) tokens.expected("an order", std::string(remedy));
    }
    if (const auto verb = try_verb(tokens)) return *verb;
    const Strings verbs = verbs_in(rules);
    const bool two_words = nearest_spelling(tokens.peek(2), verbs).value_or("").find(' ') != npos;
    tokens.expected("an order", suggest(tokens.peek(two_words ? 2 : 1), verbs,
                                        "Begin with a verb such as `move to`, `advance`, `fall back`, `form`, "
                                        "`face`, `fire`, `charge`, `attack`, `defend` or `support`."));
}

// Which bank is the far one depends on where the troops are, so the line must say where they are going.
Step take_crossing(Tokens& tokens, const Lexicon& lexicon) {
    Step step{.verb = Verb::MoveTo, .via = {take_place(tokens, lexicon)}};
    if (tokens.take_any("at|by")) step.via = {take_place(tokens, lexicon)};
    if (!tokens.take_any("to|towards|and move to|and march to|and advance to")) {
        if (Tokens rest = tokens; rest.take_any("and|then|, then|,|and then") && sees_verb(rest)) {
            Step next = {.verb = take_verb(rest, *lexicon.rules)};
            if (const auto parse = row_for(next.verb).parse) parse(rest, lexicon, next);
            if (next.verb == Verb::Attack || (next.place && next.verb == Verb::MoveTo)) {
                next.via.insert(next.via.begin(), step.via.front());
                tokens = rest;
                return next;
            }
        }
        tokens.fail("this does not say where the troops are to go once they are across",
                    "Write it like `cross the Bridge to the Farm`.");
    }
    take_destination(tokens, lexicon, step);
    return step;
}

// Reads one of the drill book's phrases that do not begin with their verb.
std::optional<Step> try_set_phrase(Tokens& tokens) {
    if (tokens.take_any("about face|about turn|about-face|about-turn"))
        return Step{.verb = Verb::Face, .wheel = 180};
    if (!tokens.last_friend.empty() && tokens.take_any("take its place|take their place|take his place"))
        return Step{.verb = Verb::Relieve, .friend_name = tokens.last_friend};
    if (tokens.take_any("left face|left turn")) return Step{.verb = Verb::Face, .wheel = -90};
    if (tokens.take_any("right face|right turn")) return Step{.verb = Verb::Face, .wheel = 90};
    if (!tokens.last_friend.empty() &&
        tokens.take_any("go to its support|go to their support|go to its aid|go to their aid|come to its aid"))
        return Step{.verb = Verb::Support, .friend_name = tokens.last_friend};
    if (tokens.sees("return fire only") || !tokens.take("return fire")) return std::nullopt;
    return Step{
        .verb = Verb::Fire,
        .only_if = {{{.subject = ClauseSubject::Enemy, .test = ClauseTest::Declares, .stance = Stance::Fires}},
                    {{.test = ClauseTest::UnderFire}}},
        .aim = TargetChoice::Enemy};
}

// Guns concentrate on an enemy, and troops on a place or a friend.
std::optional<Step> try_phrase_for_fire(Tokens& tokens, const Lexicon& lexicon) {
    Tokens rest = tokens;
    const bool is_at_guns = rest.take_any(
        "counter-battery fire|counter battery fire|counter-battery|counterbattery fire|fire counter-battery");
    if (!is_at_guns && (!rest.take("concentrate on") || sees_place(rest, lexicon) || lexicon.friends.match(rest)))
        return std::nullopt;
    Step fire{.verb = Verb::Fire};
    rest.take_any("on|at|against");
    take_target(tokens = rest, lexicon, fire);
    if (is_at_guns && fire.aim != TargetChoice::Named &&
        !contains(fire.target_is, ClauseTest::IsArm, &Clause::test))
        fire.target_is.push_back(
            {.subject = ClauseSubject::Enemy, .test = ClauseTest::IsArm, .arm = Arm::Artillery});
    return fire;
}

// Reads `drive E3 out of the Farm`, `deny the Bridge to the enemy` or `fill the gap between A and B`.
std::optional<Step> try_phrase_for_ground(Tokens& tokens, const Lexicon& lexicon) {
    Tokens rest = tokens;
    Step step;
    if (rest.take("deny") && sees_place(rest, lexicon)) {
        step = {.verb = Verb::Defend, .place = take_place(rest, lexicon)};
        if (!rest.take_any("to|to the") || !take_word_for_enemy(rest, lexicon)) return std::nullopt;
    } else if (rest = tokens; rest.take_any("fill the gap|plug the gap|close the gap|move into the gap")) {
        step = {.verb = Verb::MoveTo, .place = take_place(rest, lexicon)};
    } else if (rest = tokens; rest.take_any("drive|throw|push|clear|turn")) {
        rest.take("the");
        if (const auto enemy = lexicon.enemies.match(rest)) {
            rest.skip(enemy->words);
        } else if (!take_word_for_enemy(rest, lexicon) && !rest.take("them")) {
            return std::nullopt;
        }
        if (!rest.take_any("out of|off|from|back from")) return std::nullopt;
        step = {.verb = Verb::Attack, .place = take_place(rest, lexicon)};
    } else {
        return std::nullopt;
    }
    tokens = rest;
    return step;
}

// Where battalions have no light company to send out, the whole unit takes open order.
Step take_skirmishers(Tokens& tokens, const Lexicon& lexicon) {
    tokens.skip(2);
    if (!contains(verbs_in(*lexicon.rules), word(Verb::DeploySkirmishers)))
        return {.verb = Verb::Form, .formation = take_formation(tokens, lexicon)};
    tokens.skip();
    return {.verb = Verb::DeploySkirmishers};
}

// Troops that are sent to the Valverde road go to the objective of that name, and not to the nearest stretch of
// road.
void prefer_objective(const Lexicon& lexicon, Step& step) {
    if (!step.place || !step.place->feature || (!has_trait(step.verb, VerbTrait::March) && !is_task(step.verb)))
        return;
    const Objective* objective = find_named(lexicon.view->setting->objectives, step.place->name);
    if (objective != nullptr && lexicon.view->field().feature(*step.place->feature).shape == Shape::Line)
        step.place = {objective->name, objective->at};
}

Step take_step(Tokens& tokens, const Lexicon& lexicon) {
    // A formation alone, as in `if charged: square`, is the order to take it up.
    if (Tokens rest = tokens; !sees_verb(tokens) && try_formation(rest, lexicon) != nullptr && rest.ends_name(0))
        return {.verb = Verb::Form, .formation = take_formation(tokens, lexicon)};
    if (const std::optional<Step> step = try_set_phrase(tokens)) return *step;
    if (tokens.sees_any("throw out skirmishers|put out skirmishers")) return take_skirmishers(tokens, lexicon);
    if (const std::optional<Step> step = try_phrase_for_fire(tokens, lexicon)) return *step;
    if (const std::optional<Step> step = try_phrase_for_ground(tokens, lexicon)) return *step;
    if (Tokens rest = tokens; rest.take_any("cross|ford|cross at|cross by|cross over") && sees_place(rest, lexicon))
        return take_crossing(tokens = rest, lexicon);
    Step step{.verb = take_verb(tokens, *lexicon.rules)};
    if (const auto parse = row_for(step.verb).parse) parse(tokens, lexicon, step);
    // To advance on an enemy with the bayonet is to charge him.
    if (step.towards_enemy && !step.stops_at && !step.distance && tokens.take("with the bayonet"))
        step = {.verb = Verb::Charge,
                .target_is = step.target_is,
                .aim = step.aim == TargetChoice::Named ? step.aim : TargetChoice::Enemy,
                .contact = step.contact};
    prefer_objective(lexicon, step);
    if (!step.friend_name.empty()) skip_whereabouts(tokens, lexicon);
    return step;
}

bool is_done_on_the_spot(const Step& step) {
    return step.verb == Verb::Form || step.verb == Verb::Unlimber || step.verb == Verb::Rally ||
           step.verb == Verb::LieDown || (step.verb == Verb::Deploy && !step.place);
}

// `unlimber on the Ridge` means going there first.
bool take_where(Tokens& tokens, const Lexicon& lexicon, std::vector<Step>& steps) {
    Tokens rest = tokens;
    const bool is_behind = rest.sees_any("behind|back behind");
    if (steps.size() > 1 || !is_done_on_the_spot(steps.back()) || rest.sees_any("on turn|at turn|in turn"))
        return false;
    if (const std::optional<Place> beside = try_place_beside_friend(tokens, lexicon)) {
        steps.insert(steps.begin(), {.verb = Verb::MoveTo, .place = beside});
        return true;
    }
    // In `skirmish towards the Farm`, the formation is for the march.
    if (steps.back().verb == Verb::Form && rest.take("towards")) {
        steps.push_back({.verb = Verb::MoveTo, .place = take_place(tokens = rest, lexicon)});
        return true;
    }
    if (!rest.take_any("at|on|in|along|behind|near|by|back to|back on|back behind") &&
        (rest.ends_phrase(0) || !sees_place(rest, lexicon)))
        return false;
    Step go{.verb = Verb::MoveTo,
            .place = sees_place(rest, lexicon) ? std::nullopt : try_place_behind_friend(rest, lexicon)};
    if (!go.place) {
        go.place = take_place(rest, lexicon);
        if (is_behind) go = {.verb = Verb::TakeCover, .place = go.place, .is_behind = true};
        take_facing(rest, lexicon, go);
    }
    steps.insert(steps.begin(), go);
    if (const Formation* limbered = find_named(lexicon.rules->formations, "limbered");
        steps.back().verb == Verb::Unlimber && limbered != nullptr)
        steps.insert(steps.begin(), {.verb = Verb::Limber, .formation = limbered});
    tokens = rest;
    return true;
}

// `facing` that the verb has no use for is a turn of its own, unless the verb faces the enemy anyway.
bool take_turn(Tokens& tokens, const Lexicon& lexicon, std::vector<Step>& steps) {
    if (!tokens.take_any("facing|, facing|to face|still facing|, still facing|keep facing|, keep facing"))
        return false;
    Step turn{.verb = Verb::Face};
    row_for(Verb::Face).parse(tokens, lexicon, turn);
    const Step& last = steps.back();
    const bool faces_enemy = is_task(last.verb) || has_trait(last.verb, VerbTrait::AvoidsEnemy);
    if (faces_enemy && turn.aim != TargetChoice::None) return true;
    steps.insert(last.place || is_done_on_the_spot(last) ? steps.end() : steps.end() - 1, turn);
    return true;
}

bool take_formation_on_the_way(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    Tokens rest = tokens;
    if ((!is_task(step.verb) && !has_trait(step.verb, VerbTrait::March) && step.verb != Verb::Charge &&
         step.verb != Verb::StandFast) ||
        !rest.take("in"))
        return false;
    const Formation* formation = try_formation(rest, lexicon);
    if (formation == nullptr) return false;
    step.formation = formation;
    tokens = rest;
    if (step.place) take_facing(tokens, lexicon, step);
    return true;
}

// Reads one word or phrase that narrows the choice of a target.
bool take_kind_of_target(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    if (take_word_for_enemy(tokens, lexicon) ||
        tokens.take_any(
            "the|any|a|an|comes|that comes|which "
            "comes|all|nearest|closest|target|targets|unit|troops|anything|it|them|him|that|will|at will|"
            "in range|within range|in sight|with canister|with roundshot|with round shot|a volley|only|first|in "
            "front|to the front|ahead|attackers|attacker|approaching|advancing"))
        return true;
    Clause clause{.subject = ClauseSubject::Enemy};
    Tokens rest = tokens;
    // In `charge in column` the column is our own, and in `charge infantry in column` it is the enemy's.
    if (step.verb == Verb::Fire || !step.target_is.empty()) rest.take_any("in|not in");
    if (tokens.take_any("close range|short range|canister range|at close range|at short range|at canister range")) {
        clause.test = ClauseTest::InRange;
        clause.number = 1;
    } else if (tokens.take("within")) {
        clause.test = ClauseTest::Within;
        clause.distance = take_distance(tokens);
    } else if (const std::optional<Arm> arm = try_arm(tokens)) {
        clause.test = ClauseTest::IsArm;
        clause.arm = *arm;
    } else if (tokens.sees_any("in the open|not in cover|in cover")) {
        clause.test = ClauseTest::InCover;
        clause.negated = !tokens.sees("in cover");
        tokens.take_any("in the open|not in cover|in cover");
    } else if (clause.formation = try_formation(rest, lexicon); clause.formation != nullptr) {
        clause.test = ClauseTest::InFormation;
        clause.negated = tokens.sees("not");
        tokens = rest;
    } else if (tokens.sees_any("routing|fleeing|routers|disordered")) {
        clause.test = ClauseTest::HasStatus;
        clause.status = tokens.sees("disordered") ? Status::Disordered : Status::Routing;
        tokens.skip();
    } else {
        return false;
    }
    step.target_is.push_back(clause);
    return true;
}

}  // namespace

std::vector<Step> take_steps(Tokens& tokens, const Lexicon& lexicon) {
    skip_preamble(tokens, lexicon);
    std::vector<Step> steps{take_step(tokens, lexicon)};
    do {
        skip_idle_words(tokens);
        skip_closing_remark(tokens, steps.back());
    } while (take_formation_on_the_way(tokens, lexicon, steps.back()) || take_where(tokens, lexicon, steps) ||
             take_turn(tokens, lexicon, steps));
    // A march `in column` begins with that change of formation.
    const auto march = std::ranges::find_if(steps, [](const Step& step) {
        return step.formation != nullptr && stance_of(step.verb) != Stance::Forms && !is_task(step.verb);
    });
    if (march != steps.end())
        steps.insert(steps.begin(), {.verb = Verb::Form, .formation = std::exchange(march->formation, nullptr)});
    return steps;
}

bool sees_verb(Tokens tokens) {
    skip_idle_words(tokens);
    return try_verb(tokens).has_value();
}

const Chain* chain_for(const RuleBook& rules, const Step& first, const Step& second) {
    const Stance stance = stance_of(second.verb);
    if (is_task(second.verb) || has_trait(second.verb, VerbTrait::Manoeuvre)) return nullptr;
    const Stance then = stance == Stance::FallsBack || stance == Stance::TakesCover ? Stance::Moves : stance;
    for (const Chain& chain : rules.movement.chains) {
        if (chain.forms == first.formation && !is_task(first.verb) &&
            (chain.forms != nullptr || first.verb == Verb::Rally) && chain.then == then)
            return &chain;
    }
    return nullptr;
}

void take_facing(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    Tokens rest = tokens;
    if (!rest.take_any("facing|, facing")) return;
    rest.take_any("to|towards");
    std::optional<Bearing> facing = try_bearing(rest);
    if (!facing) facing = try_compass_point(rest);
    if (!facing && step.place && !lexicon.enemies.match(rest) && sees_place(rest, lexicon))
        facing = bearing_to(step.place->at, take_place(rest, lexicon).at);
    if (facing) {
        step.facing = facing;
        tokens = rest;
        return;
    }
    rest.take("the");
    if (!lexicon.enemies.match(rest) && !lexicon.friends.match(rest) && !sees_place(rest, lexicon) &&
        !take_word_for_enemy(rest, lexicon) && !try_arm(rest))
        rest.expected("a direction", "Use a compass point like `NW`, or degrees clockwise from north.");
}

void take_destination(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    step.place = take_place(tokens, lexicon);
    // No two units are sent to the same ground, so a unit goes beside a friend who is there anyway.
    if (Tokens rest = tokens; rest.take_any("alongside|beside") && try_friend(rest, lexicon)) tokens = rest;
    while (tokens.take_any("via|, via|by way of|through|over|across"))
        step.via.push_back(take_place(tokens, lexicon));
    take_facing(tokens, lexicon, step);
}

void take_target(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    step.aim = TargetChoice::Enemy;
    const std::size_t left = tokens.left();
    while (!tokens.ends_phrase(0) || tokens.sees_any("(|to the front")) {
        Tokens at_place = tokens;
        // A place's own name may begin with one of these words, as Near Sawrey does.
        if (!lexicon.places.match(at_place))
            at_place.take_any("in|at|on|holding|defending|near|crossing|attacking");
        // In `the guns at E9`, the label says all that is needed.
        if (Tokens rest = tokens; rest.take_any("at|of|the gunners of") && lexicon.enemies.match(rest))
            tokens = rest;
        if (lexicon.enemies.match(tokens)) {
            step.aim = TargetChoice::Named;
            step.contact = take_enemy(tokens, lexicon);
            step.target_is.clear();
            tokens.take_any("a volley|with canister|with roundshot|with round shot");
            return;
        }
        if (sees_place(at_place, lexicon) && !contains(step.target_is, ClauseTest::At, &Clause::test)) {
            step.target_is.push_back({.subject = ClauseSubject::Enemy,
                                      .test = ClauseTest::At,
                                      .place = take_place(tokens = at_place, lexicon)});
        } else if (step.verb == Verb::Fire && tokens.take("best")) {
            step.aim = TargetChoice::Best;
        } else if (!take_kind_of_target(tokens, lexicon, step)) {
            break;
        }
    }
    // In `fire at infantry, not guns`, the second part adds nothing.
    if (Tokens rest = tokens;
        contains(step.target_is, ClauseTest::IsArm, &Clause::test) && rest.take(", not") && try_arm(rest))
        tokens = rest;
    Tokens rest = tokens;
    skip_idle_words(rest);
    skip_closing_remark(rest, step);
    if (!rest.ends_name(0) && left - tokens.left() < 2) take_enemy(tokens, lexicon);
}

}  // namespace galloper::orders
