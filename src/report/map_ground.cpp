#include "report/map_ground.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"
#include "report/plan.hpp"

namespace galloper {
namespace {

// Lower layers are drawn first.
std::ptrdiff_t layer_of(const std::string& look) {
    static const Names layers{"hill",   "rough",     "woods", "stream", "river", "water", "road",
                              "bridge", "buildings", "hedge", "wall",   "works", "entry"};
    return std::ranges::find(layers, look) - layers.begin();
}

// The size of a tree, as against its size on a table of the usual width.
Length grain_of(const Plan& plan) {
    return std::max(plan.text(), 600_mil);
}

Slots& add_look(Slots& slots, const TerrainKind& kind) {
    return slots.text("look", kind.drawn_as)
        .flag("area", kind.shape == Shape::Area)
        .flag("line", kind.shape == Shape::Line)
        .flag("spot", kind.shape == Shape::Spot);
}

// Trees and roofs are drawn one by one, in staggered rows, because browsers print a fill pattern blurred.
std::string symbols_in(const Feature& feature, const std::string& look, const Plan& plan) {
    constexpr std::int64_t most_in_a_row = 40;
    if (feature.shape != Shape::Area || look == "hill") return "";
    const Box box = box_of(feature.points);
    const std::int64_t usual = percent_of(grain_of(plan), look == "buildings" ? 105 : 210).mils;
    const std::int64_t pitch =
        std::max(usual, std::max(box.high.x - box.low.x, box.high.y - box.low.y) / most_in_a_row);
    Names points;
    for (std::int64_t row = 0, y = box.low.y + pitch / 2; y < box.high.y; ++row, y += pitch * 3 / 4) {
        for (std::int64_t x = box.low.x + pitch / 2 * (row % 2); x < box.high.x; x += pitch) {
            if (encloses(feature, {x, y}) && distance_to(feature.points, {x, y}) > grain_of(plan) / 3)
                points.push_back(plan.xy({x, y}));
        }
    }
    return join(points, " ");
}

// Roads share one layer of edging, so that they run into each other where they meet.
std::vector<Slots> terrain_of(const RuleBook& rules, const Features& terrain, const Plan& plan) {
    struct Stroke {
        const Feature* feature;
        const TerrainKind* kind;
        bool edging;
    };
    std::vector<Stroke> strokes;
    for (const Feature& feature : terrain) {
        // A ruling may since have taken the kind out of the rules.
        if (const TerrainKind* kind = find_named(rules.terrain, feature.kind))
            strokes.insert(strokes.end(), {{&feature, kind, true}, {&feature, kind, false}});
    }
    std::ranges::stable_sort(strokes, {}, [&](Stroke stroke) {
        return std::tuple(layer_of(stroke.kind->drawn_as), stroke.feature->height, !stroke.edging);
    });
    std::vector<Slots> shapes;
    for (const auto [feature, kind, edging] : strokes) {
        Names points;
        for (const Point point : feature->points) points.push_back(plan.xy(point));
        add_look(shapes.emplace_back(), *kind)
            .text("layer", edging ? "edging" : "ground")
            .text("points", join(points, " "))
            .text("symbols", edging ? "" : symbols_in(*feature, kind->drawn_as, plan))
            .text("title", edging ? "" : feature_text(*feature));
    }
    return shapes;
}

void add_grid(const Plan& plan, Slots& slots) {
    const Table& table = plan.table();
    Length square = 6_in;
    while (std::max(table.width, table.depth) > square * 24) square = square * 2;
    std::vector<Slots> columns;
    std::vector<Slots> rows;
    for (Length at; at <= table.width; at += square)
        columns.emplace_back().text("at", Plan::number(at)).text("text", exact_inches(at));
    for (Length at; at <= table.depth; at += square)
        rows.emplace_back().text("at", Plan::number(table.depth - at)).text("text", exact_inches(at));
    const Length out = plan.edge_text() * 5 / 4;
    slots.list("columns", std::move(columns)).list("rows", std::move(rows));
    slots.text("outside", Plan::number(-out))
        .text("below", Plan::number(table.depth + out))
        .text("beyond", Plan::number(table.width + out));
}

// The foot of the map is laid out in tenths of the edge's lettering.
void add_scale(const Setting& setting, const Plan& plan, Slots& slots) {
    const std::int64_t yards_an_inch = setting.rules().yards;
    std::int64_t yards = 1;
    for (const std::int64_t round : {2, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000}) {
        if (1_in * round / yards_an_inch <= plan.edge_text() * 14) yards = round;
    }
    const Length bar = 1_in * yards / yards_an_inch;
    slots.text("foot_at", Plan::number(plan.table().depth + plan.edge_text() * 4))
        .text("foot_scale", exact_inches(plan.edge_text() * 10))
        .text("bar", Plan::number(bar))
        .text("bar_quarter", Plan::number(bar / 4))
        .text("bar_text", fmt::format("{} yards ({}\")", with_commas(static_cast<int>(yards)), about_inches(bar)));
}

std::string effects_of(const TerrainKind& kind) {
    Names effects;
    if (kind.cover != Cover::Open) effects.emplace_back(word(kind.cover));
    if (kind.effects.has(Effect::Screen)) effects.emplace_back("hides troops");
    if (kind.effects.has(Effect::Height)) effects.emplace_back("blocks sight");
    if (kind.effects.has(Effect::Road)) effects.emplace_back("speeds columns");
    if (kind.effects.has(Effect::Entry)) effects.emplace_back("reinforcements come on here");
    if (!kind.speed.empty()) effects.emplace_back("slow");
    if (kind.costs > Length{}) effects.push_back(fmt::format("{}\" to cross", exact_inches(kind.costs)));
    const Names barred = words_for(kind.closed_to);
    if (!barred.empty())
        effects.push_back(barred.size() == all_values<Arm>().size() ? "impassable"
                                                                    : "no " + list_with(barred, "or"));
    return join(effects, ", ");
}

std::string ground_ending(std::size_t number) {
    return number == 0 ? "" : fmt::format("-{}", number);
}

std::string ground_svg(const Setting& setting, const Features& terrain, std::size_t number,
                       const Templates& templates) {
    const Plan plan(setting.field->table());
    Slots slots;
    slots.text("ground_ending", ground_ending(number));
    slots.text("width", Plan::number(plan.table().width)).text("depth", Plan::number(plan.table().depth));
    slots.text("edge_text", Plan::number(plan.edge_text()))
        .text("hair", Plan::number(plan.edge_text() / 16))
        .text("grain", exact_inches(grain_of(plan)));
    slots.text("first_side", setting.sides.first).text("second_side", setting.sides.second);
    slots.text("middle", Plan::number(plan.table().width / 2));
    slots.list("terrain", terrain_of(setting.rules(), terrain, plan));
    add_grid(plan, slots);
    add_scale(setting, plan, slots);
    return templates.render("ground.svg", slots);
}

}  // namespace

std::string Grounds::ending_for(const Features& terrain) {
    const auto number = static_cast<std::size_t>(std::ranges::find(terrains_, terrain) - terrains_.begin());
    if (number == terrains_.size()) terrains_.push_back(terrain);
    return ground_ending(number);
}

std::string Grounds::svg(const Templates& templates) const {
    std::string text;
    for (std::size_t i = 0; i < terrains_.size(); ++i) text += ground_svg(setting_, terrains_[i], i, templates);
    return text;
}

std::vector<Slots> Grounds::legend() const {
    std::vector<Slots> legend;
    for (const TerrainKind& kind : setting_.rules().terrain) {
        const auto has_it = [&](const Features& terrain) { return contains(terrain, kind.name, &Feature::kind); };
        if (std::ranges::any_of(terrains_, has_it))
            add_look(legend.emplace_back(), kind).text("kind", kind.name).text("effects", effects_of(kind));
    }
    return legend;
}

}  // namespace galloper
