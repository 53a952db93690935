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

void replace_file(const std::string& path, std::string_view content) {
    const fs::path target(path);
    const fs::path draft = target.parent_path() / ("." + target.filename().string() + ".new");
    std::error_code error;
    if (target.has_parent_path()) fs::create_directories(target.parent_path(), error);
    std::ofstream file(draft, std::ios::binary);
    file << content;
    file.close();
    error = file ? std::error_code() : std::error_code(errno, std::generic_category());
    if (file) fs::rename(draft, target, error);
    if (file && !error) return;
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
