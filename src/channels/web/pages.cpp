#include "channels/web/pages.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <array>

#include "io/files/embedded_files.hpp"
#include "io/system/glib_handles.hpp"
#include "report/map/png.hpp"
#include "report/page/page_additions.hpp"

namespace galloper::channels {
namespace {

LATE_FUNCTION(io::glib_library, g_checksum_free);
LATE_FUNCTION(io::glib_library, g_checksum_get_digest);
LATE_FUNCTION(io::glib_library, g_checksum_new);
LATE_FUNCTION(io::glib_library, g_checksum_update);
LATE_FUNCTION(io::glib_library, g_markup_escape_text);

constexpr const char* html_type = "text/html; charset=utf-8";
constexpr std::string_view script_opening = "<script type=\"module\">";

// Returns the report's own script, which is the last in the page.
std::string_view own_script_of(std::string_view report) {
    const std::size_t opening = report.rfind(script_opening);
    if (opening == npos) return {};
    report.remove_prefix(opening + script_opening.size());
    return report.substr(0, report.find("</script>"));
}

std::string sha256_in_base64(std::string_view bytes) {
    const std::unique_ptr<GChecksum, void (*)(GChecksum*)> sum(g_checksum_new(G_CHECKSUM_SHA256), g_checksum_free);
    g_checksum_update(sum.get(), reinterpret_cast<const guchar*>(bytes.data()), std::ssize(bytes));
    std::array<char, 32> digest{};
    gsize size = digest.size();
    g_checksum_get_digest(sum.get(), reinterpret_cast<guint8*>(digest.data()), &size);
    return report::in_base64({digest.data(), size});
}

}  // namespace

HttpResponse own_page(const std::string& name) {
    return response_with({.type = html_type,
                          .built_in = io::find_asset("web/" + name).value(),
                          .policy = "script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:"});
}

HttpResponse message_page(const HttpResponse& plain) {
    const std::string words = io::taken(g_markup_escape_text(plain.content->start.c_str(), -1));
    return response_with(
        {.type = html_type,
         .start = replace_all(io::find_asset("web/message.html").value(), "{{words}}", trim(words)),
         .policy = "style-src 'self'; img-src data:"},
        plain.status);
}

HttpResponse static_file(const std::string& name) {
    const bool is_script = name.ends_with(".js");
    const std::optional<std::string_view> file = io::find_asset(is_script ? name : "web/" + name);
    if (!file || (!is_script && !name.ends_with(".css"))) return not_found();
    return response_with(
        {.type = is_script ? "text/javascript; charset=utf-8" : "text/css; charset=utf-8", .built_in = *file});
}

bool speaks_to_server(const std::string& report) {
    return own_script_of(report).find("galloperLink") != npos;
}

HttpResponse report_page(std::string report, const std::string& script, const std::string& id,
                         const std::string& version) {
    // The policy in the page itself is for a file, and allows no request at all.
    if (const std::size_t policy = report.find("<meta http-equiv=\"Content-Security-Policy\""); policy != npos)
        report.erase(policy, report.find('>', policy) + 1 - policy);
    report.insert(
        std::min(report.find("</head>"), report.size()),
        fmt::format("<link rel=\"stylesheet\" href=\"/static/report-bar.css\">\n"
                    "<link rel=\"stylesheet\" href=\"/static/dialogs.css\">\n"
                    "<script defer src=\"/static/{}.js\" data-report=\"{}\" data-version=\"{}\"></script>\n",
                    script, id, version));
    HttpContent content{
        .type = html_type,
        .policy = fmt::format("script-src 'self' 'sha256-{}' 'wasm-unsafe-eval' blob:; worker-src blob:; "
                              "style-src 'self' 'unsafe-inline'; connect-src 'self'; img-src data:",
                              sha256_in_base64(own_script_of(report)))};
    // The engine is most of a page, and is the same in all of them.
    std::size_t at = report.size();
    for (const std::string_view engine : {report::packed_engine(), report::packed_map_engine()}) {
        const std::size_t found = engine.empty() ? npos : report.find(engine);
        if (found == npos) continue;
        at = found;
        content.built_in = engine;
    }
    content.start = report.substr(0, at);
    content.end = report.substr(at + content.built_in.size());
    return response_with(std::move(content));
}

}  // namespace galloper::channels
