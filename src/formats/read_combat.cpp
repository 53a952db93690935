#include <fmt/core.h>

#include "core/lists.hpp"
#include "formats/rule_tables.hpp"

namespace galloper {
namespace {

Names trait_words(const RuleBook& rules) {
    Names words = rules.qualities;
    for (const Names& more :
         {all_words<Arm>(), names_of(rules.types), names_of(rules.formations), names_of(rules.terrain),
          all_words<Status>(), all_words<Cover>(), all_words<Circumstance>()}) {
        add_all(words, more);
    }
    for (const TroopType& type : rules.types) add_all(words, type.counts_as);
    for (const std::string_view time : rules.clock ? clock_traits(0) : Traits()) words.emplace_back(time);
    return words;
}

ChartRow read_chart_row(const Value& value, Stance threat) {
    Names possible;
    for (const Outcome outcome : all_values<Outcome>()) {
        if (threat_behind(outcome) == threat && outcome != Outcome::Falters) possible.emplace_back(word(outcome));
    }
    ChartRow row{};
    const std::vector<Value> cells = value.items();
    if (cells.size() != row.size())
        value.error("a row of the chart has four outcomes",
                    "Give one each for a quarter of morale, half, all of it, and over.");
    for (std::size_t i = 0; i < std::min(cells.size(), row.size()); ++i) {
        // A star marks a published cell.
        const std::string text = replace_all(fold(cells[i].text()), "*", "");
        if (!contains(possible, text))
            cells[i].error(fmt::format("`{}` is not an outcome when X {}", text, word(threat)),
                           suggest_one_of(text, possible));
        row.at(i) = from_word<Outcome>(text).value_or(Outcome::Stands);
    }
    return row;
}

void read_chart(const Form& file, RuleBook& rules) {
    const Form chart = table_of(file, "chart", {"charges", "fires"});
    for (const Stance threat : {Stance::Charges, Stance::Fires}) {
        for (const auto& [key, row] : chart[word(threat)].entries()) {
            const auto stance = key.one_of<Stance>("something that Y can do");
            if (stance == Stance::Charges)
                key.error("a charge that is met needs no roll",
                          "Remove this row. A unit that charges someone else counts as moving.");
            if (stance) rules.chart[{threat, *stance}] = read_chart_row(row, threat);
        }
    }
}

void read_fire(const Form& file, RuleBook& rules) {
    const Form table = table_of(file, "fire", {"die", "least", "modifiers"});
    for (const Value& face : table.need("die").items()) rules.fire.die.push_back(face.percent({0, 1000}));
    if (table["die"] && rules.fire.die.empty())
        table["die"].error("a die needs faces", "Give a share for each, like `[50%, 100%, 150%]`.");
    for (const Weapon& weapon : rules.weapons) {
        if (std::ranges::any_of(weapon.nearest_first, [](RangeBand band) { return band.dice > 1; }))
            table.value().error(
                fmt::format("the weapon `{}` rolls dice, and these rules have no `hit dice`", weapon.name),
                "Give each of its ranges the men hit for each thousand who fire.");
    }
    rules.fire.least = table.need("least").percent({0, 100});
    rules.fire.modifiers = read_modifiers(table["modifiers"], rules, "add", &Value::percent);
}

void read_melee(const Form& file, RuleBook& rules) {
    const Form table = table_of(file, "melee",
                                {"die", "morale per point", "beaten by", "routed by", "outnumbered at", "losses",
                                 "beaten morale", "breaks off", "modifiers"});
    MeleeRules& melee = rules.melee;
    melee.die = table.need("die").whole({2, 100});
    melee.morale_per_point = table.need("morale per point").whole({1, 1000});
    melee.beaten_by = table.need("beaten by").whole({1, 100});
    melee.routed_by = table.need("routed by").whole({melee.beaten_by, 1000});
    melee.outnumbered_at = table.need("outnumbered at").percent({101, 10'000});
    const Form losses(table.need("losses"), "`losses`", all_words<MeleeResult>());
    for (const MeleeResult result : all_values<MeleeResult>())
        melee.losses[result] = losses.need(word(result)).percent({0, 100});
    melee.beaten_morale = table.need("beaten morale").percent({0, 100});
    melee.breaks_off = read_flags<Arm>(table["breaks off"], "an arm");
    melee.modifiers = read_modifiers(table["modifiers"], rules);
}

void read_morale(const Form& file, RuleBook& rules) {
    const Form table = table_of(file, "morale",
                                {"per tenth lost", "shaken below", "routs by", "retreat", "rout", "rally",
                                 "led rally", "no rally within", "friend routs", "friend within", "modifiers"});
    const auto points = [&](std::string_view key) { return table.need(key).percent({0, 101}); };
    const auto inches = [&](std::string_view key) { return table.need(key).length(); };
    rules.morale = {points("per tenth lost"),
                    points("shaken below"),
                    points("routs by"),
                    points("rally"),
                    points("led rally"),
                    points("friend routs"),
                    inches("friend within"),
                    inches("retreat"),
                    inches("rout"),
                    inches("no rally within"),
                    read_modifiers(table["modifiers"], rules, "add", &Value::percent)};
}

}  // namespace

std::vector<TraitTest> read_tests(const Value& list, const RuleBook& rules) {
    const Names known = list ? trait_words(rules) : Names();
    std::vector<TraitTest> tests;
    for (const Value& item : list.items()) {
        const std::string text = fold(item.text());
        TraitTest& test = tests.emplace_back(TraitTest{{}, text.starts_with("not ")});
        const std::string alternatives =
            replace_all(std::string_view(text).substr(test.negated ? 4 : 0), " or ", "|");
        for (const std::string_view trait : split(alternatives, '|')) {
            if (!contains(known, trait) && !trait.starts_with("nation "))
                item.error(fmt::format("`{}` is not something that a modifier can ask", trait),
                           suggest_one_of(trait, known));
            test.any_of.emplace_back(trait);
        }
    }
    return tests;
}

Modifiers read_modifiers(const Value& rows, const RuleBook& rules, const std::string& key, NumberReader read) {
    Modifiers modifiers;
    for (const auto& [name, row] : rows.entries()) {
        const Form form(row, "a modifier", {"unit", "enemy", key});
        modifiers.push_back({{name.name(), (form.need(key).*read)({-1000, 1000}, 0)},
                             read_tests(form["unit"], rules),
                             read_tests(form["enemy"], rules)});
    }
    return modifiers;
}

void read_combat(const Form& file, RuleBook& rules) {
    read_clock(file, rules);
    read_chart(file, rules);
    for (const auto& [table, other] : {std::pair("fire", "hit dice"),
                                       {"melee", "hit dice"},
                                       {"morale", "morale grades"},
                                       {"melee", "melee by stands"},
                                       {"morale", "derived morale"},
                                       {"morale grades", "derived morale"}}) {
        if (file[table] && file[other])
            file[other].error(fmt::format("`{}` takes the place of `{}`, and this rule set has both", other, table),
                              fmt::format("Remove one, or write `{}: none`.", table));
    }
    if (file["hit dice"]) {
        read_hit_dice(file, rules);
    } else {
        read_fire(file, rules);
        if (!file["melee by stands"]) read_melee(file, rules);
    }
    if (file["melee by stands"]) read_stand_melee(file, rules);
    (file["derived morale"]  ? read_derived_morale
     : file["morale grades"] ? read_morale_grades
                             : read_morale)(file, rules);
    const Form command = table_of(file, "command", {"radius", "hit", "caught", "mourned", "army commander within"});
    rules.command = {command.need("radius").length(), command.need("hit").percent({0, 100}),
                     command.need("caught").percent({0, 100}), command.need("mourned").percent({0, 100}),
                     command["army commander within"].length()};
    const Form victory = table_of(file, "victory", {"objective within", "breaks at", "men per point", "abandoned"});
    const auto unless_replaced = [&](std::string_view key) {
        return file["army points"] || file["morale clock"] ? victory[key] : victory.need(key);
    };
    rules.victory = {victory.need("objective within").length(), unless_replaced("breaks at").percent({1, 100}),
                     unless_replaced("men per point").whole({1}), victory.need("abandoned").percent({0, 100})};
}

}  // namespace galloper
