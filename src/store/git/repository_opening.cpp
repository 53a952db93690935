// Making and opening a game's repository, and finding the branch that holds the game.

#include <dlfcn.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "store/file_system.hpp"
#include "store/git/damaged_game.hpp"
#include "store/git/git_repairs.hpp"
#include "store/git/object_files.hpp"

namespace galloper::store {
namespace {

namespace fs = std::filesystem;

// Every commit of Galloper's changes one of these files, and they are the last that it writes to the game's folder.
constexpr const char* entry_file = "entry.json";
constexpr const char* host_state_file = "post.json";

thread_local bool is_starting_git = false;

// The owner check guards against another user's hooks and configuration, and libgit2 runs neither.
void start_git() {
    static const int started = [] {
        is_starting_git = true;
        const int code = git_libgit2_init();
        is_starting_git = false;
        git_libgit2_opts(GIT_OPT_ENABLE_FSYNC_GITDIR, 1);
        git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, 0);
        // Our own reader checks each object against its id, and a commit names only what was just read or written.
        git_libgit2_opts(GIT_OPT_ENABLE_STRICT_HASH_VERIFICATION, 0);
        git_libgit2_opts(GIT_OPT_ENABLE_STRICT_OBJECT_CREATION, 0);
        // A mail server or `su` may leave us another user's home, and libgit2 would stop at the settings in it.
        if (const char* home = std::getenv("HOME"); home != nullptr && access(home, X_OK) != 0) {
            for (const int level : {GIT_CONFIG_LEVEL_GLOBAL, GIT_CONFIG_LEVEL_XDG})
                git_libgit2_opts(GIT_OPT_SET_SEARCH_PATH, level, "");
        }
        return code;
    }();
    check(started, "start libgit2");
}

bool has_game_files(const std::string& folder) {
    std::error_code unreadable;
    return fs::exists(fs::path(folder) / entry_file, unreadable) &&
           fs::exists(fs::path(folder) / "game.json", unreadable);
}

// Returns nothing if the reference is missing or cannot be read.
std::optional<CommitId> target_of(git_repository* repository, const std::string& reference) {
    git_oid oid;
    if (git_reference_name_to_id(&oid, repository, reference.c_str()) < 0) return std::nullopt;
    return CommitId{git_oid_tostr_s(&oid)};
}

// Git logs each move of a branch as a line that begins with the old id and the new.
std::optional<CommitId> last_logged(const std::string& log_file) {
    const std::string log = read_file(log_file).value_or("");
    const std::size_t start = log.size() < 2 ? 0 : log.rfind('\n', log.size() - 2) + 1;
    const std::vector<std::string_view> words = split(std::string_view(log).substr(start), ' ');
    return words.size() > 2 ? std::optional(CommitId{std::string(words[1])}) : std::nullopt;
}

bool is_checked_out(const Repository& repository, const std::string& folder, const CommitId& commit) {
    const auto is_the_same = [&](const char* path) {
        const std::optional<std::string> text = read_file(folder + "/" + path);
        return repository.id_at(commit, path) ==
               (text ? std::optional(Repository::content_id(*text)) : std::nullopt);
    };
    try {
        return is_the_same(entry_file) && is_the_same(host_state_file);
    } catch (const MachineFailure&) {
        return false;
    }
}

// Returns `main` if it is one of the branches of that kind that hold a game, or else the only one that does.
std::optional<std::string> branch_with_game(const Repository& repository, git_repository* handle,
                                            const std::string& prefix) {
    Strings all;
    const auto note = [](const char* name, void* payload) {
        static_cast<Strings*>(payload)->emplace_back(name);
        return 0;
    };
    check(git_reference_foreach_glob(handle, (prefix + "*").c_str(), note, &all), "list the branches");
    Strings found;
    for (const std::string& name : all) {
        const std::optional<CommitId> tip = target_of(handle, name);
        if (!tip || !repository.id_at(*tip, entry_file) || !repository.id_at(*tip, "game.json")) continue;
        if (name == prefix + "main") return name;
        if (name != prefix + "HEAD") found.push_back(name);
    }
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

}  // namespace

// Debian's libgit2 has Mbed TLS read every trusted certificate when it starts, which is a large part of a short
// command, and it has no option to stop that. Galloper never uses libgit2's networking, so this takes the place of
// the library's function and reads nothing at that time. Every other call is passed on.
extern "C" int mbedtls_x509_crt_parse_file(void* chain, const char* path) {
    if (is_starting_git) return 0;
    void* const real = dlsym(RTLD_NEXT, "mbedtls_x509_crt_parse_file");
    return real == nullptr ? -1 : reinterpret_cast<int (*)(void*, const char*)>(real)(chain, path);
}

Repository::Repository(git_repository* repository) : repository_(repository, git_repository_free) {
    check_objects_when_read(repository);
}

Repository Repository::create(const std::string& folder) {
    start_git();
    git_repository_init_options options;
    git_repository_init_options_init(&options, GIT_REPOSITORY_INIT_OPTIONS_VERSION);
    options.flags = GIT_REPOSITORY_INIT_MKPATH;
    options.initial_head = main_branch;
    return Repository(
        make("create " + folder, git_repository_free, git_repository_init_ext, folder.c_str(), &options).release());
}

Repository Repository::scratch(const std::string& folder) const {
    Repository scratch = create(folder);
    check_objects_when_read(scratch.repository_.get(), repository_.get());
    return scratch;
}

// A repository that shows no sign of being a game is somebody's other work, and is never repaired.
std::optional<Repository> Repository::open(const std::string& folder, Repairs repairs) {
    start_git();
    const std::string git = folder + "/.git/";
    std::error_code unreadable;
    const bool is_game = fs::is_directory(git, unreadable) &&
                         (has_game_files(folder) || fs::exists(git + "galloper.stamps", unreadable));
    if (is_game && repairs == Repairs::Wanted) repair_git_folder(git);
    git_repository* opened = nullptr;
    const int code = git_repository_open_ext(&opened, folder.c_str(), GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr);
    if (code == GIT_ENOTFOUND && is_game)
        throw DamagedGame(git + " lacks HEAD, objects or refs, and cannot be written to",
                          "Copy the game to a folder that you can write to, and Galloper will repair the copy");
    if (code == GIT_ENOTFOUND && has_game_files(folder) && !fs::exists(git))
        throw DamagedGame(folder + "/.git, the hidden folder that holds its history, is missing",
                          restoring_from_backup(folder));
    if (code == GIT_ENOTFOUND) return std::nullopt;
    check(code, "open " + folder);
    Repository repository(opened);
    if (repository.has_work_tree() && git_repository_head_detached(opened) != 1)
        is_game ? repository.check_branch(folder) : repository.check_out_backup();
    return repository;
}

bool Repository::may_be_game() const {
    try {
        const std::optional<CommitId> tip = head();
        return tip && id_at(*tip, entry_file);
    } catch (const DamagedGame&) {
        return true;
    }
}

// The branch is not a cache: it alone says which commands took effect. So the umpire is told how to put it back.
void Repository::check_branch(const std::string& folder) const {
    git_repository* repository = repository_.get();
    const std::string common = git_repository_commondir(repository);
    if (!target_of(repository, "HEAD") && !fs::exists(common + branch()) &&
        !fs::exists(common + "logs/" + branch())) {
        if (const auto meant = branch_with_game(*this, repository, "refs/heads/"))
            replace_file(git_folder() + "HEAD", fmt::format("ref: {}\n", *meant));
    }
    const std::string file = common + branch();
    const std::string log = common + "logs/" + branch();
    const std::optional<CommitId> logged = last_logged(log);
    if (logged && logged == target_of(repository, "HEAD")) return;
    // Another command may be at work. It writes the log, the branch and the folder in that order, so they are read
    // here in the opposite order, and then the log is read again.
    const bool is_log_right = logged && is_checked_out(*this, folder, *logged);
    const std::optional<CommitId> tip = target_of(repository, "HEAD");
    const std::string cause = file + ", which names the latest turn, is missing, garbled or out of date";
    if (is_log_right && tip != logged && !(tip && is_checked_out(*this, folder, *tip)) &&
        last_logged(log) == logged)
        throw DamagedGame(
            cause, fmt::format("Nothing is lost. Put it back with `echo {} > {}`", logged->hex, shell_word(file)));
    if (!tip) throw DamagedGame(cause, restoring_from_backup(folder));
}

// A clone has none of the game's files if the backup's HEAD names another branch, as a new bare repository's may.
void Repository::check_out_backup() const {
    git_repository* repository = repository_.get();
    const std::optional<CommitId> tip = head();
    if ((tip && id_at(*tip, entry_file)) || target_of(repository, main_branch)) return;
    const std::optional<std::string> backup = branch_with_game(*this, repository, "refs/remotes/origin/");
    if (!backup) return;
    const GameLock lock(git_folder());
    if (target_of(repository, main_branch)) return;
    const CommitId latest = resolve(repository, *backup).value();
    const git_oid oid = oid_of(latest);
    make("restore the branch", git_reference_free, git_reference_create, repository, main_branch, &oid, 0,
         "galloper");
    git_checkout_options options;
    git_checkout_options_init(&options, GIT_CHECKOUT_OPTIONS_VERSION);
    options.checkout_strategy = GIT_CHECKOUT_SAFE | GIT_CHECKOUT_RECREATE_MISSING | GIT_CHECKOUT_ALLOW_CONFLICTS;
    check(git_checkout_tree(repository, reinterpret_cast<git_object*>(tree_of(repository, latest).get()), &options),
          "restore the game's files");
    check(git_repository_set_head(repository, main_branch), "restore the branch");
}

}  // namespace galloper::store
