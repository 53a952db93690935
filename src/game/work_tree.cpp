#include "game/work_tree.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "game/journal/archive.hpp"
#include "game/paths.hpp"
#include "report/page/page_additions.hpp"
#include "store/file_system.hpp"

namespace galloper::game {
namespace {

constexpr const char* stamps_file = "galloper.stamps";

// This is far more commits than any one command makes.
constexpr int furthest_back = 2000;

bool is_written_last(const std::string& path) {
    return paths::within_part(path) == paths::entry || paths::within_part(path) == paths::host_state;
}

bool is_page(const std::string& path) {
    return paths::within_part(path).starts_with("reports/") && path.ends_with(".html");
}

std::string size_and_time_of(const std::string& file) {
    std::error_code ignored;
    return fmt::format("{}/{}", std::filesystem::file_size(file, ignored),
                       std::filesystem::last_write_time(file, ignored).time_since_epoch().count());
}

}  // namespace

WorkTree::WorkTree(std::string folder, store::Repository repository, store::CommitId head, ProgressSink sink)
    : folder_(std::move(folder)),
      repository_(std::move(repository)),
      head_(std::move(head)),
      sink_(std::move(sink)) {
    const std::string stamps = store::read_file(repository_.git_folder() + stamps_file).value_or("");
    // The first line is a checksum of the rest, so that damaged stamps are passed over.
    const std::size_t first_end = stamps.find('\n');
    if (stamps.substr(0, first_end) != store::Repository::content_id(stamps.substr(first_end + 1))) return;
    for (const std::string_view line : split(stamps, '\n')) {
        if (const auto fields = split(line, '\t'); fields.size() == 4)
            stamps_[std::string(fields[0])] = {std::string(fields[1]), std::string(fields[2]),
                                               std::string(fields[3])};
    }
}

bool WorkTree::is_current() const {
    const auto is_behind = [&](const auto& file) {
        const auto& [path, id] = file;
        std::error_code ignored;
        return is_written_last(path)
                   ? id_of(path) != id
                   : paths::is_galloper_file(path) && !std::filesystem::exists(full_path_of(path), ignored);
    };
    if (repository_.is_being_repaired()) return false;
    return !repository_.has_work_tree() || std::ranges::none_of(repository_.listing(head_), is_behind);
}

// The entry and the mail's state are written last, so that they show whether the rest was written.
void WorkTree::check_out(const store::Files& files, const store::CompressedFiles& reports) {
    if (!repository_.has_work_tree()) return;
    const Archive archive(repository_, head_);
    for (const auto& [part, id] : archive.entry_ids()) additions_[part].deadline = archive.of_part(part).deadline();
    additions_[""].picture = archive.read(paths::picture).value_or("");
    repository_.overlook_added_lines();
    for (const auto& [path, content] : files) {
        if (!is_written_last(path)) write(path, content);
    }
    for (const auto& [path, report] : reports) write(path, report.content());
    // A page that has not changed may still need a new deadline, or the engine if the game has just been cloned.
    for (const auto& [path, id] : repository_.listing(head_)) {
        if (is_page(path) && stamps_[path].additions != additions_to(path) && id_of(path) == id)
            write(path, archive.read_required(path));
    }
    repository_.set_index(head_);
    save_stamps();
    for (const auto& [path, content] : files) {
        if (is_written_last(path)) write(path, content);
    }
}

void WorkTree::catch_up() {
    const Archive archive(repository_, head_);
    for (const auto& [commit, entry] : archive.whole_log()) {
        if (entry.ends_turn() && !repository_.tagged(turn_tag(entry))) repository_.tag(turn_tag(entry), commit);
    }
    store::Files files;
    for (const auto& [path, id] : repository_.listing(head_)) {
        if ((paths::is_galloper_file(path) || is_written_last(path) || path == paths::attributes) &&
            id_of(path) != id)
            files[path] = archive.read_required(path);
    }
    check_out(files);
    repository_.finish_repair();
}

void WorkTree::warn_of_stray_edits() const {
    Diagnostics warnings;
    for (const auto& [path, id] : repository_.listing(head_)) {
        if (!paths::is_galloper_file(path) || id_of(path).value_or(id) == id) continue;
        warnings.warn(
            {full_path_of(path)},
            "this file has been changed outside the game's history, and the change is not played",
            fmt::format("In the game's folder, `git restore {}` puts it back. {}", path,
                        paths::within_part(path).starts_with("sheets/") ? "To play it, submit it."
                                                                        : "To change the game, make a ruling."));
    }
    sink_.warn(warnings.text());
}

std::optional<std::string> WorkTree::id_of(const std::string& path) const {
    if (const auto stamp = stamps_.find(path);
        stamp != stamps_.end() && stamp->second.size_and_time == size_and_time_of(full_path_of(path)))
        return stamp->second.id;
    const std::optional<std::string> content = store::read_file(full_path_of(path));
    if (!content) return std::nullopt;
    return store::Repository::content_id(is_page(path) ? report::without_additions(*content) : *content);
}

const report::DeliveryFacts& WorkTree::additions_for(const std::string& path) const {
    const auto found = additions_.find(std::string(paths::part_of(path)));
    return found != additions_.end() ? found->second : additions_.at("");
}

std::string WorkTree::additions_to(const std::string& path) const {
    return is_page(path) ? fmt::format("{} {}", report::packed_engine().size() + report::packed_map_engine().size(),
                                       additions_for(path).deadline)
                         : "";
}

bool WorkTree::was_committed(const std::string& path, const std::string& id) const {
    std::optional<store::CommitId> commit = head_;
    for (int back = 0; commit && back < furthest_back; ++back, commit = repository_.parent(*commit)) {
        if (repository_.id_at(*commit, path) == id) return true;
    }
    return false;
}

void WorkTree::set_aside(const std::string& path) const {
    std::string aside;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside); ++number)
        aside = full_path_of(fmt::format("set-aside/{}/{}", number, path));
    store::replace_file(full_path_of("set-aside/.gitignore"), "*\n");
    std::filesystem::create_directories(std::filesystem::path(aside).parent_path());
    std::filesystem::rename(full_path_of(path), aside);
    sink_.warn(to_text({{full_path_of(path)},
                        Severity::Warning,
                        "this file had been changed outside the game's history, and the change was not played",
                        fmt::format("It is kept as {}.", aside)}) +
               "\n");
}

void WorkTree::write(const std::string& path, std::string content) {
    const std::optional<std::string> old = id_of(path);
    const std::string id = repository_.id_at(head_, path).value();
    std::error_code ignored;
    if (old ? !was_committed(path, *old) : std::filesystem::exists(full_path_of(path), ignored)) set_aside(path);
    // A file that is already right is not written. If it were, a crash could leave its draft behind, and no later
    // command would write the file again and so clear the draft away. A page is written again until its stamp is
    // saved.
    if (is_page(path))
        store::replace_file(full_path_of(path), report::with_additions(std::move(content), additions_for(path)));
    else if (old != id)
        store::replace_file(full_path_of(path), content);
    // The small files are read each time, so that no edit of them can pass for ours.
    if (!is_written_last(path)) stamps_[path] = {id, size_and_time_of(full_path_of(path)), additions_to(path)};
}

void WorkTree::save_stamps() const {
    std::string text;
    for (const auto& [path, stamp] : stamps_)
        text += fmt::format("{}\t{}\t{}\t{}\n", path, stamp.id, stamp.size_and_time, stamp.additions);
    store::replace_file(repository_.git_folder() + stamps_file, store::Repository::content_id(text) + "\n" + text);
}

}  // namespace galloper::game
