#pragma once

#include <span>
#include <string_view>

namespace galloper {

struct RuleChapter {
    std::string_view table;
    std::string_view meaning;
};

// Every table that a rule set can have, in the order in which a player would read them.
std::span<const RuleChapter> chapters();

// What a key means, where its name does not say. Empty if there is nothing to add.
std::string_view gloss_on(std::string_view table, std::string_view key);

}  // namespace galloper
