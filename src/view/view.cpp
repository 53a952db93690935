#include "view/view.hpp"

#include <fmt/format.h>

namespace galloper {

Names View::names_for(const Unit& unit) const {
    Names names = commands_over(unit);
    names.insert(names.begin(), unit.name);
    return names;
}

const DiceRecord* find_dice(const std::vector<DiceRecord>& records, Side side, std::string_view player) {
    const DiceRecord* found = nullptr;
    for (const DiceRecord& record : records) {
        if (record.side == side && (found == nullptr || record.player == player)) found = &record;
    }
    return found;
}

Side side_of(const View& view, const Party& party) {
    if (party.unit) return view.units[*party.unit].side;
    if (view.side) return enemy_of(*view.side);
    return view.contacts[party.contact.value()].side.value();
}

std::string answer_text(const View& view, const Answer& answer) {
    Names provisos;
    for (const Proviso& proviso : answer.unless)
        provisos.push_back(fmt::format("{} if {} picks “{}”", proviso.answer,
                                       view.units[proviso.unit.unit.value()].name, proviso.option));
    return provisos.empty() ? answer.action : join(provisos, ", or else ") + ", and otherwise " + answer.action;
}

Names priorities_text(const View& view) {
    std::map<FriendId, std::multimap<int, std::string>> threats;
    for (const Question& question : view.pause ? view.pause->questions : std::vector<Question>()) {
        for (const Offer& option : question.options) {
            if (option.priority)
                threats[question.unit.unit.value()].emplace(
                    *option.priority, label_of(question.foes.front().contact.value()) + " " + option.action);
        }
    }
    Names sentences;
    for (const auto& [id, ranked] : threats) {
        Names cues;
        for (const auto& [priority, cue] : ranked) cues.push_back(cue);
        sentences.push_back(
            fmt::format("{} can do only one thing. It answers the first of these that Red picks: {}.",
                        view.units[id].name, join(cues, "; ")));
    }
    return sentences;
}

std::vector<Postures> scenes_of(const View& view) {
    Postures last;
    for (const FriendId id : view.units.ids()) {
        if (const auto posture = posture_of(view.units[id])) last[{.unit = id}] = *posture;
    }
    add_contacts(view.contacts, last);
    std::vector<Postures> scenes(view.frames.size() + 1);
    scenes.back() = std::move(last);
    for (std::size_t i = view.frames.size(); i > 0; --i) scenes[i - 1] = rewound(scenes[i], view.frames[i - 1]);
    return scenes;
}

std::vector<Prizes> prizes_by_scene(const View& view) {
    std::vector<Prizes> scenes(view.frames.size() + 1, {view.holders, view.trophies});
    for (std::size_t i = view.frames.size(); i > 0; --i)
        scenes[i - 1] = view.frames[i - 1].prizes.value_or(scenes[i]);
    return scenes;
}

std::size_t scene_after(const View& view, std::string_view phase) {
    const auto frame = std::ranges::find(view.frames, phase, &Frame::phase);
    return std::min(static_cast<std::size_t>(frame - view.frames.begin()) + 1, view.frames.size());
}

}  // namespace galloper
