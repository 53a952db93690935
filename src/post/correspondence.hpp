#pragma once

#include "host/commands.hpp"
#include "host/game.hpp"
#include "mail/letter.hpp"
#include "post/settings.hpp"
#include "store/postbag.hpp"

namespace galloper {

// One game and its post, locked. Letters are only owed here, and are committed with whatever has been staged.
class Correspondence {
public:
    static Checked<Correspondence> open(const std::string& folder, const Session& session);

    [[nodiscard]] Game& game() { return game_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] Postbag& bag() { return bag_; }
    [[nodiscard]] const Postbag& bag() const { return bag_; }
    [[nodiscard]] const World& world() const { return game_.world(); }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Schedule& schedule() const { return settings_.schedule; }
    [[nodiscard]] Instant now() const { return now_; }
    [[nodiscard]] const std::string& name_of(PlayerId player) const {
        return world().setting->players[player].name;
    }
    [[nodiscard]] std::string open_turn() const;  // `turn 3`, or `the set-up`

    [[nodiscard]] std::string open_turn(PlayerId player) const;  // with its pause, only if they are asked at it

    // To the registered address, if there is one. Only the subject, the text, the report and what it answers count.
    void write_to(PlayerId player, Owed letter);
    void write_to_all(const std::string& subject, const std::string& text);

    // The umpire may be playing, so a notice holds nothing that the fog hides.
    void tell_umpire(const std::string& subject, const std::string& text);

    [[nodiscard]] int entry() const { return game_.journal().last().number; }
    [[nodiscard]] bool is_latest(const Owed& owed) const;  // it has the report that is to be answered now
    [[nodiscard]] bool awaits_report(PlayerId player) const;
    [[nodiscard]] Letter letter_for(const Owed& owed) const;

    // Does nothing if nothing has changed.
    void commit(const std::string& message);

    // A small file beside the history, for what this machine alone need remember.
    [[nodiscard]] std::string memo(const std::string& name) const;
    void set_memo(const std::string& name, const std::string& text) const;

private:
    Correspondence(Game game, Settings settings, Instant now);

    Game game_;
    Settings settings_;
    Instant now_;
    Postbag bag_;
    std::string committed_;
};

}  // namespace galloper
