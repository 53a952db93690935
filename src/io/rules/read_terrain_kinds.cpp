#include <fmt/format.h>

#include "base/core/lists.hpp"
#include "io/rules/rule_schema.hpp"
#include "io/rules/rule_tables.hpp"

namespace galloper::io {
namespace {

TerrainKind read_kind(const std::string& name, const YamlValue& value, const Strings& kinds) {
    const Strings looks{"woods",  "buildings", "hill", "rough",  "water", "wall", "hedge", "works",
                        "stream", "river",     "road", "bridge", "entry", "ford", "track", "orchard"};
    const YamlMap form = read_row(value, "terrain", "a kind of terrain");
    TerrainKind kind{name, form.need("shape").one_of<Shape>("a shape").value_or(Shape::Area),
                     read_flags<TerrainEffect>(form["is"], "an effect of terrain"),
                     form["cover"].one_of<Cover>("a grade of cover").value_or(Cover::Open)};
    for (const auto& [arm, speed] : form["speed"].entries())
        kind.speed[arm.one_of<Arm>("an arm").value_or(Arm::Infantry)] = speed.share_of_move({1, 100}, 100);
    kind.costs = form["costs"].length();
    kind.garrison = form["garrison"].whole({1, 100});
    if (form["at most"]) kind.widest = form["at most"].length();
    if (form["size"]) kind.size = read_distance(form["size"], 500_mil);
    for (const char* key : {"garrison", "disorders", "bars", "size"}) {
        if (form[key] && kind.shape != Shape::Area)
            form[key].error(fmt::format("`{}` needs `shape: area`", key), "Change one or the other.");
    }

    kind.closed_to = read_flags<Arm>(form["closed to"], "an arm");
    for (const YamlValue& passage : form["crossed by"].items())
        kind.crossed_by.push_back(kinds[passage.choice(kinds, "a kind of terrain").value_or(0)]);
    const bool own_look = contains(looks, name);
    const auto look =
        (own_look ? form["drawn as"] : form.need("drawn as")).choice(looks, "a way of drawing terrain");
    kind.drawn_as = look ? looks[*look] : name;
    for (const auto& [effect, shape] : {std::pair(TerrainEffect::Screen, Shape::Area),
                                        {TerrainEffect::Height, Shape::Area},
                                        {TerrainEffect::Streets, Shape::Area},
                                        {TerrainEffect::Anchor, Shape::Area},
                                        {TerrainEffect::Road, Shape::Line},
                                        {TerrainEffect::Entry, Shape::Spot}}) {
        if (kind.effects.has(effect) && kind.shape != shape)
            form["is"].error(fmt::format("`{}` needs `shape: {}`", word(effect), word(shape)),
                             "Change one or the other.");
    }
    return kind;
}

}  // namespace

Strings terrain_kinds_in(const YamlMap& file) {
    Strings kinds;
    for (const YamlNode& key : file["terrain"] ? file["terrain"].node()->keys : std::vector<YamlNode>()) {
        if (fold(key.text) != "source") kinds.push_back(fold(key.text));
    }
    return kinds;
}

void read_terrain(const YamlMap& file, RuleBook& rules) {
    const auto rows = rows_of(file.need("terrain"));
    for (const auto& [name, row] : rows) rules.terrain.push_back(read_kind(name, row, terrain_kinds_in(file)));
    // `disorders` and `bars` may name any kind of terrain, so they are read once all the kinds are known.
    for (std::size_t i = 0; i < rows.size() && file.value().diagnostics().errors() == 0; ++i) {
        const YamlMap form = read_row(rows[i].second, "terrain", "a kind of terrain");
        rules.terrain[i].disorders = read_tests(form["disorders"], rules);
        rules.terrain[i].bars = read_tests(form["bars"], rules);
        rules.terrain[i].defile_for = read_tests(form["defile for"], rules);
    }
}

}  // namespace galloper::io
