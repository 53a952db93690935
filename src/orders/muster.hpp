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

}  // namespace galloper
