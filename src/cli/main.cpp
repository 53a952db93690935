#include <cstdio>
#include <ctime>

#include "cli/arguments.hpp"
#include "formats/newer_format.hpp"

namespace {

using galloper::Exit;

void print(std::FILE* stream, std::string_view text) {
    const bool written =
        std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
    if (!written && stream == stdout) throw galloper::MachineFailure("could not write to standard output");
}

Exit fail(Exit code, const char* cause, const char* remedy) noexcept {
    static_cast<void>(std::fprintf(stderr, "galloper: error: %s. %s\n", cause, remedy));
    return code;
}

Exit run(int count, const char* const* arguments) noexcept {
    try {
        const auto out = [](std::string_view text) { print(stdout, text); };
        const auto err = [](std::string_view text) { print(stderr, text); };
        return galloper::run_arguments(count, arguments, {.now = {std::time(nullptr)}, .out = out, .err = err});
    } catch (const galloper::NewerFormat& error) {
        return fail(Exit::Refused, error.what(), "Use a newer Galloper. The game has not been touched.");
    } catch (const std::runtime_error& error) {
        return fail(Exit::Failed, error.what(),
                    "Put that right, and try again. No game has been left half changed.");
    } catch (const std::exception& error) {
        return fail(Exit::Failed, error.what(),
                    "This is a fault in Galloper, and the turn has not been played. Please report it.");
    }
}

}  // namespace

int main(int count, char** arguments) {
    return static_cast<int>(run(count, arguments));
}
