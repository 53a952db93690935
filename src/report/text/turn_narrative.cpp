#include "report/text/turn_narrative.hpp"

#include <fmt/core.h>

#include <span>

#include "base/core/lists.hpp"
#include "orders/check/checked_orders.hpp"
#include "report/campaign/map_summary.hpp"
#include "report/map/map_troops.hpp"
#include "report/text/event_sentences.hpp"
#include "report/text/notices_and_dispatches.hpp"
#include "report/text/roll_workings.hpp"
#include "report/text/rule_notes.hpp"

namespace galloper::report {
namespace {

constexpr std::size_t most_in_a_headline = 8;

// More plain moves than this in a phase are folded away, so that the fighting stands out.
constexpr std::size_t few_moves = 6;

using Phase = std::span<const ObservedEvent>;

bool is_routine(const ObservedEvent& event) {
    return (event.is<observed::Move>() && !is_charge(event)) || event.is<observed::Sighted, observed::LostSight>();
}

TemplateSlots line_slots(const View& view, const ObservedEvent& event, const ObservedEvent* other_side) {
    Strings workings;
    for (const ObservedEvent* side : {&event, other_side}) {
        if (side != nullptr && !side->rolls.empty()) workings.push_back(working_for(*side));
    }
    const std::string sentence = sentence_for(view, event, other_side);
    TemplateSlots line;
    line.text("text", event.unit == Party{} ? capitalised(sentence) : sentence)
        .text("working", join(workings, " Against: "))
        .rare_text("basis", basis_of(view, event))
        .rare_text("rule_note", std::string(rule_note_for(event)))
        .flag("enemy", event.unit.contact.has_value())
        .text("event", std::to_string(&event - view.events.data()))
        .text("parties", std::string(trim(tag_of(event.unit) + " " + tag_of(event.other))));
    return line;
}

TemplateSlots exchange_slots(const View& view, const ObservedEvent& event, const observed::Exchange& exchange) {
    std::vector<TemplateSlots> options;
    for (const ObservedOption& option : exchange.options) {
        Strings answers;
        for (const Answer& answer : option.answers)
            answers.push_back(party_text(view, answer.unit) + ": " + answer.action);
        options.emplace_back()
            .text("action", aimed_text(view, option.action, option.target))
            .text("answers", join(answers, "; "))
            .flag("picked", option.picked);
    }
    TemplateSlots slots;
    slots.text("unit", sentence_for(view, event)).list("options", std::move(options));
    return slots;
}

TemplateSlots order_slots(const View& view, const ObservedEvent& event, const observed::Order& order) {
    Strings passed;
    // Lines in a row that were passed over for the same reason share it.
    for (auto line = order.passed.begin(); line != order.passed.end();) {
        const std::string& why = line->why;
        Strings alike;
        for (; line != order.passed.end() && line->why == why; ++line) alike.push_back("“" + line->line + "”");
        passed.push_back(fmt::format("{}, {}as {}", list_with(alike, "and"), alike.size() > 1 ? "each " : "", why));
    }

    TemplateSlots slots;
    slots.text("text", sentence_for(view, event)).text("passed", join(passed, "; "));
    return slots;
}

// Whether the unit had no orders for this phase, and doctrine found nothing for it to do.
bool had_nothing_to_do(const View& view, const ObservedEvent& event) {
    const auto* order = event.as<observed::Order>();
    return order != nullptr && order->outcome == LineUse::FirstLine && order->source == orders::from_doctrine &&
           event.column.empty() &&
           order->passed.size() == doctrine_for(view.rules(), *view.units[event.unit.unit.value()].type).size() &&
           order->action == word(Verb::Hold);
}

std::string title_of(const View& view, const std::string& phase) {
    if (view.turn_told() <= 0) return "Before the battle";
    return phase == turn_start ? "As the turn begins" : phase == turn_end ? "As the turn ends" : "Phase " + phase;
}

TemplateSlots phase_slots(const View& view, const std::string& name, Phase phase) {
    std::map<std::pair<Party, Party>, const ObservedEvent*> melees;
    for (const ObservedEvent& event : phase) {
        if (event.is<observed::Melee>()) melees[{event.unit, event.other}] = &event;
    }
    const bool crowded = static_cast<std::size_t>(std::ranges::count_if(phase, is_routine)) > few_moves;
    std::vector<TemplateSlots> exchanges;
    std::vector<TemplateSlots> orders;
    std::vector<TemplateSlots> moves;
    std::vector<TemplateSlots> lines;
    Strings idle;
    for (const ObservedEvent& event : phase) {
        const auto mirror = event.is<observed::Melee>() ? melees.find({event.other, event.unit}) : melees.end();
        const ObservedEvent* other_side = mirror == melees.end() ? nullptr : mirror->second;
        if (const auto* exchange = event.as<observed::Exchange>()) {
            exchanges.push_back(exchange_slots(view, event, *exchange));
        } else if (had_nothing_to_do(view, event)) {
            idle.push_back(party_text(view, event.unit));
        } else if (const auto* order = event.as<observed::Order>()) {
            orders.push_back(order_slots(view, event, *order));
        } else if (other_side == nullptr || other_side > &event) {
            (crowded && is_routine(event) ? moves : lines).push_back(line_slots(view, event, other_side));
        }
    }
    if (!idle.empty())
        orders.emplace_back()
            .text("text", "With no orders, and nothing to do by doctrine: " + list_with(idle, "and") + ".")
            .text("passed", "");
    TemplateSlots slots;
    slots.text("title", title_of(view, name))
        .text("phase", name)
        .text("scene", std::to_string(scene_after(view, name)))
        .flag("quiet", lines.empty() && moves.empty())
        .flag("few_exchanges", exchanges.size() <= 3);
    slots.text("exchange_count", std::to_string(exchanges.size()))
        .text("move_count", std::to_string(moves.size()))
        .text("order_count", std::to_string(orders.size()));
    slots.list("exchanges", std::move(exchanges))
        .list("orders", std::move(orders))
        .list("moves", std::move(moves))
        .list("lines", std::move(lines));
    return slots;
}

// The strength of each of the viewer's units that has left the field in this turn, and is not destroyed. It is
// either those that marched off by order, or the rest.
std::map<Party, int> strength_gone(const View& view, bool by_order) {
    std::map<Party, int> gone;
    for (const ObservedEvent& event : view.events) {
        if (!event.is<observed::Removal>() || !event.unit.unit) continue;
        const Unit& unit = view.units[*event.unit.unit];
        if (!unit.ally_seen_in && (unit.presence == Presence::Exited) == by_order)
            gone[event.unit] = strength(unit);
    }
    return gone;
}

// An ally's losses can only be guessed, and are left out.
std::map<Party, int> own_losses(const View& view) {
    std::vector<ObservedEvent> own;
    std::ranges::copy_if(view.events, std::back_inserter(own), [&](const ObservedEvent& event) {
        const std::optional<FriendId> victim = event.victim().unit;
        return victim && (event.losses || event.is<observed::Support>()) &&
               event.own_losses.value_or(!view.units[*victim].ally_seen_in);
    });
    return losses_in(own);
}

// Each total is kept under the word that it is counted in, such as `men` or `guns`.
std::string totals_text(const RuleBook& rules, const std::map<std::string, int>& totals) {
    Strings counts;
    for (const auto& [many, count] : totals) {
        const auto type = std::ranges::find(rules.types, many, &TroopType::many);
        counts.insert(counts.begin(), counted(count, type->one, many));
    }
    return list_with(counts, "and");
}

// Adds a headline with the totals for each side. Commanders are not counted.
void add_totals(const View& view, std::string_view heading, const std::map<Party, int>& by_unit,
                Strings& headlines) {
    PerSide<std::map<std::string, int>> totals;
    for (const auto& [party, count] : by_unit) {
        const Unit* unit = party.unit ? &view.units[*party.unit] : nullptr;
        if (unit != nullptr && count > 0 && is_troops(*unit)) totals[unit->side][unit->type->many] += count;
    }
    for (const Side side : both_sides) {
        const bool is_own_part = view.side && is_split(*view.setting, side);
        if (!totals[side].empty())
            headlines.push_back(fmt::format("{} ({}): {}.", heading,
                                            is_own_part ? "your troops" : view.setting->sides[side],
                                            totals_text(view.rules(), totals[side])));
    }
}

// This is the sum of the figures in the account, so it tells nothing that was not seen.
void add_enemy_losses(const View& view, Strings& headlines) {
    std::map<std::string, int> totals;
    bool is_rough = false;
    for (const auto& [party, count] : losses_in(view.events)) {
        if (!party.contact || count <= 0) continue;
        const TroopType& type = presumed_type(view.rules(), view.contacts[*party.contact]);
        if (type.arm == Arm::Commander) continue;
        totals[type.many] += count;
        is_rough = is_rough || type.seen_to_nearest >= 10;
    }
    if (view.side && !totals.empty())
        headlines.push_back(fmt::format("The enemy was seen to lose {}{}.", is_rough ? "about " : "",
                                        totals_text(view.rules(), totals)));
}

void add_shaken(const View& view, Strings& headlines) {
    Strings names;
    for (const Unit& unit : view.units) {
        if (view.owns(unit) && is_troops(unit) && on_table(unit) && !unit.status.has(Status::Routing) &&
            unit.morale < std::min(view.rules().morale->shaken_below(), unit.full_morale))
            names.push_back(unit.name);
    }
    if (!names.empty())
        headlines.push_back(fmt::format("Shaken, with morale below {}: {}.", view.rules().morale->shaken_below(),
                                        list_of_at_most(most_in_a_headline, names, "more")));
}

bool is_end_of_rout(const ObservedEvent& event) {
    return event.has_outcome<observed::Rally>(StateChange::Halted);
}

bool is_rout(const ObservedEvent& event) {
    return event.is<observed::Flight>() || event.has_outcome<observed::Retreat>(RetreatKind::Routs);
}

bool is_loss_of_unit(const ObservedEvent& event) {
    return event.is<observed::Removal>() && !event.has_outcome<observed::Removal>(Fate::Rejoined);
}

bool is_arrival(const ObservedEvent& event) {
    return event.has_outcome<observed::Arrival>(observed::Arrival::Arrived);
}

bool is_reveal(const ObservedEvent& event) {
    return event.is<observed::Reveal>();
}

bool is_sighting(const ObservedEvent& event) {
    return event.is<observed::Sighted>();
}

// Whether the event's own sentence is worth a headline.
bool is_headline(const ObservedEvent& event) {
    return event.is<observed::Objective, observed::Capture, observed::Army, observed::Collapse>() &&
           !event.has_outcome<observed::Collapse>(observed::Collapse::HoldsTogether);
}

enum class Whose : std::uint8_t { Friends, Enemies };

// Adds a headline that names the friends, or the enemies, that the wanted events are about.
void add_names(const View& view, std::string_view heading, Whose whose, bool (*is_wanted)(const ObservedEvent&),
               Strings& headlines) {
    Strings names;
    for (const ObservedEvent& event : view.events) {
        const bool is_theirs =
            whose == Whose::Friends ? event.unit.unit.has_value() : event.unit.contact.has_value();
        if (!is_theirs || !is_wanted(event)) continue;
        const std::string serial = event.unit.contact ? view.contacts[*event.unit.contact].serial : "";
        const std::string name = !serial.empty()        ? "serial " + serial
                                 : event.column.empty() ? party_text(view, event.unit)
                                                        : event.column;
        if (!contains(names, name)) names.push_back(name);
    }
    if (!names.empty())
        headlines.push_back(fmt::format("{}: {}.", heading, list_of_at_most(most_in_a_headline, names, "more")));
}

}  // namespace

std::vector<TemplateSlots> narrative_of(const View& view) {
    if (view.player == spectator) return {};
    Strings moments = view.turn_told() <= 0 ? Strings() : view.rules().phases;
    moments.emplace(moments.begin(), turn_start);
    moments.emplace_back(turn_end);
    std::vector<TemplateSlots> phases;
    for (const std::string& name : moments) {
        const auto first = std::ranges::find(view.events, name, &ObservedEvent::phase);
        const auto last =
            std::find_if(first, view.events.end(), [&](const ObservedEvent& event) { return event.phase != name; });
        const bool is_to_come = view.pause && name == view.pause->phase;
        if (first != last || (name.size() == 1 && !is_to_come))
            phases.push_back(phase_slots(view, name, {first, last}));
        if (is_to_come) break;
    }
    return phases;
}

Strings headlines_of(const View& view) {
    Strings headlines = news_of_dispatches(view);
    if (!view.missing.empty())
        headlines.push_back(
            fmt::format("No sheet came from {}, so the pre-filled one was played.", list_with(view.missing, "or")));
    if (view.map) {
        add_all(headlines, map_news_of(view));
        return headlines;
    }
    add_totals(view, "Lost in this turn", own_losses(view), headlines);
    add_totals(view, "Fled", strength_gone(view, false), headlines);
    add_totals(view, "Marched off", strength_gone(view, true), headlines);
    add_enemy_losses(view, headlines);
    add_names(view, "Routed", Whose::Friends, is_rout, headlines);
    add_names(view, "Enemy routed", Whose::Enemies, is_rout, headlines);
    add_names(view, "No longer routing", Whose::Friends, is_end_of_rout, headlines);
    add_shaken(view, headlines);
    add_names(view, "Out of the battle", Whose::Friends, is_loss_of_unit, headlines);
    add_names(view, "Enemy out of the battle", Whose::Enemies, is_loss_of_unit, headlines);
    add_names(view, "Arrived", Whose::Friends, is_arrival, headlines);
    add_names(view, "Troops revealed from", Whose::Friends, is_reveal, headlines);
    add_names(view, "Enemy revealed", Whose::Enemies, is_reveal, headlines);
    add_names(view, "Sighted", Whose::Enemies, is_sighting, headlines);
    for (const ObservedEvent& event : view.events) {
        if (is_headline(event)) headlines.push_back(sentence_for(view, event));
    }
    return headlines;
}

}  // namespace galloper::report
