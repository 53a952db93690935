#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

namespace galloper {

// Lines and columns count characters from 1. Line 0 means the file as a whole.
struct Origin {
    std::string file;
    int line = 0;
    int column = 0;
};

enum class Severity : std::uint8_t { Error, Warning };

struct Diagnostic {
    Origin origin;
    Severity severity = Severity::Error;
    std::string cause;   // no closing full stop
    std::string remedy;  // whole sentences
};

// file:line:column: error: cause. Remedy.
std::string to_text(const Diagnostic& diagnostic);

// A person's mistakes are values, and all those in a file are reported at once.
class Diagnostics {
public:
    void error(Origin origin, std::string cause, std::string remedy);
    void warn(Origin origin, std::string cause, std::string remedy);
    void add(Diagnostic diagnostic);
    void add(const Diagnostics& others);

    [[nodiscard]] int errors() const { return errors_; }
    [[nodiscard]] std::vector<Diagnostic> in_file_order() const;
    [[nodiscard]] std::string text() const;

private:
    std::vector<Diagnostic> list_;
    int errors_ = 0;
};

template <class T>
using Checked = tl::expected<T, Diagnostics>;

Diagnostics mistake(Origin origin, std::string cause, std::string remedy);
tl::unexpected<Diagnostics> refuse(Origin origin, std::string cause, std::string remedy);
tl::unexpected<Diagnostics> refuse(const Diagnostic& error);
tl::unexpected<Diagnostics> refuse(Diagnostics diagnostics);

// The disk, the repository or a library failed; nobody's input is to blame.
class MachineFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Our own mistakes. Unlike assert, this is never compiled out: a wrong turn must not be committed.
void ensure(bool invariant, std::string_view what);

}  // namespace galloper
