// Keeps whatever an input says from reaching the network, running a command or putting the program to sleep. The
// linker takes these three functions in place of the libraries' own.

#include <curl/curl.h>
#include <dlfcn.h>
#include <gio/gio.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "scripted_service.hpp"

// With a Unix socket, libcurl looks up no name and uses no proxy, whatever the address is.
CURLcode curl_easy_perform(CURL* curl) {
    static const auto perform = reinterpret_cast<CURLcode (*)(CURL*)>(dlsym(RTLD_NEXT, "curl_easy_perform"));
    if (curl_easy_setopt(curl, CURLOPT_UNIX_SOCKET_PATH, galloper::fuzz::service_socket().c_str()) != CURLE_OK ||
        curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http") != CURLE_OK)
        std::abort();
    return perform(curl);
}

GSubprocess* g_subprocess_launcher_spawnv(GSubprocessLauncher* /*self*/, const gchar* const* /*argv*/,
                                          GError** /*error*/) {
    std::fputs("An input has made Galloper try to run a command.\n", stderr);
    std::abort();
}

// A service's reply may ask for a wait of a minute.
int nanosleep(const timespec* /*requested*/, timespec* /*remaining*/) {
    return 0;
}
