#include "game/audit/sound_view.hpp"

#include <algorithm>

#include "base/core/lists.hpp"
#include "io/files/file_limits.hpp"
#include "model/map/map_view.hpp"

namespace galloper::game {
namespace {

// Troops that wait to come on, and the terrain, may lie beyond the edge of the table.
constexpr Length furthest = longest_table * 4;
constexpr int most_in_unit = 10'000'000;
constexpr int largest_figure = 1'000'000;

bool is_between(auto value, auto least, auto most) {
    return value >= least && value <= most;
}

// Each overload of `fits` says whether one part of the view is sound.
class ViewChecker {
public:
    explicit ViewChecker(const View& view) : view_(view), setting_(*view.setting) {}

    [[nodiscard]] bool is_setting_sound() const {
        const auto has_chief = [&](Side side) {
            return std::ranges::any_of(setting_.players,
                                       [&](const Seat& seat) { return seat.side == side && seat.is_chief; });
        };
        const Table& table = view_.field().table();
        return std::ranges::all_of(both_sides, has_chief) && is_between(setting_.turns, 1, io::most_turns) &&
               is_between(view_.turn, -1, io::most_turns) && is_between(table.width, 1_mil, longest_table) &&
               is_between(table.depth, 1_mil, longest_table) &&
               all_fit(setting_.battle, setting_.couriers.pace, setting_.couriers.caught_within,
                       setting_.objectives, view_.field().ground().features(), view_.units, view_.events);
    }

    [[nodiscard]] bool is_table_sound() const {
        return all_fit(view_.holders, view_.serials, view_.contacts, view_.abandoned_guns, view_.frames,
                       view_.march_orders.set_up, view_.march_orders.foot, view_.march_orders.mounted);
    }

    [[nodiscard]] bool is_map_sound() const {
        const MapView& known = *view_.map;
        return known.holders.size() == map().places().size() && view_.serials.empty() &&
               all_fit(known.forces, known.contacts, known.allies, known.broken, known.battles, known.past,
                       known.foraged);
    }

private:
    [[nodiscard]] const RoadMap& map() const { return *setting_.map; }

    [[nodiscard]] bool all_fit(const auto&... parts) const { return (fits(parts) && ...); }

    template <class T>
    [[nodiscard]] bool fits(const std::optional<T>& part) const {
        return !part || fits(*part);
    }

    template <class T>
    [[nodiscard]] bool fits(const std::vector<T>& parts) const {
        return std::ranges::all_of(parts, [&](const T& part) { return fits(part); });
    }

    static bool fits(int figure) { return is_between(figure, -largest_figure, largest_figure); }
    static bool fits(Length length) { return magnitude(length) <= furthest; }
    static bool fits(Point point) { return fits(Length{point.x}) && fits(Length{point.y}); }
    static bool fits(Size size) {
        return is_between(size.front, 0_in, furthest) && is_between(size.depth, 0_in, furthest);
    }
    static bool fits(const Objective& objective) { return fits(objective.at) && fits(objective.points); }
    static bool fits(MarchRates rates) {
        return fits(rates.off_road) && fits(rates.road) && rates.off_road > 0_in && rates.road > 0_in;
    }

    static bool are_stands(const std::vector<int>& stands) {
        return std::ranges::all_of(stands, [](int stand) { return is_between(stand, 0, largest_figure); });
    }

    [[nodiscard]] bool fits(const Holders& holders) const { return holders.size() == setting_.objectives.size(); }

    [[nodiscard]] bool fits(const Feature& feature) const {
        const std::size_t least = feature.shape == Shape::Area ? 4 : feature.shape == Shape::Line ? 2 : 1;
        const TerrainKind* kind = find_named(view_.rules().terrain, feature.kind);
        return feature.points.size() >= least &&
               (feature.shape != Shape::Area || feature.points.front() == feature.points.back()) &&
               kind != nullptr && all_fit(feature.points, feature.height);
    }

    [[nodiscard]] bool is_entry(const std::optional<Entrance>& entrance) const {
        return !entrance || find_named(view_.field().ground().features(), entrance->at) != nullptr;
    }

    [[nodiscard]] bool fits(const SetUp& set_up) const { return all_fit(set_up.zone, set_up.dummies); }
    [[nodiscard]] bool fits(const Station& station) const { return fits(station.at); }

    [[nodiscard]] bool fits(const LineMemory& memory) const {
        return memory.step >= 0 && memory.passed >= 0 &&
               all_fit(memory.step, memory.passed, memory.began, memory.stations) &&
               (!memory.task || !memory.task->post || fits(memory.task->post->at));
    }

    [[nodiscard]] bool is_in_column(const Unit& block) const {
        const Serial* serial = serial_of(view_.serials, block);
        return serial != nullptr && column_of(*serial, block.name) != nullptr;
    }

