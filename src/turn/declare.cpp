#include "turn/declare.hpp"

#include "core/lists.hpp"
#include "turn/parley.hpp"
#include "turn/share_out.hpp"

namespace galloper {
namespace {

// Blue can tell an attack on itself from one on somebody else.
std::string as_heard(const Voice& speaker, const Choice& choice, const Voice& listener) {
    const bool elsewhere = choice.deed->attacks() && speaker.target_of(choice) != listener.unit;
    return action_text(*choice.deed) + (elsewhere ? " elsewhere" : "");
}

// An answer that Blue has written in a dialogue is only for that option, and is about that enemy.
bool is_cued(const Voice& blue, const Choice& choice, const Voice& red, const Choice& option) {
    if (choice.line >= blue.responses.size()) return true;
    const Response& response = *blue.responses[choice.line];
    const bool about_another =
        choice.enemy && choice.enemy->id != response.foe && contacts_named(*choice.stage).empty() &&
        blue.reading.value().lines()[choice.line].source.empty() && choice.stage->condition.empty();
    return blue.desk->identities[response.foe] == red.unit && response.action == as_heard(red, option, blue) &&
           !about_another;
}

// In a dialogue Red has listed every line that he could carry out, once each.
std::vector<const Choice*> listed_by(Voice& red) {
    std::vector<const Choice*> listed;
    std::set<std::string> lines;
    for (std::size_t line = 0; line + (red.wrote_options ? 1 : 0) < red.read().lines().size(); ++line) {
        if (lines.insert(red.read().lines()[line].line->words).second && !red.read().choices(line).empty())
            listed.push_back(&red.read().choices(line).front());
    }
    return listed;
}

Party party_of(const Voice& foe, const Voice& viewer) {
    return {.contact = viewer.desk->in_sight.at(foe.unit)};
}

class Declarations {
public:
    Declarations(Battle& battle, Parley& parley) : battle_(battle), parley_(parley) {}

    Acts play() {
        std::vector<Voice*> red;
        std::vector<Voice*> rest;
        for (Voice& voice : parley_.voices()) {
            (battle_.unit(voice.unit).side == battle_.world().red && !voice.foes.empty() ? red : rest)
                .push_back(&voice);
        }
        battle_.sort_fairly(red, &Voice::unit, [](const Voice* voice) { return voice->nearest_foe; });
        // A pick is held to the answers as Red heard them, when nobody was yet bound.
        for (Voice* voice : red) {
            if (voice->pick) option_of(*voice, voice->read().choices(*voice->pick).at(0));
        }
        for (Voice* voice : red) bind_red(*voice);
        for (Voice* voice : rest) bind_blue(*voice);
        for (const auto& [id, skip] : skips_) memo_for(battle_.unit(id), skip.line).go_to_step(skip.step);
        return std::move(acts_);
    }

    Questions ask(Call call) {
        Questions questions;
        for (Voice& voice : parley_.voices()) {
            const Unit& unit = battle_.unit(voice.unit);
            if (voice.foes.empty() || (unit.side == battle_.world().red) == (call == Call::Answers)) continue;
            std::vector<Question>& own = questions[player_of(battle_.world(), unit)];
            if (call != Call::Answers) own.push_back(question_for_red(voice, call));
            for (Voice* red : call == Call::Answers ? voice.foes : std::vector<Voice*>())
                own.push_back(question_for_blue(voice, *red));
        }
        for (auto& [player, own] : questions) {
            std::erase_if(own, [](const Question& question) { return question.options.empty(); });
            std::ranges::sort(own, {},
                              [](const Question& question) { return std::pair(question.unit, question.foes); });
        }
        std::erase_if(questions, [](const auto& entry) { return entry.second.empty(); });
        return questions;
    }

private:
    Question question_for_red(Voice& red, Call call) {
        Question question{{.unit = red.place()}};
        for (const Voice* blue : red.foes) question.foes.push_back(party_of(*blue, red));
        std::ranges::sort(question.foes);
        for (const Choice* choice : listed_by(red)) {
            Offer& offer =
                question.options.emplace_back(Offer{.action = action_text(*choice->deed),
                                                    .target = {.contact = choice->deed->target},
                                                    .line = red.read().lines()[choice->line].line->text});
            for (Voice* blue : call == Call::Pick ? red.foes : std::vector<Voice*>())
                offer.answers.push_back({party_of(*blue, red), as_heard(*blue, answer(*blue, red, *choice), red)});
            std::ranges::sort(offer.answers, {}, &Answer::unit);
        }
        return question;
    }

