#pragma once

// Safe writes, private permissions and locks, for the files of a game's folder and of the mail.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/core/diagnostic.hpp"

namespace galloper::store {

// Returns nothing unless the path is a file that can be read.
std::optional<std::string> read_file(const std::string& path);

// A reader sees the old file or the new one, never part of either. Makes the file's folder if need be.
// The file is first written beside its place, under the draft's name or else a hidden one.
void replace_file(const std::string& path, std::string_view content, const std::string& draft_name = {});

// Waits until the names of the folder's files are on the disk.
void sync_folder(const std::string& path);

// From now on, every file and folder that this process makes is for its user alone.
void make_new_files_private();

// While this object lasts, new files follow the user's own umask again. It is for files that the user asks for by
// name.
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

// A place for files that are removed with this object. It is emptied first, in case a killed command left any.
class ScratchFolder {
public:
    explicit ScratchFolder(std::string path);
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::string& path() const { return path_; }

private:
    std::string path_;
};

// How long to wait for a lock. A tick serves other games too, so it waits only a minute for a game that another
// command has locked. The server, which will soon look again, waits two seconds or not at all.
enum class Patience : std::uint8_t { Endless, Short, Brief, None };

// This is thrown when patience runs out.
class StillLocked : public MachineFailure {
public:
    using MachineFailure::MachineFailure;
};

// The constructor waits until the lock is free. The lock is released when the process ends, however it ends.
class FileLock {
public:
    explicit FileLock(const std::string& path, Patience patience = Patience::Endless);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    int descriptor_;
};

// Waits until no command is changing the game in that folder.
void wait_for_game(const std::string& folder, Patience patience);

// One command at a time may change a game.
class GameLock : FileLock {
public:
    // Clears away any of git's own lock files that a killed command left.
    explicit GameLock(const std::string& git_folder, Patience patience = Patience::Endless);
};

}  // namespace galloper::store
