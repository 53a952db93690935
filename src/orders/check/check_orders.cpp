#include "orders/check/check_orders.hpp"

#include <fmt/core.h>

#include "orders/blocks/check_block_orders.hpp"
#include "orders/blocks/check_set_up.hpp"
#include "orders/check/check_dialogue.hpp"
#include "orders/check/check_heading.hpp"
#include "orders/check/check_line.hpp"
#include "orders/check/check_team_orders.hpp"
#include "orders/check/check_terms.hpp"
#include "orders/check/finished_lines.hpp"
#include "orders/check/order_warnings.hpp"
#include "orders/language/line_kinds.hpp"
#include "orders/language/parse_action.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

std::string phase_count(int count) {
    constexpr std::array names{"no phases", "one phase", "two phases", "three phases", "four phases"};
    return count < 5 ? names.at(static_cast<std::size_t>(count)) : fmt::format("{} phases", count);
}

class Checker {
public:
    Checker(const NameIndex& names, Diagnostics& diagnostics)
        : view_(names.view()), names_(names), diagnostics_(diagnostics) {}

    CheckedOrders check(const WrittenOrders& written) {
        const int errors = diagnostics_.errors();
        check_sections(view_, written, diagnostics_);
        if (view_.pause && diagnostics_.errors() > errors) return {};
        orders_.terms = check_terms(view_, written, diagnostics_);
        if (view_.pause && view_.pause->is_dialogue())
            return {.dialogue = check_dialogue(view_, written.once, diagnostics_), .terms = orders_.terms};
        orders_.until = check_until(view_, written, diagnostics_);
        check_team_orders(view_, written, orders_, diagnostics_);
        if (view_.open_turn() == 0) {
            orders_.serials = check_set_up(view_, written, diagnostics_);
            return std::move(orders_);
        }
        view_.pause ? recall_checks(view_.pause->checks) : check_checkoff(written.checkoff);
        std::map<std::string, Origin> seen;
        for (const WrittenDeclaration& declaration : written.declarations) {
            if (const Addressee* to = address(declaration.name, seen)) check_declaration(*to, declaration);
        }
        if (diagnostics_.errors() > 0) return std::move(orders_);
        if (!view_.pause) leave_checks_to_tasks();
        renew_lines(names_, orders_, diagnostics_);
        warn_of_likely_mistakes(names_, orders_, diagnostics_);
        return std::move(orders_);
    }

private:
    void report(const WrittenText& phrase, const ParseError& error) {
        diagnostics_.add(placed(error, phrase.origin));
    }

    const Addressee* address(const WrittenText& name, std::map<std::string, Origin>& seen) {
        const auto to = names_.address(name.text);
        if (!to) {
            report(name, to.error());
            return nullptr;
        }
        const auto [earlier, is_first] = seen.try_emplace((*to)->name, name.origin);
        if (!is_first) {
            diagnostics_.error(
                name.origin, fmt::format("{} already has an entry, on line {}", (*to)->name, earlier->second.line),
                "Put them together, or remove one.");
            return nullptr;
        }
        if ((*to)->unit != nullptr && (*to)->unit->presence == Presence::Attached) {
            diagnostics_.warn(name.origin,
                              fmt::format("{} have not been sent out, so this entry does nothing", (*to)->name),
                              fmt::format("Have {} `deploy skirmishers`. They take orders from the next turn.",
                                          (*to)->unit->parent));
        } else if ((*to)->unit != nullptr && is_out(*(*to)->unit)) {
            diagnostics_.warn(name.origin,
                              fmt::format("{} is out of the battle, so this entry does nothing", (*to)->name),
                              "Remove it.");
        }
        return *to;
    }

    void recall_checks(const std::vector<WrittenCheck>& sealed) {
        for (const WrittenCheck& entry : sealed)
            orders_.checks[entry.name.text] = parse_phases(view_.rules(), entry.phases.text).value();
    }

    void check_limit(const Unit& unit, const WrittenCheck& entry, Phases phases) {
        const int allowed = checks_for(view_.rules(), unit);
        const int extra = static_cast<int>(phases.count()) - allowed;
        if (extra <= 0 || is_out(unit) || as_tokens(entry.phases.text) == "all") return;
        const bool by_formation = view_.rules().checks.contains(unit.formation->name);
        diagnostics_.error(entry.phases.origin,
                           fmt::format("{} can act in {}{}, but {} are checked", unit.name, phase_count(allowed),
                                       by_formation ? " while " + unit.formation->name : "",
                                       list_with(phase_names(view_.rules(), phases), "and")),
                           extra == 1 ? "Remove one." : fmt::format("Remove {} of them.", extra));
    }

