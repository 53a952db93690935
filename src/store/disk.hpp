#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace galloper {

// Nothing, unless it is a file that can be read.
std::optional<std::string> read_file(const std::string& path);

// A reader sees the old file or the new one, never part of either. Makes the file's folder if need be.
void replace_file(const std::string& path, std::string_view content);

// From now on, every file and folder that this process makes is for its user alone.
void make_new_files_private();

// While one of these lasts, new files follow the user's own umask again. It is for those that they ask for by name.
class UsersUmask {
public:
    UsersUmask();
    UsersUmask(const UsersUmask&) = delete;
    UsersUmask& operator=(const UsersUmask&) = delete;
    ~UsersUmask();

private:
    unsigned before_;
};

// If other users can get into the folder, closes it and everything in it to them. Links are not followed.
void make_private(const std::string& folder);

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
