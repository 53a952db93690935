#pragma once

// The table of verbs. A verb's row says how it is written, who can obey it, how it is put into plain words and how
// it is planned. The parser, the checker, the page's menus and the planner all read the rows.
//
// To add a verb:
//   1. Name it and spell it in model/rules/verb.hpp.
//   2. Write its row, with its grammar and its planner, in the file of this folder that has its kind of verb.
//   3. Declare the row in verb_list.hpp, and list it there. That file does not compile until every verb is listed.
// The adjudicator carries out the course and the formation that a planner gives. It needs code of its own only for
// a verb that has some other effect.

#include "orders/language/lexicon.hpp"
#include "orders/language/paraphrase.hpp"
#include "orders/plan/command_layouts.hpp"
#include "orders/plan/plan_action.hpp"

namespace galloper::orders {

enum class VerbTrait : std::uint8_t {
    AlwaysPossible,     // A unit never passes it over, so the lines below it are never reached.
    Endless,            // A unit repeats it for as long as it can, unless it is a march to a place.
    DoneOnce,           // It is a sequence even without a `then`, so a unit passes it over once it is done.
    KeepsStill,         // A unit that is lying down stays down.
    AvoidsEnemy,        // The plan depends on which enemy the unit is getting away from.
    TargetsCommanders,  // Its target need not be troops.
    DeclaredAsMove,     // The enemy is told only `move`.
    Manoeuvre,          // A command does it as one body, from where its units stand when it begins.
    Task,               // The tactical planner turns it into ordinary lines as each turn begins.
    NamesCommand,       // The friend that it names may be a command.
    March               // A command does it together: its units keep pace, and each gets a station at the goal.
};

// A function may be left out, but any verb that is not a task needs at least one of the two planners.
struct VerbRow {
    Phrases synonyms;           // Other ways to say the verb.
    std::string_view topic;     // The heading of its menu on the report page.
    std::string_view patterns;  // Its entries in that menu, each as in an OrderPattern, with `|` between them.
    Stance stance = Stance::Holds;
    Flags<VerbTrait> traits;
    Flags<Occasion> occasions;  // The special lists, such as `on being hit`, in which it is allowed.

    // Says whether troops of a type could ever do it. By default all can.
    bool (*is_fit)(const TroopType&) = nullptr;
    // Reads the words after the verb into the step. By default the verb stands alone.
    void (*parse)(Tokens&, const Lexicon&, Step&) = nullptr;
    // Refuses a step that is well formed, but names the wrong kind of place or enemy.
    Objection (*check)(const View&, const Step&) = nullptr;
    // Puts the step into plain words for the receipt. By default that is the verb itself.
    std::string (*paraphrase)(const StepWording&) = nullptr;
    // Troops can be given the verb only if it has the first planner, and march blocks only if it has the second.
    StepPlanner plan = nullptr;
    StepPlanner plan_for_blocks = nullptr;
    // Says where each unit is to end, for a verb whose planner then sends it there.
    CommandLayout (*lay_out)(const LayoutContext&) = nullptr;
};

const VerbRow& row_for(Verb verb);
std::vector<Verb> verbs_in_menu_order();

inline Stance stance_of(Verb verb) {
    return row_for(verb).stance;
}

inline bool has_trait(Verb verb, VerbTrait trait) {
    return row_for(verb).traits.has(trait);
}

inline bool is_task(Verb verb) {
    return has_trait(verb, VerbTrait::Task);
}

inline bool is_for_troops(Verb verb) {
    return row_for(verb).plan != nullptr || is_task(verb);
}

inline bool is_for_blocks(Verb verb) {
    return row_for(verb).plan_for_blocks != nullptr;
}

inline bool is_fit_for(const TroopType& type, Verb verb) {
    return row_for(verb).is_fit == nullptr || row_for(verb).is_fit(type);
}

inline bool suits(Occasion occasion, Verb verb) {
    return row_for(verb).occasions.has(occasion);
}

inline bool is_march_to_place(const Step& step) {
    return step.place && has_trait(step.verb, VerbTrait::March);
}

}  // namespace galloper::orders
