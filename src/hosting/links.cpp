#include "hosting/links.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/core/digest.hpp"
#include "game/find_by_name.hpp"
#include "hosting/host.hpp"
#include "io/json/stored_json.hpp"
#include "store/file_system.hpp"

namespace galloper::hosting {

void describe(auto& io, io::Is<PlayerLink> auto& link) {
    io("player", link.player);
    io("token", link.token);
    io("key_digest", link.key_digest);
    io("entry", link.entry);
}

void describe(auto& io, io::Is<GameAccess> auto& access) {
    io("game", access.game);
    io("links", access.links);
    io.some("umpire", access.umpire);
    io.some("umpire_plays", access.umpire_plays);
    io.some("public", access.is_public);
    io.some("solo", access.is_solo);
    io.some("fog_lifted_at", access.fog_lifted_at);
}

void describe(auto& io, io::Is<ServerAddress> auto& address) {
    io("url", address.url);
    io.some("public", address.is_public);
}

namespace {

constexpr const char* server_file = "/.galloper/server.json";

void revoke_link(GameAccess& access, const std::string& player) {
    std::erase_if(access.links, [&](const PlayerLink& link) { return link.player == player; });
}

}  // namespace

std::string new_token() {
    return to_hex(random_digest()).substr(0, 32);
}

std::string access_file(const std::string& folder) {
    return folder + "/.galloper/links.json";
}

GameAccess access_in(const std::optional<std::string>& text) {
    return io::load_if_sound<GameAccess>(text).value_or(GameAccess());
}

GameAccess read_access(const std::string& folder) {
    return access_in(store::read_file(access_file(folder)));
}

void change_access(const std::string& folder, const std::function<void(GameAccess&)>& change) {
    const store::FileLock lock(private_folder(folder, ".galloper") + "links.busy");
    GameAccess access = read_access(folder);
    change(access);
    store::replace_file(access_file(folder), io::save_stored(access));
}

// Taking up a finished game changes every key, since they may have been exported. The links never were, and stay.
bool is_live(const PlayerLink& link, const game::Game& game) {
    const io::Seats& seats = game.journals().top().seats();
    const auto seat = seats.find(link.player);
    if (seat == seats.end() || seat->second.by_computer) return false;
    if (to_hex(hash(seat->second.key)) == link.key_digest) return true;
    const std::vector<store::JournalEntry> since = game.archive().of_part("").entries_after(link.entry);
    const auto unseats = [&](const store::JournalEntry& entry) {
        return entry.seat_change && entry.player == link.player &&
               (entry.seat_change->voids_key() || entry.seat_change->brings_newcomer());
    };
    return std::ranges::none_of(since, unseats) &&
           contains(since, store::EntryKind::Rewind, &store::JournalEntry::kind);
}

bool is_fog_lifted(const GameAccess& access, const game::Game& game) {
    return game.journals().top().is_over() &&
           (access.is_solo || access.fog_lifted_at == game.journals().top().last().opening);
}

std::string token_for(const game::Game& game, const std::string& player) {
    for (const PlayerLink& link : read_access(game.folder()).links) {
        if (link.player == player && is_live(link, game)) return link.token;
    }
    const game::Journal& top = game.journals().top();
    const PlayerLink link{player, new_token(), to_hex(hash(top.seats().at(player).key)), top.last().number};
    change_access(game.folder(), [&](GameAccess& access) {
        access.game = top.world().setting->game;
        revoke_link(access, player);
        access.links.push_back(link);
    });
    return link.token;
}

Checked<std::string> token_for_seat(const game::ActionContext& context, const std::string& player, bool renews) {
    Checked<game::Game> game = context.open(game::Access::Write);
    if (!game) return refuse(game.error());
    const Checked<PlayerId> id = game::player_called(*game->world().setting, {player, {context.folder}});
    if (!id) return refuse(id.error());
    const std::string name = game->world().setting->players[*id].name;
    if (game->occupant(*id).by_computer)
        return refuse({context.folder}, fmt::format("the computer plays {}, and needs no link", name),
                      fmt::format("`galloper player replace {}` gives the seat to a person.", name));
    if (renews && !game->journal().is_over()) {
        const Checked<Strings> staged =
            game->stage_seat_change({.change = store::SeatChangeKind::Key, .player = name}, context.now);
        if (!staged) return refuse(staged.error());
        game->commit();
    }
    if (renews) change_access(context.folder, [&](GameAccess& access) { revoke_link(access, name); });
    return token_for(*game, name);
}

std::string player_url(const std::string& server, const std::string& token) {
    return server + "/play/" + token;
}

void remember_server(const std::string& folder, const ServerAddress& address) {
    private_folder(folder, ".galloper");
    store::replace_file(folder + server_file, io::save_stored(address));
}

std::optional<ServerAddress> server_of(const std::string& folder) {
    const auto own = io::load_if_sound<ServerAddress>(store::read_file(folder + server_file));
    return own ? own : io::load_if_sound<ServerAddress>(store::read_file(folder + "/.." + server_file));
}

}  // namespace galloper::hosting
