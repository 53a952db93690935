#include "turn/answering.hpp"

namespace galloper {
namespace {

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

}  // namespace

std::string as_heard(const Voice& speaker, const Choice& choice, const Voice& listener) {
    const bool elsewhere = choice.deed->attacks() && speaker.target_of(choice) != listener.unit;
    return action_text(*choice.deed) + (elsewhere ? " elsewhere" : "");
}

std::vector<const Choice*> listed_by(Voice& red) {
    std::vector<const Choice*> listed;
    std::set<std::string> lines;
    for (std::size_t line = 0; line + (red.wrote_options ? 1 : 0) < red.read().lines().size(); ++line) {
        if (lines.insert(red.read().lines()[line].line->words).second && !red.read().choices(line).empty())
            listed.push_back(&red.read().choices(line).front());
    }
    return listed;
}

Gravity gravity_of(const Voice& blue, Voice& red, const Choice& option) {
    const Deed& deed = *option.deed;
    const bool attacks_it = deed.attacks() && red.target_of(option) == blue.unit;
    // Red holds if none of the options that he wrote will do. Blue was not asked about that.
    const bool was_unlisted = red.wrote_options && option.line + 1 == red.read().lines().size();
    const int kind = attacks_it ? (deed.does(Verb::Charge) ? 0 : 1) : was_unlisted ? 4 : deed.keeps_still() ? 3 : 2;
    return {kind, std::ranges::find(blue.foes, &red) - blue.foes.begin()};
}

const Choice& Answering::answer(Voice& blue, const Voice& red, const Choice& option) {
    const Choice*& known = answers_[{&option, &blue}];
    if (known != nullptr) return *known;
    const bool is_pledged = blue.is_pledged();
    const Hearing hearing = parley_.hearing(blue, [&](Voice& speaker) {
        return &speaker == &red ? &option : is_pledged ? nullptr : speaker.bound;
    });
    known = &blue.read().first([&](const Choice& choice) {
        return is_cued(blue, choice, red, option) && blue.read().holds(choice, hearing);
    });
    return *known;
}

Hearing Answering::answers_to(const Voice& red, const Choice& option) {
    return parley_.hearing(red, [this, &red, &option](Voice& blue) { return &answer(blue, red, option); });
}

}  // namespace galloper
