#include "orders/check/prefilled_sheet.hpp"

#include <fmt/core.h>

#include <set>

#include "base/core/lists.hpp"
#include "orders/blocks/check_set_up.hpp"
#include "orders/check/check_dialogue.hpp"
#include "orders/check/check_line.hpp"
#include "orders/check/finished_lines.hpp"
#include "orders/language/line_kinds.hpp"

namespace galloper::orders {
namespace {

class Prefiller {
public:
    explicit Prefiller(const NameIndex& names) : view_(names.view()), names_(names) {}

    SheetDraft fill() {
        if (view_.open_turn() == 0) return set_up();
        if (view_.pause && view_.pause->is_dialogue()) return {.orders = {.once = usual_dialogue(view_)}};
        draft_.orders.waive = view_.standing.waive;
        for (const WrittenDeclaration& declaration : view_.standing.declarations) carry(declaration);
        if (view_.pause) return with_sealed_checks(*view_.pause);
        carry_absence(view_, draft_);
        for (const WrittenCheck& entry : view_.standing.checkoff) carry(entry);
        for (const Unit& unit : view_.units) {
            if (view_.orders(unit)) list(unit);
        }
        return std::move(draft_);
    }

private:
    SheetDraft with_sealed_checks(const Pause& pause) {
        for (const WrittenCheck& entry : pause.checks) {
            const Unit& unit = *names_.find(entry.name.text)->unit;
            if (!is_out(unit))
                draft_.covered.push_back(
                    fmt::format("{}: {}  ({})", unit.name, entry.phases.text, remark_on(unit)));
        }
        return std::move(draft_);
    }

    SheetDraft set_up() {
        draft_.orders.serials = usual_serials(view_);
        for (const Unit& unit : view_.units) {
            const int halves = halves_for(view_.rules().blocks.value(), *unit.type);
            draft_.remarks[unit.name] = fmt::format("{}, {} {}", unit.type->name, exact_inches(500_mil * halves),
                                                    halves == 2 ? "block" : "blocks");
        }
        return std::move(draft_);
    }

    static std::string why_out(const Addressee& to) {
        return to.unit != nullptr && to.unit->presence == Presence::Attached ? "they are with their battalion"
                                                                             : "it is out of the battle";
    }

    const Addressee* still_in_battle(const WrittenText& name) {
        const auto to = names_.address(name.text);
        if (to && !std::ranges::all_of((*to)->troops, [](const Unit* unit) { return is_out(*unit); })) return *to;
        const std::string note =
            fmt::format("Dropped the orders for {}: {}.", name.text, to ? why_out(**to) : to.error().cause);
        if (!contains(draft_.notes, note)) draft_.notes.push_back(note);
        return nullptr;
    }

    // This also notes who has a task.
    std::optional<std::string> fault_in(const Addressee& to, const std::string& text,
                                        std::optional<Occasion> occasion) {
        const auto checked = check_line(names_, to, text, occasion);
        if (!checked) return checked.error().cause;
        const Line* line = *checked;
        if (has_task(*line)) (is_over(to, *line) ? task_is_over_ : tasked_).insert(to.name);
        if (is_over(to, *line)) return "it is finished, or a later order has replaced it";
        // A sequence skips a step whose target is gone. It is kept, so that the unit does not lose its place in it.
        if (is_sequence(*line)) return std::nullopt;
        const Step& step = line->stages.front().action.back();
        if (step.aim == TargetChoice::Named && is_gone(view_.contacts[step.contact]))
            return label_of(step.contact) + " is out of the battle";
        const Addressee* named = names_.find(step.friend_name);
        if (named != nullptr && named->unit != nullptr && is_out(*named->unit))
            return named->name + " is out of the battle";
        return std::nullopt;
    }

    void carry(WrittenDeclaration declaration) {
        const Addressee* to = still_in_battle(declaration.name);
        if (to == nullptr) return;
        for (WrittenList& list : declaration.lists) {
            std::erase_if(list.lines, [&](const WrittenText& line) {
                const auto fault = fault_in(*to, line.text, occasion_of(list));
                if (fault)
                    draft_.notes.push_back(fmt::format("Dropped `{}` from {}: {}.", line.text, to->name, *fault));
                return fault.has_value();
            });
        }
        std::erase_if(declaration.lists, [](const WrittenList& list) { return list.lines.empty(); });
        if (declaration.lists.empty()) return;
        if (!std::ranges::all_of(declaration.lists,
                                 [](const WrittenList& list) { return occasion_of(list).has_value(); }))
            declared_.insert(to->name);
        draft_.orders.declarations.push_back(std::move(declaration));
    }

