// The tables for an army as a whole: its leaders, and how it gives up.

#include <fmt/core.h>

#include "formats/rule_tables.hpp"

namespace galloper {
namespace {

void read_leaders(const Form& file, RuleBook& rules) {
    const Form table = table_of(file, "leaders", {"die", "chief adds", "ratings", "each point is worth"});
    Leaders& leaders = rules.leaders.emplace(
        Leaders{table.need("die").whole({2, 100}, 6), table["chief adds"].whole({-100, 100})});
    for (const auto& [nation, faces] : table.need("ratings").entries()) {
        std::vector<int>& ratings = leaders.ratings[fold(nation.text())];
        for (const Value& face : faces.items()) ratings.push_back(face.as_bonus().whole({0, best_rating}));
        if (std::ssize(ratings) != leaders.die)
            faces.error(fmt::format("the die has {} faces, and this has {}", leaders.die, ratings.size()),
                        "Give a rating of 0, 1 or 2 for each face.");
    }
    if (table["ratings"] && !leaders.ratings.contains(any_other_nation))
        table["ratings"].error("there is no row for the leaders of other nations",
                               fmt::format("Add one called `{}`.", any_other_nation));
    const int worth = table.need("each point is worth").whole({0, 100});
    rules.morale.modifiers.push_back(row_for("an able leader", worth, word(Circumstance::AblyLed)));
    rules.morale.modifiers.push_back(
        row_for("an exceptional leader", worth * best_rating, word(Circumstance::SuperblyLed)));
}

void read_army_points(const Form& file, RuleBook& rules) {
    const Form table = table_of(file, "army points",
                                {"several stands", "one stand", "at half strength", "routing", "captured gun",
                                 "wavers at", "wavering", "tests at", "die", "needs", "seasoned", "raw"});
    const auto points = [&](std::string_view key) { return table.need(key).whole({0, 100}); };
    const int wavers_at = table.need("wavers at").percent({1, 100}, 1);
    const int die = table.need("die").whole({2, 100}, 6);
    rules.army_points = {points("several stands"),
                         points("one stand"),
                         points("at half strength"),
                         points("routing"),
                         table["captured gun"].whole({0, 100}),
                         wavers_at,
                         table.need("tests at").percent({wavers_at, 100}),
                         die,
                         table.need("needs").whole({1, die}),
                         read_tests(table["seasoned"], rules),
                         read_tests(table["raw"], rules)};
    rules.morale.modifiers.push_back(
        row_for("the army wavers", table.need("wavering").percent({-100, 0}), word(Status::Wavering)));
    if (rules.clock)
        table.value().error("these rules have both `army points` and a `morale clock`",
                            "Remove one, or write `morale clock: none`.");
}

}  // namespace

void read_clock(const Form& file, RuleBook& rules) {
    if (!file["morale clock"]) return;
    const Form table = table_of(
        file, "morale clock", {"starts at", "a turn lost", "a unit lost", "the commander lost", "contact within"});
    rules.clock = {
        table.need("starts at").whole({1, highest_clock}, 1), table.need("a turn lost").whole({0, highest_clock}),
        table["a unit lost"].whole({0, highest_clock}), table.need("the commander lost").whole({0, highest_clock}),
        read_distance(table.need("contact within"), {})};
}

void read_derived_morale(const Form& file, RuleBook& rules) {
    const Form table = table_of(file, "derived morale",
                                {"at full strength", "for each point of the clock", "recoil", "recoil costs"});
    rules.derived_morale = {table.need("at full strength").whole({0, 100}),
                            table["for each point of the clock"].whole({0, 100}),
                            table.need("recoil costs").whole({0, 1000})};
    rules.morale.retreat = read_distance(table.need("recoil"), 1_in);
    rules.morale.rout = rules.morale.retreat * 2;
}

void read_army_options(const Form& file, RuleBook& rules) {
    if (file["leaders"]) read_leaders(file, rules);
    if (file["army points"]) read_army_points(file, rules);
}

}  // namespace galloper
