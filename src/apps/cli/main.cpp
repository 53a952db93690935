#include <cstdio>
#include <ctime>

#include "apps/cli/arguments.hpp"
#include "apps/cli/progress_line.hpp"
#include "game/game.hpp"
#include "io/files/newer_format.hpp"
#include "store/git/damaged_game.hpp"

namespace galloper::apps {
namespace {

void print(std::FILE* stream, std::string_view text) {
    const bool written =
        std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
    if (!written && stream == stdout) throw MachineFailure("could not write to standard output");
}

Exit fail(Exit code, const char* cause, const char* remedy) noexcept {
    static_cast<void>(std::fprintf(stderr, "galloper: error: %s. %s\n", cause, remedy));
    return code;
}

Exit run(int count, const char* const* arguments) noexcept {
    try {
        store::make_new_files_private();
        ProgressLine line;
        const auto printer = [&line](std::FILE* stream) {
            return [&line, stream](std::string_view text) {
                const auto lock = line.clear_for(text);
                print(stream, text);
            };
        };
        return run_arguments(count, arguments,
                             {.now = {std::time(nullptr)},
                              .out = printer(stdout),
                              .err = printer(stderr),
                              .progress = [&line](std::string_view doing) { line.set(doing); }});
    } catch (const game::Unfinished& error) {
        return fail(Exit::Failed, error.what(),
                    "The command has taken effect, so do not repeat it. Put that right, and `galloper status` will "
                    "bring the folder's reports up to date.");
    } catch (const store::DamagedGame& error) {
        return fail(Exit::Failed, error.what(), "This command has not been carried out.");
    } catch (const io::NewerFormat& error) {
        return fail(Exit::Refused, error.what(), "Use a newer Galloper. The game has not been touched.");
    } catch (const std::runtime_error& error) {
        return fail(Exit::Failed, error.what(),
                    "Put that right, and try again. No game has been left half changed, and `galloper log` shows "
                    "how far it has come.");
    } catch (const std::exception& error) {
        return fail(Exit::Failed, error.what(),
                    "This is a fault in Galloper, and the turn has not been played. Please report it.");
    }
}

}  // namespace
}  // namespace galloper::apps

// jemalloc reads this, if it is there. Freed memory goes back to the system within a twentieth of a second, so that
// what one stage of a large turn has finished with does not count against the next.
extern "C" {
const char* malloc_conf = "dirty_decay_ms:50";
}

int main(int count, char** arguments) {
    return static_cast<int>(galloper::apps::run(count, arguments));
}
