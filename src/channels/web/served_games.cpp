#include "channels/web/served_games.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/core/digest.hpp"
#include "channels/mail/mail_settings.hpp"
#include "store/git/latest_commit.hpp"

namespace galloper::channels {
namespace {

constexpr std::size_t most_bytes_kept = 96U << 20U;

// A link is looked up by its digest, so that the time taken says nothing of how nearly right it was.
std::string link_digest(const std::string& token) {
    return to_hex(hash(token));
}

std::size_t size_of(const HttpResponse& page) {
    return page.content->start.size() + page.content->end.size();
}

// An earlier report has no version, and a rewind may change it.
std::string key_of_page(const std::string& folder, const GameSnapshot& snapshot, const std::string& token,
                        const ListedReport& report) {
    return join(
        {link_digest(token), report.id, report.version.empty() ? snapshot.head.hex : report.version, folder}, " ");
}

const ListedReport* listed_in(const GameSnapshot& snapshot, const std::string& token, const std::string& id) {
    const auto reader = snapshot.readers.find(token);
    return reader == snapshot.readers.end() ? nullptr : reader->second.find(id);
}

GameSnapshot snapshot_from(hosting::HostedGame& hosted, std::string stamp) {
    const game::Game& game = hosted.game();
    const Setting& setting = *game.world().setting;
    const hosting::GameAccess access = hosting::read_access(game.folder());
    GameSnapshot snapshot{std::move(stamp), game.head(),
                          setting.map || setting.campaign.empty() ? setting.name : setting.campaign,
                          game.world().result     ? "ended"
                          : game.world().turn < 0 ? "the set-up"
                                                  : fmt::format("{} of {}", hosted.open_turn(), setting.turns)};
    const bool is_fog_lifted = hosting::is_fog_lifted(access, game);
    for (const hosting::PlayerLink& link : access.links) {
        if (hosting::is_live(link, game))
            snapshot.readers[link.token] = reports_for(hosted, link.player, is_fog_lifted);
    }
    if (access.is_public) snapshot.readers[""] = reports_for(hosted, std::string(spectator), is_fog_lifted);
    return snapshot;
}

}  // namespace

// A copy of a game's folder has the same links. They go to the one that still has the game's own name.
std::vector<ServedGame> ServedGames::all() {
    const std::scoped_lock scan(scanning_);
    std::vector<ServedGame> games;
    std::map<std::string, std::string> by_link;
    std::map<std::string, std::string> by_name;
    for (const std::string& folder : game_folders_in(options_.folder)) {
        auto& [text, access] = access_by_folder_[folder];
        if (std::string now = store::read_file(hosting::access_file(folder)).value_or(""); now != text) {
            access = hosting::access_in(now);
            text = std::move(now);
        }
        const ServedGame& game =
            games.emplace_back(ServedGame{valid_utf8(game::game_id_for(folder)), folder, access});
        by_name[game.name] = folder;
        for (const hosting::PlayerLink& link : access.links) {
            std::string& holder = by_link[link_digest(link.token)];
            if (holder.empty() || game.name == access.game) holder = folder;
        }
    }
    const std::scoped_lock lock(mutex_);
    folders_by_link_ = std::move(by_link);
    folders_by_name_ = std::move(by_name);
    std::erase_if(snapshots_, [&](const auto& each) { return !contains(games, each.first, &ServedGame::folder); });
    return games;
}

std::optional<std::string> ServedGames::folder_with_link(const std::string& token) {
    const std::string digest = link_digest(token);
    const std::scoped_lock lock(mutex_);
    const auto found = folders_by_link_.find(digest);
    return found == folders_by_link_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<ServedGame> ServedGames::called(const std::string& name) {
    std::unique_lock lock(mutex_);
    const auto found = folders_by_name_.find(name);
    if (found == folders_by_name_.end()) return std::nullopt;
    const std::string folder = found->second;
    lock.unlock();
    return ServedGame{name, folder, hosting::read_access(folder)};
}

std::string ServedGames::stamp_of(const std::string& folder) {
    Strings parts{store::mark_of_latest_commit(folder)};
    for (const std::string& file : {hosting::access_file(folder), fmt::format("{}/{}", folder, settings_file),
                                    fmt::format("{}/../{}", folder, settings_file)})
        parts.push_back(store::read_file(file).value_or(""));
    return join(parts, "\n");
}

std::shared_ptr<const GameSnapshot> ServedGames::kept_snapshot(const std::string& folder,
                                                               const std::string& stamp) {
    const std::scoped_lock lock(mutex_);
    const auto found = snapshots_.find(folder);
    return found != snapshots_.end() && found->second->stamp == stamp ? found->second : nullptr;
}

// The stamp is taken first, so that a change which comes while the game is being read is seen next time.
ServedGames::OpenGame ServedGames::open(const std::string& folder) {
    std::string stamp = stamp_of(folder);
    Checked<hosting::HostedGame> hosted = open_hosted(options_.context_in(folder), game::Access::Read);
    if (!hosted) throw MachineFailure(std::string(without_full_stop(hosted.error().text())));
    std::shared_ptr<const GameSnapshot> snapshot = kept_snapshot(folder, stamp);
    if (!snapshot || snapshot->head != hosted->game().head()) {
        snapshot = std::make_shared<const GameSnapshot>(snapshot_from(*hosted, std::move(stamp)));
        const std::scoped_lock lock(mutex_);
        snapshots_[folder] = snapshot;
    }
    return {std::move(*hosted), snapshot};
}

std::shared_ptr<const GameSnapshot> ServedGames::snapshot_of(const std::string& folder) {
    if (auto kept = kept_snapshot(folder, stamp_of(folder))) return kept;
    const auto place = work_.place_to_read(folder);
    const auto made_meanwhile = kept_snapshot(folder, stamp_of(folder));
    return made_meanwhile ? made_meanwhile : open(folder).snapshot;
}

HttpResponse ServedGames::page(const std::string& folder, const std::string& token, const std::string& id) {
    const std::shared_ptr<const GameSnapshot> snapshot = snapshot_of(folder);
    const ListedReport* report = listed_in(*snapshot, token, id);
    if (report == nullptr) return not_found();
    const std::string key = key_of_page(folder, *snapshot, token, *report);
    if (const auto kept = kept_page(key)) return *kept;
    const auto place = work_.place_to_read(folder);
    if (const auto made_meanwhile = kept_page(key)) return *made_meanwhile;
    OpenGame game = open(folder);
    return page_from(game, token, id);
}

// The link is checked again here, since its seat may have changed hands while the request waited.
HttpResponse ServedGames::page_from(OpenGame& game, const std::string& token, const std::string& id) {
    const ListedReport* report = listed_in(*game.snapshot, token, id);
    if (report == nullptr) return not_found();
    const std::string key = key_of_page(game.hosted.game().folder(), *game.snapshot, token, *report);
    if (const auto kept = kept_page(key)) return *kept;
    HttpResponse page = page_for(game.hosted.game(), *report, options_.now());
    keep_page(key, page);
    return page;
}

HttpResponse ServedGames::file(const std::string& folder, const std::string& token, const std::string& id) {
    const auto place = work_.place_to_read(folder);
    OpenGame game = open(folder);
    const ListedReport* report = listed_in(*game.snapshot, token, id);
    return report == nullptr ? not_found() : file_for(game.hosted.game(), *report, options_.now());
}

void ServedGames::prepare_pages(const std::string& folder) {
    OpenGame game = open(folder);
    for (const auto& [token, list] : game.snapshot->readers) page_from(game, token, "");
}

std::optional<HttpResponse> ServedGames::kept_page(const std::string& key) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(pages_, key, &KeptPage::key);
    if (found == pages_.end()) return std::nullopt;
    pages_.splice(pages_.begin(), pages_, found);
    return found->page;
}

void ServedGames::keep_page(const std::string& key, const HttpResponse& page) {
    const std::scoped_lock lock(mutex_);
    pages_.push_front({key, page});
    for (bytes_kept_ += size_of(page); bytes_kept_ > most_bytes_kept; pages_.pop_back())
        bytes_kept_ -= size_of(pages_.back().page);
}

}  // namespace galloper::channels
