#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "io/rules/load_rules.hpp"
#include "io/rules/rule_schema.hpp"
#include "io/rules/rule_tables.hpp"
#include "io/sheet/read_sheet.hpp"
#include "model/units/body_of_troops.hpp"
#include "orders/language/line_kinds.hpp"
#include "orders/language/parse_line.hpp"

namespace galloper::io {
namespace {

void check_source(const YamlValue& source) {
    std::ignore = source.choice({"published", "house"}, "a table's source");
}

void read_turn(const YamlMap& file, RuleBook& rules) {
    const YamlValue phases = table_of(file, "turn").need("phases");
    for (const YamlValue& phase : phases.items()) {
        const std::string letter = fold(phase.term());
        if (letter.size() != 1 || !is_letter(letter[0]) || contains(rules.phases, letter))
            phase.error("each phase is a letter of its own", "Write it like `[a, b, c]`.");
        rules.phases.push_back(letter);
    }
    if (phases && (rules.phases.empty() || rules.phases.size() > most_phases))
        phases.error("a turn has from 1 to 8 phases", "Write it like `[a, b, c]`.");
    const YamlMap scale = table_of(file, "scale");
    rules.yards = scale.need("yards").whole({1, 10'000});
    rules.minutes = scale.need("minutes").whole({1, 10'000});
    for (const YamlValue& quality : file["qualities"].items()) rules.qualities.push_back(fold(quality.name()));
    for (const YamlValue& nation : file["nations"].items()) rules.nations.push_back(fold(nation.name()));
}

void read_checks(const YamlMap& file, RuleBook& rules) {
    Strings known = rules.qualities;
    for (const Strings& more : {names_of(rules.formations), names_of(rules.types), all_words<Arm>()})
        add_all(known, more);
    const YamlValue table = file.need("checks");
    for (const auto& [key, count] : rows_of(table)) {
        if (!contains(known, key))
            count.error(fmt::format("`{}` is not a quality, a formation, a type or an arm", key),
                        suggest_one_of(key, known));
        rules.checks[key] = count.whole({1, static_cast<int>(rules.phases.size())});
    }
    for (const TroopType& type : rules.types) {
        const auto unchecked = [&](const Formation* formation) {
            return checks_for(rules, type, *formation, "") == 0;
        };
        const YamlNode* types = file["types"].node();
        const YamlNode* own = types != nullptr ? types->find(type.name) : nullptr;
        const YamlNode* model = own != nullptr ? own->find("like") : nullptr;
        std::string like = model != nullptr ? fold(model->text) : "";
        if (!rules.checks.contains(like)) like = std::string(without_full_stop(like));
        if (rules.checks.contains(like) && std::ranges::any_of(type.formations, unchecked))
            rules.checks[type.name] = rules.checks.at(like);
        if (std::ranges::any_of(type.formations, unchecked))
            table.error(fmt::format("`checks` does not say how many phases {} has", type.name),
                        fmt::format("Add `{}:` and a number.", type.name));
    }
}

void read_movement(const YamlMap& file, RuleBook& rules) {
    const YamlMap table = table_of(file, "movement");
    rules.movement = {read_distance(table.need("charge bonus").as_bonus(), {}),
                      std::max(table.need("keep off").length(), 100_mil),
                      table.need("fall back").share_of_move({1, 100})};
    rules.movement.about_turn = table["about turn"].share_of_move({0, 100});
    for (const YamlValue& item : table["chains"].items()) {
        const YamlMap chain(item, "a chain", {"form", "first", "and", "move"});
        const bool rallies =
            chain["first"].choice({"rally"}, "a first step besides a change of formation").has_value();
        const bool fires =
            chain.need("and").choice({"fires", "moves"}, "something that can follow a change of formation") == 0U;
        rules.movement.chains.push_back(
            {rallies ? nullptr : chain.need("form").row_of(rules.formations, "a formation"),
             fires ? Stance::Fires : Stance::Moves, chain["move"].share_of_move({1, 100}, 100)});
    }
    for (const YamlValue& item : table["ordre mixte"].items())
        rules.movement.ordre_mixte.push_back(item.row_of(rules.formations, "a formation"));
    const YamlMap sight = table_of(file, "sight");
    rules.sight = {sight.need("range").length(), sight.need("names").length(), sight.need("in screen").length(),
                   sight.need("lying down").length()};
}

void read_doctrine(const YamlMap& file, RuleBook& rules) {
    const orders::Lexicon lexicon{.rules = &rules};
    Strings known = names_of(rules.types);
    for (const std::string& arm : all_words<Arm>()) known.push_back(arm);
    for (const auto& [key, list] : rows_of(file["doctrine"])) {
        if (!contains(known, key))
            list.error(fmt::format("`{}` is not a type or an arm", key), suggest_one_of(key, known));
        std::vector<Line>& lines = rules.doctrine[key];
        for (const WrittenText& text : read_lines(list)) {
            auto line = orders::parse_line(text.text, lexicon);
            if (!line) {
                list.diagnostics().add(orders::placed(line.error(), text.origin));
            } else if (orders::is_sequence(*line) || line->stages.front().action.back().place) {
                list.diagnostics().error(text.origin, "doctrine cannot name a place, or have a `then`",
                                         "Give such orders in a sheet.");
            } else {
                orders::keep_standing(*line);
                lines.push_back(std::move(*line));
            }
        }
    }
}

}  // namespace

Length read_distance(const YamlValue& value, Length least, Length otherwise) {
    constexpr Length most = 300_in;
    const int errors = value.diagnostics().errors();
    const Length length = value.length(otherwise);
    if (value && value.diagnostics().errors() == errors && (length < least || length > most))
        value.error(fmt::format("`{}` cannot work here", value.text()),
                    fmt::format("Give from {} to {} inches.", exact_inches(least), exact_inches(most)));
    return length;
}

YamlMap table_of(const YamlMap& file, std::string_view name) {
    YamlMap table = read_table(file.need(name), name);
    check_source(table["source"]);
    return table;
}

std::vector<std::pair<std::string, YamlValue>> rows_of(const YamlValue& table) {
    std::vector<std::pair<std::string, YamlValue>> rows;
    for (const auto& [key, row] : table.entries()) {
        if (fold(key.text()) == "source") {
            check_source(row);
        } else {
            if (!row) key.error(fmt::format("`{}` has no value", key.text()), "Give it one, or remove it.");
            rows.emplace_back(fold(key.name()), row);
        }
    }
    return rows;
}

Checked<Rules> read_rules(const YamlNode& resolved, std::string frozen) {
    Diagnostics diagnostics;
    const YamlMap file(whole_file(resolved, diagnostics), "a rule set",
                       {"format",          "name",        "extends",       "turn",         "checks",
                        "scale",           "qualities",   "formations",    "weapons",      "types",
                        "movement",        "terrain",     "sight",         "chart",        "fire",
                        "melee",           "morale",      "command",       "victory",      "doctrine",
                        "limits",          "hit dice",    "morale grades", "stationary",   "breakthrough",
                        "command control", "exhaustion",  "blocks",        "poor drill",   "withdrawal",
                        "about",           "changed",     "nations",       "stands",       "melee by stands",
                        "supports",        "penetration", "routing",       "retiring",     "captured guns",
                        "sniping",         "leaders",     "army points",   "morale clock", "derived morale",
                        "quality",         "other names", "weather",       "light",        "shelling"});
    check_format(file);
    if (!file["extends"] && !file["types"])
        return refuse(resolved.origin, "this rule set extends no other, and has no `types` of its own",
                      "Add `extends:` and the name of the rule set that it changes.");
    const auto rules = std::make_shared<RuleBook>();
    rules->name = file.need("name").name();
    rules->frozen = std::move(frozen);
    read_turn(file, *rules);
    read_troops(file, *rules);
    read_period_tables(file, *rules);
    read_terrain(file, *rules);
    // The later tables use the words that these define, and would only repeat their mistakes.
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    read_checks(file, *rules);
    read_movement(file, *rules);
    read_combat(file, *rules);
    read_options(file, *rules);
    if (diagnostics.errors() == 0) read_doctrine(file, *rules);
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    work_out_reaches(*rules);
    return rules;
}

}  // namespace galloper::io
