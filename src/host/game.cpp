#include "host/game.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "core/secrets.hpp"
#include "formats/view_json.hpp"
#include "store/scenario.hpp"

namespace galloper {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> file_in(const std::string& folder, const std::string& path) {
    const Checked<Document> document = read_document(folder + "/" + path);
    return document ? std::optional(document->bytes) : std::nullopt;
}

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

bool is_written_last(const std::string& path) {
    return path == paths::entry || path == paths::post;
}

std::string needed(const Repository& repository, const CommitId& commit, const std::string& path) {
    auto text = repository.read(commit, path);
    if (!text) throw MachineFailure(path + " is missing from the game's history. Restore the game from a copy");
    return std::move(*text);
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

Game::Game(std::string folder, Repository repository, Journal journal, Templates templates)
    : folder_(std::move(folder)),
      repository_(std::move(repository)),
      journal_(std::move(journal)),
      templates_(std::move(templates)) {}

Checked<Game> Game::create(const NewGame& request, Diagnostics& warnings) {
    if (!is_vacant(request.folder))
        return refuse({request.folder}, "there is already something here",
                      "Choose another name for the game, or an empty folder.");
    if (plain_text({"", request.id}) != request.id || request.id.find('\n') != std::string::npos ||
        trim(request.id) != request.id || request.id.empty()) {
        return refuse({request.folder}, "this name cannot be typed in a sheet",
                      "Name the game's folder with plain letters and digits.");
    }
    const Checked<Node> root = parse_yaml(request.scenario);
    if (!root) return refuse(root.error());
    auto world = read_scenario(whole_file(*root, warnings), {request.id, request.seed.has_value()});
    if (!world) return refuse(warnings);
    const Digest secret = request.seed ? secret_from_seed(*request.seed) : random_digest();
    auto [journal, change] =
        Journal::begin(std::move(*world), secret, request.scenario, Templates::built_in(), request.now);
    Game game(request.folder, Repository::create(request.folder), std::move(journal), Templates::built_in());
    game.lock_ = std::make_unique<GameLock>(game.repository_.git_folder());
    game.staged_.push_back(std::move(change));
    game.commit();
    return game;
}

Checked<Game> Game::open(const std::string& folder, Access access) {
    const auto repository = Repository::open(folder);
    const auto is_game = [&](const std::optional<CommitId>& head) {
        return head && repository->read(*head, paths::entry);
    };
    if (!repository || !is_game(repository->head())) return no_game_in(folder);
    auto lock = access == Access::Write ? std::make_unique<GameLock>(repository->git_folder()) : nullptr;
    const CommitId head = repository->head().value();
    Entry last = load_entry(needed(*repository, head, paths::entry));
    Saved saved = load_game(needed(*repository, head, paths::game), needed(*repository, head, paths::state));
    auto templates = templates_from([&](const std::string& path) { return file_in(folder, path); });
    if (!templates) return refuse(templates.error());
    Game game(folder, *repository, {std::move(saved), std::move(last)}, std::move(*templates));
    game.lock_ = std::move(lock);
    game.head_ = head;
    if (access == Access::Write) game.catch_up();
    return game;
}

void Game::stage_sheet(const Document& document, Accepted accepted, Instant now) {
    staged_.push_back(journal_.enter_sheet(document, std::move(accepted), now));
}

void Game::stage_own_sheet(PlayerId player, const Document& sheet, Instant now) {
    stage_sheet(sheet, {player, take_trusted_sheet(world(), sheet), {}}, now);
}

void Game::stage_seating(PlayerId player, const Seating& seating, Instant now) {
    staged_.push_back(journal_.enter_seating(player, seating, now));
}

void Game::stage_post(std::string post, const std::string& message, Instant now) {
    if (staged_.empty()) staged_.push_back({{.kind = EntryKind::Sheet, .time = now}, {}, message + "\n"});
    staged_.back().files[paths::post] = std::move(post);
}

void Game::stage_turn(Instant now) {
    for (const PlayerId id : world().players.ids()) {
        if (!journal_.needs_text_of(id)) continue;
        const std::string path = paths::sheet(world().setting->players[id].name);
        const std::string text = needed(repository_, head(), path);
        const Docket& docket =
            *std::ranges::find(journal_.last().sheets, world().setting->players[id].name, &Docket::player);
        if (to_hex(hash(text)) != docket.digest)
            throw MachineFailure(path + " has been changed since it was taken. Submit the player's sheet again");
        journal_.recall_sheet(id, take_trusted_sheet(world(), {path, text}));
    }
    Change& change = staged_.emplace_back(journal_.enter_turn(templates_, now));
    // A game's own templates go into its history, so that its reports can be made again.
    const Templates built_in = Templates::built_in();
    for (const auto& [name, source] : templates_.sources()) {
        if (source != built_in.sources().at(name)) change.files[paths::templates + name] = source;
    }
}

void Game::commit() {
    ensure(lock_ != nullptr, "a game is locked before it is changed");
    if (staged_.empty()) return;
    std::optional<CommitId> tip = head_;
    std::vector<std::pair<int, CommitId>> turns;
    Files changed;
    for (Change& change : std::exchange(staged_, {})) {
        tip = repository_.write(tip, change.files, change.message, change.entry.time);
        if (change.entry.ends_turn()) turns.emplace_back(change.entry.turn, *tip);
        change.files.merge(changed);
        changed = std::move(change.files);
    }
    repository_.advance(head_, tip.value());
    head_ = tip;
    for (const auto& [turn, commit] : turns) repository_.tag(turn_tag(turn), commit);
    check_out(changed);
}

// The entry and the post are written last, so that they show whether the rest was.
void Game::check_out(const Files& files) const {
    for (const auto& [path, content] : files) {
        if (!is_written_last(path)) replace_file(folder_ + "/" + path, content);
    }
    repository_.set_index(head());
    for (const auto& [path, content] : files) {
        if (is_written_last(path)) replace_file(folder_ + "/" + path, content);
    }
}

// Finishes the work of a command that was stopped after it had taken effect.
void Game::catch_up() const {
    const auto is_current = [&](const char* path) {
        return file_in(folder_, path) == repository_.read(head(), path);
    };
    if (is_current(paths::entry) && is_current(paths::post)) return;
    if (const auto commit = commit_of_turn(world().turn)) repository_.tag(turn_tag(world().turn), *commit);
    Files files;
    for (const auto& [path, id] : repository_.listing(head())) {
        if (paths::is_kept(path) || path == paths::post) files[path] = needed(repository_, head(), path);
    }
    check_out(files);
}

Instant Game::time_of_sheet(PlayerId player) const {
    for (std::vector<CommitId> commits = repository_.history(head()); !commits.empty(); commits.pop_back()) {
        const Entry entry = load_entry(needed(repository_, commits.back(), paths::entry));
        if (entry.kind == EntryKind::Sheet && entry.player == world().setting->players[player].name)
            return entry.time;
    }
    throw std::logic_error("a sheet that stands has an entry in the journal");
}

std::string Game::read_at(int turn, const std::string& path) const {
    const auto commit = commit_of_turn(turn);
    if (!commit)
        throw MachineFailure(
            fmt::format("turn {} is missing from the game's history. Restore the game from a copy", turn));
    return needed(repository_, *commit, path);
}

View Game::view_issued(const std::string& viewer, int turn) const {
    View view = view_from_json(read_at(turn, paths::report(viewer, "json")));
    if (const auto player = find_player(*world().setting, viewer)) {
        if (view.key != world().players[*player].key) view.standing.until = {};
        view.key = world().players[*player].key;
    }
    return view;
}

std::string Game::report_issued(const std::string& viewer, int turn, Format format) const {
    std::string stored = read_at(turn, paths::report(viewer, extension_of(format)));
    const auto player = find_player(*world().setting, viewer);
    if (!player || stored.find(world().players[*player].key) != std::string::npos) return stored;
    const View view = view_issued(viewer, turn);
    return print({&view, 1}, {format}, templates_).front();
}

std::optional<CommitId> Game::commit_of_turn(int turn) const {
    if (turn > world().turn) return std::nullopt;
    if (auto tagged = repository_.tagged(turn_tag(turn))) return tagged;
    for (const CommitId& commit : repository_.history(head())) {
        const Entry entry = load_entry(needed(repository_, commit, paths::entry));
        if (entry.ends_turn() && entry.turn == turn) return commit;
    }
    return std::nullopt;
}

Names Game::stray_edits() const {
    Names edited;
    for (const auto& [path, id] : repository_.listing(head())) {
        const auto text = file_in(folder_, path);
        if (paths::is_kept(path) && text && Repository::content_id(*text) != id) edited.push_back(path);
    }
    return edited;
}

}  // namespace galloper
