#pragma once

#include "report/templates.hpp"
#include "view/view.hpp"

namespace galloper {

// The viewer's units, in groups by command.
std::vector<Slots> roster_of(const View& view);

std::vector<Slots> contacts_of(const View& view);
std::vector<Slots> objectives_of(const View& view);

}  // namespace galloper
