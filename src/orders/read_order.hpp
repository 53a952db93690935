#pragma once

#include "orders/roll_call.hpp"

namespace galloper {

// The line as an order to these troops, unless it could never be carried out.
tl::expected<Line, Slip> read_order(const RollCall& roll, const Addressee& to, std::string_view text,
                                    std::optional<Occasion> occasion = std::nullopt);

}  // namespace galloper
