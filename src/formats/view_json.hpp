#pragma once

#include "view/view.hpp"

namespace galloper {

std::string view_to_json(const View& view);

// With a setting, it is read by that one's rules in place of its own.
View view_from_json(std::string_view text, const std::shared_ptr<const Setting>& setting = nullptr);

}  // namespace galloper
