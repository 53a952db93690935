#pragma once

#include "orders/prefill.hpp"

namespace galloper {

// A sheet for the open turn that reads back as exactly these orders.
std::string write_sheet(const View& view, const Draft& draft);

std::string prefilled_sheet(const View& view);

}  // namespace galloper
