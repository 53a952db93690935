#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "formats/files.hpp"

namespace galloper {

// YAML as plain data: every value is text until a reader asks for more, and a repeated key is still there.
struct Node {
    enum class Kind : std::uint8_t { Empty, Text, List, Map };
    enum class Style : std::uint8_t { Plain, Wrapped, Rows, Flow };  // Wrapped text ran over several lines

    Kind kind = Kind::Empty;
    Style style = Style::Plain;
    Origin origin;
    std::string text;
    std::vector<Node> keys;   // of a map
    std::vector<Node> items;  // a list's items, a map's values, or the rows of a `|` block

    [[nodiscard]] bool is(Kind wanted) const { return kind == wanted; }
    [[nodiscard]] const Node* find(std::string_view key) const;
};

// Inside brackets, only a comma with no space stood between the two.
bool is_split_at_comma(const Node& before, const Node& after);

// The one reader of YAML. A `#` in one of the given names is part of the name and starts no comment.
Checked<Node> parse_yaml(const Document& document, const Names& names = {});

}  // namespace galloper
