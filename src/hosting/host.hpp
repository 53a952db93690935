#pragma once

// The games that share one channel, and the umpire's log of what is done for them. While a host is open, no other
// command fetches or sends for its games. A game that fails is held up, and the others go on.

#include <functional>

#include "base/core/lists.hpp"
#include "hosting/hosted_game.hpp"

namespace galloper::hosting {

// A seat in one of the host's games. A channel finds the sender of a message among these.
struct KnownSeat {
    std::string folder;
    std::string game;
    PlayerId player;
    std::string name;
    std::string address;
    std::string key;
    bool is_game_over = false;
};

class Host {
public:
    using SettingsReader = std::function<Checked<HostSettings>(const std::string& game_folder)>;

    // `context.folder` is a folder of games, or one game.
    Host(game::ActionContext context, TextSink out, std::string umpire_address, SettingsReader settings_of);

    // A game that cannot be opened is held up. A copy that has been left beside its original is left out.
    void add_game(const std::string& folder);

    // From now on, a game that another command is busy with is held up without a word to anybody.
    void pass_over_busy_games() { passes_over_busy_ = true; }

    [[nodiscard]] const Strings& game_folders() const { return game_folders_; }
    [[nodiscard]] const Strings& held_up() const { return held_up_; }
    // Whether a sheet for that game may be waiting where it could not be read.
    [[nodiscard]] bool has_unread(const std::string& folder) const {
        return contains(held_up_, folder) || contains(unread_, folder);
    }
    void note_unread(const std::string& folder) { unread_.push_back(folder); }
    [[nodiscard]] const std::vector<KnownSeat>& seats() const { return seats_; }
    [[nodiscard]] bool has_failed() const { return has_failed_; }
    [[nodiscard]] Instant now() const { return context_.now; }
    [[nodiscard]] const ProgressSink& sink() const { return context_.sink; }
    [[nodiscard]] const std::string& umpire_address() const { return umpire_address_; }
    [[nodiscard]] const std::string& own_folder() const { return own_folder_; }
    [[nodiscard]] store::HostState& host_state() { return host_state_; }
    void save();

    // Opens one game for that work. If anything goes wrong, the game is held up and this returns false.
    bool with_game(const std::string& folder, const std::function<void(HostedGame&)>& work);

    // Forgets the failures of the games that work again, so that the umpire is told if they fail once more.
    void forget_mended_games();

    // Lets other commands in. Nothing more may be fetched or sent afterwards.
    void unlock() { lock_.reset(); }

    // Sends the umpire a notice that is about no one game.
    void tell_umpire(const std::string& subject, const std::string& text);

    // These write to the umpire's log.
    void report_failure(const std::string& cause);
    void say(const std::string& folder, std::string_view news) const;
    void say(const std::string& news) const { out_(news + "\n"); }

private:
    void hold_up(const std::string& folder, const std::string& cause);

    game::ActionContext context_;
    TextSink out_;
    std::string umpire_address_;
    SettingsReader settings_of_;
    std::string own_folder_;
    std::unique_ptr<store::FileLock> lock_;
    store::HostState host_state_;
    Strings game_folders_;
    std::vector<KnownSeat> seats_;
    Strings held_up_;
    Strings unread_;
    bool has_failed_ = false;
    bool passes_over_busy_ = false;
};

// Whether the folder holds a game, even a damaged one.
bool is_game_folder(const std::string& folder);

// Makes a folder that only its owner can read, and that git leaves alone if it is inside a game.
std::string private_folder(const std::string& parent, std::string_view name);

}  // namespace galloper::hosting
