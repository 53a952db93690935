#include "orders/paces.hpp"

#include "orders/moves.hpp"
#include "orders/reading.hpp"

namespace galloper {
namespace {

// A unit that is about to march under its command's order, or to form up for that march.
struct Marcher {
    FriendId id;
    Length reach;  // this turn
    bool arrives = false;
};

struct Company {
    const Step* step = nullptr;
    std::vector<Marcher> marchers;
};

// By line, and by the step of it that is the march.
using Companies = std::map<std::pair<std::string, int>, Company>;

bool has_paced_line(const View& view, const Orders& orders, const Unit& unit) {
    return std::ranges::any_of(written_lines(view, orders, unit, orders.checks_of(unit)), [](const Cited& cited) {
        return !cited.source.empty() && std::ranges::any_of(steps_of(*cited.line), is_paced, &Step::verb);
    });
}

void enrol(const Outlook& outlook, const Orders& orders, FriendId id, Companies& companies) {
    std::optional<Reading> reading = first_reading(outlook, orders, id);
    if (!reading) return;
    const Choice& choice = reading->undisturbed();
    const Cited& cited = reading->lines()[choice.line];
    const Deed& deed = *choice.deed;
    const bool forms_up = !deed.journey && deed.forms != nullptr;
    const int index = deed.errand.step + (forms_up ? 1 : 0);
    if (cited.source.empty() || cited.source == from_doctrine || (!forms_up && !deed.journey) ||
        index >= std::ssize(cited.line->stages))
        return;
    const Step& step = cited.line->stages[static_cast<std::size_t>(index)].action.back();
    if (!is_paced(step.verb)) return;
    const auto phases = static_cast<int>(orders.checks_of(outlook.view().units[id]).count());
    Marcher marcher{id};
    if (deed.journey) {
        // With no goal, each phase is as good as the first.
        const bool endless = !step.place && deed.errand.finish != Finish::AfterDistance;
        const Headway headway = headway_on(outlook.field(), body_after(outlook.body(id), {.forms = deed.forms}),
                                           *deed.journey, endless ? 1 : phases);
        marcher = {id, headway.distance * (endless ? phases : 1), headway.arrives && !endless};
    }
    Company& company = companies[{cited.key(), index}];
    company.step = &step;
    company.marchers.push_back(marcher);
}

void dress_line(View& view, const std::string& line, const Company& company) {
    std::optional<Length> slowest;
    for (const Marcher& marcher : company.marchers) {
        if (!marcher.arrives && !is_commander(view.units[marcher.id]))
            slowest = std::min(slowest.value_or(marcher.reach), marcher.reach);
    }
    for (const Marcher& marcher : company.marchers) {
        if (slowest && company.marchers.size() > 1) memo_for(view.units[marcher.id], line).pace = slowest;
    }
}

// Stations are spaced as the column is, so it is closed up when everyone has as far to go as the unit ahead.
void close_up_column(View& view, const std::string& line, int index, Company company) {
    const Polyline& road = view.field().feature(company.step->road.value().feature.value()).points;
    const auto station = [&](FriendId id) {
        return nearest_on(road, memo_for(view.units[id], line).station(index)->at);
    };
    const Length head = nearest_on(road, company.step->place.value().at).along;
    std::ranges::sort(company.marchers, {}, [&](const Marcher& marcher) {
        return std::pair(magnitude(station(marcher.id).along - head), view.units[marcher.id].pose.at);
    });
    Length left_to_leader;
    for (const Marcher& marcher : company.marchers) {
        const Point at = view.units[marcher.id].pose.at;
        const Milestone joins = nearest_on(road, at);
        const Length to_go = distance(at, joins.at) + magnitude(station(marcher.id).along - joins.along);
        const Length allowed = std::max(to_go - left_to_leader, Length{});
        if (left_to_leader > Length{}) memo_for(view.units[marcher.id], line).pace = allowed;
        left_to_leader = marcher.arrives && allowed >= to_go
                             ? Length{}
                             : std::max(to_go - std::min(allowed, marcher.reach), left_to_leader);
    }
}

}  // namespace

bool is_paced(Verb verb) {
    return verb == Verb::Advance || verb == Verb::MoveTo || verb == Verb::Follow || verb == Verb::FallBack;
}

void set_paces(View& view, const Orders& orders) {
    Companies companies;
    std::optional<Outlook> outlook;
    for (const FriendId id : view.units.ids()) {
        if (!view.owns(view.units[id]) || !has_paced_line(view, orders, view.units[id])) continue;
        if (!outlook) outlook.emplace(view);
        enrol(*outlook, orders, id, companies);
    }
    for (const auto& [errand, company] : companies) {
        company.step->road ? close_up_column(view, errand.first, errand.second, company)
                           : dress_line(view, errand.first, company);
    }
}

Headway headway_on(const Field& field, Body body, Journey journey, int phases) {
    Headway headway;
    while (headway.phases < phases && !headway.arrives) {
        const Course course = march(field, body, journey.way, journey.gait);
        headway = {
            headway.distance + course.length(), headway.phases + 1,
            course.arrives || (journey.way.size() == 1 && distance(course.end().at, journey.way.back()) <= there)};
        if (course.length() == Length{}) break;
        journey.way = way_beyond(body.pose().at, std::move(journey.way), course.length());
        body = moved_to(std::move(body), course.end());
    }
    return headway;
}

}  // namespace galloper
