#include "mail/mailbox.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "core/diagnostic.hpp"
#include "core/lists.hpp"
#include "mail/connection.hpp"
#include "mail/message.hpp"

namespace galloper {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_heading = 100'000;

// Fetching marks a message as seen, and so does an umpire who looks in, so that mark is no guide.
class Imap : public Mailbox {
public:
    explicit Imap(const Account& account) : connection_(account) {}

    // A few hundred at a time, since libcurl drops the middle of a long answer.
    Names waiting() override {
        constexpr std::size_t batch = 300;
        const Names last = search("SEARCH ALL").empty() ? Names() : search("SEARCH *");
        const std::size_t count = last.empty() ? 0 : std::stoul(last.back());
        Names all;
        for (std::size_t first = 1; first <= count; first += batch) {
            const std::string some =
                fmt::format("UID SEARCH {}:{} UNDELETED", first, std::min(first + batch - 1, count));
            std::ranges::move(search(some), std::back_inserter(all));
            std::ranges::move(search(fmt::format("{} LARGER {}", some, largest_message)),
                              std::back_inserter(too_large_));
        }
        return all;
    }

    Arrival fetch(const std::string& uid) override {
        const bool too_large = contains(too_large_, uid);
        return {need({.path = fmt::format("/;UID={}{}", uid, too_large ? "/;SECTION=HEADER" : "")}), too_large};
    }

    void put_away(const std::string& uid) override {
        const Connection::Request move{.command = fmt::format("UID MOVE {} {}", uid, folder_)};
        if (connection_.ask(move).trouble.empty()) return;
        // Some servers keep every folder under the inbox.
        for (const std::string& folder : {std::string(done_folder), fmt::format("INBOX.{}", done_folder)}) {
            folder_ = folder;
            static_cast<void>(connection_.ask({.command = "CREATE " + folder}));
            if (connection_.ask({.command = fmt::format("UID MOVE {} {}", uid, folder)}).trouble.empty()) return;
        }
        static_cast<void>(need(move));
    }

private:
    [[nodiscard]] std::string need(const Connection::Request& request) const {
        Connection::Reply reply = connection_.ask(request);
        if (!reply.trouble.empty()) throw MachineFailure(reply.trouble + ". " + reply.remedy);
        return std::move(reply.text);
    }

    [[nodiscard]] Names search(const std::string& command) const {
        const std::string text = replace_all(need({.command = command}), "\r", "");
        Names uids;
        for (const std::string_view line : split(text, '\n')) {
            for (const std::string_view word : split(line.starts_with("* SEARCH") ? line : "", ' ')) {
                if (!word.empty() && std::ranges::all_of(word, is_digit)) uids.emplace_back(word);
            }
        }
        std::ranges::sort(uids, {}, [](const std::string& uid) { return std::pair(uid.size(), uid); });
        return uids;
    }

    Connection connection_;
    Names too_large_;
    std::string folder_{done_folder};
};

class Maildir : public Mailbox {
public:
    explicit Maildir(fs::path folder) : folder_(std::move(folder)) {}

    Names waiting() override {
        if (!fs::is_directory(folder_ / "new"))
            throw MachineFailure(
                fmt::format("{} is not a Maildir. It should have a folder called `new`", folder_.string()));
        std::vector<std::pair<fs::file_time_type, std::string>> files;
        for (const fs::path& part : {folder_ / "new", folder_ / "cur"}) {
            for (const auto& entry : fs::exists(part) ? fs::directory_iterator(part) : fs::directory_iterator()) {
                if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
                    files.emplace_back(entry.last_write_time(), entry.path().string());
            }
        }
        std::ranges::sort(files);
        Names names(files.size());
        std::ranges::transform(files, names.begin(), [](const auto& file) { return file.second; });
        return names;
    }

    Arrival fetch(const std::string& path) override { return read_arrival(path); }

    void put_away(const std::string& path) override {
        const fs::path done = folder_ / fmt::format(".{}", done_folder);
        for (const char* part : {"new", "cur", "tmp"}) fs::create_directories(done / part);
        std::string name = fs::path(path).filename().string();
        while (fs::exists(done / "cur" / name)) name.insert(0, "again.");
        fs::rename(path, done / "cur" / name);
    }

private:
    fs::path folder_;
};

}  // namespace

std::unique_ptr<Mailbox> open_mailbox(const Account& account) {
    if (account.url.empty()) return std::make_unique<Maildir>(account.local);
    return std::make_unique<Imap>(account);
}

// It reads to the end, because a mail server takes a pipe that is closed early for a failure.
Arrival read_arrival(const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
        path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), &std::fclose);
    std::FILE* file = path == "-" ? stdin : opened.get();
    Arrival arrival;
    std::array<char, 1U << 16U> buffer{};
    while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0) {
        const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file);
        if (!arrival.too_large) arrival.raw.append(buffer.data(), size);
        arrival.too_large = arrival.raw.size() > largest_message;
    }
    if (file == nullptr || std::ferror(file) != 0)
        throw MachineFailure(fmt::format("could not read {}: {}", path, std::strerror(errno)));
    if (arrival.too_large) arrival.raw.resize(longest_heading);
    return arrival;
}

}  // namespace galloper
