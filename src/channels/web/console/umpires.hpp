// The umpires of a folder of games, and their secret links. The machine's owner has no name here, and runs every
// game. Any other umpire runs only the games that he has made.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace galloper::channels {

struct UmpireLink {
    std::string name;
    std::string token;
};

struct Umpires {
    std::vector<UmpireLink> links;
    bool lets_anyone_play_solo = false;
};

Umpires umpires_of(const std::string& folder);
void change_umpires(const std::string& folder, const std::function<void(Umpires&)>& change);

// Returns the secret part of that umpire's link, and makes one if need be. With `renews`, the old one is revoked.
std::string umpires_token(const std::string& folder, const std::string& name, bool renews);

// Returns the name of the umpire whose link that is.
std::optional<std::string> umpire_with_link(const std::string& folder, const std::string& token);

std::string umpire_url(const std::string& server, const std::string& token);

}  // namespace galloper::channels
