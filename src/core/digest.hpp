#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace galloper {

using Digest = std::array<std::uint8_t, 32>;

// BLAKE2b-256 of the bytes.
Digest hash(std::string_view bytes);

// Keyed BLAKE2b-256 of the parts, each followed by a newline. No part may hold one.
Digest keyed_hash(const Digest& key, const std::vector<std::string_view>& parts);

Digest random_digest();
std::string to_hex(const Digest& digest);
std::optional<Digest> from_hex(std::string_view hex);

}  // namespace galloper
