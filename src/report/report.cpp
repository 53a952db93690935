#include "report/report.hpp"

#include <fmt/core.h>

#include "io/json/view_json.hpp"
#include "io/sheet/write_sheet.hpp"
#include "orders/language/vocabulary.hpp"
#include "orders/map/check_map_orders.hpp"
#include "orders/map/map_language.hpp"
#include "report/campaign/map_account.hpp"
#include "report/campaign/map_summary.hpp"
#include "report/campaign/map_tables.hpp"
#include "report/escape_markup.hpp"
#include "report/map/map.hpp"
#include "report/map/map_ground.hpp"
#include "report/page/strength_chart.hpp"
#include "report/page/summary.hpp"
#include "report/road_map/road_map_ground.hpp"
#include "report/road_map/road_map_svg.hpp"
#include "report/text/army_text.hpp"
#include "report/text/headings.hpp"
#include "report/text/notices_and_dispatches.hpp"
#include "report/text/roster.hpp"
#include "report/text/rule_book_text.hpp"
#include "report/text/rule_notes.hpp"
#include "report/text/turn_narrative.hpp"

namespace galloper::report {
namespace {

Strings paragraphs(const Strings& texts) {
    Strings all;
    for (const std::string& text : texts) {
        const std::string marked = replace_all(text, "\n\n", "\r");
        for (const std::string_view paragraph : split(marked, '\r')) {
            if (!trim(paragraph).empty()) all.emplace_back(trim(paragraph));
        }
    }
    return all;
}

// These are the slots that change from turn to turn, and that an earlier turn's panel therefore has for itself.
void add_state_of_troops(const View& view, TemplateSlots& slots) {
    const Setting& setting = *view.setting;
    Strings scores;
    if (view.result)
        scores = {score_text(setting, *view.result, Side::First), score_text(setting, *view.result, Side::Second)};
    slots.text("result", view.result ? result_text(view, *view.result) : "").texts("scores", scores);
    if (view.map) {
        add_map_tables(view, slots);
        slots.flag("lists_sightings", view.side || view.player == spectator);
        slots.texts("attention", attention_of(view)).texts("standing", map_standing_of(view));
        return;
    }
    slots.list("groups", roster_of(view))
        .list("contacts", contacts_of(view))
        .list("objectives", objectives_of(view))
        .texts("arrivals", arrivals_of(view));
    Strings guns;
    for (const AbandonedGuns& each : view.abandoned_guns) guns.push_back(abandoned_guns_text(view, each));
    slots.list("armies", gauges_of(view))
        .texts("guns", guns)
        .texts("standing", standing_of(view))
        .texts("aims", aims_of(view));
}

void add_state_of_battle(const View& view, TemplateSlots& slots) {
    const Setting& setting = *view.setting;
    const auto has_stands = [](const TroopType& type) { return type.per_stand > 0; };
    Strings badges;
    for (const TroopType& type : view.rules().types) {
        if (!type.badge.empty()) badges.push_back(type.badge + " " + type.name);
    }
    slots.text("badges", join(badges, ", "))
        .flag("has_dialogues", setting.pace == Pace::Dialogue)
        .texts("duties", duties_of(view))
        .flag("shows_stands", std::ranges::any_of(view.rules().types, has_stands))
        .flag("shows_ranks", view.rules().melee->fights_stand_by_stand());
    slots.text("next_turn", std::to_string(view.open_turn()))
        .text("red", setting.sides[view.red])
        .text("blue", setting.sides[enemy_of(view.red)]);
    slots.flag("you_are_red", view.side == view.red).flag("you_are_blue", view.side == enemy_of(view.red));
    slots.flag("forming", view.turn < 0)
        .flag("has_blocks", !view.serials.empty() || std::ranges::any_of(view.contacts, [](const Contact& contact) {
                  return !contact.serial.empty();
              }));
    slots.flag("idle", is_idle(view) && setting.fights == Fights::Play).text("fought_by", fought_by_text(view));
}

// The order language, by topic, as far as this player can use it.
std::vector<TemplateSlots> order_summary_of(const View& view) {
    const orders::Vocabulary vocabulary =
        view.map ? orders::map_vocabulary(orders::MapLexicon(view)) : orders::vocabulary_for(view);
    std::vector<std::pair<std::string, Strings>> topics;
    for (const std::vector<orders::OrderPattern>* list : {&vocabulary.actions, &vocabulary.conditions}) {
        for (const orders::OrderPattern& pattern : *list) {
            auto topic = std::ranges::find(topics, pattern.topic, &std::pair<std::string, Strings>::first);
            if (topic == topics.end()) topic = topics.insert(topic, {pattern.topic, {}});
            topic->second.push_back(pattern.pattern);
        }
    }
    for (const std::string& blank : view.map ? Strings{"FORCE"} : Strings{"STATE", "ARM", "PLACE"})
        topics.emplace_back(blank, vocabulary.blanks.at(blank).choices);
    std::vector<TemplateSlots> rows;
    rows.reserve(topics.size());
    for (const auto& [topic, words] : topics)
        rows.emplace_back().text("topic", topic).text("words", join(words, " · "));
    return rows;
}

std::vector<TemplateSlots> doctrine_of(const View& view) {
    std::vector<TemplateSlots> lists;
    if (view.map) {
        lists.emplace_back()
            .text("troops", "every force")
            .text("lines", join(view.setting->map->rules().doctrine, " · "));
        return lists;
    }
    for (const auto& [troops, lines] : view.rules().doctrine) {
        Strings texts;
        for (const Line& line : lines) texts.push_back(line.text);
        lists.emplace_back().text("troops", troops).text("lines", join(texts, " · "));
    }
    return lists;
}

std::vector<TemplateSlots> dice_of(const View& view) {
    std::vector<TemplateSlots> records;
    for (const DiceRecord& record : view.dice) {
        records.emplace_back()
            .text("side", view.setting->sides[record.side])
            .text("roller", record.player.empty() ? view.setting->sides[record.side] : record.player)
            .text("secret", record.secret)
            .texts("salts", record.salts)
            .text("next", record.next);
    }
    return records;
}

void add_turn(const View& view, TemplateSlots& slots) {
    const PerSide<std::string>& sides = view.setting->sides;
    slots.text("moment", moment_text(view))
        .text("turn", std::to_string(view.turn_told()))
        .flag("set_up", view.turn_told() <= 0);
    add_dispatches(view, slots);
    slots.text("was_red", view.was_red ? sides[*view.was_red] : "")
        .text("was_blue", view.was_red ? sides[enemy_of(*view.was_red)] : "");
    slots.texts("headlines", headlines_of(view))
        .list("phases", view.map ? map_account_of(view) : narrative_of(view));
}

// The slots that every format has, apart from the turn's narrative and the sheet.
TemplateSlots slots_for(const View& view) {
    const Setting& setting = *view.setting;
    TemplateSlots slots;
    slots.text("name", setting.name).text("game", setting.game).text("viewer", viewer_text(view));
    slots.text("player", view.player)
        .text("side", view.side ? setting.sides[*view.side] : "")
        .flag("umpire", view.player == umpire)
        .flag("spectator", view.player == spectator)
        .text("first_side", setting.sides.first)
        .text("second_side", setting.sides.second);
    slots.text("rules", view.rules().name)
        .text("yards", std::to_string(view.rules().yards))
        .flag("open_table", setting.fog == Fog::Table)
        .flag("seeded", setting.seeded);
    slots.flag("on_map", view.map != nullptr)
        .flag("has_no_account", view.map && view.turn <= 0 && view.map->events.empty())
        .flag("awaits_battles", view.map && view.map->awaits_battles)
        .text("turn_word", std::string(turn_word(setting)))
        .text("in_turn", view.map ? "on day" : "in turn")
        .text("game_word", std::string(game_word(setting)));
    slots.texts("about", paragraphs({setting.about})).texts("briefing", paragraphs(view.briefing));
    add_state_of_troops(view, slots);
    slots.list("dice", dice_of(view)).text("salt", view.salt).text("mask", view.mask);
    slots.text("dice_turn", std::to_string(view.turn));
    add_state_of_battle(view, slots);
    add_team_sections(view, slots);
    return slots;
}

// These two add what all of a page's panels share: its style, its ground, its key and its rules.
void add_battle_reference(const View& view, const Templates& templates, const MapBackgrounds& backgrounds,
                          MapCache& map_cache, TemplateSlots& slots) {
    slots.text("style", templates.sources().at("report.css"));
    slots.markup("ground", backgrounds.svg(templates)).list("legend", backgrounds.legend());
    if (map_cache.rule_book.empty())
        map_cache.rule_book = rule_book_of(view.rules(), BookForm::PartOfPage, templates);
    slots.list("rule_notes", rule_notes_of(view.rules())).markup("rule_book", map_cache.rule_book);
}

void add_map_reference(const View& view, const Templates& templates, MapCache& map_cache, TemplateSlots& slots) {
    slots.text("style", templates.sources().at("report.css") + templates.sources().at("road-map.css"));
    slots.markup("ground", road_map_background(view, templates, map_cache));
    add_road_map_key(*view.setting->map, slots);
    slots.text("rule_book", rule_book_of(view.setting->map->rules(), BookForm::PartOfPage, templates));
}

// A page has a panel for each of its views, and the last view is the one that the page is for. The views are either
// one viewer's turns or, on the umpire's page, the viewers of one turn.
enum class Panels : std::uint8_t { Turns, Viewers };

TemplateSlots page_of(std::span<const View> turns, const Templates& templates, Panels kind, MapCache& map_cache) {
    const View& view = turns.back();
    MapBackgrounds backgrounds(*view.setting);
    std::vector<TemplateSlots> panels;
    for (const View& turn : turns) {
        add_turn(turn, panels.emplace_back());
        panels.back()
            .markup("map", turn.map ? road_map_for_page(turn, templates, map_cache)
                                    : map_for_page(turn, backgrounds, templates, map_cache))
            .flag("last", &turn == &view);
        const std::string whose =
            turn.side  ? fmt::format("As {} ({}) sees it", turn.player, turn.setting->sides[*turn.side])
            : turn.map ? "The whole map"
                       : "The whole table";
        panels.back().text("label", kind == Panels::Turns ? moment_text(turn) : whose);
        if (&turn != &view) add_state_of_troops(turn, panels.back());
        if (kind == Panels::Viewers) panels.back().texts("briefing", paragraphs(turn.briefing));
    }
    TemplateSlots slots = slots_for(view);
    slots.text("moment", moment_text(view))
        .text("turn", std::to_string(view.turn_told()))
        .flag("set_up", view.turn_told() <= 0);
    slots.list("turns", std::move(panels))
        .flag("history", turns.size() > 1)
        .list("charts", strength_charts_of(kind == Panels::Turns ? turns : turns.last(1)));
    slots.markup("script", templates.script()).flag("after_action", view.player == after_action);
    if (view.map)
        add_map_reference(view, templates, map_cache, slots);
    else
        add_battle_reference(view, templates, backgrounds, map_cache, slots);
    return slots;
}

std::string whole_page(std::span<const View> turns, std::string_view json, const Templates& templates,
                       MapCache& map_cache) {
    const View& view = turns.back();
    TemplateSlots slots = page_of(turns, templates, Panels::Turns, map_cache);
    slots.markup("view", plain_in_script(json));
    if (writes_sheet(view)) {
        slots.text("sheet", io::prefilled_sheet(view));
        slots.list("crib", order_summary_of(view)).list("doctrine", doctrine_of(view));
    }
    return templates.render("report.html", slots);
}

}  // namespace

std::string html_history(std::span<const View> turns, const Templates& templates) {
    MapCache map_cache;
    return whole_page(turns, io::view_to_json(turns.back()), templates, map_cache);
}

std::string html_report(const View& view, std::string_view json, const Templates& templates, MapCache& map_cache) {
    return whole_page({&view, 1}, json, templates, map_cache);
}

std::string html_report(const View& view, const Templates& templates) {
    return html_history({&view, 1}, templates);
}

std::string html_overview(std::span<const View> viewers, const std::vector<SheetStatus>& sheet_statuses,
                          const Templates& templates) {
    std::vector<TemplateSlots> rows;
    for (const SheetStatus& sheet_status : sheet_statuses) {
        std::vector<TemplateSlots> sheets;
        for (const auto& [title, text] : sheet_status.sheets)
            sheets.emplace_back().text("title", title).text("words", text);
        rows.emplace_back()
            .text("who", sheet_status.player)
            .text("state", sheet_status.state)
            .flag("late", sheet_status.is_awaited)
            .list("papers", std::move(sheets));
    }
    MapCache map_cache;
    TemplateSlots slots = page_of(viewers, templates, Panels::Viewers, map_cache);
    slots.markup("view", plain_in_script(io::view_to_json(viewers.back()))).list("filings", std::move(rows));
    return templates.render("report.html", slots);
}

std::string html_preview(const View& view, const Templates& templates) {
    MapCache map_cache;
    return templates.render("report.html",
                            page_of({&view, 1}, templates, Panels::Turns, map_cache).flag("preview", true));
}

std::string text_report(const View& view, const Templates& templates, Enclosure enclosure) {
    TemplateSlots slots = slots_for(view);
    add_turn(view, slots);
    return templates.render(
        "report.txt",
        slots.text("sheet",
                   enclosure == Enclosure::NextSheet && writes_sheet(view) ? io::prefilled_sheet(view) : ""));
}

std::string forum_report(const View& view, Markup markup, const Templates& templates, Enclosure enclosure) {
    View keyless = view;
    keyless.key.clear();
    TemplateSlots slots = slots_for(keyless);
    add_turn(keyless, slots);
    // The sheet leaves out its remarks on each unit, so that it can be copied from one post.
    if (enclosure == Enclosure::NextSheet && writes_sheet(keyless)) {
        orders::SheetDraft draft = keyless.map ? orders::prefill_map(orders::MapLexicon(keyless))
                                               : orders::prefill(orders::NameIndex(keyless));
        slots.text("sheet", plain_in_code(trim(io::write_sheet(
                                keyless, {.orders = std::move(draft.orders), .notes = std::move(draft.notes)}))));
    }
    return templates.render(markup == Markup::Markdown ? "post.md" : "post.bbcode", slots);
}

}  // namespace galloper::report
