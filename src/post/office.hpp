#pragma once

#include "core/lists.hpp"
#include "host/commands.hpp"
#include "mail/mailbox.hpp"
#include "post/dispatch.hpp"
#include "post/replies.hpp"

namespace galloper {

// One mailbox, and the games that share it. While it is open, no other command fetches or sends for them.
class Office {
public:
    // A game that cannot be opened is reported, and left out.
    static Checked<Office> open(const Session& session);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Names& games() const { return games_; }  // their folders
    [[nodiscard]] bool has_failed() const { return has_failed_; }
    [[nodiscard]] bool is_held_up(const std::string& folder) const { return contains(broken_, folder); }

    // Gives whether the message has been dealt with. If not, it must be offered again.
    bool take(const Arrival& arrival);

    // Opens one game for that work. If anything goes wrong it is reported, the umpire is told, and it gives false.
    bool with_game(const std::string& folder, const std::function<void(Correspondence&)>& work);

    // After a whole tick: if a game that was held up fails again, the umpire is told again.
    void forget_mended();

    // Lets other commands in. Nothing more may be done.
    void let_go() { lock_.reset(); }

    void report_failure(const std::string& cause);
    void say(const std::string& folder, std::string_view news) const;

    // Sends the letters that are about no game, and reports on all that has been sent.
    void close(Dispatcher& dispatcher);

private:
    struct Enrolment {
        std::string folder;
        std::string game;
        PlayerId player;
        std::string name;
        std::string address;
        std::string key;
        bool is_over = false;  // the game
    };

    Office(const Session& session, Settings settings);

    void enrol(const std::string& folder);
    [[nodiscard]] std::vector<const Enrolment*> proved_by(const Message& message, const Petition& petition) const;
    [[nodiscard]] std::vector<const Enrolment*> living_at(const Message& message, const Petition& petition) const;
    bool take_from_person(const Message& message);
    bool take_bounce(const Message& message);
    bool hand_to(const Enrolment& seat, const Message& message, const Petition& petition, Proof proof);
    void turn_away(const Message& message, const std::string& text);
    void save();

    Session session_;
    Settings settings_;
    std::string folder_;  // for our own files
    std::unique_ptr<FileLock> lock_;
    Postbag bag_;
    Names games_;
    std::vector<Enrolment> roll_;
    Names broken_;
    bool has_failed_ = false;
};

}  // namespace galloper
