// Where a player's letters go: to a mail address, or to an account on Discord or on a Discourse forum. Seats, the
// settings and the outbox all use these.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/core/diagnostic.hpp"

namespace galloper::game {

enum class Service : std::uint8_t { Mail, Discord, Discourse };
constexpr auto spellings(Service /*value*/) {
    return std::array{"mail", "discord", "discourse"};
}

// Returns the address as it is stored, such as `ney@example.org`, `discord:80351110224678912` or `discourse:ney`.
Checked<std::string> address_from(std::string_view typed, const Origin& origin);

// These take a stored address. The account is what follows the colon.
Service service_of(std::string_view address);
std::string account_in(std::string_view address);

// Returns the address of the game's public channel or topic on that service. It has no account.
std::string public_address(Service service);

}  // namespace galloper::game
