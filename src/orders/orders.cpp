#include "orders/orders.hpp"

namespace galloper {

Names phase_names(const RuleBook& rules, Phases phases) {
    Names names;
    for (std::size_t phase = 0; phase < rules.phases.size(); ++phase) {
        if (phases[phase]) names.push_back(rules.phases[phase]);
    }
    return names;
}

std::string checks_text(const RuleBook& rules, Phases phases) {
    return phases.none() ? "none" : join(phase_names(rules, phases), " ");
}

Phases earliest(Phases phases, int count) {
    for (std::size_t phase = 0; phase < phases.size(); ++phase) {
        if (phases[phase] && --count < 0) phases.reset(phase);
    }
    return phases;
}

Phases latest(Phases phases, int count) {
    return phases & ~earliest(phases, std::max(static_cast<int>(phases.count()) - count, 0));
}

Phases every_phase(const RuleBook& rules) {
    return earliest(Phases().set(), static_cast<int>(rules.phases.size()));
}

int checks_for(const RuleBook& rules, const Unit& unit) {
    // Hidden troops are on the march, and are most likely to appear in marching order.
    const bool marches = is_hidden(unit) && unit.type->marches_in != nullptr;
    return checks_for(rules, *unit.type, marches ? *unit.type->marches_in : *unit.formation, unit.quality);
}

Phases Orders::checks_of(const Unit& unit) const {
    const auto found = checks.find(unit.name);
    return found == checks.end() ? Phases() : found->second;
}

std::string Cited::key() const {
    return source + ": " + line->words;
}

std::vector<Cited> written_lines(const View& view, const Orders& orders, const Unit& unit, Phases phases) {
    std::vector<Cited> lines;
    for (const std::string& name : view.names_for(unit)) {
        const auto found = orders.lists.find(name);
        if (found == orders.lists.end()) continue;
        for (const List& list : found->second) {
            if ((list.phases & phases).none()) continue;
            for (const Line& line : list.lines) lines.push_back({&line, name == unit.name ? "" : name});
        }
    }
    return lines;
}

std::vector<Cited> gather_lines(const View& view, const Orders& orders, const Unit& unit, std::size_t phase) {
    static const Line hold{"hold", "hold", {Stage{{}, {Step{}}}}};
    std::vector<Cited> lines = written_lines(view, orders, unit, Phases().set(phase));
    for (const Line& line : doctrine_for(view.rules(), *unit.type))
        lines.push_back({&line, std::string(from_doctrine)});
    lines.push_back({&hold, std::string(from_doctrine)});
    return lines;
}

}  // namespace galloper
