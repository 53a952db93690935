#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace galloper {

// A file built into the program: `rules/...`, `templates/...` or `examples/...`.
struct Asset {
    std::string_view path;
    std::string_view content;
};

// In order of path. Defined in the source that embed.cmake writes.
std::span<const Asset> all_assets();

std::optional<std::string_view> find_asset(std::string_view path);

}  // namespace galloper
