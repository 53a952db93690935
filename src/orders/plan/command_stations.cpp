#include "orders/plan/command_stations.hpp"

#include <set>

#include "base/core/lists.hpp"
#include "base/geometry/spiral_search.hpp"
#include "orders/language/line_kinds.hpp"
#include "orders/plan/command_layouts.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

constexpr Length furthest_shift = 24_in;

// The units that are all obeying one line.
struct Group {
    SourcedLine sourced;
    std::vector<FriendId> newcomers;
    std::vector<FriendId> core;       // The newcomers that have no list of their own, or of a lower command.
    std::vector<FriendId> stationed;  // These were given their stations in an earlier turn.
    int first_step = 0;               // The stations for the steps before this one are kept.
};

bool has_stations(const SourcedLine& sourced, const Step& step) {
    if (step.verb == Verb::Face) return step.wheel != 0;
    return row_for(step.verb).lay_out != nullptr || (is_march_to_place(step) && !sourced.source.empty());
}

// The stations for such a step are worked out afresh in each turn until the command begins it.
bool depends_on_present_places(const Step& step) {
    return row_for(step.verb).lay_out != nullptr && step.verb != Verb::Deploy && step.verb != Verb::KeepStation;
}

// Has the group's units take new stations, if the line has such a step and none of them has begun it.
void lay_out_afresh(View& view, const std::string& key, Group& group) {
    int furthest = 0;
    for (const FriendId id : group.stationed) {
        const LineMemory& line_memory = line_memory_for(view.units[id], key);
        furthest = std::max(furthest, line_memory.step + (line_memory.began > 0 ? 1 : 0));
    }
    const Stages& stages = group.sourced.line->stages;
    const auto is_due = [](const Stage& stage) { return depends_on_present_places(stage.action.back()); };
    if (group.stationed.empty() || furthest >= std::ssize(stages) ||
        std::none_of(stages.begin() + furthest, stages.end(), is_due))
        return;
    for (const FriendId id : group.stationed)
        std::erase_if(line_memory_for(view.units[id], key).stations,
                      [&](const Station& station) { return station.step >= furthest; });
    group.first_step = furthest;
    group.newcomers = std::exchange(group.stationed, {});
    group.core.clear();
}

// Keeps the unit's memory of the lines that it still has, and adds the unit to the group of each line that gives
// stations.
void carry_line_memories(View& view, const CheckedOrders& orders, FriendId id,
                         std::map<std::string, Group>& groups) {
    Unit& unit = view.units[id];
    const std::vector<SourcedLine> lines = written_lines(view, orders, unit, every_phase(view.rules()));
    std::vector<LineMemory> line_memories;
    Strings seen;
    for (const SourcedLine& sourced : lines) {
        const bool gives_stations = std::ranges::any_of(
            steps_of(*sourced.line), [&](const Step* step) { return has_stations(sourced, *step); });
        if (!gives_stations && unit.line_memories.empty()) continue;
        const std::string key = sourced.key();
        if (contains(seen, key)) continue;
        seen.push_back(key);
        const LineMemory* remembered = find_line_memory(unit, key);
        if (remembered != nullptr) line_memories.emplace_back(*remembered).pace.reset();
        if (!gives_stations) continue;
        Group& group = groups[sourced.source.empty() ? unit.name + key : key];
        group.sourced = sourced;
        const bool is_stationed = remembered != nullptr && (!remembered->stations.empty() ||
                                                            (remembered->has_begun() && !has_task(*sourced.line)));
        (is_stationed ? group.stationed : group.newcomers).push_back(id);
        if (!is_stationed && lines.front().source == sourced.source) group.core.push_back(id);
    }
    unit.line_memories = std::move(line_memories);
}

// The ground that the stations of one step have taken.
class TakenGround {
public:
    void add(const Footprint& station) {
        tree_.insert({station.box(), stations_.size()});
        stations_.push_back(station);
    }

    [[nodiscard]] const std::vector<Footprint>& stations() const { return stations_; }

    // Places are tried close together, so the station that was last in the way is checked first.
    bool clashes(const Footprint& footprint) {
        const auto is_in_the_way = [&](std::size_t index) {
            last_in_the_way_ = index;
            return footprint.box().meets(stations_[index].box()) && overlap(footprint, stations_[index]);
        };
        return !stations_.empty() && (is_in_the_way(last_in_the_way_) ||
                                      std::ranges::any_of(tree_.meeting(footprint.box()), is_in_the_way));
    }

