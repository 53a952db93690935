#pragma once

// Splits a line of orders into words for the parser, and reports where in the line a mistake is.

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/core/diagnostic.hpp"
#include "base/core/text.hpp"
#include "model/rules/order_line.hpp"
#include "orders/language/phrases.hpp"

namespace galloper::orders {

// Says what is wrong with a line of orders, and how many characters into the line the fault is.
struct ParseError {
    int offset = 0;
    std::string cause;
    std::string remedy;
};

// Why a line is refused, or nothing if it is not.
using Objection = std::optional<ParseError>;

// Turns the error into a diagnostic, given where in its file the line begins.
Diagnostic placed(const ParseError& error, Origin line);

// A cursor over a line of orders, which is split into folded words and the marks `(`, `)`, `,` and `:`. Square
// brackets count as round ones, and a semicolon as a comma.
class Tokens {
public:
    explicit Tokens(std::string_view text);

    [[nodiscard]] std::size_t left() const { return words_->tokens.size() - next_; }
    [[nodiscard]] bool done() const { return left() == 0; }

    // `peek` returns the next few words folded, `typed` returns them as they were typed, and `ahead` returns one
    // folded word.
    [[nodiscard]] std::string peek(std::size_t count = 1) const { return std::string(words_ahead(count)); }
    [[nodiscard]] std::string typed(std::size_t count = 1) const;
    [[nodiscard]] std::string_view ahead(std::size_t offset) const {
        return offset < left() ? words_->tokens[next_ + offset].word : std::string_view();
    }

    // This is `peek` without the copy. The words last as long as any cursor over the line does.
    [[nodiscard]] std::string_view words_ahead(std::size_t count) const;

    [[nodiscard]] std::string_view last_word() const {
        return next_ > 0 ? words_->tokens[next_ - 1].word : std::string_view();
    }

    [[nodiscard]] int offset() const;  // How many characters into the line the next word is.

    [[nodiscard]] bool sees(std::string_view words) const;
    bool take(std::string_view words);
    // The longest of the phrases that fits is used.
    [[nodiscard]] bool sees_any(Phrases phrases) const { return !longest_of(phrases).empty(); }
    bool take_any(Phrases phrases);
    void skip(std::size_t count = 1) { next_ += count; }

    // Counts the words before a mark, a joining word or the end of the line. That many could make up one name.
    [[nodiscard]] std::size_t phrase_length() const;
    [[nodiscard]] bool ends_phrase(std::size_t offset) const;
    // Whether the word could follow a whole name. Any other is taken for part of a name that is misspelt.
    [[nodiscard]] bool ends_name(std::size_t offset) const;

    // These are the friend and the place that the line has last named, for a later `it` or `his`.
    std::string last_friend;
    std::optional<Place> last_place;

    // These abandon the line by throwing a ParseError, which `parse_line` turns back into a value.
    [[noreturn]] void fail(std::string cause, std::string remedy) const;
    [[noreturn]] void expected(std::string_view what, std::string remedy) const;

private:
    struct Token {
        std::string_view word;  // This is part of the folded line.
        std::size_t from;
        std::size_t to;
    };

    struct Words {
        std::string folded;  // The words have one space between them.
        std::vector<Token> tokens;
    };

    [[nodiscard]] std::string_view longest_of(Phrases phrases) const;

    std::string_view text_;
    // The parser copies a cursor whenever it may have to go back, so the copies share their words.
    std::shared_ptr<const Words> words_;
    std::size_t next_ = 0;
};

// Folds a name as `Tokens::peek` would, so that it can be compared with the words of a line.
std::string as_tokens(std::string_view name);

}  // namespace galloper::orders
