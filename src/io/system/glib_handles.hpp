#pragma once

// GLib's own functions, and ownership of the objects and strings that it returns, for the code that calls GIO,
// GMime and librsvg.

#include <glib-object.h>

#include <memory>
#include <string>

#include "io/system/late_library.hpp"

namespace galloper::io {

// The functions of GLib itself are found through this library too.
inline constexpr const char* glib_library = "libgio-2.0.so.0";

LATE_FUNCTION(glib_library, g_free);
LATE_FUNCTION(glib_library, g_object_unref);

struct GObjectUnref {
    void operator()(void* object) const { g_object_unref(object); }
};

template <class T>
using GObjectPtr = std::unique_ptr<T, GObjectUnref>;

// Copies a string that GLib still owns. Null gives an empty string.
inline std::string borrowed(const char* text) {
    return text == nullptr ? "" : text;
}

// Copies a string that the caller owns, and frees it.
inline std::string taken(char* text) {
    const std::unique_ptr<char, void (*)(void*)> owner(text, g_free);
    return borrowed(text);
}

}  // namespace galloper::io
