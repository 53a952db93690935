#pragma once

// JSON as a tree, and the versions of the stored formats. This header is slow to compile, so include it only in
// sources that read or write JSON.

#include <nlohmann/json.hpp>
#include <string>

namespace galloper::io {

// An object that keeps its fields in order. The library's own copies every value, and all that is inside it, each
// time that it grows.
template <class Key, class Value, class Less, class Allocator>
struct JsonObject : nlohmann::ordered_map<Key, Value, Less, Allocator> {
    using Fields = nlohmann::ordered_map<Key, Value, Less, Allocator>;
    using Fields::Fields;
    using Fields::operator[];

    // The parser adds each field by this operator.
    Value& operator[](Key& key) {
        if (this->size() == this->capacity()) {
            Fields larger;
            larger.reserve(this->size() * 2 + 7);
            for (auto& [name, value] : *this) larger.emplace_back(name, std::move(value));
            this->swap(larger);
        }
        return Fields::operator[](key);
    }
};

using Json = nlohmann::basic_json<JsonObject>;

// The version of the files that a game stores, and that of the JSON report, to which fields are only ever added.
inline constexpr int stored_format = 2;
inline constexpr int report_format = 1;

// Appends the words as a JSON string, with its quotation marks.
void append_quoted(std::string_view words, std::string& text);

// Prints an object in the layout of a stored file, which JsonWriter::in_lines describes.
std::string one_a_line(const Json& json);

// Throws MachineFailure if the text is not JSON, and NewerFormat if a later version wrote it.
Json parse_stored(std::string_view text, std::string_view name, int newest_format = stored_format);

}  // namespace galloper::io
