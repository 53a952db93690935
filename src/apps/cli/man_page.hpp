#pragma once

// The man page is made from the command line's own description, so that it cannot fall behind it.

#include <string>

namespace CLI {
class App;
}

namespace galloper::apps {

std::string man_page_of(const CLI::App& app);

}  // namespace galloper::apps
