#include "cli/output_format.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>

namespace galloper {

bool is_for_terminal(const ReportRequest& request) {
    return (request.output.empty() || request.output == "-") && isatty(STDOUT_FILENO) != 0;
}

std::optional<Format> format_by_ending(const std::string& file) {
    for (const Format format : all_values<Format>()) {
        if (fold(file).ends_with(fmt::format(".{}", extension_of(format)))) return format;
    }
    return fold(file).ends_with(".htm") ? std::optional(Format::Html) : std::nullopt;
}

// A page holds the player's key, so it is never written where something else was meant.
std::optional<std::string> doubt_about(const ReportRequest& request, const std::string& format_given) {
    const auto& [format, forum, limit] = request.edition;
    const std::filesystem::path output = request.output;
    if (format_given.empty() && !forum && output.has_extension() && !std::filesystem::is_directory(output) &&
        !format_by_ending(request.output))
        return fmt::format(
            "Galloper does not write `{}` files. End the name with .html, .png, .md, .bbcode, .txt or .json, or "
            "give `--format`",
            output.extension().string());
    const bool is_post = format == Format::Markdown || format == Format::Bbcode;
    if (forum && format != Format::Png &&
        (!is_post || (format == Format::Markdown) != (limits_of(*forum).markup == Markup::Markdown)))
        return fmt::format("{} does not take {}. Leave the format to `--forum`", word(*forum), word(format));
    return limit && !is_post ? std::optional<std::string>("`--limit` is for markdown and bbcode") : std::nullopt;
}

Format usual_format(const ReportRequest& request) {
    const std::optional<Format> by_ending = format_by_ending(request.output);
    if (by_ending && !(request.edition.forum && by_ending == Format::Text)) return *by_ending;
    if (request.edition.forum)
        return limits_of(*request.edition.forum).markup == Markup::Markdown ? Format::Markdown : Format::Bbcode;
    return is_for_terminal(request) ? Format::Text : Format::Html;
}

}  // namespace galloper
