#pragma once

// Reads mail.yaml, for every command that hosts a game. With no such file, letters are written to the folder
// outbox/, and there are no deadlines.

#include "base/core/diagnostic.hpp"
#include "channels/forums/forum_settings.hpp"
#include "channels/mail/protocol/mail_account.hpp"
#include "hosting/hosted_game.hpp"

namespace galloper::channels {

inline constexpr std::string_view settings_file = "mail.yaml";

struct MailSettings {
    std::string folder;  // The folder whose games share this mailbox. It may be one game's own.
    std::string address = "galloper@localhost";
    MailAccount fetch;
    MailAccount send;
    ForumSettings forums;
    hosting::HostSettings hosting;
    std::string written_url;  // The `url` in the file. One that `serve` was given takes its place in `hosting`.
};

// Returns the settings of a game, or of a folder of games. A game with no `address` of its own takes the settings
// of the folder that it is in, and its own file overrides them.
Checked<MailSettings> settings_for(const std::string& folder);

// Returns the settings of the mailbox that serves that folder, without any one game's overrides.
Checked<MailSettings> mailbox_settings_for(const std::string& folder);

// Opens one game with its own settings.
Checked<hosting::HostedGame> open_hosted(const game::ActionContext& context,
                                         game::Access access = game::Access::Write);

// Returns the folder itself if it is a game, and otherwise the games in it, in order.
Strings game_folders_in(const std::string& folder);

// Returns the address of a server as links begin with it, or says what is wrong with it.
Checked<std::string> server_url_from(const WrittenText& typed);

bool has_own_mailbox(const std::string& folder);

// Returns the folders of the games that the mailbox serves. A game with a mailbox of its own is left out.
Strings games_of_mailbox(const MailSettings& settings);

}  // namespace galloper::channels
