#include "rules/parse_line.hpp"

#include <fmt/core.h>

namespace galloper {
namespace {

// Words that people expect the language to have. They are looked for only in a line that has been refused.
std::optional<Slip> plain_english_in(Tokens tokens) {
    for (; !tokens.done(); tokens.skip()) {
        const std::string cause = fmt::format("a line has no `{}`", tokens.peek());
        if (tokens.sees("else") || tokens.sees("otherwise"))
            return Slip{tokens.offset(), cause, "Put what to do otherwise on the next line."};
        if (tokens.sees("until") || tokens.sees("unless") || tokens.sees("when")) {
            return Slip{
                tokens.offset(), cause,
                "Begin with `if`, as in `if enemy within 4: fire`, and put what to do meanwhile on the next line."};
        }
    }
    return std::nullopt;
}

Line take_line(Tokens& tokens, const Lexicon& lexicon) {
    Line line{.words = tokens.peek(tokens.left())};
    Condition condition;
    if (tokens.take("if")) {
        condition = take_condition(tokens, lexicon);
        if (tokens.done())
            tokens.slip("this condition has no action", "Say what to do, like `if enemy charges: form square`.");
        if (tokens.sees("then"))
            tokens.slip("`then` joins one action to the next",
                        "Put a colon in its place, like `if enemy charges: form square`.");
        if (!tokens.take(":") && !tokens.take(",")) {
            tokens.slip(fmt::format("the condition should end before `{}`", tokens.typed(tokens.left())),
                        "Put a colon between the condition and the action, like `if enemy charges: form square`.");
        }
    }
    do {
        if (tokens.sees("if"))
            tokens.slip("a line has one condition, at its start", "Put this step on a line of its own.");
        line.stages.push_back({condition, take_action(tokens, lexicon)});
    } while (tokens.take("then") || tokens.take(", then") || tokens.take("and then"));
    if (tokens.sees("if"))
        tokens.slip("a condition comes before its action", "Write it like `if enemy charges: form square`.");
    if (!tokens.done()) {
        tokens.slip(fmt::format("`{}` is left over after the order", tokens.typed(tokens.left())),
                    "Put `then` before a step that comes later, or give it a line of its own.");
    }
    return line;
}

}  // namespace

tl::expected<Line, Slip> parse_line(std::string_view text, const Lexicon& lexicon) {
    try {
        Tokens tokens(text);
        Line line = take_line(tokens, lexicon);
        line.text = text;
        return line;
    } catch (const Slip& slip) {
        return tl::make_unexpected(plain_english_in(Tokens(text)).value_or(slip));
    }
}

}  // namespace galloper
