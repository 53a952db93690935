#include "orders/language/parse_line.hpp"

#include <fmt/core.h>

#include "base/core/catching.hpp"
#include "orders/conditions/conditions.hpp"
#include "orders/language/idle_words.hpp"
#include "orders/language/line_kinds.hpp"
#include "orders/language/parse_action.hpp"
#include "orders/verbs/parse_march.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

constexpr Phrases words_for_if = "if|when|whenever|once|should|as soon as|in case|only if|only when";
constexpr Phrases words_for_while = "while|as long as|so long as";
constexpr Phrases words_for_time = "from turn|after turn|before turn|on turn|at turn|in turn";
constexpr Phrases words_for_then = "then|, then|and then|, and then";

// Whether the words are such as `on turn 4`, `turn 4:` or `at 10:00`. Alone, `turn 45` would be an order.
bool sees_time(const Tokens& tokens) {
    const bool has_number = !tokens.ahead(1).empty() && is_digit(tokens.ahead(1).front());
    return tokens.sees_any(words_for_time) ||
           (has_number && tokens.sees("turn") &&
            (tokens.left() == 2 || tokens.ahead(2) == ":" || tokens.ahead(2) == "onwards")) ||
           (has_number && tokens.sees_any("at|from|after|before") && tokens.ahead(2) == ":" &&
            tokens.ahead(3).size() == 2 && is_digit(tokens.ahead(3).front()));
}

// In `counter-attack and retake it`, the second verb adds nothing.
bool says_the_same(const Step& first, const Step& second) {
    const bool is_same_place = first.place && second.place && first.place->at == second.place->at;
    return first.verb == second.verb && ((is_task(first.verb) && is_same_place) ||
                                         (first.verb == Verb::Join && first.friend_name == second.friend_name));
}

class LineParser {
public:
    LineParser(std::string_view text, const Lexicon& lexicon)
        : tokens_(text), lexicon_(lexicon), line_{std::string(text), tokens_.peek(tokens_.left())} {}

    Line parse() {
        if (tokens_.take_any("otherwise|else|or else")) tokens_.take_any(":|,");
        if ((sees_condition() && tokens_.left() > 2) || tokens_.sees_any("if|until|till")) take_opening_condition();
        take_stage();
        while (take_link()) {
            if (tokens_.take_any("repeat|start again")) {
                line_.repeats = true;
                break;
            }
            take_stage();
        }
        skip_idle_words(tokens_);
        if (tokens_.sees_any("else|otherwise|, else|, otherwise"))
            tokens_.fail("a line has no `otherwise`", "Put what to do otherwise on the next line.");
        if (!tokens_.done())
            tokens_.fail(fmt::format("`{}` is left over after the order", tokens_.typed(tokens_.left())),
                         "Put `then` before a step that comes later, or give it a line of its own.");
        settle_how_it_ends(line_, condition_);
        return std::move(line_);
    }

private:
    [[nodiscard]] bool sees_condition() const {
        return !tokens_.sees_any("if possible|once there|when there") &&
               (tokens_.sees_any(words_for_if) || tokens_.sees_any(words_for_while) || sees_time(tokens_) ||
                tokens_.sees("unless"));
    }

    // In `fire at E3 until it routs`, the `it` is E3.
    [[nodiscard]] std::optional<ContactId> last_target() const {
        if (line_.stages.empty()) return std::nullopt;
        const Step& step = line_.stages.back().action.back();
        return step.aim == TargetChoice::Named ? std::optional(step.contact) : std::nullopt;
    }

    Condition take_any_condition() {
        const Tokens start = tokens_;
        const bool is_denied = tokens_.take_any("unless|until|till");
        const bool must_stay_true = is_denied || tokens_.take_any(words_for_while);
        if (!must_stay_true) tokens_.take_any(words_for_if);
        std::optional<Condition> condition = take_condition(tokens_, lexicon_, last_target());
        if (is_denied) condition = opposite_of(*condition);
        if (!condition)
            start.fail(fmt::format("`{}` cannot be followed by a condition with `and`", start.peek()),
                       "Write an `if` line for that case, and put this order on the line below it.");
        for (AllOf& all : *condition) {
            for (Clause& clause : all) clause.must_stay_true = must_stay_true;
        }
        return std::move(*condition);
    }

