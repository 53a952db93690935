#include "channels/web/report_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/core/digest.hpp"
#include "channels/web/pages.hpp"
#include "game/actions/reports.hpp"
#include "game/paths.hpp"
#include "game/public_views.hpp"
#include "game/stand_ins.hpp"
#include "hosting/deadlines.hpp"
#include "hosting/player_status.hpp"
#include "io/json/json.hpp"
#include "io/json/view_json.hpp"
#include "io/sheet/write_sheet.hpp"
#include "report/page/summary.hpp"
#include "report/text/headings.hpp"
#include "report/text/plain_name.hpp"

namespace galloper::channels {
namespace {

std::string version_of(std::string_view view_json) {
    return to_hex(hash(view_json)).substr(0, 16);
}

std::string status_for_spectators(const game::Game& game) {
    const battle::World& world = game.world();
    if (world.result) return fmt::format("The {} has ended.", game_word(*world.setting));
    const std::string awaited = hosting::awaited_in_public(game);
    return fmt::format("The players are at {}.{}",
                       world.turn < 0 ? "the set-up"
                                      : fmt::format("{} {} of {}", turn_word(*world.setting), world.turn + 1,
                                                    world.setting->turns),
                       awaited.empty() ? "" : " " + awaited);
}

std::string json_of(const ReportList& list, const std::string& viewer) {
    io::Json json{{"viewer", viewer}, {"latest", list.latest}, {"reports", io::Json::array()}};
    for (const ListedReport& report : list.reports) {
        io::Json& item = json["reports"].emplace_back(io::Json{{"id", report.id}, {"title", report.title}});
        if (report.version.empty()) continue;
        item.update(io::Json{{"version", report.version},
                             {"status", report.status},
                             {"takes_sheet", report.takes_sheet},
                             {"awaited", report.is_awaited},
                             {"sent", report.has_sheet ? version_of(report.sheet) : ""}});
        if (!report.earlier_sheet.empty()) item["earlier_sheet"] = report.earlier_sheet;
    }
    return json.dump();
}

// The deadline is left out of the page, since the bar above it always has the present one.
std::optional<std::string> printed_page(game::Game& game, const ListedReport& report, Instant now,
                                        bool is_made_afresh) {
    game.turn_to(report.part);
    Checked<game::PrintedReport> printed = game::report_from(
        game, {.now = now, .battle = report.linked_battle},
        {.viewer = report.viewer, .turn = report.turn, .shows_deadline = false, .is_made_afresh = is_made_afresh});
    game.turn_to("");
    return printed ? std::optional(std::move(printed->parts.front())) : std::nullopt;
}

HttpResponse not_yet_joined() {
    return plain_response("That report is from before you joined the game.", HttpStatus::NotFound);
}

class ReportLister {
public:
    ReportLister(hosting::HostedGame& hosted, const std::string& viewer)
        : hosted_(hosted), game_(hosted.game()), viewer_(viewer) {}

    ReportList list(bool is_fog_lifted) {
        for (int battle = 1; battle < game_.world().setting->battle; ++battle) {
            const int last = game_.archive().last_of_battle(battle).value().entry.last_played();
            for (int turn = 0; turn <= last; ++turn) add_turn(battle, turn);
        }
        add_part();
        const auto awaited = std::ranges::find(list_.reports, true, &ListedReport::is_awaited);
        list_.latest = awaited != list_.reports.end() ? awaited->id : latest_;
        if (is_fog_lifted) add_after_action_reports();
        list_.json = json_of(list_, viewer_);
        return std::move(list_);
    }

private:
    // `battle` is the number of one of some linked battles.
    ListedReport& add(int battle, const std::string& id, const std::string& title) {
        const Setting& setting = *game_.world().setting;
        const std::string heading = !game_.part().empty()                     ? setting.title
                                    : setting.map || setting.campaign.empty() ? ""
                                                                              : fmt::format("Battle {}", battle);
        const std::string stem = game_.part().empty() ? heading : game_.part().substr(game_.part().find('/'));
        return list_.reports.emplace_back(ListedReport{
            report::plain_name(stem + " " + id), capitalised(heading + (heading.empty() ? "" : ": ") + title),
            viewer_, game_.part(), game_.part().empty() && !heading.empty() ? std::to_string(battle) : ""});
    }

    ListedReport& add_turn(int battle, int turn) {
        const std::string_view word = turn_word(*game_.world().setting);
        ListedReport& report =
            turn < 0 ? add(battle, "set-up", "before the set-up")
                     : add(battle, fmt::format("{} {}", word, turn),
                           fmt::format("{} {} {}", turn == 0 ? "before" : "after", word, std::max(turn, 1)));
        report.turn = turn;
        return report;
    }

