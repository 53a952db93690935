#pragma once

#include <tl/expected.hpp>

#include "store/entry.hpp"

// The versions of Galloper that have been released. `verify` uses the list to tell an entry that an older release
// really could have made from one whose labels have been changed to get it past the replay.

namespace galloper {

struct Release {
    std::string_view version;
    int revision = 0;            // of the adjudicator
    int format = 0;              // of the stored files
    std::string_view templates;  // the digest of the built-in ones, which the present release works out for itself

    [[nodiscard]] bool is_present() const;
};

// Returns the release that made the entry, or says why none can have. `earlier` made the entry before it, if any.
tl::expected<const Release*, std::string> release_of(const Entry& entry, const Release* earlier);

}  // namespace galloper
