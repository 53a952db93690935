#include "ai/tasks/plan_tasks.hpp"

#include <fmt/core.h>

#include "ai/tasks/duty_lines.hpp"
#include "ai/tasks/postings.hpp"
#include "ai/tasks/tasks.hpp"
#include "base/core/lists.hpp"
#include "orders/check/finished_lines.hpp"
#include "orders/conditions/conditions.hpp"
#include "orders/language/line_kinds.hpp"
#include "orders/plan/command_stations.hpp"
#include "orders/plan/order_evaluator.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::ai {
namespace {

struct TaskRow {
    Verb verb;
    void (*plan)(TaskForce&);
    bool (*is_done)(const TaskForce&);  // A task that has none goes on for as long as its line applies.
    bool holds_when_done;
};

constexpr auto task_rows = std::to_array<TaskRow>({
    {Verb::Attack, plan_attack, has_attack_succeeded, true},
    {Verb::Defend, plan_defence, nullptr, false},
    {Verb::Support, plan_support, is_support_over, false},
    {Verb::Screen, plan_screen, nullptr, false},
    {Verb::Withdraw, plan_withdrawal, has_withdrawn, true},
    {Verb::Scout, plan_scouting, have_scouts_returned, false},
});

// One line that has a task in it, and the units that might obey it.
struct TaskLine {
    std::string name;
    orders::SourcedLine sourced;
    bool is_last = false;  // No line comes after it in its list.
    Units units;
    Strings partners;  // These other units have the very same task in their own lists.

    [[nodiscard]] const Line& line() const { return *sourced.line; }
};

// The lowest in the chain of command come first, since a unit reads its own list before its command's.
std::vector<TaskLine> task_lines_in(const View& view, const orders::CheckedOrders& orders) {
    std::vector<std::pair<std::ptrdiff_t, TaskLine>> found;
    for (const auto& [name, lists] : orders.lists) {
        for (const orders::OrderList& list : lists) {
            for (const Line& line : list.lines) {
                if (!orders::has_task(line)) continue;
                const bool is_command = contains(view.commands, name, &Command::name);
                const auto depth = is_command ? std::ssize(chain_of_command(view.commands, view.side.value(), name))
                                              : std::ssize(view.commands) + 1;
                found.push_back({-depth, {name, {&line, is_command ? name : ""}, &line == &list.lines.back()}});
            }
        }
    }
    std::ranges::stable_sort(found, {}, [](const auto& entry) { return entry.first; });
    std::vector<TaskLine> lines(found.size());
    std::ranges::transform(found, lines.begin(), [](const auto& entry) { return entry.second; });
    return lines;
}

// Units whose own first task is word for word the same, and has no condition, do it as one force.
std::vector<TaskLine> with_partners(const std::vector<TaskLine>& lines) {
    std::vector<TaskLine> joined;
    std::set<std::string> seen;
    std::map<std::pair<std::string, bool>, std::size_t> places;
    for (const TaskLine& task : lines) {
        const Stage& stage = task.line().stages.front();
        const Step& step = stage.action.back();
        const bool can_join = seen.insert(task.name).second && task.sourced.source.empty() &&
                              task.line().stages.size() == 1 && stage.condition.empty() && stage.until.empty() &&
                              (step.place || step.aim == TargetChoice::Named || !step.friend_name.empty());
        const std::size_t place =
            can_join ? places.try_emplace({task.line().words, task.is_last}, joined.size()).first->second
                     : joined.size();
        if (place == joined.size())
            joined.push_back(task);
        else
            joined[place].partners.push_back(task.name);
    }
    return joined;
}

View as_played(View view, const orders::CheckedOrders& orders, const std::vector<TaskLine>& lines) {
    ++view.turn;
    orders::apply_new_memories(view, orders);
    const auto has_plain_step = [](const TaskLine& task) {
        return std::ranges::any_of(steps_of(task.line()),
                                   [](const Step* step) { return !orders::is_task(step->verb); });
    };
    if (std::ranges::any_of(lines, has_plain_step)) orders::assign_stations(view, orders);
    return view;
}

class TaskPlanner {
public:
    TaskPlanner(const orders::NameIndex& names, orders::CheckedOrders& orders, const std::vector<TaskLine>& lines)
        : report_(names.view()),
          view_(as_played(report_, orders, lines)),
          indexed_(view_),
          names_(names),
          orders_(orders),
          enemies_(known_enemies(indexed_)) {}

