#include "report/receipt.hpp"

#include <fmt/core.h>

#include "orders/dangers.hpp"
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

std::string forecast_text(const View& view, const Unit& before, const Prospect& prospect) {
    const Unit& after = prospect.unit;
    if (before.status.has(Status::Routing) || before.status.has(Status::InMelee)) return "";
    if (!on_table(after))
        return after.presence == Presence::Awaited ? "" : "Forecast: it leaves the battle this turn.";
    if (prospect.charges)
        return fmt::format("Forecast: it charges home against {}.",
                           contact_text(*prospect.charges, view.contacts[*prospect.charges]));
    const bool stays = on_table(before) && before.pose.at == after.pose.at;
    const std::string& name = after.formation->name;
    const std::string formation = is_commander(after) ? "" : name.ends_with("ed") ? ", " + name : ", in " + name;
    const std::string march =
        prospect.march
            ? fmt::format(" Its march to {} ends on about turn {}, {} in all.", point_text(prospect.march->goal),
                          view.turn + prospect.march->turns, counted(prospect.march->turns, "turn", "turns"))
            : "";
    return fmt::format("Forecast: it {} at {} facing {}{}.{}", stays ? "stays" : "ends", point_text(after.pose.at),
                       bearing_text(after.pose.facing), formation, march);
}

}  // namespace

std::string receipt_for(const View& view, const Orders& orders, const Forecast& forecast,
                        const Diagnostics& warnings, const Templates& templates) {
    std::vector<Slots> entries;
    for (const Command& command : view.commands) {
        const Names lines = lines_of(view, orders, command.name);
        if (!lines.empty())
            entries.emplace_back()
                .text("summary",
                      fmt::format("The list for {}, which each of its units reads for itself:", command.name))
                .texts("lines", lines);
    }
    View as_played = view;
    ++as_played.turn;
    const Outlook outlook(as_played);
    for (const FriendId id : view.units.ids()) {
        const Unit& unit = view.units[id];
        if (!view.orders(unit)) continue;
        Names lines = lines_of(view, orders, unit.name);
        if (std::string end = forecast_text(view, unit, forecast[id]); !end.empty())
            lines.push_back(std::move(end));
        std::ranges::move(dangers_to(outlook, orders, id, forecast[id]), std::back_inserter(lines));
        entries.emplace_back().text("summary", summary_of(view, orders, unit)).texts("lines", lines);
    }
    Names slips;
    for (const Diagnostic& warning : warnings.in_file_order())
        slips.push_back(fmt::format("Line {}: {}. {}", warning.origin.line, warning.cause, warning.remedy));
    Slots slots;
    slots.text("name", view.setting->name)
        .text("turn", std::to_string(view.open_turn()))
        .text("player", view.player)
        .text("colour", view.side == view.red ? "Red" : "Blue");
    slots.list("entries", std::move(entries))
        .texts("warnings", slips)
        .text("until", orders.until > view.open_turn() ? std::to_string(orders.until) : "");
    return templates.render("receipt.txt", slots);
}

}  // namespace galloper
