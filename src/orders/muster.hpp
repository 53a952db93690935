#pragma once

#include "drill/serial.hpp"
#include "view/view.hpp"

namespace galloper {

// A serial that has been understood, from a scenario or a set-up sheet, and is ready to be formed.
struct SerialPlan {
    std::string name;
    Names troops;
    int blocks = 0;
    int dummies = 0;
    std::optional<Pose> head;
    bool in_field = false;
    std::optional<Entrance> enters;
};

// Where its blocks start: a pose for each that is on the table, head first.
struct Layout {
    Polyline trail;
    std::vector<Pose> poses;
};

Layout layout_of(const Field& field, const SerialPlan& plan);

// The view is of the side whose units are being put into serials. If it names a player, they are that player's own.
std::vector<SerialPlan> check_serials(const View& view, const std::vector<WrittenSerial>& written,
                                      Diagnostics& diagnostics);

// The same for a set-up sheet, which must also keep to the scenario's limits and leave nobody out.
std::vector<SerialPlan> check_set_up(const View& view, const WrittenOrders& written, Diagnostics& diagnostics);

// A serial for each command, with no dummies. Any that the zone has no room for has no place.
std::vector<WrittenSerial> usual_serials(const View& view);

}  // namespace galloper
