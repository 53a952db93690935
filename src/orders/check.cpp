#include "orders/check.hpp"

#include <fmt/core.h>

#include "orders/block_checks.hpp"
#include "orders/dialogue.hpp"
#include "orders/heading.hpp"
#include "orders/read_order.hpp"
#include "orders/roll_call.hpp"
#include "orders/set_up_sheet.hpp"
#include "orders/staff_work.hpp"
#include "orders/warnings.hpp"

namespace galloper {
namespace {

std::string phase_count(int count) {
    constexpr std::array names{"no phases", "one phase", "two phases", "three phases", "four phases"};
    return count < 5 ? names.at(static_cast<std::size_t>(count)) : fmt::format("{} phases", count);
}

class Checker {
public:
    Checker(const View& view, Diagnostics& diagnostics) : view_(view), roll_(view), diagnostics_(diagnostics) {}

    Orders check(const WrittenOrders& written) {
        const int errors = diagnostics_.errors();
        check_sections(view_, written, diagnostics_);
        if (view_.pause && diagnostics_.errors() > errors) return {};
        if (view_.pause && view_.pause->is_dialogue())
            return {.dialogue = check_dialogue(view_, written.once, diagnostics_)};
        check_until(written);
        orders_.until = parse_whole(written.until.text).value_or(0);
        check_staff_work(view_, written, orders_, diagnostics_);
        if (view_.open_turn() == 0) {
            orders_.serials = check_set_up(view_, written, diagnostics_);
            return std::move(orders_);
        }
        view_.pause ? recall_checks(view_.pause->checks) : check_checkoff(written.checkoff);
        std::map<std::string, Origin> seen;
        for (const WrittenDeclaration& declaration : written.declarations) {
            if (const Addressee* to = address(declaration.name, seen)) check_declaration(*to, declaration);
        }
        if (diagnostics_.errors() == 0) warn_of_slips(roll_, orders_, diagnostics_);
        return std::move(orders_);
    }

private:
    void report(const Phrase& phrase, const Slip& slip) { diagnostics_.add(placed(slip, phrase.origin)); }

    const Addressee* address(const Phrase& name, std::map<std::string, Origin>& seen) {
        const auto to = roll_.address(name.text);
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

    void check_until(const WrittenOrders& written) {
        if (written.until.text.empty() || written.stand_in(view_.open_turn())) return;
        diagnostics_.error(
            written.until.origin, fmt::format("`until` cannot be `{}`", written.until.text),
            fmt::format("Give the last turn that this sheet is to stand for, from {} on, or remove the line.",
                        view_.open_turn()));
    }

    void check_limit(const Unit& unit, const WrittenCheck& entry, Phases phases) {
        const int allowed = checks_for(view_.rules(), unit);
        const int extra = static_cast<int>(phases.count()) - allowed;
        if (extra <= 0 || is_out(unit) || spoken(entry.phases.text) == "all") return;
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
        const Names names = view_.names_for(unit);
        const auto lowest =
            std::ranges::find_if(names, [&](const std::string& name) { return entries.contains(name); });
        if (lowest != names.end())
            orders_.checks[unit.name] = earliest(entries.at(*lowest), checks_for(view_.rules(), unit));
    }

    std::optional<Phases> list_phases(const WrittenList& list, Phases taken) {
        if (list.phases.text.empty()) return every_phase(view_.rules());
        const auto phases = parse_phases(view_.rules(), list.phases.text);
        if (spoken(list.phases.text).starts_with("on ")) {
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
            List& list = orders_.lists[to.name].emplace_back(List{.phases = *phases});
            list.origin = (written.phases.text.empty() ? declaration.name : written.phases).origin;
            check_lines(to, written, std::nullopt, list);
        }
    }

    void check_contingency(const Addressee& to, const WrittenList& written, Occasion occasion) {
        const auto [list, is_first] =
            orders_.contingencies.try_emplace({to.name, occasion}, List{.origin = written.phases.origin});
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
                     List& list) {
        for (const Phrase& text : written.lines) {
            if (auto line = read_order(roll_, to, text.text, occasion)) {
                list.lines.push_back(std::move(*line));
                list.line_origins.push_back(text.origin);
            } else {
                report(text, line.error());
            }
        }
        warn_of_losses(view_, to, list, diagnostics_);
    }

    const View& view_;
    RollCall roll_;
    Diagnostics& diagnostics_;
    Orders orders_;
};

}  // namespace

Orders check_orders(const View& view, const WrittenOrders& written, Diagnostics& diagnostics) {
    return Checker(view, diagnostics).check(written);
}

}  // namespace galloper
