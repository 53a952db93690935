#include "host/releases.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"
#include "formats/json.hpp"
#include "turn/turn.hpp"

namespace galloper {
namespace {

// Oldest first. When a row is added, fill in the digest of the one before from the `printer` of a game that it
// made.
constexpr std::array releases{Release{"1.0.0", 2, 1, "4445e0b29c8802d6"}, Release{"2.0.0", 3, 2, ""}};

static_assert(releases.back().version == GALLOPER_VERSION && releases.back().revision == adjudicator_revision &&
                  releases.back().format == stored_format,
              "a new version, revision or format needs a row of its own");

// A sheet, or a change of seat that wrote no report, names no revision or printer.
bool is_labelled(const Entry& entry) {
    return entry.revision != 0 || !entry.printer.empty() || !entry.issued.empty() ||
           (entry.kind != EntryKind::Sheet && entry.kind != EntryKind::Seat);
}

bool could_have_made(const Release& release, const Entry& entry) {
    return release.format == entry.format &&
           (!is_labelled(entry) ||
            (release.revision == entry.revision && entry.printer.starts_with(std::string(release.version) + " ")));
}

}  // namespace

bool Release::is_present() const {
    return version == releases.back().version;
}

tl::expected<const Release*, std::string> release_of(const Entry& entry, const Release* earlier) {
    if (is_labelled(entry) && !contains(releases, entry.revision, &Release::revision))
        return tl::unexpected(
            fmt::format("entry.json names revision {} of the adjudicator, which no release up to {} has had",
                        entry.revision, releases.back().version));
    const Release* older = nullptr;
    for (const Release& release : releases) {
        if (!could_have_made(release, entry)) continue;
        if (earlier == nullptr || &release >= earlier) return &release;
        older = &release;
    }
    if (older != nullptr)
        return tl::unexpected(fmt::format("entry.json names Galloper {}, but {} had already made an earlier entry",
                                          older->version, earlier->version));
    return tl::unexpected(fmt::format("no release has had format {} with revision {} and the printer `{}`",
                                      entry.format, entry.revision, entry.printer));
}

}  // namespace galloper
