#include "channels/web/console/game_state.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "battle/fog/build_view.hpp"
#include "channels/mail/mail_settings.hpp"
#include "channels/web/console/game_settings.hpp"
#include "game/actions/status.hpp"
#include "game/wording.hpp"
#include "hosting/deadlines.hpp"
#include "hosting/player_status.hpp"
#include "report/text/headings.hpp"
#include "report/text/notices_and_dispatches.hpp"

namespace galloper::channels {
namespace {

// The notices were written for mail, and their commands are buttons here.
std::string without_commands(const std::string& notice) {
    Strings lines;
    for (const std::string_view line : split(notice, '\n')) {
        const std::size_t command = line.starts_with('|') ? npos : line.find("`galloper ");
        const std::size_t stop = command == npos ? npos : line.rfind(". ", command);
        if (!line.starts_with("galloper ")) lines.emplace_back(command == npos ? line : line.substr(0, stop + 1));
    }
    return std::string(trim(join(lines, "\n")));
}

std::string for_the_umpire(std::string notice) {
    for (const auto& [own, umpires] : {std::pair<std::string_view, std::string_view>{
                                           "If yours has not come, your", "If a player's has not come, his"},
                                       {"If yours has not come", "If a player's has not come"},
                                       {"one for you", "one"},
                                       {"You can still", "Players can still"},
                                       {"for the umpire", "for you"}})
        notice = replace_all(notice, own, umpires);
    return notice;
}

io::Json schedule_as_json(const ServedGame& served, const hosting::HostSettings& settings) {
    const hosting::Schedule& schedule = settings.schedule;
    const Checked<MailSettings> shared = mailbox_settings_for(served.folder);
    io::Json json{{"may_change", console_may_write_settings(served.folder)},
                  {"zone", schedule.zone},
                  {"due", io::Json::array()},
                  {"missed", word(schedule.missed)},
                  {"at_once", schedule.early == 0},
                  {"sends_mail", shared && shared->send.is_set()},
                  {"umpire", shared && shared->hosting.umpire != settings.umpire ? settings.umpire : ""}};
    for (const auto& [weekday, minute] : schedule.due)
        json["due"].push_back({{"weekday", weekday.value_or(-1)}, {"minute", minute}});
    return json;
}

class ConsoleState {
public:
    ConsoleState(const ServedGame& served, hosting::HostedGame& hosted)
        : access_(served.access),
          hosted_(hosted),
          game_(hosted.game()),
          is_playing_(is_umpire_playing(access_, game_)) {}

    io::Json whole() {
        const Setting& setting = *game_.world().setting;
        io::Json json{{"title", setting.name},
                      {"moment", game_.moment()},
                      {"is_over", game_.journal().is_over()},
                      {"is_held", hosted_.host_state().hold != store::DeadlineHold::None},
                      {"is_map", setting.map != nullptr},
                      {"plays", access_.umpire_plays},
                      {"is_playing", is_playing_},
                      {"is_public", access_.is_public},
                      {"is_fog_lifted", hosting::is_fog_lifted(access_, game_)},
                      {"sides", io::Json::array({setting.sides.first, setting.sides.second})},
                      {"seats", seats()},
                      {"commands", commands()},
                      {"rewinds", rewinds()},
                      {"log", log()},
                      {"parts", io::Json::array()}};
        Strings parts = game_.journal().last().battles;
        parts.insert(parts.begin(), "");
        std::erase_if(parts, [&](const std::string& part) { return !may_umpire_see(access_, game_, part); });
        hosted_.in_parts(parts, [&] { json["parts"].push_back(part()); });
        return json;
    }

private:
    [[nodiscard]] std::optional<PlayerId> own_seat() const {
        return is_playing_ ? find_player(*game_.world().setting, access_.umpire_plays) : std::nullopt;
    }

    [[nodiscard]] io::Json seats() const {
        const Setting& setting = *game_.world().setting;
        io::Json list = io::Json::array();
        for (const PlayerId id : setting.players.ids()) {
            const Seat& seat = setting.players[id];
            list.push_back({{"name", seat.name},
                            {"side", setting.sides[seat.side]},
                            {"address", game_.occupant(id).email},
                            {"is_computer", game_.occupant(id).by_computer}});
        }
        return list;
    }

    [[nodiscard]] io::Json commands() const {
        const battle::World& world = game_.world();
        const std::optional<PlayerId> own = own_seat();
        io::Json list = io::Json::array();
        for (const Command& command : own ? game_.journal().view_of(*own).commands : world.commands) {
            if (!is_playing_ || (own && command.side == world.setting->players[*own].side))
                list.push_back({{"name", command.name}, {"side", world.setting->sides[command.side]}});
        }
        return list;
    }

    // Lists what can be rewound: the game itself, each earlier linked battle, and each battle on a map.
    [[nodiscard]] io::Json rewinds() const {
        const battle::World& world = game_.world();
        const auto item = [](const std::string& battle, const std::string& title, std::string_view turn,
                             int played) {
            return io::Json{{"battle", battle}, {"title", title}, {"turn_word", turn}, {"played", played}};
        };
        io::Json list = io::Json::array({item("", world.setting->name, turn_word(*world.setting), world.turn)});
        for (int battle = world.setting->battle - 1; battle > 0; --battle)
            list.push_back(item(std::to_string(battle), fmt::format("Battle {}", battle), "turn",
                                game_.archive().last_of_battle(battle).value().entry.last_played()));
        for (const battle::Engagement& battle : game_.journals().battles()) {
            if (may_umpire_see(access_, game_, battle.folder))
                list.push_back(item(battle.title, battle.title, "turn",
                                    game_.archive().of_part(battle.folder).entry().last_played()));
        }
        return list;
    }

