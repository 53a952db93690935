#include "channels/forums/read_messages.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/core/digest.hpp"
#include "channels/mail/read_request.hpp"
#include "hosting/answer_request.hpp"
#include "hosting/links.hpp"
#include "hosting/route_request.hpp"

namespace galloper::channels {
namespace {

using hosting::HostedGame;
using hosting::KnownSeat;

bool may_be_text(const std::string& file_name) {
    const std::string name = fold(file_name);
    return name.find('.') == npos ||
           std::ranges::any_of(std::array{".yaml", ".yml", ".txt", ".text", ".md"},
                               [&](const char* ending) { return name.ends_with(ending); });
}

// People type a code fence on the same line as the sheet, and begin a long quotation with `>>>`.
std::string with_fences_apart(std::string_view text) {
    constexpr std::string_view fence = "```";
    Strings lines;
    for (std::string_view line : split(text.starts_with(">>> ") ? text.substr(4) : text, '\n')) {
        line = line.substr(0, line.find_last_not_of(" \r") + 1);
        const bool opens = line.starts_with(fence) && line.find(':') != npos;
        const bool closes =
            line.size() > fence.size() && line.ends_with(fence) && line.find_first_not_of("`> ") != npos;
        if (opens) line.remove_prefix(fence.size());
        if (closes) line.remove_suffix(fence.size());
        lines.push_back(fmt::format("{}{}{}", opens ? "```\n" : "", line, closes ? "\n```" : ""));
    }
    return join(lines, "\n");
}

// A message is read as a mail would be. Discord turns a long paste into a file called message.txt. `wants_all`
// also fetches a page, which is no sheet but does have a key in it.
MailMessage as_mail(ForumService& service, const ForumMessage& message, bool wants_all = false) {
    constexpr std::size_t most_files = 10;
    MailMessage mail{.id = std::to_string(message.id),
                     .from = message.author,
                     .date = message.time,
                     .stamped = message.time,
                     .passages = {{"", with_fences_apart(message.text)}}};
    for (const AttachedFile& file : std::span(message.files).first(std::min(message.files.size(), most_files))) {
        const bool is_wanted = may_be_text(file.name) || (wants_all && fold(file.name).ends_with(".html"));
        const std::optional<std::string> bytes = is_wanted ? service.download(file) : std::nullopt;
        if (!bytes)
            mail.unread.push_back(file.name);
        else if (file.name == "message.txt")
            mail.passages.front().text += "\n" + io::plain_text({file.name, *bytes}).value_or("");
        else
            mail.passages.push_back({file.name, *bytes});
    }
    return mail;
}

// One account may have several seats, in one game or in several. Returns those that these two names could mean.
std::vector<const KnownSeat*> seats_meant(const hosting::Host& host, const KnownSeat& own, const std::string& game,
                                          const std::string& player) {
    std::vector<const KnownSeat*> seats;
    for (const KnownSeat& seat : host.seats()) {
        if (seat.address == own.address) seats.push_back(&seat);
    }
    const auto narrow = [&](const auto& fits) {
        if (std::ranges::any_of(seats, fits)) std::erase_if(seats, std::not_fn(fits));
    };
    const auto is_named = [&](const std::string& folder) { return fold(game::game_id_for(folder)) == fold(game); };
    if (std::ranges::any_of(host.held_up(), is_named)) return {};
    narrow([&](const KnownSeat* seat) { return fold(seat->game) == fold(game); });
    narrow([&](const KnownSeat* seat) { return !seat->is_game_over; });
    narrow([&](const KnownSeat* seat) { return fold(seat->name) == fold(player); });
    return seats;
}

void tell_player(HostedGame& hosted, const KnownSeat& seat, const PlayerRequest& request,
                 const std::string& subject, const std::string& text) {
    if (!hosted.host_state().first_sight_of(fmt::format("{}.{}", request.fingerprint, seat.name))) return;
    constexpr int most_in_a_day = 10;
    if (hosted.host_state().may_answer(seat.name, most_in_a_day, hosted.now()))
        hosted.write_to(seat.player, {.subject = subject, .text = text, .answers = request.message_id});
    hosted.commit(fmt::format("Answer {}'s message", seat.name));
}

enum class Share : std::uint8_t { None, Own, Unclear };

// Says whether a message in a thread that several seats share is for this one, and leaves only this one's sheets in
// it. Every seat comes to the same view, so only one of them answers what is plainly for none.
Share take_share(const hosting::Host& host, const KnownSeat& seat, PlayerRequest& request) {
    const auto is_first = [&](const std::vector<const KnownSeat*>& seats) {
        return !seats.empty() && seats.front() == &seat;
    };
    if (!request.sheets.empty()) {
        std::erase_if(request.sheets, [&](const CandidateSheet& sheet) {
            return !is_first(seats_meant(host, seat, sheet.game, io::heading_in(sheet.extracted.text, "player")));
        });
        return request.sheets.empty() ? Share::None : Share::Own;
    }
    const std::vector<const KnownSeat*> seats =
        seats_meant(host, seat, request.game, io::heading_in(join(request.own_lines, "\n"), "player"));
    if (request.asks == hosting::RequestKind::Status || request.asks == hosting::RequestKind::Resend)
        return contains(seats, &seat) ? Share::Own : Share::None;
    if (!is_first(seats)) return Share::None;
    // A game that is held up has seats that are not known, and the request may be for one of those.
    const bool may_be_for_another =
        seats.size() > 1 || (!host.held_up().empty() && fold(request.game) != fold(seat.game));
    return may_be_for_another && !request.is_edit && (request.terms || request.asks == hosting::RequestKind::Extend)
               ? Share::Unclear
               : Share::Own;
}

// Returns false if the game is held up, so that the message must be read again later.
bool answer_message(hosting::Host& host, const KnownSeat& seat, PlayerRequest request, bool is_shared) {
    const Share share = is_shared ? take_share(host, seat, request) : Share::Own;
    return share == Share::None || host.with_game(seat.folder, [&](HostedGame& hosted) {
        if (hosted.name_of(seat.player) != seat.name ||
            fold(hosted.game().occupant(seat.player).email) != seat.address)
            throw MachineFailure("a seat was changed while its messages were being read");
        if (share == Share::Unclear)
            return tell_player(
                hosted, seat, request, "Which game do you mean?",
                fmt::format(
                    "Nothing has changed. Send that again, with lines like these under it:\n\ngame: {}\nplayer: {}",
                    seat.game, seat.name));
        host.say(seat.folder,
                 fmt::format("From {}: {}.", seat.name,
                             hosting::answer_request(hosted, seat.player, request, hosting::Proof::Account)));
    });
}

// The place in the thread moves only once everything has been committed. What is read twice is answered once.
void read_thread(hosting::Host& host, ForumThreads& threads, ThreadRecord& record, const KnownSeat& seat,
                 bool is_shared) {
    const std::vector<ForumMessage> messages =
        threads.service().read(record.thread, std::stoull(record.read_up_to));
    for (const ForumMessage& message : unseen_among(messages, record)) {
        if (message.author != game::account_in(seat.address)) continue;
        PlayerRequest request = request_in(as_mail(threads.service(), message));
        request.fingerprint =
            to_hex(hash(fmt::format("{} {} {}", message.id, message.time.seconds, digest_of(message))))
                .substr(0, 24);
        request.is_edit = message.id <= std::stoull(record.read_up_to);
        if (!answer_message(host, seat, std::move(request), is_shared)) return;
    }
    mark_as_seen(messages, record);
    threads.records().save();
}

// A key may have been broken up by the forum's invisible spaces.
bool shows_secret(const MailMessage& mail, const std::string& secret) {
    return std::ranges::any_of(mail.passages, [&](const MessageText& passage) {
        return fold(io::plain_text({"", passage.text}).value_or(passage.text)).find(secret) != npos;
    });
}

// Only the key or the link itself counts, so nobody else can have a player's key changed.
bool change_key_if_shown(HostedGame& hosted, const KnownSeat& seat, const MailMessage& mail) {
    if (hosted.game().journal().is_over() || hosted.name_of(seat.player) != seat.name) return false;
    Strings secrets{fold(hosted.game().occupant(seat.player).key)};
    for (const hosting::PlayerLink& link : hosting::read_access(seat.folder).links) {
        if (link.player == seat.name && hosting::is_live(link, hosted.game())) secrets.push_back(link.token);
    }
    if (std::ranges::none_of(secrets, [&](const std::string& secret) { return shows_secret(mail, secret); }))
        return false;
    hosted.game()
        .stage_seat_change({.change = store::SeatChangeKind::Key, .player = seat.name}, hosted.now())
        .value();
    hosted.tell_umpire(fmt::format("{}'s key has been changed", seat.name),
                       "It was posted in public, or the link was. You may want to delete that post.");
    hosted.commit("Change a key that was posted in public");
    return true;
}

// Returns false if the game is held up. A change of key throws away the player's letters, so he is told afterwards.
bool take_public_message(hosting::Host& host, const KnownSeat& seat, const MailMessage& mail,
                         const PlayerRequest& request, game::Service service) {
    const bool is_author = seat.address == game::public_address(service) + mail.from;
    const bool has_own_sheet = is_author && std::ranges::any_of(request.sheets, [&](const CandidateSheet& sheet) {
                                   return fold(sheet.game) == fold(seat.game);
                               });
    if (!has_own_sheet && !shows_secret(mail, fold(seat.key)) && !shows_secret(mail, "/play/")) return true;
    bool is_changed = false;
    if (!host.with_game(seat.folder,
                        [&](HostedGame& hosted) { is_changed = change_key_if_shown(hosted, seat, mail); }))
        return false;
    if (!has_own_sheet && !is_changed) return true;
    return host.with_game(seat.folder, [&](HostedGame& hosted) {
        host.say(seat.folder, fmt::format("Something of {}'s was posted in public, and is not played.", seat.name));
        tell_player(hosted, seat, request, "Your orders or your key were posted in public",
                    fmt::format("Nothing that is posted in public is played, and the enemy can read it. Delete it "
                                "if you can.{} Send your sheet in private.",
                                is_changed ? " Your key and your link have been changed, and any sheet that you "
                                             "had sent for this turn is void."
                                           : ""));
    });
}

}  // namespace

// On Discourse each seat has a topic of its own. On Discord one conversation serves all of an account's seats.
void read_private_messages(hosting::Host& host, ForumThreads& threads, const KnownSeat& seat) {
    ThreadRecord& record = threads.private_thread(seat.name, seat.address);
    if (record.thread.empty()) return;
    read_thread(host, threads, record, seat, game::service_of(seat.address) == game::Service::Discord);
    for (const std::string& thread :
         threads.service().threads_begun_by(game::account_in(seat.address), record.thread))
        read_thread(host, threads, threads.players_own_thread(thread, seat.name), seat, true);
}

void read_public_messages(hosting::Host& host, ForumThreads& threads, const std::string& folder,
                          game::Service service) {
    ThreadRecord& record = threads.public_thread();
    const std::vector<ForumMessage> messages =
        threads.service().read(record.thread, std::stoull(record.read_up_to));
    for (const ForumMessage& message : unseen_among(messages, record)) {
        const MailMessage mail = as_mail(threads.service(), message, true);
        const PlayerRequest request = request_in(mail);
        for (const KnownSeat& seat : host.seats()) {
            if (seat.folder == folder && !take_public_message(host, seat, mail, request, service)) return;
        }
    }
    mark_as_seen(messages, record);
    threads.records().save();
}

}  // namespace galloper::channels
