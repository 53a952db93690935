#pragma once

#include <optional>

#include "core/diagnostic.hpp"
#include "core/text.hpp"

namespace galloper {

// YAML would take some of the order language's marks for its own: the colon in `42nd: if enemy charges: fire`,
// the comma in `(40, 14)`, the hash in `#2 battery`. Each is swapped for one control character, which a person's
// text cannot hold, so that columns stay true.
std::string disarm_traps(std::string_view line, const Names& names);
std::string rearm_traps(std::string text);

// Where a comment begins in a disarmed line, or the line's length.
std::size_t comment_start(std::string_view line);

// `fire at #2 battery` may be a name cut short or a comment, and neither can be assumed.
bool has_doubtful_comment(std::string_view line);

// Inside double quotes a backslash begins an escape, which is seldom what was meant.
Diagnostic stray_backslash(Origin origin);

// The slip that a person is likely to have made on this line. YAML's own message is never shown: it is jargon, and
// may quote half of a character.
Diagnostic explain_syntax_error(Origin origin, std::string_view message,
                                const std::vector<std::string_view>& lines);

// Follows a file line by line, to know which are free text under a `|` or a `>`, and so hold no remarks or marks.
class BlockOfProse {
public:
    bool holds(std::string_view line);

    // The line that `holds` was last asked about. If its value is plain words, their colons and `#2` are no marks.
    [[nodiscard]] std::string disarm_words(std::string line) const;

private:
    bool has_words_ = false;
    bool in_messages_ = false;
    std::optional<std::size_t> indent_;  // of the key that began it
};

}  // namespace galloper
