#include "report/receipt.hpp"

#include <fmt/core.h>

#include "orders/dangers.hpp"
#include "orders/paraphrase.hpp"
#include "report/blocks_text.hpp"

namespace galloper {
namespace {

std::string phases_text(const RuleBook& rules, Phases phases) {
    return (phases.count() == 1 ? "phase " : "phases ") + list_with(phase_names(rules, phases), "and");
}

Names lines_of(const View& view, const Orders& orders, const std::string& name,
               Audience audience = Audience::Troops) {
    Names lines;
    const auto add = [&](const std::string& when, const List& list) {
        for (int number = 0; const Line& line : list.lines)
            lines.push_back(fmt::format("{}{}. {}", when, ++number, paraphrase(view, line, audience)));
    };
    if (const auto found = orders.lists.find(name); found != orders.lists.end()) {
        for (const List& list : found->second)
            add(list.phases == every_phase(view.rules())
                    ? ""
                    : fmt::format("In {}, ", phases_text(view.rules(), list.phases)),
                list);
    }
    for (const Occasion occasion : all_values<Occasion>()) {
        if (const auto found = orders.contingencies.find({name, occasion}); found != orders.contingencies.end())
            add(capitalised(std::string(word(occasion))) + ", ", found->second);
    }
    return lines;
}

std::string forecast_text(const Column& column, const Forecast& forecast) {
    std::vector<const Unit*> placed;
    int waiting = 0;
    for (const File& file : column.files) {
        const Unit& block = std::ranges::find_if(forecast, [&](const Prospect& prospect) {
                                return prospect.unit.name == file.block;
                            })->unit;
        if (on_table(block)) placed.push_back(&block);
        waiting += block.presence == Presence::Awaited ? 1 : 0;
    }
    const int lifted = static_cast<int>(column.files.size() - placed.size()) - waiting;
    Names facts;
    if (!placed.empty())
        facts.push_back(fmt::format("its leading block ends at {} facing {}, in {}",
                                    point_text(placed.front()->pose.at), bearing_text(placed.front()->pose.facing),
                                    placed.front()->formation->name));
    if (waiting > 0) facts.push_back(counted(waiting, "block has", "blocks have") + " still to come on");
    if (lifted > 0) facts.push_back(counted(lifted, "block is", "blocks are") + " revealed");

    return fmt::format("Forecast: {}.", join(facts, "; "));
}

void add_columns(const View& view, const Orders& orders, const Forecast& forecast, std::vector<Slots>& entries) {
    for (const Serial& serial : view.serials) {
        for (const Column& column : serial.columns) {
            Names lines = lines_of(view, orders, column.name, Audience::Blocks);
            if (serial.player != view.player || (column.files.empty() && lines.empty())) continue;
            if (!column.files.empty()) lines.push_back(forecast_text(column, forecast));
            const bool has_answer = orders.contingencies.contains({serial.name, Occasion::Detection}) ||
                                    orders.contingencies.contains({column.name, Occasion::Detection});
            entries.emplace_back()
                .text("summary",
                      fmt::format("{} is {}, and acts in every phase.{}", column.name,
                                  column.files.empty() ? "all sent ahead" : size_text(view, column),
                                  has_answer ? "" : " If it is detected, it reveals its smallest units first."))
                .texts("lines", lines);
        }
    }
}

std::vector<Slots> set_up_entries(const Orders& orders) {
    std::vector<Slots> entries;
    for (const SerialPlan& plan : orders.serials) {
        const std::string start =
            plan.head
                ? fmt::format("starts at {} facing {}, in {}", point_text(plan.head->at),
                              bearing_text(plan.head->facing), plan.in_field ? "field formation" : "march column")
                : fmt::format("is due on turn {} at {}", plan.enters.value().turn, plan.enters.value().at);
        entries.emplace_back()
            .text("summary", fmt::format("{} is {}, {} of them spare, and {}.", plan.name,
                                         counted(plan.blocks, "block", "blocks"), plan.dummies, start))
            .texts("lines", {"It hides " + list_with(plan.troops, "and") + "."});
    }
    return entries;
}

void add_dialogue(const View& view, const Dialogue& dialogue, std::vector<Slots>& entries) {
    for (const auto& [unit, options] : dialogue.options) {
        Names lines;
        for (const Line& line : options)
            lines.push_back(fmt::format("{}. {}", lines.size() + 1, paraphrase(view, line, Audience::Troops)));
        entries.emplace_back().text("summary", unit + " has these options, and no others:").texts("lines", lines);
    }
    for (const auto& [unit, responses] : dialogue.answers) {
        Names lines;
        for (const Response& response : responses)
            lines.push_back(fmt::format("If {} picks `{}`: {}", label_of(response.foe), response.action,
                                        paraphrase(view, response.line, Audience::Troops)));
        entries.emplace_back().text("summary", unit + " answers:").texts("lines", lines);
    }
    for (const std::string& sentence : priorities_text(view))
        entries.emplace_back().text("summary", sentence).texts("lines", {});
    for (const auto& [unit, line] : dialogue.picks)
        entries.emplace_back()
            .text("summary", fmt::format("{} picks `{}`, and both sides are bound.", unit, line))
            .texts("lines", {});
    if (view.pause && view.pause->is_dialogue())
        entries.emplace_back()
            .text("summary", "Whatever this sheet leaves open is settled by your standing lists.")
            .texts("lines", {});
}

void add_staff_work(const View& view, const Orders& orders, std::vector<Slots>& entries) {
    const auto add = [&](const std::string& summary, const Names& lines) {
        entries.emplace_back().text("summary", summary).texts("lines", lines);
    };
    if (!orders.deputy.empty())
        add(fmt::format("After this turn {} gives your orders, through turn {}. Any sheet from you without "
                        "`deputy` brings your troops back.",
                        orders.deputy, orders.until),
            {});
    if (orders.waived.any())
        add(fmt::format("The game will not pause for you in {}.", phases_text(view.rules(), orders.waived)), {});
    for (const Dispatch& dispatch : orders.dispatches) {
        const Seat* to = find_named(view.setting->players, dispatch.to);
        const bool rides = view.setting->fog == Fog::Command && to != nullptr && to->side == view.side;
        if (!dispatch.command.empty()) {
            add(fmt::format("{} passes to {} {}.", dispatch.command, dispatch.heir,
                            rides ? fmt::format("once a courier has reached {} and ridden back", dispatch.to)
                                  : "as this turn ends"),
                {});
            continue;
        }
        Names lines;
        for (const std::string_view line : split(dispatch.text, '\n')) lines.push_back("| " + std::string(line));
        const std::string whom = dispatch.to + (to != nullptr && to->side != view.side ? ", who is an ENEMY" : "");
        const std::string held = view.setting->couriers.held && to != nullptr ? " The umpire reads it first." : "";
        add(fmt::format(fmt::runtime(rides ? "A courier rides to {}{}, and may be captured.{}"
                                           : "A message goes to {}{}.{}"),
                        whom, dispatch.has_sketch ? " with a sketch of all that you know" : "", held),
            lines);
    }
}

std::string summary_of(const View& view, const Orders& orders, const Unit& unit) {
    const Phases phases = orders.checks_of(unit);
    if (phases.none() && view.rules().once_a_turn.has(Combat::Fire) && can(body_of(unit), Ability::Fire))
        return unit.name +
               " is not checked. It will stand still and cannot react, but fires as the turn ends if it has a "
               "target.";
    if (phases.none()) return unit.name + " is not checked. It will stand still, and cannot fire or react.";
    Names sources;
    const auto has_lines = [&](const std::string& name) {
        const auto lists = orders.lists.find(name);
        return lists != orders.lists.end() &&
               std::ranges::any_of(lists->second, [](const List& list) { return !list.lines.empty(); });
    };
    if (has_lines(unit.name)) sources.emplace_back("these lines");
    for (const std::string& command : view.commands_over(unit)) {
        if (has_lines(command)) sources.push_back("the list for " + command);
    }
    sources.emplace_back("doctrine");
    const std::string proviso =
        unit.status.has(Status::Routing)   ? " But it is routing, and does nothing until it rallies."
        : unit.status.has(Status::InMelee) ? " But it is in melee, and will lose its checks."
        : is_hidden(unit) ? fmt::format(" It is hidden in {}, and acts once it is revealed.", unit.serial)
        : !on_table(unit) ? " It comes on at the start of the turn" +
                                std::string(unit.enters && unit.enters->chance < 100 ? ", if the dice allow." : ".")
                          : "";
    return fmt::format("{} acts in {}, by {}.{}", unit.name, phases_text(view.rules(), phases),
                       join(sources, ", then "), proviso);
}

std::string forecast_text(const View& view, const Unit& before, const Prospect& prospect) {
    const Unit& after = prospect.unit;
    if (before.status.has(Status::Routing) || before.status.has(Status::InMelee)) return "";
    if (is_hidden(before) && after.presence == Presence::Destroyed)
        return "Beware: it would be destroyed for want of blocks.";
    if (after.presence == Presence::Attached) return "Forecast: they go back into their battalion.";
    if (!on_table(after)) return !is_out(after) ? "" : "Forecast: it leaves the battle this turn.";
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
    std::vector<Slots> entries = set_up_entries(orders);
    if (!forecast.empty()) add_columns(view, orders, forecast, entries);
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
        if (!view.orders(unit) || forecast.empty()) continue;
        Names lines = lines_of(view, orders, unit.name);
        if (std::string end = forecast_text(view, unit, forecast[id]); !end.empty())
            lines.push_back(std::move(end));
        if (!view.pause)
            std::ranges::move(dangers_to(outlook, orders, id, forecast[id]), std::back_inserter(lines));
        entries.emplace_back().text("summary", summary_of(view, orders, unit)).texts("lines", lines);
    }
    add_dialogue(view, orders.dialogue, entries);
    add_staff_work(view, orders, entries);
    Names slips;
    for (const Diagnostic& warning : warnings.in_file_order())
        slips.push_back(fmt::format("{}. {}",
                                    warning.origin.line == 0
                                        ? capitalised(warning.cause)
                                        : fmt::format("Line {}: {}", warning.origin.line, warning.cause),
                                    warning.remedy));
    Slots slots;
    slots.text("name", view.setting->name)
        .text("turn", std::to_string(view.open_turn()) + (view.pause ? ", " + view.pause->name() : ""))
        .text("player", view.player)
        .text("colour", forecast.empty()        ? ""
                        : view.side == view.red ? "Red"
                                                : "Blue");
    slots.list("entries", std::move(entries))
        .texts("warnings", slips)
        .text("until", orders.until > view.open_turn() ? std::to_string(orders.until) : "");
    return templates.render("receipt.txt", slots);
}

}  // namespace galloper
