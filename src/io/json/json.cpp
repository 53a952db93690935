#include "io/json/json.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "io/files/newer_format.hpp"
#include "io/json/json_writer.hpp"

namespace galloper::io {

void append_quoted(std::string_view words, std::string& text) {
    const auto is_plain = [](char c) { return c >= ' ' && c < 0x7F && c != '"' && c != '\\'; };
    if (std::ranges::all_of(words, is_plain)) {
        ((text += '"') += words) += '"';
    } else {
        text += Json(words).dump();
    }
}

std::string one_a_line(const Json& json) {
    return JsonWriter().in_lines(json);
}

Json parse_stored(std::string_view text, std::string_view name, int newest_format) {
    Json json = Json::parse(text, nullptr, false);
    if (!json.is_object() || !json.contains("format") || !json["format"].is_number_integer()) {
        throw MachineFailure(fmt::format("{} is damaged. Restore the game from a copy", name));
    }
    if (const int format = json["format"]; format > newest_format) {
        throw NewerFormat(fmt::format("{} is in format {}, and this version of Galloper reads format {}", name,
                                      format, newest_format));
    }
    return json;
}

}  // namespace galloper::io
