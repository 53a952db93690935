#include "report/armies.hpp"

#include <fmt/core.h>

namespace galloper {
namespace {

constexpr int most_boxes = 100;

std::string prospect_of(const ArmyPoints& rules, const ArmyState& army) {
    if (army.must_test) return " It rolls to stay on the field as each turn ends.";
    const std::string wavers = army.spirit == Spirit::Wavering ? ""
                                                               : fmt::format(" It wavers when it has lost {}.",
                                                                             share_of(army, rules.wavers_at));
    return fmt::format("{} From {} it must roll to stay on the field.", wavers, share_of(army, rules.tests_at));
}

Names boxes_of(const RuleBook& rules, const ArmyState& army) {
    Names boxes;
    if (army.clock) {
        for (int hour = 1; hour <= std::max(rules.clock.value().starts_at, *army.clock); ++hour)
            boxes.emplace_back(hour <= army.clock ? "left" : "spent");
        return boxes;
    }
    const ArmyPoints& points = rules.army_points.value();
    for (int point = 1; point <= army.points && army.points <= most_boxes; ++point) {
        const bool is_limit = point == share_of(army, points.wavers_at) || point == share_of(army, points.tests_at);
        boxes.push_back(std::string(point <= army.lost ? "spent" : "left") + (is_limit ? " limit" : ""));
    }
    return boxes;
}

}  // namespace

std::string army_text(const View& view, const ArmyState& army) {
    const bool is_own_count = view.side && !view.result && is_split(*view.setting, army.side);
    const std::string side = view.setting->sides[army.side] + (is_own_count ? ", as far as you know" : "");
    if (army.clock) {
        const std::string moves =
            fmt::format(" That allows {} without a commander.", counted(*army.clock, "move", "moves"));
        return fmt::format("{}: the morale clock stands at {}.{}", side, *army.clock, view.result ? "" : moves);
    }
    return fmt::format("{}: {}, with {} of {} lost.{}", side, word(army.spirit), army.lost,
                       counted(army.points, "army point", "army points"),
                       view.result ? "" : prospect_of(view.rules().army_points.value(), army));
}

std::string reckoning_text(const Sighting& told) {
    static const std::map<std::string_view, std::string_view> phrases{
        {"wavers", "The army ({0}) wavers, at {1} lost."},
        {"holds", "The army ({0}) has lost {1}, and stays on the field."},
        {"breaks", "The army ({0}) has lost {1}, and breaks."},
        {"loses the turn", "The army ({0}) has lost more than the enemy this turn, and its clock falls to {2}."},
        {"draws the turn", "Both armies have lost alike this turn, and the clock ({0}) falls to {2}."},
        {"loses units", "The army ({0}) has lost whole units this turn, and its clock falls to {2}."},
        {"loses its commander", "The army ({0}) has lost its commander, and its clock falls to {2}."}};
    const std::string army = told.place + (told.action.empty() ? "" : ", as far as " + told.action + " knows");
    return fmt::format(fmt::runtime(phrases.at(told.outcome)), army,
                       counted(told.number.value(), "army point", "army points"), told.number.value());
}

std::vector<Slots> gauges_of(const View& view) {
    std::vector<Slots> gauges;
    gauges.reserve(view.armies.size());
    for (const ArmyState& army : view.armies)
        gauges.emplace_back()
            .text("text", army_text(view, army))
            .text("whose", side_class(army.side))
            .texts("boxes", boxes_of(view.rules(), army));
    return gauges;
}

std::string trophy_text(const View& view, const Trophy& guns) {
    return fmt::format("{} with no crew ({}) at {}, {}", counted(guns.models, "gun model", "gun models"),
                       guns.battery.empty() ? view.setting->sides[guns.side] : guns.battery,
                       point_text(guns.pose.at),
                       guns.captured ? "captured by " + view.setting->sides[guns.holder()] : "not captured");
}

std::vector<Slots> trophies_on(const View& view, const std::vector<Trophy>& trophies, const Plan& plan) {
    std::vector<Slots> marks;
    marks.reserve(trophies.size());
    for (const Trophy& guns : trophies) {
        marks.emplace_back()
            .text("title", trophy_text(view, guns))
            .text("side", side_class(guns.holder()))
            .text("at", plan.xy(guns.pose.at))
            .text("facing", std::to_string(guns.pose.facing.degrees()))
            .text("half", Plan::number(guns.size.front / 2))
            .text("front", Plan::number(guns.size.front))
            .text("depth", Plan::number(guns.size.depth))
            .text("middle", Plan::number(guns.size.depth / 2));
    }
    return marks;
}

}  // namespace galloper
