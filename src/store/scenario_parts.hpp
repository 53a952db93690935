#pragma once

#include <map>

#include "formats/form.hpp"
#include "world/world.hpp"

namespace galloper {

// Names that orders must be able to tell apart.
class NameBook {
public:
    explicit NameBook(std::string rule) : rule_(std::move(rule)) {}

    std::string claim(const Value& name);

private:
    std::string rule_;
    std::map<std::string, int> lines_;
};

std::optional<Point> read_point_on(const Table& table, const Value& value, std::string_view what);
// A ruling gives the terrain that is on the table already, so that a new bridge is known to cross an old river.
Features read_features(const Value& terrain, const RuleBook& rules, const Table& table, const Features& there = {});

// An `enters`, at an entry that the table has.
Entrance read_entry(const Value& value, const Field& field);

// Hides the units that a side's `serials` name, and notes what its players may set up for themselves.
void read_serials_of(const Form& form, Side side, World& world);

// Of objectives and key terrain that the enemy could be turned out of by a block that materializes.
void warn_of_bubbles(const World& world, const Value& terrain, const Value& objectives);

// Adds one side's commands, players and units to the world, whose field is already laid.
void read_army(const Form& form, const Value& units, Side side, NameBook& players, Setting& setting, World& world);

const Names& unit_keys();

// Adds units to a battle that has begun.
void read_reinforcements(const Value& units, Side side, World& world);

// The built-in examples whose folders have that file.
Names examples_with(std::string_view file);

// scenario_unit.cpp. The unit's type is known, and its nation may change it.
void read_nation(const Form& form, const Field& field, Unit& unit);
void read_rating(const Value& value, const Field& field, Unit& unit);
void read_condition(const Form& form, const Field& field, Unit& unit);

// Moves a unit whose base overhangs the table's edge until it is all on, and says so.
void keep_on_table(const Value& where, const Field& field, Unit& unit);

// Those that a scenario or a ruling can give a unit.
inline constexpr std::array written_statuses{
    Status::Down,     Status::Disordered, Status::Routing, Status::Stationary, Status::PermanentlyDisordered,
    Status::Exhausted};
void read_statuses(const Value& list, const RuleBook& rules, Unit& unit);

}  // namespace galloper
