#include "support/twins.hpp"

#include <fmt/core.h>

#include "computer/computer.hpp"
#include "fog/observe.hpp"
#include "formats/sheet_writer.hpp"
#include "formats/view_json.hpp"
#include "post/letters.hpp"
#include "report/covering_note.hpp"
#include "report/edition.hpp"
#include "report/map.hpp"
#include "report/report.hpp"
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
std::string answers_to_probes(const World& world, PlayerId player) {
    std::string answers;
    const std::string unit = first_unit_of(look(world, player));
    if (unit.empty()) return answers;
    for (const std::string line :
         {"face Guard", "face Gaurd", "face Lancers", "face Rifles", "face E30", "if Dragoons in sight: hold",
          "move to (15, 48)", "move to (30, 120)", "join Marines"}) {
        const auto taken = take_sheet(
            world, {"probe", sheet_with(world, player, {{{{unit}, {"a"}}}, {{{unit}, {{{}, {{line}}}}}}})});
        answers += taken ? taken->warnings.text() + receipt_of(world, *taken, Templates::built_in())
                         : taken.error().text();
    }
    // A whole plan's forecast, and the computer's own sheet.
    const WrittenOrders plan = random_orders(look(world, player), "forecast");
    for (const std::string& sheet : {sheet_with(world, player, plan), by_computer(world, player)})
        answers += sheet + receipt_of(world, take_sheet(world, {"plan", sheet}).value(), Templates::built_in());
    return answers;
}

std::string covering_note_of(const View& view) {
    const CoveringNote note = covering_note(view, "", picture_id, Templates::built_in());
    return note.text + note.html + note.page + note.sheet;
}

}  // namespace

std::string in_every_format(std::span<const View> turns, Pictures pictures) {
    const Templates templates = Templates::built_in();
    std::string papers = map_alone(turns.back(), templates);
    for (const Format format : all_values<Format>()) {
        if (format == Format::Png && pictures == Pictures::Drawn) continue;
        papers += join(print(turns, {format, Forum::Discord}, templates), "\n");
    }
    return papers;
}

std::string whole_letter(const View& view) {
    const Templates templates = Templates::built_in();
    const Owed owed{.player = view.player, .address = "player@example.org", .subject = "Report", .report = 1};
    return mime_of(with_report(letter_of(owed, view.setting->game, "games@example.org"), view,
                               html_report(view, templates), templates));
}

std::string papers_of(const World& world, PlayerId player, const Observer& observer) {
    const View view = observer(world, player);
    return in_every_format({&view, 1}, Pictures::Drawn) + covering_note_of(view) + prefilled_sheet(view) +
           write_sheet(view, {.orders = computer_orders(view)}) + answers_to_probes(world, player);
}

std::string papers_at_pause(const View& view, const WrittenOrders& orders) {
    const Checked<Accepted> taken = take_sheet(view, {"sheet", write_sheet(view, {.orders = orders})});
    return view_to_json(view) + html_report(view, Templates::built_in()) +
           text_report(view, Templates::built_in()) + covering_note_of(view) +
           receipt_of(view, taken.value(), Templates::built_in());
}

Comparison compare_twins(int pairs, const std::function<Names(int pair, int variant)>& papers_by_turn) {
    Comparison comparison;
    for (int pair = 1; pair <= pairs && comparison.difference.empty(); ++pair) {
        const Names one = papers_by_turn(pair, 1);
        const Names other = papers_by_turn(pair, 2);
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
