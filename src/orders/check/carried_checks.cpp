#include "orders/check/carried_checks.hpp"

#include <set>

#include "orders/check/finished_lines.hpp"
#include "orders/check/prefilled_sheet.hpp"
#include "orders/language/line_kinds.hpp"

namespace galloper::orders {
namespace {

using LastEntries = std::multimap<std::string, const WrittenDeclaration*>;

bool was_on_last_sheet(const LastEntries& entries, const std::string& name, const Line& line) {
    const auto [first, last] = entries.equal_range(as_tokens(name));
    return std::any_of(first, last, [&](const auto& entry) { return has_line(*entry.second, line); });
}

std::set<std::string> newly_tasked(const View& view, const CheckedOrders& orders) {
    LastEntries entries;
    for (const WrittenDeclaration& entry : view.standing.declarations)
        entries.emplace(as_tokens(entry.name.text), &entry);
    std::set<std::string> names;
    for (const auto& [name, lists] : orders.lists) {
        for (const OrderList& list : lists) {
            for (const Line& line : list.lines) {
                if (has_task(line) && !was_on_last_sheet(entries, name, line)) names.insert(name);
            }
        }
    }
    return names;
}

}  // namespace

bool supply_missing_checks(const NameIndex& names, const CheckedOrders& orders, WrittenOrders& written) {
    const View& view = names.view();
    if (view.pause || !written.checkoff.empty()) return false;
    for (const Unit& unit : view.units) {
        if (!view.orders(unit) || is_block(unit) || orders.checks.contains(unit.name)) continue;
        Phases wanted;
        for (std::size_t phase = 0; phase < view.rules().phases.size(); ++phase)
            wanted[phase] = !written_lines(view, orders, unit, Phases().set(phase)).empty();
        const Phases phases = (is_hidden(unit) ? latest : earliest)(wanted, checks_for(view.rules(), unit));
        if (phases.any()) written.checkoff.push_back({{unit.name}, {checks_text(view.rules(), phases)}});
    }
    return !written.checkoff.empty();
}

bool release_carried_checks(const NameIndex& names, const CheckedOrders& orders, WrittenOrders& written) {
    const View& view = names.view();
    const std::set<std::string> tasked = view.pause ? std::set<std::string>() : newly_tasked(view, orders);
    if (tasked.empty()) return false;
    std::map<const Addressee*, std::string> carried;
    for (const WrittenCheck& entry : prefill(names).orders.checkoff)
        carried[names.find(entry.name.text)] = as_tokens(entry.phases.text);
    return std::erase_if(written.checkoff, [&](const WrittenCheck& entry) {
               const Addressee* to = names.find(entry.name.text);
               if (to == nullptr || to->unit == nullptr || carried[to] != as_tokens(entry.phases.text))
                   return false;
               const auto is_tasked = [&](const std::string& name) { return tasked.contains(name); };
               return is_tasked(to->name) || (!orders.lists.contains(to->name) &&
                                              std::ranges::any_of(view.commands_over(*to->unit), is_tasked));
           }) > 0;
}

}  // namespace galloper::orders
