#include "store/disk.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <vector>

#include "core/diagnostic.hpp"

namespace galloper {

namespace fs = std::filesystem;

namespace {

// It is on the disk before it takes the old file's name, or a power cut could leave neither.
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

}  // namespace

std::optional<std::string> read_file(const std::string& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) return std::nullopt;
    std::string content(size, '\0');
    std::ifstream file(path, std::ios::binary);
    return file.read(content.data(), std::ssize(content)) ? std::optional(std::move(content)) : std::nullopt;
}

void replace_file(const std::string& path, std::string_view content) {
    const fs::path target(path);
    const fs::path draft = target.parent_path() / ("." + target.filename().string() + ".new");
    std::error_code error;
    if (target.has_parent_path()) fs::create_directories(target.parent_path(), error);
    if (!write_through(draft, content)) error = std::error_code(errno, std::generic_category());
    if (!error) fs::rename(draft, target, error);
    if (!error) return;
    const std::string reason = error.message();
    fs::remove(draft, error);
    throw MachineFailure(fmt::format("could not write {}: {}", path, reason));
}

FileLock::FileLock(const std::string& path) : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0 || flock(descriptor_, LOCK_EX) != 0)
        throw MachineFailure(fmt::format("could not lock {}: {}", path, std::strerror(errno)));
}

FileLock::~FileLock() {
    close(descriptor_);
}

GameLock::GameLock(const std::string& git_folder) : FileLock(git_folder + "galloper.busy") {
    std::vector<fs::path> stale{git_folder + "index.lock"};
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(git_folder + "refs")) {
        if (entry.path().extension() == ".lock") stale.push_back(entry.path());
    }
    for (const fs::path& path : stale) fs::remove(path);
}

}  // namespace galloper
