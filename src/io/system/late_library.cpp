#include "io/system/late_library.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include "base/core/diagnostic.hpp"

namespace galloper::io {

void* late_address(const char* library, const char* function) {
    void* const loaded = dlopen(library, RTLD_LAZY);
    void* const address = loaded != nullptr ? dlsym(loaded, function) : nullptr;
    if (address == nullptr)
        throw MachineFailure(
            fmt::format("this needs the library {}, which is not installed properly ({})", library, dlerror()));
    return address;
}

}  // namespace galloper::io
