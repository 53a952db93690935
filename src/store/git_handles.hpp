#pragma once

#include <git2.h>

#include "store/repository.hpp"

namespace galloper {

// For the sources of Repository alone.

// Throws a MachineFailure unless libgit2 has succeeded.
void check(int code, std::string_view doing);

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

// Calls one of libgit2's functions that make something, and owns what it makes.
template <class T, class... Parameters, class... Arguments>
Owned<T> make(std::string_view doing, void (*release)(T*), int (*function)(T**, Parameters...),
              Arguments... arguments) {
    T* made = nullptr;
    check(function(&made, arguments...), doing);
    return {made, release};
}

git_oid oid_of(const CommitId& commit);
Owned<git_commit> commit_of(git_repository* repository, const CommitId& commit);
Owned<git_tree> tree_of(git_repository* repository, const CommitId& commit);
std::optional<CommitId> resolve(git_repository* repository, const std::string& reference);

}  // namespace galloper
