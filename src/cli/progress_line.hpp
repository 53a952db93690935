#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace galloper {

// Once a command has taken two seconds, a line on the terminal says what it is doing. Elsewhere it says nothing.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void set(std::string_view doing);

    // Rubs the line out, and keeps it away while the lock is held. After a part of a line it stays away.
    [[nodiscard]] std::unique_lock<std::mutex> make_way_for(std::string_view text);

private:
    void keep_drawing();
    void rub_out();

    std::mutex mutex_;
    std::condition_variable ending_;
    std::string doing_ = "Working";
    bool is_shown_ = false;
    bool is_in_the_way_ = false;
    bool has_ended_ = false;
    std::thread drawer_;
};

}  // namespace galloper
