#include "store/postbag.hpp"

#include "core/lists.hpp"
#include "store/stored.hpp"

namespace galloper {

void describe(auto& io, Is<Owed> auto& owed) {
    io("player", owed.player);
    io("address", owed.address);
    io("number", owed.number);
    io("time", owed.time);
    io("subject", owed.subject);
    io.some("report", owed.report);
    io.some("has_history", owed.has_history);
    io.some("answers", owed.answers);
    io.some("trouble", owed.trouble);
    io.some("in_doubt", owed.in_doubt);
    io("text", owed.text);
}

void describe(auto& io, Is<Correspondent> auto& correspondent) {
    io("player", correspondent.player);
    io("seat", correspondent.seat);
    io("letters", correspondent.letters);
    io("reported", correspondent.reported);
    io("sheet", correspondent.sheet);
    io("written", correspondent.written);
    io.some("mending", correspondent.mending);
}

void describe(auto& io, Is<Answered> auto& answered) {
    io("whom", answered.whom);
    io("time", answered.time);
}

void describe(auto& io, Is<Postbag> auto& bag) {
    io("turn", bag.turn);
    io("opening", bag.opening);
    io("opened", bag.opened);
    io("deadline", bag.deadline);
    io("deadline_text", bag.deadline_text);
    io("hold", bag.hold);
    io("done", bag.done);
    io("correspondents", bag.correspondents);
    io("owed", bag.owed);
    io("answered", bag.answered);
    io("seen", bag.seen);
}

namespace {

constexpr std::size_t most_fingerprints = 500;

bool add_if_new(Names& names, const std::string& name) {
    if (contains(names, name)) return false;
    names.push_back(name);
    return true;
}

}  // namespace

Correspondent& Postbag::correspondent(const std::string& player) {
    const auto found = std::ranges::find(correspondents, player, &Correspondent::player);
    return found != correspondents.end() ? *found : correspondents.emplace_back(Correspondent{player});
}

Owed& Postbag::owe(Owed letter) {
    letter.number = ++correspondent(letter.player).letters;
    return owed.emplace_back(std::move(letter));
}

bool Postbag::once(const std::string& what) {
    return add_if_new(done, what);
}

bool Postbag::first_sight_of(const std::string& fingerprint) {
    if (!add_if_new(seen, fingerprint)) return false;
    if (seen.size() > most_fingerprints) seen.erase(seen.begin());
    return true;
}

bool Postbag::may_answer(const std::string& whom, int most, Instant now) {
    std::erase_if(answered, [&](const Answered& reply) { return std::abs(now - reply.time) >= one_day; });
    if (std::ranges::count(answered, whom, &Answered::whom) >= most) return false;
    answered.push_back({whom, now});
    return true;
}

std::string save_postbag(const Postbag& bag) {
    return save_stored(bag);
}

Postbag load_postbag(const std::optional<std::string>& text) {
    return text ? load_stored<Postbag>(*text, "post.json") : Postbag();
}

}  // namespace galloper
