#pragma once

// Takes mail addresses out of a game's files, for an export. An address is replaced in the same way in YAML, JSON
// and HTML, so that the redacted sheets and scenario still replay to the redacted reports.

#include <set>

#include "base/core/text.hpp"
#include "base/dice/key_derivation.hpp"

namespace galloper::game {

class Redaction {
public:
    // Returns a redaction that also replaces addresses that have been withheld already, and any with no dot in
    // their domain. It makes a report and its copy in an export come out the same.
    static Redaction for_comparing();

    // A player's address is withheld even if its domain has no dot, as `localhost` has not.
    void add_address(std::string_view address);

    // A name that looks like an address is kept, since the dice are rolled under it.
    void add_name(const std::string& name);

    // A salt that holds an address is replaced whole, by one that gives the same dice. Add the addresses first.
    void add_salt(const std::string& salt);

    [[nodiscard]] std::string applied_to(std::string_view original) const;

private:
    [[nodiscard]] bool is_address(std::string_view text) const;
    [[nodiscard]] std::string without_addresses(std::string_view text) const;

    bool takes_any_domain_ = false;
    Strings unusual_addresses_;  // Each is listed in every way that a file might spell it.
    std::set<std::string> domains_;
    std::set<std::string> accounts_;  // These are on Discord or Discourse.
    std::set<std::string> names_;
    // Each spelling of a salt with its replacement, longest first.
    std::vector<std::pair<std::string, std::string>> salts_;
};

}  // namespace galloper::game
