#pragma once

// Lists the commands and their options, for the man page and the completion scripts.

#include <CLI/CLI.hpp>

#include "base/core/text.hpp"

namespace galloper::apps {

inline std::vector<const CLI::App*> commands_of(const CLI::App& app) {
    return app.get_subcommands([](const CLI::App* /*command*/) { return true; });
}

// Returns each way of typing the option, such as `-g` and `--game`.
inline Strings flags_of(const CLI::Option& option) {
    Strings flags;
    for (const std::string& letter : option.get_snames()) flags.push_back("-" + letter);
    for (const std::string& name : option.get_lnames()) flags.push_back("--" + name);
    return flags;
}

inline bool takes_a_value(const CLI::Option& option) {
    return !option.get_positional() && option.get_items_expected_max() > 0;
}

}  // namespace galloper::apps
