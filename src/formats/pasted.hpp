#pragma once

#include <optional>

#include "core/text.hpp"
#include "formats/files.hpp"
#include "view/sheet.hpp"

namespace galloper {

// A sheet that has been cut out of a mail or a forum post.
struct Cutting {
    std::string text;  // line for line, without quote marks, and with wrapped lines made whole
    int first_line = 1;
    int depth = 0;        // of quotation
    bool closed = false;  // by `...` or the end of a code block
    bool has_orders = false;
    std::string ignored;   // if it is not closed, the first line that was taken to be no part of it
    std::string doubtful;  // a line that could be read in two ways
};

struct Pasted {
    std::vector<Cutting> sheets;
    std::vector<std::pair<int, Phrase>> strays;  // by depth: lines outside every sheet that read as orders
    Names own_lines;                             // those that are neither quoted nor blank
};

// The text is as `plain_text` gives it.
Pasted cut_out_sheets(const Document& plain);

// What follows `game:` or another key, found without parsing.
std::string heading_in(std::string_view sheet, std::string_view key);

// Two sheets that differ only in remarks and spacing give the same.
std::string gist_of(std::string_view sheet);

Diagnostic about_stray(const Phrase& line);
Diagnostic about_doubt(const std::string& name, const Cutting& cutting);
Diagnostic about_open_end(const std::string& name, const Cutting& cutting);

}  // namespace galloper
