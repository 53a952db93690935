// Loaded ahead of the C library, it counts the steps at which a program writes, and makes trouble at one of them.
//   TROUBLE=kill|stop|full|read-only   what happens; the last two go on happening
//   TROUBLE=haste                      each sleep ends at once, and puts the steady clock on by its length
//   TROUBLE_AT=N                       at which step
//   TROUBLE_STEPS=placing              count only those that put a file in its place or speak to a server
//   TROUBLE_COUNT=FILE                 gets a byte for each step

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <string_view>

namespace {

enum class Step { Growing, Placing, Speaking };

constexpr long nanoseconds_a_second = 1'000'000'000;
std::atomic<long> nanoseconds_skipped = 0;

std::string_view setting(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

void count_step() {
    if (setting("TROUBLE_COUNT").empty()) return;
    const long file =
        syscall(SYS_openat, AT_FDCWD, setting("TROUBLE_COUNT").data(), O_WRONLY | O_CREAT | O_APPEND, 0600);
    syscall(SYS_write, file, ".", 1);
    syscall(SYS_close, file);
}

bool fails(Step step) {
    static long steps = 0;
    if (step == Step::Growing && setting("TROUBLE_STEPS") == "placing") return false;
    count_step();
    const std::string_view trouble = setting("TROUBLE");
    const long at = std::strtol(setting("TROUBLE_AT").data(), nullptr, 10);
    if (++steps == at && (trouble == "kill" || trouble == "stop"))
        kill(getpid(), trouble == "kill" ? SIGKILL : SIGSTOP);
    const bool is_refused =
        (trouble == "full" && step == Step::Growing) || (trouble == "read-only" && step != Step::Speaking);
    if (steps < at || !is_refused) return false;
    errno = trouble == "full" ? ENOSPC : EROFS;
    return true;
}

bool is_file(int descriptor) {
    struct stat status {};
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

bool opens_to_write(const char* path, int flags) {
    return (flags & (O_WRONLY | O_RDWR)) != 0 && !std::string_view(path).starts_with("/dev/");
}

template <class Result, class... Arguments>
Result unless(bool has_failed, const char* name, Arguments... arguments) {
    return has_failed ? -1 : reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

}  // namespace

// Each takes the library's name for itself, and so need not match the library's own declaration.
int open_instead(const char* path, int flags, mode_t mode) __asm__("open");
int open64_instead(const char* path, int flags, mode_t mode) __asm__("open64");
ssize_t write_instead(int file, const void* bytes, size_t size) __asm__("write");
ssize_t writev_instead(int file, const iovec* parts, int count) __asm__("writev");
int fsync_instead(int file) __asm__("fsync");
int mkdir_instead(const char* path, mode_t mode) __asm__("mkdir");
int rename_instead(const char* from, const char* to) __asm__("rename");
int link_instead(const char* from, const char* to) __asm__("link");
int unlink_instead(const char* path) __asm__("unlink");
ssize_t send_instead(int socket, const void* bytes, size_t size, int flags) __asm__("send");
int nanosleep_instead(const timespec* length, timespec* left) __asm__("nanosleep");
int clock_gettime_instead(clockid_t clock, timespec* time) __asm__("clock_gettime");

int open_instead(const char* path, int flags, mode_t mode) {
    return unless<int>(opens_to_write(path, flags) && fails(Step::Growing), "open", path, flags, mode);
}

int open64_instead(const char* path, int flags, mode_t mode) {
    return open_instead(path, flags, mode);
}

// The trouble comes when half has been written.
ssize_t write_instead(int file, const void* bytes, size_t size) {
    if (!is_file(file)) return unless<ssize_t>(false, "write", file, bytes, size);
    const auto half = unless<ssize_t>(false, "write", file, bytes, size / 2);
    if (half < 0 || fails(Step::Growing)) return -1;
    const auto rest = unless<ssize_t>(false, "write", file, static_cast<const char*>(bytes) + half,
                                      size - static_cast<size_t>(half));
    return rest < 0 ? rest : half + rest;
}

ssize_t writev_instead(int file, const iovec* parts, int count) {
    return unless<ssize_t>(is_file(file) && fails(Step::Growing), "writev", file, parts, count);
}

int fsync_instead(int file) {
    return unless<int>(fails(Step::Growing), "fsync", file);
}

int mkdir_instead(const char* path, mode_t mode) {
    return unless<int>(access(path, F_OK) != 0 && fails(Step::Growing), "mkdir", path, mode);
}

int rename_instead(const char* from, const char* to) {
    return unless<int>(fails(Step::Placing), "rename", from, to);
}

int link_instead(const char* from, const char* to) {
    return unless<int>(fails(Step::Placing), "link", from, to);
}

int unlink_instead(const char* path) {
    return unless<int>(fails(Step::Placing), "unlink", path);
}

ssize_t send_instead(int socket, const void* bytes, size_t size, int flags) {
    return unless<ssize_t>(fails(Step::Speaking), "send", socket, bytes, size, flags);
}

int nanosleep_instead(const timespec* length, timespec* left) {
    if (setting("TROUBLE") != "haste") return unless<int>(false, "nanosleep", length, left);
    nanoseconds_skipped += length->tv_sec * nanoseconds_a_second + length->tv_nsec;
    return 0;
}

// It asks the kernel, since the allocator reads the clock and `dlsym` may allocate.
int clock_gettime_instead(clockid_t clock, timespec* time) {
    if (syscall(SYS_clock_gettime, clock, time) != 0) return -1;
    if (clock != CLOCK_MONOTONIC) return 0;
    const long nanoseconds = time->tv_nsec + nanoseconds_skipped;
    time->tv_sec += nanoseconds / nanoseconds_a_second;
    time->tv_nsec = nanoseconds % nanoseconds_a_second;
    return 0;
}
