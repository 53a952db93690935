#pragma once

// Slow to compile: only for sources that read or write JSON.

#include <nlohmann/json.hpp>
#include <string>

namespace galloper {

using Json = nlohmann::ordered_json;

// The version of the files that a game stores, and that of the JSON report, to which fields are only ever added.
inline constexpr int stored_format = 2;
inline constexpr int report_format = 1;

// An object that holds only its `format`.
Json versioned(int format = stored_format);

// A value that is already written out. Reports are so large that building a tree of them would cost more than the
// turn.
Json printed(std::string_view text);

void append_quoted(std::string_view words, std::string& text);

std::string on_one_line(const Json& json);

// Each object in a list has a line to itself, so that a diff shows what happened to whom.
std::string one_a_line(const Json& json);

// Throws MachineFailure if the text is not JSON, and NewerFormat if a later version wrote it.
Json parse_stored(std::string_view text, std::string_view name, int newest_format = stored_format);

}  // namespace galloper
