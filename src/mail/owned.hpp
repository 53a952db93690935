#pragma once

#include <glib-object.h>

#include <memory>
#include <string>

namespace galloper {

struct Unreference {
    void operator()(void* object) const { g_object_unref(object); }
};

template <class T>
using Held = std::unique_ptr<T, Unreference>;

// Text that GLib has lent, and may be null.
inline std::string borrowed(const char* text) {
    return text == nullptr ? "" : text;
}

// Text that GLib has given, to be freed.
inline std::string taken(char* text) {
    const std::unique_ptr<char, void (*)(void*)> owner(text, g_free);
    return borrowed(text);
}

}  // namespace galloper