    void carry(WrittenCheck entry) {
        const Addressee* to = still_in_battle(entry.name);
        if (to == nullptr) return;
        const Phases phases = parse_phases(view_.rules(), entry.phases.text).value_or(Phases());
        if (to->unit != nullptr) {
            const Phases allowed = earliest(phases, checks_for(view_.rules(), *to->unit));
            if (allowed != phases && as_tokens(entry.phases.text) != "all") {
                draft_.notes.push_back(fmt::format("Cut {} from `{}` to `{}`: it is now {}.", to->name,
                                                   entry.phases.text, text_of(allowed), to->unit->formation->name));
                entry.phases.text = text_of(allowed);
            }
            draft_.remarks[entry.name.text] = remark_on(*to->unit);
        }
        checked_[to->name] = phases;
        draft_.orders.checkoff.push_back(std::move(entry));
    }

    void list(const Unit& unit) {
        if (checked_.contains(unit.name)) return;
        const int allowed = checks_for(view_.rules(), unit);
        const Strings commands = view_.commands_over(unit);
        const auto over =
            std::ranges::find_if(commands, [&](const std::string& name) { return checked_.contains(name); });
        if (over != commands.end()) {
            draft_.covered.push_back(fmt::format("{}: {}  (from {}; {})", unit.name,
                                                 text_of(earliest(checked_[*over], allowed)), *over,
                                                 remark_on(unit)));
            return;
        }
        if (std::ranges::any_of(view_.names_for(unit),
                                [&](const std::string& name) { return tasked_.contains(name); })) {
            draft_.covered.push_back(fmt::format("{}: chosen by its task  ({})", unit.name, remark_on(unit)));
            return;
        }
        // A unit that was given a list but no phase was held back on purpose, and so was any unit that a standing
        // sheet left out. A hidden unit gets the last phases, by which it is likeliest to have been revealed.
        const bool has_list = std::ranges::any_of(
            view_.names_for(unit), [&](const std::string& name) { return declared_.contains(name); });
        const bool had_task = std::ranges::any_of(
            view_.names_for(unit), [&](const std::string& name) { return task_is_over_.contains(name); });
        const bool held_back = !had_task && (has_list || !draft_.orders.until.text.empty());
        const Phases phases = held_back && on_table(unit)
                                  ? Phases()
                                  : (is_hidden(unit) ? latest : earliest)(every_phase(view_.rules()), allowed);
        draft_.orders.checkoff.push_back({{unit.name}, {text_of(phases)}});
        draft_.remarks[unit.name] = remark_on(unit);
    }

    [[nodiscard]] std::string text_of(Phases phases) const { return checks_text(view_.rules(), phases); }

    [[nodiscard]] std::string remark_on(const Unit& unit) const {
        std::string remark = counted(checks_for(view_.rules(), unit), "phase", "phases");
        if (on_table(unit))
            remark += fmt::format(", {} at {}", is_commander(unit) ? "commander" : unit.formation->name,
                                  point_text(unit.pose.at));
        if (is_hidden(unit)) remark += ", in " + unit.serial;
        if (unit.presence == Presence::Awaited && unit.enters)
            remark += fmt::format(", due on turn {} at {}", unit.enters->turn, unit.enters->at);
        for (const Status status : {Status::Routing, Status::InMelee, Status::OutOfCommand, Status::Exhausted}) {
            if (unit.status.has(status)) remark += fmt::format(", {}", word(status));
        }
        return remark;
    }

    const View& view_;
    const NameIndex& names_;
    SheetDraft draft_;
    std::map<std::string, Phases> checked_;
    std::set<std::string> declared_;
    std::set<std::string> tasked_;
    std::set<std::string> task_is_over_;
};

}  // namespace

void carry_absence(const View& view, SheetDraft& draft) {
    if (!view.standing.stand_in(view.open_turn())) return;
    draft.orders.until = view.standing.until;
    if (find_named(view.setting->players, view.standing.deputy.text) != nullptr)
        draft.orders.deputy = view.standing.deputy;
}

SheetDraft prefill(const NameIndex& names) {
    return Prefiller(names).fill();
}

}  // namespace galloper::orders
