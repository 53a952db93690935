#include "orders/check/check_dialogue.hpp"

#include <fmt/core.h>

#include <set>

#include "base/core/lists.hpp"
#include "orders/check/check_line.hpp"
#include "orders/check/name_index.hpp"
#include "orders/language/line_kinds.hpp"
#include "orders/plan/order_evaluator.hpp"

namespace galloper::orders {
namespace {

View as_played(View view) {
    ++view.turn;
    return view;
}

class DialogueChecker {
public:
    DialogueChecker(const View& view, Diagnostics& diagnostics)
        : view_(as_played(view)), names_(view_), indexed_(view_), diagnostics_(diagnostics) {}

    [[nodiscard]] Dialogue take() { return std::move(dialogue_); }

    void check_options(const WrittenDeclaration& entry) {
        const std::vector<const Question*> asked = questions_for(entry.name);
        if (asked.empty()) return;
        std::vector<Line> lines;
        for (const WrittenList& list : entry.lists) {
            if (!list.phases.text.empty())
                error(list.phases, fmt::format("`{}` is not an option", list.phases.text),
                      "Put each option on a line of its own, after a dash.");
            std::ranges::move(lines_of(list, asked), std::back_inserter(lines));
        }
        if (!lines.empty()) dialogue_.options[name_of(*asked.front())] = std::move(lines);
    }

    // A list with no cue answers every option that has none of its own.
    void check_answers(const WrittenDeclaration& entry) {
        const std::vector<const Question*> asked = questions_for(entry.name);
        if (asked.empty()) return;
        std::vector<Response> responses;
        std::vector<Response> otherwise;
        for (const WrittenList& list : entry.lists) {
            const bool is_general = list.phases.text.empty() || as_tokens(list.phases.text) == "otherwise";
            const std::vector<Response> cues = cues_meant(is_general ? WrittenText() : list.phases, asked);
            for (const Line& line : lines_of(list, asked)) {
                for (const Response& cue : cues)
                    (is_general ? otherwise : responses).push_back({cue.foe, cue.action, line});
            }
        }
        std::erase_if(otherwise, [&](const Response& general) {
            return std::ranges::any_of(responses, [&](const Response& own) {
                return own.foe == general.foe && own.action == general.action;
            });
        });
        add_all(responses, otherwise);
        dialogue_.answers[name_of(*asked.front())] = std::move(responses);
    }

    // A pick may name an option by its number, its line or its action.
    void check_pick(const WrittenEntry& entry) {
        const std::vector<const Question*> asked = questions_for(entry.name);
        if (asked.empty() || entry.value.text.empty()) return;
        const std::string said = as_tokens(entry.value.text);
        std::vector<const ObservedOption*> by_line;
        std::vector<const ObservedOption*> by_action;
        Strings listed;
        for (const ObservedOption& option : asked.front()->options) {
            listed.push_back(fmt::format("{} for `{}`", listed.size() + 1, option.line));
            if (said == std::to_string(listed.size()) || said == as_tokens(option.line) ||
                said == as_tokens(fmt::format("{}. {}", listed.size(), option.line)))
                by_line.push_back(&option);
            if (said == as_tokens(option.action) ||
                said == as_tokens(option.line.substr(option.line.rfind(':') + 1)))
                by_action.push_back(&option);
        }
        const std::vector<const ObservedOption*>& meant = by_line.empty() ? by_action : by_line;
        if (meant.size() != 1)
            return error(
                entry.value,
                fmt::format(fmt::runtime(meant.empty() ? "`{}` is not one of the options that you listed for {}"
                                                       : "`{}` could be more than one of the options for {}"),
                            entry.value.text, name_of(*asked.front())),
                fmt::format("Write {}.", list_with(listed, "or")));
        dialogue_.picks[name_of(*asked.front())] = meant.front()->line;
    }

private:
    void error(const WrittenText& where, std::string cause, std::string remedy) {
        diagnostics_.error(where.origin, std::move(cause), std::move(remedy));
    }

    [[nodiscard]] const std::string& name_of(const Question& question) const {
        return view_.units[question.unit.unit.value()].name;
    }

    std::vector<const Question*> questions_for(const WrittenText& name) {
        std::vector<const Question*> asked;
        std::set<std::string> names;
        for (const Question& question : view_.pause.value().questions) {
            names.insert(name_of(question));
            if (as_tokens(name_of(question)) == as_tokens(name.text)) asked.push_back(&question);
        }
        if (asked.empty()) {
            error(name, fmt::format("no unit called `{}` is in this dialogue", name.text),
                  suggest_one_of(name.text, {names.begin(), names.end()}));
        } else if (!entered_.insert(name_of(*asked.front())).second) {
            error(name, name_of(*asked.front()) + " already has an entry", "Put them together, or remove one.");
        }
        return asked;
    }

