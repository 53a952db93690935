#include "game/actions/status.hpp"

#include "base/core/lists.hpp"
#include "battle/fog/build_view.hpp"
#include "battle/world/unit_ownership.hpp"
#include "game/stand_ins.hpp"
#include "game/wording.hpp"
#include "io/json/json.hpp"
#include "report/text/headings.hpp"

namespace galloper::game {

namespace {

PartOfPlay part_of_play(const Game& game, const std::string& part) {
    const Journal& journal = game.journals().at(part);
    const battle::World& world = journal.world();
    PartOfPlay state{
        .setting = world.setting,
        .last_entry = journal.last(),
        .last_played = world.turn,
        .red = world.red,
        .held_dispatches = static_cast<int>(std::ranges::count(world.couriers, true, &battle::Courier::held)),
        .result = world.result,
        .awaited = names_of(world, journal.awaited())};
    const auto written = game.reports_written().find(part);
    const bool is_campaign = game.journals().top().world().theatre.has_value();
    state.has_new_reports = !is_campaign || written != game.reports_written().end();
    for (const Seat& seat : world.setting->players) {
        const bool is_new = is_campaign ? state.has_new_reports && written->second.contains(seat.name)
                                        : contains(state.last_entry.issued, seat.name);
        if (is_new && !journal.seats().at(seat.name).by_computer) state.reports_to_send.push_back(seat.name);
    }
    if (world.result) state.result_text = report::result_text(battle::observe_as_umpire(world), *world.result);
    return state;
}

PartStatus status_of_part(const Game& game) {
    const battle::World& world = game.world();
    PartStatus status{part_of_play(game, game.part()), {}, current_host_state(game), "null"};
    for (const PlayerId id : world.players.ids()) {
        const Seat& seat = world.setting->players[id];
        const std::string acting = battle::acting_for(world, seat.name);
        if (battle::has_part_in(world, id))
            status.players.push_back({seat, sheet_state(game, id), acting == seat.name ? "" : acting});
    }
    if (world.result)
        status.result_json = io::Json::parse(game.archive().read_required(paths::state)).at("result").dump();
    return status;
}

}  // namespace

StateOfPlay state_of_play(const Game& game) {
    StateOfPlay state{part_of_play(game, "")};
    Strings parts = state.last_entry.battles;
    for (const auto& [part, players] : game.reports_written()) {
        if (!part.empty() && !contains(parts, part)) parts.push_back(part);
    }
    for (const std::string& part : parts) state.battles.push_back(part_of_play(game, part));
    return state;
}

SheetState sheet_state(const Game& game, PlayerId player) {
    const Journal& journal = game.journal();
    if (journal.has_sheet(player)) return SheetState::Sent;
    if (journal.is_asked(player))
        return game.occupant(player).by_computer ? SheetState::Computer : SheetState::Awaited;
    return journal.is_open() && !journal.is_paused() && battle::has_standing_sheet(game.world(), player)
               ? SheetState::Standing
               : SheetState::NotNeeded;
}

std::string sheet_state_text(SheetState state) {
    return state == SheetState::Computer ? "played by the computer" : "sheet " + std::string(word(state));
}

store::HostState current_host_state(const Game& game) {
    store::HostState host_state = store::load_host_state(game.archive().read(paths::host_state));
    if (host_state.opening != game.journal().last().opening) host_state.deadline.reset();
    return host_state;
}

Checked<GameStatus> status_of(const ActionContext& context) {
    Checked<Game> game = context.open(Access::Read);
    if (!game) return refuse(game.error());
    GameStatus status{status_of_part(*game)};
    for (const std::string& part : status.state.last_entry.battles) {
        game->turn_to(part);
        status.battles.push_back(status_of_part(*game));
    }
    return status;
}

LogLine log_line_for(const Archive& archive, const ArchivedEntry& record) {
    return {record.commit, record.entry.time,
            entry_text(record.entry) + (is_computers_sheet(archive, record) ? ", written by the computer" : "")};
}

Checked<std::vector<LogLine>> log_of(const ActionContext& context) {
    return context.open(Access::Read).map([](const Game& game) {
        std::vector<LogLine> lines;
        for (const ArchivedEntry& record : game.archive().whole_log())
            lines.push_back(log_line_for(game.archive(), record));
        return lines;
    });
}

}  // namespace galloper::game
