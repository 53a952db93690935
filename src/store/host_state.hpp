#pragma once

// What `hosting` remembers between ticks: the deadline, the letters that are owed, and the messages already seen.
// Each game commits its own as post.json. One more, outside every game, is for the host as a whole.

#include <array>

#include "base/core/calendar.hpp"
#include "base/core/enum_words.hpp"
#include "base/core/text.hpp"

namespace galloper::store {

// A letter that its channel has not yet accepted. The channel makes the report and the picture when it sends it.
struct OwedLetter {
    std::string player;  // This is `umpire` for a notice to the umpire, and empty for a reply to a stranger.
    std::string address;
    int number = 0;  // It counts only the letters to this player, so that it says nothing of anyone else's.
    Instant time;
    std::string subject;
    std::string text;
    std::optional<int> report;           // The letter carries the player's report as of this entry of the journal.
    bool has_history = false;            // The report's page has every earlier turn too.
    std::string answers;                 // The id of the message that it replies to.
    std::string trouble;                 // Why it first failed.
    std::optional<Instant> in_doubt;     // When it was sent to a server that never answered.
    bool is_about_deadline = false;      // A later letter about the deadline replaces it.
    std::optional<Instant> first_tried;  // When a server first put it off.
    std::optional<Instant> next_try;
};

// A letter that failed at one address is tried at once at another.
void readdress(OwedLetter& letter, const std::string& address);

// What has passed between the host and one player.
struct Correspondent {
    std::string player;
    std::string seat;  // A digest of the address and the key, which shows when either has changed.
    int letters = 0;
    std::optional<int> reported;        // The last entry of the journal whose report has been put in the outbox.
    std::string sheet;                  // The digest of the last sheet that came through a channel.
    Instant written;                    // When that sheet was sent.
    std::optional<Instant> refused_at;  // When a later sheet for the open turn was refused.
};

// Something that the umpire has been told. The latest are kept for the console.
struct UmpireNotice {
    Instant time;
    std::string subject;
    std::string text;
};

struct Answered {
    std::string whom;
    Instant time;
};

// Why a message is still in the mailbox after it has been looked at.
enum class Leftover : std::uint8_t { FailedOnce, Unreadable, Unmoved, Finished };

constexpr auto spellings(Leftover /*value*/) {
    return std::array{"failed once", "unreadable", "unmoved", "finished"};
}

struct LeftMessage {
    std::string name;
    Leftover why = Leftover::Finished;
};

enum class DeadlineHold : std::uint8_t { None, Umpire, Clock };

constexpr auto spellings(DeadlineHold /*value*/) {
    return std::array{"none", "umpire", "clock"};
}

struct HostState {
    std::optional<int> turn;  // The last turn that had been played when the deadline was set.
    int opening = 0;          // The entry of the journal that the deadline was set for.
    Instant opened;
    std::optional<Instant> deadline;
    std::string deadline_text;
    DeadlineHold hold = DeadlineHold::None;
    Strings done;  // The things that happen only once in a turn, and have happened.
    std::vector<Correspondent> correspondents;
    std::vector<OwedLetter> owed;
    std::vector<UmpireNotice> notices;
    Strings seen;                    // The fingerprints of the latest messages.
    std::vector<Answered> answered;  // The replies of the last day.
    // These two are kept only for the host as a whole.
    std::vector<LeftMessage> left;
    std::optional<Instant> unread_since;

    Correspondent& correspondent(const std::string& player);
    OwedLetter& owe(OwedLetter letter);

    // Each of these notes the thing, and returns whether this is the first time.
    bool once(const std::string& what);
    bool first_sight_of(const std::string& fingerprint);

    // Counts one more reply to `whom`. Returns false if there have already been `most` in the last day.
    bool may_answer(const std::string& whom, int most, Instant now);
};

std::string save_host_state(const HostState& host_state);

// Returns an empty state if there is no file.
HostState load_host_state(const std::optional<std::string>& text);

}  // namespace galloper::store
