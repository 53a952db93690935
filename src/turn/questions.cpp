#include "turn/questions.hpp"

#include <ranges>

#include "turn/answering.hpp"
#include "turn/share_out.hpp"

namespace galloper {
namespace {

Party party_of(const Voice& foe, const Voice& viewer) {
    return {.contact = viewer.desk->in_sight.at(foe.unit)};
}

struct Threat {
    Gravity gravity;
    Voice* red;
    const Choice* option;
};

// Every option that the Blue unit has been asked about, the gravest first.
std::vector<Threat> threats_to(const Voice& blue) {
    std::vector<Threat> threats;
    for (Voice* red : blue.foes) {
        for (const Choice* option : listed_by(*red))
            threats.push_back({gravity_of(blue, *red, *option), red, option});
    }
    std::ranges::stable_sort(threats, {}, &Threat::gravity);
    return threats;
}

// A proviso that gives the usual answer matters only if it keeps a later one, about another unit, from applying.
std::vector<Proviso> without_idle(const std::vector<Proviso>& provisos, const std::string& usual) {
    std::vector<Proviso> kept;
    for (const Proviso& proviso : std::views::reverse(provisos)) {
        const auto is_about_another = [&](const Proviso& later) { return later.unit != proviso.unit; };
        if (proviso.answer != usual || std::ranges::any_of(kept, is_about_another))
            kept.insert(kept.begin(), proviso);
    }
    return kept;
}

class Questioner {
public:
    explicit Questioner(const Parley& parley) : answering_(parley) {}

    Question for_red(Voice& red, Call call) {
        Question question{{.unit = red.place()}};
        for (const Voice* blue : red.foes) question.foes.push_back(party_of(*blue, red));
        std::ranges::sort(question.foes);
        for (const Choice* choice : listed_by(red)) {
            Offer& offer =
                question.options.emplace_back(Offer{.action = action_text(*choice->deed),
                                                    .target = {.contact = choice->deed->target},
                                                    .line = red.read().lines()[choice->line].line->text});
            for (Voice* blue : call == Call::Pick ? red.foes : std::vector<Voice*>())
                offer.answers.push_back(answer_for(*blue, red, *choice));
            std::ranges::sort(offer.answers, {}, &Answer::unit);
        }
        return question;
    }

    // One question for each Red unit that it faces.
    void add_for_blue(Voice& blue, std::vector<Question>& questions) {
        std::set<Gravity> grades;
        for (const Threat& threat : threats_to(blue)) grades.insert(threat.gravity);
        for (Voice* red : blue.foes) {
            Question& question = questions.emplace_back(Question{{.unit = blue.place()}, {party_of(*red, blue)}});
            for (const Choice* choice : listed_by(*red)) {
                const std::string action = as_heard(*red, *choice, blue);
                if (contains(question.options, action, &Offer::action)) continue;
                const Choice& usual = answering_.answer(blue, *red, *choice);
                Offer& offer = question.options.emplace_back(
                    Offer{.action = action, .line = blue.read().lines()[usual.line].line->text});
                if (blue.foes.size() > 1)
                    offer.priority = 1 + static_cast<int>(std::distance(
                                             grades.begin(), grades.find(gravity_of(blue, *red, *choice))));
            }
        }
    }

private:
    // Red is told of the graver options of every unit on his side that he can see.
    Answer answer_for(Voice& blue, Voice& red, const Choice& option) {
        const std::string usual = as_heard(blue, answering_.answer(blue, red, option), red);
        const View& view = red.desk->view;
        std::vector<Proviso> provisos;
        for (const auto& [gravity, other, graver] : threats_to(blue)) {
            const std::optional<FriendId> place = red.desk->places[other->unit];
            if (gravity >= gravity_of(blue, red, option) || other == &red || !place ||
                !on_table(view.units[*place]))
                continue;
            Proviso proviso{{.unit = place},
                            view.owns(view.units[*place]) ? other->read().lines()[graver->line].line->text
                                                          : as_heard(*other, *graver, blue),
                            as_heard(blue, answering_.answer(blue, *other, *graver), red)};
            const auto is_same = [&](const Proviso& each) {
                return each.unit == proviso.unit && each.option == proviso.option && each.answer == proviso.answer;
            };
            if (std::ranges::none_of(provisos, is_same)) provisos.push_back(std::move(proviso));
        }
        return {party_of(blue, red), usual, without_idle(provisos, usual)};
    }

    Answering answering_;
};

}  // namespace

Questions questions_of(Battle& battle, const Keyed<PlayerId, Orders>& orders, std::size_t phase,
                       const std::vector<UnitId>& checked, Call call) {
    Parley parley(battle, orders, phase, checked);
    share_out_charges(battle, parley);
    Questioner questioner(parley);
    Questions questions;
    for (Voice& voice : parley.voices()) {
        const Unit& unit = battle.unit(voice.unit);
        if (voice.foes.empty() || (unit.side == battle.world().red) == (call == Call::Answers)) continue;
        std::vector<Question>& own = questions[player_of(battle.world(), unit)];
        call == Call::Answers ? questioner.add_for_blue(voice, own)
                              : own.push_back(questioner.for_red(voice, call));
    }
    for (auto& [player, own] : questions) {
        std::erase_if(own, [](const Question& question) { return question.options.empty(); });
        std::ranges::sort(own, {},
                          [](const Question& question) { return std::pair(question.unit, question.foes); });
    }
    std::erase_if(questions, [](const auto& entry) { return entry.second.empty(); });
    return questions;
}

}  // namespace galloper
