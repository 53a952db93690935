// Stands in for base/core/unicode.cpp, base/core/digest.cpp, io/files/to_utf8.cpp and io/yaml/yaml_events.cpp.

#include <bit>
#include <charconv>

#include "apps/page_engine/blake2b.hpp"
#include "apps/page_engine/browser/imports.hpp"
#include "base/core/unicode.hpp"
#include "io/files/to_utf8.hpp"
#include "io/json/json_reader.hpp"
#include "io/yaml/yaml_events.hpp"

namespace galloper::inline base {

std::optional<char32_t> take_character(std::string_view& text) {
    const auto first = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(first));
    text.remove_prefix(1);
    if (length == 0) return first;
    const auto follows = [](char c) { return std::countl_one(static_cast<unsigned char>(c)) == 1; };
    const std::string_view rest = text.substr(0, length - 1);
    if (length == 1 || rest.size() < length - 1 || !std::ranges::all_of(rest, follows)) return std::nullopt;
    char32_t code = first & (0x7FU >> length);
    for (const char c : rest) code = code << 6U | (static_cast<unsigned char>(c) & 0x3FU);
    text.remove_prefix(rest.size());
    return code;
}

std::string as_utf8(char32_t code) {
    if (code < 0x80) return {static_cast<char>(code)};
    std::string bytes(code < 0x800 ? 2 : code < 0x10000 ? 3 : 4, 0);
    for (std::size_t i = bytes.size() - 1; i > 0; --i, code >>= 6U)
        bytes[i] = static_cast<char>(0x80U | (code & 0x3FU));
    bytes[0] = static_cast<char>(0xFF00U >> bytes.size() | code);
    return bytes;
}

bool is_space(char32_t code) {
    return apps::js_is_space(code);
}

bool is_letter_mark_or_digit(char32_t code) {
    return apps::js_is_letter_mark_or_digit(code);
}

std::string without_case_or_accents(std::string_view utf8) {
    return apps::take_text(apps::js_without_case_or_accents(utf8.data(), utf8.size()));
}

Digest keyed_hash(const Digest& key, const std::vector<std::string_view>& parts) {
    std::string message;
    for (const std::string_view part : parts) message.append(part).append("\n");
    return apps::keyed_blake2b(key, message);
}

std::string to_hex(const Digest& digest) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const std::uint8_t byte : digest) hex += {digits[byte / 16], digits[byte % 16]};
    return hex;
}

std::optional<Digest> from_hex(std::string_view hex) {
    Digest digest{};
    if (hex.size() != digest.size() * 2) return std::nullopt;
    for (std::size_t i = 0; i < digest.size(); ++i) {
        const char* const pair = hex.data() + i * 2;
        if (std::from_chars(pair, pair + 2, digest[i], 16).ptr != pair + 2) return std::nullopt;
    }
    return digest;
}

}  // namespace galloper::inline base

namespace galloper::io {

// The browser has decoded the file already.
std::string to_utf8(std::string_view bytes, const std::string& /*label*/) {
    return valid_utf8(bytes);
}

void describe(auto& io, Is<YamlEvent> auto& event) {
    io("kind", event.kind);
    io.some("line", event.mark.line);
    io.some("column", event.mark.column);
    io.some("text", event.text);
    io.some("isFlow", event.is_flow);
    io.some("hasAnchorOrTag", event.has_anchor_or_tag);
}

void describe(auto& io, Is<YamlSyntaxError> auto& error) {
    io("fault", error.fault);
    io("line", error.mark.line);
    io("column", error.mark.column);
}

std::optional<YamlSyntaxError> read_yaml_events(const std::string& text,
                                                const std::function<void(const YamlEvent&)>& listener) {
    const Json found = Json::parse(apps::take_text(apps::js_yaml_events(text.data(), text.size())));
    std::vector<YamlEvent> events;
    std::optional<YamlSyntaxError> error;
    decode({}, found.at("events"), events);
    decode({}, found.at("error"), error);
    for (const YamlEvent& event : events) listener(event);
    return error;
}

}  // namespace galloper::io

// The compiler calls this for each `thread_local` that has a destructor. The engine's one thread never ends.
// NOLINTNEXTLINE(clang-diagnostic-reserved-identifier)
extern "C" int __cxa_thread_atexit(void (* /*destroy*/)(void*), void* /*object*/, void* /*library*/) {
    return 0;
}
