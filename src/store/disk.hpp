#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace galloper {

// Nothing, unless it is a file that can be read.
std::optional<std::string> read_file(const std::string& path);

// A reader sees the old file or the new one, never part of either. Makes the file's folder if need be.
void replace_file(const std::string& path, std::string_view content);

// Waits for its turn. The lock goes with the process, however that ends.
class FileLock {
public:
    explicit FileLock(const std::string& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    int descriptor_;
};

// One command at a time may change a game.
class GameLock : FileLock {
public:
    // Clears away any of git's own lock files that a killed command left.
    explicit GameLock(const std::string& git_folder);
};

}  // namespace galloper
