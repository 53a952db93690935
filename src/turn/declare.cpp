#include "turn/declare.hpp"

#include "core/lists.hpp"
#include "turn/answering.hpp"
#include "turn/parley.hpp"
#include "turn/share_out.hpp"

namespace galloper {
namespace {

// In a dialogue Red may do only what Blue was asked about, or else hold.
bool was_offered(Voice& red, const Choice& choice) {
    return &choice == &red.read().choices(choice.line).front() ||
           std::ranges::none_of(red.foes, &Voice::is_pledged);
}

class Declarations {
public:
    Declarations(Battle& battle, Parley& parley) : battle_(battle), parley_(parley), answering_(parley) {}

    Acts play() {
        std::vector<Voice*> red;
        std::vector<Voice*> rest;
        for (Voice& voice : parley_.voices()) {
            (battle_.unit(voice.unit).side == battle_.world().red && !voice.foes.empty() ? red : rest)
                .push_back(&voice);
        }
        battle_.sort_fairly(red, &Voice::unit, [](const Voice* voice) { return voice->nearest_foe; });
        for (Voice* voice : red) bind_red(*voice);
        for (Voice* voice : rest)
            !voice->foes.empty() && voice->is_pledged() ? keep_pledge(*voice) : bind_blue(*voice);
        for (auto& [voice, exchange] : exchanges_) record_as_it_held(*voice, std::move(exchange));
        for (const auto& [id, skip] : skips_) memo_for(battle_.unit(id), skip.line).go_to_step(skip.step);
        return std::move(acts_);
    }

private:
    Hearing answers_to(const Voice& red, const Choice& option) { return answering_.answers_to(red, option); }

    const Choice* precaution_against(Voice& red, const Choice& pick) {
        const Hearing hearing = answers_to(red, pick);
        for (std::size_t line = 0; line < pick.line; ++line) {
            if (!is_precaution(red.read().lines()[line].line->stages.front())) continue;
            for (const Choice& choice : red.read().choices(line)) {
                if (was_offered(red, choice) && red.read().holds(choice, hearing)) return &choice;
            }
        }
        return nullptr;
    }

    // Two units that would each only answer an attack must not set each other off. So Red's retort has to be one
    // that he would also need if he held.
    bool red_can_pick(Voice& red, const Choice& choice) {
        Reading& reading = red.read();
        if (!was_offered(red, choice) || !reading.holds(choice, answers_to(red, choice))) return false;
        const Choice& holding = reading.choices(reading.lines().size() - 1).front();
        return !is_retort(*choice.stage) || reading.holds(choice, answers_to(red, holding));
    }

    void bind_red(Voice& red) {
        Reading& reading = red.read();
        if (red.pick) {
            const Choice& picked = reading.choices(*red.pick).at(0);
            exchanges_.emplace_back(&red, exchange(red, picked, picked.line));
            return bind(red, picked, Binding::Picked, [](std::size_t /*line*/) { return "it was not picked"; });
        }

        const Choice& first = reading.first([&](const Choice& choice) { return red_can_pick(red, choice); });
        const Choice* precaution = precaution_against(red, first);
        const Choice& pick = precaution != nullptr ? *precaution : first;
        exchanges_.emplace_back(&red, exchange(red, pick, first.line));
        bind(red, pick, precaution != nullptr ? Binding::Precaution : Binding::FirstLine, [&](std::size_t line) {
            const Choice& option = reading.choices(line).empty() ? pick : reading.choices(line).front();
            return reading.objection(line, answers_to(red, option))
                .value_or("the enemy would attack only if it did");
        });
    }

    // A unit can do only one thing, so it carries out its answer to the pick that is the gravest threat to it.
    void keep_pledge(Voice& blue) {
        Voice& red =
            *std::ranges::min(blue.foes, {}, [&](Voice* foe) { return gravity_of(blue, *foe, *foe->bound); });
        const Choice& choice = answering_.answer(blue, red, *red.bound);
        const Hearing hearing =
            parley_.hearing(blue, [&](Voice& foe) { return &foe == &red ? foe.bound : nullptr; });
        bind(blue, choice, Binding::Answered, [&](std::size_t line) {
            return blue.read().objection(line, hearing).value_or("it was not its answer");
        });
    }

    // Blue's reply to the option that was picked is given as what it did, which a graver threat may have changed.
    void record_as_it_held(const Voice& red, Exchanged exchange) {
        for (Option& option : exchange.options) {
            for (Reply& reply : option.replies) {
                const Voice& blue = **std::ranges::find(red.foes, reply.blue, &Voice::unit);
                if (option.picked) reply.action = as_heard(blue, *blue.bound, red);
            }
        }
        battle_.record(std::move(exchange));
    }

    // Also binds the units that interact with no one, for whom every enemy holds.
    void bind_blue(Voice& blue) {
        Reading& reading = blue.read();
        const Hearing hearing = parley_.hearing(blue, [](Voice& red) { return red.bound; });
        const Choice& choice = reading.first(
            [&](const Choice& option) { return reading.holds(option, hearing) && gave_warning(blue, option); });
        bind(blue, choice, Binding::FirstLine, [&](std::size_t line) {
            return reading.objection(line, hearing).value_or("that attack was not its answer to Red's pick");
        });
    }

    bool gave_warning(Voice& blue, const Choice& choice) {
        const std::optional<UnitId> target = blue.target_of(choice);
        const auto red = std::ranges::find_if(blue.foes, [&](const Voice* foe) { return foe->unit == target; });
        if (red == blue.foes.end()) return true;
        const Choice& said = answering_.answer(blue, **red, *(*red)->bound);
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
            const Choice& said = answering_.answer(*blue, red, choice);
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
    Answering answering_;
    Acts acts_;
    std::vector<std::pair<UnitId, Skip>> skips_;
    std::vector<std::pair<const Voice*, Exchanged>> exchanges_;
    std::set<UnitId> concerned_;  // in the exchange being recorded
};

}  // namespace

Acts declare(Battle& battle, const Keyed<PlayerId, Orders>& orders, std::size_t phase,
             const std::vector<UnitId>& checked) {
    Parley parley(battle, orders, phase, checked);
    share_out_charges(battle, parley);
    return Declarations(battle, parley).play();
}

}  // namespace galloper