    void check_checkoff(const std::vector<WrittenCheck>& checkoff) {
        std::map<std::string, Origin> seen;
        std::map<std::string, Phases> entries;
        for (const WrittenCheck& entry : checkoff) {
            const Addressee* to = address(entry.name, seen);
            const auto phases = parse_phases(view_.rules(), entry.phases.text);
            if (!phases) report(entry.phases, phases.error());
            if (to == nullptr || !phases) continue;
            if (to->serial != nullptr)
                diagnostics_.warn(entry.name.origin,
                                  fmt::format("{} moves in every phase, so this entry does nothing", to->name),
                                  "Remove it, and check its units for when they are revealed.");
            if (to->unit != nullptr) check_limit(*to->unit, entry, *phases);
            entries[to->name] = *phases;
        }
        for (const Unit& unit : view_.units) {
            if (view_.orders(unit)) share_out(unit, entries);
        }
    }

    void share_out(const Unit& unit, const std::map<std::string, Phases>& entries) {
        const Strings names = view_.names_for(unit);
        const auto lowest =
            std::ranges::find_if(names, [&](const std::string& name) { return entries.contains(name); });
        if (lowest != names.end())
            orders_.checks[unit.name] = earliest(entries.at(*lowest), checks_for(view_.rules(), unit));
    }

    // A unit that has a task, and no entry in the check-off, acts as early as it can unless the planner says
    // otherwise.
    void leave_checks_to_tasks() {
        for (const auto& [name, lists] : orders_.lists) {
            if (std::ranges::none_of(
                    lists, [](const OrderList& list) { return std::ranges::any_of(list.lines, has_task); }))
                continue;
            for (const Unit* unit : names_.find(name)->troops) {
                const Phases phases = (is_hidden(*unit) ? latest : earliest)(every_phase(view_.rules()),
                                                                             checks_for(view_.rules(), *unit));
                if (view_.orders(*unit) && orders_.checks.try_emplace(unit->name, phases).second)
                    orders_.open_checks.insert(unit->name);
            }
        }
    }

    std::optional<Phases> list_phases(const WrittenList& list, Phases taken) {
        if (list.phases.text.empty()) return every_phase(view_.rules());
        const auto phases = parse_phases(view_.rules(), list.phases.text);
        if (as_tokens(list.phases.text).starts_with("on ")) {
            diagnostics_.error(list.phases.origin, fmt::format("there is no list called `{}`", list.phases.text),
                               suggest_one_of(list.phases.text, all_words<Occasion>()));
        } else if (!phases) {
            report(list.phases, {0, phases.error().cause,
                                 phases.error().remedy + " If it is a unit, indent it like the other units."});
        } else if ((*phases & taken).any()) {
            diagnostics_.error(
                list.phases.origin,
                fmt::format("phase {} already has a list", phase_names(view_.rules(), *phases & taken).front()),
                "Put them together, or remove one.");
        } else {
            return *phases;
        }
        return std::nullopt;
    }

    void check_declaration(const Addressee& to, const WrittenDeclaration& declaration) {
        Phases taken;
        for (const WrittenList& written : declaration.lists) {
            if (const auto occasion = occasion_of(written)) {
                check_contingency(to, written, *occasion);
                continue;
            }
            const auto phases = list_phases(written, taken);
            if (!phases) continue;
            taken |= *phases;
            OrderList& list = orders_.lists[to.name].emplace_back(OrderList{.phases = *phases});
            list.origin = (written.phases.text.empty() ? declaration.name : written.phases).origin;
            check_lines(to, written, std::nullopt, list);
            fit_to_list(to, list);
        }
    }

