// Reads the parts of mail.yaml that are about Discord, Discourse and the public. The reader of that file calls it.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "channels/credential.hpp"
#include "hosting/hosted_game.hpp"

namespace galloper::channels {

// How to reach one service.
struct ForumAccount {
    std::string url;   // Every request's path is added to this.
    std::string user;  // The user that Galloper is, on Discourse.
    std::optional<Credential> secret;
    std::string board;                // The id of the public channel or topic. There may be none.
    bool has_secure_uploads = false;  // The forum shows an upload only to those who can read its post.
};

using ForumSettings = std::map<game::Service, ForumAccount>;

// Whatever the file gives is laid over what the folder above has given.
void read_forum_settings(const io::YamlMap& file, bool is_games_own, ForumSettings& forums,
                         hosting::HostSettings& hosting);

}  // namespace galloper::channels
