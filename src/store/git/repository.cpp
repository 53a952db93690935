#include "store/git/repository.hpp"

#include <fmt/core.h>
#include <git2.h>

#include <algorithm>
#include <filesystem>

#include "base/core/diagnostic.hpp"
#include "io/files/added_lines.hpp"
#include "store/file_system.hpp"
#include "store/git/git_handles.hpp"
#include "store/git/git_repairs.hpp"
#include "store/git/object_files.hpp"

namespace galloper::store {
namespace {

Owned<git_tree_entry> entry_at(git_repository* repository, const CommitId& commit, const std::string& path) {
    git_tree_entry* found = nullptr;
    const int code = git_tree_entry_bypath(&found, tree_of(repository, commit).get(), path.c_str());
    if (code != GIT_ENOTFOUND) check(code, "find " + path);
    return {found, git_tree_entry_free};
}

}  // namespace

std::optional<CommitId> Repository::head() const {
    return resolve(repository_.get(), "HEAD");
}

std::optional<CommitId> Repository::tagged(const std::string& tag) const {
    return resolve(repository_.get(), "refs/tags/" + tag);
}

std::optional<CommitId> Repository::parent(const CommitId& commit) const {
    const Owned<git_commit> child = commit_of(repository_.get(), commit);
    if (git_commit_parentcount(child.get()) == 0) return std::nullopt;
    return CommitId{git_oid_tostr_s(git_commit_parent_id(child.get(), 0))};
}

std::string Repository::message_of(const CommitId& commit) const {
    return git_commit_message(commit_of(repository_.get(), commit).get());
}

std::vector<CommitId> Repository::history(const CommitId& last) const {
    std::vector<CommitId> commits;
    for (std::optional<CommitId> commit = last; commit; commit = parent(*commit)) commits.push_back(*commit);
    std::ranges::reverse(commits);
    return commits;
}

std::optional<std::string> Repository::read(const CommitId& commit, const std::string& path) const {
    const Owned<git_tree_entry> entry = entry_at(repository_.get(), commit, path);
    if (!entry) return std::nullopt;
    const Owned<git_blob> blob =
        make("read " + path, git_blob_free, git_blob_lookup, repository_.get(), git_tree_entry_id(entry.get()));
    return std::string(static_cast<const char*>(git_blob_rawcontent(blob.get())), git_blob_rawsize(blob.get()));
}

std::optional<std::string> Repository::id_at(const CommitId& commit, const std::string& path) const {
    const Owned<git_tree_entry> entry = entry_at(repository_.get(), commit, path);
    return entry ? std::optional<std::string>(git_oid_tostr_s(git_tree_entry_id(entry.get()))) : std::nullopt;
}

std::map<std::string, std::string> Repository::listing(const CommitId& commit) const {
    std::map<std::string, std::string> files;
    const auto note = [](const char* folder, const git_tree_entry* entry, void* payload) {
        if (git_tree_entry_type(entry) == GIT_OBJECT_BLOB) {
            (*static_cast<decltype(files)*>(payload))[std::string(folder) + git_tree_entry_name(entry)] =
                git_oid_tostr_s(git_tree_entry_id(entry));
        }
        return 0;
    };
    check(git_tree_walk(tree_of(repository_.get(), commit).get(), GIT_TREEWALK_PRE, note, &files),
          "list a commit's files");
    return files;
}

std::string Repository::content_id(const std::string& content) {
    return object_id("blob", content);
}

CommitId Repository::write(const std::optional<CommitId>& parent, const Files& changes, const std::string& message,
                           Instant time, const std::vector<std::string>& removed,
                           CompressedFiles compressed) const {
    git_repository* repository = repository_.get();
    const Owned<git_odb> objects = make("open the objects", git_odb_free, git_repository_odb, repository);
    for (const auto& [path, content] : changes) compressed.emplace(path, content);
    std::vector<git_tree_update> updates;
    for (const auto& [path, file] : compressed) {
        updates.push_back({GIT_TREE_UPDATE_UPSERT, oid_of({file.id()}), GIT_FILEMODE_BLOB, path.c_str()});
        if (git_odb_exists(objects.get(), &updates.back().id) != 1) write_loose(repository, file);
    }
    for (const std::string& path : removed) {
        if (parent && id_at(*parent, path))
            updates.push_back({GIT_TREE_UPDATE_REMOVE, {}, GIT_FILEMODE_BLOB, path.c_str()});
    }
    git_oid oid;
    check(git_tree_create_updated(&oid, repository, parent ? tree_of(repository, *parent).get() : nullptr,
                                  updates.size(), updates.data()),
          "store a folder");
    const Owned<git_tree> tree = make("read a folder", git_tree_free, git_tree_lookup, repository, &oid);
    const Owned<git_signature> author = make("sign a commit", git_signature_free, git_signature_new, "Galloper",
                                             "galloper@localhost", std::max<git_time_t>(time.seconds, 0), 0);
    const Owned<git_commit> before =
        parent ? commit_of(repository, *parent) : Owned<git_commit>(nullptr, git_commit_free);
    check(git_commit_create_v(&oid, repository, nullptr, author.get(), author.get(), nullptr, message.c_str(),
                              tree.get(), parent ? 1 : 0, before.get()),
          "store a commit");
    return {git_oid_tostr_s(&oid)};
}

std::string Repository::branch() const {
    const Owned<git_reference> head =
        make("read HEAD", git_reference_free, git_reference_lookup, repository_.get(), "HEAD");
    const char* target = git_reference_symbolic_target(head.get());
    if (target == nullptr)
        throw MachineFailure("the game's folder is looking at an old commit. Run `git switch main` in it");
    return target;
}

void Repository::advance(const std::optional<CommitId>& from, const CommitId& to) const {
    // An id of zeroes means that the branch must not exist yet.
    const git_oid expected = from ? oid_of(*from) : git_oid{};
    const git_oid next = oid_of(to);
    make("commit", git_reference_free, git_reference_create_matching, repository_.get(), branch().c_str(), &next, 1,
         &expected, "galloper");
}

void Repository::tag(const std::string& name, const CommitId& commit) const {
    const git_oid oid = oid_of(commit);
    make("tag " + name, git_reference_free, git_reference_create, repository_.get(), ("refs/tags/" + name).c_str(),
         &oid, 1, "galloper");
}

// The old index is never read, so no damage to it matters.
void Repository::set_index(const CommitId& commit) const {
    const std::string draft = git_folder() + "galloper.index";
    for (const std::string& stale : {draft, draft + ".lock"}) std::filesystem::remove(stale);
    const Owned<git_index> index = make("begin the index", git_index_free, git_index_open, draft.c_str());
    check(git_index_read_tree(index.get(), tree_of(repository_.get(), commit).get()), "update the index");
    check(git_index_write(index.get()), "write the index");
    std::filesystem::rename(draft, git_folder() + "index");
}

void Repository::overlook_added_lines() const {
    const auto append_once = [&](const char* name, const std::string& lines) {
        const std::string file = std::string(git_repository_commondir(repository_.get())) + name;
        const std::string text = read_file(file).value_or("");
        if (text.find(lines) == std::string::npos)
            replace_file(file, text + (text.empty() || text.ends_with('\n') ? "" : "\n") + lines);
    };
    append_once("config", fmt::format("[filter \"galloper\"]\n\tclean = sed '/^{}/d'\n", io::added_line));
    append_once("info/attributes", "reports/*.html filter=galloper\n");
    append_once("info/attributes", "battles/*/reports/*.html filter=galloper\n");
}

bool Repository::is_being_repaired() const {
    return std::filesystem::exists(git_folder() + repair_mark);
}

void Repository::finish_repair() const {
    std::filesystem::remove(git_folder() + repair_mark);
}

bool Repository::has_work_tree() const {
    return git_repository_is_bare(repository_.get()) == 0;
}

std::string Repository::git_folder() const {
    return git_repository_path(repository_.get());
}

}  // namespace galloper::store
