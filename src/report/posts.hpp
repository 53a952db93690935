#pragma once

#include <array>

#include "core/text.hpp"
#include "core/words.hpp"

namespace galloper {

enum class Markup : std::uint8_t { Markdown, Bbcode };

enum class Forum : std::uint8_t { Discourse, Phpbb, Discord };

template <>
struct Words<Forum> {
    static constexpr std::array list{"discourse", "phpbb", "discord"};
};

// What each allows unless its owner has changed it.
struct ForumLimits {
    Markup markup;
    std::size_t post;     // characters
    std::size_t picture;  // bytes
};

ForumLimits limits_of(Forum forum);

inline constexpr std::size_t shortest_post_limit = 500;

// Numbered posts, none longer than the limit, and each with its code blocks closed.
Names split_into_posts(std::string_view text, Markup markup, std::size_t limit);

}  // namespace galloper
