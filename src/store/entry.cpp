#include "store/entry.hpp"

#include "store/stored.hpp"

namespace galloper {

void describe(auto& io, Is<Docket> auto& docket) {
    io("player", docket.player);
    io("digest", docket.digest);
    io.some("pause", docket.pause);
}

void describe(auto& io, Is<Seating> auto& seating) {
    io("change", seating.change);
    io("player", seating.player);
    io.some("email", seating.email);
    io.some("side", seating.side);
    io.some("commands", seating.commands);
    io.some("heir", seating.heir);
}

void describe(auto& io, Is<Rewinding> auto& rewinding) {
    io("to", rewinding.to);
    io("replays", rewinding.replays);
    io("drops_rulings", rewinding.drops_rulings);
    io.some("announcement", rewinding.announcement);
    io.some("secret", rewinding.secret);
}

void describe(auto& io, Is<Censorship> auto& censorship) {
    io("dispatches", censorship.dispatches);
    io("stops", censorship.stops);
}

template <class Io>
void describe(Io& io, Is<Entry> auto& entry) {
    if constexpr (Io::reads) io("format", entry.format);
    io("number", entry.number);
    io("kind", entry.kind);
    io("battle", entry.battle);
    io("turn", entry.turn);
    io("time", entry.time);
    io.some("player", entry.player);
    io("opening", entry.opening);
    io("sheets", entry.sheets);
    io.some("missing", entry.missing);
    io.some("pause", entry.pause);
    io.some("pauses_over", entry.pauses_over);
    io.some("asked", entry.asked);
    io.some("is_replay", entry.is_replay);
    io.some("issued", entry.issued);
    io.some("revision", entry.revision);
    io.some("printer", entry.printer);
    io("playing", entry.playing);
    io.some("why", entry.why);
    io.some("seating", entry.seating);
    io.some("rewinding", entry.rewinding);
    io.some("censorship", entry.censorship);
}

std::string save_entry(const Entry& entry) {
    return save_stored(entry);
}

Entry load_entry(std::string_view text) {
    return load_stored<Entry>(text, "entry.json");
}

}  // namespace galloper
