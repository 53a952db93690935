#pragma once

#include "core/flags.hpp"
#include "formats/form.hpp"
#include "rules/rule_book.hpp"

namespace galloper {

// The parts of read_rules, in the order in which they must be read.
void read_troops(const Form& file, RuleBook& rules);
void read_terrain(const Form& file, RuleBook& rules);
void read_combat(const Form& file, RuleBook& rules);
void read_hit_dice(const Form& file, RuleBook& rules);
void read_morale_grades(const Form& file, RuleBook& rules);
void read_clock(const Form& file, RuleBook& rules);
void read_stand_melee(const Form& file, RuleBook& rules);
void read_derived_morale(const Form& file, RuleBook& rules);
void read_options(const Form& file, RuleBook& rules);
void read_stand_options(const Form& file, RuleBook& rules);
void read_army_options(const Form& file, RuleBook& rules);

// A table's own number, as a row for troops of whom that word is true.
inline Modifier row_for(std::string name, int add, std::string_view trait) {
    return {{std::move(name), add}, {{{std::string(trait)}}}};
}

Names kinds_in(const Form& file);  // of terrain

std::vector<TraitTest> read_tests(const Value& list, const RuleBook& rules);

using NumberReader = int (Value::*)(Range, int) const;

// Rows that each give a number, under that key, to the troops that they describe.
Modifiers read_modifiers(const Value& rows, const RuleBook& rules, const std::string& key = "add",
                         NumberReader read = &Value::whole);

// A move, a range or an edge, which nothing could be reckoned with if it were nothing or most of a table.
Length read_distance(const Value& value, Length least, Length otherwise = {});

MarchRates read_rates(const Form& form);

// A table with fixed keys, all of them needed, besides the `source` that any table may have.
Form table_of(const Form& file, std::string_view name, Names keys);

// The rows of a table whose keys are the rule set's own words, folded.
std::vector<std::pair<std::string, Value>> rows_of(const Value& table);

template <class Enum>
Flags<Enum> read_flags(const Value& list, std::string_view what) {
    Flags<Enum> flags;
    for (const Value& item : list.items()) {
        if (const auto value = item.one_of<Enum>(what)) flags.add(*value);
    }
    return flags;
}

}  // namespace galloper
