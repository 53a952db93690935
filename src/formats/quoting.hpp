#pragma once

#include "core/text.hpp"

namespace galloper {

struct QuotedLine {
    std::string text;  // without its quote marks or a forum's tags
    int depth = 0;
    bool is_border = false;  // a code fence, a signature's dashes, or the line that introduces a quotation
};

// One for each line of the text. A quotation is marked by `>`, by [quote], or by a heading above it.
std::vector<QuotedLine> unquote(std::string_view text);

}  // namespace galloper
