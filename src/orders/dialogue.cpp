#include "orders/dialogue.hpp"

#include <fmt/core.h>

#include <set>

#include "core/lists.hpp"
#include "orders/read_order.hpp"
#include "orders/reading.hpp"
#include "orders/roll_call.hpp"
#include "rules/parse_line.hpp"

namespace galloper {
namespace {

View as_played(View view) {
    ++view.turn;
    return view;
}

class Listener {
public:
    Listener(const View& view, Diagnostics& diagnostics)
        : view_(as_played(view)), roll_(view_), outlook_(view_), diagnostics_(diagnostics) {}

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
            const bool is_general = list.phases.text.empty() || spoken(list.phases.text) == "otherwise";
            const std::vector<Response> cues = cues_meant(is_general ? Phrase() : list.phases, asked);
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

    // By its number, its line, or its action.
    void check_pick(const WrittenEntry& entry) {
        const std::vector<const Question*> asked = questions_for(entry.name);
        if (asked.empty() || entry.value.text.empty()) return;
        const std::string said = spoken(entry.value.text);
        std::vector<const Offer*> by_line;
        std::vector<const Offer*> by_action;
        Names listed;
        for (const Offer& option : asked.front()->options) {
            listed.push_back(fmt::format("{} for `{}`", listed.size() + 1, option.line));
            if (said == std::to_string(listed.size()) || said == spoken(option.line) ||
                said == spoken(fmt::format("{}. {}", listed.size(), option.line)))
                by_line.push_back(&option);
            if (said == spoken(option.action) || said == spoken(option.line.substr(option.line.rfind(':') + 1)))
                by_action.push_back(&option);
        }
        const std::vector<const Offer*>& meant = by_line.empty() ? by_action : by_line;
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
    void error(const Phrase& where, std::string cause, std::string remedy) {
        diagnostics_.error(where.origin, std::move(cause), std::move(remedy));
    }

    [[nodiscard]] const std::string& name_of(const Question& question) const {
        return view_.units[question.unit.unit.value()].name;
    }

    std::vector<const Question*> questions_for(const Phrase& name) {
        std::vector<const Question*> asked;
        std::set<std::string> names;
        for (const Question& question : view_.pause.value().questions) {
            names.insert(name_of(question));
            if (spoken(name_of(question)) == spoken(name.text)) asked.push_back(&question);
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
    std::vector<Response> cues_meant(const Phrase& cue, const std::vector<const Question*>& asked) {
        std::vector<Response> cues;
        Names known;
        for (const Question* question : asked) {
            for (const Offer& option : question->options) {
                known.push_back(cue_for(*question, option));
                if (cue.text.empty() || spoken(cue.text) == spoken(known.back()) ||
                    (asked.size() == 1 && spoken(cue.text) == spoken(option.action)))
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
        for (const Phrase& text : list.lines) {
            if (auto line = read(text.text, asked)) {
                lines.push_back(std::move(*line));
            } else {
                diagnostics_.add(placed(line.error(), text.origin));
            }
        }
        return lines;
    }

    // A line that the pause itself has offered may be a command's, or a step of a sequence, and is taken as it is.
    [[nodiscard]] tl::expected<Line, Slip> read(const std::string& text,
                                                const std::vector<const Question*>& asked) const {
        std::vector<ContactId> foes;
        for (const Question* question : asked) {
            for (const Party& foe : question->foes) foes.push_back(foe.contact.value());
            const auto is_it = [&](const Offer& option) { return spoken(option.line) == spoken(text); };
            if (std::ranges::any_of(question->options, is_it)) return parse_line(text, roll_.lexicon());
        }
        auto line = read_order(roll_, *roll_.find(name_of(*asked.front())), text);
        if (!line && fold(text.substr(text.rfind(':') + 1)).find(" or ") != nowhere &&
            !fold(text).starts_with("if "))
            return tl::make_unexpected(
                Slip{0, "this line has more than one action", "Give each a line of its own, after a dash."});
        if (!line) return line;
        if (is_sequence(*line) || steps_of(*line).back()->verb == Verb::Deploy)
            return tl::make_unexpected(Slip{0, "a dialogue is about one action, in this phase",
                                            "Keep `then` and `deploy` for your lists."});
        Reading reading({outlook_, asked.front()->unit.unit.value(), std::move(foes), by_label}, {{&*line, ""}});
        if (!reading.choices(0).empty()) return line;
        return tl::make_unexpected(Slip{0,
                                        fmt::format("{} would pass this line over, as {}", name_of(*asked.front()),
                                                    reading.objection(0, {}).value()),
                                        "Change it, or remove it."});
    }

    View view_;
    RollCall roll_;
    Outlook outlook_;
    Diagnostics& diagnostics_;
    Dialogue dialogue_;
    std::set<std::string> entered_;
};

}  // namespace

Dialogue check_dialogue(const View& view, const WrittenOnce& written, Diagnostics& diagnostics) {
    Listener listener(view, diagnostics);
    for (const WrittenDeclaration& entry : written.options) listener.check_options(entry);
    for (const WrittenDeclaration& entry : written.answers) listener.check_answers(entry);
    for (const WrittenEntry& entry : written.picks) listener.check_pick(entry);
    return listener.take();
}

WrittenOnce usual_dialogue(const View& view) {
    WrittenOnce usual;
    const Pause& pause = view.pause.value();
    for (const Question& question : pause.questions) {
        const Phrase name{view.units[question.unit.unit.value()].name};
        if (pause.call == Call::Pick) usual.picks.push_back({name});
        if (pause.call == Call::Options) usual.options.push_back({name, {{}}});
        if (pause.call == Call::Answers && (usual.answers.empty() || usual.answers.back().name.text != name.text))
            usual.answers.push_back({name});
        for (const Offer& option : question.options) {
            if (pause.call == Call::Options) usual.options.back().lists.front().lines.push_back({option.line});
            if (pause.call == Call::Answers)
                usual.answers.back().lists.push_back({{cue_for(question, option)}, {{option.line}}});
        }
    }
    return usual;
}

std::string cue_for(const Question& question, const Offer& option) {
    return label_of(question.foes.front().contact.value()) + " " + option.action;
}

}  // namespace galloper
