#include "host/work_tree.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "host/archive.hpp"
#include "host/paths.hpp"
#include "store/disk.hpp"

namespace galloper {
namespace {

constexpr const char* stamps_file = "galloper.stamps";

// Far more commits than any one command makes.
constexpr int furthest_back = 2000;

bool is_written_last(const std::string& path) {
    return path == paths::entry || path == paths::post;
}

std::string mark_of(const std::string& file) {
    std::error_code ignored;
    return fmt::format("{}/{}", std::filesystem::file_size(file, ignored),
                       std::filesystem::last_write_time(file, ignored).time_since_epoch().count());
}

}  // namespace

WorkTree::WorkTree(std::string folder, Repository repository, CommitId head, Onlooker onlooker)
    : folder_(std::move(folder)),
      repository_(std::move(repository)),
      head_(std::move(head)),
      onlooker_(std::move(onlooker)) {
    const std::string stamps = read_file(repository_.git_folder() + stamps_file).value_or("");
    for (const std::string_view line : split(stamps, '\n')) {
        if (const auto fields = split(line, '\t'); fields.size() == 3)
            stamps_[std::string(fields[0])] = {std::string(fields[1]), std::string(fields[2])};
    }
}

bool WorkTree::is_current() const {
    const auto is_as_committed = [&](const char* path) {
        const std::optional<std::string> committed = repository_.id_at(head_, path);
        return !committed || id_of(path) == committed;
    };
    const auto is_missing = [&](const auto& file) {
        std::error_code ignored;
        return paths::is_kept(file.first) && !std::filesystem::exists(place_of(file.first), ignored);
    };
    return !repository_.has_work_tree() || (is_as_committed(paths::entry) && is_as_committed(paths::post) &&
                                            std::ranges::none_of(repository_.listing(head_), is_missing));
}

// The entry and the post are written last, so that they show whether the rest was.
void WorkTree::check_out(const Files& files) {
    if (!repository_.has_work_tree()) return;
    for (const auto& [path, content] : files) {
        if (!is_written_last(path)) write(path, content);
    }
    repository_.set_index(head_);
    save_stamps();
    for (const auto& [path, content] : files) {
        if (is_written_last(path)) write(path, content);
    }
}

void WorkTree::catch_up() {
    const Archive archive(repository_, head_);
    int number = 0;
    for (const CommitId& commit : repository_.history(head_)) {
        const Entry entry = archive.as_far_as(commit).entry();
        if (std::exchange(number, entry.number) != entry.number && entry.ends_turn() &&
            !repository_.tagged(turn_tag(entry)))
            repository_.tag(turn_tag(entry), commit);
    }
    Files files;
    for (const auto& [path, id] : repository_.listing(head_)) {
        if ((paths::is_kept(path) || path == paths::post || path == paths::attributes) && id_of(path) != id)
            files[path] = archive.needed(path);
    }
    check_out(files);
}

void WorkTree::warn_of_stray_edits() const {
    Diagnostics warnings;
    for (const auto& [path, id] : repository_.listing(head_)) {
        if (!paths::is_kept(path) || id_of(path).value_or(id) == id) continue;
        warnings.warn({place_of(path)},
                      "this file has been changed outside the game's history, and the change is not played",
                      fmt::format("In the game's folder, `git restore {}` puts it back. {}", path,
                                  path.starts_with("sheets/") ? "To play it, submit it."
                                                              : "To change the game, make a ruling."));
    }
    onlooker_.warn(warnings.text());
}

std::optional<std::string> WorkTree::id_of(const std::string& path) const {
    if (const auto stamp = stamps_.find(path);
        stamp != stamps_.end() && stamp->second.mark == mark_of(place_of(path)))
        return stamp->second.id;
    const std::optional<std::string> content = read_file(place_of(path));
    return content ? std::optional(Repository::content_id(*content)) : std::nullopt;
}

bool WorkTree::was_committed(const std::string& path, const std::string& id) const {
    std::optional<CommitId> commit = head_;
    for (int back = 0; commit && back < furthest_back; ++back, commit = repository_.parent(*commit)) {
        if (repository_.id_at(*commit, path) == id) return true;
    }
    return false;
}

void WorkTree::set_aside(const std::string& path) const {
    std::string aside;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside); ++number)
        aside = place_of(fmt::format("set-aside/{}/{}", number, path));
    replace_file(place_of("set-aside/.gitignore"), "*\n");
    std::filesystem::create_directories(std::filesystem::path(aside).parent_path());
    std::filesystem::rename(place_of(path), aside);
    onlooker_.warn(to_text({{place_of(path)},
                            Severity::Warning,
                            "this file had been changed outside the game's history, and the change was not played",
                            fmt::format("It is kept as {}.", aside)}) +
                   "\n");
}

void WorkTree::write(const std::string& path, const std::string& content) {
    const std::optional<std::string> old = id_of(path);
    const std::string id = repository_.id_at(head_, path).value();
    std::error_code ignored;
    if (old ? !was_committed(path, *old) : std::filesystem::exists(place_of(path), ignored)) set_aside(path);
    // One that is right already would not be written again after a crash, and its draft would be left.
    if (old != id) replace_file(place_of(path), content);
    // The small files are read each time, so that no edit of them can pass for ours.
    if (!is_written_last(path)) stamps_[path] = {id, mark_of(place_of(path))};
}

void WorkTree::save_stamps() const {
    std::string text;
    for (const auto& [path, stamp] : stamps_) text += fmt::format("{}\t{}\t{}\n", path, stamp.id, stamp.mark);
    replace_file(repository_.git_folder() + stamps_file, text);
}

}  // namespace galloper
