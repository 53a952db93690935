// Changes an input for libFuzzer. Nearly every change of a byte only breaks the YAML or the JSON, so half of the
// changes here put a whole value or a whole line in place of another.

#include <array>
#include <cstdint>
#include <random>

#include "base/core/text.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace galloper::fuzz {
namespace {

constexpr std::array awkward_values{
    "0",     "1",    "-1",     "2",         "7",          "100",         "0.001",
    "1000",  "9999", "500000", "999999999", "2147483647", "-2147483648", "18446744073709551615",
    "1e300", "0%",   "1000%",  "null",      "true",       "none",        "\"\"",
    "\"x\"", "[]",   "[0, 0]", "[[]]",      "{}",         "[{}]",        "é"};

struct Stretch {
    std::size_t start = 0;
    std::size_t length = 0;
};

// Returns the text round a random byte, as far as the nearest of those separators on each side.
Stretch random_stretch(const std::string& text, std::string_view separators, std::minstd_rand& random) {
    const std::size_t at = random() % text.size();
    const std::size_t start = at == 0 ? 0 : text.find_last_of(separators, at - 1) + 1;
    return {start, std::min(text.find_first_of(separators, at), text.size()) - start};
}

// Keys are passed over, if a value can be found in a few tries.
Stretch random_value(const std::string& text, std::string_view separators, std::minstd_rand& random) {
    Stretch value;
    for (int tries = 0; tries < 8 && (value.length == 0 || text[value.start + value.length] == ':'); ++tries) {
        value = random_stretch(text, separators, random);
        for (; value.length > 0 && text[value.start] == ' '; --value.length) ++value.start;
    }
    return value;
}

void replace_something(std::string& text, std::minstd_rand& random) {
    const bool is_line = random() % 5 == 0;
    const std::string_view separators = random() % 3 == 0 ? "\n\f:,[]{} /" : "\n\f:,[]{}";
    const auto pick = [&] {
        return is_line ? random_stretch(text, "\n", random) : random_value(text, separators, random);
    };
    const Stretch old = pick();
    const Stretch other = pick();
    const std::string replacement = random() % 3 == 0 ? text.substr(other.start, other.length)
                                    : is_line         ? ""
                                                      : awkward_values.at(random() % awkward_values.size());
    text.replace(old.start, old.length, replacement);
}

}  // namespace
}  // namespace galloper::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    std::minstd_rand random(seed);
    if (size == 0 || random() % 2 == 0) return LLVMFuzzerMutate(data, size, most);
    std::string text(reinterpret_cast<const char*>(data), size);
    galloper::fuzz::replace_something(text, random);
    return text.copy(reinterpret_cast<char*>(data), most);
}
