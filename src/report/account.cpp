#include "report/account.hpp"

#include <fmt/core.h>

#include <span>

#include "core/lists.hpp"
#include "report/map_troops.hpp"
#include "report/narrative.hpp"
#include "report/staff_papers.hpp"
#include "report/workings.hpp"
#include "view/losses.hpp"

namespace galloper {
namespace {

// More plain moves than this in a phase are folded away, so that the fighting stands out.
constexpr std::size_t few_moves = 6;

using Phase = std::span<const Sighting>;

bool is_routine(const Sighting& told) {
    return (told.kind == Happening::Move && told.action != "charge") || told.kind == Happening::Sighted ||
           told.kind == Happening::LostSight;
}

Slots line_of(const View& view, const Sighting& told, const Sighting* other_side) {
    Names workings;
    for (const Sighting* side : {&told, other_side}) {
        if (side != nullptr && !side->rolls.empty()) workings.push_back(working_for(*side));
    }
    const std::string sentence = sentence_for(view, told, other_side);
    Slots line;

    line.text("text", told.unit == Party{} ? capitalised(sentence) : sentence)
        .text("working", join(workings, " Against: "))
        .flag("enemy", told.unit.contact.has_value())
        .text("event", std::to_string(&told - view.events.data()))
        .text("parties", std::string(trim(tag_of(told.unit) + " " + tag_of(told.other))));
    return line;
}

Slots exchange_of(const View& view, const Sighting& told) {
    std::vector<Slots> options;
    for (const Offer& offer : told.options) {
        Names answers;
        for (const Answer& answer : offer.answers)
            answers.push_back(party_text(view, answer.unit) + ": " + answer.action);
        options.emplace_back()
            .text("action", aimed_text(view, offer.action, offer.target))
            .text("answers", join(answers, "; "))
            .flag("picked", offer.picked);
    }
    Slots exchange;
    exchange.text("unit", sentence_for(view, told)).list("options", std::move(options));
    return exchange;
}

Slots order_of(const View& view, const Sighting& told) {
    Names passed;
    for (const PassedLine& line : told.passed) passed.push_back(fmt::format("“{}”, as {}", line.line, line.why));
    Slots order;
    order.text("text", sentence_for(view, told)).text("passed", join(passed, "; "));
    return order;
}

// It had no orders for this phase, and doctrine found nothing for it to do.
bool is_idle(const View& view, const Sighting& told) {
    return told.kind == Happening::Order && told.outcome == "used" && told.source == "doctrine" &&
           told.column.empty() &&
           told.passed.size() == doctrine_for(view.rules(), *view.units[told.unit.unit.value()].type).size() &&
           told.action == "hold";
}

std::string title_of(const View& view, const std::string& phase) {
    if (view.turn_told() <= 0) return "Before the battle";
    return phase == "start" ? "As the turn begins" : phase == "end" ? "As the turn ends" : "Phase " + phase;
}

Slots phase_of(const View& view, const std::string& name, Phase phase) {
    std::map<std::pair<Party, Party>, const Sighting*> melees;
    for (const Sighting& told : phase) {
        if (told.kind == Happening::Melee) melees[{told.unit, told.other}] = &told;
    }
    const bool crowded = static_cast<std::size_t>(std::ranges::count_if(phase, is_routine)) > few_moves;
    std::vector<Slots> exchanges;
    std::vector<Slots> orders;
    std::vector<Slots> moves;
    std::vector<Slots> lines;
    Names idle;
    for (const Sighting& told : phase) {
        const auto mirror = told.kind == Happening::Melee ? melees.find({told.other, told.unit}) : melees.end();
        const Sighting* other_side = mirror == melees.end() ? nullptr : mirror->second;
        if (told.kind == Happening::Exchange) {
            exchanges.push_back(exchange_of(view, told));
        } else if (is_idle(view, told)) {
            idle.push_back(party_text(view, told.unit));
        } else if (told.kind == Happening::Order) {
            orders.push_back(order_of(view, told));
        } else if (other_side == nullptr || other_side > &told) {
            (crowded && is_routine(told) ? moves : lines).push_back(line_of(view, told, other_side));
        }
    }
    if (!idle.empty())
        orders.emplace_back()
            .text("text", "With no orders, and nothing to do by doctrine: " + list_with(idle, "and") + ".")
            .text("passed", "");
    Slots slots;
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

// The strength of each of the viewer's units that has left the field in this turn, and is not destroyed.
std::map<Party, int> strength_gone(const View& view) {
    std::map<Party, int> gone;
    for (const Sighting& told : view.events) {
        if (told.kind == Happening::Removal && told.unit.unit && !view.units[*told.unit.unit].seen)
            gone[told.unit] = strength(view.units[*told.unit.unit]);
    }
    return gone;
}

// An ally's losses can only be guessed, and are left out.
std::map<Party, int> own_losses(const View& view) {
    std::vector<Sighting> own;
    std::ranges::copy_if(view.events, std::back_inserter(own), [&](const Sighting& told) {
        const std::optional<FriendId> victim = told.victim().unit;
        return victim && (told.losses || told.kind == Happening::Support) &&
               told.own_losses.value_or(!view.units[*victim].seen);
    });
    return losses_in(own);
}

// Commanders are not counted.
void add_totals(const View& view, std::string_view heading, const std::map<Party, int>& by_unit, Names& headlines) {
    PerSide<std::map<std::string, int>> totals;
    for (const auto& [party, count] : by_unit) {
        const Unit* unit = party.unit ? &view.units[*party.unit] : nullptr;
        if (unit != nullptr && count > 0 && is_troops(*unit)) totals[unit->side][unit->type->many] += count;
    }
    for (const Side side : both_sides) {
        Names counts;
        for (const auto& [many, count] : totals[side]) {
            const auto type = std::ranges::find(view.rules().types, many, &TroopType::many);
            counts.insert(counts.begin(), counted(count, type->one, many));
        }
        const bool is_own_part = view.side && is_split(*view.setting, side);
        if (!counts.empty())
            headlines.push_back(fmt::format("{} ({}): {}.", heading,
                                            is_own_part ? "your troops" : view.setting->sides[side],
                                            list_with(counts, "and")));
    }
}

template <class Wanted>
void add_names(const View& view, std::string_view heading, Wanted wanted, Names& headlines) {
    constexpr std::size_t most_named = 8;
    Names names;
    for (const Sighting& told : view.events) {
        if (!wanted(told)) continue;
        const std::string serial = told.unit.contact ? view.contacts[*told.unit.contact].serial : "";
        const std::string name = !serial.empty()       ? "serial " + serial
                                 : told.column.empty() ? party_text(view, told.unit)
                                                       : told.column;
        if (!contains(names, name)) names.push_back(name);
    }
    if (!names.empty())
        headlines.push_back(fmt::format("{}: {}.", heading, list_of_at_most(most_named, names, "more")));
}

}  // namespace

std::vector<Slots> account_of(const View& view) {
    Names moments = view.turn_told() <= 0 || view.player == spectator ? Names() : view.rules().phases;
    moments.insert(moments.begin(), "start");
    moments.emplace_back("end");
    std::vector<Slots> phases;
    for (const std::string& name : moments) {
        const auto first = std::ranges::find(view.events, name, &Sighting::phase);
        const auto last =
            std::find_if(first, view.events.end(), [&](const Sighting& told) { return told.phase != name; });
        const bool is_to_come = view.pause && name == view.pause->phase;
        if (first != last || (name.size() == 1 && !is_to_come))
            phases.push_back(phase_of(view, name, {first, last}));
        if (is_to_come) break;
    }
    return phases;
}

Names headlines_of(const View& view) {
    Names headlines = news_of_post(view);
    if (!view.missing.empty())
        headlines.push_back(
            fmt::format("No sheet came from {}, so the pre-filled one was played.", list_with(view.missing, "or")));
    add_totals(view, "Lost in this turn", own_losses(view), headlines);
    add_totals(view, "Fled or marched off", strength_gone(view), headlines);
    const auto routs = [](const Sighting& told) {
        return told.kind == Happening::Flight || (told.kind == Happening::Retreat && told.outcome == "routs");
    };
    add_names(
        view, "Routed", [&](const Sighting& told) { return routs(told) && told.unit.unit; }, headlines);
    add_names(
        view, "Enemy routed", [&](const Sighting& told) { return routs(told) && told.unit.contact; }, headlines);
    add_names(
        view, "Out of the battle",
        [](const Sighting& told) {
            return told.kind == Happening::Removal && told.unit.unit && told.outcome != "rejoined";
        },
        headlines);
    add_names(
        view, "Enemy out of the battle",
        [](const Sighting& told) {
            return told.kind == Happening::Removal && told.unit.contact && told.outcome != "rejoined";
        },
        headlines);
    add_names(
        view, "Arrived",
        [](const Sighting& told) { return told.kind == Happening::Arrival && told.outcome == "arrived"; },
        headlines);
    add_names(
        view, "Troops revealed from",
        [](const Sighting& told) { return told.kind == Happening::Reveal && told.unit.unit; }, headlines);
    add_names(
        view, "Enemy revealed",
        [](const Sighting& told) { return told.kind == Happening::Reveal && told.unit.contact; }, headlines);
    add_names(
        view, "Sighted", [](const Sighting& told) { return told.kind == Happening::Sighted; }, headlines);
    for (const Sighting& told : view.events) {
        if (told.kind == Happening::Objective || told.kind == Happening::Capture || told.kind == Happening::Army ||
            (told.kind == Happening::Collapse && told.outcome != "holds together"))
            headlines.push_back(sentence_for(view, told));
    }
    return headlines;
}

}  // namespace galloper
