#include "orders/computer.hpp"

#include <fmt/core.h>

#include "drill/shot.hpp"
#include "orders/conditions.hpp"

namespace galloper {
namespace {

constexpr Length file_interval = 4_in;
constexpr Length battle_is_near = 18_in;

class Staff {
public:
    explicit Staff(const View& view) : view_(view), outlook_(view), rules_(view.rules()) {}

    WrittenOrders write() {
        WrittenOrders orders;
        const std::map<FriendId, Point> goals = share_out_goals();
        for (const FriendId id : view_.units.ids()) {
            const Unit& unit = view_.units[id];
            if (!view_.orders(unit)) continue;
            orders.checkoff.push_back({{unit.name}, {"all"}});
            WrittenList list;
            for (std::string& line : lines_for(id, goals.at(id))) list.lines.push_back({std::move(line)});
            if (!list.lines.empty()) orders.declarations.push_back({{unit.name}, {std::move(list)}});
        }
        return orders;
    }

private:
    [[nodiscard]] Point position(const Unit& unit) const {
        if (on_table(unit) || !unit.enters) return unit.pose.at;
        return find_named(view_.field().ground().features(), unit.enters->at)->points.front();
    }

    // With no objectives it makes for the enemy, or for where the enemy is likely to be.
    [[nodiscard]] std::vector<Objective> aims() const {
        std::vector<Objective> aims = view_.setting->objectives;
        for (std::size_t i = 0; i < aims.size(); ++i)
            aims[i].points = std::max(aims[i].points, 1) * (view_.holders[i] == view_.side ? 1 : 2);
        if (!aims.empty()) return aims;
        for (const Contact& contact : view_.contacts) {
            if (contact.trace == Trace::InSight) aims.push_back({"", contact.pose.at, 1});
        }
        const Table& table = view_.field().table();
        if (aims.empty()) aims.push_back({"", {table.width.mils / 2, table.depth.mils / 2}, 1});
        return aims;
    }

    // Each unit goes where the points are best for the distance and the troops already sent, and takes a place in
    // line there.
    [[nodiscard]] std::map<FriendId, Point> share_out_goals() const {
        const std::vector<Objective> targets = aims();
        std::vector<int> sent(targets.size());
        std::map<FriendId, Point> goals;
        for (const FriendId id : view_.units.ids()) {
            const Unit& unit = view_.units[id];
            if (!view_.orders(unit)) continue;
            const Point from = position(unit);
            const auto cost = [&](std::size_t i) {
                return (distance(from, targets[i].at) + 12_in + 4_in * sent[i]) / targets[i].points;
            };
            std::size_t best = 0;
            for (std::size_t i = 1; i < targets.size(); ++i) best = cost(i) < cost(best) ? i : best;
            const int place = unit.type->arm == Arm::Infantry ? sent[best]++ : sent[best];
            const int file = (place % 5 + 1) / 2 * (place % 5 % 2 == 0 ? 1 : -1);
            const Point goal = point_at({targets[best].at, bearing_to(from, targets[best].at)},
                                        {-(2_in * (place / 5)), file_interval * file});
            goals[id] = view_.field().table().nearest(goal);
        }
        return goals;
    }

    [[nodiscard]] std::optional<std::string> move_towards(const Unit& unit, Point goal, Length stand_off) const {
        const Point from = position(unit);
        const Router& router = view_.field().router(unit.type->arm);
        for (Length short_by = stand_off; short_by + 1_in < distance(from, goal); short_by += 1_in) {
            const Point exact = towards(goal, from, short_by);
            const Point typed{(Length{exact.x} / 100 * 100).mils, (Length{exact.y} / 100 * 100).mils};
            if (view_.field().table().holds(typed) && !router.barrier_at(typed))
                return "move to " + point_text(typed);
        }
        return std::nullopt;
    }

    [[nodiscard]] const Formation* formation(const Unit& unit, std::string_view name) const {
        const Formation* found = find_named(rules_.formations, name);
        return can_form(*unit.type, found) ? found : nullptr;
    }

    [[nodiscard]] bool battle_near(FriendId id) const {
        return on_table(view_.units[id]) &&
               !outlook_.seen().within(battle_is_near, outlook_.body(id).footprint).empty();
    }

