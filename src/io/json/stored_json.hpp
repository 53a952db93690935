#pragma once

// Saves and loads a game's small files, such as a journal entry. Each holds one value that has a `describe`, and
// the version of its format.

#include <fmt/core.h>

#include "io/json/json_reader.hpp"
#include "io/json/json_writer.hpp"

namespace galloper::io {

template <class T>
std::string save_stored(const T& value) {
    JsonWriter json;
    return json.in_lines([&] {
        json("format", stored_format);
        describe(json, value);
    });
}

// Calls `load`, and turns any error of the JSON library into a MachineFailure that names the file.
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

// Returns nothing if the file is missing or damaged. It is for files that can be begun afresh.
template <class T>
std::optional<T> load_if_sound(const std::optional<std::string>& text) {
    try {
        return text ? std::optional(load_stored<T>(*text, "")) : std::nullopt;
    } catch (const MachineFailure&) {
        return std::nullopt;
    }
}

}  // namespace galloper::io
