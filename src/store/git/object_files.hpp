#pragma once

// Reads git's object files so that damage is found and named. libgit2's own reader never returns from a loose
// object that is cut short, and reports a lost folder of a commit as if the commit had never had it.
// Repository gives this reader to every git repository that it opens.

#include <optional>
#include <string>

#include "store/git/git_handles.hpp"
#include "store/git/loose_object.hpp"

namespace galloper::store {

struct GitObject {
    git_object_t type = GIT_OBJECT_INVALID;
    std::string content;
};

// The object is on the disk by the time that this returns.
void write_loose(git_repository* repository, const CompressedFile& file);

// Returns an object store that sees only the packs in that `objects/` folder.
Owned<git_odb> packs_in(const std::string& objects);

// Returns nothing unless the store holds the object and its contents match its id.
std::optional<GitObject> read_sound(git_odb* store, const git_oid& oid);

// Returns the contents of a file in the game's folder that is that object, if there is one.
std::optional<std::string> working_copy_of(const std::string& folder, const git_oid& oid);

// From now on, reading an object that is damaged or missing makes `check` throw a DamagedGame. The repository can
// also read the objects of the lender, if there is one.
void check_objects_when_read(git_repository* repository, git_repository* lender = nullptr);

}  // namespace galloper::store
