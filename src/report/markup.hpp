#pragma once

#include <string>

namespace galloper {

// Each makes one line of somebody's text show as it was typed. Where a forum has no escape, a zero-width space
// breaks up the markup; a sheet that is pasted back is read as if it were not there.
std::string plain_in_markdown(std::string_view text);
std::string plain_in_bbcode(std::string_view text);

// The same for the lines of a code block, in either.
std::string plain_in_code(std::string_view text);

// JSON that cannot end the script element that it stands in.
std::string plain_in_script(std::string_view json);

}  // namespace galloper
