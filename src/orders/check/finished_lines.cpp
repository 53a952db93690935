#include "orders/check/finished_lines.hpp"

#include <fmt/core.h>

#include <map>

#include "base/core/lists.hpp"
#include "orders/conditions/conditions.hpp"
#include "orders/language/line_kinds.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

std::string key_for(const Addressee& to, const Line& line) {
    return SourcedLine{&line, to.unit != nullptr ? "" : to.name}.key();
}

bool has_finished(const Unit& unit, const std::string& key, const Line& line) {
    const LineMemory* line_memory = find_line_memory(unit, key);
    return line_memory != nullptr && line_memory->step >= std::ssize(line.stages);
}

bool all_have_finished(const Addressee& to, const Line& line) {
    const std::string key = key_for(to, line);
    const auto is_done = [&](const Unit* unit) { return has_finished(*unit, key, line); };
    return to.serial == nullptr && std::ranges::any_of(to.troops, is_done) &&
           std::ranges::all_of(to.troops, [&](const Unit* unit) { return is_out(*unit) || is_done(unit); });
}

class LineRenewer {
public:
    LineRenewer(const NameIndex& names, CheckedOrders& orders, Diagnostics& diagnostics)
        : view_(names.view()), orders_(orders), diagnostics_(diagnostics) {
        for (const WrittenDeclaration& entry : view_.standing.declarations) {
            const Addressee* to = names.find(entry.name.text);
            if (to != nullptr) old_entries_.emplace(to->name, &entry);
        }
    }

    void renew(const Addressee& to, const Line& line, const Origin& origin) {
        if (const std::optional<std::string> command = command_that_replaces(to, line)) {
            mark_finished(to, key_for(to, line), line);
            if (!all_have_finished(to, line))
                diagnostics_.warn(
                    origin, fmt::format("the new order to {} replaces this older one of {}", *command, to.name),
                    "It will not be carried out. To keep it, write it afresh in other words, and send the sheet "
                    "again.");
        } else if (is_for_once_only(line)) {
            if (all_have_finished(to, line)) give_again(to, line, origin);
        } else if (!view_.pause && line.ends) {
            make_ready_again(to, line);
        }
    }

    // Troops that have a march of their own would otherwise go on to their command's, once they had arrived.
    void excuse_from_marches_above(const Addressee& to, const Line& line) {
        if (!is_plain_march(line) || !is_new(to.name, line)) return;
        for (const auto& [command, order] : lines_above(to)) {
            if (is_plain_march(*order) && order->ends && is_for_once_only(*order) && !has_task(*order))
                mark_finished(to, SourcedLine{order, command}.key(), *order);
        }
    }

private:
    void mark_finished(const Addressee& to, const std::string& key, const Line& line) {
        for (const Unit* unit : to.troops)
            orders_.new_memories[unit->name][key] = {.step = static_cast<int>(line.stages.size())};
    }

    [[nodiscard]] bool is_new(const std::string& name, const Line& line) const {
        const auto [first, last] = old_entries_.equal_range(name);
        return std::none_of(first, last, [&](const auto& entry) { return has_line(*entry.second, line); });
    }

    // Lists the lines of every command above the addressee, each with the name of its command.
    [[nodiscard]] std::vector<std::pair<std::string, const Line*>> lines_above(const Addressee& to) const {
        std::vector<std::pair<std::string, const Line*>> lines;
        for (const std::string& command : to.unit != nullptr
                                              ? view_.commands_over(*to.unit)
                                              : chain_of_command(view_.commands, view_.side.value(), to.name)) {
            const auto lists = orders_.lists.find(command);
            if (command == to.name || lists == orders_.lists.end()) continue;
            for (const OrderList& list : lists->second) {
                for (const Line& line : list.lines) lines.emplace_back(command, &line);
            }
        }
        return lines;
    }

