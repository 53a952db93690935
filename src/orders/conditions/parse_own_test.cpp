#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "orders/conditions/common_tests.hpp"
#include "orders/conditions/parse_test.hpp"
#include "orders/language/parse_action.hpp"
#include "orders/language/parse_place.hpp"

namespace galloper::orders {
namespace {

constexpr Phrases words_for_below = "below|under|less than|lower than|<";
constexpr Phrases words_for_above = "above|over|more than|greater than|higher than|exceed|exceeds|>";

[[noreturn]] void unknown_own_test(const Tokens& tokens, const Lexicon& lexicon) {
    if (sees_enemy_test(tokens)) {
        tokens.fail("this part of the condition does not say who",
                    fmt::format("Write `enemy {}`.", tokens.typed(tokens.phrase_length())));
    }
    Strings starts = visible_tests();
    starts.insert(starts.end(), {"enemy", "no enemy", "shaken", "charged", "under fire", "lost", "morale below",
                                 "strength below", "we hold", "from turn"});
    add_all(starts, lexicon.friends.names());
    add_all(starts, lexicon.enemies.names());
    tokens.expected("a condition that Galloper knows, or about a unit that you know of",
                    suggest(tokens.peek(nearest_spelling(tokens.peek(2), starts) ? 2 : 1), starts,
                            "Begin with `enemy`, `no enemy` or a label like `E1`, or ask about the unit: `in "
                            "square`, `morale below 50`."));
}

// Reads `25%`, `a third`, `half` or a number of men.
void take_amount(Tokens& tokens, Clause& clause) {
    constexpr auto fractions = std::to_array<PhrasesFor<int>>({{50, "half|a half|one half"},
                                                               {33, "a third|one third|1/3"},
                                                               {25, "a quarter|one quarter|1/4"},
                                                               {67, "two thirds|2/3"},
                                                               {75, "three quarters|3/4"}});
    const auto fraction =
        std::ranges::find_if(fractions, [&](const auto& each) { return tokens.take_any(each.phrases); });
    clause.is_percentage = fraction != fractions.end() || tokens.ahead(0).ends_with('%') ||
                           tokens.ahead(1) == "%" || tokens.ahead(1) == "percent" || tokens.ahead(1) == "per";
    const Tokens at_number = tokens;
    clause.number = fraction != fractions.end() ? fraction->meaning
                    : clause.is_percentage      ? take_number(tokens, "percent", "lost 25%")
                                                : take_number(tokens, "men or guns", "strength below 300");
    if (clause.is_percentage && clause.number > 100)
        at_number.fail("this is more than all of it", "Give up to 100%.");
    tokens.take_any("%|percent|per cent");
    tokens.take("of");
    tokens.take_any("its|our|my|their|the");
    tokens.take_any("strength|men|guns|casualties|losses|points");
}

bool take_morale_or_strength(Tokens& tokens, Clause& clause) {
    Tokens rest = tokens;
    rest.take_any("our|my|its");
    const bool is_morale = rest.take("morale");
    const bool is_named = is_morale || rest.take("strength");
    rest.take_any("is|drops|falls|goes|gets|is down");
    const bool is_above = rest.take_any(words_for_above);
    if (!is_above && !rest.take_any(words_for_below)) return false;
    if (!is_named && rest.peek(rest.phrase_length()).find("strength") == npos) return false;
    clause.test = is_morale ? ClauseTest::MoraleBelow : ClauseTest::StrengthBelow;
    is_morale ? void(clause.number = take_number(rest, "percent", "morale below 50")) : take_amount(rest, clause);
    clause.number += is_above ? 1 : 0;
    clause.negated = clause.negated != is_above;
    tokens = rest;
    return true;
}

bool take_losses(Tokens& tokens, Clause& clause) {
    Tokens rest = tokens;
    rest.take_any("our|my|its");
    if (!rest.take_any("lost|lose|loses|losses|casualties|taken|take|takes|suffered|suffer|suffers")) return false;
    rest.take_any("are|is|reach|reaches|of|hit|go");
    rest.take_any(words_for_above);
    if (rest.sees_any("heavy|severe|serious|many"))
        rest.fail(fmt::format("`{}` does not say how many", rest.typed()), "Write it like `lost 25%`.");
    if (rest.done() || (!is_digit(rest.ahead(0).front()) && !rest.sees_any("half|a|one|two|three"))) return false;
    clause.test = ClauseTest::HasLost;
    take_amount(rest, clause);
    tokens = rest;
    return true;
}

// `charged` is another way to say `enemy charges`, and `not charged` to say `no enemy charges`.
bool take_threat(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    const bool is_own = clause.subject == ClauseSubject::Self;
    clause.or_fires = tokens.sees_any("attacked|under attack");
    if (tokens.take_any("charged|attacked|under attack")) {
        clause.test = ClauseTest::Declares;
        clause.stance = Stance::Charges;
    } else if (is_own &&
               tokens.take_any("flanked|outflanked|flank is threatened|flank threatened|threatened in flank|"
                               "threatened in the flank|taken in flank")) {
        clause.test = ClauseTest::OnFlank;
    } else if (tokens.take_any("threatened|pressed|hard pressed|hard-pressed")) {
        clause.test = is_own ? ClauseTest::Near : ClauseTest::Within;
        clause.distance = near_a_place;
    } else {
        return false;
    }
    if (tokens.take("by")) {
        tokens.take_any("the|any");
        const bool names_enemy = take_word_for_enemy(tokens, lexicon);
        clause.only_arm = try_arm(tokens);
        if (!names_enemy && !clause.only_arm)
            tokens.expected("an arm", "Write `cavalry`, `infantry` or `artillery`.");
    }
    clause.subject = std::exchange(clause.negated, false) ? ClauseSubject::NoEnemy : ClauseSubject::Enemy;
    clause.names_nobody = false;
    return true;
}

// Troops that began on the table would have arrived from the first, which is never what the player means.
void require_reinforcement(const Tokens& tokens, const View& view, const std::string& name) {
    const auto could_arrive = [&](const Unit& unit) {
        return is_block(unit) || (unit.enters && (unit.name == name || contains(view.commands_over(unit), name)));
    };
    if (std::ranges::none_of(view.units, could_arrive))
        tokens.fail(fmt::format("{} began on the table, so this does not say where it arrives", name),
                    fmt::format("Name the place, like `{} arrives at the Farm`.", name));
}

// Where morale is not a percentage, disorder is what shakes a unit.
bool take_state(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    const bool is_steady = tokens.take_any("steady|rallied");
    const bool is_shaken = is_steady || tokens.take("shaken") ||
                           (!is_played(*lexicon.rules, Status::Wavering) && tokens.take("wavering"));
    const bool is_in_order = !is_shaken && tokens.take("in good order");
    if (is_shaken || is_in_order) {
        clause.number = is_shaken ? lexicon.rules->morale->shaken_below() : 0;
        clause.test = clause.number > 0 ? ClauseTest::MoraleBelow : ClauseTest::HasStatus;
        clause.status = Status::Disordered;
        clause.negated = clause.negated != (is_steady || is_in_order);
    } else if (tokens.take_any("under fire|fired on|fired upon|fired at|shot at|taking fire|taking casualties")) {
        clause.test = ClauseTest::UnderFire;
    } else if (tokens.take("outnumbered")) {
        clause.test = ClauseTest::Outnumbered;
    } else if (clause.subject == ClauseSubject::Friend && tokens.take_any("arrives|arrive|arrived|up")) {
        if (lexicon.view != nullptr) require_reinforcement(tokens, *lexicon.view, clause.friend_name);
        clause.test = ClauseTest::HasArrived;
    } else {
        return false;
    }
    return true;
}

}  // namespace

void take_own_test(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    clause.negated = clause.negated != take_link(tokens);
    const Tokens start = tokens;
    if (take_morale_or_strength(tokens, clause) || take_losses(tokens, clause) ||
        take_presence(tokens, lexicon, clause) || take_state(tokens, lexicon, clause) ||
        take_threat(tokens, lexicon, clause))
        return;
    if (take_visible_test(tokens, lexicon, clause)) {
        if (clause.test == ClauseTest::IsArm)
            start.fail("this part of the condition does not say who",
                       fmt::format("Write `enemy is {}`.", word(clause.arm)));
    } else if (clause.subject == ClauseSubject::Friend) {
        start.expected(
            "something that can be asked of a friend",
            "Ask whether it is `at` a place, `in` a formation or cover, `shaken`, `charged`, `under fire`, "
            "`disordered` or `routing`, or has `lost` a share of its men.");
    } else {
        unknown_own_test(start, lexicon);
    }
}

}  // namespace galloper::orders
