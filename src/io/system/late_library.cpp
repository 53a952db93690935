#include "io/system/late_library.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include "base/core/diagnostic.hpp"

namespace galloper::io {

void* late_address(const char* library, const char* function) {
    // The function is looked up as if the program were linked with the library, so a test can stand in for it.
    const bool is_loaded = dlopen(library, RTLD_LAZY | RTLD_GLOBAL) != nullptr;
    void* const address = is_loaded ? dlsym(RTLD_DEFAULT, function) : nullptr;
    if (address == nullptr)
        throw MachineFailure(
            fmt::format("this needs the library {}, which is not installed properly ({})", library, dlerror()));
    return address;
}

}  // namespace galloper::io
