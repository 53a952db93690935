#include "mail/decoding.hpp"

#include <gmime/gmime.h>

#include "core/text.hpp"
#include "mail/owned.hpp"

namespace galloper {
namespace {

// No client breaks a line as short as this, so a space at the end of one was typed.
constexpr std::size_t narrowest_flow = 40;

std::optional<std::string> converted(std::string_view bytes, const std::string& charset) {
    char* text = g_convert(bytes.data(), std::ssize(bytes), "UTF-8", g_mime_charset_iconv_name(charset.c_str()),
                           nullptr, nullptr, nullptr);
    return text == nullptr ? std::nullopt : std::optional(taken(text));
}

// Mail that says Latin-1 is nearly always Windows-1252, whose quotes are control codes in Latin-1.
std::string line_in_utf8(std::string_view line, const std::string& charset) {
    if (line.empty() || g_utf8_validate(line.data(), std::ssize(line), nullptr) != 0) return std::string(line);
    const bool is_believable =
        !charset.empty() && charset != "iso-8859-1" && charset != "latin1" && !charset.starts_with("utf");
    for (const char* guess : {is_believable ? charset.c_str() : "windows-1252", "windows-1252", "iso-8859-1"}) {
        if (auto text = converted(line, guess)) return std::move(*text);
    }
    return std::string(line);
}

std::string wide_charset_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return "UTF-16";
    if (bytes.size() < 4 || (bytes[0] == 0) == (bytes[1] == 0) || (bytes[2] == 0) == (bytes[3] == 0)) return "";
    return bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE";
}

struct FlowedLine {
    std::size_t depth = 0;
    std::string_view text;
};

FlowedLine unstuffed(std::string_view line) {
    const std::size_t depth = std::min(line.find_first_not_of('>'), line.size());
    line.remove_prefix(depth);
    return {depth, line.starts_with(' ') ? line.substr(1) : line};
}

bool flows_into(const FlowedLine& line, const FlowedLine& next) {
    return line.text.ends_with(' ') && line.depth == next.depth && !next.text.empty() &&
           line.text.size() + split(next.text, ' ').front().size() >= narrowest_flow;
}

}  // namespace

std::string in_utf8(std::string_view bytes, const std::string& charset) {
    const std::string label = fold(charset);
    const bool is_seven_bit = label == "utf-7" || label.starts_with("iso-2022");
    const std::string whole = is_seven_bit ? label : wide_charset_of(bytes);
    const std::optional<std::string> text = whole.empty() ? std::nullopt : converted(bytes, whole);
    // Line by line, because a server may add a footer in a charset of its own.
    const std::string unix_text = replace_all(text ? *text : bytes, "\r\n", "\n");
    Names lines;
    for (const std::string_view line : split(unix_text, '\n')) lines.push_back(line_in_utf8(line, label));
    return join(lines, "\n");
}

std::string unflowed(std::string_view text, FlowSpace space) {
    const std::vector<std::string_view> lines = split(text, '\n');
    std::string whole;
    bool goes_on = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const FlowedLine line = unstuffed(lines[i]);
        if (!goes_on && line.depth > 0) whole.append(line.depth, '>').append(" ");
        whole += line.text;
        goes_on = i + 1 < lines.size() && flows_into(line, unstuffed(lines[i + 1]));
        if (goes_on && space == FlowSpace::Deleted) whole.pop_back();
        if (!goes_on) whole += '\n';
    }
    return whole;
}

}  // namespace galloper
