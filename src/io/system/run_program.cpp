#include "io/system/run_program.hpp"

#include <fmt/core.h>
#include <gio/gio.h>
#include <unistd.h>

#include "io/system/glib_handles.hpp"

namespace galloper::io {
namespace {

LATE_FUNCTION(glib_library, g_bytes_get_data);
LATE_FUNCTION(glib_library, g_bytes_get_size);
LATE_FUNCTION(glib_library, g_bytes_new);
LATE_FUNCTION(glib_library, g_bytes_unref);
LATE_FUNCTION(glib_library, g_error_free);
LATE_FUNCTION(glib_library, g_subprocess_communicate);
LATE_FUNCTION(glib_library, g_subprocess_get_exit_status);
LATE_FUNCTION(glib_library, g_subprocess_get_if_exited);
LATE_FUNCTION(glib_library, g_subprocess_launcher_new);
LATE_FUNCTION(glib_library, g_subprocess_launcher_set_child_setup);
LATE_FUNCTION(glib_library, g_subprocess_launcher_spawnv);
LATE_FUNCTION(glib_library, g_subprocess_launcher_unsetenv);

constexpr int timed_out = 124;

using Bytes = std::unique_ptr<GBytes, void (*)(GBytes*)>;

std::string text_of(GBytes* given) {
    const Bytes bytes(given, g_bytes_unref);
    if (!bytes || g_bytes_get_size(given) == 0) return "";
    return {static_cast<const char*>(g_bytes_get_data(given, nullptr)), g_bytes_get_size(given)};
}

std::string message_of(GError* given) {
    const std::unique_ptr<GError, void (*)(GError*)> error(given, g_error_free);
    return error ? borrowed(error->message) : "";
}

}  // namespace

ProgramResult run_program(Strings arguments, std::string_view input, Seconds patience) {
    arguments.insert(arguments.begin(), {"timeout", "--kill-after=5", std::to_string(patience)});
    std::vector<const char*> pointers(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].c_str();
    constexpr auto piped = static_cast<GSubprocessFlags>(
        G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    const GObjectPtr<GSubprocessLauncher> launcher(g_subprocess_launcher_new(piped));
    // A program that a timer starts has no terminal, so it gets none when run by hand either. If it tries to ask a
    // question, it fails at once.
    g_subprocess_launcher_set_child_setup(
        launcher.get(), [](gpointer /*unused*/) { setsid(); }, nullptr, nullptr);
    g_subprocess_launcher_unsetenv(launcher.get(), "GPG_TTY");
    GError* error = nullptr;
    const GObjectPtr<GSubprocess> process(g_subprocess_launcher_spawnv(launcher.get(), pointers.data(), &error));
    if (!process) return {false, "", message_of(error)};
    const Bytes given(g_bytes_new(input.data(), input.size()), g_bytes_unref);
    GBytes* output = nullptr;
    GBytes* errors = nullptr;
    if (g_subprocess_communicate(process.get(), given.get(), nullptr, &output, &errors, &error) == 0)
        return {false, "", "it stopped before it had read everything: " + message_of(error)};
    const int code =
        g_subprocess_get_if_exited(process.get()) != 0 ? g_subprocess_get_exit_status(process.get()) : timed_out;
    const std::string said = valid_utf8(replace_all(trim(text_of(errors)), "\n", " "));
    const std::string ending =
        code == timed_out ? "it did not finish in time" : fmt::format("it exited with {}", code);
    return {code == 0, text_of(output), said.empty() ? ending : said, code == timed_out, code};
}

}  // namespace galloper::io
