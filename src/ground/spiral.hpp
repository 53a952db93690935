#pragma once

#include <functional>
#include <optional>

#include "core/point.hpp"

namespace galloper {

// The nearest pose that fits, with the same facing, trying the rear first.
std::optional<Pose> spiral(Pose centre, Length radius, const std::function<bool(Pose)>& fits);

}  // namespace galloper
