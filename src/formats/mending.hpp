#pragma once

#include <cstdint>

#include "core/text.hpp"

namespace galloper {

// Undoing what mail clients and forums do to a sheet's lines.

std::size_t indent_of(std::string_view line);

// What comes before the colon, folded, or nothing if there is no colon.
std::string key_of(std::string_view line);

bool is_sheet_key(const std::string& key);
bool is_section_key(const std::string& key);

// `a c`, `all`, `on detection`.
bool is_list_key(std::string_view key);

// A word processor's dash or bullet at the start of the line becomes YAML's.
std::string with_plain_dash(std::string line);

// It begins as an action does, or is a condition with one.
bool is_order(std::string_view text);

enum class Indentation : std::uint8_t { Kept, Lost };

// Makes whole the lines that were broken at about that width, in the order in which they come.
class Unwrapper {
public:
    // With no width, nothing was wrapped.
    Unwrapper(std::optional<std::size_t> width, Indentation indentation)
        : width_(width), indentation_(indentation) {}

    // Whether it is the rest of the line before.
    [[nodiscard]] bool continues(std::string_view line) const;

    // It may be an order, or the end of the remark above.
    [[nodiscard]] bool is_doubtful(std::string_view line) const;

    // A line that is joined to the last leaves a blank one, so that line numbers stay true.
    void add(const std::string& line);

    [[nodiscard]] Names take() { return std::move(lines_); }

private:
    [[nodiscard]] bool had_no_room_for(std::string_view text) const;

    std::optional<std::size_t> width_;
    Indentation indentation_;
    Names lines_;
    std::size_t open_ = 0;         // the line that a continuation would be joined to
    std::size_t last_length_ = 0;  // as it came
};

// If no line at all is indented, gives each the only place that it can have.
void restore_indentation(Names& lines);

}  // namespace galloper
