#include "post/correspondence.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "post/letters.hpp"
#include "report/report.hpp"

namespace galloper {

Checked<Correspondence> Correspondence::open(const std::string& folder, const Session& session) {
    Checked<Settings> settings = settings_for(folder);
    if (!settings) return refuse(settings.error());
    return Game::open(folder, Access::Write, session.onlooker()).map([&](Game game) {
        return Correspondence(std::move(game), std::move(*settings), session.now);
    });
}

// Whatever was owed to an old address, or under an old key, is never sent.
Correspondence::Correspondence(Game game, Settings settings, Instant now)
    : game_(std::move(game)),
      settings_(std::move(settings)),
      now_(now),
      bag_(load_postbag(game_.repository().read(game_.head(), paths::post))),
      committed_(save_postbag(bag_)) {
    for (const PlayerId id : world().players.ids()) {
        const Player& player = world().players[id];
        const std::string seat = to_hex(hash(player.email + "\n" + player.key)).substr(0, 16);
        Correspondent& known = bag_.correspondent(name_of(id));
        if (std::exchange(known.seat, seat) == seat) continue;
        known.reported.reset();
        std::erase_if(bag_.owed, [&](const Owed& owed) { return owed.player == known.player; });
    }
    std::erase_if(bag_.owed, [&](const Owed& owed) {
        return owed.player != umpire && !find_player(*world().setting, owed.player);
    });
    for (Owed& owed : bag_.owed) {
        if (owed.player == umpire) owed.address = settings_.umpire;
    }
}

std::string Correspondence::open_turn() const {
    return world().turn < 0 ? "the set-up" : fmt::format("turn {}", world().turn + 1);
}

std::string Correspondence::open_turn(PlayerId player) const {
    const Journal& journal = game_.journal();
    return open_turn() + (journal.is_paused() && journal.is_asked(player) ? " (" + journal.last().pause + ")" : "");
}

void Correspondence::write_to(PlayerId player, Owed letter) {
    letter.player = name_of(player);
    letter.address = world().players[player].email;
    letter.time = now_;
    if (!letter.address.empty()) bag_.owe(std::move(letter));
}

void Correspondence::write_to_all(const std::string& subject, const std::string& text) {
    for (const PlayerId id : world().players.ids()) write_to(id, {.subject = subject, .text = text});
}

void Correspondence::tell_umpire(const std::string& subject, const std::string& text) {
    const std::string where =
        text.find("galloper ") == nowhere
            ? ""
            : fmt::format("\n\nGive commands in the game's folder, or add `-g {}`.", game_id_for(game_.folder()));
    bag_.owe({.player = std::string(umpire),
              .address = settings_.umpire,
              .time = now_,
              .subject = subject,
              .text = text + where});
}

bool Correspondence::awaits_report(PlayerId player) const {
    return std::ranges::any_of(bag_.owed,
                               [&](const Owed& owed) { return owed.player == name_of(player) && is_latest(owed); });
}

bool Correspondence::is_latest(const Owed& owed) const {
    return owed.report >= game_.journal().last().opening;
}

Letter Correspondence::letter_for(const Owed& owed) const {
    Letter letter = letter_of(owed, world().setting->game, settings_.address);
    if (!owed.report) return letter;
    const Archive now = game_.archive();
    const Archive then = now.as_far_as(
        now.latest([&](const Record& record) { return record.entry.number <= owed.report; }).value().commit);
    return with_report(std::move(letter), game_.view_issued(owed.player, then),
                       owed.has_history ? html_history(game_.history_of(owed.player, then), game_.templates())
                                        : game_.report_issued(owed.player, then, Format::Html),
                       game_.templates());
}

void Correspondence::commit(const std::string& message) {
    std::string post = save_postbag(bag_);
    if (post != committed_) game_.stage_post(post, message, now_);
    game_.commit();
    committed_ = std::move(post);
}

std::string Correspondence::memo(const std::string& name) const {
    return read_file(game_.repository().git_folder() + "galloper." + name).value_or("");
}

void Correspondence::set_memo(const std::string& name, const std::string& text) const {
    replace_file(game_.repository().git_folder() + "galloper." + name, text);
}

}  // namespace galloper
