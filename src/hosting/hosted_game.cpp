#include "hosting/hosted_game.hpp"

#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "base/core/text.hpp"
#include "hosting/links.hpp"
#include "report/page/page_additions.hpp"
#include "report/report.hpp"

namespace galloper::hosting {

Checked<HostedGame> HostedGame::open(const game::ActionContext& context, HostSettings settings,
                                     game::Access access) {
    return game::Game::open(context.folder, access, context.sink, store::Patience::Short).map([&](game::Game game) {
        return HostedGame(std::move(game), std::move(settings), context.now);
    });
}

HostedGame::HostedGame(game::Game game, HostSettings settings, Instant now)
    : game_(std::move(game)), settings_(std::move(settings)), now_(now) {
    load_host_state();
}

// Whatever was owed to an old address, or under an old key, is never sent.
void HostedGame::load_host_state() {
    const std::optional<std::string> stored = game_.archive().read(game::paths::host_state);
    host_state_ = store::load_host_state(stored);
    committed_ = store::save_host_state(host_state_);
    // A battle that begins while the campaign is paused is paused too.
    if (!stored)
        host_state_.hold = store::load_host_state(game_.archive().of_part("").read(game::paths::host_state)).hold;
    for (const PlayerId id : world().players.ids()) {
        const io::Occupant& player = game_.occupant(id);
        const std::string seat = to_hex(hash(player.email + "\n" + player.key)).substr(0, 16);
        store::Correspondent& known = host_state_.correspondent(name_of(id));
        if (std::exchange(known.seat, seat) == seat) continue;
        known.reported.reset();
        std::erase_if(host_state_.owed, [&](const store::OwedLetter& owed) { return owed.player == known.player; });
    }
    std::erase_if(host_state_.owed, [&](const store::OwedLetter& owed) {
        if (owed.player == spectator) return !contains(public_services(), game::service_of(owed.address));
        return owed.player != umpire && !find_player(*world().setting, owed.player);
    });
    for (store::OwedLetter& owed : host_state_.owed) {
        if (owed.player == umpire) store::readdress(owed, settings_.umpire);
    }
}

void HostedGame::in_parts(const Strings& parts, const std::function<void()>& work) {
    const std::string first = game_.part();
    const auto turn_to = [&](const std::string& part) {
        if (part == game_.part()) return;
        game_.turn_to(part);
        load_host_state();
    };
    for (const std::string& part : parts) {
        turn_to(part);
        work();
    }
    turn_to(first);
}

void HostedGame::in_every_part(const std::function<void()>& work) {
    const Strings before = battles_to_serve();
    in_parts(before, work);
    in_parts({""}, work);
    Strings begun = battles_to_serve();
    std::erase_if(begun, [&](const std::string& part) { return contains(before, part); });
    in_parts(begun, work);
}

Strings HostedGame::battles_to_serve() const {
    Strings parts;
    for (const battle::Engagement& battle : game_.journals().battles()) {
        const game::Archive archive = game_.archive().of_part(battle.folder);
        const store::HostState state = store::load_host_state(archive.read(game::paths::host_state));
        if (contains(game_.journals().top().last().battles, battle.folder) || !state.owed.empty() ||
            state.opening != archive.entry().opening)
            parts.push_back(battle.folder);
    }
    return parts;
}

std::string HostedGame::open_turn() const {
    return world().turn < 0 ? "the set-up" : fmt::format("{} {}", turn_word(*world().setting), world().turn + 1);
}

std::string HostedGame::open_turn(PlayerId player) const {
    const game::Journal& journal = game_.journal();
    return open_turn() + (journal.is_paused() && journal.is_asked(player) ? " (" + journal.last().pause + ")" : "");
}

void HostedGame::write_to(PlayerId player, store::OwedLetter letter) {
    letter.player = name_of(player);
    letter.address = game_.occupant(player).email;
    letter.time = now_;
    if (const std::string& title = world().setting->title; !title.empty())
        letter.subject = title + ": " + letter.subject;
    if (!letter.address.empty() && battle::has_part_in(world(), player)) host_state_.owe(std::move(letter));
}

std::vector<game::Service> HostedGame::public_services() const {
    std::vector<game::Service> services;
    for (const PublicBoard& board : settings_.boards) {
        const auto is_there = [&](const auto& seat) {
            return game::service_of(seat.second.email) == board.service;
        };
        if (board.is_games_own || std::ranges::any_of(game_.seats(), is_there)) services.push_back(board.service);
    }
    return services;
}

void HostedGame::announce_deadline(const std::string& subject, const std::string& text) {
    withdraw_deadline_letters();
    for (const PlayerId id : world().players.ids())
        write_to(id, {.subject = subject, .text = text, .is_about_deadline = true});
    // A bulletin never gives the deadline of a pause, or of a campaign's battle.
    if (!game_.part().empty() || game_.journal().is_paused()) return;
    for (const game::Service service : public_services())
        host_state_.owe({.player = std::string(spectator),
                         .address = game::public_address(service),
                         .time = now_,
                         .subject = subject,
                         .text = text.substr(0, text.find(" If yours has not come")),
                         .is_about_deadline = true});
}

void HostedGame::withdraw_deadline_letters() {
    std::erase_if(host_state_.owed, [](const store::OwedLetter& owed) { return owed.is_about_deadline; });
}

void HostedGame::note_delivery_trouble(const std::string& player, const std::string& subject,
                                       const std::string& text) {
    if (!host_state_.once("bounced " + player)) return;
    tell_umpire(subject, fmt::format("{1}\n\nThe deadline will not be held against {0} this turn.\n\n"
                                     "galloper player address {0} ADDRESS   changes the address\n"
                                     "galloper mail resend {0}   sends the report again",
                                     player, trim(text)));
}

bool HostedGame::has_delivery_trouble(PlayerId player) const {
    return contains(host_state_.done, "bounced " + name_of(player));
}

void HostedGame::tell_umpire(const std::string& subject, const std::string& text) {
    constexpr std::size_t most_notices = 20;
    if (host_state_.notices.size() >= most_notices) host_state_.notices.erase(host_state_.notices.begin());
    host_state_.notices.push_back({now_, valid_utf8(subject), valid_utf8(text)});
    const std::string where = text.find("galloper ") == npos
                                  ? ""
                                  : fmt::format("\n\nGive commands in the game's folder, or add `-g {}`.",
                                                game::game_id_for(game_.folder()));
    host_state_.owe({.player = std::string(umpire),
                     .address = settings_.umpire,
                     .time = now_,
                     .subject = (game_.part().empty() ? "" : "In a battle: ") + subject,
                     .text = text + where});
}

std::string HostedGame::link_for(const store::OwedLetter& owed) const {
    const std::optional<PlayerId> player = find_player(*world().setting, owed.player);
    if (settings_.url.empty() || !player || game_.occupant(*player).by_computer) return "";
    return player_url(settings_.url, token_for(game_, owed.player));
}

bool HostedGame::awaits_report(PlayerId player) const {
    return std::ranges::any_of(host_state_.owed, [&](const store::OwedLetter& owed) {
        return owed.player == name_of(player) && is_latest(owed);
    });
}

bool HostedGame::is_latest(const store::OwedLetter& owed) const {
    return owed.report >= game_.journal().last().opening;
}

game::Archive HostedGame::history_for(const store::OwedLetter& owed) const {
    const game::Archive now = game_.archive();
    return now.as_far_as(
        now.latest([&](const game::ArchivedEntry& record) { return record.entry.number <= owed.report; })
            .value()
            .commit);
}

IssuedReport HostedGame::report_for(const store::OwedLetter& owed, const std::string& reply_address) const {
    const game::Archive now = game_.archive();
    const game::Archive then = history_for(owed);
    std::string page = owed.has_history
                           ? report::html_history(game_.history_of(owed.player, then), game_.templates())
                           : game_.report_issued(owed.player, then, report::Format::Html);
    return {game_.view_issued(owed.player, then),
            report::with_additions(std::move(page),
                                   {is_latest(owed) ? now.deadline() : "", reply_address, game_.picture()}),
            game_.picture()};
}

void HostedGame::commit(const std::string& message) {
    std::string hosted = store::save_host_state(host_state_);
    if (hosted != committed_) game_.stage_host_state(hosted, message, now_);
    game_.commit();
    committed_ = std::move(hosted);
}

std::string HostedGame::memo(const std::string& name) const {
    return store::read_file(game_.repository().git_folder() + "galloper." + name).value_or("");
}

void HostedGame::set_memo(const std::string& name, const std::string& text) const {
    store::replace_file(game_.repository().git_folder() + "galloper." + name, text);
}

}  // namespace galloper::hosting
