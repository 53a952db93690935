#include "hosting/host.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace galloper::hosting {

namespace fs = std::filesystem;

namespace {

bool is_free_soon(const std::string& folder) {
    try {
        store::wait_for_game(folder, store::Patience::Brief);
        return true;
    } catch (const store::StillLocked&) {
        return false;
    }
}

}  // namespace

// A repository that cannot be read may be a game, and its mail must not be turned away.
bool is_game_folder(const std::string& folder) {
    std::error_code unreadable;
    const auto has = [&](std::string_view name) { return fs::exists(fs::path(folder) / name, unreadable); };
    if (!has(".git")) return has(game::paths::game) && has(game::paths::entry);
    if (has(game::paths::game)) return true;
    try {
        const std::optional<store::Repository> repository = store::Repository::open(folder);
        return repository && repository->head() && repository->read(repository->head().value(), game::paths::game);
    } catch (const std::runtime_error&) {
        return true;
    }
}

std::string private_folder(const std::string& parent, std::string_view name) {
    std::string folder = (fs::path(parent) / name).lexically_normal().string() + "/";
    if (!fs::exists(folder + ".gitignore")) store::replace_file(folder + ".gitignore", "*\n");
    store::make_private(folder);
    return folder;
}

Host::Host(game::ActionContext context, TextSink out, std::string umpire_address, SettingsReader settings_of)
    : context_(std::move(context)),
      out_(std::move(out)),
      umpire_address_(std::move(umpire_address)),
      settings_of_(std::move(settings_of)),
      own_folder_(private_folder(context_.folder, ".galloper")),
      lock_(std::make_unique<store::FileLock>(own_folder_ + "busy")) {
    // The host's own state holds no orders, so if it is damaged it is begun afresh.
    try {
        host_state_ = store::load_host_state(store::read_file(own_folder_ + "post.json"));
    } catch (const MachineFailure&) {
        host_state_ = {};
    }
}

void Host::add_game(const std::string& folder) {
    with_game(folder, [&](HostedGame& hosted) {
        const std::string& game = hosted.world().setting->game;
        const fs::path namesake = fs::path(context_.folder) / game;
        const bool is_copy =
            folder != context_.folder && game != game::game_id_for(folder) && is_game_folder(namesake.string());
        if (is_copy || contains(seats_, game, &KnownSeat::game)) return;
        game_folders_.push_back(folder);
        for (const PlayerId id : hosted.world().players.ids())
            seats_.push_back({folder, game, id, hosted.name_of(id), fold(hosted.game().occupant(id).email),
                              hosted.game().occupant(id).key, hosted.game().journal().is_over()});
    });
}

bool Host::with_game(const std::string& folder, const std::function<void(HostedGame&)>& work) {
    std::string cause;
    try {
        if (passes_over_busy_ && !is_free_soon(folder)) {
            if (!contains(held_up_, folder)) held_up_.push_back(folder);
            return false;
        }
        Checked<HostedGame> hosted = settings_of_(folder).and_then([&](const HostSettings& settings) {
            return HostedGame::open({folder, context_.now, context_.sink}, settings);
        });
        if (hosted) work(*hosted);
        if (hosted) return true;
        cause = trim(hosted.error().text());
    } catch (const std::exception& error) {
        cause = error.what();
    }
    hold_up(folder, cause);
    return false;
}

void Host::hold_up(const std::string& folder, const std::string& cause) {
    if (contains(held_up_, folder)) return;
    report_failure(fmt::format("{} is held up: {}", folder, cause));
    held_up_.push_back(folder);
    if (host_state_.once("broken " + valid_utf8(game::game_id_for(folder))))
        tell_umpire(
            game::game_id_for(folder) + " is held up",
            cause + "\n\nIts mail is kept in the mailbox, and it will be tried at every tick. Other games go on.");
}

void Host::tell_umpire(const std::string& subject, const std::string& text) {
    host_state_.owe({.player = std::string(umpire),
                     .address = umpire_address_,
                     .time = context_.now,
                     .subject = subject,
                     .text = text});
    save();
}

void Host::report_failure(const std::string& cause) {
    has_failed_ = true;
    context_.sink.warn(fmt::format("galloper: error: {}{}\n", cause, cause.ends_with('.') ? "" : "."));
}

void Host::say(const std::string& folder, std::string_view news) const {
    for (const std::string_view line : split(news, '\n')) {
        if (!line.empty()) out_(fmt::format("{}: {}\n", game::game_id_for(folder), line));
    }
}

void Host::forget_mended_games() {
    if (std::erase_if(host_state_.done, [&](const std::string& what) {
            return std::ranges::any_of(game_folders_, [&](const std::string& folder) {
                return !contains(held_up_, folder) && what == "broken " + valid_utf8(game::game_id_for(folder));
            });
        }) > 0)
        save();
}

void Host::save() {
    const std::string text = store::save_host_state(host_state_);
    if (text != store::read_file(own_folder_ + "post.json")) store::replace_file(own_folder_ + "post.json", text);
}

}  // namespace galloper::hosting
