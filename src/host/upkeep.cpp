#include "host/upkeep.hpp"

#include <fmt/core.h>

#include "host/commands.hpp"
#include "host/game.hpp"

namespace galloper {

void pack_if_due(const std::string& folder, const Onlooker& onlooker, const std::function<void()>& in_background) {
    try {
        const std::optional<Repository> repository = Repository::open(folder);
        const Packing due = repository ? repository->packing_due() : Packing::NotYet;
        if (due == Packing::NotYet) return;
        if (due == Packing::InBackground && in_background) return in_background();
        onlooker.progress("Packing the history");
        std::ignore = repository->pack();
    } catch (const std::runtime_error& failure) {
        onlooker.warn(to_text({{folder},
                               Severity::Warning,
                               fmt::format("the history has not been packed ({})", failure.what()),
                               "The game is sound, and it will be tried again."}) +
                      "\n");
    }
}

Exit pack_command(const Session& session) {
    const std::optional<Repository> repository = Repository::open(session.game);
    const std::optional<CommitId> head = repository ? repository->head() : std::nullopt;
    if (!head || !repository->id_at(*head, paths::entry)) return session.refused(no_game_in(session.game).value());
    session.progress("Packing the history");
    session.out(fmt::format("Packed {}.\n", counted(repository->pack(), "object", "objects")));
    return Exit::Done;
}

}  // namespace galloper