    [[nodiscard]] Names foot_lines(FriendId id, Point goal) const {
        const Unit& unit = view_.units[id];
        const std::string usual = unit.type->formations.front()->name;
        const std::string range =
            exact_inches(unit.type->weapon != nullptr ? unit.type->weapon->nearest_first.front().limit * 2 : 4_in);
        Names lines;
        if (formation(unit, "square") != nullptr) {
            lines.emplace_back("if enemy is cavalry and enemy charges and not in cover: form square");
            lines.push_back("if in square and no enemy cavalry within 12: form " + usual);
        }
        lines.push_back(
            fmt::format("if morale below {} and no enemy within 8: rally", rules_.morale.shaken_below + 10));
        lines.push_back(
            fmt::format("if morale below {} and enemy within 8: fall back", rules_.morale.shaken_below - 10));
        if (!unit.type->cannot.has(Ability::Charge)) {
            lines.emplace_back(
                "if enemy within 6 and enemy is artillery or enemy within 6 and enemy is disordered and enemy is "
                "infantry: charge");
            lines.emplace_back(
                "if enemy within 2.5 and enemy is infantry and enemy not fires and not morale below 60: charge");
        }
        const bool far_to_go = distance(position(unit), goal) > battle_is_near && !battle_near(id);
        lines.push_back(fmt::format("if not in {0} and not in square and not disordered: form {0}",
                                    far_to_go ? unit.type->marches_in->name : usual));
        if (formation(unit, "square") == nullptr)
            lines.back() = "form " + (far_to_go ? unit.type->marches_in->name : usual);
        if (unit.type->weapon != nullptr)
            lines.push_back(fmt::format("if enemy within {} or enemy fires or enemy charges: fire", range));
        lines.emplace_back("if enemy within 8 and enemy on flank: face enemy");
        lines.emplace_back("if disordered: rally");
        if (const auto move = move_towards(unit, goal, {})) lines.push_back(*move);
        return lines;
    }

    [[nodiscard]] Names horse_lines(const Unit& unit, Point goal) const {
        Names lines{"if enemy charges: charge", "if disordered and enemy within 8: move off",
                    fmt::format("if disordered or morale below {}: rally", rules_.morale.shaken_below + 10)};
        if (unit.type->cannot.has(Ability::Charge)) lines.erase(lines.begin());
        const bool squares = find_named(rules_.formations, "square") != nullptr;
        if (squares) lines.emplace_back("if enemy within 8 and enemy in square: move off");
        if (!unit.type->cannot.has(Ability::Charge))
            lines.push_back(fmt::format("if enemy within 12 and enemy not in cover{}: charge",
                                        squares ? " and enemy not in square" : ""));
        if (const auto move = move_towards(unit, goal, 2_in)) lines.push_back("if no enemy within 10: " + *move);
        return lines;
    }

    [[nodiscard]] Names gun_lines(const Unit& unit, Point goal) const {
        if (unit.type->weapon == nullptr) return {};
        if (formation(unit, "limbered") == nullptr || formation(unit, "unlimbered") == nullptr)
            return {"fire at best", "face enemy"};
        const Length range = unit.type->weapon->nearest_first.back().limit;
        Names lines{
            "fire at best", fmt::format("if enemy within {}: unlimber", exact_inches(range * 2 / 3)),
            fmt::format("if unlimbered and enemy within {} and enemy on flank: face enemy", exact_inches(range))};
        if (const auto move = move_towards(unit, goal, range / 3)) lines.push_back("limber and " + *move);
        lines.emplace_back("unlimber");
        return lines;
    }

    // He rides with the steadiest of his own troops.
    [[nodiscard]] Names commander_lines(const Unit& commander) const {
        const Unit* best = nullptr;
        for (const Unit& unit : view_.units) {
            if (!on_table(unit) || unit.type->arm != Arm::Infantry || unit.status.has(Status::Routing)) continue;
            if (!commander.command.empty() && std::ranges::count(view_.commands_over(unit), commander.command) == 0)
                continue;
            if (unit.name == commander.joined) return {};
            if (best == nullptr || unit.morale > best->morale) best = &unit;
        }
        return best == nullptr ? Names{} : Names{"join " + best->name};
    }

    [[nodiscard]] Names lines_for(FriendId id, Point goal) const {
        const Unit& unit = view_.units[id];
        switch (unit.type->arm) {
            case Arm::Infantry: return foot_lines(id, goal);
            case Arm::Cavalry: return horse_lines(unit, goal);
            case Arm::Artillery: return gun_lines(unit, goal);
            case Arm::Commander: return commander_lines(unit);
        }
        return {};
    }

    const View& view_;
    Outlook outlook_;
    const RuleBook& rules_;
};

}  // namespace

WrittenOrders computer_orders(const View& view) {
    return Staff(view).write();
}

}  // namespace galloper
