#include "support/random_orders.hpp"

#include <fmt/core.h>

#include <functional>

#include "orders/dialogue.hpp"
#include "orders/read_order.hpp"
#include "orders/roll_call.hpp"
#include "support/chance.hpp"

namespace galloper::testing {
namespace {

Names actions_with(const std::string& point, const std::string& contact, Chance& chance) {
    return {"advance",
            "advance",
            "advance 3",
            "charge",
            "charge",
            "charge",
            "charge " + contact,
            "fire",
            "fire",
            "fire at best",
            "fire at " + contact,
            "move to " + point,
            "move to " + point + " facing E",
            "move to Village via " + point,
            "follow Road to Middle",
            "take cover",
            "take cover in Wood",
            "take cover behind Wall",
            "fall back",
            "move off",
            "form square",
            "form line",
            "form column",
            "form skirmish",
            "form road column and move to " + point,
            "form line and fire",
            "limber",
            "unlimber",
            "limber and move to " + point,
            "lie down",
            "rally",
            "hold fire",
            "fall back to " + point,
            "exit by South gate",
            "exit by Side gate",
            "deploy from (8, 16) to " + point,
            "advance 5 then form line then fire",
            "form column then follow Road to Village then deploy from (20, 12) to (40, 12)",
            "move to (54, 28) then face S",
            "fire then fall back 4",
            "face enemy",
            "wheel left 30",
            fmt::format("join Unit {}", chance.between(1, 10))};
}

Names conditions_with(const std::string& contact) {
    return {"enemy charges",
            "enemy fires",
            "enemy forms",
            "enemy moves",
            "enemy holds",
            "no enemy charges",
            "enemy within 5",
            "enemy is cavalry and enemy within 9",
            "enemy in square or enemy in cover",
            "enemy on flank",
            "disordered",
            "morale below 55",
            "not in cover",
            "from turn 3",
            "we hold Middle",
            "Left at Village",
            "enemy charges Right",
            "our Unit 3 disordered",
            contact + " in sight"};
}

std::string random_point(const View& view, Chance& chance) {
    const bool is_march = view.field().table().holds({90'000, 0});
    const int x = chance.between(2, is_march ? 94 : 58);
    return fmt::format("({}, {})", x, chance.between(8, is_march ? 110 : 28));
}

std::string random_revelation(Chance& chance) {
    const std::string unit = fmt::format("Unit {}", chance.between(1, 11));
    return chance.pick(Names{"reveal all", "reveal all dropping head", "reveal " + unit, "reveal " + unit,
                             "reveal " + unit + " at Middle"});
}

std::string random_march_order(const View& view, Chance& chance) {
    const std::string point = random_point(view, chance);
    const std::string revelation = random_revelation(chance);
    return chance.pick(Names{"move to " + point, "move to " + point, "follow Road to Middle",
                             "follow Lane to Middle", "advance", "enter", "materialize", "materialize",
                             "double up then move to " + point, "form field then move to " + point, "form column",
                             "deploy from (30, 50) to " + point, "send 2 blocks to " + point,
                             "if enemy within 30: " + revelation, "if from turn 3: hold"});
}

void add_serial_entry(const RollCall& roll, const std::string& name, Chance& chance, WrittenOrders& orders) {
    const auto to = roll.address(name);
    if (!to) return;
    WrittenDeclaration declaration{{name}};
    const auto add_list = [&](const std::string& key, const std::function<std::string()>& write) {
        WrittenList list{{key}};
        for (int tries = chance.between(0, 3); tries > 0; --tries) {
            const std::string line = write();
            if (read_order(roll, **to, line, occasion_of(list))) list.lines.push_back({line});
        }
        if (!list.lines.empty()) declaration.lists.push_back(list);
    };
    add_list("all", [&] { return random_march_order(roll.view(), chance); });
    add_list("on detection", [&] { return random_revelation(chance); });
    add_list("on displacement", [&] { return chance.pick(Names{"fall back", "hold", "move to Middle"}); });
    if (!declaration.lists.empty()) orders.declarations.push_back(declaration);
}

std::string random_line(const View& view, Chance& chance) {
    const std::string point = random_point(view, chance);

    const std::string contact =
        fmt::format("E{}", chance.between(1, std::max(1, static_cast<int>(view.contacts.size()))));
    Names actions = actions_with(point, contact, chance);
    if (view.rules().guns_can_be_taken)
        actions.insert(actions.end(), {"haul guns to " + point, "form column and move to " + point});
    if (view.rules().sniping)
        actions.insert(actions.end(), {"deploy skirmishers", "deploy skirmishers", "snipe", "rejoin",
                                       "form square then form regimental square",
                                       "form square then form regimental square in front", "form attack column",
                                       "deploy from (8, 16) to " + point + " in ordre mixte"});
    const Names conditions = conditions_with(contact);
    const std::string action = chance.one_in(60) ? "abandon guns" : chance.pick(actions);
    return chance.one_in(2) ? action : fmt::format("if {}: {}", chance.pick(conditions), action);
}

void add_entry(const RollCall& roll, const std::string& name, Chance& chance, WrittenOrders& orders) {
    const auto to = roll.address(name);
    if (!to) return;
    WrittenList list;
    for (int tries = chance.between(0, 6); tries > 0; --tries) {
        const std::string line = random_line(roll.view(), chance);
        if (read_order(roll, **to, line)) list.lines.push_back({line});
    }
    if (!list.lines.empty()) orders.declarations.push_back({{name}, {list}});
    if (!list.lines.empty() && roll.view().rules().evasion &&
        read_order(roll, **to, "fall back", Occasion::BeingHit))
        orders.declarations.back().lists.push_back({{"on being hit"}, {{"fall back"}}});
    if (!list.lines.empty() && roll.view().rules().supports && chance.one_in(8))
        orders.declarations.back().lists.push_back({{"on being hit"}, {{"hold"}}});
    if ((*to)->unit == nullptr || chance.one_in(2))
        orders.checkoff.push_back({{name}, {chance.pick(Names{"all", "all", "a", "b", "c"})}});
}

// Between `south` and `ally`, where they do not share their sight.
void add_staff_work(const View& view, Chance& chance, WrittenOrders& orders) {
    if (view.setting->fog != Fog::Command || (view.player != "south" && view.player != "ally")) return;
    const std::string other = view.player == "south" ? "ally" : "south";
    if (chance.one_in(2))
        orders.once.messages.push_back({{other}, {"Look: here"}, {chance.one_in(2) ? "yes" : "no"}});
    if (view.player == "south" && chance.one_in(4))
        orders.once.hand_overs.push_back(
            {{chance.pick(Names{"Left", "Right"})}, {chance.pick(Names{"south", "ally"})}});
    if (!chance.one_in(8)) return;
    orders.until = {std::to_string(view.open_turn() + 1)};
    orders.deputy = {other};
}

}  // namespace

WrittenOrders random_orders(const View& view, const std::string& seed) {
    const RollCall roll(view);
    Names names{"Left", "Right"};
    for (const Unit& unit : view.units) {
        if (unit.name.starts_with("Unit ")) names.push_back(unit.name);
    }
    WrittenOrders orders;
    for (const std::string& name : names) {
        Chance chance(fmt::format("{} {} {} {}", seed, view.turn, view.player, name));
        add_entry(roll, name, chance, orders);
    }
    for (const Serial& serial : view.serials) {
        for (const Column& column : serial.name.starts_with("Serial ") ? serial.columns : std::vector<Column>()) {
            Chance chance(fmt::format("{} {} {} {}", seed, view.turn, view.player, column.name));
            add_serial_entry(roll, column.name, chance, orders);
        }
    }
    Chance chance(fmt::format("{} {} {}", seed, view.turn, view.player));
    if (!view.pause) add_staff_work(view, chance, orders);
    return orders;
}

WrittenOrders random_orders_at_pause(const View& view, const std::string& seed) {
    const std::string own = fmt::format("{} {} {} {}", seed, view.turn, view.player, view.pause.value().name());
    if (!view.pause.value().is_dialogue()) return {.declarations = random_orders(view, own).declarations};
    Chance chance(own);
    WrittenOnce said = usual_dialogue(view);
    const auto try_line = [&](WrittenList& list) {
        const WrittenList before = list;
        list.lines.insert(
            list.lines.begin(),
            {chance.pick(Names{"fire", "charge", "hold", "form square", "move off", "advance", "take cover"})});
        Diagnostics diagnostics;
        check_dialogue(view, said, diagnostics);
        if (diagnostics.errors() > 0) list = before;
    };
    for (WrittenDeclaration& entry : said.options) try_line(entry.lists.front());
    for (WrittenDeclaration& entry : said.answers)
        try_line(
            entry.lists.at(static_cast<std::size_t>(chance.between(1, static_cast<int>(entry.lists.size())) - 1)));
    for (std::size_t i = 0; i < said.picks.size(); ++i)
        said.picks[i].value.text =
            std::to_string(chance.between(1, static_cast<int>(view.pause.value().questions[i].options.size())));
    return {.once = std::move(said)};
}

}  // namespace galloper::testing