    // Returns the nearest pose that fits, or the wanted pose if none is near. Taken ground is never freed, so a
    // search that has failed is not made again.
    Pose nearest_fit(const Body& body, Pose wanted, const std::function<bool(Pose)>& fits) {
        const Size size = body.footprint.size();
        const Search search{wanted.at, wanted.facing.degrees(), size.front, size.depth, body.type->arm};
        if (failures_.contains(search)) return wanted;
        const std::optional<Pose> found = spiral(wanted, furthest_shift, fits);
        if (!found) failures_.insert(search);
        return found.value_or(wanted);
    }

private:
    using Search = std::tuple<Point, int, Length, Length, Arm>;

    std::vector<Footprint> stations_;
    BoxTree tree_;
    std::size_t last_in_the_way_ = 0;
    std::set<Search> failures_;
};

// Walks a group's newcomers through the steps of its line, giving them stations as it goes.
class StationAssigner {
public:
    StationAssigner(View& view, const Group& group)
        : view_(view), field_(view.field()), group_(group), key_(group.sourced.key()) {
        for (const FriendId id : group.newcomers) troops_[id] = body_of(view.units[id]);
    }

    void walk_through() {
        for (int index = 0; const Stage& stage : group_.sourced.line->stages) {
            for (const Step& step : stage.action) {
                if (index < group_.first_step) {
                    pass_through(step, index);
                } else if (!is_task(step.verb)) {
                    if (step.formation != nullptr || step.verb == Verb::Deploy) reform(step);
                    if (has_stations(group_.sourced, step)) give_stations(step, index);
                    shift(step, troops_);
                }
            }
            ++index;
        }
    }

private:
    // For ordre mixte, returns the two units of foot that are furthest to either side, if they have others between
    // them.
    [[nodiscard]] std::set<FriendId> ends_of(const Step& step) const {
        std::vector<FriendId> foot;
        for (const auto& [id, body] : troops_) {
            if (body.type->arm == Arm::Infantry && !body.type->is_detachment) foot.push_back(id);
        }
        if (!step.in_ordre_mixte || foot.size() < 3) return {};
        const Pose along{step.place.value().at, bearing_to(step.place.value().at, step.far_end.value().at)};
        const auto [first, last] = std::ranges::minmax(foot, {}, [&](FriendId id) {
            return std::pair(offset_from(along, troops_.at(id).pose().at).ahead, troops_.at(id).pose().at);
        });
        return {first, last};
    }

    void reform(const Step& step) {
        ends_ = ends_of(step);
        for (auto& [id, body] : troops_) {
            const Formation* formation = step.formation != nullptr
                                             ? formation_meant(group_.sourced, *body.type, step.formation)
                                             : &deployed_in(field_.rules(), *body.type, ends_.contains(id));
            if (formation != nullptr) body = formed_in(body, *formation);
        }
    }

    static void shift(const Step& order, Troops& troops) {
        if (!order.distance || (order.verb != Verb::Advance && order.verb != Verb::FallBack)) return;
        for (auto& [id, body] : troops) {
            const Bearing way =
                order.heading.value_or(body.pose().facing.turned(order.verb == Verb::Advance ? order.wheel : 180));
            body = moved_to(body, {step(body.pose().at, way, *order.distance), body.pose().facing});
        }
    }

    // Moves each unit that has still to finish that step to where the step will leave it.
    void pass_through(const Step& step, int index) {
        for (auto& [id, body] : troops_) {
            const LineMemory& line_memory = line_memory_for(view_.units[id], key_);
            if (line_memory.step > index) continue;
            if (const Station* station = line_memory.station(index))
                body = moved_to(body, {station->at, station->facing.value_or(body.pose().facing)});
            Step rest = step;
            if (rest.distance && line_memory.step == index) *rest.distance -= line_memory.gone;
            Troops alone{{id, body}};
            shift(rest, alone);
            body = alone.at(id);
        }
    }

