#include "report/map.hpp"

#include <fmt/core.h>

#include "report/labels.hpp"

namespace galloper {
namespace {

// The map is drawn in hundredths of an inch, with y running down from the table's north edge.
std::string number(Length length) {
    return std::to_string(divide_rounded(length.mils, 10));
}

std::string side_class(std::optional<Side> side) {
    return !side ? "nobody" : *side == Side::First ? "first" : "second";
}

// Lower layers are drawn first.
std::ptrdiff_t layer_of(const std::string& look) {
    static const Names layers{"hill",   "rough",     "woods", "stream", "river", "water", "road",
                              "bridge", "buildings", "hedge", "wall",   "works", "entry"};
    return std::ranges::find(layers, look) - layers.begin();
}

// A unit or a contact, as it is to be drawn.
struct Piece {
    Footprint footprint;
    Side side;
    Arm arm;
    std::string formation;
    Statuses status;
    std::string label;
    std::string title;
    bool faded = false;
};

std::string title_of(const std::string& name, std::string_view what, const Formation& formation, Pose pose) {
    return fmt::format("{}: {}, {}, at {} facing {}", name, what, formation.name, point_text(pose.at),
                       bearing_text(pose.facing));
}

std::vector<Piece> pieces_in(const View& view) {
    std::vector<Piece> pieces;
    for (const Unit& unit : view.units) {
        if (!on_table(unit)) continue;
        pieces.push_back({footprint_of(unit), unit.side, unit.type->arm, unit.formation->name, unit.status,
                          unit.name, title_of(unit.name, unit.type->name, *unit.formation, unit.pose)});
    }
    for (const ContactId id : view.contacts.ids()) {
        const Contact& contact = view.contacts[id];
        if (is_gone(contact)) continue;
        const bool faded = contact.trace == Trace::LastSeen;
        const std::string label = label_of(id) + (faded                  ? fmt::format(" (turn {})", contact.turn)
                                                  : contact.name.empty() ? ""
                                                                         : " " + contact.name);
        pieces.push_back({{contact.pose, contact.size},
                          enemy_of(view.side.value()),
                          contact.arm,
                          contact.formation->name,
                          contact.status,
                          label,
                          title_of(contact_text(id, contact), word(contact.arm), *contact.formation, contact.pose),
                          faded});
    }
    return pieces;
}

class MapMaker {
public:
    explicit MapMaker(const View& view)
        : view_(view),
          table_(view.field().table()),
          text_(std::clamp(std::max(table_.width / 112, table_.depth / 72), 300_mil, 2_in)),
          layout_(table_, text_) {}

    Slots draw() {
        const Length margin = std::max(text_, std::max(table_.width, table_.depth) / 120) * 5 / 2;
        Slots map;
        map.text("name", view_.setting->name)
            .text("width", number(table_.width))
            .text("depth", number(table_.depth));
        map.text("view_box", fmt::format("{} {} {} {}", number(-margin), number(-margin),
                                         number(table_.width + margin * 2), number(table_.depth + margin * 2)));
        map.text("text_size", number(text_))
            .text("grid_text_size", number(margin * 2 / 5))
            .text("hair", number(text_ / 14))
            .text("halo", number(text_ / 4));
        const std::vector<Piece> pieces = pieces_in(view_);
        for (const Piece& piece : pieces) layout_.reserve(piece.footprint);
        map.list("objectives", objectives())
            .list("terrain", terrain())
            .list("pieces", blocks(pieces))
            .list("trails", trails());
        add_grid(map, margin);
        map.list("labels", std::move(labels_));
        return map;
    }

private:
    [[nodiscard]] std::string x(Point point) const { return number({point.x}); }
    [[nodiscard]] std::string y(Point point) const { return number(table_.depth - Length{point.y}); }
    [[nodiscard]] std::string xy(Point point) const { return x(point) + "," + y(point); }

