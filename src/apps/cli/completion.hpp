#pragma once

// The scripts that complete a half-typed command are made from the command line's own description, so that they
// cannot fall behind it.

#include <string>

namespace CLI {
class App;
}

namespace galloper::apps {

std::string bash_completion_of(const CLI::App& app);
std::string zsh_completion_of(const CLI::App& app);

}  // namespace galloper::apps