    Question question_for_blue(Voice& blue, Voice& red) {
        Question question{{.unit = blue.place()}, {party_of(red, blue)}};
        for (const Choice* choice : listed_by(red)) {
            const std::string action = as_heard(red, *choice, blue);
            if (!contains(question.options, action, &Offer::action))
                question.options.push_back(
                    {.action = action, .line = blue.read().lines()[answer(blue, red, *choice).line].line->text});
        }
        return question;
    }

    // Blue's first line that holds if Red does that. Red units that are not yet bound count as holding.
    const Choice& answer(Voice& blue, const Voice& red, const Choice& option) {
        const Choice*& known = answers_[{&option, &blue}];
        if (known != nullptr) return *known;
        const Hearing hearing =
            parley_.hearing(blue, [&](Voice& speaker) { return &speaker == &red ? &option : speaker.bound; });
        known = &blue.read().first([&](const Choice& choice) {
            return is_cued(blue, choice, red, option) && blue.read().holds(choice, hearing);
        });
        return *known;
    }

    Hearing answers_to(const Voice& red, const Choice& option) {
        return parley_.hearing(red, [this, &red, &option](Voice& blue) { return &answer(blue, red, option); });
    }

    const Choice* precaution_against(Voice& red, const Choice& pick) {
        const Hearing hearing = answers_to(red, pick);
        for (std::size_t line = 0; line < pick.line; ++line) {
            if (!is_precaution(red.read().lines()[line].line->stages.front())) continue;
            for (const Choice& choice : red.read().choices(line)) {
                if (red.read().holds(choice, hearing)) return &choice;
            }
        }
        return nullptr;
    }

    // Two units that would each only answer an attack must not set each other off. So Red's retort has to be one
    // that he would also need if he held.
    bool red_can_pick(Voice& red, const Choice& choice) {
        Reading& reading = red.read();
        if (!reading.holds(choice, answers_to(red, choice))) return false;
        const Choice& holding = reading.choices(reading.lines().size() - 1).front();
        return !is_retort(*choice.stage) || reading.holds(choice, answers_to(red, holding));
    }

    void bind_red(Voice& red) {
        Reading& reading = red.read();
        if (red.pick) {
            const Choice& picked = reading.choices(*red.pick).at(0);
            battle_.record(exchange(red, picked, picked.line));
            return bind(red, picked, Binding::FirstLine, [](std::size_t /*line*/) { return "it was not picked"; });
        }

        const Choice& first = reading.first([&](const Choice& choice) { return red_can_pick(red, choice); });
        const Choice* precaution = precaution_against(red, first);
        const Choice& pick = precaution != nullptr ? *precaution : first;
        battle_.record(exchange(red, pick, first.line));
        bind(red, pick, precaution != nullptr ? Binding::Precaution : Binding::FirstLine, [&](std::size_t line) {
            const Choice& option = reading.choices(line).empty() ? pick : reading.choices(line).front();
            return reading.objection(line, answers_to(red, option))
                .value_or("the enemy would attack only if it did");
        });
    }

    // Also binds the units that interact with no one, for whom every enemy holds.
    void bind_blue(Voice& blue) {
        Reading& reading = blue.read();
        const Hearing hearing = parley_.hearing(blue, [](Voice& red) { return red.bound; });
        const Choice& choice = reading.first([&](const Choice& option) {
            const auto cues_it = [&](const Voice* red) { return is_cued(blue, option, *red, *red->bound); };
            return (blue.responses.empty() || std::ranges::any_of(blue.foes, cues_it)) &&
                   reading.holds(option, hearing) && gave_warning(blue, option);
        });
        bind(blue, choice, Binding::FirstLine, [&](std::size_t line) {
            return reading.objection(line, hearing).value_or("that attack was not its answer to Red's pick");
        });
    }

    bool gave_warning(Voice& blue, const Choice& choice) {
        const std::optional<UnitId> target = blue.target_of(choice);
        const auto red = std::ranges::find_if(blue.foes, [&](const Voice* foe) { return foe->unit == target; });
        if (red == blue.foes.end()) return true;
        const Choice& said = *answers_.at({(*red)->bound, &blue});
        return blue.target_of(said) == target && said.deed->verbs.back() == choice.deed->verbs.back();
    }

