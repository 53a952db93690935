#include "report/report.hpp"

#include <fmt/core.h>

#include "formats/sheet_writer.hpp"
#include "orders/roll_call.hpp"
#include "report/account.hpp"
#include "report/map.hpp"
#include "report/narrative.hpp"
#include "report/roster.hpp"

namespace galloper {
namespace {

std::string moment_of(const View& view) {
    const std::string turn = view.turn == 0 ? "Before turn 1" : fmt::format("After turn {}", view.turn);
    const auto time = time_of_turn(*view.setting, view.open_turn());
    return fmt::format("{} of {}{}", turn, view.setting->turns,
                       time ? fmt::format(": {}, {}", clock_text(*time), date_text(*time)) : "");
}

Names paragraphs(const Names& texts) {
    Names all;
    for (const std::string& text : texts) {
        const std::string marked = replace_all(text, "\n\n", "\r");
        for (const std::string_view paragraph : split(marked, '\r')) {
            if (!trim(paragraph).empty()) all.emplace_back(trim(paragraph));
        }
    }
    return all;
}

void add_outlook(const View& view, Slots& slots) {
    const Setting& setting = *view.setting;
    Names scores;
    if (view.result)
        scores = {score_text(setting, *view.result, Side::First), score_text(setting, *view.result, Side::Second)};
    slots.text("result", view.result ? result_text(view, *view.result) : "").texts("scores", scores);
    slots.text("next_turn", std::to_string(view.open_turn()))
        .text("red", setting.sides[view.red])
        .text("blue", setting.sides[enemy_of(view.red)]);
    slots.flag("you_are_red", view.side == view.red).flag("you_are_blue", view.side == enemy_of(view.red));
    slots.text("was_red", view.was_red ? setting.sides[*view.was_red] : "")
        .text("was_blue", view.was_red ? setting.sides[enemy_of(*view.was_red)] : "");
    const bool writes = view.side && !view.result &&
                        std::ranges::any_of(view.units, [&](const Unit& unit) { return view.orders(unit); });
    slots.text("sheet", writes ? prefilled_sheet(view) : "").flag("idle", view.side && !view.result && !writes);
}

std::vector<Slots> doctrine_of(const View& view) {
    std::vector<Slots> lists;
    for (const auto& [troops, lines] : view.rules().doctrine) {
        Names texts;
        for (const Line& line : lines) texts.push_back(line.text);
        lists.emplace_back().text("troops", troops).text("lines", join(texts, " · "));
    }
    return lists;
}

std::vector<Slots> dice_of(const View& view) {
    std::vector<Slots> records;
    for (const DiceRecord& record : view.dice) {
        records.emplace_back()
            .text("side", view.setting->sides[record.side])
            .text("secret", record.secret)
            .texts("salts", record.salts)
            .text("next", record.next);
    }
    return records;
}

Slots slots_for(const View& view) {
    const Setting& setting = *view.setting;
    Slots slots;
    slots.text("name", setting.name)
        .text("game", setting.game)
        .text("moment", moment_of(view))
        .text("turn", std::to_string(view.turn))
        .flag("set_up", view.turn == 0);
    slots.text("player", view.player)
        .text("side", view.side ? setting.sides[*view.side] : "")
        .text("first_side", setting.sides.first)
        .text("second_side", setting.sides.second);
    slots.text("rules", view.rules().name)
        .text("yards", std::to_string(view.rules().yards))
        .flag("seeded", setting.seeded);
    slots.texts("about", paragraphs({setting.about}))
        .texts("briefing", paragraphs(view.briefing))
        .texts("headlines", headlines_of(view));
    slots.list("phases", account_of(view))
        .list("groups", roster_of(view))
        .list("contacts", contacts_of(view))
        .list("objectives", objectives_of(view));
    slots.text("places", join(places_of(setting).names(), " · "));
    slots.list("doctrine", doctrine_of(view)).list("dice", dice_of(view));
    add_outlook(view, slots);
    return slots;
}

}  // namespace

std::string html_report(const View& view, const Templates& templates) {
    Slots slots = slots_for(view);
    slots.text("style", templates.sources().at("report.css"))
        .text("map", map_svg(view, templates))
        .list("legend", terrain_legend(view));
    return templates.render("report.html", slots);
}

std::string text_report(const View& view, const Templates& templates) {
    return templates.render("report.txt", slots_for(view));
}

}  // namespace galloper
