#include "formats/json.hpp"

#include <fmt/core.h>

#include "formats/newer_format.hpp"

namespace galloper {
namespace {

bool is_records(const Json& json) {
    if (!json.is_array() || json.empty()) return false;
    return json.front().is_object() || (json.front().is_binary() && json.front().get_binary().front() == '{');
}

void append_whole(const Json& json, std::string& text) {
    if (json.is_binary()) {
        text.append(reinterpret_cast<const char*>(json.get_binary().data()), json.get_binary().size());
    } else if (json.is_structured()) {
        text += json.is_array() ? '[' : '{';
        for (auto entry = json.begin(); entry != json.end(); ++entry) {
            if (entry != json.begin()) text += ',';
            if (json.is_object()) append_quoted(entry.key(), text);
            if (json.is_object()) text += ':';
            append_whole(*entry, text);
        }
        text += json.is_array() ? ']' : '}';
    } else if (json.is_string()) {
        append_quoted(json.get_ref<const std::string&>(), text);
    } else {
        text += json.dump();
    }
}

bool needs_lines(const Json& json) {
    return is_records(json) || (json.is_object() && std::any_of(json.begin(), json.end(), needs_lines));
}

void print(const Json& json, const std::string& indent, std::string& text) {
    if (!indent.empty() && !needs_lines(json)) return append_whole(json, text);
    text += json.is_array() ? "[" : "{";
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        text.append(entry == json.begin() ? "\n " : ",\n ").append(indent);
        if (json.is_array()) {
            append_whole(*entry, text);
        } else {
            text += Json(entry.key()).dump() + ": ";
            print(*entry, indent + " ", text);
        }
    }
    text.append("\n").append(indent).append(json.is_array() ? "]" : "}");
}

}  // namespace

// An ordered object copies its values whenever it grows, and these are large.
Json versioned(int format) {
    Json json{{"format", format}};
    json.get_ref<Json::object_t&>().reserve(48);
    return json;
}

Json printed(std::string_view text) {
    return Json::binary({text.begin(), text.end()});
}

void append_quoted(std::string_view words, std::string& text) {
    const auto is_plain = [](char c) { return c >= ' ' && c < 0x7F && c != '"' && c != '\\'; };
    if (std::ranges::all_of(words, is_plain)) {
        text.append(1, '"').append(words) += '"';
    } else {
        text += Json(words).dump();
    }
}

std::string on_one_line(const Json& json) {
    std::string text;
    append_whole(json, text);
    return text;
}

std::string one_a_line(const Json& json) {
    std::string text;
    print(json, "", text);
    text += '\n';
    return text;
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

}  // namespace galloper
