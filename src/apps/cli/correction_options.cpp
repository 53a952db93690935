#include <fmt/format.h>

#include <utility>

#include "apps/cli/command_line.hpp"
#include "apps/cli/validators.hpp"
#include "apps/commands/serve_commands.hpp"

namespace galloper::apps {
namespace {

// These are the changes to a seat, and the one action that changes nothing.
enum class SeatAction : std::uint8_t { Address, Key, Replace, Computer, Add, Remove, Command, Link };
constexpr auto spellings(SeatAction /*value*/) {
    return std::array{"address", "key", "replace", "computer", "add", "remove", "command", "link"};
}

Exit change_seat(const CommandLine& line, const std::string& action, store::SeatChange seat_change, bool renews) {
    if (action == word(SeatAction::Link)) {
        if (!(seat_change.email + seat_change.side + seat_change.heir).empty() || !seat_change.commands.empty())
            return line.wrong_usage("it is `player link PLAYER`");
        return player_link_command(line.session(), seat_change.player, renews);
    }
    if (renews) return line.wrong_usage("`--new` goes with `player link`");
    const store::SeatChangeKind change = seat_change.change = from_word<store::SeatChangeKind>(action).value();
    if (change == store::SeatChangeKind::Command && !seat_change.email.empty())
        seat_change.commands.push_back(std::exchange(seat_change.email, ""));
    const bool takes_address = change == store::SeatChangeKind::Address ||
                               change == store::SeatChangeKind::Replace || change == store::SeatChangeKind::Add;
    const bool takes_commands = change == store::SeatChangeKind::Add || change == store::SeatChangeKind::Command;
    if ((!takes_address && !seat_change.email.empty()) || (!takes_commands && !seat_change.commands.empty()) ||
        (change != store::SeatChangeKind::Add && !seat_change.side.empty()) ||
        (change != store::SeatChangeKind::Remove && !seat_change.heir.empty()))
        return line.wrong_usage(fmt::format("`player {}` does not take all of that", action));
    if (change == store::SeatChangeKind::Address && seat_change.email.empty())
        return line.wrong_usage("it is `player address PLAYER ADDRESS`");
    if (change == store::SeatChangeKind::Command && seat_change.commands.empty())
        return line.wrong_usage("it is `player command PLAYER COMMAND`");
    return player_command(line.session(), seat_change);
}

}  // namespace

void add_player_command(CommandLine& line) {
    auto& action = line.variable<std::string>();
    auto& seat_change = line.variable<store::SeatChange>();
    bool& renews = line.variable<bool>();
    CLI::App& player = line.command(
        "player", "Add, replace or remove a player, print a seat's link, or change its address, key or commands",
        "galloper -g wall player address south south@example.org\n  galloper -g ligny player add gerard "
        "gerard@example.org --command \"IV Corps\"\n  galloper -g ligny player remove gerard --to grouchy",
        [&] { return change_seat(line, action, seat_change, renews); });
    player
        .add_option(
            "ACTION", action,
            "address; key or replace, which void the old key and sheet; computer; add; remove; command; link")
        ->required()
        ->transform(one_of<SeatAction>("something to do to a seat"));
    player.add_option("PLAYER", seat_change.player, "The seat, which keeps its name")->required();
    player.add_option("ADDRESS", seat_change.email, "Where its letters are to go. With `command`, the command");
    player.add_flag("--new", renews, "With `link`, revoke the old link and the key first");
    player.add_option("--side", seat_change.side, "The side that a new player joins");
    player.add_option("--command", seat_change.commands, "A command for the player; it may be given again")
        ->allow_extra_args(false);
    player.add_option("--to", seat_change.heir, "Who has a leaver's commands (default: the commander-in-chief)")
        ->type_name("PLAYER");
}

void add_correcting_commands(CommandLine& line) {
    auto& correction = line.variable<CorrectionArguments>();
    auto& action = line.variable<std::string>();
    auto& numbers = line.variable<std::vector<int>>();
    auto& bundle = line.variable<std::string>();
    CLI::App& amend = line.command("amend", "Apply a ruling, and write the reports again",
                                   "galloper -g wall amend ruling.yaml --dry-run",
                                   [&] { return amend_command(line.session(), correction); });
    amend.add_option("FILE", correction.ruling_file, "The ruling")->required();
    amend.add_option("--why", correction.why, "The reason, if the file has none")->type_name("TEXT");

    CLI::App& rewind = line.command("rewind", "Go back to the end of an earlier turn, by adding commits",
                                    "galloper -g wall rewind --to 3 --why \"south's sheet was lost in the post\"",
                                    [&] { return rewind_command(line.session(), correction); });
    store::Rewind& rewinding = correction.rewinding;
    rewind.add_option("--to", rewinding.to, "The last turn to keep; 0 is the set-up")
        ->type_name("N")
        ->transform(whole_number(0))
        ->required();
    rewind.add_option("--why", correction.why, "The reason, which players see once the game is over")
        ->type_name("TEXT")
        ->required();
    rewind.add_option("--announce", rewinding.announcement, "Words for every player")->type_name("TEXT");
    rewind.add_flag("--replay", rewinding.replays, "Play the next turn again, with the same sheets and dice");
    rewind.add_option("--amend", correction.ruling_file, "Apply this ruling first")->type_name("FILE");
    rewind.add_flag("--without-rulings", rewinding.drops_rulings,
                    "Also take back the rulings made after the turn that is kept");
    for (CLI::App* each : {&amend, &rewind})
        each->add_flag("--dry-run", correction.dry_run, "Show what each player would be told, and store nothing");

    line.add_battle_option(amend);
    line.add_battle_option(
        rewind, "Go back into this battle: its name in a map campaign, or its number among linked battles");

    CLI::App& dispatches = line.command(
        "dispatches", "List the dispatches, or pass or stop some",
        "galloper -g ligny dispatches\n  galloper -g ligny dispatches pass 3 4", [&] {
            if (action.empty() != numbers.empty())
                return line.wrong_usage("give the dispatches' numbers, as `galloper dispatches` lists them");
            return dispatches_command(line.session(), {numbers, action == "stop"});
        });
    dispatches.add_option("ACTION", action, "pass or stop")
        ->transform(CLI::IsMember({"pass", "stop"}, CLI::ignore_case).description(""));
    dispatches.add_option("NUMBER", numbers, "Which")->transform(whole_number(1));
    line.add_battle_option(dispatches);

    line.command("export", "Write a finished game as a git bundle, for the players to audit",
                 "galloper -g wall export -o wall.bundle", [&] { return export_command(line.session(), bundle); })
        .add_option("-o,--output", bundle, "The file to write")
        ->type_name("FILE")
        ->check(in_a_folder())
        ->required();
}

}  // namespace galloper::apps
