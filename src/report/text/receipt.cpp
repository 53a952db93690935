#include "report/text/receipt.hpp"

#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "orders/check/describe_dangers.hpp"
#include "orders/language/line_kinds.hpp"
#include "orders/language/paraphrase.hpp"
#include "report/text/blocks_text.hpp"

namespace galloper::report {
namespace {

std::string phases_text(const RuleBook& rules, orders::Phases phases) {
    return (phases.count() == 1 ? "phase " : "phases ") + list_with(orders::phase_names(rules, phases), "and");
}

Strings lines_of(const View& view, const orders::CheckedOrders& orders, const std::string& name,
                 orders::Audience audience = orders::Audience::Troops) {
    Strings lines;
    const auto add = [&](const std::string& when, const orders::OrderList& list) {
        for (int number = 0; const Line& line : list.lines)
            lines.push_back(fmt::format("{}{}. {}", when, ++number, orders::paraphrase(view, line, audience)));
    };
    if (const auto found = orders.lists.find(name); found != orders.lists.end()) {
        for (const orders::OrderList& list : found->second)
            add(list.phases == orders::every_phase(view.rules())
                    ? ""
                    : fmt::format("In {}, ", phases_text(view.rules(), list.phases)),
                list);
    }
    for (const orders::TaskPlan& plan : orders.task_plans) {
        if (plan.name == name) lines.push_back("The plan for this turn: " + plan.text);
    }
    for (const orders::Occasion occasion : all_values<orders::Occasion>()) {
        if (const auto found = orders.contingencies.find({name, occasion}); found != orders.contingencies.end())
            add(capitalised(std::string(word(occasion))) + ", ", found->second);
    }
    return lines;
}

std::string forecast_text(const Column& column, const orders::Forecast& forecast) {
    std::vector<const Unit*> placed;
    int waiting = 0;
    for (const BlockInColumn& file : column.files) {
        const Unit& block = std::ranges::find_if(forecast, [&](const orders::UnitForecast& predicted) {
                                return predicted.unit.name == file.block;
                            })->unit;
        if (on_table(block)) placed.push_back(&block);
        waiting += block.presence == Presence::Awaited ? 1 : 0;
    }
    const int lifted = static_cast<int>(column.files.size() - placed.size()) - waiting;
    Strings facts;
    if (!placed.empty())
        facts.push_back(fmt::format("its leading block ends at {} facing {}, in {}",
                                    point_text(placed.front()->pose.at), bearing_text(placed.front()->pose.facing),
                                    placed.front()->formation->name));
    if (waiting > 0) facts.push_back(counted(waiting, "block has", "blocks have") + " still to come on");
    if (lifted > 0) facts.push_back(counted(lifted, "block is", "blocks are") + " revealed");

    return fmt::format("Forecast: {}.", join(facts, "; "));
}

void add_columns(const View& view, const orders::CheckedOrders& orders, const orders::Forecast& forecast,
                 std::vector<ReceiptEntry>& entries) {
    for (const Serial& serial : view.serials) {
        for (const Column& column : serial.columns) {
            Strings lines = lines_of(view, orders, column.name, orders::Audience::Blocks);
            if (serial.player != view.player || (column.files.empty() && lines.empty())) continue;
            if (!column.files.empty()) lines.push_back(forecast_text(column, forecast));
            const bool has_answer = orders.contingencies.contains({serial.name, orders::Occasion::Detection}) ||
                                    orders.contingencies.contains({column.name, orders::Occasion::Detection});
            entries.push_back(
                {fmt::format("{} is {}, and acts in every phase.{}", column.name,
                             column.files.empty() ? "all sent ahead" : size_text(view, column),
                             has_answer ? "" : " If it is detected, it reveals its smallest units first."),
                 lines, column.name});
        }
    }
}

std::vector<ReceiptEntry> set_up_entries(const orders::CheckedOrders& orders) {
    std::vector<ReceiptEntry> entries;
    for (const orders::SerialPlan& serial : orders.serials) {
        const std::string start =
            serial.head
                ? fmt::format("starts at {} facing {}, in {}", point_text(serial.head->at),
                              bearing_text(serial.head->facing),
                              serial.in_field ? "field formation" : "march column")
                : fmt::format("is due on turn {} at {}", serial.enters.value().turn, serial.enters.value().at);
        entries.push_back({fmt::format("{} is {}, {} of them spare, and {}.", serial.name,
                                       counted(serial.blocks, "block", "blocks"), serial.dummies, start),
                           {"It hides " + list_with(serial.troops, "and") + "."},
                           serial.name});
    }
    return entries;
}

void add_dialogue(const View& view, const orders::Dialogue& dialogue, std::vector<ReceiptEntry>& entries) {
    for (const auto& [unit, options] : dialogue.options) {
        Strings lines;
        for (const Line& line : options)
            lines.push_back(fmt::format("{}. {}", lines.size() + 1,
                                        orders::paraphrase(view, line, orders::Audience::Dialogue)));
        entries.push_back({unit + " has these options, and no others:", lines, unit});
    }
    for (const auto& [unit, responses] : dialogue.answers) {
        Strings lines;
        for (const orders::Response& response : responses)
            lines.push_back(fmt::format("If {} picks `{}`: {}", label_of(response.foe), response.action,
                                        orders::paraphrase(view, response.line, orders::Audience::Dialogue)));
        entries.push_back({unit + " answers:", lines, unit});
    }
    for (const std::string& sentence : priorities_text(view)) entries.push_back({sentence, {}});
    for (const auto& [unit, line] : dialogue.picks)
        entries.push_back({fmt::format("{} picks `{}`, and both sides are bound.", unit, line), {}});
    if (view.pause && view.pause->is_dialogue())
        entries.push_back({"Whatever this sheet leaves open is settled by your standing lists.", {}});
}

std::string caveat_for(const Unit& unit) {
    if (unit.status.has(Status::Routing)) return " But it is routing, and does nothing until it rallies.";
    if (unit.status.has(Status::InMelee)) return " But it is in melee, and will lose its checks.";
    if (is_hidden(unit)) return fmt::format(" It is hidden in {}, and acts once it is revealed.", unit.serial);
    if (on_table(unit)) return "";
    return fmt::format(" It comes on at the start of the turn{}.",
                       unit.enters && unit.enters->chance < 100 ? ", if the dice allow" : "");
}

std::string summary_of(const View& view, const orders::CheckedOrders& orders, const Unit& unit) {
    const orders::Phases phases = orders.checks_of(unit);
    if (phases.none() && unit.status.has(Status::Routing))
        return unit.name + " is not checked, and is routing. It cannot act until it has rallied.";
    if (phases.none() && view.rules().once_a_turn.has(Combat::Fire) && can(body_of(unit), Ability::Fire))
        return unit.name +
               " is not checked. It will stand still and cannot react, but fires as the turn ends if it has a "
               "target.";
    if (phases.none()) return unit.name + " is not checked. It will stand still, and cannot fire or react.";
    Strings sources;
    const auto has_lines = [&](const std::string& name) {
        const auto lists = orders.lists.find(name);
        return lists != orders.lists.end() && std::ranges::any_of(lists->second, [](const orders::OrderList& list) {
                   return !list.lines.empty();
               });
    };
    const auto task = orders.task_lines.find(unit.name);
    for (const std::string& name : view.names_for(unit)) {
        const std::string source = name == unit.name ? "" : name;
        if (has_lines(name)) sources.push_back(source.empty() ? "these lines" : "the list for " + name);
        // A task keeps the unit from reading any list after its own.
        if (task != orders.task_lines.end() && task->second.key.starts_with(source + ": ")) break;
    }
    sources.emplace_back("doctrine");
    return fmt::format("{} acts in {}, by {}.{}", unit.name, phases_text(view.rules(), phases),
                       join(sources, ", then "), caveat_for(unit));
}

std::string forecast_text(const View& view, const Unit& before, const orders::UnitForecast& predicted) {
    const Unit& after = predicted.unit;
    if (before.status.has(Status::Routing) || before.status.has(Status::InMelee)) return "";
    if (is_hidden(before) && after.presence == Presence::Destroyed)
        return "Beware: it would be destroyed for want of blocks.";
    if (after.presence == Presence::Attached) return "Forecast: they go back into their battalion.";
    if (!on_table(after)) return !is_out(after) ? "" : "Forecast: it leaves the battle this turn.";
    if (predicted.charges)
        return fmt::format("Forecast: it charges home against {}.",
                           contact_text(*predicted.charges, view.contacts[*predicted.charges]));
    const bool stays = on_table(before) && before.pose.at == after.pose.at;
    const std::string& name = after.formation->name;
    const std::string formation = is_commander(after) ? "" : name.ends_with("ed") ? ", " + name : ", in " + name;
    const std::string march =
        predicted.march
            ? fmt::format(" Its march to {} ends on about turn {}, {} in all.", point_text(predicted.march->goal),
                          view.turn + predicted.march->turns, counted(predicted.march->turns, "turn", "turns"))
            : "";
    return fmt::format("Forecast: it {} at {} facing {}{}.{}", stays ? "stays" : "ends", point_text(after.pose.at),
                       bearing_text(after.pose.facing), formation, march);
}

}  // namespace

void add_staff_work(const View& view, const orders::CheckedOrders& orders, std::vector<ReceiptEntry>& entries) {
    const auto add = [&](const std::string& summary, const Strings& lines) { entries.push_back({summary, lines}); };
    const std::string_view turn = turn_word(*view.setting);
    const std::string ends =
        fmt::format("This ends the {} as soon as the sheet is taken", game_word(*view.setting));
    if (orders.terms == Terms::Resign)
        add("You RESIGN for your side. " + ends + ", and cannot be taken back.", {});
    else if (orders.terms && view.draw_offer && view.draw_offer->side != view.side)
        add("You ACCEPT the enemy's offer of a draw. " + ends + ".", {});
    else if (orders.terms)
        add("You OFFER A DRAW. The enemy is told as soon as the sheet is taken, and it cannot be taken back.", {});
    if (!orders.deputy.empty())
        add(fmt::format("After this {0} {1} gives your orders, through {0} {2}. Any sheet from you without "
                        "`deputy` brings your troops back.",
                        turn, orders.deputy, orders.until),
            {});
    if (orders.waived.any())
        add(fmt::format("The game will not pause for you in {}.", phases_text(view.rules(), orders.waived)), {});
    for (const orders::Dispatch& dispatch : orders.dispatches) {
        const Seat* to = find_named(view.setting->players, dispatch.to);
        const bool rides = view.setting->fog == Fog::Command && to != nullptr && to->side == view.side;
        if (!dispatch.command.empty()) {
            add(fmt::format("{} passes to {} {}.", dispatch.command, dispatch.heir,
                            rides ? fmt::format("once a courier has reached {} and ridden back", dispatch.to)
                                  : fmt::format("as this {} ends", turn)),
                {});
            continue;
        }
        Strings lines;
        for (const std::string_view line : split(dispatch.text, '\n')) lines.push_back("| " + std::string(line));
        const std::string whom = dispatch.to + (to != nullptr && to->side != view.side ? ", who is an ENEMY" : "");
        const std::string held = view.setting->couriers.held && to != nullptr ? " The umpire reads it first." : "";
        add(fmt::format(fmt::runtime(rides ? "A courier rides to {}{}, and may be captured.{}"
                                           : "A message goes to {}{}.{}"),
                        whom, dispatch.has_sketch ? " with a sketch of all that you know" : "", held),
            lines);
    }
}

std::vector<ReceiptEntry> receipt_entries(const View& view, const orders::CheckedOrders& orders,
                                          const orders::Forecast& forecast) {
    std::vector<ReceiptEntry> entries = set_up_entries(orders);
    if (!forecast.empty()) add_columns(view, orders, forecast, entries);
    const auto is_given_task = [&](const std::string& name) {
        return std::ranges::any_of(orders.lists.at(name), [](const orders::OrderList& list) {
            return std::ranges::any_of(list.lines, orders::has_task);
        });
    };
    for (const Command& command : view.commands) {
        const Strings lines = lines_of(view, orders, command.name, orders::Audience::Command);
        if (!lines.empty())
            entries.push_back(
                {fmt::format("The list for {}{}:", command.name,
                             is_given_task(command.name) ? "" : ", which each of its units reads for itself"),
                 lines, command.name});
    }
    View as_played = view;
    ++as_played.turn;
    orders::apply_new_memories(as_played, orders);
    const orders::IndexedView indexed(as_played);
    for (const FriendId id : view.units.ids()) {
        const Unit& unit = view.units[id];
        if (!view.orders(unit) || forecast.empty()) continue;
        Strings lines = lines_of(view, orders, unit.name);
        if (std::string end = forecast_text(view, unit, forecast[id]); !end.empty())
            lines.push_back(std::move(end));
        if (!view.pause)
            std::ranges::move(orders::dangers_to(indexed, orders, id, forecast[id]), std::back_inserter(lines));
        entries.push_back({summary_of(view, orders, unit), lines, unit.name});
    }
    add_dialogue(view, orders.dialogue, entries);
    add_staff_work(view, orders, entries);
    return entries;
}

std::string receipt_line(const Diagnostic& diagnostic) {
    return fmt::format("{}. {}",
                       diagnostic.origin.line == 0
                           ? capitalised(diagnostic.cause)
                           : fmt::format("Line {}: {}", diagnostic.origin.line, diagnostic.cause),
                       diagnostic.remedy);
}

std::string receipt_for(const View& view, const orders::CheckedOrders& orders, const orders::Forecast& forecast,
                        const Diagnostics& warnings, const Templates& templates) {
    return receipt_text(view, orders, receipt_entries(view, orders, forecast), !forecast.empty(), warnings,
                        templates);
}

std::string receipt_text(const View& view, const orders::CheckedOrders& orders,
                         const std::vector<ReceiptEntry>& understood, bool has_forecast,
                         const Diagnostics& warnings, const Templates& templates) {
    std::vector<TemplateSlots> entries;
    entries.reserve(understood.size());
    for (const ReceiptEntry& entry : understood)
        entries.emplace_back().text("summary", entry.summary).texts("lines", entry.lines);
    Strings warning_lines;
    for (const Diagnostic& warning : warnings.in_file_order()) warning_lines.push_back(receipt_line(warning));
    TemplateSlots slots;
    slots.text("name", view.setting->name)
        .text("turn", std::to_string(view.open_turn()) + (view.pause ? ", " + view.pause->name() : ""))
        .text("player", view.player)
        .text("turn_word", std::string(turn_word(*view.setting)))
        .flag("on_map", view.map != nullptr)
        .text("colour", !has_forecast           ? ""
                        : view.side == view.red ? "Red"
                                                : "Blue");
    slots.list("entries", std::move(entries))
        .texts("warnings", warning_lines)
        .text("until", orders.until > view.open_turn() ? std::to_string(orders.until) : "");
    return templates.render("receipt.txt", slots);
}

}  // namespace galloper::report
