#include "support/play.hpp"

#include "fog/observe.hpp"
#include "formats/sheet_writer.hpp"
#include "store/scenario.hpp"
#include "turn/pauses.hpp"

namespace galloper::testing {

World set_up(const std::string& scenario) {
    const Checked<Node> root = parse_yaml({"scenario", scenario});
    if (!root) throw std::logic_error(root.error().text());
    Diagnostics diagnostics;
    auto world = read_scenario(whole_file(*root, diagnostics), {"test", true});
    if (!world) throw std::logic_error(diagnostics.text());
    return std::move(*world);
}

std::string by_computer(const World& world, PlayerId player) {
    return computer_sheet_of(world, player).bytes;
}

std::string sheet_with(const World& world, PlayerId player, WrittenOrders orders) {
    return write_sheet(observe(world, player), {.orders = std::move(orders)});
}

Turn play_turn(World world, const Digest& secret, const Author& author, const Speaker& speaker,
               std::vector<LoadedDice> loaded) {
    Submissions submissions;
    for (const PlayerId id : world.players.ids())
        submissions.add(take_trusted_sheet(world, {"sheet", author(world, id)}));
    Turn turn = begin_turn(std::move(world), std::move(submissions), secret, std::move(loaded));
    const GoesOn goes_on = [&](const Summons& summons) {
        for (const auto& [id, pause] : summons) {
            const View view = observe_pause(turn, id, pause);
            if (std::optional<WrittenOrders> orders = speaker(view))
                take_up(turn, id, pause.call,
                        take_stored_sheet(view, {"sheet", write_sheet(view, {.orders = std::move(*orders)})})
                            .value()
                            .submission);
        }
        return true;
    };
    play_out(turn, speaker ? goes_on : GoesOn());
    return turn;
}

}  // namespace galloper::testing
