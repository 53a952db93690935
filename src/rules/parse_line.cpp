#include "rules/parse_line.hpp"

#include <fmt/core.h>

namespace galloper {
namespace {

Line take_line(Tokens& tokens, const Lexicon& lexicon) {
    Line line;
    if (tokens.take("if")) {
        line.condition = take_condition(tokens, lexicon);
        if (tokens.done())
            tokens.slip("this condition has no action", "Say what to do, like `if enemy charges: form square`.");
        if (!tokens.take(":") && !tokens.take(",")) {
            tokens.slip(fmt::format("the condition should end before `{}`", tokens.typed(tokens.left())),
                        "Put a colon between the condition and the action, like `if enemy charges: form square`.");
        }
    }
    line.action = take_action(tokens, lexicon);
    if (tokens.sees("then") || tokens.sees(", then"))
        tokens.unsupported("`then` sequences", "Give the next step in a later phase or turn.");
    if (tokens.sees("if"))
        tokens.slip("a condition comes before its action", "Write it like `if enemy charges: form square`.");
    if (!tokens.done()) {
        tokens.slip(fmt::format("`{}` is left over after the order", tokens.typed(tokens.left())),
                    "A line has one action. Remove it, or put it on a line of its own.");
    }
    return line;
}

}  // namespace

tl::expected<Line, Slip> parse_line(std::string_view text, const Lexicon& lexicon) {
    Tokens tokens(text);
    try {
        Line line = take_line(tokens, lexicon);
        line.text = text;
        return line;
    } catch (const Slip& slip) {
        return tl::make_unexpected(slip);
    }
}

}  // namespace galloper