    [[nodiscard]] bool fits(const Unit& unit) const {
        const bool is_own = view_.owns(unit);
        return are_stands(unit.stands) &&
               (!on_table(unit) || !is_troops(unit) || (!unit.stands.empty() && unit.full_strength > 0)) &&
               all_fit(unit.pose.at, unit.full_strength, unit.full_stands, unit.morale, unit.full_morale,
                       unit.rating, unit.left_at, unit.line_memories, unit.turn_flags.began,
                       unit.turn_flags.move_left) &&
               (!is_own || unit.presence != Presence::Awaited || is_entry(unit.enters)) &&
               (!is_own || !is_block(unit) || is_out(unit) || is_in_column(unit));
    }

    [[nodiscard]] bool is_unit(const std::string& name) const { return find_named(view_.units, name) != nullptr; }
    [[nodiscard]] bool fits(const BlockInColumn& file) const { return is_unit(file.block) && fits(file.behind); }

    [[nodiscard]] bool fits(const Column& column) const {
        return all_fit(column.files, column.trail, column.destination, column.line_memories, column.time);
    }

    [[nodiscard]] bool fits(const Serial& serial) const {
        return std::ranges::all_of(serial.troops, [&](const std::string& name) { return is_unit(name); }) &&
               all_fit(serial.rates, serial.columns);
    }

    [[nodiscard]] bool fits(const Contact& contact) const {
        return are_stands(contact.stands) && is_between(contact.strength, 0, most_in_unit) &&
               all_fit(contact.pose.at, contact.was, contact.size, contact.turn);
    }

    [[nodiscard]] bool fits(const AbandonedGuns& guns) const {
        return all_fit(guns.pose.at, guns.size, guns.models);
    }

    [[nodiscard]] bool fits(const ObservedEvent& event) const {
        return all_fit(event.from, event.to, event.distance, event.losses, event.morale, event.score, event.hits);
    }

    [[nodiscard]] bool fits(const PostureChange& change) const {
        return !change.was || (are_stands(change.was->stands) && all_fit(change.was->pose.at, change.was->size));
    }

    [[nodiscard]] bool fits(const ReplayFrame& frame) const {
        return all_fit(frame.changed, frame.terrain) &&
               (!frame.holdings || all_fit(frame.holdings->holders, frame.holdings->guns));
    }

    [[nodiscard]] bool fits(PlaceId place) const { return place.index < map().places().size(); }
    [[nodiscard]] bool fits(BridgeId bridge) const { return bridge.index < map().bridges().size(); }
    [[nodiscard]] bool fits(const Foraged& foraged) const { return fits(foraged.place); }
    [[nodiscard]] bool fits(const PastMark& mark) const { return !mark.column.empty() && fits(mark.column); }

    [[nodiscard]] bool fits(const KnownBattle& battle) const {
        return fits(battle.place) && (battle.losses.empty() || battle.losses.size() == both_sides.size());
    }

    [[nodiscard]] bool is_on_leg(LegId leg, Length along) const {
        return leg.index < map().legs().size() && is_between(along, 0_in, map().legs()[leg].length);
    }

    [[nodiscard]] bool fits(const RoadSpot& spot) const {
        return fits(spot.place) && (!spot.leg || is_on_leg(*spot.leg, spot.along));
    }

    [[nodiscard]] bool fits(const RoadStretch& stretch) const {
        return is_on_leg(stretch.leg, stretch.from) && is_on_leg(stretch.leg, stretch.to);
    }

    [[nodiscard]] bool fits(const Sighting& sighting) const {
        return sighting.strength >= 0 && all_fit(sighting.spot, sighting.towards, sighting.day, sighting.minute);
    }

    [[nodiscard]] bool fits(const MarchProgress& progress) const {
        return progress.step >= 0 && progress.passed >= 0 && all_fit(progress.step, progress.passed);
    }

    [[nodiscard]] bool fits(const ForceUnit& unit) const {
        const auto are_men = [](int men) { return is_between(men, 0, most_in_unit); };
        return is_between(unit.ruled, -most_in_unit, most_in_unit) && is_between(unit.morale, 0, 1000) &&
               std::ranges::all_of(std::array{unit.began, unit.replaced, unit.men, unit.stragglers, unit.casualties,
                                              unit.prisoners, unit.starved, unit.disbanded},
                                   are_men);
    }

    [[nodiscard]] bool fits(const Force& force) const {
        return all_fit(force.units, force.head, force.column, force.today.marched, force.today.minutes,
                       force.progress, force.rations, force.hungry_days, force.worked);
    }

    const View& view_;
    const Setting& setting_;
};

}  // namespace

bool is_sound(const View& view) {
    const ViewChecker checker(view);
    return checker.is_setting_sound() && (view.map ? checker.is_map_sound() : checker.is_table_sound());
}

}  // namespace galloper::game
