#include "support/twin_games.hpp"

#include <fmt/core.h>

#include "ai/computer_player.hpp"
#include "battle/fog/build_view.hpp"
#include "channels/mail/compose_letter.hpp"
#include "io/json/view_json.hpp"
#include "io/sheet/write_sheet.hpp"
#include "report/map/map.hpp"
#include "report/report.hpp"
#include "report/report_formats.hpp"
#include "report/text/covering_note.hpp"
#include "support/play.hpp"
#include "support/random_orders.hpp"

namespace galloper::testing {
namespace {

std::string first_unit_of(const View& view) {
    const auto unit =
        std::ranges::find_if(view.units, [&](const Unit& each) { return view.owns(each) && is_troops(each); });
    return unit == view.units.end() || view.turn < 0 ? "" : unit->name;
}

// Receipts and errors, for orders that fish for what is hidden.
std::string answers_to_probes(const battle::World& world, PlayerId player) {
    std::string answers;
    const std::string unit = first_unit_of(battle::look(world, player));
    if (unit.empty()) return answers;
    const View view = battle::observe(world, player);
    for (const std::string line :
         {"face Guard", "face Gaurd", "face Lancers", "face Rifles", "face E30", "if Dragoons in sight: hold",
          "move to (15, 48)", "move to (30, 120)", "join Marines"}) {
        const auto taken = game::take_sheet(
            world, {"probe", sheet_with(world, player, {{{{unit}, {"a"}}}, {{{unit}, {{{}, {{line}}}}}}})});
        answers += taken ? taken->warnings.text() + game::receipt_of(view, *taken, report::Templates::built_in())
                         : taken.error().text();
    }
    // A whole plan's forecast, and the computer's own sheet.
    const WrittenOrders plan = random_orders(battle::look(world, player), "forecast");
    for (const std::string& sheet : {sheet_with(world, player, plan), by_computer(world, player)})
        answers += sheet + game::receipt_of(view, game::take_sheet(world, {"plan", sheet}).value(),
                                            report::Templates::built_in());
    return answers;
}

std::string covering_note_of(const View& view) {
    const report::CoveringNote note =
        report::covering_note(view, "", channels::picture_id, "", report::Templates::built_in());
    return note.text + note.html + note.page + note.sheet;
}

}  // namespace

std::string in_every_format(std::span<const View> turns, Pictures pictures) {
    const report::Templates templates = report::Templates::built_in();
    std::string papers = report::map_alone(turns.back(), templates);
    for (const report::Format format : all_values<report::Format>()) {
        if (format == report::Format::Png && pictures == Pictures::Drawn) continue;
        papers += join(report::print(turns, {format, report::Forum::Discord}, templates), "\n");
    }
    return papers;
}

std::string whole_letter(const View& view) {
    const report::Templates templates = report::Templates::built_in();
    const store::OwedLetter owed{
        .player = view.player, .address = "player@example.org", .subject = "Report", .report = 1};
    return channels::mime_of(
        channels::with_report(channels::letter_of(owed, view.setting->game, "games@example.org"), view,
                              report::html_report(view, templates), "", "", templates));
}

std::string everything_given_to(const battle::World& world, PlayerId player, const Observer& observer) {
    const View view = observer(world, player);
    return in_every_format({&view, 1}, Pictures::Drawn) + covering_note_of(view) + io::prefilled_sheet(view) +
           io::write_sheet(view, {.orders = ai::computer_orders(view)}) + answers_to_probes(world, player);
}

std::string everything_given_at_pause(const View& view, const WrittenOrders& orders) {
    const Checked<game::AcceptedSheet> taken =
        game::take_sheet(view, {"sheet", io::write_sheet(view, {.orders = orders})});
    return io::view_to_json(view) + report::html_report(view, report::Templates::built_in()) +
           report::text_report(view, report::Templates::built_in()) + covering_note_of(view) +
           game::receipt_of(view, taken.value(), report::Templates::built_in());
}

Comparison compare_twins(int pairs, const std::function<Strings(int pair, int variant)>& output_by_turn) {
    Comparison comparison;
    for (int pair = 1; pair <= pairs && comparison.difference.empty(); ++pair) {
        const Strings one = output_by_turn(pair, 1);
        const Strings other = output_by_turn(pair, 2);
        for (std::size_t turn = 0; turn < std::min(one.size(), other.size()) && comparison.difference.empty();
             ++turn, ++comparison.turns) {
            if (one[turn] == other[turn]) continue;
            const auto at = static_cast<std::size_t>(std::max<std::ptrdiff_t>(
                std::ranges::mismatch(one[turn], other[turn]).in1 - one[turn].begin() - 200, 0));
            comparison.difference = fmt::format("pair {}, turn {}:\n{}\nagainst\n{}", pair, turn,
                                                one[turn].substr(at, 400), other[turn].substr(at, 400));
        }
    }
    return comparison;
}

}  // namespace galloper::testing