    // At a pause the turn's plans stand, unless the player has changed the tasks.
    bool recall(const std::vector<TaskLine>& lines) {
        const auto is_old = [&](const TaskLine& task) {
            return std::ranges::any_of(report_.standing.declarations, [&](const WrittenDeclaration& entry) {
                return names_.find(entry.name.text) == names_.find(task.name) &&
                       orders::has_line(entry, task.line());
            });
        };
        const auto is_kept = [&](const WrittenDeclaration& plan) {
            return contains(lines, plan.lists.front().phases.text,
                            [](const TaskLine& task) { return task.sourced.key(); });
        };
        if (!report_.pause || !std::ranges::all_of(lines, is_old) ||
            !std::ranges::all_of(report_.pause->task_lines, is_kept))
            return false;
        for (const WrittenDeclaration& plan : report_.pause->task_lines) {
            orders::TaskLines& planned = orders_.task_lines[plan.name.text] = {plan.lists.front().phases.text};
            for (const WrittenText& line : plan.lists.front().lines) planned.lines.push_back(parsed(line.text));
        }
        return true;
    }

    void take_up(TaskLine task) {
        task.partners.insert(task.partners.begin(), task.name);
        for (const std::string& name : task.partners) {
            for (const Unit* unit : names_.find(name)->troops) {
                const FriendId id = indexed_.find_unit(unit->name).value();
                if (report_.orders(*unit) && !is_hidden(*unit) && !taken_.contains(id)) task.units.push_back(id);
            }
        }
        if (task.units.empty()) return;
        const auto steps = static_cast<int>(task.line().stages.size());
        int step = step_reached(task);
        for (int tries = 0; tries <= steps && step < steps && is_finished_with(task, step); ++tries) {
            step = step + 1 == steps && task.line().repeats ? 0 : step + 1;
            for (const FriendId id : task.units)
                step == 0 ? memory_of(task, id).start_again() : memory_of(task, id).go_to_step(step);
        }
    }

private:
    // Returns the memory that the unit is to have as the turn begins.
    LineMemory& memory_of(const TaskLine& task, FriendId id) {
        const std::string key = task.sourced.key();
        const LineMemory* old = find_line_memory(report_.units[id], key);
        return orders_.new_memories[view_.units[id].name]
            .try_emplace(key, old != nullptr ? *old : LineMemory())
            .first->second;
    }

    // The command is at the step that most of its units have reached, or at any task that it has begun.
    int step_reached(const TaskLine& task) {
        std::vector<int> steps;
        int begun = 0;
        for (const FriendId id : task.units) {
            const LineMemory& memory = memory_of(task, id);
            const bool may_skip =
                memory.step < std::ssize(task.line().stages) && on_table(view_.units[id]) &&
                !orders::is_task(task.line().stages[static_cast<std::size_t>(memory.step)].action.back().verb);
            if (memory.task) begun = std::max(begun, memory.step);
            if (is_commander(view_.units[id]) && task.units.size() > 1) continue;
            steps.push_back(
                may_skip ? orders::OrderEvaluator({indexed_, id, {}, orders::by_label}, {task.sourced}).step_now(0)
                         : memory.step);
        }
        std::ranges::sort(steps);
        return std::max(begun, steps.empty() ? 0 : steps[steps.size() / 2]);
    }

    [[nodiscard]] bool is_true(const TaskLine& task, const Condition& condition) const {
        return orders::is_true_for_command(indexed_, task.name, task.units, condition);
    }

    // A unit whose own lines give it something else to do in this turn is left out of the plan.
    [[nodiscard]] bool is_busy(const TaskLine& task, FriendId id) const {
        const Unit& unit = view_.units[id];
        std::vector<orders::SourcedLine> above =
            orders::written_lines(view_, orders_, unit, orders::every_phase(view_.rules()));
        const auto is_the_task = [&](const orders::SourcedLine& sourced) {
            return sourced.line->words == task.line().words && sourced.source == task.sourced.source;
        };
        above.erase(std::ranges::find_if(above, is_the_task), above.end());
        std::erase_if(above, [](const orders::SourcedLine& sourced) { return !sourced.line->condition().empty(); });
        if (above.empty() || !on_table(unit)) return false;
        orders::OrderEvaluator evaluator({indexed_, id, {}, orders::by_label}, above);
        for (std::size_t line = 0; line < above.size(); ++line) {
            if (!evaluator.choices(line).empty()) return true;
        }
        return false;
    }

