#include "orders/stations.hpp"

#include <set>

#include "core/lists.hpp"
#include "ground/spiral.hpp"
#include "orders/deed.hpp"
#include "orders/patterns.hpp"

namespace galloper {
namespace {

constexpr Length furthest_shift = 24_in;

// The units that have one line.
struct Group {
    Cited cited;
    std::vector<FriendId> newcomers;
    std::vector<FriendId> core;      // newcomers with no nearer list of their own to follow
    std::vector<FriendId> veterans;  // they were given their stations in an earlier turn
};

bool has_stations(const Cited& cited, const Step& step) {
    const bool has_goal =
        step.verb == Verb::MoveTo || step.verb == Verb::Follow || (step.verb == Verb::FallBack && step.place);
    return step.verb == Verb::Deploy || (has_goal && !cited.source.empty());
}

// Keeps what the unit remembers of its lines, and enrols it under those that give stations.
void carry_memos(View& view, const Orders& orders, FriendId id, std::map<std::string, Group>& groups) {
    Unit& unit = view.units[id];
    const std::vector<Cited> lines = written_lines(view, orders, unit, every_phase(view.rules()));
    std::vector<Memo> memos;
    Names seen;
    for (const Cited& cited : lines) {
        const bool stationed = std::ranges::any_of(steps_of(*cited.line),
                                                   [&](const Step* step) { return has_stations(cited, *step); });
        if (!stationed && unit.memos.empty()) continue;
        const std::string key = cited.key();
        if (contains(seen, key)) continue;
        seen.push_back(key);
        const Memo* remembered = find_memo(unit, key);
        if (remembered != nullptr) memos.emplace_back(*remembered).pace.reset();
        if (!stationed) continue;
        Group& group = groups[cited.source.empty() ? unit.name + key : key];
        group.cited = cited;
        (remembered != nullptr ? group.veterans : group.newcomers).push_back(id);
        if (remembered == nullptr && lines.front().source == cited.source) group.core.push_back(id);
    }
    unit.memos = std::move(memos);
}

// Walks a group's newcomers through the steps of its line, giving them stations as it goes.
class Marshal {
public:
    Marshal(View& view, const Group& group)
        : view_(view), field_(view.field()), group_(group), key_(group.cited.key()) {
        for (const FriendId id : group.newcomers) troops_[id] = body_of(view.units[id]);
    }

    void walk_through() {
        for (int index = 0; const Stage& stage : group_.cited.line->stages) {
            for (const Step& step : stage.action) {
                if (step.formation != nullptr || step.verb == Verb::Deploy) reform(step);
                if (has_stations(group_.cited, step)) post(step, index);
                if (step.distance) shift(step.verb == Verb::Advance ? *step.distance : -*step.distance);
            }
            ++index;
        }
    }

private:
    // The two units of foot that are furthest to either side, if they have others between them.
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
                                             ? formation_meant(group_.cited, *body.type, step.formation)
                                             : &deployed_in(field_.rules(), *body.type, ends_.contains(id));
            if (formation != nullptr) body = formed_in(body, *formation);
        }
    }

    void shift(Length ahead) {
        for (auto& [id, body] : troops_)
            body = moved_to(body, {step(body.pose().at, body.pose().facing, ahead), body.pose().facing});
    }

    [[nodiscard]] std::vector<Footprint> stations_taken(const Step& step, int index) const {
        std::vector<Footprint> taken;
        for (const FriendId id : group_.veterans) {
            const Unit& unit = view_.units[id];
            const Formation& formation =
                step.verb == Verb::Deploy ? *unit.type->formations.front() : *unit.formation;
            if (const Station* station = find_memo(unit, key_)->station(index)) {
                taken.emplace_back(Pose{station->at, station->facing.value_or(unit.pose.facing)},
                                   size_of(unit, formation));
            }
        }
        return taken;
    }

    // Those that go furthest forward have the first claim to their places.
    void post(const Step& step, int index) {
        std::vector<Footprint> taken = stations_taken(step, index);
        const Pattern pattern = step.verb == Verb::Deploy ? deployed(step, troops_)
                                : step.road               ? strung_out(field_, step, troops_, taken)
                                                          : keeping_places(field_, step, troops_,
                                                             group_.core.empty() ? group_.newcomers : group_.core);
        std::vector<FriendId> order = group_.newcomers;
        std::ranges::sort(order, {}, [&](FriendId id) {
            return std::tuple(troops_[id].type->arm == Arm::Commander,
                              distance(pattern.at(id).at, step.place.value().at), troops_[id].pose().at);
        });
        for (const FriendId id : order) {
            Body& body = troops_[id];
            body = moved_to(body, free_place(body, step, pattern.at(id), taken));
            taken.push_back(body.footprint);
            const bool faces =
                step.facing || step.verb == Verb::Deploy || (!step.road && !body.formation->is_for_roads());
            memo_for(view_.units[id], key_)
                .stations.push_back({index, body.pose().at,
                                     faces ? std::optional(body.pose().facing) : std::nullopt,
                                     step.verb == Verb::Deploy && ends_.contains(id)});
        }
    }

    [[nodiscard]] Pose free_place(const Body& body, const Step& step, Pose wanted,
                                  const std::vector<Footprint>& taken) const {
        wanted.at = field_.table().nearest(wanted.at);
        const auto is_free = [&](Pose pose) {
            const Footprint footprint = body.footprint.moved_to(pose);
            const auto clashes = [&](const Footprint& other) {
                return footprint.box().meets(other.box()) && overlap(footprint, other);
            };
            // The tail of a column may still be coming on by its road.
            const bool on_table =
                field_.table().holds(pose.at) && (step.road || (field_.table().holds(footprint.box().low) &&
                                                                field_.table().holds(footprint.box().high)));
            return on_table && std::ranges::none_of(taken, clashes) &&
                   !field_.router(body.type->arm).barrier_at(pose.at);
        };
        return spiral(wanted, furthest_shift, is_free).value_or(wanted);
    }

    View& view_;
    const Field& field_;
    const Group& group_;
    std::string key_;
    Troops troops_;
    std::set<FriendId> ends_;
};

}  // namespace

void assign_stations(View& view, const Orders& orders) {
    std::map<std::string, Group> groups;
    for (const FriendId id : view.units.ids()) {
        if (view.owns(view.units[id]) && on_table(view.units[id]) && !is_block(view.units[id]))
            carry_memos(view, orders, id, groups);
    }
    for (const auto& [key, group] : groups) {
        if (!group.newcomers.empty()) Marshal(view, group).walk_through();
    }
}

}  // namespace galloper
