#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostic.hpp"
#include "core/text.hpp"

namespace galloper {

// What is wrong with a line of orders, and how many characters into it.
struct Slip {
    int offset = 0;
    std::string cause;
    std::string remedy;
};

// As a mistake in the file, where the line begins at that place.
Diagnostic placed(const Slip& slip, Origin line);

// A line of orders as folded words and the marks ( ) , : with a place in it.
class Tokens {
public:
    explicit Tokens(std::string_view text);

    [[nodiscard]] std::size_t left() const { return tokens_.size() - next_; }
    [[nodiscard]] bool done() const { return left() == 0; }

    // The next few words, folded, or as they were typed.
    [[nodiscard]] std::string peek(std::size_t count = 1) const;
    [[nodiscard]] std::string typed(std::size_t count = 1) const;
    [[nodiscard]] std::string_view ahead(std::size_t offset) const;

    [[nodiscard]] int offset() const;  // in characters

    [[nodiscard]] bool sees(std::string_view words) const;
    bool take(std::string_view words);
    void skip(std::size_t count = 1) { next_ += count; }

    // How many words there are before a mark, a joining word or the end, and so could make up one name.
    [[nodiscard]] std::size_t phrase_length() const;
    [[nodiscard]] bool ends_phrase(std::size_t offset) const;

    // Abandons the line by throwing a Slip, which parse_line turns back into a value.
    [[noreturn]] void slip(std::string cause, std::string remedy) const;
    [[noreturn]] void expected(std::string_view what, std::string remedy) const;

private:
    struct Token {
        std::string word;
        std::size_t from;
        std::size_t to;
    };

    std::string_view text_;
    std::vector<Token> tokens_;
    std::size_t next_ = 0;
};

// A name as Tokens::peek would give it.
std::string spoken(std::string_view name);

}  // namespace galloper
