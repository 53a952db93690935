#include "store/git/object_files.hpp"

#include <fmt/core.h>
#include <git2/sys/odb_backend.h>
#include <git2/sys/repository.h>

#include <algorithm>
#include <cstring>
#include <filesystem>

#include "base/core/text.hpp"
#include "io/files/added_lines.hpp"
#include "store/file_system.hpp"
#include "store/git/damaged_game.hpp"
#include "store/git/git_repairs.hpp"

namespace galloper::store {
namespace {

namespace fs = std::filesystem;

bool has_id(const GitObject& object, const git_oid& oid) {
    return object_id(git_object_type2string(object.type), object.content) == git_oid_tostr_s(&oid);
}

std::string loose_path(const std::string& objects, const git_oid& oid) {
    return objects + std::string(git_oid_tostr_s(&oid)).insert(2, "/");
}

// The error says what is wrong.
tl::expected<GitObject, std::string> parse_loose(std::string_view bytes, const git_oid& oid) {
    auto decompressed = decompress_object(bytes);
    if (!decompressed) return tl::unexpected(decompressed.error());
    std::string& text = *decompressed;
    const git_object_t type = git_object_string2type(text.substr(0, text.find(' ')).c_str());
    text.erase(0, text.find('\0') + 1);
    GitObject object{type, std::move(text)};
    if (!has_id(object, oid)) return tl::unexpected<std::string>("is garbled");
    return object;
}

// Returns the repository's `objects/` folder, and any that `git clone --shared` has told it to borrow from.
Strings object_folders_of(git_repository* repository) {
    Strings folders{std::string(git_repository_commondir(repository)) + "objects/"};
    const std::string borrowed = read_file(folders.front() + "info/alternates").value_or("");
    for (const std::string_view line : split(borrowed, '\n')) {
        if (!line.empty()) folders.push_back((fs::path(folders.front()) / line / "").string());
    }
    return folders;
}

std::string folder_of(git_repository* repository) {
    const char* work_tree = git_repository_workdir(repository);
    return work_tree != nullptr ? work_tree : git_repository_path(repository);
}

// libgit2 trusts the offsets in the index of a pack, and crashes if one of them points outside the pack. So the
// index is checked before anything is read from the pack.
class CheckedPack {
public:
    // A pack that cannot be opened has no objects.
    explicit CheckedPack(std::string index) : index_(std::move(index)) {
        if (git_odb_backend* pack = nullptr; git_odb_backend_one_pack(&pack, index_.c_str()) == 0)
            check(git_odb_add_backend(store_.get(), pack, 1), "open a pack");
    }

    [[nodiscard]] std::optional<GitObject> read(const git_oid& oid) const {
        if (git_odb_exists_ext(store_.get(), &oid, GIT_ODB_LOOKUP_NO_REFRESH) != 1) return std::nullopt;
        if (!is_sound_) is_sound_ = ends_with_its_checksum(read_file(index_).value_or(""));
        return *is_sound_ ? read_sound(store_.get(), oid) : std::nullopt;
    }

private:
    std::string index_;
    Owned<git_odb> store_ = make("open a pack", git_odb_free, git_odb_new);
    mutable std::optional<bool> is_sound_;
};

// libgit2 calls this backend with a lock held, so it serves one thread at a time.
class CheckedObjects : public git_odb_backend {
public:
    // Objects are written to the first of the folders.
    CheckedObjects(std::string game, Strings folders)
        : git_odb_backend{}, game_(std::move(game)), folders_(std::move(folders)) {
        git_odb_backend* writer = nullptr;
        check(git_odb_backend_loose(&writer, folders_.front().c_str(), -1, 1, 0, 0), "open the objects");
        writer_ = {writer, [](git_odb_backend* backend) { backend->free(backend); }};
        open_packs();
        version = GIT_ODB_BACKEND_VERSION;
        read = [](void** data, std::size_t* size, git_object_t* type, git_odb_backend* self, const git_oid* oid) {
            return called_by_git([&] {
                const GitObject object = static_cast<CheckedObjects*>(self)->needed(*oid);
                *size = object.content.size();
                *type = object.type;
                *data = git_odb_backend_data_alloc(self, *size + 1);
                if (*data == nullptr) throw std::bad_alloc();
                std::memcpy(*data, object.content.c_str(), *size + 1);
                return 0;
            });
        };
        // libgit2 does not write an object that exists. A damaged one does not count, and so is written afresh.
        exists = [](git_odb_backend* self, const git_oid* oid) {
            return called_by_git([&] { return static_cast<CheckedObjects*>(self)->find(*oid) ? 1 : 0; }) > 0 ? 1
                                                                                                             : 0;
        };
        write = [](git_odb_backend* self, const git_oid* oid, const void* data, std::size_t size,
                   git_object_t type) {
            git_odb_backend* loose = static_cast<CheckedObjects*>(self)->writer_.get();
            return loose->write(loose, oid, data, size, type);
        };
        free = [](git_odb_backend* self) { delete static_cast<CheckedObjects*>(self); };
    }

private:
    void open_packs() {
        std::vector<std::pair<fs::file_time_type, std::string>> indexes;
        std::error_code none_there;
        for (const std::string& folder : folders_) {
            for (const fs::directory_entry& file : fs::directory_iterator(folder + "pack", none_there)) {
                if (file.path().extension() == ".idx")
                    indexes.emplace_back(file.last_write_time(none_there), file.path());
            }
        }
        // Most objects that a command reads are in the newest pack.
        std::ranges::sort(indexes, std::greater());
        packs_.clear();
        for (const auto& [time, index] : indexes) packs_.emplace_back(index);
    }

