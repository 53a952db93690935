#pragma once

#include "core/words.hpp"
#include "formats/node.hpp"

namespace galloper {

// Each is the name of its schema.
enum class FileKind : std::uint8_t { Scenario, Rules, Ruling, Campaign };
template <>
struct Words<FileKind> {
    static constexpr std::array list{"scenario", "rules", "ruling", "campaign"};
};

// Plain text, line for line, without any title or forum post round it, and with lost indentation put back.
Checked<Document> as_meant(const Document& document, FileKind kind);

Checked<Node> parse_file(const Document& document, FileKind kind);

}  // namespace galloper
