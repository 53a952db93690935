#include "model/view/battle_setting.hpp"

#include "base/core/diagnostic.hpp"

namespace galloper::inline model {

std::optional<Instant> time_of_turn(const Setting& setting, int turn) {
    if (!setting.start) return std::nullopt;
    return *setting.start + (turn - 1) * (setting.map ? one_day : Seconds{setting.rules().minutes} * 60);
}

std::string_view turn_word(const Setting& setting) {
    return setting.map ? "day" : "turn";
}

std::string_view game_word(const Setting& setting) {
    return setting.map ? "campaign" : "battle";
}

std::string battle_tag(const Setting& setting) {
    return !setting.title.empty() ? setting.title : setting.campaign.empty() ? "" : std::to_string(setting.battle);
}

bool is_title(std::string_view typed, std::string_view title) {
    const auto bare = [](std::string_view text) {
        std::string letters = fold(text);
        std::erase_if(letters, [](char c) { return !is_letter(c) && !is_digit(c); });
        return letters;
    };
    return bare(typed) == bare(title) || bare(typed) == bare(title.substr(0, title.rfind(", day ")));
}

std::optional<PlayerId> find_player(const Setting& setting, std::string_view name) {
    const Seat* seat = find_named(setting.players, name);
    if (seat == nullptr) seat = find_named(setting.players, without_full_stop(name));
    if (seat == nullptr) return std::nullopt;
    return PlayerId{static_cast<std::size_t>(seat - setting.players.data())};
}

Strings chain_of_command(const std::vector<Command>& commands, Side side, std::string_view lowest) {
    constexpr std::size_t usual_depth = 4;
    Strings chain;
    chain.reserve(lowest.empty() ? 0 : usual_depth);
    while (!lowest.empty() && chain.size() <= commands.size()) {
        chain.emplace_back(lowest);
        const auto found =
            std::ranges::find_if(commands, [&](const Command& c) { return c.side == side && c.name == lowest; });
        lowest = found == commands.end() ? std::string_view() : std::string_view(found->under);
    }
    return chain;
}

PlayerId chief_of(const Setting& setting, Side side) {
    const auto chief =
        std::ranges::find_if(setting.players, [&](const Seat& seat) { return seat.side == side && seat.is_chief; });
    ensure(chief != setting.players.end(), "each side has a commander-in-chief");
    return {static_cast<std::size_t>(chief - setting.players.begin())};
}

bool is_split(const Setting& setting, Side side) {
    return setting.fog == Fog::Command && std::ranges::count(setting.players, side, &Seat::side) > 1;
}

std::string holder_of(const Setting& setting, const std::vector<Command>& commands, Side side,
                      std::string_view command) {
    for (const std::string& name : chain_of_command(commands, side, command)) {
        const auto held = std::ranges::find_if(commands, [&](const Command& each) {
            return each.side == side && each.name == name && !each.player.empty();
        });
        if (held != commands.end()) return held->player;
    }
    return setting.players[chief_of(setting, side)].name;
}

}  // namespace galloper::inline model