    void add_label(const std::string& text, const std::string& style, std::optional<Point> at,
                   const std::optional<Footprint>& of) {
        if (!at) return;
        // A label that is not plainly beside its unit is tied to it by a thread.
        const Point half{text_.mils * count_characters(text) / 4, text_.mils * 2 / 5};
        const Point near_end = of ? Point{std::clamp(of->centre().x, at->x - half.x, at->x + half.x),
                                          std::clamp(of->centre().y, at->y - half.y, at->y + half.y)}
                                  : *at;
        const bool adrift = of && gap(*of, near_end) > text_ * 2 / 5;
        labels_.emplace_back()
            .text("text", text)
            .text("style", style)
            .text("x", x(*at))
            .text("y", y(*at))
            .text("thread", adrift ? xy(near_end) + " " + xy(nearest_point(*of, near_end)) : "");
    }

    std::vector<Slots> objectives() {
        std::vector<Slots> marks;
        for (std::size_t i = 0; i < view_.holders.size(); ++i) {
            const Objective& objective = view_.setting->objectives[i];
            marks.emplace_back()
                .text("x", x(objective.at))
                .text("y", y(objective.at))
                .text("radius", number(view_.rules().victory.objective_within))
                .text("side", side_class(view_.holders[i]))
                .text("title", objective.name);
            const std::string text = fmt::format("⚑ {} ({})", objective.name, objective.points);
            add_label(text, "objective", layout_.place(text + "..", box_of(objective.at).grown(text_)),
                      std::nullopt);
        }
        return marks;
    }

    std::vector<Slots> blocks(const std::vector<Piece>& pieces) {
        std::vector<Slots> blocks;
        for (const Piece& piece : pieces) {
            const Pose pose = piece.footprint.pose();
            const Size size = piece.footprint.size();
            Names style{side_class(piece.side), replace_all(piece.formation, " ", "-")};
            for (const Status status : all_values<Status>()) {
                if (piece.status.has(status)) style.push_back(replace_all(word(status), " ", "-"));
            }
            if (piece.faded) style.emplace_back("faded");
            Slots& block = blocks.emplace_back();
            block.text("style", join(style, " "))
                .text("title", piece.title)
                .text("at", xy(pose.at))
                .text("facing", std::to_string(pose.facing.degrees()));
            block.text("half", number(size.front / 2))
                .text("front", number(size.front))
                .text("depth", number(size.depth))
                .text("middle", number(size.depth / 2));
            block.flag("cavalry", piece.arm == Arm::Cavalry)
                .flag("artillery", piece.arm == Arm::Artillery)
                .flag("commander", piece.arm == Arm::Commander);
            add_label(piece.label, side_class(piece.side) + (piece.faded ? " faded" : ""),
                      layout_.place(
                          piece.label,
                          box_of(piece.footprint.centre()).grown(std::min(size.front, size.depth) / 2 + 150_mil)),
                      piece.footprint);
        }
        return blocks;
    }

    std::vector<Slots> terrain() {
        const Field& field = view_.field();
        std::vector<FeatureId> order = field.ground().features().ids();
        std::ranges::stable_sort(order, {}, [&](FeatureId id) {
            return std::pair(layer_of(field.kind(id).drawn_as), field.feature(id).height);
        });
        std::vector<Slots> shapes;
        for (const FeatureId id : order) {
            const Feature& feature = field.feature(id);
            Names points;
            for (const Point point : feature.points) points.push_back(xy(point));
            Slots& shape = shapes.emplace_back();
            shape.text("look", field.kind(id).drawn_as)
                .text("points", join(points, " "))
                .text("title", feature_text(feature))
                .flag("cased", field.kind(id).effects.has(Effect::Road));
            shape.flag("area", feature.shape == Shape::Area)
                .flag("line", feature.shape == Shape::Line)
                .flag("spot", feature.shape == Shape::Spot);
            if (feature.name.empty() || find_named(view_.setting->objectives, feature.name) != nullptr) continue;
            // Roads meet, and armies fight, in the middle.
            const Point middle = field.kind(id).effects.has(Effect::Road)
                                     ? point_along(feature.points, length_of(feature.points) / 6)
                                     : middle_of(feature);
            add_label(feature.name, "place",
                      feature.shape == Shape::Area ? layout_.place_over(feature.name, middle)
                                                   : layout_.place(feature.name, box_of(middle).grown(500_mil)),
                      std::nullopt);
        }
        return shapes;
    }

