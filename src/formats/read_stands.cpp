// The tables for units of several stands, and for what happens to single units under them.

#include <fmt/core.h>

#include "formats/rule_tables.hpp"

namespace galloper {
namespace {

void read_stands(const Form& file, RuleBook& rules) {
    const Form table = table_of(file, "stands", {"last stand", "change places within"});
    rules.stands = {
        table["last stand"].choice({"fights on", "is removed"}, "what becomes of a last stand") == 1U,
        table["change places within"].choice({"any distance", "a column's move"}, "how far a stand can go") == 1U};
}

void read_penetration(const Form& file, RuleBook& rules) {
    const Form table = table_of(file, "penetration", {"carries", "halved for", "add"});
    Penetration& penetration = rules.penetration.emplace(Penetration{{}, read_tests(table["halved for"], rules)});
    for (const auto& [weapon, carry] : table.need("carries").entries())
        penetration.carries[weapon.row_of(rules.weapons, "a weapon")] = read_distance(carry, 100_mil);
    penetration.carries.erase(nullptr);
    const Value add = table.need("add");
    (rules.hit_dice ? rules.hit_dice->fire.to_hit : rules.fire.modifiers)
        .push_back(row_for("shot that has carried through",
                           rules.hit_dice ? add.whole({-1000, 0}) : add.percent({-1000, 0}),
                           word(Circumstance::Penetrating)));
}

void read_routing(const Form& file, RuleBook& rules) {
    const Form table = table_of(file, "routing", {"veer", "friends test for more stands than"});
    rules.routing.veer = table["veer"].whole({0, 90});
    const Value stands = table["friends test for more stands than"];
    if (stands) rules.routing.tests_above = stands.whole({0, 100});
    if (stands && rules.derived_morale) stands.error("these rules have no morale test", "Remove it.");
}

void read_retiring(const Form& file, RuleBook& rules) {
    const Form table = table_of(file, "retiring", {"die", "dice", "more dice"});
    rules.retiring = {table.need("die").whole({2, 20}, 6), table.need("dice").whole({1, 20}),
                      read_modifiers(table["more dice"], rules)};
}

void read_captured_guns(const Form& file, RuleBook& rules) {
    const Form table = table_of(file, "captured guns", {"hauled"});
    rules.guns_can_be_taken = true;
    const Length hauled = read_distance(table.need("hauled"), 100_mil);
    for (TroopType& type : rules.types) {
        if ((type.arm == Arm::Infantry || type.arm == Arm::Cavalry) && !type.is_detachment) type.hauls = hauled;
    }
}

void read_sniping(const Form& file, RuleBook& rules) {
    const Form table = table_of(file, "sniping", {"types", "die", "hits on", "confirmed on"});
    const int die = table.need("die").whole({2, 100}, 6);
    rules.sniping = {die, table.need("hits on").whole({1, die}), table.need("confirmed on").whole({1, die})};
    for (const Value& item : table.need("types").items()) {
        const auto index = item.choice(names_of(rules.types), "a type");
        if (!index) continue;
        rules.types[*index].snipes = true;
        if (rules.types[*index].weapon == nullptr)
            item.error(fmt::format("{} has no weapon", item.text()), "Name another type.");
    }
}

}  // namespace

void read_stand_melee(const Form& file, RuleBook& rules) {
    const Form table = table_of(file, "melee by stands",
                                {"die", "destroys at", "modifiers", "dispersed", "guns in support", "breaks off"});
    const Form dispersed(table["dispersed"], "`dispersed`", {"unit", "enemy"});
    const Form guns(table["guns in support"], "`guns in support`", {"unit", "within"});
    rules.melee.die = table.need("die").whole({2, 100}, 6);
    rules.melee.breaks_off = read_flags<Arm>(table["breaks off"], "an arm");
    rules.melee.modifiers = read_modifiers(table["modifiers"], rules);
    rules.stand_melee = {table.need("destroys at").percent({101, 10'000}), read_tests(dispersed["unit"], rules),
                         read_tests(dispersed["enemy"], rules), read_tests(guns["unit"], rules),
                         guns["within"].length()};
    for (const TroopType& type : rules.types) {
        if (type.arm != Arm::Commander && type.per_stand == 0)
            return table.value().error(fmt::format("{} has no `per stand` to fight with", type.name),
                                       "Give every type of troops one, with a `base` for each stand.");
    }
}

void read_stand_options(const Form& file, RuleBook& rules) {
    if (file["stands"]) read_stands(file, rules);
    if (file["penetration"]) read_penetration(file, rules);
    if (file["routing"]) read_routing(file, rules);
    if (file["retiring"]) read_retiring(file, rules);
    if (file["captured guns"]) read_captured_guns(file, rules);
    if (file["sniping"]) read_sniping(file, rules);
    if (file["supports"])
        rules.supports = {read_distance(table_of(file, "supports", {"within"}).need("within"), {})};
}

}  // namespace galloper
