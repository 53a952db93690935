#include <fmt/core.h>

#include <filesystem>

#include "core/lists.hpp"
#include "core/secrets.hpp"
#include "core/text.hpp"
#include "formats/mending.hpp"
#include "formats/saved_file.hpp"
#include "host/game.hpp"
#include "store/scenario.hpp"

namespace galloper {
namespace {

namespace fs = std::filesystem;

// A `new` that was killed leaves a repository with no commits, and may be run again.
bool is_vacant(const std::string& folder) {
    if (!fs::exists(folder)) return true;
    if (!fs::is_directory(folder)) return false;
    const auto entries = std::distance(fs::directory_iterator(folder), fs::directory_iterator());
    const auto repository = entries == 1 ? Repository::open(folder) : std::nullopt;
    return entries == 0 || (repository && !repository->head());
}

// Finishes the work of a command that was stopped after it had taken effect. One that only reads can do without.
void catch_up(const std::string& folder, const Repository& repository, Access access, const Onlooker& onlooker) {
    const auto tree = [&] { return WorkTree(folder, repository, repository.head().value(), onlooker); };
    if (tree().is_current()) return;
    if (access == Access::Write) return tree().catch_up();
    try {
        const GameLock lock(repository.git_folder());
        if (!tree().is_current()) tree().catch_up();
    } catch (const std::runtime_error& failure) {
        onlooker.warn(to_text({{folder},
                               Severity::Warning,
                               fmt::format("the reports in this folder are out of date ({})", failure.what()),
                               "Put that right, or use `galloper report`."}) +
                      "\n");
    }
}

// A game that cannot be changed, such as a backup on a read-only disk, can still be read.
void keep_private(const std::string& folder, const Onlooker& onlooker) {
    try {
        make_private(folder);
    } catch (const MachineFailure& failure) {
        onlooker.warn(to_text({{folder},
                               Severity::Warning,
                               fmt::format("other users of this machine can read the game ({})", failure.what()),
                               "Its owner should run `chmod -R go-rwx` on it."}) +
                      "\n");
    }
}

std::optional<World> table_in(const NewGame& request, const Value& file, Files& sources) {
    Founding founding{request.id, request.seed.has_value()};
    founding.find_units = [&](const Phrase& name, Side side) {
        return units_beside(name, side).map([&](Document csv) {
            sources[paths::units(side)] = csv.bytes;
            return csv;
        });
    };
    if (!request.is_campaign && file.node()->find("battles") == nullptr) {
        sources[paths::scenario] = request.scenario.bytes;
        return read_scenario(file, founding);
    }
    const std::optional<Campaign> campaign = read_campaign(file);
    if (!campaign) return std::nullopt;
    sources = {{paths::campaign_source, request.scenario.bytes},
               {paths::campaign, save_campaign(*campaign)},
               {paths::scenario, campaign->battles.front().scenario}};
    return table_for(*campaign, campaign->battles.front(), founding);
}

}  // namespace

tl::unexpected<Diagnostics> no_game_in(const std::string& folder) {
    return refuse({folder}, "there is no game in this folder",
                  "Name the game's folder with `-g`, or make one with `galloper new`.");
}

std::optional<Diagnostic> objection_to_edits(const std::string& folder, const Repository& repository,
                                             const CommitId& head) {
    const std::optional<std::string> entry = repository.id_at(head, paths::entry);
    CommitId entered = head;
    for (auto older = repository.parent(head); older && repository.id_at(*older, paths::entry) == entry;
         older = repository.parent(*older))
        entered = *older;
    for (const auto& [path, id] : repository.listing(entered)) {
        if (entered != head && paths::is_kept(path) && repository.id_at(head, path) != id)
            return Diagnostic{
                {fmt::format("{}/{}", folder, path)},
                Severity::Error,
                "a change to this file has been committed by hand, and would be played",
                fmt::format("In the game's folder, `git checkout {} -- {}` and `git commit -m Undo` take it back. "
                            "To change the game, make a ruling.",
                            entered.hex.substr(0, 12), path)};
    }
    return std::nullopt;
}

std::string game_id_for(const std::string& folder) {
    const fs::path path = fs::absolute(folder).lexically_normal();
    return (path.has_filename() ? path : path.parent_path()).filename().string();
}

Checked<Templates> templates_from(const ReadFile& read) {
    Files overrides;
    const Templates built_in = Templates::built_in();
    for (const auto& [name, source] : built_in.sources()) {
        if (auto own = read(paths::templates + name)) overrides[name] = std::move(*own);
    }
    return Templates::with(overrides);
}

Checked<Templates> templates_at(const Repository& repository, const CommitId& commit) {
    return templates_from([&](const std::string& path) { return repository.read(commit, path); });
}

Game::Game(std::string folder, Repository repository, Journal journal, Templates templates, Onlooker onlooker)
    : folder_(std::move(folder)),
      repository_(std::move(repository)),
      journal_(std::move(journal)),
      templates_(std::move(templates)),
      onlooker_(std::move(onlooker)) {}

Checked<Game> Game::create(const NewGame& request, Diagnostics& warnings, const Onlooker& onlooker) {
    if (!is_vacant(request.folder))
        return refuse({request.folder}, "there is already something here",
                      "Choose another name for the game, or an empty folder.");
    if (plain_text({"", request.id}) != request.id || request.id.find('\n') != nowhere ||
        trim(request.id) != request.id || request.id.empty()) {
        return refuse({request.folder}, "this name cannot be typed in a sheet",
                      "Name the game's folder with plain letters and digits.");
    }
    const std::string text = plain_text(request.scenario).value_or("");
    const bool lists_battles = contains(split(text, '\n'), "battles", key_of);
    const Checked<Node> root = parse_file(
        request.scenario, request.is_campaign || lists_battles ? FileKind::Campaign : FileKind::Scenario);
    if (!root) return refuse(root.error());
    Files sources;
    auto world = table_in(request, whole_file(*root, warnings), sources);
    if (!world) return refuse(warnings);
    const Digest secret = request.seed ? secret_from_seed(*request.seed) : random_digest();
    auto [journal, change] = Journal::begin(std::move(*world), secret, std::move(sources),
                                            {Templates::built_in(), request.now, onlooker.progress});
    Game game(request.folder, Repository::create(request.folder), std::move(journal), Templates::built_in(),
              onlooker);
    make_private(request.folder);
    game.lock_ = std::make_unique<GameLock>(game.repository_.git_folder());
    game.staged_.push_back(std::move(change));
    game.commit();
    return game;
}

Checked<Game> Game::open(const std::string& folder, Access access, const Onlooker& onlooker) {
    const auto repository = Repository::open(folder);
    const auto is_game = [&](const std::optional<CommitId>& head) {
        return head && repository->read(*head, paths::entry);
    };
    if (!repository || !is_game(repository->head())) return no_game_in(folder);
    onlooker.progress("Waiting for another command");
    auto lock = access == Access::Write ? std::make_unique<GameLock>(repository->git_folder()) : nullptr;
    onlooker.progress("Working");
    const CommitId head = repository->head().value();
    const Archive archive(*repository, head);
    Entry last = archive.entry();
    Saved saved = load_game(archive.needed(paths::game), archive.needed(paths::state));
    if (std::optional<Diagnostic> objection = objection_to_edits(folder, *repository, head)) {
        if (access == Access::Write) return refuse(*objection);
        objection->severity = Severity::Warning;
        onlooker.warn(to_text(*objection) + "\n");
    }
    auto templates = templates_from([&](const std::string& path) { return read_file(folder + "/" + path); });
    if (!templates) return refuse(templates.error());
    Game game(folder, *repository, {std::move(saved), std::move(last), archive}, std::move(*templates), onlooker);
    game.lock_ = std::move(lock);
    game.head_ = head;
    game.journal_.upgrade();
    keep_private(folder, onlooker);
    catch_up(folder, *repository, access, onlooker);
    return game;
}

}  // namespace galloper
