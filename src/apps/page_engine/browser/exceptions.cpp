// A `throw` in the engine is passed to the browser, which unwinds the calls. No destructor runs on the way, so a
// line that is refused leaks the few hundred bytes of its words.

#include <cstdlib>
#include <exception>
#include <utility>

#include "apps/page_engine/browser/imports.hpp"
#include "base/core/catching.hpp"

namespace galloper::apps {
namespace {

struct Thrown {
    void* object = nullptr;
    const std::type_info* type = nullptr;
};

Thrown last_thrown;

}  // namespace

// The compiler turns each `throw` into calls of the first two, and gives them these names.
// NOLINTBEGIN(clang-diagnostic-reserved-identifier)
extern "C" {

void* __cxa_allocate_exception(std::size_t size) noexcept {
    return std::malloc(size);
}

void __cxa_throw(void* object, void* type, void (* /*destroy*/)(void*)) {
    last_thrown = {object, static_cast<const std::type_info*>(type)};
    js_throw();
}

// Whatever `catching` does not catch is a standard exception.
const char* last_failure() {
    return last_thrown.object == nullptr ? "" : static_cast<const std::exception*>(last_thrown.object)->what();
}
}
// NOLINTEND(clang-diagnostic-reserved-identifier)

}  // namespace galloper::apps

// The local variable gives this function a frame on the stack, and leaving that puts the stack pointer right.
[[gnu::noinline]] const void* galloper::base::run_and_catch(const std::type_info& wanted, void (*run)(void*),
                                                            void* data) {
    const volatile bool has_returned = apps::js_try(run, data);
    if (has_returned) return nullptr;
    if (*apps::last_thrown.type != wanted) apps::js_throw();
    return std::exchange(apps::last_thrown, {}).object;
}
