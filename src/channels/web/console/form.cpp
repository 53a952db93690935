#include "channels/web/console/form.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <filesystem>
#include <regex>

#include "io/system/glib_handles.hpp"

namespace galloper::channels {
namespace {

LATE_FUNCTION(io::glib_library, g_base64_decode_inplace);

std::string text_in(const io::Json& fields, const std::string& name) {
    const auto field = fields.find(name);
    return field != fields.end() && field->is_string() ? field->get<std::string>() : "";
}

// The remedies were written for the command line, and the console has a button for each of these commands.
std::string with_buttons(std::string remedy) {
    static const std::vector<std::pair<std::regex, std::string>> buttons{
        {std::regex("`galloper rewind[^`]{0,200}`"), "“Rewind”"},
        {std::regex("`galloper pause`"), "“Pause the game”"},
        {std::regex("`galloper resume`"), "“Go on with the game”"},
        {std::regex("`galloper extend`"), "“Extend the deadline”"},
        {std::regex("`galloper fight[^`]{0,200}`"), "“Change how it is fought”"},
        {std::regex("`galloper result[^`]{0,200}`"), "“Enter the result”"},
        {std::regex("`galloper player [^`]{0,200}`( or|, or) `galloper player [^`]{0,200}`"), "“Change”"},
        {std::regex("`galloper player [^`]{0,200}`"), "“Change”"},
        {std::regex("`galloper (status|dispatches)`"), "the game's page"}};
    for (const auto& [command, button] : buttons) remedy = std::regex_replace(remedy, command, button);
    return capitalised(replace_all(remedy, "give “", "press “"));
}

std::string from_base64(std::string text) {
    gsize size = 0;
    if (text.size() > 1) g_base64_decode_inplace(text.data(), &size);
    text.resize(size);
    return text;
}

}  // namespace

Checked<Form> Form::in(const HttpRequest& request) {
    constexpr int deepest = 4;
    constexpr int most_values = 1000;
    int values = 0;
    try {
        io::Json fields =
            io::Json::parse(request.body, [&](int depth, io::Json::parse_event_t /*event*/, io::Json& /*value*/) {
                if (depth > deepest || ++values > most_values) throw std::length_error("a form is never so large");
                return true;
            });
        if (fields.is_object()) return Form(std::move(fields));
    } catch (const std::exception&) {
        // It is refused below.
    }
    return refuse_form("this is not a form that the console sends", "Reload the page, and try again.");
}

std::string Form::text(const std::string& name) const {
    return std::string(trim(text_in(fields_, name)));
}

bool Form::flag(const std::string& name) const {
    return fields_.value(name, io::Json()) == true;
}

Strings Form::texts(const std::string& name) const {
    Strings texts;
    for (const io::Json& item : fields_.value(name, io::Json())) {
        if (item.is_string()) texts.emplace_back(trim(item.get<std::string>()));
    }
    return texts;
}

std::vector<io::Document> Form::files(const std::string& name) const {
    std::vector<io::Document> files;
    for (const io::Json& item : fields_.value(name, io::Json()))
        files.push_back({std::filesystem::path(text_in(item, "name")).filename().string(),
                         from_base64(text_in(item, "bytes"))});
    return files;
}

HttpResponse response_of(const io::Json& json) {
    return json_response(json.dump(-1, ' ', false, io::Json::error_handler_t::replace));
}

std::string refusal_text(const Diagnostics& diagnostics, const std::string& folder) {
    constexpr std::size_t most_shown = 50;
    Strings lines;
    for (const Diagnostic& each : diagnostics.in_file_order()) {
        const bool is_in_file = !each.origin.file.empty() && each.origin.file != folder;
        const std::string place = each.origin.line > 0
                                      ? fmt::format("{}, line {}", each.origin.file, each.origin.line)
                                      : each.origin.file;
        lines.push_back(fmt::format("{}{}. {}", each.severity == Severity::Warning ? "Warning: " : "",
                                    is_in_file ? place + ": " + each.cause : capitalised(each.cause),
                                    with_buttons(each.remedy)));
    }
    if (lines.size() > most_shown) {
        lines[most_shown - 1] = fmt::format("There are {} more.", lines.size() - most_shown + 1);
        lines.resize(most_shown);
    }
    return join(lines, "\n");
}

HttpResponse refusal_response(const Diagnostics& diagnostics, const std::string& folder) {
    return plain_response(refusal_text(diagnostics, folder), HttpStatus::Refused);
}

tl::unexpected<Diagnostics> refuse_form(std::string cause, std::string remedy) {
    return refuse(Origin{}, std::move(cause), std::move(remedy));
}

}  // namespace galloper::channels