    template <class WhyNot>
    void bind(Voice& voice, const Choice& choice, Binding binding, WhyNot why_not) {
        const std::vector<Cited>& lines = voice.read().lines();
        Ordered ordered{voice.unit,
                        choice.deed->waits ? Binding::Waits : binding,
                        choice.deed->verbs,
                        action_text(*choice.deed),
                        voice.target_of(choice),
                        lines[choice.line].line->text,
                        lines[choice.line].source};
        for (std::size_t line = voice.responses.size(); line < choice.line; ++line)
            ordered.passed.push_back({lines[line].line->text, std::string(why_not(line))});
        if (const Verb written = choice.stage->action.back().verb; written == Verb::Deploy)
            ordered.verbs = {written};
        battle_.record(std::move(ordered));
        for (const Skip& skip : voice.read().skips_before(choice)) skips_.emplace_back(voice.unit, skip);
        voice.bound = &choice;
        acts_[voice.unit] = {*choice.deed, voice.target_of(choice)};
    }

    Option option_of(Voice& red, const Choice& choice) {
        Option option{action_text(*choice.deed), red.target_of(choice)};
        for (Voice* blue : red.foes) {
            const Choice& said = answer(*blue, red, choice);
            option.replies.push_back({blue->unit, as_heard(*blue, said, red)});
            if (said.deed->attacks() && blue->target_of(said) == red.unit) concerned_.insert(blue->unit);
        }
        return option;
    }

    // Red offers each line that he wrote and could carry out, and doctrine's as far as he had to go.
    Exchanged exchange(Voice& red, const Choice& pick, std::size_t last_tried) {
        concerned_ = {red.foes.front()->unit, red.target_of(pick).value_or(red.unit)};
        std::vector<Option> options;
        for (std::size_t line = 0; line < red.read().lines().size(); ++line) {
            const bool was_written = red.wrote_options ? line + 1 < red.read().lines().size()
                                                       : red.read().lines()[line].source != from_doctrine;
            if (line > last_tried && !was_written) break;
            if (red.read().choices(line).empty()) continue;
            const Choice& choice = line == pick.line ? pick : red.read().choices(line).front();
            if (line != pick.line && choice.waits_for_target && !red.read().holds(choice, answers_to(red, choice)))
                continue;
            options.push_back(option_of(red, choice));
            options.back().picked = line == pick.line;
        }
        return {red.unit, as_spoken(std::move(options))};
    }

    // Blue units that take no notice of this unit are left out, and so is an option that repeats another.
    std::vector<Option> as_spoken(std::vector<Option> options) {
        for (const Option& option : options) {
            for (std::size_t i = 0; i < option.replies.size(); ++i) {
                if (option.replies[i] != options.front().replies[i]) concerned_.insert(option.replies[i].blue);
            }
        }
        std::vector<Option> spoken;
        for (Option& option : options) {
            std::erase_if(option.replies, [&](const Reply& reply) { return !concerned_.contains(reply.blue); });
            const auto same = std::ranges::find_if(spoken, [&](const Option& other) {
                return other.action == option.action && other.replies == option.replies;
            });
            if (same == spoken.end()) {
                spoken.push_back(std::move(option));
            } else if (option.picked) {
                *same = std::move(option);
            }
        }
        return spoken;
    }

    Battle& battle_;
    Parley& parley_;
    Acts acts_;
    std::vector<std::pair<UnitId, Skip>> skips_;
    std::map<std::pair<const Choice*, const Voice*>, const Choice*> answers_;  // by Red's option and Blue's unit
    std::set<UnitId> concerned_;                                               // in the exchange being recorded
};

}  // namespace

Acts declare(Battle& battle, const Keyed<PlayerId, Orders>& orders, std::size_t phase,
             const std::vector<UnitId>& checked) {
    Parley parley(battle, orders, phase, checked);
    share_out_charges(battle, parley);
    return Declarations(battle, parley).play();
}

Questions questions_of(Battle& battle, const Keyed<PlayerId, Orders>& orders, std::size_t phase,
                       const std::vector<UnitId>& checked, Call call) {
    Parley parley(battle, orders, phase, checked);
    share_out_charges(battle, parley);
    return Declarations(battle, parley).ask(call);
}

}  // namespace galloper
