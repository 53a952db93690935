#pragma once

// Reads back what JsonWriter wrote. A word or a name that means nothing throws MachineFailure, and a missing field
// or a value of the wrong type throws Json::exception.

#include "io/json/json_context.hpp"

namespace galloper::io {

[[noreturn]] void not_understood(const Json& json);

// The values that have no `describe`.
void decode(const JsonContext& context, const Json& json, Length& length);
void decode(const JsonContext& context, const Json& json, Point& point);
void decode(const JsonContext& context, const Json& json, Bearing& bearing);
void decode(const JsonContext& context, const Json& json, Instant& instant);
void decode(const JsonContext& context, const Json& json, Side& side);
void decode(const JsonContext& context, const Json& json, Statuses& statuses);
void decode(const JsonContext& context, const Json& json, const TroopType*& type);
void decode(const JsonContext& context, const Json& json, const Formation*& formation);
void decode(const JsonContext& context, const Json& json, WrittenText& written);
void decode(const JsonContext& context, const Json& json, Party& party);
void decode(const JsonContext& context, const Json& json, EventKind& kind);

template <class Tag>
void decode(const JsonContext& /*context*/, const Json& json, Id<Tag>& id) {
    json.get_to(id.index);
}

template <class T>
void decode(const JsonContext& context, const Json& json, T& value);

// Reads the fields of one object.
class FieldReader {
public:
    static constexpr bool reads = true;

    FieldReader(const JsonContext& context, const Json& json) : context_(context), json_(json) {}

    template <class T>
    void operator()(std::string_view key, T& value) {
        decode(context_, json_.at(key), value);
    }

    template <class T>
    void some(std::string_view key, T& value) {
        if (const auto found = json_.find(key); found != json_.end()) decode(context_, *found, value);
    }

private:
    const JsonContext& context_;
    const Json& json_;
};

template <class T>
void decode(const JsonContext& context, const Json& json, T& value) {
    if constexpr (std::same_as<T, std::string> || std::is_integral_v<T>) {
        json.get_to(value);
    } else if constexpr (std::is_enum_v<T>) {
        const std::optional<T> known = from_word<T>(json.get_ref<const std::string&>());
        if (!known) not_understood(json);
        value = *known;
    } else if constexpr (Optional<T>) {
        value.reset();
        if (!json.is_null()) decode(context, json, value.emplace());
    } else if constexpr (Vector<T>) {
        value.clear();
        value.reserve(json.size());
        for (const Json& item : json) decode(context, item, value.emplace_back());
    } else {
        FieldReader reader(context, json);
        describe(reader, value);
    }
}

}  // namespace galloper::io
