#include "host/case.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "core/lists.hpp"
#include "core/secrets.hpp"
#include "core/text.hpp"
#include "host/intake.hpp"
#include "host/roll.hpp"
#include "store/scenario.hpp"

namespace galloper {
namespace {

std::optional<World> world_of(const Value& scenario) {
    const Founding founding{"case", true};
    if (!scenario) return std::nullopt;
    if (!scenario.node()->is(Node::Kind::Text)) return read_scenario(scenario, founding);
    const std::filesystem::path beside =
        std::filesystem::path(scenario.origin().file).parent_path() / scenario.text();
    const Checked<Node> root =
        find_scenario(std::filesystem::is_regular_file(beside) ? beside.string() : scenario.text())
            .and_then(parse_scenario);
    if (root) return read_scenario(whole_file(*root, scenario.diagnostics()), founding);
    scenario.diagnostics().add(root.error());
    return std::nullopt;
}

std::optional<Side> side_called(const World& world, const Value& name) {
    const auto index = name.choice({world.setting->sides.first, world.setting->sides.second}, "one of the sides");
    return index ? std::optional(both_sides.at(*index)) : std::nullopt;
}

LoadedDice thrower_of(const World& world, Purpose purpose, const Value& name) {
    if (purpose == Purpose::Red || purpose == Purpose::Army) {
        const Side side = side_called(world, name).value_or(Side::First);
        return {side, purpose, world.setting->sides[side]};
    }
    const auto dice_of = [&](const auto* thrower) {
        return thrower != nullptr ? LoadedDice{thrower->side, purpose, thrower->name}
                                  : LoadedDice{.purpose = purpose};
    };
    if (purpose == Purpose::Courier)
        return dice_of(name.row_of<std::vector<Seat>>(world.setting->players, "a player"));
    if (purpose == Purpose::Collapse) return dice_of(name.row_of(world.commands, "a command"));
    const std::optional<UnitId> id = unit_called(world, name);
    return dice_of(id ? &world.units[*id] : nullptr);
}

std::vector<LoadedDice> read_dice(const World& world, const Value& dice) {
    std::vector<LoadedDice> loaded;
    for (const auto& [key, throwers] : dice.entries()) {
        const auto purpose = key.one_of<Purpose>("something that is diced for");
        if (!purpose) continue;
        for (const auto& [name, rolls] : throwers.entries()) {
            LoadedDice& own = loaded.emplace_back(thrower_of(world, *purpose, name));
            for (const Value& roll : rolls.items())
                own.values.push_back(roll.whole({1, faces_for(world.rules(), *purpose)}, 1));
        }
    }
    return loaded;
}

Submissions read_sheets(const World& world, const Value& sheets) {
    std::map<PlayerId, Submission> given;
    for (const auto& [name, sheet] : sheets.entries()) {
        const Checked<PlayerId> player = player_called(*world.setting, {name.text(), name.origin()});
        if (!player) name.diagnostics().add(player.error());
        if (player) given[*player] = take_orders(world, *player, sheet).value_or(Submission());
    }
    Submissions submissions;
    for (const PlayerId id : world.players.ids())
        submissions.add(given.contains(id) ? std::move(given[id])
                                           : take_trusted_sheet(world, prefilled_sheet_of(world, id)));
    return submissions;
}

// `refused` expects the turn's sheets to be turned away, with these words in the message.
void expect_refusal(const World& world, const Form& step, CaseRun& run) {
    const Value refused = step["refused"];
    Diagnostics refusal;
    read_sheets(world, {step["sheets"].node(), "`sheets`", refused.origin(), refusal});
    ++run.expectations;
    if (refusal.errors() > 0 && refusal.text().find(refused.text()) != nowhere) return;
    refused.error(
        refusal.errors() == 0 ? "the sheets were accepted" : "the sheets were refused in other words",
        std::string(trim(fmt::format("Expected a refusal with `{}`.\n{}", refused.text(), refusal.text()))));
}

void play_step(World& world, const Form& step, const Digest& secret, CaseRun& run) {
    // A case plays on even if an army has broken, since most have armies of one unit.
    world.result.reset();

    world.red = side_called(world, step["red"]).value_or(world.red);
    if (step["refused"]) return expect_refusal(world, step, run);
    Submissions submissions = read_sheets(world, step["sheets"]);
    std::vector<LoadedDice> dice = read_dice(world, step["dice"]);
    if (run.failures.errors() > 0) return;
    Turn& turn = run.turns.emplace_back(begin_turn(world, std::move(submissions), secret, std::move(dice)));
    play_out(turn);
    world = turn.world;
    run.expectations += check_expectations(step["expect"], turn);
    for (const LoadedDice& loaded : turn.dice.loaded()) {
        if (loaded.used == loaded.values.size()) continue;
        run.failures.warn(step["dice"].origin(),
                          fmt::format("{} did not use all its `{}` rolls", loaded.unit, word(loaded.purpose)),
                          "Check that the case plays as you meant.");
    }
}

}  // namespace

CaseRun run_case(const Document& document, std::string_view seed) {
    CaseRun run{document.name};
    const Checked<Node> root = parse_yaml(document);
    if (!root) return {document.name, 0, root.error()};
    const Names step_keys{"red", "sheets", "dice", "expect", "refused"};
    Names keys{"case", "scenario", "then"};
    add_all(keys, step_keys);
    const Form form(whole_file(*root, run.failures), "a case", keys);
    if (form["case"]) run.title = form["case"].prose();
    const Digest secret = secret_from_seed(seed);
    std::optional<World> scene = world_of(form.need("scenario"));
    if (!scene) return run;
    World world = open_battle(std::move(*scene), secret);
    play_step(world, form, secret, run);
    for (const Value& item : form["then"].items()) {
        const Form step(item, "a further turn", step_keys);
        if (run.failures.errors() == 0) play_step(world, step, secret, run);
    }
    return run;
}

}  // namespace galloper
