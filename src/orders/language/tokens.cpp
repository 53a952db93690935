#include "orders/language/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/core/lists.hpp"
#include "base/core/text.hpp"

namespace galloper::orders {
namespace {

constexpr std::string_view marks = "(),:";

bool ends_word(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '(' || c == ')' || c == ',' || c == ':' || c == ';' ||
           c == '[' || c == ']';
}

// Strips the quotes round a name, an inch mark and a closing full stop, since they carry no meaning.
std::string_view bare(std::string_view word) {
    const auto is_quote = [](char c) { return c == '"' || c == '\''; };
    while (!word.empty() && (is_quote(word.back()) || word.back() == '.' || word.back() == '!'))
        word.remove_suffix(1);
    while (!word.empty() && is_quote(word.front())) word.remove_prefix(1);
    return word == "[" ? "(" : word == "]" ? ")" : word == ";" ? "," : word;
}

// Returns the words folded, with one space between them. `note` is given the length of each folded word, and where
// in the text it begins and ends.
template <class Note>
std::string fold_words(std::string_view text, const Note& note) {
    const auto is_folded = [](char c) { return c > ' ' && c < 0x7F && (c < 'A' || c > 'Z'); };
    std::string words;
    words.reserve(text.size());
    for (std::size_t from = 0, to = 1; from < text.size(); from = to++) {
        if (text[from] == ' ') continue;
        while (!ends_word(text[from]) && to < text.size() && !ends_word(text[to])) ++to;
        const std::string_view typed = text.substr(from, to - from);
        const bool needs_folding = !std::ranges::all_of(typed, is_folded);
        const std::string folded = needs_folding ? fold(typed) : std::string();
        const std::string_view word = bare(needs_folding ? folded : typed);
        if (word.empty()) continue;
        if (!words.empty()) words += ' ';
        words += word;
        note(word.size(), from, to);
    }
    return words;
}

}  // namespace

Diagnostic placed(const ParseError& error, Origin line) {
    line.column += error.offset;
    return {std::move(line), Severity::Error, error.cause, error.remedy};
}

Tokens::Tokens(std::string_view text) : text_(text) {
    auto words = std::make_shared<Words>();
    words->tokens.reserve(text.size() / 3);
    std::vector<std::size_t> lengths;
    lengths.reserve(text.size() / 3);
    words->folded = fold_words(text, [&](std::size_t length, std::size_t from, std::size_t to) {
        words->tokens.push_back({{}, from, to});
        lengths.push_back(length);
    });
    for (std::size_t i = 0, start = 0; i < lengths.size(); start += lengths[i++] + 1)
        words->tokens[i].word = std::string_view(words->folded).substr(start, lengths[i]);
    words_ = std::move(words);
}

std::string_view Tokens::words_ahead(std::size_t count) const {
    count = std::min(count, left());
    return count == 0 ? std::string_view() : std::string_view(ahead(0).begin(), ahead(count - 1).end());
}

std::string Tokens::typed(std::size_t count) const {
    count = std::min(count, left());
    if (count == 0) return "";
    const std::size_t from = words_->tokens[next_].from;
    return std::string(text_.substr(from, words_->tokens[next_ + count - 1].to - from));
}

bool Tokens::sees(std::string_view words) const {
    if (done()) return words.empty();
    if (!words.starts_with(ahead(0).front())) return false;
    for (std::size_t i = 0; i < left(); ++i) {
        const std::string_view word = ahead(i);
        if (!words.starts_with(word)) return false;
        if (words.size() == word.size()) return true;
        if (words[word.size()] != ' ') return false;
        words.remove_prefix(word.size() + 1);
    }
    return false;
}

bool Tokens::take(std::string_view words) {
    if (!sees(words)) return false;
    skip(static_cast<std::size_t>(std::ranges::count(words, ' ')) + 1);
    return true;
}

std::string_view Tokens::longest_of(Phrases phrases) const {
    std::string_view longest;
    if (!phrases.may_begin_with(ahead(0))) return longest;
    const std::string_view all = phrases.text();
    const char first = ahead(0).front();
    for (std::size_t from = all.find(first); from != npos; from = all.find(first, from + 1)) {
        if (from > 0 && all[from - 1] != '|') continue;
        const std::string_view phrase = all.substr(from, all.find('|', from) - from);
        if (phrase.size() > longest.size() && sees(phrase)) longest = phrase;
    }
    return longest;
}

bool Tokens::take_any(Phrases phrases) {
    const std::string_view longest = longest_of(phrases);
    return !longest.empty() && take(longest);
}

bool Tokens::ends_phrase(std::size_t offset) const {
    constexpr auto joining =
        std::to_array<std::string_view>({"and", "or", "then", "via", "facing", "to", "if", "when", "unless",
                                         "while", "until", "till", "but", "else", "otherwise"});
    const std::string_view word = ahead(offset);
    return word.empty() || marks.find(word[0]) != npos || contains(joining, word) ||
           (word == "in" && ahead(offset + 1) == "ordre");
}

bool Tokens::ends_name(std::size_t offset) const {
    constexpr auto following = std::to_array<std::string_view>(
        {"in",      "at",      "by",     "on",        "for",    "from",     "with",   "as",    "along",
         "through", "towards", "toward", "against",   "once",   "after",    "before", "now",   "immediately",
         "quickly", "please",  "using",  "over",      "across", "whenever", "north",  "south", "east",
         "west",    "behind",  "only",   "alongside", "beside", "a"});
    return ends_phrase(offset) || contains(following, ahead(offset));
}

std::size_t Tokens::phrase_length() const {
    std::size_t length = 0;
    while (!ends_phrase(length)) ++length;
    return length;
}

int Tokens::offset() const {
    return count_characters(text_.substr(0, done() ? text_.size() : words_->tokens[next_].from));
}

void Tokens::fail(std::string cause, std::string remedy) const {
    throw ParseError{offset(), std::move(cause), std::move(remedy)};
}

void Tokens::expected(std::string_view what, std::string remedy) const {
    if (done()) fail(fmt::format("the line ends where {} should be", what), std::move(remedy));
    fail(fmt::format("`{}` is not {}", typed(std::max<std::size_t>(1, phrase_length())), what), std::move(remedy));
}

std::string as_tokens(std::string_view name) {
    return fold_words(name, [](std::size_t /*length*/, std::size_t /*from*/, std::size_t /*to*/) {});
}

}  // namespace galloper::orders
