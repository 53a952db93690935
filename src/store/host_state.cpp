#include "store/host_state.hpp"

#include <utility>

#include "base/core/lists.hpp"
#include "io/json/stored_json.hpp"

namespace galloper::store {

void describe(auto& io, io::Is<OwedLetter> auto& owed) {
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
    io.some("is_about_deadline", owed.is_about_deadline);
    io.some("first_tried", owed.first_tried);
    io.some("next_try", owed.next_try);
    io("text", owed.text);
}

void describe(auto& io, io::Is<Correspondent> auto& correspondent) {
    io("player", correspondent.player);
    io("seat", correspondent.seat);
    io("letters", correspondent.letters);
    io("reported", correspondent.reported);
    io("sheet", correspondent.sheet);
    io("written", correspondent.written);
    io.some("mending", correspondent.refused_at);
}

void describe(auto& io, io::Is<UmpireNotice> auto& notice) {
    io("time", notice.time);
    io("subject", notice.subject);
    io("text", notice.text);
}

void describe(auto& io, io::Is<Answered> auto& answered) {
    io("whom", answered.whom);
    io("time", answered.time);
}

void describe(auto& io, io::Is<LeftMessage> auto& left) {
    io("name", left.name);
    io("why", left.why);
}

void describe(auto& io, io::Is<HostState> auto& host_state) {
    io("turn", host_state.turn);
    io("opening", host_state.opening);
    io("opened", host_state.opened);
    io("deadline", host_state.deadline);
    io("deadline_text", host_state.deadline_text);
    io("hold", host_state.hold);
    io("done", host_state.done);
    io("correspondents", host_state.correspondents);
    io("owed", host_state.owed);
    io.some("notices", host_state.notices);
    io("answered", host_state.answered);
    io("seen", host_state.seen);
    io.some("left", host_state.left);
    io.some("unread_since", host_state.unread_since);
}

namespace {

constexpr std::size_t most_fingerprints = 500;

bool add_if_new(Strings& names, const std::string& name) {
    if (contains(names, name)) return false;
    names.push_back(name);
    return true;
}

}  // namespace

void readdress(OwedLetter& letter, const std::string& address) {
    if (std::exchange(letter.address, address) != address) letter.next_try.reset();
}

Correspondent& HostState::correspondent(const std::string& player) {
    const auto found = std::ranges::find(correspondents, player, &Correspondent::player);
    return found != correspondents.end() ? *found : correspondents.emplace_back(Correspondent{player});
}

// A letter may quote anything that came from outside, and JSON can store only UTF-8.
OwedLetter& HostState::owe(OwedLetter letter) {
    for (std::string* text : {&letter.subject, &letter.text, &letter.answers}) *text = valid_utf8(*text);
    letter.number = ++correspondent(letter.player).letters;
    return owed.emplace_back(std::move(letter));
}

bool HostState::once(const std::string& what) {
    return add_if_new(done, what);
}

bool HostState::first_sight_of(const std::string& fingerprint) {
    if (!add_if_new(seen, fingerprint)) return false;
    if (seen.size() > most_fingerprints) seen.erase(seen.begin());
    return true;
}

bool HostState::may_answer(const std::string& whom, int most, Instant now) {
    std::erase_if(answered, [&](const Answered& reply) { return std::abs(now - reply.time) >= one_day; });
    if (std::ranges::count(answered, whom, &Answered::whom) >= most) return false;
    answered.push_back({whom, now});
    return true;
}

std::string save_host_state(const HostState& host_state) {
    return io::save_stored(host_state);
}

HostState load_host_state(const std::optional<std::string>& text) {
    return text ? io::load_stored<HostState>(*text, "post.json") : HostState();
}

}  // namespace galloper::store
