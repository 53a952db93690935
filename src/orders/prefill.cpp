#include "orders/prefill.hpp"

#include <fmt/core.h>

#include <set>

#include "core/lists.hpp"
#include "orders/dialogue.hpp"
#include "orders/read_order.hpp"
#include "orders/roll_call.hpp"
#include "orders/set_up_sheet.hpp"

namespace galloper {
namespace {

class Prefiller {
public:
    explicit Prefiller(const View& view) : view_(view), roll_(view) {}

    Draft fill() {
        if (view_.open_turn() == 0) return set_up();
        if (view_.pause && view_.pause->is_dialogue()) return {.orders = {.once = usual_dialogue(view_)}};
        draft_.orders.waive = view_.standing.waive;
        for (const WrittenDeclaration& declaration : view_.standing.declarations) carry(declaration);
        if (view_.pause) return with_sealed_checks(*view_.pause);
        if (view_.standing.stand_in(view_.open_turn())) carry_absence();
        for (const WrittenCheck& entry : view_.standing.checkoff) carry(entry);
        for (const Unit& unit : view_.units) {
            if (view_.orders(unit)) list(unit);
        }
        return std::move(draft_);
    }

private:
    Draft with_sealed_checks(const Pause& pause) {
        for (const WrittenCheck& entry : pause.checks) {
            const Unit& unit = *roll_.find(entry.name.text)->unit;
            if (!is_out(unit))
                draft_.covered.push_back(
                    fmt::format("{}: {}  ({})", unit.name, entry.phases.text, remark_on(unit)));
        }
        return std::move(draft_);
    }

    void carry_absence() {
        draft_.orders.until = view_.standing.until;
        const Seat* deputy = find_named(view_.setting->players, view_.standing.deputy.text);
        if (deputy != nullptr) draft_.orders.deputy = view_.standing.deputy;
    }

    Draft set_up() {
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

    const Addressee* still_in_battle(const Phrase& name) {
        const auto to = roll_.address(name.text);
        if (to && !std::ranges::all_of((*to)->troops, [](const Unit* unit) { return is_out(*unit); })) return *to;
        const std::string note =
            fmt::format("Dropped the orders for {}: {}.", name.text, to ? why_out(**to) : to.error().cause);
        if (!contains(draft_.notes, note)) draft_.notes.push_back(note);
        return nullptr;
    }

    [[nodiscard]] std::optional<std::string> fault_in(const Addressee& to, const std::string& text,
                                                      std::optional<Occasion> occasion) const {
        const auto line = read_order(roll_, to, text, occasion);
        if (!line) return line.error().cause;
        // A sequence passes over a step that has lost its object, and must not lose its place for that.
        if (is_sequence(*line)) return std::nullopt;
        const Step& step = line->stages.front().action.back();
        if (step.aim == Aim::Named && is_gone(view_.contacts[step.contact]))
            return label_of(step.contact) + " is out of the battle";
        const Addressee* comrade = roll_.find(step.comrade);
        if (comrade != nullptr && is_out(*comrade->unit)) return comrade->name + " is out of the battle";
        return std::nullopt;
    }

    void carry(WrittenDeclaration declaration) {
        const Addressee* to = still_in_battle(declaration.name);
        if (to == nullptr) return;
        for (WrittenList& list : declaration.lists) {
            std::erase_if(list.lines, [&](const Phrase& line) {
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
            if (allowed != phases && spoken(entry.phases.text) != "all") {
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
        const Names commands = view_.commands_over(unit);
        const auto over =
            std::ranges::find_if(commands, [&](const std::string& name) { return checked_.contains(name); });
        if (over != commands.end()) {
            draft_.covered.push_back(fmt::format("{}: {}  (from {}; {})", unit.name,
                                                 text_of(earliest(checked_[*over], allowed)), *over,
                                                 remark_on(unit)));
            return;
        }
        // A unit that was given a list but no phase was held back on purpose, and so is any that a standing sheet
        // left out. A hidden one is likeliest to have been revealed by the last phases.
        const bool has_list = std::ranges::any_of(
            view_.names_for(unit), [&](const std::string& name) { return declared_.contains(name); });
        const bool held_back = has_list || !draft_.orders.until.text.empty();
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
    RollCall roll_;
    Draft draft_;
    std::map<std::string, Phases> checked_;
    std::set<std::string> declared_;
};

}  // namespace

Draft prefill(const View& view) {
    return Prefiller(view).fill();
}

}  // namespace galloper
