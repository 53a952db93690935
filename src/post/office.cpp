#include "post/office.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "core/lists.hpp"
#include "core/secrets.hpp"
#include "core/text.hpp"

namespace galloper {
namespace {

namespace fs = std::filesystem;

// In a day.
constexpr int most_to_one_stranger = 3;
constexpr int most_to_all_strangers = 20;

// The same whether the game, the player or the key is wrong.
constexpr std::string_view no_such_key =
    "Your message has no key that is known here, and nothing has changed.\n\n"
    "If you are a player, copy the `key` line from the sheet in your latest report, and send your sheet again. "
    "If you have lost the report, send the word `resend` from the address that the umpire has for you.";

Names game_folders_in(const std::string& office) {
    if (is_game_folder(office)) return {office};
    Names folders;
    for (const auto& entry : fs::is_directory(office) ? fs::directory_iterator(office) : fs::directory_iterator()) {
        if (is_game_folder(entry.path().string())) folders.push_back(entry.path().lexically_normal().string());
    }
    std::ranges::sort(folders);
    return folders;
}

bool names_game(const Message& message, const Petition& petition, const std::string& game) {
    return fold(message.subject).find(fold("[" + game + "]")) != nowhere || fold(petition.game) == fold(game);
}

// Bounded by what cannot be part of an address, so that ney@ is not found in mcney@.
bool mentions(const std::string& text, const std::string& address) {
    const auto is_inner = [&](std::size_t at) {
        return at < text.size() &&
               (is_letter(text[at]) || is_digit(text[at]) || text[at] == '-' || text[at] == '_');
    };
    for (std::size_t at = text.find(address); at != nowhere; at = text.find(address, at + 1)) {
        if (!is_inner(at - 1) && (at == 0 || text[at - 1] != '.') && !is_inner(at + address.size())) return true;
    }
    return false;
}

}  // namespace

Checked<Office> Office::open(const Session& session) {
    Checked<Settings> settings = settings_for(session.game);
    if (settings && settings->office != session.game) settings = settings_for(settings->office);
    if (!settings) return refuse(settings.error());
    const Names folders = game_folders_in(settings->office);
    if (folders.empty() && !fs::exists(fs::path(settings->office) / settings_file)) return no_game_in(session.game);
    Office office(session, std::move(*settings));
    if (const fs::path outbox = fs::path(office.settings_.office) / "outbox"; fs::is_directory(outbox))
        make_private(outbox.string());
    for (const std::string& folder : folders) office.enrol(folder);
    return office;
}

Office::Office(const Session& session, Settings settings)
    : session_(session),
      settings_(std::move(settings)),
      folder_(private_folder(settings_.office, ".galloper")),
      lock_(std::make_unique<FileLock>(folder_ + "busy")) {
    // It holds no orders, so if it is damaged it is begun afresh.
    try {
        bag_ = load_postbag(read_file(folder_ + "post.json"));
    } catch (const MachineFailure&) {
        bag_ = {};
    }
}

// A game with a mailbox of its own is not ours, and nor is a copy that has been left beside its original.
void Office::enrol(const std::string& folder) {
    const Checked<Settings> own = settings_for(folder);
    if (own && own->office == folder && own->address != Settings().address && folder != settings_.office) return;
    with_game(folder, [&](Correspondence& post) {
        const std::string& game = post.world().setting->game;
        const fs::path namesake = fs::path(settings_.office) / game;
        const bool is_copy =
            folder != settings_.office && game != game_id_for(folder) && is_game_folder(namesake.string());
        if (is_copy || contains(roll_, game, &Enrolment::game)) return;
        games_.push_back(folder);
        for (const PlayerId id : post.world().players.ids())
            roll_.push_back({folder, game, id, post.name_of(id), fold(post.world().players[id].email),
                             post.world().players[id].key, post.game().journal().is_over()});
    });
}

bool Office::with_game(const std::string& folder, const std::function<void(Correspondence&)>& work) {
    std::string cause;
    try {
        Checked<Correspondence> post = Correspondence::open(folder, session_);
        if (post) work(*post);
        if (post) return true;
        cause = trim(post.error().text());
    } catch (const std::exception& error) {
        cause = error.what();
    }
    report_failure(fmt::format("{} is held up: {}", folder, cause));
    broken_.push_back(folder);
    if (bag_.once("broken " + game_id_for(folder))) {
        bag_.owe(
            {.player = std::string(umpire),
             .address = settings_.umpire,
             .time = session_.now,
             .subject = game_id_for(folder) + " is held up",
             .text =
                 cause +
                 "\n\nIts mail is kept in the mailbox, and it will be tried at every tick. Other games go on."});
        save();
    }
    return false;
}

void Office::report_failure(const std::string& cause) {
    has_failed_ = true;
    session_.err(fmt::format("galloper: error: {}{}\n", cause, cause.ends_with('.') ? "" : "."));
}

void Office::say(const std::string& folder, std::string_view news) const {
    for (const std::string_view line : split(news, '\n')) {
        if (!line.empty()) session_.out(fmt::format("{}: {}\n", game_id_for(folder), line));
    }
}

bool Office::take(const Arrival& arrival) {
    const Message message = read_message(arrival.raw);
    if (message.sender == Sender::Postmaster) return take_bounce(message);
    if (message.sender == Sender::Machine) {
        session_.out("An automatic message was passed over.\n");
    } else if (arrival.too_large) {
        turn_away(message,
                  "Your message is over 25 MB, and has not been read. Send your sheet again, with nothing else "
                  "attached.");
    } else {
        return take_from_person(message);
    }
    return true;
}

// By the least quoted sheets that have anyone's key. Games that were made from one seed share their keys. A
// finished game's keys are in its export, so they prove nothing from any address but the seat's own.
std::vector<const Office::Enrolment*> Office::proved_by(const Message& message, const Petition& petition) const {
    std::vector<Candidate> claims = petition.sheets;
    claims.push_back({.game = petition.game, .key = petition.key});
    std::ranges::stable_sort(claims, {}, [](const Candidate& claim) { return claim.cutting.depth; });
    std::vector<const Enrolment*> seats;
    for (int depth = 0; const Candidate& claim : claims) {
        if (std::exchange(depth, claim.cutting.depth) < claim.cutting.depth && !seats.empty()) break;
        const Enrolment* found = nullptr;
        for (const Enrolment& seat : roll_) {
            if (seat.is_over && (seat.address.empty() || seat.address != fold(message.from))) continue;
            if (is_same_key(claim.key, seat.key) && (found == nullptr || fold(claim.game) == fold(seat.game)))
                found = &seat;
        }
        if (found != nullptr && !contains(seats, found)) seats.push_back(found);
    }
    return seats;
}

// In the game that the message names, if it names one of theirs.
std::vector<const Office::Enrolment*> Office::living_at(const Message& message, const Petition& petition) const {
    std::vector<const Enrolment*> seats;
    std::vector<const Enrolment*> named;
    for (const Enrolment& seat : roll_) {
        if (seat.address.empty() || seat.address != fold(message.from)) continue;
        seats.push_back(&seat);
        if (names_game(message, petition, seat.game)) named.push_back(&seat);
    }
    return named.empty() ? seats : named;
}

bool Office::take_from_person(const Message& message) {
    const Petition petition = petition_in(message);
    const std::vector<const Enrolment*> proved = proved_by(message, petition);
    const auto is_known = [&](const Candidate& sheet) {
        return std::ranges::any_of(roll_, [&](const Enrolment& seat) { return is_same_key(sheet.key, seat.key); });
    };
    const bool is_unclaimed =
        proved.empty() && (!petition.key.empty() || (petition.asks && living_at(message, petition).empty()));
    const bool names_broken_game = std::ranges::any_of(
        broken_, [&](const std::string& folder) { return names_game(message, petition, game_id_for(folder)); });
    if (!broken_.empty() &&
        (is_unclaimed || !std::ranges::all_of(petition.sheets, is_known) || (names_broken_game && proved.empty())))
        return false;
    bool dealt_with = true;
    for (const Enrolment* seat : proved) {
        // One person may hold two seats, and send both sheets together.
        Petition own = petition;
        std::erase_if(own.sheets, [&](const Candidate& sheet) {
            return std::ranges::any_of(proved, [&](const Enrolment* other) {
                return other != seat && is_same_key(sheet.key, other->key) &&
                       (other->key != seat->key || fold(sheet.game) == fold(other->game));
            });
        });
        dealt_with = hand_to(*seat, message, own, Proof::Key) && dealt_with;
    }
    if (!proved.empty()) return dealt_with;
    std::vector<const Enrolment*> seats = living_at(message, petition);
    const bool needs_key =
        !petition.key.empty() ||
        (petition.asks
             ? std::ranges::any_of(petition.sheets, [](const Candidate& sheet) { return sheet.cutting.depth == 0; })
             : !petition.sheets.empty());
    if (needs_key || (seats.empty() && petition.asks)) {
        turn_away(message, std::string(no_such_key));
        return true;
    }
    if (seats.empty()) session_.out("A message that is for no game was passed over.\n");
    if (petition.asks.value_or(Asking::Help) == Asking::Help && !seats.empty()) seats.resize(1);
    for (const Enrolment* seat : seats)
        dealt_with = hand_to(*seat, message, petition, Proof::Address) && dealt_with;
    return dealt_with;
}

bool Office::hand_to(const Enrolment& seat, const Message& message, const Petition& petition, Proof proof) {
    return with_game(seat.folder, [&](Correspondence& post) {
        if (post.world().players[seat.player].key != seat.key)
            throw MachineFailure("a seat was changed while its mail was being read");
        say(seat.folder,
            fmt::format("From {}: {}.", seat.name, deal_with(post, seat.player, message, petition, proof)));
    });
}

bool Office::take_bounce(const Message& message) {
    const std::string failure = fold(message.failure);
    bool dealt_with = broken_.empty();
    if (dealt_with) session_.out("A bounce was taken.\n");
    for (const Enrolment& seat : roll_) {
        if (seat.address.empty() || !mentions(failure, seat.address)) continue;
        dealt_with =
            with_game(
                seat.folder,
                [&](Correspondence& post) {
                    if (post.bag().first_sight_of(fmt::format("{}.{}", fingerprint_of(message), seat.player.index)))
                        pass_on_bounce(post, seat.player, message);
                }) &&
            dealt_with;
    }
    return dealt_with;
}

// No game hears of it. A flood from strangers cannot use up the replies that a player would get.
void Office::turn_away(const Message& message, const std::string& text) {
    const std::string from = fold(message.from);
    const bool is_player = contains(roll_, from, &Enrolment::address);
    const bool answers =
        is_mail_address(message.from) && from != fold(settings_.address) &&
        bag_.first_sight_of(fingerprint_of(message)) &&
        (is_player || std::ranges::count_if(bag_.answered,
                                            [&](const Answered& reply) {
                                                return session_.now - reply.time < one_day;
                                            }) < most_to_all_strangers) &&
        bag_.may_answer(from, is_player ? most_to_all_strangers / 2 : most_to_one_stranger, session_.now);
    if (answers)
        bag_.owe({.address = message.from,
                  .time = session_.now,
                  .subject = "Your message is NOT accepted",
                  .text = text,
                  .answers = message.id});
    save();
    session_.out(fmt::format("A message was turned away{}. {}\n", answers ? "" : ", with no reply",
                             split(text, '\n').front()));
}

void Office::close(Dispatcher& dispatcher) {
    dispatcher.send_for(bag_, [&] { save(); });
    for (const std::string& letter : dispatcher.sent()) session_.out(fmt::format("Sent {}\n", letter));
    for (const std::string& trouble : dispatcher.troubles()) report_failure(trouble);
}

void Office::forget_mended() {
    if (std::erase_if(bag_.done, [&](const std::string& what) {
            return std::ranges::none_of(
                broken_, [&](const std::string& folder) { return what == "broken " + game_id_for(folder); });
        }) > 0)
        save();
}

void Office::save() {
    replace_file(folder_ + "post.json", save_postbag(bag_));
}

}  // namespace galloper
