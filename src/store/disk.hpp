#pragma once

#include <string>
#include <string_view>

namespace galloper {

// A reader sees the old file or the new one, never part of either. Makes the file's folder if need be.
void replace_file(const std::string& path, std::string_view content);

// One command at a time may change a game. The lock goes with the process, however that ends.
class GameLock {
public:
    // Waits for its turn, then clears away any of git's own lock files that a killed command left.
    explicit GameLock(const std::string& git_folder);
    GameLock(const GameLock&) = delete;
    GameLock& operator=(const GameLock&) = delete;
    ~GameLock();

private:
    int descriptor_;
};

}  // namespace galloper
