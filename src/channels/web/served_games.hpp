// The games that the server serves, and what it remembers of them so that a request need not open one. The
// repositories stay the only record: whatever is remembered is checked against them at each request. Any thread
// may call these functions.
#pragma once

#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "channels/web/report_list.hpp"
#include "channels/web/server_options.hpp"
#include "channels/web/work_queue.hpp"
#include "hosting/links.hpp"

namespace galloper::channels {

// A game as it stood at one commit.
struct GameSnapshot {
    std::string stamp;
    store::CommitId head;
    std::string title;
    std::string progress;  // Such as `turn 3 of 12`. Anybody may be shown it.
    // There is a list for each live link, under its token, and one for the public under an empty token.
    std::map<std::string, ReportList> readers;
};

struct ServedGame {
    std::string name;  // The name of its folder.
    std::string folder;
    hosting::GameAccess access;
};

class ServedGames {
public:
    ServedGames(const ServerOptions& options, WorkQueue& work) : options_(options), work_(work) {}

    // Looks through the folder again, and returns its games in order of name.
    std::vector<ServedGame> all();

    // A link that these find may yet be dead. Only the game's snapshot can say.
    std::optional<std::string> folder_with_link(const std::string& token);
    std::optional<ServedGame> called(const std::string& name);

    // Returns text that changes with the game's history, its links and its settings.
    [[nodiscard]] static std::string stamp_of(const std::string& folder);

    // These throw MachineFailure if the game cannot be opened.
    std::shared_ptr<const GameSnapshot> snapshot_of(const std::string& folder);
    // An empty id asks for the latest report.
    HttpResponse page(const std::string& folder, const std::string& token, const std::string& id);
    HttpResponse file(const std::string& folder, const std::string& token, const std::string& id);
    // Makes each reader's latest page before it is asked for. The caller must have the game's place in the queue.
    void prepare_pages(const std::string& folder);

private:
    struct KeptPage {
        std::string key;
        HttpResponse page;
    };

    // An open game, and its snapshot at the same commit.
    struct OpenGame {
        hosting::HostedGame hosted;
        std::shared_ptr<const GameSnapshot> snapshot;
    };

    std::shared_ptr<const GameSnapshot> kept_snapshot(const std::string& folder, const std::string& stamp);
    OpenGame open(const std::string& folder);
    HttpResponse page_from(OpenGame& game, const std::string& token, const std::string& id);
    std::optional<HttpResponse> kept_page(const std::string& key);
    void keep_page(const std::string& key, const HttpResponse& page);

    const ServerOptions& options_;
    WorkQueue& work_;

    std::mutex scanning_;
    std::map<std::string, std::pair<std::string, hosting::GameAccess>>
        access_by_folder_;  // Each is kept with its text.

    std::mutex mutex_;
    std::map<std::string, std::string> folders_by_link_;  // The key is the digest of a token.
    std::map<std::string, std::string> folders_by_name_;
    std::map<std::string, std::shared_ptr<const GameSnapshot>> snapshots_;
    std::list<KeptPage> pages_;  // The one that was used last is first.
    std::size_t bytes_kept_ = 0;
};

}  // namespace galloper::channels
