#pragma once

#include <bitset>
#include <map>
#include <string>
#include <vector>

#include "orders/muster.hpp"
#include "view/view.hpp"

namespace galloper {

using Phases = std::bitset<most_phases>;

Names phase_names(const RuleBook& rules, Phases phases);
std::string checks_text(const RuleBook& rules, Phases phases);  // `a c`, or `none`
Phases earliest(Phases phases, int count);
Phases latest(Phases phases, int count);
Phases every_phase(const RuleBook& rules);
int checks_for(const RuleBook& rules, const Unit& unit);

struct List {
    Phases phases;
    std::vector<Line> lines;
    Origin origin;
    std::vector<Origin> line_origins;
};

// A choice that arises in mid-phase has a list of its own.
enum class Occasion : std::uint8_t { Detection, Displacement, BeingHit };

template <>
struct Words<Occasion> {
    static constexpr std::array list{"on detection", "on displacement", "on being hit"};
};

// With a command, it hands that over to its heir.
struct Dispatch {
    std::string to;
    std::string text;
    bool has_sketch = false;
    std::string command;
    std::string heir;
};

// What a Blue unit will do if that enemy does that.
struct Response {
    ContactId foe;
    std::string action;
    Line line;
};

// What a player has said, by unit, in the dialogue of the present phase.
struct Dialogue {
    std::map<std::string, std::vector<Line>> options;
    std::map<std::string, std::vector<Response>> answers;
    std::map<std::string, std::string> picks;  // the text of the line
    bool has_heard_answers = false;  // Red has sent the sheet for the pick, and so relies on Blue's answers.
};

// A sheet that has been understood.
struct Orders {
    std::map<std::string, Phases> checks;            // by unit, with commands' entries shared out
    std::map<std::string, std::vector<List>> lists;  // by unit, command or column
    std::map<std::pair<std::string, Occasion>, List> contingencies;
    std::vector<SerialPlan> serials;

    int until = 0;
    std::string deputy;
    Phases waived;
    std::vector<Dispatch> dispatches;
    Dialogue dialogue;

    [[nodiscard]] Phases checks_of(const Unit& unit) const;
};

inline constexpr std::string_view from_doctrine = "doctrine";

// A line, and whose list it came from: the unit's own (no name), a command's, or doctrine.
struct Cited {
    const Line* line = nullptr;
    std::string source;

    // Names the line in a unit's memory.
    [[nodiscard]] std::string key() const;
};

// The unit's own lines, then its commands' from the lowest up, for any of these phases.
std::vector<Cited> written_lines(const View& view, const Orders& orders, const Unit& unit, Phases phases);

// Those, then doctrine, then `hold`.
std::vector<Cited> gather_lines(const View& view, const Orders& orders, const Unit& unit, std::size_t phase);

}  // namespace galloper
