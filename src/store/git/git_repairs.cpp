#include "store/git/git_repairs.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "base/core/diagnostic.hpp"
#include "store/file_system.hpp"
#include "store/git/git_handles.hpp"

namespace galloper::store {
namespace {

namespace fs = std::filesystem;

bool is_object_id(std::string_view text) {
    return text.size() == GIT_OID_HEXSZ && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool is_reference_name(std::string_view text) {
    int is_valid = 0;
    return text.starts_with("refs/") && text.find('\0') == std::string_view::npos &&
           git_reference_name_is_valid(&is_valid, std::string(text).c_str()) == 0 && is_valid != 0;
}

// Returns whether the text is what the file of a reference holds: an id, or the name of another reference.
bool is_reference(std::string_view text) {
    text = text.substr(0, text.find_last_not_of("\r\n") + 1);
    return is_object_id(text) || (text.starts_with("ref: ") && is_reference_name(text.substr(5)));
}

void replace_and_keep(const std::string& path, const std::string& damaged, const std::string& sound) {
    replace_file(path + ".damaged", damaged);
    replace_file(path, sound);
}

void repair_head(const std::string& path) {
    const std::optional<std::string> text = read_file(path);
    if (text ? !is_reference(*text) : !fs::exists(path)) replace_file(path, fmt::format("ref: {}\n", main_branch));
}

bool are_sound_settings(const std::string& path) {
    git_config* opened = nullptr;
    if (git_config_open_ondisk(&opened, path.c_str()) < 0) return false;
    const Owned<git_config> settings(opened, git_config_free);
    const auto is_number_or_flag = [&](const char* key) {
        int value = 0;
        const int code = git_config_get_bool(&value, opened, key);
        return code == 0 || code == GIT_ENOTFOUND;
    };
    return std::ranges::all_of(
        std::array{"core.repositoryformatversion", "core.bare", "core.filemode", "core.logallrefupdates"},
        is_number_or_flag);
}

void repair_settings(const std::string& path) {
    const std::optional<std::string> text = read_file(path);
    if (text && (text->find('\0') != std::string::npos || !are_sound_settings(path)))
        replace_and_keep(path, *text, "[core]\n\trepositoryformatversion = 0\n\tbare = false\n");
}

// Every line that is whole and sound is kept. Git works out the header and the `^` lines again.
void repair_packed_references(const std::string& git_folder) {
    const std::string path = git_folder + "packed-refs";
    const std::optional<std::string> text = read_file(path);
    if (!text) return;
    bool is_sound = text->ends_with('\n');
    std::string kept = "# pack-refs with: \n";
    const std::string_view whole_lines = std::string_view(*text).substr(0, text->rfind('\n') + 1);
    for (const std::string_view line : split(whole_lines, '\n')) {
        if (line.find(' ') == GIT_OID_HEXSZ && is_object_id(line.substr(0, GIT_OID_HEXSZ)) &&
            is_reference_name(line.substr(GIT_OID_HEXSZ + 1))) {
            kept.append(line).append("\n");
        } else if (line.data() != whole_lines.data() + whole_lines.size() &&
                   !line.starts_with("# pack-refs with:") &&
                   !(line.starts_with('^') && is_object_id(line.substr(1)))) {
            is_sound = false;
        }
    }
    if (is_sound) return;
    replace_file(git_folder + repair_mark, "");
    replace_and_keep(path, *text, kept);
}

void discard(const std::string& git_folder, const fs::path& file) {
    replace_file(git_folder + repair_mark, "");
    fs::remove(file);
}

void discard_damaged_tags(const std::string& git_folder) {
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(git_folder + "refs/tags")) {
        const std::optional<std::string> text = read_file(file.path().string());
        if (text && file.path().extension() != ".lock" && !is_reference(*text)) discard(git_folder, file.path());
    }
}

// Galloper never reads the index, and writes it afresh with each commit. This is for the umpire's own use of git.
void discard_damaged_index(const std::string& git_folder) {
    const std::optional<std::string> index = read_file(git_folder + "index");
    if (index && !index->starts_with("DIRC")) discard(git_folder, git_folder + "index");
}

// Returns the index that the pack should have, or nothing if the pack is damaged.
std::optional<std::string> index_of_pack(const std::string& pack, const fs::path& scratch) {
    const Owned<git_indexer> indexer =
        make("index a pack", git_indexer_free, git_indexer_new, scratch.c_str(), 0U, nullptr, nullptr);
    git_indexer_progress progress{};
    if (git_indexer_append(indexer.get(), pack.data(), pack.size(), &progress) < 0 ||
        git_indexer_commit(indexer.get(), &progress) < 0) {
        if (const git_error* error = git_error_last(); error != nullptr && error->klass == GIT_ERROR_OS)
            check(GIT_ERROR, "index a pack");
        return std::nullopt;
    }
    return read_file((scratch / fmt::format("pack-{}.idx", git_indexer_name(indexer.get()))).string());
}

}  // namespace

void repair_git_folder(const std::string& git_folder) {
    if (access(git_folder.c_str(), W_OK) != 0) return;
    for (const char* folder : {"objects", "refs/heads", "refs/tags"}) fs::create_directories(git_folder + folder);
    repair_head(git_folder + "HEAD");
    repair_settings(git_folder + "config");
    repair_packed_references(git_folder);
    discard_damaged_tags(git_folder);
    discard_damaged_index(git_folder);
}

Strings rebuild_pack_indexes(const std::string& pack_folder) {
    Strings broken;
    std::error_code none_there;
    const std::vector<fs::path> files(fs::directory_iterator(pack_folder, none_there), {});
    for (const fs::path& file : files) {
        const std::string pack = fs::path(file).replace_extension(".pack").string();
        if (file.extension() == ".idx" && !fs::exists(pack)) broken.push_back(pack);
        if (file.extension() != ".pack") continue;
        const std::optional<std::string> bytes = read_file(pack);
        if (!bytes) throw MachineFailure("could not read " + pack);
        const ScratchFolder scratch(fmt::format("{}/galloper-{}", pack_folder, getpid()));
        fs::create_directories(scratch.path());
        const std::optional<std::string> index = index_of_pack(*bytes, scratch.path());
        const std::string path = fs::path(file).replace_extension(".idx").string();
        if (!index) broken.push_back(pack);
        if (index && index != read_file(path)) replace_file(path, *index);
    }
    return broken;
}

}  // namespace galloper::store
