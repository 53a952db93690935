#include "orders/check/checked_orders.hpp"

namespace galloper::orders {

Strings phase_names(const RuleBook& rules, Phases phases) {
    Strings names;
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

Phases CheckedOrders::checks_of(const Unit& unit) const {
    const auto found = checks.find(unit.name);
    return found == checks.end() ? Phases() : found->second;
}

std::string SourcedLine::key() const {
    return (is_from_task ? "/" : source) + ": " + line->words;
}

std::vector<SourcedLine> written_lines(const View& view, const CheckedOrders& orders, const Unit& unit,
                                       Phases phases) {
    constexpr std::size_t usual_lines = 24;
    std::vector<SourcedLine> lines;
    lines.reserve(usual_lines);
    for (const std::string& name : view.names_for(unit)) {
        const auto found = orders.lists.find(name);
        if (found == orders.lists.end()) continue;
        for (const OrderList& list : found->second) {
            if ((list.phases & phases).none()) continue;
            for (const Line& line : list.lines) lines.push_back({&line, name == unit.name ? "" : name});
        }
    }
    return lines;
}

std::vector<SourcedLine> lines_in_force(const View& view, const CheckedOrders& orders, const Unit& unit,
                                        Phases phases) {
    std::vector<SourcedLine> lines = written_lines(view, orders, unit, phases);
    const auto planned = orders.task_lines.find(unit.name);
    if (planned == orders.task_lines.end()) return lines;
    const std::string& key = planned->second.key;
    const auto is_the_task = [&](const SourcedLine& sourced) {
        return key.ends_with(sourced.line->words) && sourced.key() == key;
    };
    lines.erase(std::ranges::find_if(lines, is_the_task), lines.end());
    for (const Line& line : planned->second.lines) lines.push_back({&line, "", true});
    return lines;
}

void apply_new_memories(View& view, const CheckedOrders& orders) {
    for (Unit& unit : view.units) {
        const auto memories = view.owns(unit) ? orders.new_memories.find(unit.name) : orders.new_memories.end();
        if (memories == orders.new_memories.end()) continue;
        for (const auto& [key, line_memory] : memories->second)
            (line_memory_for(unit, key) = line_memory).line = key;
    }
}

std::vector<SourcedLine> gather_lines(const View& view, const CheckedOrders& orders, const Unit& unit,
                                      std::size_t phase) {
    static const Line hold{"hold", "hold", {Stage{{}, {Step{}}}}};
    std::vector<SourcedLine> lines = lines_in_force(view, orders, unit, Phases().set(phase));
    for (const Line& line : doctrine_for(view.rules(), *unit.type))
        lines.push_back({&line, std::string(from_doctrine)});
    lines.push_back({&hold, std::string(from_doctrine)});
    return lines;
}

}  // namespace galloper::orders
