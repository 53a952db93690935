#pragma once

// Loads a shared library when one of its functions is first called. The libraries for pictures, character sets,
// mail and the web come to some sixty, and loading them all would take longer than checking a sheet does.

#include <atomic>

namespace galloper::io {

// Throws MachineFailure if the library or the function is missing.
void* late_address(const char* library, const char* function);

// It is called just as the function itself would be.
template <class Function>
class LateFunction {
public:
    constexpr LateFunction(const char* library, const char* name) : library_(library), name_(name) {}

    operator Function*() const {
        if (address_ == nullptr) address_ = late_address(library_, name_);
        return reinterpret_cast<Function*>(address_.load());
    }

private:
    const char* library_;
    const char* name_;
    mutable std::atomic<void*> address_ = nullptr;
};

}  // namespace galloper::io

// Hides a library's function, within the present namespace, behind one that loads the library. The program is not
// linked with such a library, so the link fails if a function is used and has not been named here.
// NOLINTBEGIN(bugprone-macro-parentheses): the name is being declared.
#define LATE_FUNCTION(library, name)                                 \
    inline constinit const io::LateFunction<decltype(::name)> name { \
        library, LATE_FUNCTION_NAME(name)                            \
    }
// NOLINTEND(bugprone-macro-parentheses)
// A library may rename its functions by macros, which this second step expands.
#define LATE_FUNCTION_NAME(name) #name
