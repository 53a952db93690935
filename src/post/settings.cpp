#include "post/settings.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "core/lists.hpp"
#include "core/text.hpp"
#include "formats/form.hpp"
#include "formats/traps.hpp"
#include "host/journal.hpp"

namespace galloper {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view never_written = "a password or a token is never written in this file";
constexpr std::string_view how_to_give_secret =
    "Write `{command: COMMAND}` for a command that prints it, or `{environment: NAME}`.";

const Names& login_keys() {
    static const Names keys{"login", "password", "token", "certificate", "tls", "timeout"};
    return keys;
}

Names with_login_keys(Names keys) {
    add_all(keys, login_keys());
    return keys;
}

Seconds duration_in(const Value& value, Seconds otherwise) {
    const std::optional<Seconds> duration = value ? parse_duration(value.text()) : otherwise;
    if (!duration)
        value.error(fmt::format("`{}` is not a length of time", value.text()),
                    "Write it like `2 days`, `12 hours` or `30 minutes`.");
    return duration.value_or(otherwise);
}

std::optional<Seconds> duration_or_never(const Value& value, std::optional<Seconds> otherwise) {
    if (!value) return otherwise;
    const std::string text = fold(value.text());
    return text == "never" || text == "no" ? std::nullopt : std::optional(duration_in(value, 0));
}

std::string path_in(const Value& value, const fs::path& folder) {
    const std::string text = value.text();
    const char* home = std::getenv("HOME");
    return (text.starts_with("~/") && home != nullptr ? fs::path(home) / text.substr(2) : folder / text).string();
}

Secret secret_in(const Value& value, Secret::Kind kind) {
    if (!value.node()->is(Node::Kind::Map)) {
        value.error(std::string(never_written), std::string(how_to_give_secret));
        return {};
    }
    const Form form(value, "a password", {"command", "environment"});
    if (static_cast<bool>(form["command"]) == static_cast<bool>(form["environment"]))
        value.error("this needs either `command` or `environment`", "Give one of them.");
    return {kind, form["command"].text(), form["environment"].text()};
}

void read_login(const Form& form, const fs::path& folder, Account& account) {
    if (form["login"]) account.login = form["login"].text();
    if (form["password"]) account.secret = secret_in(form["password"], Secret::Kind::Password);
    if (form["token"]) account.secret = secret_in(form["token"], Secret::Kind::Token);
    if (form["password"] && form["token"])
        form["token"].error("there is both a password and a token", "Remove one.");
    if (form["certificate"]) account.certificate = path_in(form["certificate"], folder);
    if (form["tls"]) account.needs_tls = form["tls"].choice({"required", "none"}, "a choice for TLS") != 1;
    account.patience = std::max<Seconds>(duration_in(form["timeout"], account.patience), 1);
}

std::string url_in(const Value& value, const std::string& protocol) {
    std::string url = value.text();
    const std::size_t start = url.find("://");
    const std::string scheme = fold(url.substr(0, start));
    if (start == nowhere || (scheme != protocol && scheme != protocol + "s") || url.size() == start + 3 ||
        url.find(' ') != nowhere) {
        value.error(fmt::format("this is not the address of an {} server", protocol == "imap" ? "IMAP" : "SMTP"),
                    protocol == "imap" ? "Write it like `imaps://imap.example.org`, or `{maildir: FOLDER}`."
                                       : "Write it like `smtps://smtp.example.org`, or `sendmail`.");
        return "";
    }
    if (url.find('@') != nowhere)
        value.error("a login or a password is never part of a server's address",
                    "Use the keys `login` and `password`.");
    while (url.ends_with('/')) url.pop_back();
    return protocol == "imap" && url.find('/', start + 3) == nowhere ? url + "/INBOX" : url;
}

// `local` is the key for the way that needs no server.
Account account_in(const Value& value, const std::string& protocol, const std::string& local,
                   const fs::path& folder, Account account) {
    if (!value) return {};
    if (!value.node()->is(Node::Kind::Map)) {
        if (local == "sendmail" && fold(value.text()) == local) return {.local = local};
        account.url = url_in(value, protocol);
        return account;
    }
    const Form form(value, "a way to fetch or send", with_login_keys({"server", local}));
    read_login(form, folder, account);
    if (static_cast<bool>(form["server"]) == static_cast<bool>(form[local]))
        value.error(fmt::format("this needs either `server` or `{}`", local), "Give one of them.");
    if (form["server"]) account.url = url_in(form["server"], protocol);
    if (form[local]) account.local = local == "maildir" ? path_in(form[local], folder) : form[local].text();
    return account;
}

Schedule schedule_in(const Value& value) {
    const Form form(value, "the deadlines",
                    {"zone", "due", "at least", "grace", "remind", "early", "extension", "missed"});
    Schedule schedule;
    for (const Value& item : form["due"].items()) {
        const std::optional<Appointment> appointment = parse_appointment(item.text());
        if (appointment) schedule.due.push_back(*appointment);
        if (!appointment)
            item.error(fmt::format("`{}` is not a time of the week", item.text()),
                       "Write it like `Sunday 20:00`, or `20:00` for any day, with `[ ]` round several.");
    }
    if (form["due"] || form["zone"]) schedule.zone = form.need("zone").text();
    if (form["zone"] && !is_time_zone(schedule.zone))
        form["zone"].error(fmt::format("`{}` is not a time zone", schedule.zone),
                           "Name a place, with its capitals, like Europe/London or America/New_York.");
    schedule.at_least = duration_in(form["at least"], shortest_interval(schedule.due) / 2);
    schedule.grace = duration_in(form["grace"], one_hour / 4);
    schedule.remind = duration_or_never(form["remind"], std::min(one_day, shortest_interval(schedule.due) / 4));
    schedule.early = duration_or_never(form["early"], one_hour / 4);
    schedule.extension = duration_or_never(form["extension"], std::nullopt);
    schedule.missed = form["missed"].one_of<Missed>("a choice for a missed turn").value_or(Missed::Wait);
    if (!schedule.early && !form["due"])
        form["early"].error("with no deadline and no early run, no turn would ever be played", "Add `due`.");
    return schedule;
}

void read_mailbox(const Form& form, const fs::path& folder, Settings& settings) {
    if (!form["address"]) {
        for (const std::string& key : with_login_keys({"fetch", "send"})) {
            if (form[key])
                return form[key].error(fmt::format("`{}` belongs with the mailbox's `address`", key),
                                       "Add `address` to this file, or move this line to the one that has it.");
        }
        return;
    }
    settings.address = form["address"].address();
    Account shared{.login = settings.address};
    read_login(form, folder, shared);
    settings.fetch = account_in(form["fetch"], "imap", "maildir", folder, shared);
    settings.send = account_in(form["send"], "smtp", "sendmail", folder, shared);
    if (form["send"]) static_cast<void>(form.need("umpire"));
}

// Any other message about such a line might quote it.
Checked<Document> without_secrets(const Document& file) {
    const std::string text = plain_text(file).value_or("");
    for (int number = 0; const std::string_view line : split(text, '\n')) {
        const std::string folded = fold(line.substr(0, comment_start(line)));
        const auto has = [&](const char* word) { return folded.find(word) != nowhere; };
        ++number;
        if ((folded.starts_with("password") || folded.starts_with("token")) && !folded.ends_with(':') &&
            !folded.ends_with(": {}") && !has("command") && !has("environment"))
            return refuse({file.name, number, 1}, std::string(never_written), std::string(how_to_give_secret));
    }
    return file;
}

// The file can name commands to be run, so another user's is not obeyed.
Checked<std::optional<Node>> file_in(const fs::path& folder) {
    const std::string path = (folder / settings_file).lexically_normal().string();
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return std::nullopt;
    if (status.st_uid != geteuid() && status.st_uid != 0)
        return refuse({path}, "this file belongs to another user", "Run Galloper as the user who owns it.");
    return read_document(path).and_then(without_secrets).and_then([](const Document& file) {
        return parse_yaml(file);
    });
}

Checked<Settings> laid_over(Settings settings, const std::optional<Node>& root, const fs::path& folder) {
    if (!root) return settings;
    Diagnostics diagnostics;
    const Form form(whole_file(*root, diagnostics), "the mail settings",
                    with_login_keys({"format", "address", "umpire", "fetch", "send", "backup", "deadlines"}));
    if (form["format"]) check_format(form);
    read_mailbox(form, folder, settings);
    if (form["umpire"]) settings.umpire = form["umpire"].address();
    if (form["umpire"] && fold(settings.umpire) == fold(settings.address))
        form["umpire"].error("this is the games' own mailbox, where you would never see a notice",
                             "Give an address that you read yourself.");
    if (form["backup"]) settings.backup = fold(form["backup"].text()) == "none" ? "" : form["backup"].text();
    if (form["deadlines"]) settings.schedule = schedule_in(form["deadlines"]);
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    return settings;
}

}  // namespace

// A repository that cannot be read may be a game, and its mail must not be turned away.
bool is_game_folder(const std::string& folder) {
    std::error_code unreadable;
    if (!fs::exists(fs::path(folder) / ".git", unreadable)) return false;
    if (fs::exists(fs::path(folder) / paths::game, unreadable)) return true;
    try {
        const std::optional<Repository> repository = Repository::open(folder);
        return repository && repository->head() && repository->read(repository->head().value(), paths::game);
    } catch (const MachineFailure&) {
        return true;
    }
}

Checked<Settings> settings_for(const std::string& folder) {
    const auto own = file_in(folder);
    if (!own) return refuse(own.error());
    Checked<Settings> settings = Settings{folder};
    if (is_game_folder(folder) && (!*own || (*own)->find("address") == nullptr)) {
        const fs::path above = (fs::path(folder) / "..").lexically_normal();
        const auto shared = file_in(above);
        if (!shared) return refuse(shared.error());
        if (*shared) settings = laid_over({above.string()}, *shared, above);
    }
    return settings.and_then([&](const Settings& base) { return laid_over(base, *own, folder); });
}

}  // namespace galloper
