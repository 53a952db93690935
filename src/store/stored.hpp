#pragma once

#include <fmt/core.h>

#include "formats/codec.hpp"

namespace galloper {

// A file of the game's own that is one value, with its format's version.
template <class T>
std::string save_stored(const T& value) {
    Json json = versioned();
    const Context context;
    Writer writer(context, json);
    describe(writer, value);
    return one_a_line(json);
}

template <class Load>
auto unless_damaged(std::string_view name, Load load) {
    try {
        return load();
    } catch (const Json::exception& error) {
        throw MachineFailure(fmt::format("{} is damaged ({}). Restore the game from a copy", name, error.what()));
    }
}

template <class T>
T load_stored(std::string_view text, std::string_view name) {
    return unless_damaged(name, [&] {
        T value;
        decode({}, parse_stored(text, name), value);
        return value;
    });
}

}  // namespace galloper
