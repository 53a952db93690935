#pragma once

// Each type lists its fields once, in a `describe` function, which serves for both writing and reading.

#include <concepts>
#include <map>
#include <optional>

#include "formats/json.hpp"
#include "view/view.hpp"

namespace galloper {

// What turns the names in a file into things, and back.
struct Context {
    const Setting* setting = nullptr;
    const View* view = nullptr;  // for the parties in sightings
    mutable std::map<std::pair<Side, std::string>, FriendId> roster;
};

template <class T, class Wanted>
concept Is = std::same_as<std::remove_const_t<T>, Wanted>;

// The values that are not objects of fields.
void append(const Context& context, Length length, std::string& text);
void append(const Context& context, Point point, std::string& text);
void append(const Context& context, Bearing bearing, std::string& text);
void append(const Context& context, Instant instant, std::string& text);
void append(const Context& context, Side side, std::string& text);
void append(const Context& context, Statuses statuses, std::string& text);
void append(const Context& context, const TroopType* type, std::string& text);
void append(const Context& context, const Formation* formation, std::string& text);
void append(const Context& context, const Phrase& phrase, std::string& text);
void append(const Context& context, const Party& party, std::string& text);
void decode(const Context& context, const Json& json, Length& length);
void decode(const Context& context, const Json& json, Point& point);
void decode(const Context& context, const Json& json, Bearing& bearing);
void decode(const Context& context, const Json& json, Instant& instant);
void decode(const Context& context, const Json& json, Side& side);
void decode(const Context& context, const Json& json, Statuses& statuses);
void decode(const Context& context, const Json& json, const TroopType*& type);
void decode(const Context& context, const Json& json, const Formation*& formation);
void decode(const Context& context, const Json& json, Phrase& phrase);
void decode(const Context& context, const Json& json, Party& party);

[[noreturn]] void not_understood(const Json& json);

template <class T>
concept Plain = std::same_as<T, std::string> || std::is_integral_v<T>;

template <class T>
concept Maybe = std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
concept Many = std::derived_from<T, std::vector<typename T::value_type>>;

// On one line.
template <class T>
void append(const Context& context, const T& value, std::string& text);

// With as much of its tree as `one_a_line` needs.
template <class T>
Json encode(const Context& context, const T& value);

template <class T>
void decode(const Context& context, const Json& json, T& value);

template <class T>
bool is_given(const T& value) {
    if constexpr (requires { value.empty(); }) {
        return !value.empty();
    } else if constexpr (std::same_as<T, Party>) {
        return value != Party{};
    } else {
        return static_cast<bool>(value);
    }
}

// Adds fields to an object.
class Writer {
public:
    static constexpr bool reads = false;

    Writer(const Context& context, Json& json) : context_(context), fields_(json.get_ref<Json::object_t&>()) {
        fields_.reserve(20);
    }

    template <class T>
    void operator()(const char* key, const T& value) {
        fields_.emplace_back(key, encode(context_, value));
    }

    // Left out when it is empty.
    template <class T>
    void some(const char* key, const T& value) {
        if (is_given(value)) (*this)(key, value);
    }

private:
    const Context& context_;
    Json::object_t::Container& fields_;
};

// The same, as text after the object's opening brace.
class LineWriter {
public:
    static constexpr bool reads = false;

    LineWriter(const Context& context, std::string& text) : context_(context), text_(text) {}

    template <class T>
    void operator()(std::string_view key, const T& value) {
        text_.append(text_.back() == '{' ? "\"" : ",\"").append(key).append("\":");
        append(context_, value, text_);
    }

    template <class T>
    void some(std::string_view key, const T& value) {
        if (is_given(value)) (*this)(key, value);
    }

private:
    const Context& context_;
    std::string& text_;
};

class Reader {
public:
    static constexpr bool reads = true;

    Reader(const Context& context, const Json& json) : context_(context), json_(json) {}

    template <class T>
    void operator()(const char* key, T& value) {
        decode(context_, json_.at(key), value);
    }

    template <class T>
    void some(const char* key, T& value) {
        if (const auto found = json_.find(key); found != json_.end()) decode(context_, *found, value);
    }

private:
    const Context& context_;
    const Json& json_;
};

template <class T>
void append(const Context& context, const T& value, std::string& text) {
    if constexpr (std::same_as<T, std::string>) {
        append_quoted(value, text);
    } else if constexpr (std::same_as<T, bool>) {
        text += value ? "true" : "false";
    } else if constexpr (std::is_integral_v<T>) {
        text += std::to_string(value);
    } else if constexpr (std::is_enum_v<T>) {
        append_quoted(word(value), text);
    } else if constexpr (Maybe<T>) {
        value ? append(context, *value, text) : static_cast<void>(text += "null");
    } else if constexpr (Many<T>) {
        text += '[';
        for (const auto& item : value) {
            if (text.back() != '[') text += ',';
            append(context, item, text);
        }
        text += ']';
    } else {
        text += '{';
        LineWriter writer(context, text);
        describe(writer, value);
        text += '}';
    }
}

template <class T>
Json encode(const Context& context, const T& value) {
    std::string text;
    if constexpr (Maybe<T>) {
        return value ? encode(context, *value) : Json();
    } else if constexpr (Many<T>) {
        Json list = Json::array();
        for (const auto& item : value) {
            text.clear();
            append(context, item, text);
            list.push_back(printed(text));
        }
        return list;
    } else if constexpr (requires(Writer writer) { describe(writer, value); }) {
        Json object = Json::object();
        Writer writer(context, object);
        describe(writer, value);
        return object;
    } else {
        append(context, value, text);
        return printed(text);
    }
}

template <class T>
void decode(const Context& context, const Json& json, T& value) {
    if constexpr (Plain<T>) {
        json.get_to(value);
    } else if constexpr (std::is_enum_v<T>) {
        const std::optional<T> known = from_word<T>(json.get_ref<const std::string&>());
        if (!known) not_understood(json);
        value = *known;
    } else if constexpr (Maybe<T>) {
        value.reset();
        if (!json.is_null()) decode(context, json, value.emplace());
    } else if constexpr (Many<T>) {
        value.clear();
        for (const Json& item : json) decode(context, item, value.emplace_back());
    } else {
        Reader reader(context, json);
        describe(reader, value);
    }
}

}  // namespace galloper
