#pragma once

#include <cstdint>
#include <string>

#include "core/diagnostic.hpp"
#include "core/text.hpp"
#include "formats/limits.hpp"

namespace galloper {

// Something that a person wrote, under the name by which they know it.
struct Document {
    std::string name;
    std::string bytes;
};

// `-` is standard input.
Checked<Document> read_document(const std::string& path, std::size_t largest = largest_file);

// Those that have the same ending, in the same folder. None if it cannot be read.
Names files_beside(const std::string& path);

enum class Tabs : std::uint8_t { ToSpaces, Kept };

// UTF-8 with plain spaces and newlines, from UTF-8, UTF-16 or Windows-1252.
Checked<std::string> plain_text(const Document& document, Tabs tabs = Tabs::ToSpaces);

// Where some lines are indented with tabs and others with spaces, nobody can say how wide a tab was. The document
// must be text.
std::optional<Diagnostic> stray_tab_in(const Document& document);

bool is_utf8(std::string_view text);

}  // namespace galloper
