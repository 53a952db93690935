// A `Mailbox` on an IMAP server.

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/core/diagnostic.hpp"
#include "channels/mail/protocol/connection.hpp"
#include "channels/mail/protocol/mailbox.hpp"
#include "channels/mail/protocol/read_mime.hpp"
#include "io/system/glib_handles.hpp"

namespace galloper::channels {
namespace {

LATE_FUNCTION(io::glib_library, g_uri_escape_string);
LATE_FUNCTION(io::glib_library, g_uri_unescape_string);

// One line of the answer to LIST, such as `* LIST (\Junk) "/" "[Gmail]/Spam"`.
struct ListedFolder {
    std::string flags;
    std::string name;
};

std::optional<ListedFolder> folder_listed_in(std::string_view line) {
    const std::size_t end_of_flags = line.find(") ");
    const std::size_t start = end_of_flags == npos ? npos : line.find(' ', end_of_flags + 2);
    if (!line.starts_with("* LIST (") || start == npos) return std::nullopt;
    std::string_view name = trim(line.substr(start));
    if (name.size() > 1 && name.starts_with('"')) name = name.substr(1, name.size() - 2);
    return ListedFolder{fold(line.substr(0, end_of_flags)), replace_all(name, "\\\"", "\"")};
}

bool is_over_quota(const Connection::Reply& reply) {
    return reply.refusal.find("[OVERQUOTA]") != npos;
}

// Fetching a message marks it as seen, and so does an umpire who looks in. So that mark is ignored, and a message
// counts as waiting until it is moved away.
class ImapMailbox : public Mailbox {
public:
    // The path is the folder's part of the URL.
    ImapMailbox(std::shared_ptr<Connection> connection, std::string path)
        : connection_(std::move(connection)), path_(std::move(path)) {}

    [[nodiscard]] std::string name() const override {
        const std::string plain = io::taken(g_uri_unescape_string(path_.c_str(), nullptr));
        return valid_utf8((plain.empty() ? path_ : plain).substr(1));
    }

    // Messages are listed a few hundred at a time, since libcurl drops the middle of a long answer.
    Strings waiting() override {
        constexpr std::size_t batch = 300;
        const Strings last = search("SEARCH ALL").empty() ? Strings() : search("SEARCH *");
        const std::size_t count = last.empty() ? 0 : std::stoul(last.back().substr(0, 9));
        Strings all;
        for (std::size_t first = 1; first <= count; first += batch) {
            const std::string some =
                fmt::format("UID SEARCH {}:{} UNDELETED", first, std::min(first + batch - 1, count));
            for (const std::string& uid : search(some))
                all.push_back(fmt::format("{}{}, number {}", name(), validity_, uid));
            for (std::string& uid : search(fmt::format("{} LARGER {}", some, largest_message)))
                too_large_.insert(std::move(uid));
        }
        return all;
    }

    RawMessage fetch(const std::string& message) override {
        const std::string uid = uid_of(message);
        const bool too_large = too_large_.contains(uid);
        return {need({.path = fmt::format("/;UID={}{}", uid, too_large ? "/;SECTION=HEADER" : "")}), too_large};
    }

    // A server without MOVE (RFC 6851) is asked to copy the message, and only then to remove the original.
    bool put_away(const std::string& message) override {
        const std::string uid = uid_of(message);
        const Connection::Reply moved = move_or_copy("MOVE", uid);
        if (moved.trouble.empty()) return true;
        const Connection::Reply copied = is_over_quota(moved) ? moved : move_or_copy("COPY", uid);
        if (!copied.trouble.empty()) throw MachineFailure(copied.trouble);
        need({.command = fmt::format("UID STORE {} +FLAGS.SILENT (\\Deleted)", uid)});
        if (!ask({.command = "UID EXPUNGE " + uid}).trouble.empty()) ask({.command = "EXPUNGE"});
        return false;
    }

    bool add(const std::string& raw) override {
        const Connection::Reply reply = ask({.upload = raw});
        if (reply.refusal.starts_with("NO")) throw MachineFailure(reply.trouble);
        return reply.trouble.empty();
    }

    void check_reachable() override { need({.command = "NOOP"}); }

    // RFC 6154 gives a junk folder a flag.
    std::vector<std::unique_ptr<Mailbox>> junk_folders() override {
        const std::string text = replace_all(need({.command = R"(LIST "" "*")"}), "\r", "");
        std::vector<std::unique_ptr<Mailbox>> folders;
        for (const std::string_view line : split(text, '\n')) {
            const std::optional<ListedFolder> folder = folder_listed_in(line);
            if (!folder || folder->name == name() || folder->flags.find("\\noselect") != npos) continue;
            if (folder->flags.find("\\junk") != npos || is_junk_name(folder->name))
                folders.push_back(std::make_unique<ImapMailbox>(
                    connection_, "/" + io::taken(g_uri_escape_string(folder->name.c_str(), nullptr, FALSE))));
        }
        return folders;
    }

private:
    static std::string uid_of(const std::string& message) { return message.substr(message.rfind(' ') + 1); }

    // A server that numbers a folder's messages afresh says so by a new UIDVALIDITY.
    Connection::Reply ask(Connection::Request request) {
        constexpr std::string_view mark = "* OK [UIDVALIDITY ";
        request.path.insert(0, path_);
        Connection::Reply reply = connection_->ask(request);
        for (const std::string& line : reply.server_lines) {
            if (line.starts_with(mark))
                validity_ = fmt::format(" ({})", line.substr(mark.size(), line.find(']') - mark.size()));
        }
        return reply;
    }

    std::string need(const Connection::Request& request) {
        Connection::Reply reply = ask(request);
        if (!reply.trouble.empty())
            throw MachineFailure(reply.trouble + (reply.remedy.empty() ? "" : ". " + reply.remedy));
        return std::move(reply.text);
    }

    // Moves or copies a message to the folder for finished mail, and makes that folder if need be. Some servers
    // keep every folder under the inbox.
    Connection::Reply move_or_copy(std::string_view verb, const std::string& uid) {
        const auto file_in = [&](const std::string& folder) {
            return ask({.command = fmt::format("UID {} {} {}", verb, uid, folder)});
        };
        Connection::Reply first = file_in(done_);
        if (!first.refusal.starts_with("NO") || is_over_quota(first)) return first;
        for (const std::string& folder : {std::string(done_folder), fmt::format("INBOX.{}", done_folder)}) {
            ask({.command = "CREATE " + folder});
            if (!file_in(folder).trouble.empty()) continue;
            done_ = folder;
            return {};
        }
        return first;
    }

    Strings search(const std::string& command) {
        const std::string text = replace_all(need({.command = command}), "\r", "");
        Strings uids;
        for (const std::string_view line : split(text, '\n')) {
            for (const std::string_view word : split(line.starts_with("* SEARCH") ? line : "", ' ')) {
                if (!word.empty() && std::ranges::all_of(word, is_digit)) uids.emplace_back(word);
            }
        }
        std::ranges::sort(uids, {}, [](const std::string& uid) { return std::pair(uid.size(), uid); });
        return uids;
    }

    std::shared_ptr<Connection> connection_;
    std::string path_;
    std::string validity_;
    std::set<std::string> too_large_;
    std::string done_{done_folder};
};

}  // namespace

std::unique_ptr<Mailbox> open_imap(const MailAccount& account) {
    const std::size_t path = account.url.find('/', account.url.find("://") + 3);
    MailAccount server = account;
    server.url.resize(path);
    return std::make_unique<ImapMailbox>(std::make_shared<Connection>(std::move(server)), account.url.substr(path));
}

}  // namespace galloper::channels