    TaskForce force_for(const TaskLine& task, const Step& step, int index) {
        Units free = task.units;
        std::erase_if(free, [&](FriendId id) { return is_busy(task, id); });
        TaskForce force(indexed_, enemies_, step, free.empty() ? task.units : free);
        for (const FriendId id : task.units) {
            const LineMemory& memory = memory_of(task, id);
            if (memory.step != index || !memory.task) continue;
            force.unit_memories[id] = *memory.task;
            if (force.is_new || memory.task->since > force.memory.since) force.memory = *memory.task;
            force.is_new = false;
        }
        return force;
    }

    // Plans that step of the line if it applies now. Returns true if the step is over, and the next is to be tried.
    bool is_finished_with(const TaskLine& task, int index) {
        const Stage& stage = task.line().stages[static_cast<std::size_t>(index)];
        const auto row = std::ranges::find(task_rows, stage.action.back().verb, &TaskRow::verb);
        int began = 0;
        for (const FriendId id : task.units) {
            if (memory_of(task, id).step == index) began = std::max(began, memory_of(task, id).began);
        }
        const bool is_carried_through =
            began > 0 && stage.once_begun && (row == task_rows.end() || row->is_done != nullptr);
        const bool is_open_ended =
            row != task_rows.end() && row->is_done == nullptr && index > 0 && began > 0 && stage.once_begun;
        if (!is_true(task, (is_carried_through || is_open_ended ? *stage.once_begun : stage).condition))
            return false;
        if (row != task_rows.end()) {
            if ((!stage.until.empty() && is_true(task, stage.until)) ||
                (stage.turns > 0 && began > 0 && view_.turn >= began + stage.turns))
                return true;
            TaskForce force = force_for(task, stage.action.back(), index);
            if (row->is_done != nullptr && row->is_done(force) &&
                !(row->holds_when_done && holds_what_it_has(task, stage)))
                return true;
            row->plan(force);
            post_leaders(force);
            issue(task, force, index, began > 0 ? began : view_.turn);
        }
        taken_.insert(task.units.begin(), task.units.end());
        return false;
    }

    // Troops stay to hold the place that their line ends at, unless the player has given them more to do.
    [[nodiscard]] bool holds_what_it_has(const TaskLine& task, const Stage& stage) const {
        const Line& line = task.line();
        if (&stage != &line.stages.back() || line.repeats || !stage.action.back().place) return false;
        return task.is_last || (!line.condition().empty() && is_true(task, line.condition()));
    }

    [[nodiscard]] Line parsed(const std::string& text) const {
        auto line = names_.parse(text);
        if (!line) throw std::logic_error("the planner wrote `" + text + "`, and " + line.error().cause);
        orders::keep_standing(*line);
        return std::move(*line);
    }

    void issue(const TaskLine& task, TaskForce& force, int index, int began) {
        for (const FriendId id : task.units) {
            const std::string& name = view_.units[id].name;
            LineMemory& memory = memory_of(task, id);
            memory.go_to_step(index);
            memory.began = began;
            memory.task = force.memory;
            memory.task->post = force.unit_memories[id].post;
            memory.task->in_reserve = force.unit_memories[id].in_reserve;
            orders::TaskLines& planned = orders_.task_lines[name] = {task.sourced.key()};
            const auto posting = force.postings.find(id);
            if (posting == force.postings.end()) continue;
            const DutyLines duty = lines_for(indexed_, id, posting->second);
            if (orders_.open_checks.contains(name)) orders_.checks[name] = duty.phases;
            for (const std::string& text : duty.lines) planned.lines.push_back(parsed(text));
        }
        // Only the first of several partners has the plan in full, or a large force would fill the receipt.
        const std::string& first = *std::ranges::min_element(task.partners);
        for (const std::string& name : task.partners)
            orders_.task_plans.push_back({name, name == first
                                                    ? join(force.sentences, " ")
                                                    : fmt::format("It acts as one force with {}.", first)});
    }

    const View& report_;
    View view_;  // This is the view as the open turn begins.
    orders::IndexedView indexed_;
    const orders::NameIndex& names_;
    orders::CheckedOrders& orders_;
    std::vector<ContactId> enemies_;
    std::set<FriendId> taken_;
};

}  // namespace

void plan_tasks(const orders::NameIndex& names, orders::CheckedOrders& orders) {
    const std::vector<TaskLine> lines = task_lines_in(names.view(), orders);
    if (lines.empty()) return;
    TaskPlanner planner(names, orders, lines);
    if (planner.recall(lines)) return;
    for (const TaskLine& line : with_partners(lines)) planner.take_up(line);
}

}  // namespace galloper::ai