    [[nodiscard]] std::vector<Slots> trails() const {
        std::vector<Slots> trails;
        for (const Sighting& told : view_.events) {
            if (!told.from || !told.to || distance(*told.from, *told.to) < 1_in) continue;
            const Side side = told.unit.unit ? view_.units[*told.unit.unit].side : enemy_of(view_.side.value());
            trails.emplace_back()
                .text("points", xy(*told.from) + " " + xy(*told.to))
                .text("side", side_class(side));
        }
        return trails;
    }

    void add_grid(Slots& map, Length margin) const {
        Length square = 6_in;
        while (std::max(table_.width, table_.depth) > square * 30) square = square * 2;
        std::vector<Slots> columns;
        std::vector<Slots> rows;
        for (Length at; at <= table_.width; at += square)
            columns.emplace_back().text("at", number(at)).text("text", exact_inches(at));
        for (Length at; at <= table_.depth; at += square)
            rows.emplace_back().text("at", number(table_.depth - at)).text("text", exact_inches(at));
        map.list("columns", std::move(columns)).list("rows", std::move(rows));
        map.text("outside", number(-margin / 2))
            .text("below", number(table_.depth + margin / 2))
            .text("beyond", number(table_.width + margin / 2));
    }

    const View& view_;
    Table table_;
    Length text_;  // the height of a label's letters
    LabelLayout layout_;
    std::vector<Slots> labels_;
};

std::string effects_of(const TerrainKind& kind) {
    Names effects;
    if (kind.cover != Cover::Open) effects.emplace_back(word(kind.cover));
    if (kind.effects.has(Effect::Screen)) effects.emplace_back("hides troops");
    if (kind.effects.has(Effect::Height)) effects.emplace_back("blocks sight");
    if (kind.effects.has(Effect::Road)) effects.emplace_back("speeds columns");
    if (kind.effects.has(Effect::Entry)) effects.emplace_back("reinforcements come on here");
    if (!kind.speed.empty()) effects.emplace_back("slow");
    if (kind.costs > Length{}) effects.push_back(fmt::format("{}\" to cross", exact_inches(kind.costs)));
    Names barred;
    for (const Arm arm : all_values<Arm>()) {
        if (kind.closed_to.has(arm)) barred.emplace_back(word(arm));
    }
    if (!barred.empty())
        effects.push_back(barred.size() == all_values<Arm>().size() ? "impassable"
                                                                    : "no " + list_with(barred, "or"));
    return join(effects, ", ");
}

}  // namespace

std::string map_svg(const View& view, const Templates& templates) {
    return templates.render("map.svg", MapMaker(view).draw());
}

std::vector<Slots> terrain_legend(const View& view) {
    std::vector<Slots> legend;
    for (const TerrainKind& kind : view.rules().terrain) {
        if (std::ranges::count(view.field().ground().features(), kind.name, &Feature::kind) == 0) continue;
        legend.emplace_back()
            .text("kind", kind.name)
            .text("look", kind.drawn_as)
            .text("effects", effects_of(kind))
            .flag("cased", kind.effects.has(Effect::Road))
            .flag("area", kind.shape == Shape::Area)
            .flag("line", kind.shape == Shape::Line)
            .flag("spot", kind.shape == Shape::Spot);
    }
    return legend;
}

}  // namespace galloper
