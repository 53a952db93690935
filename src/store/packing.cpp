#include <fmt/core.h>
#include <git2/sys/odb_backend.h>

#include <filesystem>

#include "store/disk.hpp"
#include "store/git_handles.hpp"

namespace galloper {
namespace {

namespace fs = std::filesystem;

// Some forty turns of a two-player game. Git's own 6,700 is for smaller files than reports.
constexpr int usual_most_loose = 1000;
constexpr int fan_out = 256;

// Those whose first byte is below that.
std::vector<std::pair<git_oid, fs::path>> loose_objects(const std::string& objects, int below = fan_out) {
    std::vector<std::pair<git_oid, fs::path>> found;
    for (int byte = 0; byte < below; ++byte) {
        const std::string start = fmt::format("{:02x}", byte);
        std::error_code none_there;
        for (const fs::directory_entry& file : fs::directory_iterator(objects + start, none_there)) {
            const std::string hex = start + file.path().filename().string();
            git_oid oid;
            if (hex.size() == GIT_OID_HEXSZ && git_oid_fromstr(&oid, hex.c_str()) == 0)
                found.emplace_back(oid, file.path());
        }
    }
    return found;
}

// An object store that sees the packs alone.
Owned<git_odb> packs_in(const std::string& objects) {
    Owned<git_odb> store = make("open the packs", git_odb_free, git_odb_new);
    git_odb_backend* packs = nullptr;
    check(git_odb_backend_pack(&packs, objects.c_str()), "open the packs");
    check(git_odb_add_backend(store.get(), packs, 1), "open the packs");
    return store;
}

struct Gathering {
    git_packbuilder* pack;
    git_odb* packed;

    [[nodiscard]] bool is_packed(const git_oid* oid) const {
        return git_odb_exists_ext(packed, oid, GIT_ODB_LOOKUP_NO_REFRESH) != 0;
    }
};

// A file's path tells libgit2 which others to try it against.
void gather(Gathering& gathering, const git_commit* commit, const git_tree* tree) {
    const auto add = [](const char* folder, const git_tree_entry* entry, void* payload) {
        const auto& into = *static_cast<Gathering*>(payload);
        if (git_tree_entry_type(entry) == GIT_OBJECT_COMMIT || into.is_packed(git_tree_entry_id(entry))) return 1;
        return git_packbuilder_insert(into.pack, git_tree_entry_id(entry),
                                      (std::string(folder) + git_tree_entry_name(entry)).c_str());
    };
    check(git_packbuilder_insert(gathering.pack, git_commit_id(commit), nullptr), "pack a commit");
    check(git_packbuilder_insert(gathering.pack, git_tree_id(tree), nullptr), "pack a folder");
    check(git_tree_walk(tree, GIT_TREEWALK_PRE, add, &gathering), "pack a commit's files");
}

// What a killed command was writing. One that is at work now has a newer file.
void sweep(const std::string& folder, std::string_view prefix) {
    std::error_code gone_already;
    const auto yesterday = fs::file_time_type::clock::now() - std::chrono::hours(24);
    for (const fs::directory_entry& file : fs::directory_iterator(folder, gone_already)) {
        if (file.path().filename().string().starts_with(prefix) && file.last_write_time(gone_already) < yesterday)
            fs::remove(file.path(), gone_already);
    }
}

}  // namespace

// libgit2 has no bundles, but one is only a list of references and then a pack.
std::string Repository::bundle() const {
    git_repository* repository = repository_.get();
    std::vector<std::string> references{"HEAD", branch()};
    const auto note = [](const char* name, git_oid* /*oid*/, void* payload) {
        static_cast<decltype(references)*>(payload)->emplace_back(name);
        return 0;
    };
    check(git_tag_foreach(repository, note, &references), "list the tags");
    const Owned<git_packbuilder> pack = make("begin a pack", git_packbuilder_free, git_packbuilder_new, repository);
    const Owned<git_revwalk> walk = make("walk the history", git_revwalk_free, git_revwalk_new, repository);
    std::string text = "# v2 git bundle\n";
    for (const std::string& name : references) {
        const CommitId target = resolve(repository, name).value();
        const git_oid oid = oid_of(target);
        check(git_revwalk_push(walk.get(), &oid), "follow " + name);
        check(git_packbuilder_insert(pack.get(), &oid, nullptr), "pack " + name);
        text += fmt::format("{} {}\n", target.hex, name);
    }
    text += "\n";
    const auto append = [](void* bytes, std::size_t size, void* payload) {
        static_cast<std::string*>(payload)->append(static_cast<const char*>(bytes), size);
        return 0;
    };
    git_packbuilder_set_threads(pack.get(), 0);
    check(git_packbuilder_insert_walk(pack.get(), walk.get()), "pack the history");
    check(git_packbuilder_foreach(pack.get(), append, &text), "write the pack");
    return text;
}

Packing Repository::packing_due() const {
    constexpr int sample = 16;
    const Owned<git_config> settings =
        make("read git's settings", git_config_free, git_repository_config, repository_.get());
    std::int32_t most = usual_most_loose;
    int detaches = 1;
    if (git_config_get_int32(&most, settings.get(), "gc.auto") < 0) most = usual_most_loose;
    if (git_config_get_bool(&detaches, settings.get(), "gc.autodetach") < 0) detaches = 1;
    const int folders = most < usual_most_loose ? fan_out : sample;
    if (most <= 0 || std::ssize(loose_objects(git_folder() + "objects/", folders)) * (fan_out / folders) <= most)
        return Packing::NotYet;
    return detaches != 0 ? Packing::InBackground : Packing::InForeground;
}

// A loose object is removed only once a pack on the disk is seen to have it.
int Repository::pack() const {
    git_repository* repository = repository_.get();
    const std::string objects = git_folder() + "objects/";
    const FileLock one_at_a_time(git_folder() + "galloper.packing");
    const Owned<git_packbuilder> pack = make("begin a pack", git_packbuilder_free, git_packbuilder_new, repository);
    const Owned<git_odb> before = packs_in(objects);
    Gathering gathering{pack.get(), before.get()};
    for (std::optional<CommitId> id = head(); id; id = parent(*id)) {
        const Owned<git_commit> commit = commit_of(repository, *id);
        if (gathering.is_packed(git_commit_id(commit.get()))) break;
        gather(gathering, commit.get(), tree_of(repository, *id).get());
    }
    fs::create_directories(objects + "pack");
    if (git_packbuilder_object_count(pack.get()) > 0)
        check(git_packbuilder_write(pack.get(), (objects + "pack").c_str(), 0, nullptr, nullptr), "write a pack");
    const Owned<git_odb> after = packs_in(objects);
    int moved = 0;
    for (const auto& [oid, file] : loose_objects(objects)) {
        if (git_odb_exists_ext(after.get(), &oid, GIT_ODB_LOOKUP_NO_REFRESH) != 0 && fs::remove(file)) ++moved;
    }
    sweep(objects, "tmp_object_git2");
    sweep(objects + "pack", "pack_git2_");
    return moved;
}

}  // namespace galloper
