#pragma once

// Keeps the files in a game's folder in step with its latest commit, for people to read. Nothing is ever played
// from them. `Game` calls it after each commit, and as it opens a game.

#include "base/core/progress_sink.hpp"
#include "base/core/text.hpp"
#include "report/page/page_additions.hpp"
#include "store/git/repository.hpp"

namespace galloper::game {

class WorkTree {
public:
    WorkTree(std::string folder, store::Repository repository, store::CommitId head, ProgressSink sink);

    // Returns whether the last command got as far as writing the files, and none has been deleted since.
    [[nodiscard]] bool is_current() const;

    // These need the game's lock. A file that somebody has changed is set aside before it is written over.
    void check_out(const store::Files& files, const store::CompressedFiles& reports = {});
    void catch_up();

    // Warns of each file that Galloper keeps and that somebody has changed without committing.
    void warn_of_stray_edits() const;

private:
    // A file's id, with its size and time as they were when we wrote it.
    struct Stamp {
        std::string id;
        std::string size_and_time;
        std::string additions;  // This stands for what was added to a page as it was written.
    };

    [[nodiscard]] std::string full_path_of(const std::string& path) const { return folder_ + "/" + path; }
    [[nodiscard]] std::optional<std::string> id_of(const std::string& path) const;
    [[nodiscard]] const report::DeliveryFacts& additions_for(const std::string& path) const;
    [[nodiscard]] std::string additions_to(const std::string& path) const;
    [[nodiscard]] bool was_committed(const std::string& path, const std::string& id) const;
    void set_aside(const std::string& path) const;
    void write(const std::string& path, std::string content);
    void save_stamps() const;

    std::string folder_;
    store::Repository repository_;
    store::CommitId head_;
    ProgressSink sink_;
    std::map<std::string, report::DeliveryFacts> additions_;  // The key is the name of a part.
    std::map<std::string, Stamp> stamps_;  // These are only a cache, which saves reading the files.
};

}  // namespace galloper::game
