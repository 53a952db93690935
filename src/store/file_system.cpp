#include "store/file_system.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <thread>
#include <vector>

#include "base/core/diagnostic.hpp"

namespace galloper::store {

namespace fs = std::filesystem;

namespace {

// The new file must be on the disk before it takes the old file's name, or a power cut could leave neither.
bool write_through(const fs::path& path, std::string_view content) {
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0) return false;
    while (!content.empty()) {
        const ssize_t written = write(file, content.data(), content.size());
        if (written <= 0) break;
        content.remove_prefix(static_cast<std::size_t>(written));
    }
    const bool is_written = content.empty() && fsync(file) == 0;
    return close(file) == 0 && is_written;
}

constexpr const char* game_lock_file = "galloper.busy";
constexpr mode_t all_but_the_owner = S_IRWXG | S_IRWXO;

// A umask can be read only by setting it, so the first call must come before any other thread makes a file.
mode_t umask_at_start() {
    static const mode_t mask = [] {
        const mode_t found = umask(all_but_the_owner);
        umask(found);
        return found;
    }();
    return mask;
}

}  // namespace

std::optional<std::string> read_file(const std::string& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) return std::nullopt;
    std::string content(size, '\0');
    std::ifstream file(path, std::ios::binary);
    return file.read(content.data(), std::ssize(content)) ? std::optional(std::move(content)) : std::nullopt;
}

void replace_file(const std::string& path, std::string_view content, const std::string& draft_name) {
    const fs::path target(path);
    const fs::path draft =
        target.parent_path() / (draft_name.empty() ? "." + target.filename().string() + ".new" : draft_name);
    std::error_code error;
    if (target.has_parent_path()) fs::create_directories(target.parent_path(), error);
    if (!write_through(draft, content)) error = std::error_code(errno, std::generic_category());
    if (!error) fs::rename(draft, target, error);
    if (!error) return;
    const std::string reason = error.message();
    fs::remove(draft, error);
    throw MachineFailure(fmt::format("could not write {}: {}", path, reason));
}

void sync_folder(const std::string& path) {
    const int folder = open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const int error = folder >= 0 && fsync(folder) == 0 ? 0 : errno;
    if (folder >= 0) close(folder);
    if (error != 0) throw MachineFailure(fmt::format("could not write {}: {}", path, std::strerror(error)));
}

void make_new_files_private() {
    umask(umask_at_start() | all_but_the_owner);
}

UsersUmask::UsersUmask() : before_(umask(umask_at_start())) {}

UsersUmask::~UsersUmask() {
    umask(before_);
}

// The folder itself is closed last, so that the next command finishes the work of one that was killed. A file may
// vanish meanwhile, if another command is at work.
void make_private(const std::string& folder) {
    constexpr fs::perms others = fs::perms::group_all | fs::perms::others_all;
    std::error_code error;
    if ((fs::status(folder, error).permissions() & others) == fs::perms::none) return;
    std::error_code passed_over;
    for (fs::recursive_directory_iterator file(folder, fs::directory_options::skip_permission_denied, passed_over);
         file != fs::recursive_directory_iterator(); file.increment(passed_over)) {
        if (!file->is_symlink(passed_over))
            fs::permissions(file->path(), others, fs::perm_options::remove, passed_over);
    }
    fs::permissions(folder, others, fs::perm_options::remove, error);
    if (error) throw MachineFailure(fmt::format("could not make {} private: {}", folder, error.message()));
}

ScratchFolder::ScratchFolder(std::string path) : path_(std::move(path)) {
    fs::remove_all(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code left_for_next_time;
    fs::remove_all(path_, left_for_next_time);
}

FileLock::FileLock(const std::string& path, Patience patience)
    : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    const auto give_up = std::chrono::steady_clock::now() + std::chrono::seconds(patience == Patience::Short   ? 60
                                                                                 : patience == Patience::Brief ? 2
                                                                                                               : 0);
    while (descriptor_ < 0 ||
           flock(descriptor_, patience == Patience::Endless ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
        const int error = errno;
        if (error == EWOULDBLOCK && std::chrono::steady_clock::now() < give_up) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            continue;
        }
        if (descriptor_ >= 0) close(descriptor_);
        if (error == EWOULDBLOCK)
            throw StillLocked(
                "another command has been using this game for over a minute. Let it finish, or stop it");
        throw MachineFailure(fmt::format("could not lock {}: {}", path, std::strerror(error)));
    }
}

FileLock::~FileLock() {
    close(descriptor_);
}

void wait_for_game(const std::string& folder, Patience patience) {
    const std::string path = folder + "/.git/" + game_lock_file;
    if (std::error_code unreadable; fs::exists(path, unreadable)) const FileLock lock(path, patience);
}

GameLock::GameLock(const std::string& git_folder, Patience patience)
    : FileLock(git_folder + game_lock_file, patience) {
    std::vector<fs::path> stale{git_folder + "index.lock"};
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(git_folder + "refs")) {
        if (entry.path().extension() == ".lock") stale.push_back(entry.path());
    }
    for (const fs::path& path : stale) fs::remove(path);
}

}  // namespace galloper::store
