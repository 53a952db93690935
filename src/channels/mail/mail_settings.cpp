#include "channels/mail/mail_settings.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <regex>

#include "base/core/lists.hpp"
#include "base/core/text.hpp"
#include "hosting/host.hpp"
#include "hosting/links.hpp"
#include "hosting/read_schedule.hpp"
#include "io/yaml/yaml_escape.hpp"
#include "io/yaml/yaml_value.hpp"

namespace galloper::channels {
namespace {

namespace fs = std::filesystem;

const Strings& login_keys() {
    static const Strings keys{"login", "password", "token", "certificate", "tls", "timeout"};
    return keys;
}

Strings with_login_keys(Strings keys) {
    add_all(keys, login_keys());
    return keys;
}

std::string path_in(const io::YamlValue& value, const fs::path& folder) {
    const std::string text = value.text();
    const char* home = std::getenv("HOME");
    return (text.starts_with("~/") && home != nullptr ? fs::path(home) / text.substr(2) : folder / text).string();
}

void read_login(const io::YamlMap& form, const fs::path& folder, MailAccount& account) {
    if (form["login"]) account.login = form["login"].text();
    if (form["password"]) account.secret = secret_in(form["password"], Credential::Kind::Password);
    if (form["token"]) account.secret = secret_in(form["token"], Credential::Kind::Token);
    if (form["password"] && form["token"])
        form["token"].error("there is both a password and a token", "Remove one.");
    if (form["certificate"]) account.certificate = path_in(form["certificate"], folder);
    if (form["tls"]) account.needs_tls = form["tls"].choice({"required", "none"}, "a choice for TLS") != 1;
    account.patience = std::max<Seconds>(hosting::duration_in(form["timeout"], account.patience), 1);
}

std::string url_in(const io::YamlValue& value, const std::string& protocol) {
    std::string url = value.text();
    const std::size_t start = url.find("://");
    const std::string scheme = fold(url.substr(0, start));
    if (start == npos || (scheme != protocol && scheme != protocol + "s") || url.size() == start + 3 ||
        url.find(' ') != npos) {
        value.error(fmt::format("this is not the address of an {} server", protocol == "imap" ? "IMAP" : "SMTP"),
                    protocol == "imap" ? "Write it like `imaps://imap.example.org`, or `{maildir: FOLDER}`."
                                       : "Write it like `smtps://smtp.example.org`, or `sendmail`.");
        return "";
    }
    if (url.find('@') != npos)
        value.error("a login or a password is never part of a server's address",
                    "Use the keys `login` and `password`.");
    while (url.ends_with('/')) url.pop_back();
    return protocol == "imap" && url.find('/', start + 3) == npos ? url + "/INBOX" : url;
}

// `local` is the key that names the way that needs no server: `maildir` or `sendmail`.
MailAccount account_in(const io::YamlValue& value, const std::string& protocol, const std::string& local,
                       const fs::path& folder, MailAccount account) {
    if (!value) return {};
    if (!value.node()->is(io::YamlNode::Kind::Map)) {
        if (local == "sendmail" && fold(value.text()) == local) return {.local = local};
        account.url = url_in(value, protocol);
        return account;
    }
    const io::YamlMap form(value, "a way to fetch or send", with_login_keys({"server", local}));
    read_login(form, folder, account);
    if (static_cast<bool>(form["server"]) == static_cast<bool>(form[local]))
        value.error(fmt::format("this needs either `server` or `{}`", local), "Give one of them.");
    if (form["server"]) account.url = url_in(form["server"], protocol);
    if (form[local]) account.local = local == "maildir" ? path_in(form[local], folder) : form[local].text();
    return account;
}

void read_mailbox(const io::YamlMap& form, const fs::path& folder, MailSettings& settings) {
    if (!form["address"]) {
        for (const std::string& key : with_login_keys({"fetch", "send"})) {
            if (form[key])
                return form[key].error(fmt::format("`{}` belongs with the mailbox's `address`", key),
                                       "Add `address` to this file, or move this line to the one that has it.");
        }
        return;
    }
    settings.address = form["address"].address();
    MailAccount shared{.login = settings.address};
    read_login(form, folder, shared);
    settings.fetch = account_in(form["fetch"], "imap", "maildir", folder, shared);
    settings.send = account_in(form["send"], "smtp", "sendmail", folder, shared);
    if (form["send"]) static_cast<void>(form.need("umpire"));
}

// A line with a password in it is refused first, since any other message about that line might quote it.
Checked<io::Document> without_secrets(const io::Document& file) {
    const std::string text = io::plain_text(file).value_or("");
    for (int number = 0; const std::string_view line : split(text, '\n')) {
        const std::string folded = fold(line.substr(0, io::comment_start(line)));
        const auto has = [&](const char* word) { return folded.find(word) != npos; };
        ++number;
        if ((folded.starts_with("password") || folded.starts_with("token") || folded.starts_with("key")) &&
            !folded.ends_with(':') && !folded.ends_with(": {}") && !has("command") && !has("environment"))
            return refuse({file.name, number, 1}, std::string(never_written), std::string(how_to_give_secret));
    }
    return file;
}

// The file can name commands to be run, so another user's is not obeyed.
Checked<std::optional<io::YamlNode>> file_in(const fs::path& folder) {
    const std::string path = (folder / settings_file).lexically_normal().string();
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return std::nullopt;
    if (status.st_uid != geteuid() && status.st_uid != 0)
        return refuse({path}, "this file belongs to another user", "Run Galloper as the user who owns it.");
    return io::read_document(path).and_then(without_secrets).and_then([](const io::Document& file) {
        return io::parse_yaml(file);
    });
}

Checked<MailSettings> laid_over(MailSettings settings, const std::optional<io::YamlNode>& root,
                                const fs::path& folder) {
    if (!root) return settings;
    Diagnostics diagnostics;
    const io::YamlMap form(io::whole_file(*root, diagnostics), "the mail settings",
                           with_login_keys({"format", "address", "umpire", "fetch", "send", "backup", "deadlines",
                                            "url", "discord", "discourse", "spectators"}));
    if (form["format"]) io::check_format(form);
    read_mailbox(form, folder, settings);
    read_forum_settings(form, hosting::is_game_folder(folder.string()), settings.forums, settings.hosting);
    if (form["umpire"]) {
        const Checked<std::string> address = game::address_from(form["umpire"].text(), form["umpire"].origin());
        address ? static_cast<void>(settings.hosting.umpire = *address) : diagnostics.add(address.error());
    }
    if (form["umpire"] && fold(settings.hosting.umpire) == fold(settings.address))
        form["umpire"].error("this is the games' own mailbox, where you would never see a notice",
                             "Give an address that you read yourself.");
    if (form["backup"])
        settings.hosting.backup = fold(form["backup"].text()) == "none" ? "" : form["backup"].text();
    if (form["url"]) {
        const Checked<std::string> url = server_url_from({form["url"].text(), form["url"].origin()});
        url ? static_cast<void>(settings.hosting.url = settings.written_url = *url) : diagnostics.add(url.error());
    }
    if (form["deadlines"]) settings.hosting.schedule = hosting::schedule_in(form["deadlines"]);
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    return settings;
}

}  // namespace

Strings game_folders_in(const std::string& folder) {
    if (hosting::is_game_folder(folder)) return {folder};
    Strings folders;
    for (const auto& entry : fs::is_directory(folder) ? fs::directory_iterator(folder) : fs::directory_iterator()) {
        if (hosting::is_game_folder(entry.path().string()))
            folders.push_back(entry.path().lexically_normal().string());
    }
    std::ranges::sort(folders);
    return folders;
}

Checked<std::string> server_url_from(const WrittenText& typed) {
    static const std::regex pattern(R"((https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/*)");
    const std::string text = fold(start_of(typed.text, 300));
    if (std::ranges::any_of(typed.text, [](char c) { return static_cast<unsigned char>(c) >= 0x80; }))
        return refuse(typed.origin, fmt::format("`{}` has a letter that a web address cannot have", typed.text),
                      "Give the name as your registrar has it, which begins with `xn--`.");
    constexpr int highest_port = 65535;
    std::smatch parts;
    if (!std::regex_match(text, parts, pattern) ||
        (parts[3].matched && std::stoi(parts.str(3).substr(1)) > highest_port))
        return refuse(
            typed.origin, fmt::format("`{}` is not the address of a web server", typed.text),
            "Write it like `https://games.example.org` or `http://192.168.1.20:1815`, with no path after it.");
    const bool has_usual_port = parts[3] == (parts[1] == "https" ? ":443" : ":80");
    return fmt::format("{}://{}{}", parts.str(1), parts.str(2), has_usual_port ? "" : parts.str(3));
}

Checked<hosting::HostedGame> open_hosted(const game::ActionContext& context, game::Access access) {
    return settings_for(context.folder).and_then([&](const MailSettings& settings) {
        return hosting::HostedGame::open(context, settings.hosting, access);
    });
}

Checked<MailSettings> settings_for(const std::string& folder) {
    const auto own = file_in(folder);
    if (!own) return refuse(own.error());
    Checked<MailSettings> settings = MailSettings{folder};
    if (hosting::is_game_folder(folder) && (!*own || (*own)->find("address") == nullptr)) {
        const fs::path above = (fs::path(folder) / "..").lexically_normal();
        const auto shared = file_in(above);
        if (!shared) return refuse(shared.error());
        if (*shared) settings = laid_over({above.string()}, *shared, above);
    }
    if (settings) settings = laid_over(*settings, *own, folder);
    if (const auto server = hosting::server_of(folder); settings && server && server->is_public)
        settings->hosting.url = server->url;
    return settings;
}

Checked<MailSettings> mailbox_settings_for(const std::string& folder) {
    Checked<MailSettings> settings = settings_for(folder);
    if (settings && settings->folder != folder) settings = settings_for(settings->folder);
    if (settings && game_folders_in(settings->folder).empty() &&
        !fs::exists(fs::path(settings->folder) / settings_file))
        return game::no_game_in(folder);
    return settings;
}

bool has_own_mailbox(const std::string& folder) {
    const Checked<MailSettings> own = settings_for(folder);
    return own && own->folder == folder && own->address != MailSettings().address;
}

Strings games_of_mailbox(const MailSettings& settings) {
    Strings folders = game_folders_in(settings.folder);
    std::erase_if(folders,
                  [&](const std::string& folder) { return folder != settings.folder && has_own_mailbox(folder); });
    return folders;
}

}  // namespace galloper::channels
