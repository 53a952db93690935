#pragma once

#include <optional>

#include "core/diagnostic.hpp"
#include "core/text.hpp"

namespace galloper {

// If no line at all is indented, gives each the one place that the schema has for it, or says which line has two.
std::optional<Diagnostic> restore_nesting(Names& lines, const std::string& file, std::string_view schema);

// Those at the top of such a file.
Names keys_of(std::string_view schema);

}  // namespace galloper
