#pragma once

// One game that is open and locked, with its deadline and its outbox. Everything in `hosting` works through it.
// Letters are only put in the outbox here. They are committed together with whatever change has been staged.

#include "game/actions/context.hpp"
#include "game/addresses.hpp"
#include "hosting/schedule.hpp"
#include "store/host_state.hpp"

namespace galloper::hosting {

// A channel or a topic in which bulletins are posted.
struct PublicBoard {
    game::Service service = game::Service::Discord;
    // One that a folder of games shares is used only for the games that have a player on its service.
    bool is_games_own = false;
};

// How one game is hosted, whatever its channel.
struct HostSettings {
    std::string umpire = "umpire@localhost";  // The address for notices to the umpire.
    std::string backup;                       // The git remote to which every change is pushed.
    Schedule schedule;
    std::string url;  // Where `galloper serve` can be reached. If this is set, each letter has its player's link.
    std::vector<PublicBoard> boards;
    std::optional<int> whole_table_after;  // The bulletins show the whole table this many turns late.
};

// A player's report as it was when a letter was put in the outbox.
struct IssuedReport {
    View view;
    std::string page;
    std::string picture;  // The club's own picture of a campaign's map.
};

class HostedGame {
public:
    static Checked<HostedGame> open(const game::ActionContext& context, HostSettings settings,
                                    game::Access access = game::Access::Write);

    [[nodiscard]] game::Game& game() { return game_; }
    [[nodiscard]] const game::Game& game() const { return game_; }
    [[nodiscard]] store::HostState& host_state() { return host_state_; }
    [[nodiscard]] const store::HostState& host_state() const { return host_state_; }
    [[nodiscard]] const battle::World& world() const { return game_.world(); }
    [[nodiscard]] const HostSettings& settings() const { return settings_; }
    [[nodiscard]] const Schedule& schedule() const { return settings_.schedule; }
    [[nodiscard]] Instant now() const { return now_; }
    [[nodiscard]] const std::string& name_of(PlayerId player) const {
        return world().setting->players[player].name;
    }
    // Each battle of a map campaign has a deadline and an outbox of its own. This does the work for each of those
    // parts in
    // turn, and then turns back. The work must commit whatever it changes.
    void in_parts(const Strings& parts, const std::function<void()>& work);
    // Does the same for every part that has anything left to do. A battle's last reports go before the map's next,
    // and a battle that the work begins comes after the map.
    void in_every_part(const std::function<void()>& work);

    // Returns `turn 3`, `day 3`, or `the set-up`.
    [[nodiscard]] std::string open_turn() const;
    // Returns the same, with the name of the pause if this player is being asked at one.
    [[nodiscard]] std::string open_turn(PlayerId player) const;

    // Puts a letter in the outbox, if the player has an address. It fills in the player, the address and the time.
    void write_to(PlayerId player, store::OwedLetter letter);
    // Returns the services on which this game has a public board.
    [[nodiscard]] std::vector<game::Service> public_services() const;

    // Tells every player of a change to the deadline, in place of any such letter that has not yet gone.
    void announce_deadline(const std::string& subject, const std::string& text);
    void withdraw_deadline_letters();
    // Tells the umpire, once a turn, that this player's messages are not getting through. The game then waits for
    // them.
    void note_delivery_trouble(const std::string& player, const std::string& subject, const std::string& text);
    [[nodiscard]] bool has_delivery_trouble(PlayerId player) const;

    // Returns the link for a letter to that player, or nothing if the server has no address or the letter is not
    // for a player.
    [[nodiscard]] std::string link_for(const store::OwedLetter& owed) const;

    // The umpire may be playing, so a notice holds nothing that the fog hides.
    void tell_umpire(const std::string& subject, const std::string& text);

    [[nodiscard]] int entry() const { return game_.journal().last().number; }
    // Whether the letter carries the report that is to be answered now.
    [[nodiscard]] bool is_latest(const store::OwedLetter& owed) const;
    [[nodiscard]] bool awaits_report(PlayerId player) const;
    // Returns the history as far as the entry whose report the letter carries.
    [[nodiscard]] game::Archive history_for(const store::OwedLetter& owed) const;
    [[nodiscard]] IssuedReport report_for(const store::OwedLetter& owed, const std::string& reply_address) const;

    // This does nothing if nothing has changed.
    void commit(const std::string& message);

    // A memo is a small file beside the history, for what only this machine needs to remember.
    [[nodiscard]] std::string memo(const std::string& name) const;
    void set_memo(const std::string& name, const std::string& text) const;

private:
    HostedGame(game::Game game, HostSettings settings, Instant now);

    void load_host_state();
    [[nodiscard]] Strings battles_to_serve() const;

    game::Game game_;
    HostSettings settings_;
    Instant now_;
    store::HostState host_state_;
    std::string committed_;
};

}  // namespace galloper::hosting
