#include "report/fortunes.hpp"

#include <fmt/core.h>

namespace galloper {
namespace {

// The chart's plotting area.
constexpr std::int64_t chart_width = 240;
constexpr std::int64_t chart_height = 100;
constexpr std::size_t most_turn_marks = 8;

struct Muster {
    std::int64_t men = 0;
    std::int64_t full_men = 0;
    std::int64_t morale = 0;  // each man's, added up
    std::int64_t full_morale = 0;
};

using Formations = std::map<std::pair<Side, std::string>, std::vector<Muster>>;

void count_in(const Unit& unit, Muster& muster) {
    const bool lost = is_out(unit) && unit.presence != Presence::Exited;
    const std::int64_t men = lost ? 0 : std::int64_t{strength(unit)} * unit.type->men_each;
    muster.men += men;
    muster.full_men += std::int64_t{strength_on_the_rolls(unit)} * unit.type->men_each;
    muster.morale += unit.status.has(Status::Routing) ? 0 : men * unit.morale;
    muster.full_morale += men * unit.full_morale;
}

// The whole side has no name.
Formations musters_in(std::span<const View> turns) {
    Formations formations;
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        for (const Unit& unit : turns[turn].units) {
            if (!is_troops(unit) || unit.seen) continue;
            Names over = turns[turn].commands_over(unit);
            over.emplace_back();
            for (const std::string& name : over)
                count_in(unit, formations.try_emplace({unit.side, name}, turns.size()).first->second[turn]);
        }
    }
    return formations;
}

std::int64_t percent(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : divide_rounded(part * 100, whole);
}

Slots chart_of(const std::string& title, const std::vector<Muster>& musters) {
    Names strength;
    Names morale;
    std::vector<Slots> marks;
    for (std::size_t turn = 0; turn < musters.size(); ++turn) {
        const Muster& muster = musters[turn];
        const std::int64_t x = chart_width * static_cast<std::int64_t>(turn) / (std::ssize(musters) - 1);
        strength.push_back(fmt::format("{},{}", x, chart_height - percent(muster.men, muster.full_men)));
        morale.push_back(fmt::format("{},{}", x, chart_height - percent(muster.morale, muster.full_morale)));
        if (turn % (musters.size() / most_turn_marks + 1) == 0)
            marks.emplace_back().text("x", std::to_string(x)).text("text", std::to_string(turn));
    }
    const Muster& now = musters.back();
    Slots chart;
    chart.text("title", title).text("strength", join(strength, " ")).text("morale", join(morale, " "));
    chart.text("summary",
               fmt::format("{} of {} men; morale {}%", with_commas(static_cast<int>(now.men)),
                           with_commas(static_cast<int>(now.full_men)), percent(now.morale, now.full_morale)));
    chart.list("marks", std::move(marks));
    return chart;
}

}  // namespace

std::vector<Slots> fortunes_of(std::span<const View> turns) {
    std::vector<Slots> charts;
    if (turns.size() < 2) return charts;
    const View& last = turns.back();
    const Formations formations = musters_in(turns);
    for (const Side side : both_sides) {
        Names names{""};
        for (const Command& command : last.commands) {
            if (command.side == side) names.push_back(command.name);
        }
        for (const std::string& name : names) {
            const auto found = formations.find({side, name});
            if (found == formations.end()) continue;
            const std::string& whose = last.setting->sides[side];
            charts.push_back(chart_of(name.empty() ? whose + ", in all"
                                      : last.side  ? name
                                                   : fmt::format("{} ({})", name, whose),
                                      found->second));
        }
    }
    return charts;
}

}  // namespace galloper
