#include "view/view.hpp"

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

std::size_t scene_after(const View& view, std::string_view phase) {
    const auto frame = std::ranges::find(view.frames, phase, &Frame::phase);
    return std::min(static_cast<std::size_t>(frame - view.frames.begin()) + 1, view.frames.size());
}

}  // namespace galloper