    void take_colon() {
        if (tokens_.done())
            tokens_.fail("this condition has no action", "Say what to do, like `if enemy charges: form square`.");
        if (!tokens_.take_any(":|,|then|, then|: then") && !sees_verb(tokens_))
            tokens_.fail(fmt::format("the condition should end before `{}`", tokens_.typed(tokens_.left())),
                         "Put a colon between the condition and the action, like `if enemy charges: form square`.");
    }

    void take_opening_condition() {
        condition_ = take_any_condition();
        take_colon();
    }

    bool take_link() {
        is_joined_by_and_ = !tokens_.take_any(words_for_then);
        return !is_joined_by_and_ || (!tokens_.sees_any(", else|, otherwise") && tokens_.take_any("and|, and|,"));
    }

    // Two steps share a phase if the rules allow that. Otherwise one follows the other.
    void add(Step step, bool may_share) {
        Stage* last = line_.stages.empty() ? nullptr : &line_.stages.edit().back();
        if (may_share && last != nullptr && says_the_same(last->action.back(), step)) return;
        if (may_share && last != nullptr && last->action.size() == 1 && !last->is_prolonged() &&
            chain_for(*lexicon_.rules, last->action.front(), step) != nullptr)
            return last->action.push_back(std::move(step));
        line_.stages.edit().emplace_back().action.push_back(std::move(step));
    }

    // `advance and fire` does not say how far to go first. Troops that advance on an enemy halt at close range.
    void end_march_before_fight(const Tokens& start, const Step& step) {
        Stage& last = line_.stages.edit().back();
        Step& march = last.action.back();
        const bool fights = step.verb == Verb::Fire || step.verb == Verb::Charge;
        if (fights && march.verb == Verb::Advance && march.towards_enemy && !march.distance && !march.stops_at)
            march.stops_at = close_musket_range(*lexicon_.rules);
        if (march.verb == Verb::Advance && !march.distance && !march.stops_at && !last.is_prolonged() && fights)
            start.fail(fmt::format("a unit cannot advance and {} in one phase", word(step.verb)),
                       fmt::format("Say how far it is to go first, like `advance until enemy within 4 then {}`.",
                                   word(step.verb)));
    }

    void take_implied_condition(const Tokens& start, Condition condition) {
        if (!line_.stages.empty())
            start.fail("this step has a condition of its own", "Put it on a line of its own, above this one.");
        // `if fired on: return fire` says the same thing twice.
        const auto asks_the_same = [&](const AllOf& all) {
            return contains(all, ClauseTest::UnderFire, &Clause::test) &&
                   condition.back().front().test == ClauseTest::UnderFire;
        };
        condition_ = std::ranges::any_of(condition_, asks_the_same) ? condition_ : both(condition_, condition);
    }

    void take_stage() {
        const std::size_t first = line_.stages.size();
        const Tokens start = tokens_;
        Condition waits_for;
        if (first > 0 && sees_condition()) {
            waits_for = take_any_condition();
            take_colon();
        }
        bool may_share = is_joined_by_and_ && waits_for.empty();
        std::vector<Step> steps = take_steps(tokens_, lexicon_);
        if (may_share) end_march_before_fight(start, steps.front());
        // Guns that limber in order to get away do so at once.
        if (may_share && steps.front().verb == Verb::Withdraw &&
            line_.stages.back().action.back().verb == Verb::Limber)
            steps.front().verb = steps.front().is_behind ? Verb::TakeCover : Verb::MoveTo;
        if (!steps.front().only_if.empty()) take_implied_condition(start, std::move(steps.front().only_if));
        for (Step& step : steps) add(std::move(step), std::exchange(may_share, true));
        take_duration(line_.stages.edit().back());
        if (Tokens rest = tokens_; rest.take(",") && (rest.sees("unless") || rest.sees_any(words_for_while)))
            tokens_ = rest;
        if (sees_condition() && waits_for.empty()) waits_for = take_closing_condition(first);
        if (!waits_for.empty()) wait_at(start, first, std::move(waits_for));
    }

