#include "io/files/file_limits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/core/text.hpp"

namespace galloper::io {

std::optional<Diagnostic> first_limit_broken_by(const std::string& file, std::string_view text) {
    // Prose may leave brackets open, so the exact depth is left to the parser.
    constexpr std::size_t surely_too_deep = deepest_nesting * 32;
    const auto excess = [&](std::size_t at, std::string cause, std::string remedy) {
        const int line = static_cast<int>(std::ranges::count(text.substr(0, at), '\n')) + 1;
        return Diagnostic{{file, line, 1}, Severity::Error, std::move(cause), std::move(remedy)};
    };
    std::size_t line_start = 0;
    std::size_t depth = 0;
    std::size_t values = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '\n') line_start = i + 1;
        if (c == '[' || c == '{') ++depth;
        if ((c == ']' || c == '}') && depth > 0) --depth;
        if (c == '\n' || c == ',' || c == ':' || c == '[' || c == '{' || c == '?' ||
            (c == '-' && text.substr(i, 2) == "- "))
            ++values;
        if (depth > surely_too_deep)
            return excess(i, fmt::format("this is nested more than {} deep", deepest_nesting),
                          "Check the brackets.");
        if (i > line_start + longest_line)
            return excess(i, fmt::format("this line is over {} characters long", with_commas(longest_line)),
                          "Break it up.");
        if (values > most_values)
            return excess(i, fmt::format("this file has more than {} values", with_commas(most_values)),
                          "Check that it is the right file, or put its units in a CSV file.");
    }
    return std::nullopt;
}

}  // namespace galloper::io