    // Adds the reports of the part that the game is turned to. Those of a day's battles go before the day's own.
    void add_part() {
        const battle::World& world = game_.world();
        const bool is_by_sheets = world.setting->fights == Fights::Play;
        for (int turn = is_by_sheets ? 0 : world.turn; turn < world.turn; ++turn) {
            add_turn(world.setting->battle, turn);
            add_battles_of(turn + 1);
        }
        // The map is put by for as long as the player has a battle to fight.
        const bool is_in_play = game_.part().empty()
                                    ? game_.parts_in_play(viewer_).front().empty()
                                    : contains(game_.journals().top().last().battles, game_.part());
        add_turn(world.setting->battle, world.turn).turn.reset();
        if (is_in_play) viewer_ == spectator ? describe_for_spectator() : describe_for_player();
        if (is_in_play) latest_ = list_.reports.back().id;
        add_battles_of(world.turn + 1);
    }

    void add_battles_of(int day) {
        if (!game_.world().theatre || viewer_ == spectator) return;
        for (const battle::Engagement& battle : game_.journals().battles()) {
            if (battle.day != day) continue;
            const battle::World& field = game_.journals().at(battle.folder).world();
            const std::optional<PlayerId> player = find_player(*field.setting, viewer_);
            if (player && battle::has_part_in(field, *player))
                hosted_.in_parts({battle.folder}, [&] { add_part(); });
        }
    }

    void describe_for_spectator() {
        list_.reports.back().version = version_of(io::view_to_json(game::spectators_view(game_.archive())));
        list_.reports.back().status = status_for_spectators(game_);
    }

    // A report from a pause follows the last turn's.
    void describe_for_player() {
        const game::Journal& journal = game_.journal();
        const PlayerId player = find_player(*game_.world().setting, viewer_).value();
        const View view = game_.view_issued(viewer_, game_.archive());
        if (view.pause) {
            const std::string occasion =
                view.map ? fmt::format("day {}, under way", view.open_turn()) : report::occasion_text(view);
            list_.reports.back().turn = view.turn;
            add(view.setting->battle, occasion, occasion);
        }
        if (hosted_.host_state().hold != store::DeadlineHold::Clock) hosting::open_turn(hosted_);
        ListedReport& report = list_.reports.back();
        report.version = version_of(game_.archive().read_required(game::paths::report(viewer_, "json")) + view.key);
        report.takes_sheet =
            report::writes_sheet(view) && journal.is_open() && (!journal.is_paused() || journal.is_asked(player));
        report.has_sheet = report.takes_sheet && journal.has_sheet(player);
        const bool may_think = report.has_sheet && hosting::may_think_again(hosted_, player);
        report.is_awaited = may_think || contains(journal.awaited(), player);
        report.status =
            (may_think ? "Look over your orders, and send them again. The game waits up to a day for that. " : "") +
            std::string(trim(hosting::status_for(hosted_, player)));
        if (!report.has_sheet && !journal.is_paused() && game::did_computer_stand_in(game_, viewer_))
            report.status.insert(0, fmt::format("No sheet came from you for {} {}, so the computer wrote one. ",
                                                turn_word(*view.setting), view.turn));
        if (report.has_sheet) {
            const std::string path = game::paths::sheet(viewer_, journal.last().pause);
            report.sheet = io::plain_text({path, game_.archive().read_required(path)}).value_or("");
        } else if (report.takes_sheet) {
            report.sheet = io::prefilled_sheet(view);
            if (!journal.is_paused()) report.earlier_sheet = game::last_sheet_for_open_turn(game_, viewer_);
        }
    }

    void add_after_action_reports() {
        const auto add_one = [&](int battle) {
            add(battle, "after-action", "the whole story, with the fog lifted").viewer = after_action;
        };
        for (int battle = 1; battle <= game_.world().setting->battle; ++battle) add_one(battle);
        for (const battle::Engagement& battle : game_.journals().battles())
            hosted_.in_parts({battle.folder}, [&] { add_one(1); });
    }

    hosting::HostedGame& hosted_;
    const game::Game& game_;
    const std::string& viewer_;
    ReportList list_;
    std::string latest_;
};

}  // namespace

const ListedReport* ReportList::find(const std::string& id) const {
    const auto found = std::ranges::find(reports, id.empty() ? latest : id, &ListedReport::id);
    return found == reports.end() ? nullptr : &*found;
}

ReportList reports_for(hosting::HostedGame& hosted, const std::string& viewer, bool is_fog_lifted) {
    return ReportLister(hosted, viewer).list(is_fog_lifted);
}

HttpResponse file_for(game::Game& game, const ListedReport& report, Instant now) {
    const std::optional<std::string> page = printed_page(game, report, now, false);
    return page ? download_response(*page, fmt::format("{}-{}.html", report.viewer, report.id)) : not_yet_joined();
}

HttpResponse page_for(game::Game& game, const ListedReport& report, Instant now) {
    std::optional<std::string> page = printed_page(game, report, now, false);
    if (page && !speaks_to_server(*page)) page = printed_page(game, report, now, true);
    return page ? report_page(std::move(*page), "reader", report.id, report.version) : not_yet_joined();
}

}  // namespace galloper::channels
