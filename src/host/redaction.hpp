#pragma once

#include <set>

#include "core/secrets.hpp"
#include "core/text.hpp"

// Takes mail addresses out of a game's files, for an export. An address is replaced in the same way in YAML, JSON
// and HTML, so that the redacted sheets and scenario still replay to the redacted reports.

namespace galloper {

class Redaction {
public:
    // This one also replaces addresses that have been withheld already, and any with no dot in their domain. A
    // report and its copy in an export come out of it the same.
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
    std::set<std::string> domains_;
    std::set<std::string> names_;
    std::vector<std::pair<std::string, std::string>> salts_;  // each spelling and its stand-in, longest first
};

}  // namespace galloper
