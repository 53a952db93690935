#pragma once

// A day on the map while it is being played. Every file in this folder works on one, and only map_day.cpp and
// forecast_day.cpp make one. Like a battle's turn, nothing here touches a file or a clock.

#include <deque>

#include "base/dice/dice.hpp"
#include "battle/world/world.hpp"
#include "orders/map/map_line.hpp"

namespace galloper::campaign {

// What a force declares to the enemy that it has met.
enum class MapStance : std::uint8_t { FallsBack, Stands, Attacks };

// The way that one step of an order takes. It is kept for as long as nothing that it depends on changes.
struct Route {
    RoadSpot from;
    RoadSpot goal;
    std::vector<BridgeId> broken;
    std::optional<Way> way;
};

// What a force is doing in this step of the day.
struct Intent {
    const orders::MapLine* line = nullptr;
    const orders::MapStep* step = nullptr;
    MapStance stance = MapStance::Stands;
    Route* route = nullptr;  // This is null if the force stays where it is.
    std::optional<BridgeId> bridge;

    [[nodiscard]] bool is(orders::MapVerb verb) const { return step != nullptr && step->verb == verb; }
};

// A force, with all that matters about it only until the day ends.
struct Marcher {
    Force force;
    std::vector<battle::Staff*> staffs;  // The first is that of the player who gives its orders.
    const orders::ForceOrders* orders = nullptr;
    std::uint64_t lot = 0;
    bool is_stand_in = false;  // In a forecast, this force is somebody else's, and does nothing.
    // In a forecast, nothing that its player can see explains why it had no supplies. It then has none but at a
    // depot.
    bool is_cut_off_unseen = false;

    // These follow from its units.
    int men = 0;
    int horsemen = 0;
    Length pace;
    Length road_space;

    // This much of the road space has come up to the head. Any that is neither there nor in the column has still to
    // leave camp.
    Length closed;

    // These are as the step began.
    Polyline line;
    std::vector<Marcher*> met;  // The enemies with whom it declares, nearest first.
    std::vector<Marcher*> seen;
    std::vector<Marcher*> friends;   // These are as near as the enemies that it has met.
    std::vector<std::size_t> heard;  // These index the day's battles.

    Intent intent;
    // A reaction that has sent the force somewhere stays in force, and sets its orders aside, for the rest of the
    // day.
    const orders::MapLine* reaction = nullptr;
    std::map<const orders::MapLine*, MarchProgress> reactions_begun;
    std::map<const orders::MapStep*, Route> routes;
    std::set<const orders::MapStep*> done_today;
    std::set<std::string> told_today;
    bool is_blocked = false;
    bool has_moved = false;
    bool is_spent = false;  // It has been driven back, and obeys no more orders today.
    int halted_until = 0;
    int minutes_paid_for = 0;  // It has paid for any forced march up to this much time on the road.
    int minutes_foraging = 0;
    int minutes_resting = 0;
    int patrols = 0;
    std::optional<std::size_t> battle;
    std::map<const battle::Staff*, ContactId> known_as;
    std::vector<RoadSpot> phase_ends;

    void count_men(const MapRules& rules);
    // Returns how far each unit must march to come up to the head. For one that is still in camp, this includes its
    // wait for the road.
    [[nodiscard]] std::vector<Length> marches_to_head(const MapRules& rules) const;
    [[nodiscard]] bool is_free() const { return force.is_in_field() && !battle && !is_spent && !is_stand_in; }
};

struct Patrol {
    const Marcher* from = nullptr;
    RoadSpot spot;
    Way way;
};

struct OpenBattle {
    battle::Engagement engagement;
    int ends = 0;
    std::vector<Marcher*> forces;
};

// It takes the forces out of the world as it is made, and `close` puts them back.
class Day {
public:
    explicit Day(battle::World& world_in_play);
    Day(const Day&) = delete;
    Day& operator=(const Day&) = delete;
    ~Day() = default;

    void close();
    Marcher& add(Force force);
    // Returns the force of that name if it is in the field, or else null.
    [[nodiscard]] Marcher* find(Side side, const std::string& name) const;
    // Returns the forces of which any part was within that distance as the step began, in order of march.
    [[nodiscard]] std::vector<Marcher*> within(Length range, const Polyline& of) const;
    void note_positions();

    [[nodiscard]] std::size_t phase() const;
    [[nodiscard]] bool is_night() const { return minute >= rules.nightfall(); }
    [[nodiscard]] Point head_of(const Marcher& marcher) const { return map.point_of(marcher.force.head); }
    [[nodiscard]] std::string place_name(const RoadSpot& spot) const {
        return map.place(map.nearest_place(spot)).name;
    }

    // Adds an event to the account of everyone who is with the force, and to the umpire's.
    void tell(const Marcher& marcher, MapEvent event, const Marcher* other = nullptr) const;
    // Does the same, unless the same thing has been told today.
    void tell_once(Marcher& marcher, const MapEvent& event, const Marcher* other = nullptr) const;

    battle::World& world;
    battle::Theatre& theatre;
    const RoadMap& map;
    const MapRules& rules;
    const MapGoing& weather;
    int minute = 0;
    std::deque<Marcher> marchers;
    std::vector<Marcher*> in_order;  // The swifter go first, and equals go by lot.
    std::vector<Patrol> patrols;
    std::deque<OpenBattle> battles;
    std::vector<orders::MapLine> doctrine;
    // The orders for each force and command, by side and name.
    std::map<std::pair<Side, std::string>, const orders::ForceOrders*> orders;
    const Dice* dice = nullptr;
    battle::Staff* umpires = nullptr;

private:
    std::map<std::pair<Side, std::string>, Marcher*> by_name_;
    std::vector<Marcher*> indexed_;
    BoxTree index_;
};

// Returns the least distance between two columns, each of which may be one point.
Length gap_between(const Polyline& a, const Polyline& b);
// Returns the part of the force's column that is nearest to the point, as a distance behind its head.
Length nearest_part(const RoadMap& map, const Force& force, Point to);
Barriers barriers_of(const RoadMap& map, const std::vector<Marcher*>& enemies, const std::vector<BridgeId>& broken);

// Takes that share of the men of each unit, in hundredths of a percent, and adds them to the count that is named.
// Returns how many that was.
int take_share(Force& force, int share, int Muster::*count);
void change_morale(Force& force, int by);

}  // namespace galloper::campaign
