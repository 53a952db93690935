#include "game/actions/upkeep.hpp"

#include <fmt/core.h>

#include "store/git/damaged_game.hpp"

namespace galloper::game {

Checked<int> pack(const ActionContext& context) {
    const std::optional<store::Repository> repository = store::Repository::open(context.folder);
    const std::optional<store::CommitId> head = repository ? repository->head() : std::nullopt;
    if (!head || !repository->id_at(*head, paths::entry)) return no_game_in(context.folder);
    context.sink.progress("Packing the history");
    return repository->pack();
}

void pack_if_due(const std::string& folder, const ProgressSink& sink, const std::function<void()>& in_background) {
    try {
        const std::optional<store::Repository> repository =
            store::Repository::open(folder, store::Repository::Repairs::JustMade);
        const store::Packing due = repository ? repository->packing_due() : store::Packing::NotYet;
        if (due == store::Packing::NotYet) return;
        if (due == store::Packing::InBackground && in_background) return in_background();
        sink.progress("Packing the history");
        std::ignore = repository->pack();
    } catch (const store::DamagedGame& damage) {
        sink.warn(fmt::format("{}: warning: the history has not been packed, since {}.\n", folder, damage.what()));
    } catch (const std::runtime_error& failure) {
        sink.warn(to_text({{folder},
                           Severity::Warning,
                           fmt::format("the history has not been packed ({})", failure.what()),
                           "The game is sound, and it will be tried again."}) +
                  "\n");
    }
}

// The game is not opened, since its latest state may be the damaged part.
Checked<store::Salvage> repair(const ActionContext& context, const std::string& backup) {
    const std::optional<store::Repository> repository = store::Repository::open(context.folder);
    if (!repository || !repository->may_be_game()) return no_game_in(context.folder);
    const std::optional<store::Repository> copy = backup.empty() ? std::nullopt : store::Repository::open(backup);
    if (!copy && !backup.empty())
        return refuse({backup}, "there is no copy of a game in this folder",
                      "Name a backup on this machine. `git clone` fetches one from elsewhere.");
    context.sink.progress("Checking the history");
    return repository->salvage(copy);
}

}  // namespace galloper::game