    // Finds a command above the addressee that has a line of that kind.
    template <class Wanted>
    [[nodiscard]] std::optional<std::string> command_above_with(const Addressee& to, Wanted wanted) const {
        for (const auto& [command, line] : lines_above(to)) {
            if (wanted(command, *line)) return command;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> command_that_replaces(const Addressee& to, const Line& line) const {
        if (!is_plain_march(line) || is_new(to.name, line)) return std::nullopt;
        return command_above_with(to, [&](const std::string& command, const Line& order) {
            return is_plain_march(order) && is_new(command, order);
        });
    }

    [[nodiscard]] bool has_other_march(const Addressee& to, const Line& line) const {
        const auto is_other = [&](const Line& other) { return &other != &line && is_plain_march(other); };
        return command_above_with(
                   to, [&](const std::string& /*command*/, const Line& other) { return is_other(other); }) ||
               std::ranges::any_of(orders_.lists.at(to.name), [&](const OrderList& list) {
                   return std::ranges::any_of(list.lines, is_other);
               });
    }

    // The pre-filled sheet has left this line out, so the player has either written it afresh or sent an old file.
    void give_again(const Addressee& to, const Line& line, const Origin& origin) {
        if (is_sequence(line) || (is_plain_march(line) && has_other_march(to, line)))
            return diagnostics_.warn(origin, "this line is finished, and will be passed over",
                                     "Remove it. To have it carried out again, change a word of it.");
        for (const Unit* unit : to.troops) start_again(*unit, key_for(to, line));
        if (line.stages.front().action.back().wheel != 0)
            diagnostics_.warn(origin,
                              fmt::format("{} has just carried out this order, and will now do it again", to.name),
                              "Remove the line if once was enough.");
    }

    void start_again(const Unit& unit, const std::string& key) {
        if (const LineMemory* old = find_line_memory(unit, key))
            (orders_.new_memories[unit.name][key] = *old).start_again();
    }

    const IndexedView& indexed() {
        if (!indexed_) {
            ++as_played_.emplace(view_).turn;
            indexed_.emplace(*as_played_);
        }
        return *indexed_;
    }

    bool is_true_now(const Addressee& to, const std::vector<const Unit*>& troops, const Condition& condition) {
        std::vector<FriendId> ids;
        for (const Unit* unit : troops) {
            if (on_table(*unit)) ids.push_back(indexed().find_unit(unit->name).value());
        }
        return is_true_for_command(indexed(), troops.size() == 1 ? troops.front()->name : to.name, ids, condition);
    }

    // A sequence lapses if it is waiting to attack an enemy who has gone, or if its last step has nothing more to
    // do.
    bool has_lapsed(const Addressee& to, const Unit& unit, const Line& line, const LineMemory& line_memory) {
        if (line_memory.step == 0 || line_memory.step >= std::ssize(line.stages) || line.condition().empty())
            return false;
        const Stage& stage = line.stages[static_cast<std::size_t>(line_memory.step)];
        const Step& step = stage.action.back();
        if (is_task(step.verb) || !stage.waits_for.empty() || (step.aim == TargetChoice::None && !stage.goes_on))
            return false;
        const bool has_no_one_to_attack =
            step.aim == TargetChoice::Enemy && stage.condition.empty() && asks_for_declarations(line.condition()) &&
            !is_true_now(to, {&unit}, {{{.subject = ClauseSubject::Enemy, .test = ClauseTest::Near}}});
        return has_no_one_to_attack || !is_true_now(to, {&unit}, stage.condition);
    }

    // A last step such as `hold for 2 turns` is over as the open turn begins, though no unit has passed it yet.
    [[nodiscard]] bool is_time_up(const Line& line, const LineMemory& line_memory) const {
        const int turns = line.stages.back().turns;
        return line_memory.step == std::ssize(line.stages) - 1 && turns > 0 && line_memory.began > 0 &&
               view_.open_turn() >= line_memory.began + turns;
    }

    void make_ready_again(const Addressee& to, const Line& line) {
        const std::string key = key_for(to, line);
        const auto is_ready = [&](const std::vector<const Unit*>& troops) {
            return is_ready_again_at_once(line) || !is_true_now(to, troops, line.condition());
        };
        if (is_for_whole_command(line)) {
            if (!all_have_finished(to, line) || !is_ready(to.troops)) return;
            for (const Unit* unit : to.troops) start_again(*unit, key);
            return;
        }
        for (const Unit* unit : to.troops) {
            const LineMemory* line_memory = find_line_memory(*unit, key);
            if (line_memory == nullptr) continue;
            const bool is_done = has_finished(*unit, key, line) || is_time_up(line, *line_memory);
            if (is_done ? is_ready({unit}) : has_lapsed(to, *unit, line, *line_memory)) start_again(*unit, key);
        }
    }

    const View& view_;
    CheckedOrders& orders_;
    Diagnostics& diagnostics_;
    std::multimap<std::string, const WrittenDeclaration*> old_entries_;  // These are the last sheet's, by name.
    std::optional<View> as_played_;
    std::optional<IndexedView> indexed_;
};

}  // namespace

bool has_line(const WrittenDeclaration& entry, const Line& line) {
    return std::ranges::any_of(entry.lists, [&](const WrittenList& list) {
        return contains(list.lines, line.text, &WrittenText::text) ||
               contains(list.lines, line.words, [](const WrittenText& written) { return as_tokens(written.text); });
    });
}

bool is_over(const Addressee& to, const Line& line) {
    return is_for_once_only(line) && all_have_finished(to, line);
}

void renew_lines(const NameIndex& names, CheckedOrders& orders, Diagnostics& diagnostics) {
    LineRenewer renewer(names, orders, diagnostics);
    const auto for_each_line = [&](const auto& visit) {
        for (const auto& [name, lists] : orders.lists) {
            const Addressee& to = *names.find(name);
            for (const OrderList& list : lists) {
                for (std::size_t i = 0; i < list.lines.size() && to.serial == nullptr; ++i)
                    visit(to, list.lines[i], list.line_origins[i]);
            }
        }
    };
    for_each_line([&](const Addressee& to, const Line& line, const Origin& at) { renewer.renew(to, line, at); });
    for_each_line([&](const Addressee& to, const Line& line, const Origin& /*at*/) {
        renewer.excuse_from_marches_above(to, line);
    });
}

}  // namespace galloper::orders
