#include "apps/cli/completion.hpp"

#include <fmt/core.h>

#include "apps/cli/command_listing.hpp"
#include "campaign/campaign_file.hpp"
#include "io/rules/load_rules.hpp"
#include "io/scenario/read_scenario.hpp"
#include "report/report_formats.hpp"

namespace galloper::apps {
namespace {

// The names that may follow some options or commands.
struct NamesAfter {
    Strings words;
    std::string names;
    bool or_a_file = false;
};

std::vector<NamesAfter> built_in_names() {
    return {{{"--scenario", "preview", "simulate"}, join(io::built_in_scenarios(), " "), true},
            {{"--campaign"}, join(campaign::built_in_campaigns(), " "), true},
            {{"--rules", "rules"}, join(io::built_in_rule_sets(), " "), true},
            {{"--format"}, join(all_words<report::Format>(), " ")},
            {{"--forum"}, join(all_words<report::Forum>(), " ")}};
}

std::string all_flags_of(const CLI::App& app) {
    Strings flags;
    for (const CLI::Option* option : app.get_options())
        std::ranges::copy(flags_of(*option), std::back_inserter(flags));
    return join(flags, " ");
}

// Both shells read this loop. It sets `command` to the first of the earlier words that is not an option or its
// value.
constexpr std::string_view find_command = R"sh(  for word in "${earlier[@]}"; do
    case $last in -g | --game | --now) ;; *) [[ $word == -* ]] || command=${command:-$word} ;; esac
    last=$word
  done)sh";

// Returns a word for zsh's `_describe`.
std::string described_for_zsh(const std::string& name, const std::string& description) {
    return fmt::format(" '{}:{}'", name, replace_all(replace_all(description, "\n", " "), "'", "'\\''"));
}

std::string options_for_zsh(const CLI::App& app) {
    std::string words;
    for (const CLI::Option* option : app.get_options()) {
        for (const std::string& flag : flags_of(*option))
            words += described_for_zsh(flag, option->get_description());
    }
    return words;
}

}  // namespace

std::string bash_completion_of(const CLI::App& app) {
    Strings commands;
    std::string options;
    for (const CLI::App* command : commands_of(app)) {
        commands.push_back(command->get_name());
        options += fmt::format("    {}) words='{}' ;;\n", command->get_name(), all_flags_of(*command));
    }
    std::string names;
    for (const NamesAfter& after : built_in_names())
        names += fmt::format("      {}) files=({}) words='{}' ;;\n", join(after.words, " | "),
                             after.or_a_file ? "-f" : "", after.names);
    return fmt::format(
        R"sh(# Completes galloper's commands, options and built-in names. Anything else is a file.
_galloper() {{
  local typed=${{COMP_WORDS[COMP_CWORD]}} earlier=("${{COMP_WORDS[@]:1:COMP_CWORD-1}}") word last='' command='' words files=()
{find_command}
  case $command in
{options}    *) words='{top}' ;;
  esac
  if [[ $typed != -* ]]; then
    case $last in
      -g | --game) files=(-d) words='' ;;
{names}      *) if [[ $command ]]; then files=(-f) words=''; else words='{commands}'; fi ;;
    esac
  fi
  mapfile -t COMPREPLY < <(compgen "${{files[@]}}" -W "$words" -- "$typed")
}}
complete -o filenames -F _galloper galloper
)sh",
        fmt::arg("find_command", find_command), fmt::arg("options", options), fmt::arg("top", all_flags_of(app)),
        fmt::arg("names", names), fmt::arg("commands", join(commands, " ")));
}

std::string zsh_completion_of(const CLI::App& app) {
    std::string commands;
    std::string options;
    for (const CLI::App* command : commands_of(app)) {
        commands += described_for_zsh(command->get_name(), command->get_description());
        options += fmt::format("      {}) choices=({} ) ;;\n", command->get_name(), options_for_zsh(*command));
    }
    std::string names;
    for (const NamesAfter& after : built_in_names())
        names += fmt::format("    {}) compadd {}{} ;;\n", join(after.words, " | "), after.names,
                             after.or_a_file ? "; _files; return 0" : "");
    return fmt::format(
        R"sh(#compdef galloper
# Completes galloper's commands, options and built-in names. Anything else is a file.
_galloper() {{
  local earlier=("${{(@)words[2,CURRENT-1]}}") word last='' command='' choices=()
{find_command}
  if [[ $PREFIX == -* ]]; then
    case $command in
{options}      *) choices=({top} ) ;;
    esac
    _describe option choices
    return
  fi
  choices=({commands} )
  case $last in
    -g | --game) _files -/ ;;
{names}    *) if [[ -n $command ]]; then _files; else _describe command choices; fi ;;
  esac
}}
# The script is either loaded by zsh for its first Tab, or read with `source`.
if [[ $funcstack[1] == _galloper ]]; then _galloper; else compdef _galloper galloper; fi
)sh",
        fmt::arg("find_command", find_command), fmt::arg("options", options), fmt::arg("top", options_for_zsh(app)),
        fmt::arg("names", names), fmt::arg("commands", commands));
}

}  // namespace galloper::apps
