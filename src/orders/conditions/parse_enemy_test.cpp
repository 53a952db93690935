#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "orders/conditions/common_tests.hpp"
#include "orders/conditions/parse_test.hpp"
#include "orders/language/parse_action.hpp"
#include "orders/language/parse_place.hpp"

namespace galloper::orders {
namespace {

constexpr Phrases words_for_within =
    "within|closer than|nearer than|less than|inside|closes to|close to within|closes to within|approaches within|"
    "approach within|approaches to within|moves within|advances within|advances to within|to within|<";
constexpr Phrases words_for_near =
    "near|nearby|close|too close|approaches|approach|approaching|threatens|threaten|threatening|closes|closes in|"
    "presses|press|near to|close to";
constexpr Phrases words_for_seen = "in sight|in view|visible|seen|sighted|spotted|appears|appear|present";
constexpr Phrases words_for_range =
    "range|musket range|musketry range|musket shot|close range|short range|"
    "point-blank range|point blank range|canister range|charge range|charge reach|charge distance|charging "
    "distance|reach";
constexpr Phrases words_for_us = "me|us|it|this unit|the unit";

constexpr auto words_for_stances = std::to_array<PhrasesFor<Stance>>({
    {Stance::Charges, "charges|charge|charging"},
    {Stance::Fires, "fires|fire|firing|shoots|shoot|opens fire|open fire"},
    {Stance::Forms, "forms|form|forming|changes formation"},
    {Stance::TakesCover, "takes cover|take cover"},
    {Stance::FallsBack,
     "falls back|fall back|falling back|retreats|retreat|retreating|retires|retire|withdraws|"
     "withdraw|withdrawing|pulls back"},
    {Stance::Moves, "moves|move|moving|advances|advance|advancing"},
    {Stance::Holds, "holds|hold|stands|stand|halts|stands still"},
});

// Reads words such as `on our left flank`.
bool take_flank(Tokens& tokens, Clause& clause) {
    Tokens rest = tokens;
    const bool is_verb = rest.take_any("outflanks|outflank|flanks|outflanking|flanking");
    if (is_verb) rest.take_any(words_for_us);
    rest.take_any("on|in|to|round|around|turns");
    rest.take_any("my|our|the|a|its|either");
    const std::optional<int> side = try_side(rest);
    if (!is_verb && !side && !rest.take_any("flank|flanks|rear|flank or rear")) return false;
    if (!rest.ends_name(0) && side) return false;
    tokens = rest;
    clause.test = ClauseTest::OnFlank;
    clause.number = side.value_or(0);
    return true;
}

// Reads the place or the friend that a distance is measured from, if there is one.
bool take_origin(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    if (tokens.take_any(words_for_us)) return false;
    if (sees_place(tokens, lexicon)) {
        clause.place = take_place(tokens, lexicon);
        clause.is_from_place = true;
    } else {
        clause.friend_name = try_friend(tokens, lexicon).value_or("");
    }
    return clause.is_from_place || !clause.friend_name.empty();
}

bool take_range(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    Tokens rest = tokens;
    const bool is_out = rest.take("out of");
    if (!is_out && !rest.take_any("in|within|into|at|closes to")) return false;
    if (!rest.sees_any(words_for_range)) return false;
    const auto foot = std::ranges::find(lexicon.rules->types, Arm::Infantry, &TroopType::arm);
    if (rest.sees_any("musket|musketry") && foot != lexicon.rules->types.end() && foot->weapon != nullptr) {
        clause.test = ClauseTest::Within;
        clause.distance = foot->weapon->range();
    } else {
        clause.test = rest.sees_any("charge|charging|reach") ? ClauseTest::InChargeRange : ClauseTest::InRange;
        clause.number = rest.sees_any("close|short|point-blank|point|canister") ? 1 : 0;
    }
    rest.take_any(words_for_range);
    clause.negated = clause.negated != is_out;
    tokens = rest;
    return true;
}

bool take_nearness(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    if (take_range(tokens, lexicon, clause)) return true;
    const bool is_beyond = tokens.take_any("beyond|further than|more than");
    if (is_beyond || tokens.take_any(words_for_within)) {
        clause.test = ClauseTest::Within;
        clause.negated = clause.negated != is_beyond;
        clause.distance = take_distance(tokens);
        tokens.take("away");
        if (tokens.take_any("of|from") && !tokens.take_any(words_for_us) && !take_origin(tokens, lexicon, clause))
            take_place(tokens, lexicon);
        return true;
    }
    if (!tokens.take_any(words_for_near)) return false;
    if (take_flank(tokens, clause)) return true;
    clause.test = take_origin(tokens, lexicon, clause) ? ClauseTest::Within : ClauseTest::Near;
    clause.distance = near_a_place;
    return true;
}

bool take_declaration(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    clause.or_fires = tokens.take_any("attacks|attack|attacking");
    const auto row = clause.or_fires ? words_for_stances.begin()
                                     : std::ranges::find_if(words_for_stances, [&](const auto& each) {
                                           return tokens.take_any(each.phrases);
                                       });
    if (row == words_for_stances.end()) return false;
    clause.test = ClauseTest::Declares;
    clause.stance = row->meaning;
    if (clause.stance == Stance::Forms) clause.formation = try_formation(tokens, lexicon);
    if (clause.stance == Stance::Fires ? !tokens.take_any("at|on") : clause.stance != Stance::Charges) return true;
    if (tokens.ends_phrase(0) || tokens.take_any(words_for_us)) return true;
    if (clause.or_fires && !lexicon.friends.match(tokens) && sees_place(tokens, lexicon)) {
        take_origin(tokens, lexicon, clause);
        clause.test = ClauseTest::Within;
        clause.distance = near_a_place;
    } else if (lexicon.friends.match(tokens) || !sees_verb(tokens)) {
        clause.friend_name = take_friend(tokens, lexicon);
    }
    return true;
}

[[noreturn]] void unknown_enemy_test(const Tokens& tokens) {
    if (tokens.sees("morale") || tokens.sees("strength")) {
        tokens.fail(fmt::format("your troops cannot tell an enemy's {}", tokens.peek()),
                    "Ask what they can see, like `enemy is disordered`.");
    }
    Strings tests = all_words<Stance>();
    for (const Strings& more : {Strings{"within", "in sight", "on flank"}, all_words<Arm>(), visible_tests()})
        add_all(tests, more);
    tokens.expected(
        "something that can be asked of an enemy",
        suggest_one_of(tokens.peek(tokens.phrase_length() == 2 && !parse_length(tokens.ahead(1)) ? 2 : 1), tests));
}

}  // namespace

bool sees_enemy_test(Tokens tokens) {
    take_link(tokens);
    Clause unused;
    return tokens.sees_any(words_for_within) || tokens.sees_any(words_for_near) ||
           tokens.sees_any(words_for_seen) || tokens.sees_any("attacks|attack|in range") ||
           take_flank(tokens, unused) ||
           std::ranges::any_of(words_for_stances, [&](const auto& row) { return tokens.sees_any(row.phrases); });
}

void take_enemy_test(Tokens& tokens, const Lexicon& lexicon, Clause& clause) {
    if (!tokens.ends_phrase(1) && !clause.only_arm) clause.only_arm = try_arm(tokens);
    clause.negated = take_link(tokens);
    if (tokens.take_any(words_for_seen)) {
        clause.test = ClauseTest::InSight;
        if (take_flank(tokens, clause) || take_presence(tokens, lexicon, clause)) return;
        if (tokens.sees_any("within|near")) take_nearness(tokens, lexicon, clause);
    } else if (!take_nearness(tokens, lexicon, clause) && !take_presence(tokens, lexicon, clause) &&
               !take_flank(tokens, clause) && !take_declaration(tokens, lexicon, clause) &&
               !take_visible_test(tokens, lexicon, clause)) {
        unknown_enemy_test(tokens);
    }
}

}  // namespace galloper::orders