    // A few lines take part of their meaning from the list that they are in.
    void fit_to_list(const Addressee& to, OrderList& list) {
        const auto has_step = [](const Line& line, Stance stance) {
            return std::ranges::any_of(steps_of(line),
                                       [&](const Step* step) { return stance_of(step->verb) == stance; });
        };
        const auto is_for_guns_in_action = [&](const Line& line) {
            return has_step(line, Stance::Forms) || has_step(line, Stance::Fires);
        };
        const bool only_moves_guns = to.unit != nullptr && to.unit->type->arm == Arm::Artillery &&
                                     !can(body_of(*to.unit), Ability::Move) &&
                                     std::ranges::none_of(list.lines, is_for_guns_in_action);
        bool may_leave_formation = false;
        for (std::size_t i = 0; i < list.lines.size(); ++i) {
            Line& line = list.lines[i];
            // `form line` below `if enemy charges: form square` says what to do otherwise, for as long as both
            // stand.
            const bool is_otherwise =
                may_leave_formation && stance_of(line.stages.front().action.back().verb) == Stance::Forms;
            if (to.serial != nullptr || is_otherwise) keep_standing(line);
            may_leave_formation =
                may_leave_formation || (!line.condition().empty() && has_step(line, Stance::Forms));
            if (only_moves_guns) limber_first(*to.unit->type, line.stages.edit().front());
            if (has_task(line) && list.phases != every_phase(view_.rules()))
                diagnostics_.error(list.line_origins[i],
                                   "a task is for the whole turn, and this list is for only some of its phases",
                                   "Put the task straight under the name, and give any phases under `checkoff`.");
        }
    }

    void limber_first(const TroopType& type, Stage& stage) const {
        const Step limber{.verb = Verb::Limber, .formation = type.marches_in};
        if (stage.action.size() > 1 || !is_march_to_place(stage.action.front()) || type.marches_in == nullptr ||
            chain_for(view_.rules(), limber, stage.action.front()) == nullptr)
            return;
        stage.action.insert(stage.action.begin(), limber);
    }

    void check_contingency(const Addressee& to, const WrittenList& written, Occasion occasion) {
        const auto [list, is_first] =
            orders_.contingencies.try_emplace({to.name, occasion}, OrderList{.origin = written.phases.origin});
        if (!is_played(view_.rules(), occasion)) {
            diagnostics_.error(
                written.phases.origin,
                fmt::format("`{}` is for {}, which these rules do not have", word(occasion),
                            occasion == Occasion::BeingHit ? "withdrawals under fire" : "march blocks"),
                "Remove the list.");
        } else if (!is_first) {
            diagnostics_.error(written.phases.origin, fmt::format("`{}` already has a list", word(occasion)),
                               "Put them together, or remove one.");
        } else {
            check_lines(to, written, occasion, list->second);
        }
    }

    void check_lines(const Addressee& to, const WrittenList& written, std::optional<Occasion> occasion,
                     OrderList& list) {
        list.lines.reserve(written.lines.size());
        for (const WrittenText& text : written.lines) {
            if (const auto line = check_line(names_, to, text.text, occasion)) {
                list.lines.push_back(**line);
                if (occasion) keep_standing(list.lines.back());
                list.line_origins.push_back(text.origin);
            } else {
                report(text, line.error());
            }
        }
        warn_of_losses(view_, to, list, diagnostics_);
    }

    const View& view_;
    const NameIndex& names_;
    Diagnostics& diagnostics_;
    CheckedOrders orders_;
};

// A name may have a comma or an `and` in it, so the longest that fits is taken each time.
Strings names_in(const NameIndex& names, const std::string& text) {
    Strings found;
    for (Tokens tokens(text); !tokens.done();) {
        const auto name = names.lexicon().friends.match(tokens);
        if (!name) return {};
        found.push_back(*name->meaning);
        tokens.skip(name->words);
        if (!tokens.done() && (!tokens.take_any(",|and|, and|&|+") || tokens.done())) return {};
    }
    return found;
}

template <class Entry>
void split_entries(const NameIndex& names, std::vector<Entry>& entries) {
    std::vector<Entry> split;
    for (Entry& entry : entries) {
        const bool may_be_several =
            entry.name.text.find_first_of(",&+") != npos || fold(entry.name.text).find(" and ") != npos;
        const Strings several = may_be_several ? names_in(names, entry.name.text) : Strings();
        if (several.size() <= 1) {
            split.push_back(std::move(entry));
            continue;
        }
        for (const std::string& name : several) split.emplace_back(entry).name.text = name;
    }
    entries = std::move(split);
}

}  // namespace

void split_shared_entries(const NameIndex& names, WrittenOrders& written) {
    split_entries(names, written.checkoff);
    split_entries(names, written.declarations);
}

CheckedOrders check_orders(const NameIndex& names, const WrittenOrders& written, Diagnostics& diagnostics) {
    return Checker(names, diagnostics).check(written);
}

}  // namespace galloper::orders
