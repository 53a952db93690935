#pragma once

#include "view/view.hpp"

namespace galloper {

std::string view_to_json(const View& view);
View view_from_json(std::string_view text);

}  // namespace galloper