    [[nodiscard]] TakenGround stations_taken(const Step& step, int index) const {
        TakenGround taken;
        for (const FriendId id : group_.stationed) {
            const Unit& unit = view_.units[id];
            const Formation& formation =
                step.verb == Verb::Deploy ? *unit.type->formations.front() : *unit.formation;
            if (const Station* station = find_line_memory(unit, key_)->station(index)) {
                taken.add(
                    {Pose{station->at, station->facing.value_or(unit.pose.facing)}, size_of(unit, formation)});
            }
        }
        return taken;
    }

    // The units whose places are nearest to the step's goal have the first claim to them.
    void give_stations(const Step& step, int index) {
        TakenGround taken = stations_taken(step, index);
        const auto lay_out = row_for(step.verb).lay_out;
        const CommandLayout layout =
            lay_out != nullptr ? lay_out({view_, step, troops_})
            : step.road        ? layout_along_road(field_, step, troops_, taken.stations())
                               : layout_keeping_places(field_, step, troops_,
                                                group_.core.empty() ? group_.newcomers : group_.core);
        std::vector<FriendId> order = left_to_right(troops_, frame_of(troops_).middle);
        std::erase_if(order, [&](FriendId id) { return !layout.contains(id); });
        std::set<FriendId> second;
        for (std::size_t i = 1; i < order.size() && step.verb == Verb::RetireInTurn; i += 2)
            second.insert(order[i]);
        std::ranges::sort(order, {}, [&](FriendId id) {
            return std::tuple(troops_[id].type->arm == Arm::Commander,
                              step.place ? distance(layout.at(id).at, step.place->at) : Length{},
                              troops_[id].pose().at);
        });
        for (const FriendId id : order) {
            Station station = step.verb == Verb::KeepStation || step.verb == Verb::Face
                                  ? Station{index, layout.at(id).at, layout.at(id).facing}
                                  : station_on_free_ground(id, step, layout.at(id), taken);
            station.step = index;
            station.goes_second = second.contains(id);
            line_memory_for(view_.units[id], key_).stations.push_back(station);
        }
    }

    Station station_on_free_ground(FriendId id, const Step& step, Pose wanted, TakenGround& taken) {
        Body& body = troops_[id];
        body = moved_to(body, free_place(body, step, wanted, taken));
        taken.add(body.footprint);
        const bool is_manoeuvre = row_for(step.verb).lay_out != nullptr;
        const bool faces = step.facing || is_manoeuvre || (!step.road && !body.formation->is_for_roads());
        const bool must_limber = is_manoeuvre && step.verb != Verb::Deploy && body.type->arm == Arm::Artillery &&
                                 !can(body, Ability::Move);
        return {.at = body.pose().at,
                .facing = faces ? std::optional(body.pose().facing) : std::nullopt,
                .at_an_end = step.verb == Verb::Deploy && ends_.contains(id),
                .formation = must_limber ? body.formation : nullptr};
    }

    [[nodiscard]] Pose free_place(const Body& body, const Step& step, Pose wanted, TakenGround& taken) const {
        wanted.at = field_.table().nearest(wanted.at);
        const auto is_free = [&](Pose pose) {
            const Footprint footprint = body.footprint.moved_to(pose);
            // The tail of a column may still be coming on by its road.
            const bool on_table =
                field_.table().holds(pose.at) && (step.road || (field_.table().holds(footprint.box().low) &&
                                                                field_.table().holds(footprint.box().high)));
            return on_table && !taken.clashes(footprint) && !field_.router(body.type->arm).barrier_at(pose.at);
        };
        return taken.nearest_fit(body, wanted, is_free);
    }

    View& view_;
    const Battlefield& field_;
    const Group& group_;
    std::string key_;
    Troops troops_;
    std::set<FriendId> ends_;
};

}  // namespace

void assign_stations(View& view, const CheckedOrders& orders) {
    std::map<std::string, Group> groups;
    for (const FriendId id : view.units.ids()) {
        if (view.owns(view.units[id]) && on_table(view.units[id]) && !is_block(view.units[id]))
            carry_line_memories(view, orders, id, groups);
    }
    for (auto& [key, group] : groups) {
        if (!group.newcomers.empty()) StationAssigner(view, group).walk_through();
        const std::vector<FriendId> newcomers = std::exchange(group.newcomers, {});
        if (!group.stationed.empty()) add_all(group.stationed, newcomers);
        lay_out_afresh(view, group.sourced.key(), group);
        if (!group.newcomers.empty()) StationAssigner(view, group).walk_through();
    }
}

}  // namespace galloper::orders
