#include "orders/language/idle_words.hpp"

#include "orders/language/parse_action.hpp"
#include "orders/language/parse_place.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

constexpr Phrases words_for_haste =
    "immediately|at once|now|at the double|at the gallop|at the trot|at a walk|at the walk|at full speed|at best "
    "speed|at top speed|at speed|with all speed|with all haste|quickly|as fast as possible|as fast as you can|as "
    "quickly as possible|as soon as possible|slowly|cautiously|steadily|straight away|by the quickest route|by the "
    "shortest route|by the quickest way";
constexpr Phrases words_for_resolve =
    "at all costs|at any cost|to the last|to the last man|come what may|no matter what|whatever happens|in good "
    "order|home|if possible|if you can|please";
constexpr Phrases words_for_everyone =
    "all battalions|all units|all batteries|all squadrons|all regiments|all guns|everyone|whole brigade|whole "
    "division|the whole brigade|the whole division|the whole line|whole line";
constexpr Phrases other_idle_words =
    "out of sight|out of sight of the guns|, out of sight|, out of sight of the guns|there|here|on arrival|on "
    "arrival ,|once there|when there|again|always|continue to|in place|on the spot|where you are|until further "
    "orders|for now|for the moment|as well|too";

// Troops never pursue unless they are ordered to.
constexpr Phrases words_for_no_pursuit = "no pursuit|do not pursue|don't pursue|without pursuing";
constexpr Phrases words_for_no_charge = "do not charge|don't charge";
constexpr Phrases words_for_no_fight =
    "do not get engaged|don't get engaged|do not engage|don't engage|avoid combat|avoid contact|avoid a fight|"
    "avoiding combat|avoiding contact|do not get into melee|don't get into melee|report back|report";
constexpr Phrases words_for_no_retreat =
    "not a step back|not one step back|no retreat|do not retreat|don't retreat|do not give ground|don't give "
    "ground";
constexpr Phrases words_for_facing_enemy =
    "keeping face to the enemy|face to the enemy|keeping face|keeping your face to the enemy|keeping front to the "
    "enemy";

bool take_opening_without_effect(Tokens& tokens, const Lexicon& lexicon) {
    if (tokens.take_any("move up|come up|fix bayonets|draw sabres|save the guns|act as rearguard|act as the "
                        "rearguard|call off the "
                        "pursuit|call off the attack|call off the charge|stop the pursuit|no pursuit|do not pursue|"
                        "don't pursue|get out of harm's way"))
        return true;
    if (tokens.take_any("cancel|ignore|disregard")) {
        tokens.take_any("the|my|all");
        tokens.take_any("last|previous");
        return tokens.take_any("order|orders|charge|attack|advance|move|march");
    }
    if (!tokens.take_any("leave|abandon|evacuate|give up|quit|get out of|pull out of")) return false;
    if (!sees_place(tokens, lexicon)) return try_friend(tokens, lexicon).has_value();
    take_place(tokens, lexicon);
    tokens.last_place.reset();
    return true;
}

}  // namespace

void skip_idle_words(Tokens& tokens) {
    while (tokens.take_any(words_for_haste) || tokens.take_any(words_for_resolve) ||
           tokens.take_any(words_for_everyone) || tokens.take_any(other_idle_words)) {
    }
}

void skip_preamble(Tokens& tokens, const Lexicon& lexicon) {
    skip_idle_words(tokens);
    if (Tokens rest = tokens; rest.take("all") && sees_verb(rest)) tokens = rest;
    if (Tokens rest = tokens;
        take_opening_without_effect(rest, lexicon) && rest.take_any("and|,|:|, and") && sees_verb(rest))
        tokens = rest;
    skip_idle_words(tokens);
}

void skip_closing_remark(Tokens& tokens, const Step& step) {
    const Verb verb = step.verb;
    const bool keeps_clear = verb == Verb::Scout || verb == Verb::Screen || verb == Verb::MoveOff;
    const bool stands = verb == Verb::StandFast || verb == Verb::Hold || verb == Verb::Defend;
    const bool faces_enemy = verb == Verb::FallBack || verb == Verb::Withdraw || verb == Verb::RetireInTurn;
    Tokens rest = tokens;
    rest.take_any(",|but|, but|and|, and");
    if (rest.take_any(words_for_no_pursuit) || (keeps_clear && rest.take_any(words_for_no_fight)) ||
        (stands && rest.take_any(words_for_no_retreat)) || (faces_enemy && rest.take_any(words_for_facing_enemy)) ||
        (!is_task(verb) && verb != Verb::Charge && rest.take_any(words_for_no_charge)) ||
        ((verb == Verb::Charge || verb == Verb::Attack) && rest.take("with the bayonet")) ||
        (verb == Verb::Relieve && rest.take_any("in the line|in line")) ||
        ((verb == Verb::Fire || verb == Verb::KeepStation || verb == Verb::Support) &&
         rest.take_any("as it advances|as they advance|as it retires|as they retire")))
        tokens = rest;
}

}  // namespace galloper::orders
