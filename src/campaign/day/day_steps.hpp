#pragma once

// The parts of a day on the map, in the order in which marches.cpp calls them.

#include "campaign/day/day.hpp"
#include "orders/check/checked_orders.hpp"

namespace galloper::campaign {

// marches.cpp: plays from dawn to the end of the night, and leaves any battles to be fought.
void play_marches(Day& day, const IdVector<PlayerId, orders::CheckedOrders>& orders, Dice& dice);
// Gives a force its orders and its lot.
void brief(Day& day, Marcher& marcher);

// lookout.cpp: finds whom each force sees and has met, and adds that to what its players know.
void look_about(Day& day);
// Does the same by the light of the next dawn, which is what the reports show.
void look_at_dawn(Day& day);
void record_scene(Day& day, int scene);

// test_map_condition.cpp. `enemy` is what the enemy that the force has met declares.
bool is_true(const Day& day, const Marcher& marcher, const orders::MapLine& line, MapStance enemy);
// Returns where the force's player believes another of the side's forces to be.
std::optional<RoadSpot> known_place_of(const Day& day, const Marcher& marcher, const std::string& friend_name);

// plan_map_step.cpp
struct StepPlan {
    // A step is held if it waits for a phase in which the force is checked, or for the enemy to clear the road.
    enum class State : std::uint8_t { Ready, Held, Finished, Impossible };
    State state = State::Ready;
    Intent intent;
    std::string why;  // This says what makes it impossible, if that is worth telling.
};
StepPlan plan_step(Day& day, Marcher& marcher, const orders::MapStep& step, int via_passed);

// declare_on_map.cpp: settles what every force does in this step.
void declare(Day& day);
MarchProgress& progress_with(Marcher& marcher, const orders::MapLine& line);

// errands.cpp: all that a force does other than march and fight.
void detach(Day& day, Marcher& from, const std::string& command);
void send_patrol(Day& day, Marcher& from, const orders::MapStep& step);
void do_errands(Day& day);
int food_at(const Day& day, PlaceId place);
// Returns the place that a force there would forage in, if it is near enough to any.
std::optional<PlaceId> foraging_ground(const RoadMap& map, const RoadSpot& spot);

// move_forces.cpp: moves every column, and the clock. Returns each attacker with the enemy that has stopped it.
std::vector<std::pair<Marcher*, Marcher*>> move_forces(Day& day);
// Returns the enemy whom the force would come too near, if it marched on that way for one step.
Marcher* enemy_in_way(const Day& day, const Marcher& marcher, const Way& way);
// Turns the column about, as far as the way leads back along it. Returns the rest of the way.
Way turn_about(const RoadMap& map, Force& force, const Way& way);
void tell_blocked(const Day& day, Marcher& marcher, const orders::MapLine& line);
void claim_place(Day& day, const Marcher& marcher, PlaceId place);

// meetings.cpp
void fall_on(Day& day, Marcher& attacker, Marcher& enemy);
// Lets those in earshot hear the day's battles, and draws in those who have come up to one.
void gather_to_battles(Day& day);

// retreat.cpp. The way back leads to a depot if it can, and otherwise away from those enemies.
std::optional<Way> way_back(const Day& day, const Marcher& marcher, const std::vector<Marcher*>& enemies,
                            const std::vector<BridgeId>& broken, Length far);
// Moves the force back at once. With no road open it surrenders, to `victor`.
void retreat(Day& day, Marcher& marcher, Length far, const Marcher& victor);

// riders.cpp
// Puts the dispatches that have just been sent on the road, with their sketches. The forces must be in the world.
void mount_couriers(battle::World& world);
class CourierRides {
public:
    void ride_for_an_hour(Day& day, Dice& dice);

private:
    void ride(Day& day, Dice& dice, battle::Courier& courier, const RoadSpot& goal);

    std::map<int, std::set<const Marcher*>> passed_;  // The enemies that each courier has slipped by today.
};

// upkeep.cpp: what the day has cost, and what the night puts right.
void feed_and_rest(Day& day);
// A forecast calls this before the marches.
void note_forces_cut_off_unseen(Day& day, Side side);
void pay_for_forced_march(Day& day, Marcher& marcher);

// aftermath.cpp: carries a finished battle back to the map.
void apply_battle(Day& day, const battle::Engagement& engagement, const battle::World& fought);

}  // namespace galloper::campaign
