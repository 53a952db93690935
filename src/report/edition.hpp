#pragma once

#include <span>

#include "report/posts.hpp"
#include "report/templates.hpp"
#include "view/view.hpp"

namespace galloper {

enum class Format : std::uint8_t { Html, Json, Text, Markdown, Bbcode, Png };

template <>
struct Words<Format> {
    static constexpr std::array list{"html", "json", "text", "markdown", "bbcode", "png"};
};

std::string_view extension_of(Format format);

// The form in which a report is wanted.
struct Edition {
    Format format = Format::Html;
    std::optional<Forum> forum;        // by default, the usual one for the markup, or the strictest for a picture
    std::optional<std::size_t> limit;  // of a post, in place of the forum's
};

// One viewer's turns, as a single file or as a forum's posts. A picture is of the last turn alone.
Names print(std::span<const View> turns, const Edition& edition, const Templates& templates);

}  // namespace galloper
