#include "io/files/json_extent.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "base/core/text.hpp"

namespace galloper::io {

JsonExtent extent_of_json(std::string_view text) {
    JsonExtent extent;
    std::size_t depth = 0;
    for (std::size_t at = text.find_first_of("[{"); at < text.size(); ++at) {
        const char c = text[at];
        if (c == '[' || c == '{') {
            extent.depth = std::max(extent.depth, ++depth);
        } else if (c == ']' || c == '}') {
            if (--depth == 0) break;
        } else if (c == '"') {
            for (++at; at < text.size() && text[at] != '"';) at += text[at] == '\\' ? 2 : 1;
        } else if (is_digit(c)) {
            const std::string figure(text.substr(at, text.find_first_not_of("0123456789.eE+-", at) - at));
            extent.largest_number = std::max(extent.largest_number, std::strtod(figure.c_str(), nullptr));
            at += figure.size() - 1;
        }
    }
    return extent;
}

}  // namespace galloper::io
