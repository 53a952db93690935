#include "report/page/page_additions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "base/core/text.hpp"
#include "io/files/added_lines.hpp"
#include "report/map/png.hpp"

namespace galloper::report {
namespace {

struct Addition {
    std::string_view place;  // The addition follows this line of the template.
    std::string_view opening;
    std::string_view closing;
    std::string_view never_holds = "<";  // The content has none of these characters.
};

// The engine's number goes up when a stored page's script could no longer talk to it.
constexpr Addition engine{"<!--engine 1-->\n", R"(<script type="text/plain" id="galloper-engine">)", "</script>\n"};
constexpr Addition map_engine{"<!--map engine 1-->\n", engine.opening, engine.closing};
constexpr Addition deadline{"<!--deadline-->\n", R"(<p class="due">It is due by <strong>)", "</strong>.</p>\n"};
constexpr Addition address{"<!--address-->\n", R"(<p>Send it to <span id="umpire-address">)", "</span>.</p>\n"};
constexpr Addition picture{"<!--picture-->\n",
                           R"(<image width="1" height="1" preserveAspectRatio="none" href="data:image/)", "\"/>\n",
                           "<\"&%"};

// On a large page this is many times quicker than `rfind`.
std::size_t end_of_last(std::string_view place, std::string_view page) {
    std::size_t end = npos;
    for (std::string_view rest = page;
         const void* found = memmem(rest.data(), rest.size(), place.data(), place.size());) {
        end = static_cast<std::size_t>(static_cast<const char*>(found) - page.data()) + place.size();
        rest = page.substr(end);
    }
    return end;
}

void add(const Addition& addition, std::string_view content, std::string& page) {
    const std::size_t at = content.empty() ? npos : end_of_last(addition.place, page);
    if (at == npos) return;
    page.insert(at, fmt::format("{}{}{}", io::added_line, addition.opening, addition.closing));
    page.insert(at + io::added_line.size() + addition.opening.size(), content);
}

std::string as_one_line_of_html(std::string_view text) {
    return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), "\n", " ");
}

bool is_addition(std::string_view line) {
    line.remove_prefix(io::added_line.size());
    return std::ranges::any_of(std::array{engine, deadline, address, picture}, [&](const Addition& addition) {
        return line.starts_with(addition.opening) &&
               line.substr(std::min(line.find_first_of(addition.never_holds, addition.opening.size()),
                                    line.size())) == addition.closing;
    });
}

}  // namespace

std::string with_picture(std::string drawing, std::string_view bytes) {
    const std::string_view kind = bytes.starts_with("\x89PNG")        ? "png"
                                  : bytes.starts_with("\xFF\xD8\xFF") ? "jpeg"
                                                                      : "";
    if (!kind.empty()) add(picture, fmt::format("{};base64,{}", kind, in_base64(bytes)), drawing);
    return drawing;
}

std::string with_additions(std::string page, const DeliveryFacts& delivery) {
    add(deadline, as_one_line_of_html(delivery.deadline), page);
    add(address, as_one_line_of_html(delivery.address), page);
    add(engine, packed_engine(), page);
    add(map_engine, packed_map_engine(), page);
    return with_picture(std::move(page), delivery.picture);
}

std::string without_additions(std::string_view page) {
    std::string stored;
    while (!page.empty()) {
        const std::string_view line = page.substr(0, std::min(page.find('\n'), page.size() - 1) + 1);
        if (!line.starts_with(io::added_line) || !is_addition(line)) stored += line;
        page.remove_prefix(line.size());
    }
    return stored;
}

}  // namespace galloper::report
