#pragma once

#include "view/view.hpp"

namespace galloper {

struct Placement {
    std::string unit;
    Names blocks;  // those that it takes the place of; none for a commander
    std::optional<Place> wish;
};

// Which of a serial's blocks become which troops.
struct Revelation {
    std::vector<Placement> troops;
    std::vector<Placement> commanders;
    Names lost;    // for want of blocks
    Names queued;  // the blocks that are kept in a complete revelation, for troops who have yet to come on
    bool complete = false;
};

// What a `reveal` order comes to, if it puts down real troops on all the detected blocks of that column.
std::optional<Revelation> revelation_by(const View& view, const Serial& serial, const Column& column,
                                        const Step& step, const Names& detected);

// The fewest and smallest units that will cover them; but if that would lose troops, the whole serial.
Revelation usual_revelation(const View& view, const Serial& serial, const Column& column, const Names& detected);

// Those that the order would leave without blocks, however its units were packed.
Names troops_stranded_by(const View& view, const Serial& serial, const Step& step);

}  // namespace galloper
