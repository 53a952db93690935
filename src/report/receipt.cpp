#include "report/receipt.hpp"

#include <fmt/core.h>

#include "orders/paraphrase.hpp"

namespace galloper {
namespace {

std::string phases_text(const RuleBook& rules, Phases phases) {
    return (phases.count() == 1 ? "phase " : "phases ") + list_with(phase_names(rules, phases), "and");
}

Names lines_of(const View& view, const Orders& orders, const std::string& name) {
    Names lines;
    const auto found = orders.lists.find(name);
    if (found == orders.lists.end()) return lines;
    for (const List& list : found->second) {
        const std::string when = list.phases == every_phase(view.rules())
                                     ? ""
                                     : fmt::format("In {}, ", phases_text(view.rules(), list.phases));
        int number = 0;
        for (const Line& line : list.lines)
            lines.push_back(fmt::format("{}{}. {}", when, ++number, paraphrase(view, line)));
    }
    return lines;
}

std::string summary_of(const View& view, const Orders& orders, const Unit& unit) {
    const Phases phases = orders.checks_of(unit);
    if (phases.none()) return unit.name + " is not checked. It will stand still, and cannot fire or react.";
    Names sources;
    if (!lines_of(view, orders, unit.name).empty()) sources.emplace_back("these lines");
    for (const std::string& command : view.commands_over(unit)) {
        if (orders.lists.contains(command)) sources.push_back("the list for " + command);
    }
    sources.emplace_back("doctrine");
    const std::string proviso =
        unit.status.has(Status::Routing)   ? " But it is routing, and does nothing until it rallies."
        : unit.status.has(Status::InMelee) ? " But it is in melee, and will lose its checks."
        : !on_table(unit)                  ? " It comes on at the start of the turn" +
                                std::string(unit.enters && unit.enters->chance < 100 ? ", if the dice allow." : ".")
                          : "";
    return fmt::format("{} acts in {}, by {}.{}", unit.name, phases_text(view.rules(), phases),
                       join(sources, ", then "), proviso);
}

}  // namespace

std::string receipt_for(const View& view, const Orders& orders, const Templates& templates) {
    std::vector<Slots> entries;
    for (const Command& command : view.commands) {
        const Names lines = lines_of(view, orders, command.name);
        if (!lines.empty())
            entries.emplace_back()
                .text("summary",
                      fmt::format("The list for {}, which each of its units reads for itself:", command.name))
                .texts("lines", lines);
    }
    for (const Unit& unit : view.units) {
        if (view.orders(unit))
            entries.emplace_back()
                .text("summary", summary_of(view, orders, unit))
                .texts("lines", lines_of(view, orders, unit.name));
    }
    Slots slots;
    slots.text("name", view.setting->name)
        .text("turn", std::to_string(view.open_turn()))
        .text("player", view.player)
        .text("colour", view.side == view.red ? "Red" : "Blue");
    slots.list("entries", std::move(entries));
    return templates.render("receipt.txt", slots);
}

}  // namespace galloper
