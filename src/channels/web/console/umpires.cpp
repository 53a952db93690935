#include "channels/web/console/umpires.hpp"

#include <algorithm>

#include "base/core/digest.hpp"
#include "hosting/host.hpp"
#include "hosting/links.hpp"
#include "io/json/stored_json.hpp"

namespace galloper::channels {

void describe(auto& io, io::Is<UmpireLink> auto& link) {
    io("name", link.name);
    io("token", link.token);
}

void describe(auto& io, io::Is<Umpires> auto& umpires) {
    io("links", umpires.links);
    io.some("anyone_plays_solo", umpires.lets_anyone_play_solo);
}

namespace {

std::string umpires_file(const std::string& folder) {
    return folder + "/.galloper/umpires.json";
}

}  // namespace

Umpires umpires_of(const std::string& folder) {
    return io::load_if_sound<Umpires>(store::read_file(umpires_file(folder))).value_or(Umpires());
}

void change_umpires(const std::string& folder, const std::function<void(Umpires&)>& change) {
    const store::FileLock lock(hosting::private_folder(folder, ".galloper") + "umpires.busy");
    Umpires umpires = umpires_of(folder);
    change(umpires);
    store::replace_file(umpires_file(folder), io::save_stored(umpires));
}

std::string umpires_token(const std::string& folder, const std::string& name, bool renews) {
    std::string token;
    change_umpires(folder, [&](Umpires& umpires) {
        auto link = std::ranges::find(umpires.links, name, &UmpireLink::name);
        if (link == umpires.links.end()) link = umpires.links.insert(link, {name});
        if (renews || link->token.empty()) link->token = hosting::new_token();
        token = link->token;
    });
    return token;
}

// Digests are compared, so that the time taken says nothing of how nearly right a link was.
std::optional<std::string> umpire_with_link(const std::string& folder, const std::string& token) {
    for (const UmpireLink& link : umpires_of(folder).links) {
        if (hash(link.token) == hash(token)) return link.name;
    }
    return std::nullopt;
}

std::string umpire_url(const std::string& server, const std::string& token) {
    return server + "/umpire/" + token;
}

}  // namespace galloper::channels
