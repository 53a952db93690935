// Reads victory conditions, which are short sentences such as `The French win if they hold two objectives`.

#include <fmt/core.h>

#include <map>

#include "base/core/lists.hpp"
#include "io/scenario/scenario_parts.hpp"
#include "orders/language/tokens.hpp"

namespace galloper::io {
namespace {

constexpr std::size_t most_conditions = 100;
constexpr const char* kinds_of_condition =
    "Write it like `hold two of A, B and C`, `get four units off by ROAD`, `lose under a third` or `destroy half "
    "of the enemy`.";
constexpr orders::Phrases at_the_end =
    "at nightfall|by nightfall|at dusk|by dusk|at dark|by dark|at the end|by the end|at the end of the game|at the "
    "end "
    "of the battle|at the end of the day|at game end|when the game ends|when the battle ends|until nightfall|until "
    "dark";

// A comma in `2,000` is part of the figure.
std::string without_thousands(std::string text) {
    for (std::size_t i = 1; i + 3 < text.size(); ++i) {
        if (text[i] == ',' && is_digit(text[i - 1]) && std::ranges::all_of(text.substr(i + 1, 3), is_digit))
            text.erase(i, 1);
    }
    return text;
}

std::string with_fractions_named(std::string text) {
    text += " ";
    for (const NamedFraction& fraction : named_fractions) {
        for (const char* after : {" ", ","})
            text = replace_all(text, fmt::format(" {}/{}{}", fraction.number, fraction.out_of, after),
                               fmt::format(" {}{}", split(fraction.names, '|').front(), after));
    }
    return std::string(trim(text));
}

class ConditionParser {
public:
    ConditionParser(std::string_view text, const Setting& setting) : tokens_(text), setting_(setting) {}

    // Throws a ParseError. Returns the side too, if the sentence names it.
    std::pair<VictoryCondition, std::optional<Side>> parse() {
        VictoryCondition condition;
        const std::optional<Side> side = take_subject(condition);
        do {
            tokens_.take_any("they|it|we|you");
            condition.requirements.push_back(take_requirement());
            tokens_.take_any(at_the_end);
        } while (tokens_.take_any("and|, and|while|but|, but") || takes_comma_before_requirement());
        if (tokens_.take_any("for|, for|:|(|worth|, worth")) {
            condition.points = take_points();
            tokens_.take(")");
        }
        if (tokens_.sees_any("or|, or"))
            tokens_.fail("one condition cannot have an `or`", "Write each way to win as an item of its own.");
        if (!tokens_.done())
            tokens_.fail(fmt::format("`{}` is not understood here", tokens_.typed(tokens_.left())),
                         kinds_of_condition);
        return {condition, side};
    }

private:
    // Takes the longest of the names that comes next, with or without `the`.
    std::optional<std::size_t> take_name(const Strings& names) {
        std::optional<std::size_t> best;
        std::string taken;
        for (std::size_t i = 0; i < names.size(); ++i) {
            for (const std::string& words : {orders::as_tokens(names[i]), "the " + orders::as_tokens(names[i])}) {
                if (words.size() <= taken.size() || !tokens_.sees(words)) continue;
                best = i;
                taken = words;
            }
        }
        if (best) tokens_.take(taken);
        return best;
    }

