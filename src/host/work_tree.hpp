#pragma once

#include "core/onlooker.hpp"
#include "core/text.hpp"
#include "store/repository.hpp"

namespace galloper {

// The copy of a game's latest files that lies in its folder. Nothing is ever played from it.
class WorkTree {
public:
    WorkTree(std::string folder, Repository repository, CommitId head, Onlooker onlooker);

    // Whether the last command got as far as writing it, and no file has been deleted since.
    [[nodiscard]] bool is_current() const;

    // These need the game's lock. A file that somebody has changed is set aside before it is written over.
    void check_out(const Files& files);
    void catch_up();

    // Of each file that Galloper keeps, and that somebody has changed without committing.
    void warn_of_stray_edits() const;

private:
    // A file's id, with its size and time as they were when we wrote it.
    struct Stamp {
        std::string id;
        std::string mark;
    };

    [[nodiscard]] std::string place_of(const std::string& path) const { return folder_ + "/" + path; }
    [[nodiscard]] std::optional<std::string> id_of(const std::string& path) const;
    [[nodiscard]] bool was_committed(const std::string& path, const std::string& id) const;
    void set_aside(const std::string& path) const;
    void write(const std::string& path, const std::string& content);
    void save_stamps() const;

    std::string folder_;
    Repository repository_;
    CommitId head_;
    Onlooker onlooker_;
    std::map<std::string, Stamp> stamps_;  // they only save reading the files
};

}  // namespace galloper