    // Where the unit faces only one enemy, the label may be left out.
    std::vector<Response> cues_meant(const WrittenText& cue, const std::vector<const Question*>& asked) {
        std::vector<Response> cues;
        Strings known;
        for (const Question* question : asked) {
            for (const ObservedOption& option : question->options) {
                known.push_back(cue_for(*question, option));
                if (cue.text.empty() || as_tokens(cue.text) == as_tokens(known.back()) ||
                    (asked.size() == 1 && as_tokens(cue.text) == as_tokens(option.action)))
                    cues.push_back({question->foes.front().contact.value(), option.action});
            }
        }
        if (cues.empty())
            error(cue, fmt::format("`{}` is not one of Red's options", cue.text),
                  fmt::format("Answer {}, or `otherwise`.", list_with(known, "or")));
        return cues;
    }

    std::vector<Line> lines_of(const WrittenList& list, const std::vector<const Question*>& asked) {
        std::vector<Line> lines;
        for (const WrittenText& text : list.lines) {
            if (auto line = read(text.text, asked)) {
                lines.push_back(std::move(*line));
            } else {
                diagnostics_.add(placed(line.error(), text.origin));
            }
        }
        return lines;
    }

    // A line that the pause itself has offered may be a command's, or a step of a sequence, and is taken as it is.
    [[nodiscard]] tl::expected<Line, ParseError> read(const std::string& text,
                                                      const std::vector<const Question*>& asked) const {
        std::vector<ContactId> foes;
        for (const Question* question : asked) {
            for (const Party& foe : question->foes) foes.push_back(foe.contact.value());
            const auto is_it = [&](const ObservedOption& option) {
                return as_tokens(option.line) == as_tokens(text);
            };
            if (std::ranges::any_of(question->options, is_it)) return names_.parse(text);
        }
        auto line = check_line(names_, *names_.find(name_of(*asked.front())), text).map([](const Line* checked) {
            return *checked;
        });
        if (!line && fold(text.substr(text.rfind(':') + 1)).find(" or ") != npos && !fold(text).starts_with("if "))
            return tl::make_unexpected(
                ParseError{0, "this line has more than one action", "Give each a line of its own, after a dash."});
        if (!line) return line;
        keep_standing(*line);
        if (is_sequence(*line) || steps_of(*line).back()->verb == Verb::KeepStation)
            return tl::make_unexpected(ParseError{0, "a dialogue is about one action, in this phase",
                                                  "Keep `then`, `deploy`, manoeuvres and tasks for your lists."});
        OrderEvaluator evaluator({indexed_, asked.front()->unit.unit.value(), std::move(foes), by_label},
                                 {{&*line, ""}});
        if (!evaluator.choices(0).empty()) return line;
        return tl::make_unexpected(
            ParseError{0,
                       fmt::format("{} would pass this line over, as {}", name_of(*asked.front()),
                                   evaluator.objection(0, {}).value()),
                       "Change it, or remove it."});
    }

    View view_;
    NameIndex names_;
    IndexedView indexed_;
    Diagnostics& diagnostics_;
    Dialogue dialogue_;
    std::set<std::string> entered_;
};

}  // namespace

Dialogue check_dialogue(const View& view, const WrittenOneOffs& written, Diagnostics& diagnostics) {
    DialogueChecker checker(view, diagnostics);
    for (const WrittenDeclaration& entry : written.options) checker.check_options(entry);
    for (const WrittenDeclaration& entry : written.answers) checker.check_answers(entry);
    for (const WrittenEntry& entry : written.picks) checker.check_pick(entry);
    return checker.take();
}

WrittenOneOffs usual_dialogue(const View& view) {
    WrittenOneOffs usual;
    const Pause& pause = view.pause.value();
    for (const Question& question : pause.questions) {
        const WrittenText name{view.units[question.unit.unit.value()].name};
        if (pause.call == PauseStep::Pick) usual.picks.push_back({name});
        if (pause.call == PauseStep::Options) usual.options.push_back({name, {{}}});
        if (pause.call == PauseStep::Answers &&
            (usual.answers.empty() || usual.answers.back().name.text != name.text))
            usual.answers.push_back({name});
        for (const ObservedOption& option : question.options) {
            if (pause.call == PauseStep::Options) usual.options.back().lists.front().lines.push_back({option.line});
            if (pause.call == PauseStep::Answers)
                usual.answers.back().lists.push_back({{cue_for(question, option)}, {{option.line}}});
        }
    }
    return usual;
}

std::string cue_for(const Question& question, const ObservedOption& option) {
    return label_of(question.foes.front().contact.value()) + " " + option.action;
}

}  // namespace galloper::orders
