#pragma once

#include <string>

namespace galloper {

// An SVG as a PNG of 256 colours, 1,600 pixels on its longer side, or smaller if it must be to fit the bytes.
std::string png_of(const std::string& svg, std::size_t most_bytes);

}  // namespace galloper
