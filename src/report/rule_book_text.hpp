#pragma once

#include <cstdint>

#include "report/templates.hpp"
#include "rules/rule_book.hpp"

namespace galloper {

enum class BookForm : std::uint8_t { Text, Page, PartOfPage };

// Made from the same frozen text that a game is played by.
std::string rule_book_of(const RuleBook& rules, BookForm form, const Templates& templates);

}  // namespace galloper
