#include "rules/parse_line.hpp"

namespace galloper {
namespace {

Appearance take_appearance(Tokens& tokens, const Lexicon& lexicon) {
    const auto named = lexicon.friends.match(tokens);
    if (!named || tokens.ahead(named->words) != "at") return {take_friend(tokens, lexicon)};
    tokens.skip(named->words + 1);
    return {*named->meaning, take_place(tokens, lexicon)};
}

bool takes_another(Tokens& tokens) {
    if (tokens.sees(", then") || tokens.sees("and then")) return false;
    return tokens.take(", and") || tokens.take(",") || tokens.take("and");
}

}  // namespace

void take_revelation(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    if (tokens.done())
        tokens.expected("`all`, or the units to reveal",
                        "Write it like `reveal all` or `reveal 1st Brigade, 2nd Brigade`.");
    if (!lexicon.friends.match(tokens) && tokens.take("all")) {
        if (!tokens.take("dropping") && !tokens.take(", dropping")) return;
        tokens.take("the");
        step.dropping = tokens.take("head") ? Dropping::Head : Dropping::Tail;
        if (step.dropping == Dropping::Tail && !tokens.take("tail"))
            tokens.expected("`head` or `tail`", "Write it like `reveal all dropping head`.");
        return;
    }
    do {
        step.troops.push_back(take_appearance(tokens, lexicon));
    } while (takes_another(tokens));
}

void take_detachment(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    const std::string example = "send 2 blocks to (40, 14)";
    const Tokens at_number = tokens;
    step.blocks = take_number(tokens, "blocks", example);
    if (step.blocks == 0) at_number.slip("this sends no blocks", "Send at least one.");
    if (!tokens.take("blocks to") && !tokens.take("block to"))
        tokens.expected("`blocks to` and a place", "Write it like `" + example + "`.");
    step.place = take_place(tokens, lexicon);
}

}  // namespace galloper
