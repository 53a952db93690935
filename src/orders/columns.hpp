#pragma once

#include "orders/reading.hpp"
#include "orders/revelation.hpp"

namespace galloper {

// A column reads its lines as a unit does, with its head block standing for it.

// What it is to do next in a phase.
struct ColumnOrder {
    std::string line;
    std::string source;
    Step step;
    Deed deed;
    std::vector<Skip> skips;
    std::vector<PassedLine> passed;
};

ColumnOrder read_column(View view, const Orders& orders, const std::string& name, std::size_t phase);

// The lines that it could use in any of these phases.
std::vector<Cited> written_lines(const Orders& orders, const Column& column, Phases phases);

// The first line of its `on detection` list, or its serial's, that holds and can cover these blocks; else the
// default.
std::pair<Revelation, std::string> answer_to_detection(const View& view, const Orders& orders,
                                                       const std::string& name, const Names& detected);

// The first line that holds in that list of a unit or a block, or of what it belongs to.
std::optional<Step> answer_to(Occasion occasion, const Outlook& outlook, const Orders& orders, FriendId id);

// A step of a line, for a column's head.
Possible<Deed> plan_for_blocks(const Actor& actor, const Step& step);

}  // namespace galloper