    std::optional<int> take_number() {
        static const Strings words{"one",   "two",   "three", "four", "five",   "six",
                                   "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
        const auto word = std::ranges::find(words, tokens_.peek());
        const std::optional<int> number = word != words.end()
                                              ? std::optional(static_cast<int>(word - words.begin()) + 1)
                                          : tokens_.peek().ends_with('%') ? std::nullopt
                                                                          : parse_whole(tokens_.peek());
        if (number) tokens_.skip();
        return number;
    }

    int take_points() {
        const int points = take_number().value_or(0);
        if (points < 1 || points > 1000 || !tokens_.take_any("points|point|victory points|vp"))
            tokens_.fail("this is not a number of points", "Write it like `3 points`, from 1 to 1000.");
        return points;
    }

    std::optional<Side> take_subject(VictoryCondition& condition) {
        const std::optional<std::size_t> side = take_name({setting_.sides.first, setting_.sides.second});
        if (!side) tokens_.take_any("they|we|you");
        if (tokens_.take_any(side ? orders::Phrases("score|scores|get|gets|gain|gains")
                                  : orders::Phrases("score|scores")))
            condition.points = take_points();
        else
            tokens_.take_any("win|wins|must|:|need to|needs to");
        tokens_.take_any("if|by|for|when");
        return side ? std::optional(both_sides.at(*side)) : std::nullopt;
    }

    Strings take_names(const Strings& names, std::string_view what, orders::Phrases joiners) {
        Strings found;
        std::set<std::string> joining_words;
        for (orders::Tokens before = tokens_; found.empty() || tokens_.take_any(joiners); before = tokens_) {
            const std::string joined_by(found.empty() ? "" : tokens_.last_word());
            const std::optional<std::size_t> index = take_name(names);
            if (!index && !found.empty() && sees_requirement()) {
                tokens_ = before;
                break;
            }
            const std::string typed = tokens_.typed(tokens_.phrase_length());
            if (!index && typed.empty()) tokens_.expected(what, suggest_one_of("", names));
            if (!index)
                tokens_.fail(fmt::format("`{}` is not {}", typed, what),
                             names.empty() ? "The scenario has none." : suggest_one_of(typed, names));
            if (contains(found, names[*index]))
                tokens_.fail(fmt::format("{} is named twice", names[*index]), "Remove one.");
            found.push_back(names[*index]);
            joining_words.insert(joined_by);
        }
        has_seen_or_ = joining_words.contains("or");
        if (has_seen_or_ && joining_words.contains("and"))
            tokens_.fail("a list with both `and` and `or` can be read in two ways",
                         "Write it like `hold two of A, B and C`.");
        return found;
    }

    bool takes_comma_before_requirement() {
        const orders::Tokens before = tokens_;
        if (tokens_.take(",") && !tokens_.sees_any("for|worth") && sees_requirement()) return true;
        tokens_ = before;
        return false;
    }

    [[nodiscard]] bool sees_requirement() const {
        return tokens_.sees_any("they|it|we|you|for|worth") || tokens_.sees_any(holding) ||
               tokens_.sees_any(leaving) || tokens_.sees_any(losing) || tokens_.sees_any(inflicting);
    }

    Requirement take_hold() {
        const Strings objectives = names_of(setting_.objectives);
        const auto all = static_cast<int>(objectives.size());
        Requirement requirement{RequirementKind::Hold};
        const orders::Tokens start = tokens_;
        const bool begins_with_name = take_name(objectives).has_value();
        tokens_ = start;
        if (!begins_with_name) {
            tokens_.take_any("at least|any");
            requirement.number = tokens_.take_any("all|every|both") ? -1
                                 : tokens_.take_any("an|a|either")  ? 1
                                                                    : take_number().value_or(0);
            tokens_.take("or more");
        }
        if (requirement.number != 0) tokens_.take_any("of|out of|of the|out of the|the");
        const orders::Tokens before_total = tokens_;
        const bool has_names = take_name(objectives).has_value();
        tokens_ = before_total;
        const std::optional<int> total = has_names ? std::nullopt : take_number();
        if (total && total != all)
            tokens_.fail(
                fmt::format("the scenario has {}, and not {}", counted(all, "objective", "objectives"), *total),
                "Name the ones that count, like `hold two of A, B and C`.");
        const bool is_any =
            !has_names && requirement.number != 0 && (tokens_.take_any("objectives|objective") || total);
        if (!is_any) requirement.places = take_names(objectives, "an objective", ",|and|, and|or|, or");
        if (requirement.number == 0 && has_seen_or_) requirement.number = 1;
        if (is_any && requirement.number < 0) requirement.places = objectives;
        const int most = is_any ? all : static_cast<int>(requirement.places.size());
        if (requirement.number <= 0) requirement.number = most;
        if (requirement.number > most || most == 0)
            tokens_.fail(fmt::format("nobody can hold {} of {}", requirement.number,
                                     counted(most, "objective", "objectives")),
                         "Lower the number, or add objectives.");
        return requirement;
    }

    Requirement take_exit() {
        tokens_.take("at least");
        Requirement requirement{RequirementKind::Exit, tokens_.take("a") ? 1 : take_number().value_or(0)};
        tokens_.take("or more");
        if (requirement.number < 1 || !tokens_.take_any("units|unit"))
            tokens_.fail("this does not say how many units must leave",
                         "Write it like `get four units off by ROAD`.");
        tokens_.take_any("off|off the table|off the field|off table|away");
        const Battlefield& field = *setting_.field;
        Strings ways = entries_of(field);
        if (ways.empty())
            tokens_.fail("troops leave the table only by an entry, and it has none",
                         "Add a piece of terrain with `kind: entry`.");
        if (!tokens_.take_any("by|by way of|along|via|at|down|up|through")) return requirement;
        std::map<std::string, Strings> entries_by_road;
        for (const std::string& entry : entries_of(field)) {
            for (const FeatureId road : roads_by(field, entry_called(field, entry), near_an_exit))
                entries_by_road[field.feature(road).name].push_back(entry);
        }
        entries_by_road.erase("");
        for (const auto& [road, entries] : entries_by_road) ways.push_back(road);
        // A road stands for its entry, since that is what an order to leave must name.
        for (const std::string& way : take_names(ways, "an entry, or a road that leads to one", ",|or|, or")) {
            const Strings entries = entries_by_road.contains(way) ? entries_by_road.at(way) : Strings{way};
            if (entries.size() > 1)
                tokens_.fail(fmt::format("{} leaves the table at both {}", way, list_with(entries, "and")),
                             "Name the entry that counts.");
            requirement.places.push_back(entries.front());
        }
        return requirement;
    }

    Requirement take_share(RequirementKind kind) {
        for (const NamedFraction& fraction : named_fractions) {
            for (const std::string_view name : split(fraction.names, '|')) {
                if (tokens_.take(name)) return {kind, fraction.number, fraction.out_of};
            }
        }
        const bool has_sign = tokens_.peek().ends_with('%');
        const int number = parse_whole(tokens_.peek()).value_or(0);
        if (number > 0) tokens_.skip();
        const bool is_percentage = has_sign || tokens_.take_any("%|percent|per cent");
        if (number > 0 && is_percentage && number <= 100) return {kind, number, 100};
        if (number > 0 && !is_percentage && tokens_.take_any("men|man|casualties|losses")) return {kind, number};
        tokens_.fail("this does not say how great the losses are",
                     "Give a share, like `a third` or `30%`, or a figure, like `2,000 men`.");
    }

    Requirement take_requirement() {
        if (tokens_.take_any(holding)) return take_hold();
        if (tokens_.take_any(leaving)) return take_exit();
        const bool is_own = tokens_.take_any(losing);
        if (is_own && !tokens_.take_any("under|less than|fewer than|below"))
            tokens_.fail("a limit on a side's own losses is written with `under`",
                         "Write it like `lose under a third`.");
        if (!is_own && !tokens_.take_any(inflicting))
            tokens_.fail(fmt::format("`{}` is not a victory condition", tokens_.typed(tokens_.left())),
                         kinds_of_condition);
        tokens_.take("at least");
        Requirement requirement = take_share(is_own ? RequirementKind::LoseUnder : RequirementKind::Inflict);
        tokens_.take_any("losses|casualties");
        if (tokens_.take_any("of|on") && !take_name({setting_.sides.first, setting_.sides.second}))
            is_own ? tokens_.take_any("their|its|our|your|the") : tokens_.take_any("the enemy|the enemy's|his");
        tokens_.take_any("army|men|strength|force|troops");
        return requirement;
    }

    static constexpr orders::Phrases holding =
        "hold|holds|holding|take|takes|taking|capture|captures|keep|keeps|control|controls|take and hold|still "
        "hold";
    static constexpr orders::Phrases leaving = "get|gets|getting|exit|exits|march|marches|bring|brings";
    static constexpr orders::Phrases losing = "lose|loses|losing|have lost|has lost|suffer|suffers|suffering";
    static constexpr orders::Phrases inflicting =
        "destroy|destroys|destroying|inflict|inflicts|inflicting|cost the enemy|costs the enemy";

    orders::Tokens tokens_;
    const Setting& setting_;
    bool has_seen_or_ = false;  // The last list of names was joined by `or`.
};

std::optional<VictoryCondition> read_condition(const YamlValue& item, const Setting& setting,
                                               std::optional<Side> own) {
    const bool has_keys = item.node()->is(YamlNode::Kind::Map);
    const YamlMap form(has_keys ? item : YamlValue(nullptr, "", item.origin(), item.diagnostics()),
                       "a victory condition", {"if", "side", "points", "secret"});
    const YamlValue sentence = has_keys ? form.need("if") : item;
    const std::string text =
        with_fractions_named(without_thousands(replace_all(without_full_stop(sentence.prose()), "\n", " ")));
    if (text.empty()) return std::nullopt;
    try {
        auto [condition, side] = ConditionParser(text, setting).parse();
        const auto keyed = form["side"].choice({setting.sides.first, setting.sides.second}, "one of the sides");
        std::set<Side> sides;
        for (const std::optional<Side> named :
             {own, side, keyed ? std::optional(both_sides.at(*keyed)) : std::nullopt}) {
            if (named) sides.insert(*named);
        }
        if (sides.size() != 1) {
            item.error(sides.empty() ? "this condition does not say which side it is for"
                                     : "this condition is given to both sides",
                       fmt::format("Put it under one side's own `victory`, or begin it like `{} win if they`.",
                                   setting.sides.first));
            return std::nullopt;
        }
        condition.side = *sides.begin();
        if (form["points"] && condition.points) form["points"].error("the points are given twice", "Remove one.");
        if (form["points"]) condition.points = form["points"].whole({1, 1000}, 1);
        if (condition.points && setting.rules().army_points)
            item.diagnostics().warn(item.origin(), "points change nothing in rules that have army points",
                                    "Leave the points out, and the condition wins the battle.");
        condition.is_secret = form["secret"].says_yes();
        return condition;
    } catch (const orders::ParseError& error) {
        sentence.error(error.cause, error.remedy);
        return std::nullopt;
    }
}

}  // namespace

std::vector<VictoryCondition> read_victory(const YamlValue& list, const Setting& setting,
                                           std::optional<Side> side) {
    std::vector<VictoryCondition> conditions;
    for (const YamlValue& item : list.items(most_conditions, "victory conditions")) {
        if (std::optional<VictoryCondition> condition = read_condition(item, setting, side))
            conditions.push_back(std::move(*condition));
    }
    return conditions;
}

}  // namespace galloper::io
