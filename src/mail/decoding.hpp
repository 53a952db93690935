#pragma once

#include <string>
#include <string_view>

namespace galloper {

// Believes the bytes before the label, and drops none of them.
std::string in_utf8(std::string_view bytes, const std::string& charset);

enum class FlowSpace : std::uint8_t { Kept, Deleted };

// Joins the soft line breaks of format=flowed (RFC 3676).
std::string unflowed(std::string_view text, FlowSpace space);

// The lines that a reader would see, with their indentation.
std::string text_of_html(const std::string& utf8);

}  // namespace galloper
