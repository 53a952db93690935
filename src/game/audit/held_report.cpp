#include "game/audit/held_report.hpp"

#include <limits>

#include "game/audit/sound_view.hpp"
#include "io/files/json_extent.hpp"
#include "report/page/read_report.hpp"

namespace galloper::game {
namespace {

// A page has its data in the element with this attribute. JSON cannot have the attribute, since it escapes quotes.
bool is_safe_to_parse(std::string_view bytes) {
    const std::size_t element = bytes.find(R"( id="galloper-view")");
    const io::JsonExtent extent = io::extent_of_json(
        element == npos ? bytes : bytes.substr(std::min(bytes.find('>', element), bytes.size())));
    return extent.depth <= io::deepest_json && extent.largest_number <= std::numeric_limits<int>::max();
}

}  // namespace

tl::unexpected<Diagnostics> damaged_report(const std::string& name) {
    return refuse({name}, "this report is damaged or cut short", "Ask the umpire to send it again.");
}

Checked<HeldReport> read_held_report(const io::Document& document) {
    if (!is_safe_to_parse(document.bytes)) return damaged_report(document.name);
    Checked<View> view = report::read_report(document);
    if (!view) return refuse(view.error());
    if (!unless_damaged(document.name, [&] { return Checked<bool>(is_sound(*view)); }).value_or(false))
        return damaged_report(document.name);
    return HeldReport{document, std::move(*view)};
}

}  // namespace galloper::game