    // A condition after the first step is the line's own. Returns one that belongs to a later step.
    Condition take_closing_condition(std::size_t first) {
        const Tokens start = tokens_;
        Condition condition = take_any_condition();
        if (first > 0 && line_.stages.size() > first && is_joined_by_and_)
            start.fail(
                "this condition could be for the whole line, or for its last step",
                "Put it at the start for the whole line. For the last step alone, write `then` in place of `and`.");
        if (first > 0 && line_.stages.size() > first) return condition;
        if (!condition_.empty())
            start.fail("this line has a condition already", "Join the two with `and`, at the start of the line.");
        condition_ = std::move(condition);
        return {};
    }

    void wait_at(const Tokens& start, std::size_t stage, Condition condition) {
        if (start.sees("if") && is_joined_by_and_)
            start.fail("this step has a condition of its own", "Put it on a line of its own, above this one.");
        if (is_task(line_.stages.at(stage).action.back().verb) && asks_for_declarations(condition))
            start.fail("a task is chosen as the turn begins, before the enemy declares anything",
                       "Ask what can be seen, like `enemy within 8`.");
        line_.stages.edit().at(stage).waits_for = std::move(condition);
    }

    void take_duration(Stage& stage) {
        const Tokens start = tokens_;
        // `hold unless outflanked, then fall back` goes on to the next step, and so means `until`.
        const bool leads_on = tokens_.sees("unless") && tokens_.peek(tokens_.left()).find(" then ") != npos;
        Step& step = stage.action.back();
        // Troops that hold for a time do not thereby hold their fire.
        if (step.verb == Verb::Hold && (leads_on || tokens_.sees_any("until|till|, until|for")))
            step.verb = Verb::StandFast;
        if (tokens_.take_any("until|till|, until") || (leads_on && tokens_.take("unless"))) {
            stage.until = take_condition(tokens_, lexicon_, last_target());
            return;
        }
        if (tokens_.take_any("this turn|for this turn")) stage.turns = 1;
        // `wait two turns` leaves out the `for`.
        const bool sees_turns = tokens_.ahead(1) == "turn" || tokens_.ahead(1) == "turns";
        if (!tokens_.take("for") && (!sees_turns || step.verb != Verb::StandFast || tokens_.ends_name(0))) return;
        constexpr auto numbers = std::to_array<Phrases>({"a|one", "two", "three", "four", "five", "six"});
        const auto number = std::ranges::find_if(numbers, [&](Phrases each) { return tokens_.take_any(each); });
        stage.turns = number != numbers.end() ? static_cast<int>(number - numbers.begin()) + 1
                                              : take_number(tokens_, "turns", "hold for 2 turns");
        if (!tokens_.take_any("turn|turns") || stage.turns == 0)
            start.fail("`for` gives a number of turns", "Write it like `hold for 2 turns`.");
    }

    Tokens tokens_;
    const Lexicon& lexicon_;
    Line line_;
    Condition condition_;
    bool is_joined_by_and_ = false;
};

}  // namespace

bool sees_opening_condition(Tokens tokens) {
    return sees_time(tokens) || ((tokens.take_any(words_for_if) || tokens.take_any(words_for_while) ||
                                  tokens.take_any("unless|until")) &&
                                 !tokens.done() && !tokens.sees(":"));
}

tl::expected<Line, ParseError> parse_line(std::string_view text, const Lexicon& lexicon) {
    return catching<ParseError>([&] { return LineParser(text, lexicon).parse(); });
}

}  // namespace galloper::orders