    [[nodiscard]] io::Json log() const {
        constexpr std::size_t most_entries = 40;
        io::Json list = io::Json::array();
        if (is_playing_) return list;
        std::ignore = game_.archive().latest([&](const game::ArchivedEntry& record) {
            const game::LogLine line = game::log_line_for(game_.archive(), record);
            list.insert(list.begin(), io::Json{{"time", iso_text(line.time)}, {"text", line.text}});
            return list.size() == most_entries;
        });
        return list;
    }

    // That somebody has sent a sheet is his own doing. Why he has not might be the state of his troops.
    [[nodiscard]] std::string sheet_state_of(PlayerId player) const {
        const game::Journal& journal = game_.journal();
        const std::optional<PlayerId> own = own_seat();
        if (is_playing_ && player != own) {
            if (game_.occupant(player).by_computer) return game::sheet_state_text(game::SheetState::Computer);
            if (journal.is_paused() || !game_.part().empty()) return "not shown";
            return journal.has_sheet(player) ? "sheet sent" : "no sheet yet";
        }
        if (hosting::may_think_again(hosted_, player)) return "sheet sent, and has a day to send it again";
        return game::sheet_state_text(game::sheet_state(game_, player));
    }

    [[nodiscard]] std::string headline() const {
        const battle::World& world = game_.world();
        const game::Journal& journal = game_.journal();
        if (world.result)
            return report::result_text(own_seat() ? journal.view_of(*own_seat()) : battle::observe_as_umpire(world),
                                       *world.result);
        if (world.setting->fights == Fights::Table)
            return "It is being fought on the club's table, and waits for the result.";
        const std::string turn =
            capitalised(hosted_.open_turn()) + (world.turn < 0 ? "" : fmt::format(" of {}", world.setting->turns));
        if (journal.awaits_battles()) return turn + " is waiting for its battles.";
        if (!journal.is_paused()) return turn + " is open.";
        return is_playing_ ? turn + " is under way."
                           : fmt::format("{} has paused in {}.", turn, journal.last().pause);
    }

    io::Json part() {
        if (hosted_.host_state().hold != store::DeadlineHold::Clock) hosting::open_turn(hosted_);
        const battle::World& world = game_.world();
        const game::Journal& journal = game_.journal();
        io::Json json{
            {"battle", world.setting->title},
            {"headline", headline()},
            {"turn", hosted_.open_turn()},
            {"is_open", journal.is_open()},
            {"is_paused", journal.is_paused()},
            {"has_ended", world.result.has_value()},
            {"fights", word(world.setting->fights)},
            {"deadline", for_the_umpire(hosting::deadline_notice(hosted_))},
            {"has_deadline", hosted_.host_state().deadline.has_value()},
            {"is_overdue", hosted_.host_state().deadline && hosted_.now() > *hosted_.host_state().deadline},
            {"sheets", io::Json::array()},
            {"notices", io::Json::array()},
            {"dispatches", io::Json::array()}};
        for (const PlayerId id : journal.is_open() ? world.players.ids() : std::vector<PlayerId>()) {
            if (is_playing_ && !game_.part().empty() ? id == own_seat() : battle::has_part_in(world, id))
                json["sheets"].push_back({{"player", hosted_.name_of(id)}, {"state", sheet_state_of(id)}});
        }
        for (const auto& [time, subject, text] : hosted_.host_state().notices)
            json["notices"].push_back(
                {{"time", iso_text(time)}, {"subject", subject}, {"text", without_commands(text)}});
        if (!is_playing_ && contains(world.couriers, true, &battle::Courier::held)) add_held_dispatches(json);

        return json;
    }

    void add_held_dispatches(io::Json& json) const {
        for (const MessageInTransit& ride : game_.journal().umpire_view().rides) {
            if (ride.held)
                json["dispatches"].push_back(
                    {{"number", ride.number},
                     {"text", ride.message.text},
                     {"about", report::transit_text(ride, game_.world().theatre.has_value())}});
        }
    }

    const hosting::GameAccess& access_;
    hosting::HostedGame& hosted_;
    const game::Game& game_;
    bool is_playing_;
};

}  // namespace

io::Json summary_of(ServerParts& server, const ServedGame& game) {
    try {
        const std::shared_ptr<const GameSnapshot> snapshot = server.games.snapshot_of(game.folder);
        return {{"name", game.name}, {"title", snapshot->title}, {"progress", snapshot->progress}};
    } catch (const std::exception&) {
        return {{"name", game.name}, {"title", ""}, {"progress", "held up"}};
    }
}

bool is_umpire_playing(const hosting::GameAccess& access, const game::Game& game) {
    return !access.umpire_plays.empty() && !game.journals().top().is_over();
}

bool may_umpire_see(const hosting::GameAccess& access, const game::Game& game, const std::string& part) {
    if (part.empty() || !is_umpire_playing(access, game)) return true;
    const battle::World& field = game.journals().at(part).world();
    const std::optional<PlayerId> own = find_player(*field.setting, access.umpire_plays);
    return own && battle::has_part_in(field, *own);
}

io::Json console_state(const ServerOptions& options, const ServedGame& served, hosting::HostedGame& hosted) {
    io::Json json = ConsoleState(served, hosted).whole();
    json["name"] = served.name;
    json["server"] = options.url;
    json["is_private"] = options.is_private;
    json["schedule"] = schedule_as_json(served, hosted.settings());
    return json;
}

}  // namespace galloper::channels