    [[nodiscard]] std::optional<GitObject> find(const git_oid& oid) const {
        for (const std::string& folder : folders_) {
            if (std::optional<std::string> bytes = read_file(loose_path(folder, oid))) {
                if (auto object = parse_loose(*bytes, oid)) return std::move(*object);
            }
        }
        for (const CheckedPack& pack : packs_) {
            if (std::optional<GitObject> object = pack.read(oid)) return object;
        }
        return std::nullopt;
    }

    // Another command may just have packed the object, or the index of its pack may be damaged.
    GitObject needed(const git_oid& oid) {
        if (std::optional<GitObject> object = find(oid)) return std::move(*object);
        open_packs();
        if (std::optional<GitObject> object = find(oid)) return std::move(*object);
        for (const std::string& folder : folders_) {
            const std::string path = loose_path(folder, oid);
            if (!fs::exists(path)) continue;
            const std::optional<std::string> bytes = read_file(path);
            if (!bytes) throw MachineFailure("could not read " + path);
            if (const auto object = parse_loose(*bytes, oid); !object)
                report(path + " " + object.error(), has_copy(oid));
        }
        const Strings broken = rebuild_pack_indexes(folders_.front() + "pack");
        open_packs();
        if (std::optional<GitObject> object = find(oid)) return std::move(*object);
        if (!broken.empty()) report(broken.front() + " is cut short, garbled or missing", false);
        report(loose_path(folders_.front(), oid) + " is missing", has_copy(oid));
    }

    [[nodiscard]] bool has_copy(const git_oid& oid) const { return working_copy_of(game_, oid).has_value(); }

    [[noreturn]] void report(const std::string& cause, bool needs_no_backup) const {
        const std::string command = "galloper -g " + shell_word(fs::canonical(game_).string()) + " repair";
        throw DamagedGame(
            cause, needs_no_backup
                       ? fmt::format("Nothing is lost, and `{}` puts it back from the game's folder", command)
                       : fmt::format("Run `{} BACKUP`, where BACKUP is a backup or any other copy of the game. If "
                                     "you have none, leave that word out",
                                     command));
    }

    std::string game_;
    Strings folders_;
    std::vector<CheckedPack> packs_;
    Owned<git_odb_backend> writer_{nullptr, nullptr};
};

}  // namespace

// Git clears away an abandoned draft that has this name, and does not take it for damage.
void write_loose(git_repository* repository, const CompressedFile& file) {
    const fs::path path =
        loose_path(std::string(git_repository_commondir(repository)) + "objects/", oid_of({file.id()}));
    const bool is_new_folder = !fs::exists(path.parent_path());
    replace_file(path, file.bytes(), "tmp_obj_" + file.id());
    sync_folder(path.parent_path());
    if (is_new_folder) sync_folder(path.parent_path().parent_path());
}

Owned<git_odb> packs_in(const std::string& objects) {
    Owned<git_odb> store = make("open the packs", git_odb_free, git_odb_new);
    git_odb_backend* packs = nullptr;
    check(git_odb_backend_pack(&packs, objects.c_str()), "open the packs");
    check(git_odb_add_backend(store.get(), packs, 1), "open the packs");
    return store;
}

std::optional<GitObject> read_sound(git_odb* store, const git_oid& oid) {
    git_odb_object* found = nullptr;
    if (git_odb_exists_ext(store, &oid, GIT_ODB_LOOKUP_NO_REFRESH) != 1 || git_odb_read(&found, store, &oid) < 0)
        return std::nullopt;
    const Owned<git_odb_object> owned(found, git_odb_object_free);
    GitObject object{git_odb_object_type(found),
                     {static_cast<const char*>(git_odb_object_data(found)), git_odb_object_size(found)}};
    return has_id(object, oid) ? std::optional(std::move(object)) : std::nullopt;
}

std::optional<std::string> working_copy_of(const std::string& folder, const git_oid& oid) {
    std::error_code ignored;
    for (fs::recursive_directory_iterator file(folder, ignored); file != fs::recursive_directory_iterator();
         file.increment(ignored)) {
        if (file->path().filename() == ".git") file.disable_recursion_pending();
        std::optional<std::string> content = read_file(file->path().string());
        const std::string added = "\n" + std::string(io::added_line);
        for (std::size_t at = 0; content && (at = content->find(added, at)) != std::string::npos;)
            content->erase(at, content->find('\n', at + 1) - at);
        if (content && has_id({GIT_OBJECT_BLOB, *content}, oid)) return content;
    }
    return std::nullopt;
}

void check_objects_when_read(git_repository* repository, git_repository* lender) {
    Strings folders = object_folders_of(repository);
    if (lender != nullptr) std::ranges::move(object_folders_of(lender), std::back_inserter(folders));
    auto reader = std::make_unique<CheckedObjects>(folder_of(lender != nullptr ? lender : repository), folders);
    const Owned<git_odb> store = make("open the objects", git_odb_free, git_odb_new);
    check(git_odb_add_backend(store.get(), reader.release(), 1), "open the objects");
    check(git_repository_set_odb(repository, store.get()), "open the objects");
}

}  // namespace galloper::store
