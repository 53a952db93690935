#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "io/rules/rule_schema.hpp"
#include "io/rules/rule_tables.hpp"

namespace galloper::io {
namespace {

Extent read_extent(const YamlValue& value) {
    if (value.term().ends_with('%')) return {{}, value.percent({1, 1000})};
    return {value.length(), 0};
}

Formation read_formation(const std::string& name, const YamlValue& value, const Strings& kinds,
                         const RuleBook& rules) {
    const YamlMap form = read_row(value, "formation", "a formation");
    Formation formation{name,
                        read_extent(form.need("front")),
                        read_extent(form.need("depth")),
                        form["arc"].degrees({0, 180}),
                        read_distance(form["bonus"].as_bonus(), {}),
                        read_distance(form["road bonus"].as_bonus(), {}),
                        read_flags<Ability>(form["cannot"], "something that troops can do"),
                        form["pace"].share_of_move({1, 1000}, 100)};
    formation.road_pace = form["road pace"].share_of_move({formation.pace, 1000});
    if (form["road pace"] && form["road bonus"])
        form["road pace"].error("this formation has both a `road pace` and a `road bonus`",
                                "Remove one, or write `road bonus: none`.");
    // A road bonus is what marks a formation as one that uses roads.
    if (form["road pace"]) formation.road_bonus = 1_mil;
    if (formation.cannot.has(Ability::LeaveRoads) && !formation.is_for_roads())
        form["cannot"].error("a formation that cannot leave roads must be able to use them",
                             "Give it a `road pace` or a `road bonus`.");
    for (const YamlValue& item : form["not formed in"].items()) {
        if (const auto kind = item.choice(kinds, "a kind of terrain"))
            formation.not_formed_in.push_back(kinds[*kind]);
    }
    formation.files = form["files"].whole({1, 100});
    formation.rebuilds =
        form["lost stands"].choice({"stay lost", "come back"}, "what becomes of lost stands") == 1U;
    formation.from = form["from"].row_of(rules.formations, "a formation given above this one");
    formation.closes = form["closes"].one_of<SharedPosition>("a place by the other unit");
    if (form["closes"] && !form["from"])
        form["closes"].error("a formation that is shared needs one to come `from`",
                             "Add `from:` and that formation.");
    if (const Formation* from = formation.from; from != nullptr && form["closes"] &&
                                                std::tuple(from->files, from->front, from->depth) !=
                                                    std::tuple(formation.files, formation.front, formation.depth))
        form["closes"].error("a formation that is shared must be the size of the one that it comes from",
                             "Give it the same `front`, `depth` and `files`.");
    return formation;
}

// Reads what a weapon does at one range, such as `60` or `4 dice on 3`.
RangeBand read_band(Length limit, const YamlValue& value) {
    const std::string text = fold(value.term());
    const std::vector<std::string_view> words = split(text, ' ');
    if (words.size() < 2) return {limit, value.whole({0, 10'000})};
    const RangeBand band{limit, parse_whole(words.back()).value_or(0), parse_whole(words.front()).value_or(0)};
    if (words.size() != 4 || (words[1] != "dice" && words[1] != "die") || words[2] != "on" || band.dice < 1 ||
        band.dice > 100 || band.hits < 1)
        value.error(fmt::format("`{}` is not what a weapon does at a range", value.text()),
                    "Give one number, or write it like `2 dice on 4`.");
    return band;
}

Weapon read_weapon(const std::string& name, const YamlValue& value) {
    Weapon weapon{name, {}};
    for (const auto& [range, hits] : value.entries())
        weapon.nearest_first.push_back(read_band(read_distance(range, 100_mil), hits));
    std::ranges::sort(weapon.nearest_first, {}, &RangeBand::limit);
    if (weapon.nearest_first.empty())
        value.error("a weapon needs a range",
                    "Write it like `{4: 60, 8: 30}`: up to each range, the hits for a thousand men.");
    return weapon;
}

void read_formations_of(const YamlMap& form, const RuleBook& rules, TroopType& type) {
    if (form["formations"]) type.formations.clear();
    for (const YamlValue& item : form["formations"].items()) {
        if (const Formation* formation = item.row_of(rules.formations, "a formation"))
            type.formations.push_back(formation);
    }
    if (type.formations.empty())
        return form.value().error(fmt::format("{} has no formations", type.name),
                                  "Add `formations:` with a list of them.");
    if (form["marches in"]) type.marches_in = form["marches in"].row_of(rules.formations, "a formation");
    if (form["marches in"] && type.marches_in != nullptr && !can_form(type, type.marches_in)) {
        form["marches in"].error(fmt::format("{} has no such formation", type.name),
                                 "Add it to `formations`, or name another.");
    }
    if (!can_form(type, type.marches_in)) type.marches_in = type.formations.front();
}

// Reads a number of dice, such as `4`, `2 a point` or `1 a stand`.
DiceCount read_dice_count(const YamlValue& value, DiceCount otherwise) {
    if (!value) return otherwise;
    const std::string text = fold(value.term());
    const bool by_point = text.ends_with(" a point");
    const bool by_stand = text.ends_with(" a stand");
    const int count =
        parse_whole(text.substr(0, by_point || by_stand ? text.rfind(" a ") : text.size())).value_or(0);
    if (count < 1 || count > 100)
        value.error(fmt::format("`{}` is not a number of dice", value.text()),
                    "Write it like `4`, `2 a point` for each point of strength, or `1 a stand` for each in the "
                    "front rank.");
    return {count, by_point, by_stand};
}

std::optional<std::pair<Length, Length>> read_base(const YamlValue& value) {
    const std::optional<Point> size = value.point();
    if (!size) return std::nullopt;
    if (std::min(size->x, size->y) < (500_mil).mils || std::max(size->x, size->y) > (100_in).mils)
        value.error("a stand cannot be this size", "Give its front and its depth, each from 0.5 to 100 inches.");
    return std::pair{Length{size->x}, Length{size->y}};
}

void read_optional_keys(const YamlMap& form, const RuleBook& rules, TroopType& type) {
    for (const auto& [formation, base] : form["bases"].entries()) {
        if (const auto size = read_base(base))
            type.bases[formation.row_of(rules.formations, "a formation")] = *size;
    }
    if (form["counts as"]) type.counts_as.clear();
    for (const YamlValue& item : form["counts as"].items()) type.counts_as.push_back(fold(item.name()));
    if (form["badge"]) type.badge = form["badge"].name();
    if (count_characters(type.badge) > 2) form["badge"].error("a badge has one letter or two", "Shorten it.");
    type.weight = form["weight"].whole({0, 100}, type.weight);
    type.prolong = read_distance(form["prolong"], {}, type.prolong);
    if (form["most strength"]) type.most_strength = form["most strength"].whole({type.strength, 100'000});
    if (form["most morale"]) type.most_morale = form["most morale"].percent({type.morale, 100});
    if (form["should start"]) type.should_start = form["should start"].row_of(rules.formations, "a formation");
    if (form["should start"] && type.should_start != nullptr && !can_form(type, type.should_start))
        form["should start"].error(fmt::format("{} has no such formation", type.name),
                                   "Add it to `formations`, or name another.");
    for (const auto& [key, value, most] :
         {std::tuple("strength", type.strength, type.most_strength), {"morale", type.morale, type.most_morale}}) {
        if (most && value > *most)
            form[key].error(fmt::format("{} is limited to {} {}", type.name, key, *most),
                            fmt::format("Lower this, or raise its `most {}`.", key));
    }
}

void read_stands_of(const YamlMap& form, const RuleBook& rules, TroopType& type) {
    type.per_stand = form["per stand"].whole({1, 1000}, type.per_stand);
    if (type.per_stand > 0) type.strength = type.stands * type.per_stand;
    if (type.per_stand > 0 && form["strength"])
        form["strength"].error("a type with `per stand` has its strength from its `stands`",
                               "Change one of those instead.");
    if (form["per stand"] && !type.base)
        form["per stand"].error("this type has no `base`, to give the size of a stand",
                                "Add one, like `base: [1, 1]`.");
    if (form["elite stand's weapon"])
        type.elite_weapon = form["elite stand's weapon"].row_of(rules.weapons, "a weapon");
    if (type.elite_weapon != nullptr && type.weapon == nullptr)
        form.value().error("the other stands have no `weapon`", "Give them one.");
    if (form["skirmishers"])
        type.skirmishers = form["skirmishers"].row_of(rules.types, "a type given above this one");
    if (const TroopType* light = type.skirmishers;
        light != nullptr && (type.per_stand == 0 || light->per_stand == 0 || light->stands != 1))
        form.value().error(fmt::format("{} cannot send out {}", type.name, light->name),
                           "Both need a `per stand`, and the skirmishers one stand only.");
    type.for_nations.clear();
    for (const auto& [nation, other] : form["by nation"].entries())
        type.for_nations[fold(nation.text())] = fold(other.text());
}

std::map<int, std::string> read_variants(const YamlValue& table) {
    std::map<int, std::string> variants;
    for (const auto& [number, type] : table.entries()) variants[number.whole({1, 100})] = fold(type.text());
    return variants;
}

TroopType read_type(const std::string& name, const YamlValue& value, const RuleBook& rules) {
    const YamlMap form = read_row(value, "type", "a type");
    if (!form["like"] && !form["arm"]) {
        value.error(
            fmt::format("`{}` is a new type, and is not `like` any other", name),
            suggest(name, names_of(rules.types), "Add `like:` and a type, or give its `arm` and all the rest."));
        return {.name = name};
    }
    const TroopType* model = form["like"].row_of(rules.types, "a type given above this one");
    TroopType type = model != nullptr ? *model : TroopType{.one = "man", .many = "men"};
    const auto own = [&](std::string_view key) { return form["like"] ? form[key] : form.need(key); };
    type.name = name;
    type.arm = own("arm").one_of<Arm>("an arm").value_or(type.arm);
    read_formations_of(form, rules, type);
    if (form["weapon"]) type.weapon = form["weapon"].row_of(rules.weapons, "a weapon");
    if (form["cannot"]) type.cannot = read_flags<Ability>(form["cannot"], "something that troops can do");
    type.move = read_distance(own("move"), 100_mil, type.move);
    type.strength = (form["per stand"] ? form["strength"] : own("strength")).whole({1, 100'000}, type.strength);
    type.stands = form["stands"].whole({1, 100}, type.stands);
    type.morale = own("morale").percent({1, 100}, type.morale);
    type.men_each = form["men each"].whole({1, 1000}, type.men_each);
    if (const auto base = read_base(form["base"])) type.base = base;
    type.dice = read_dice_count(form["dice"], type.dice);
    type.stationary_dice = read_dice_count(form["stationary dice"], type.stationary_dice);
    type.per_inch = (type.base ? form["per inch"] : own("per inch")).whole({1, 100'000}, type.per_inch);
    type.seen_to_nearest = form["seen to nearest"].whole({1, 100'000}, type.seen_to_nearest);
    if (const std::vector<YamlValue> nouns = form["counted in"].items(); !nouns.empty()) {
        type.one = nouns.front().name();
        type.many = nouns.back().name();
    }
    read_stands_of(form, rules, type);
    read_optional_keys(form, rules, type);
    type.by_ranks = read_variants(form["by ranks"]);
    type.by_calibre = read_variants(form["by calibre"]);
    if (type.arm == Arm::Commander) {
        type.weapon = nullptr;
        type.cannot.add(Ability::Charge);
    }
    return type;
}

}  // namespace

void read_troops(const YamlMap& file, RuleBook& rules) {
    for (const auto& [name, row] : rows_of(file.need("formations")))
        rules.formations.push_back(read_formation(name, row, terrain_kinds_in(file), rules));
    for (const auto& [name, row] : rows_of(file["weapons"])) rules.weapons.push_back(read_weapon(name, row));
    const auto rows = rows_of(file.need("types"));
    for (const auto& [name, row] : rows) rules.types.push_back(read_type(name, row, rules));
    for (TroopType& type : rules.types) type.is_detachment = contains(rules.types, &type, &TroopType::skirmishers);
    for (std::size_t i = 0; i < rows.size() && file.value().diagnostics().errors() == 0; ++i) {
        const YamlMap form = read_row(rows[i].second, "type", "a type");
        for (const char* key : {"by nation", "by ranks", "by calibre"}) {
            for (const auto& [which, other] : form[key].entries())
                std::ignore = other.row_of(rules.types, "a type");
        }
    }
}

}  // namespace galloper::io
