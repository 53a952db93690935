#include "orders/check/check_heading.hpp"

#include <fmt/core.h>

#include "base/core/lists.hpp"

namespace galloper::orders {
namespace {

constexpr std::string_view start_again = "Start from the sheet in your latest report";

void check_turn(const View& view, const WrittenText& turn, Diagnostics& diagnostics) {
    const std::optional<int> number = parse_whole(turn.text);
    if (number == view.open_turn()) return;
    diagnostics.error(
        turn.origin,
        turn.text.empty()
            ? "the sheet does not say which turn it is for"
            : fmt::format("this sheet is for turn {}, but the open turn is {}", turn.text, view.open_turn()),
        number > view.open_turn()
            ? fmt::format("A sheet can be checked only against the report of the turn before its own. {}.",
                          start_again)
        : number > 0 && number == view.turn
            ? fmt::format(
                  "Turn {} has been played. {}, or write `turn: {}` if you mean these orders for that turn.",
                  view.turn, start_again, view.open_turn())
            : fmt::format("{}, or write `turn: {}`.", start_again, view.open_turn()));
}

// Turns are counted afresh in each battle, so an old sheet could otherwise pass for a new one.
void check_battle(const View& view, const Sheet& sheet, Diagnostics& diagnostics) {
    const Setting& setting = *view.setting;
    // The answer is the same whether or not others are fighting such a battle.
    if (setting.map && !sheet.battle.text.empty())
        return diagnostics.error(sheet.battle.origin,
                                 fmt::format("you have no part in a battle called `{}`", sheet.battle.text),
                                 fmt::format("{}. A sheet for the map has no `battle` line.", start_again));
    if (!setting.title.empty()      ? is_title(sheet.battle.text, setting.title)
        : sheet.battle.text.empty() ? setting.battle == 1
                                    : parse_whole(sheet.battle.text) == setting.battle)
        return;
    diagnostics.error((sheet.battle.text.empty() ? sheet.turn : sheet.battle).origin,
                      fmt::format("this sheet is not marked for {}, which is the one being fought",
                                  setting.title.empty() ? fmt::format("battle {}, {}", setting.battle, setting.name)
                                                        : "the battle at " + setting.title),
                      fmt::format("{}, or write `battle: {}`.", start_again,
                                  setting.title.empty() ? std::to_string(setting.battle) : setting.title));
}

void check_pause(const View& view, const Sheet& sheet, Diagnostics& diagnostics) {
    const Origin& origin = (sheet.phase.text.empty() ? sheet.turn : sheet.phase).origin;
    if (!view.pause) {
        if (sheet.phase.text.empty() && sheet.step.text.empty()) return;
        return diagnostics.error(
            origin, fmt::format("this sheet is for a pause, and turn {} has not begun", view.open_turn()),
            fmt::format("{}.", start_again));
    }
    const Pause& pause = *view.pause;
    if (pause.call == PauseStep::Nothing)
        return diagnostics.error(
            origin,
            fmt::format("{} {} is under way, and nothing is asked of you {}", turn_word(*view.setting),
                        view.open_turn(), view.map ? "on the map" : "now"),
            view.map ? "A sheet for a battle needs the `battle` line from that battle's report. Otherwise, wait "
                       "for your next report."
                     : "Wait for your next report.");
    if (sheet.phase.text.empty()) {
        diagnostics.error(origin,
                          fmt::format("the check-offs for turn {} are sealed, and the game has paused in {}",
                                      view.open_turn(), pause.name()),
                          fmt::format("{}, which says `phase: {}`.", start_again, pause.phase));
    } else if (fold(sheet.phase.text) != pause.phase ||
               (sheet.step.text.empty() ? PauseStep::Lists : from_word<PauseStep>(fold(sheet.step.text))) !=
                   pause.call) {
        diagnostics.error(
            origin,
            fmt::format("this sheet is for phase {}{}, but the game has paused in {}", sheet.phase.text,
                        sheet.step.text.empty() ? "" : ", " + sheet.step.text, pause.name()),
            fmt::format("{}.", start_again));
    }
}

template <class Entries>
const WrittenText* first_of(const Entries& entries) {
    return entries.empty() ? nullptr : &entries.front().name;
}

const WrittenText* if_given(const WrittenText& phrase) {
    return phrase.text.empty() ? nullptr : &phrase;
}

}  // namespace

Strings sections_wanted(const View& view) {
    if (view.open_turn() == 0) return {"serials", "messages"};
    if (!view.pause) return {"checkoff", "declarations", "until", "deputy", "waive", "hand over", "messages"};
    if (view.pause->call == PauseStep::Lists) return {"declarations", "waive", "messages"};
    return {view.pause->call == PauseStep::Pick ? "picks" : std::string(word(view.pause->call))};
}

void check_heading(const View& view, const Sheet& sheet, Diagnostics& diagnostics) {
    if (!view.result && view.setting->fights == Fights::Table) {
        diagnostics.error(sheet.turn.origin, "this battle is being fought on the club's table, and takes no sheets",
                          "Wait for the report of its result.");
    } else if (!view.result) {
        const int errors = diagnostics.errors();
        check_battle(view, sheet, diagnostics);
        if (view.map && diagnostics.errors() > errors) return;
        if (view.map && view.pause) return check_pause(view, sheet, diagnostics);
        check_turn(view, sheet.turn, diagnostics);
        if (parse_whole(sheet.turn.text) == view.open_turn()) check_pause(view, sheet, diagnostics);
    } else if (view.result->leads_to.empty() && view.setting->title.empty()) {
        diagnostics.error(sheet.turn.origin, fmt::format("the game ended with turn {}", view.turn),
                          "No more sheets are needed.");
    } else {
        diagnostics.error(sheet.turn.origin, fmt::format("the battle ended with turn {}", view.turn),
                          view.setting->title.empty() ? "Wait for your first report from the next one."
                                                      : "Wait for your next report from the map.");
    }
    if (view.pause && !sheet.salt.text.empty())
        diagnostics.error(sheet.salt.origin, "the dice were fixed when the check-offs were sealed",
                          "Remove `salt`.");
}

void carry_over(const View& view, Sheet& sheet, Diagnostics& diagnostics) {
    Diagnostics misfits;
    check_heading(view, sheet, misfits);
    const bool is_for_lists = sheet.step.text.empty() && sheet.orders.serials.empty();
    if (misfits.errors() == 0 || !is_for_lists || view.open_turn() == 0 ||
        (view.pause && view.pause->is_dialogue()))
        return;
    WrittenOrders& orders = sheet.orders;
    Strings left_out;
    const auto drop = [&](const char* name, auto& section) {
        if (!section.empty()) left_out.emplace_back(name);
        section.clear();
    };
    drop("salt", sheet.salt.text);
    if (view.pause) drop("check-off", orders.checkoff);
    if (view.pause || !orders.stand_in(view.open_turn())) {
        drop("`until`", orders.until.text);
        drop("deputy", orders.deputy.text);
    }
    drop("messages", orders.once.messages);
    drop("hand-overs", orders.once.hand_overs);
    drop("terms", orders.once.terms);
    diagnostics.warn({sheet.turn.origin.file},
                     fmt::format("it was written for turn {}{}", sheet.turn.text,
                                 sheet.phase.text.empty() ? "" : ", phase " + sheet.phase.text),
                     left_out.empty()
                         ? "Its orders are carried over."
                         : fmt::format("Its orders are carried over, without its {}.", list_with(left_out, "or")));
    sheet.battle.text = battle_tag(*view.setting);
    sheet.turn.text = std::to_string(view.open_turn());
    sheet.phase.text = view.pause ? view.pause->phase : "";
}

void check_sections(const View& view, const WrittenOrders& written, Diagnostics& diagnostics) {
    if (view.open_turn() > 0 && !written.serials.empty())
        diagnostics.error(written.origin, "serials are formed only on a set-up sheet, before turn 1",
                          "Remove `serials`, and give them their orders under `declarations`.");
    const WrittenOneOffs& once = written.once;
    const std::vector<std::pair<std::string, const WrittenText*>> sections{
        {"checkoff", first_of(written.checkoff)},
        {"declarations", first_of(written.declarations)},
        {"until", if_given(written.until)},
        {"deputy", if_given(written.deputy)},
        {"waive", if_given(written.waive)},
        {"hand over", first_of(once.hand_overs)},
        {"messages", once.messages.empty() ? nullptr : &once.messages.front().to},
        {"options", first_of(once.options)},
        {"answers", first_of(once.answers)},
        {"picks", first_of(once.picks)}};
    const Strings wanted = sections_wanted(view);
    for (const auto& [name, first] : sections) {
        if (first == nullptr || contains(wanted, name)) continue;
        if (view.open_turn() == 0)
            return diagnostics.error(first->origin, "a set-up sheet has only `serials` and `messages`",
                                     "Give orders in the sheet for turn 1.");
        diagnostics.error(first->origin,
                          view.pause && name == "checkoff"
                              ? "the check-offs are sealed"
                              : fmt::format("`{}` has no place in a sheet for {}", name,
                                            view.pause ? view.pause->name() : "a whole turn"),
                          fmt::format("Remove `{}`. This sheet takes `{}`.", name, join(wanted, "`, `")));
    }
}

}  // namespace galloper::orders
