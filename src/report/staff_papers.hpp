#pragma once

#include "report/plan.hpp"
#include "report/templates.hpp"
#include "view/view.hpp"

namespace galloper {

// What a report holds besides the table: notices, dispatches, the team, a pause's questions and the campaign so
// far.
void add_post(const View& view, Slots& slots);
void add_staff_papers(const View& view, Slots& slots);

// The notices, and a line for each dispatch that has come.
Names news_of_post(const View& view);

// As the umpire is told of it, without its words.
std::string ride_text(const Ride& ride);

std::vector<Slots> couriers_on(const View& view, const Plan& plan);

}  // namespace galloper
