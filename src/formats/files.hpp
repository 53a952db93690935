#pragma once

#include <string>

#include "core/diagnostic.hpp"

namespace galloper {

// Something that a person wrote, under the name by which they know it.
struct Document {
    std::string name;
    std::string bytes;
};

// `-` is standard input.
Checked<Document> read_document(const std::string& path);

// UTF-8 with plain spaces and newlines, from UTF-8, UTF-16 or Windows-1252.
Checked<std::string> plain_text(const Document& document);

bool is_utf8(std::string_view text);

}  // namespace galloper
