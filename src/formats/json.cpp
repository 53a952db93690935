#include "formats/json.hpp"

#include <fmt/core.h>

#include "formats/newer_format.hpp"

namespace galloper {
namespace {

bool is_records(const Json& json) {
    return json.is_array() && !json.empty() && json.front().is_object();
}

bool needs_lines(const Json& json) {
    return is_records(json) || (json.is_object() && std::any_of(json.begin(), json.end(), needs_lines));
}

void print(const Json& json, const std::string& indent, std::string& text) {
    if (!indent.empty() && !needs_lines(json)) {
        text += json.dump();
        return;
    }
    text += json.is_array() ? "[" : "{";
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        text.append(entry == json.begin() ? "\n " : ",\n ").append(indent);
        if (json.is_array()) {
            text += entry->dump();
        } else {
            text += Json(entry.key()).dump() + ": ";
            print(*entry, indent + " ", text);
        }
    }
    text.append("\n").append(indent).append(json.is_array() ? "]" : "}");
}

}  // namespace

// An ordered object copies its values whenever it grows, and these are large.
Json versioned() {
    Json json{{"format", stored_format}};
    json.get_ref<Json::object_t&>().reserve(48);
    return json;
}

std::string one_a_line(const Json& json) {
    std::string text;
    print(json, "", text);
    return text + "\n";
}

Json parse_stored(std::string_view text, std::string_view name) {
    Json json = Json::parse(text, nullptr, false);
    if (!json.is_object() || !json.contains("format") || !json["format"].is_number_integer()) {
        throw MachineFailure(fmt::format("{} is damaged. Restore the game from a copy", name));
    }
    if (const int format = json["format"]; format > stored_format) {
        throw NewerFormat(fmt::format("{} is in format {}, and this version of Galloper reads format {}", name,
                                      format, stored_format));
    }
    return json;
}

}  // namespace galloper
