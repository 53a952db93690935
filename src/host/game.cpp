#include "host/game.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "core/secrets.hpp"
#include "formats/mending.hpp"
#include "formats/saved_file.hpp"
#include "formats/view_json.hpp"
#include "store/scenario.hpp"

namespace galloper {
namespace {

namespace fs = std::filesystem;

template <class Read>
Checked<Templates> templates_from(Read read) {
    Files overrides;
    const Templates built_in = Templates::built_in();
    for (const auto& [name, source] : built_in.sources()) {
        if (auto own = read(paths::templates + name)) overrides[name] = std::move(*own);
    }
    return Templates::with(overrides);
}

// A `new` that was killed leaves a repository with no commits, and may be run again.
bool is_vacant(const std::string& folder) {
    if (!fs::exists(folder)) return true;
    if (!fs::is_directory(folder)) return false;
    const auto entries = std::distance(fs::directory_iterator(folder), fs::directory_iterator());
    const auto repository = entries == 1 ? Repository::open(folder) : std::nullopt;
    return entries == 0 || (repository && !repository->head());
}

// An umpire who commits notes with `git commit -a` may commit a stray edit with them.
std::optional<Diagnostics> objection_to_edits(const std::string& folder, const Repository& repository,
                                              const CommitId& head) {
    const std::optional<std::string> entry = repository.id_at(head, paths::entry);
    CommitId entered = head;
    for (auto older = repository.parent(head); older && repository.id_at(*older, paths::entry) == entry;
         older = repository.parent(*older))
        entered = *older;
    for (const auto& [path, id] : repository.listing(entered)) {
        if (entered != head && paths::is_kept(path) && repository.id_at(head, path) != id)
            return refuse(
                       {fmt::format("{}/{}", folder, path)},
                       "a change to this file has been committed by hand, and would be played",
                       fmt::format(
                           "In the game's folder, `git checkout {} -- {}` and `git commit -m Undo` take it back. "
                           "To change the game, make a ruling.",
                           entered.hex.substr(0, 12), path))
                .value();
    }
    return std::nullopt;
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

std::string game_id_for(const std::string& folder) {
    const fs::path path = fs::absolute(folder).lexically_normal();
    return (path.has_filename() ? path : path.parent_path()).filename().string();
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
    if (plain_text({"", request.id}) != request.id || request.id.find('\n') != std::string::npos ||
        trim(request.id) != request.id || request.id.empty()) {
        return refuse({request.folder}, "this name cannot be typed in a sheet",
                      "Name the game's folder with plain letters and digits.");
    }
    const std::string text = plain_text(request.scenario).value_or("");
    const bool lists_battles = std::ranges::count(split(text, '\n'), "battles", key_of) > 0;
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
    if (const auto objection =
            access == Access::Write ? objection_to_edits(folder, *repository, head) : std::nullopt)
        return refuse(*objection);
    auto templates = templates_from([&](const std::string& path) { return read_file(folder + "/" + path); });
    if (!templates) return refuse(templates.error());
    Game game(folder, *repository, {std::move(saved), std::move(last), archive}, std::move(*templates), onlooker);
    game.lock_ = std::move(lock);
    game.head_ = head;
    catch_up(folder, *repository, access, onlooker);
    return game;
}

void Game::stage_sheet(const Document& document, Accepted accepted, Instant now) {
    staged_.push_back(journal_.enter_sheet(document, std::move(accepted), now));
}

void Game::stage_own_sheet(PlayerId player, const Document& sheet, Instant now) {
    stage_sheet(sheet, {player, take_trusted_sheet(world(), sheet), {}}, now);
}

Checked<Names> Game::stage_seating(const Seating& seating, Instant now) {
    return journal_.enter_seating(seating, {folder_}, press(now)).map([&](Change change) {
        return stage(std::move(change));
    });
}

Checked<Names> Game::stage_ruling(const Document& ruling, const std::string& why, Instant now) {
    return journal_.enter_ruling(ruling, why, press(now)).map([&](Change change) {
        return stage(std::move(change));
    });
}

Checked<Names> Game::stage_censorship(const Censorship& censorship, Instant now) {
    return journal_.enter_censorship(censorship, {folder_}, press(now)).map([&](Change change) {
        return stage(std::move(change));
    });
}

Checked<Names> Game::stage_rewind(const Rewinding& rewinding, const std::string& why,
                                  const std::optional<Document>& ruling, Instant now) {
    ensure(staged_.empty(), "a rewind reads only what has been committed");
    Checked<Names> remarks = journal_.enter_rewind(rewinding, why, {folder_}, press(now)).map([&](Change change) {
        return stage(std::move(change));
    });
    const auto add_to_them = [&](Names more) {
        more.insert(more.begin(), remarks->begin(), remarks->end());
        return more;
    };
    if (remarks && ruling) remarks = stage_ruling(*ruling, why, now).map(add_to_them);
    if (!remarks || !rewinding.replays) return remarks;
    return stage_replay(archive().playing_of(world().setting->battle, rewinding.to + 1).value(), now)
        .map(add_to_them);
}

// A sheet for a pause that no longer fits is passed over, like a step that was missed.
Checked<Names> Game::stage_replay(const Record& played, Instant now) {
    if (world().result)
        return refuse({folder_}, "the battle would be over before that turn", "Leave out `--replay`.");
    const Archive then = archive().as_far_as(played.commit);
    Names remarks;
    do {
        for (const Docket& sheet : played.entry.sheets) {
            const auto player = find_player(*world().setting, sheet.player);
            const bool was_missing =
                sheet.pause.empty() && std::ranges::count(played.entry.missing, sheet.player) > 0;
            if (was_missing || sheet.pause != journal_.last().pause) continue;
            if (!player)
                return refuse({folder_},
                              fmt::format("{} sent a sheet for turn {}, and has since left the game", sheet.player,
                                          played.entry.turn),
                              "Leave out `--replay`, so that whoever has those troops now can write for them.");
            const std::string path = paths::sheet(sheet.player, sheet.pause);
            const Document text{path, then.needed(path)};
            Checked<Accepted> accepted = take_stored_sheet(journal_.view_of(*player), text);
            if (!accepted && sheet.pause.empty()) {
                accepted.error().error({folder_},
                                       fmt::format("{}'s sheet for turn {} could not be played again", sheet.player,
                                                   played.entry.turn),
                                       "Leave out `--replay`, so that the players write new ones.");
                return refuse(accepted.error());
            }
            accepted ? stage_sheet(text, std::move(*accepted), now)
                     : remarks.push_back(fmt::format("{}'s sheet for {} no longer fits, and was passed over.",
                                                     sheet.player, sheet.pause));
        }
        stage(journal_.enter_turn(press(now)));
    } while (journal_.is_paused());
    return remarks;
}

void Game::stage_post(std::string post, const std::string& message, Instant now) {
    if (staged_.empty()) staged_.push_back({{.kind = EntryKind::Sheet, .time = now}, {}, message + "\n"});
    staged_.back().files[paths::post] = std::move(post);
}

void Game::stage_turn(Instant now) {
    for (const PlayerId id : world().players.ids()) {
        if (world().players[id].by_computer && !journal_.is_paused() && journal_.is_asked(id) &&
            !journal_.has_sheet(id))
            stage_own_sheet(id, computer_sheet_of(world(), id), now);
    }
    stage(world().result ? journal_.enter_next_battle(press(now)) : journal_.enter_turn(press(now)));
}

// A game's own templates go into its history, so that its reports can be made again.
Names Game::stage(Change change) {
    const Templates built_in = Templates::built_in();
    for (const auto& [name, source] : templates_.sources()) {
        if (source != built_in.sources().at(name)) change.files[paths::templates + name] = source;
    }
    return staged_.emplace_back(std::move(change)).remarks;
}

void Game::commit() {
    ensure(lock_ != nullptr, "a game is locked before it is changed");
    if (staged_.empty()) return;
    onlooker_.progress("Storing the game");
    std::optional<CommitId> tip = head_;
    std::vector<std::pair<std::string, CommitId>> turns;
    Files changed;
    for (Change& change : std::exchange(staged_, {})) {
        tip = repository_.write(tip, change.files, change.message, change.entry.time);
        if (change.entry.ends_turn()) turns.emplace_back(turn_tag(change.entry), *tip);
        change.files.merge(changed);
        changed = std::move(change.files);
    }
    repository_.advance(head_, tip.value());
    head_ = tip;
    journal_.rest_on(archive());
    try {
        for (const auto& [tag, commit] : turns) repository_.tag(tag, commit);
        WorkTree tree = work_tree();
        tree.check_out(changed);
        if (changed.contains(paths::state)) tree.warn_of_stray_edits();
    } catch (const std::runtime_error& failure) {
        throw Unfinished(failure.what());
    }
}

Instant Game::time_of_sheet(PlayerId player) const {
    const auto is_it = [&](const Record& record) {
        return record.entry.kind == EntryKind::Sheet &&
               record.entry.player == world().setting->players[player].name;
    };
    return archive().latest(is_it).value().entry.time;
}

std::vector<Entry> Game::entries_after(int number) const {
    std::vector<Entry> entries = archive().entries_after(number);
    for (const Change& change : staged_) {
        if (change.entry.number > number) entries.push_back(change.entry);
    }
    return entries;
}

View Game::view_issued(const std::string& viewer, const Archive& then) const {
    View view = view_from_json(then.needed(paths::report(viewer, "json")));
    if (const auto player = find_player(*world().setting, viewer)) {
        if (view.key != world().players[*player].key) view.standing.until = {};
        view.key = world().players[*player].key;
    }
    return view;
}

std::string Game::report_issued(const std::string& viewer, const Archive& then, Format format) const {
    std::string stored = then.needed(paths::report(viewer, extension_of(format)));
    const auto player = find_player(*world().setting, viewer);
    if (!player || stored.find(world().players[*player].key) != std::string::npos) return stored;
    const View view = view_issued(viewer, then);
    return print({&view, 1}, {format}, templates_).front();
}

// It begins when the player joined. One who was not asked at a pause has no newer report than the last turn's.
std::vector<View> Game::history_of(const std::string& viewer, const Archive& then) const {
    std::vector<View> views;
    for (const CommitId& commit : then.positions()) {
        const Archive position = then.as_far_as(commit);
        if (!position.read(paths::report(viewer, "json"))) continue;
        View view = view_issued(viewer, position);
        if (views.empty() || views.back().turn_told() < view.turn_told()) views.push_back(std::move(view));
    }
    return views;
}

}  // namespace galloper
