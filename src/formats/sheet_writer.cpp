#include "formats/sheet_writer.hpp"

#include <fmt/core.h>

namespace galloper {
namespace {

constexpr int remark_column = 34;

// Single quotes, in which nothing but a quote is special.
std::string scalar(const std::string& text) {
    const bool starts_well = !text.empty() && (is_letter(text[0]) || is_digit(text[0])) && !text.starts_with("“") &&
                             !text.starts_with("‘");
    const bool plain = starts_well && text.find(": ") == std::string::npos &&
                       text.find(" #") == std::string::npos && !text.ends_with(':') && fold(text) != "null";
    return plain ? text : "'" + replace_all(text, "'", "''") + "'";
}

// `if enemy charges: fire` is good YAML as it stands, and is what a player would type.
std::string list_item(const std::string& line) {
    const std::size_t colon = line.find(": ");
    if (colon == std::string::npos || !fold(line).starts_with("if ")) return scalar(line);
    const std::string condition = line.substr(0, colon);
    const std::string action(trim(std::string_view(line).substr(colon + 2)));
    return scalar(condition) == condition && scalar(action) == action ? line : scalar(line);
}

std::string with_remark(std::string line, const std::string& remark) {
    if (remark.empty()) return line + "\n";
    line.append(static_cast<std::size_t>(std::max(remark_column - count_characters(line), 2)), ' ');
    return line + "# " + remark + "\n";
}

std::string heading(const View& view) {
    const auto time = time_of_turn(*view.setting, view.open_turn());
    std::string text =
        view.open_turn() == 0
            ? fmt::format("# {}: the set-up.\n", view.setting->name)
            : fmt::format("# {}, turn {}{}. You are {} this turn.\n", view.setting->name, view.open_turn(),
                          time ? ", " + clock_text(*time) : "", view.side == view.red ? "Red" : "Blue");
    text += fmt::format("game: {}\nturn: {}\nplayer: {}\n", scalar(view.setting->game), view.open_turn(),
                        scalar(view.player));
    if (!view.key.empty()) text += fmt::format("key: {}\n", view.key);
    return text + with_remark("salt:", "optional: any words you like, to stir the dice");
}

std::string checkoff(const View& view, const Draft& draft) {
    std::string text = "\n" + with_remark("checkoff:", fmt::format("WHEN each unit acts: {}, all or none",
                                                                   join(view.rules().phases, ", ")));
    for (const WrittenCheck& entry : draft.orders.checkoff) {
        const auto remark = draft.remarks.find(entry.name.text);
        text += with_remark(fmt::format("  {}: {}", scalar(entry.name.text),
                                        scalar(entry.phases.text.empty() ? "none" : entry.phases.text)),
                            remark == draft.remarks.end() ? "" : remark->second);
    }
    for (const std::string& line : draft.covered) text += "  # " + line + "\n";
    return text;
}

std::string lines_of(const WrittenList& list, std::string_view indent) {
    std::string text;
    for (const Phrase& line : list.lines) text += fmt::format("{}- {}\n", indent, list_item(line.text));
    return text;
}

std::string limits_of(const SetUp& set_up) {
    Names corners;
    for (std::size_t i = 1; i < set_up.zone.size(); ++i) corners.push_back(point_text(set_up.zone[i]));
    std::string text = corners.empty()
                           ? ""
                           : fmt::format("  # A serial may start `at` a point, with all its blocks within {}.\n",
                                         join(corners, " "));
    for (const Entrance& entry : set_up.entries)
        text += fmt::format("  # A serial may have `enters: {{turn: {}, at: {}}}`, or a later turn.\n", entry.turn,
                            entry.at);
    return text + fmt::format("  # Blocks beyond a serial's need are dummies. You may have {}.\n",
                              set_up.dummies ? fmt::format("{} in all", *set_up.dummies) : "any number");
}

std::string serials(const View& view, const Draft& draft) {
    std::string text = "\n" + with_remark("serials:", "those at one entry come on in this order");
    if (view.march_orders.set_up) text += limits_of(*view.march_orders.set_up);
    for (const WrittenSerial& serial : draft.orders.serials) {
        text += fmt::format("  - name: {}\n    blocks: {}\n", scalar(serial.name.text), serial.blocks.text);
        if (serial.enters)
            text += fmt::format("    enters:\n      turn: {}\n      at: {}\n", serial.enters->turn,
                                scalar(serial.enters->at));
        if (serial.at)
            text += fmt::format("    at: [{}, {}]\n    facing: {}\n    formation: {}\n",
                                exact_inches({serial.at->x}), exact_inches({serial.at->y}), serial.facing.degrees(),
                                serial.in_field ? "field" : "column");
        text += "    units:\n";
        for (const Phrase& unit : serial.units) {
            const auto remark = draft.remarks.find(unit.text);
            text +=
                with_remark("      - " + scalar(unit.text), remark == draft.remarks.end() ? "" : remark->second);
        }
    }
    return text;
}

std::string declarations(const View& view, const Draft& draft) {
    std::string text =
        "\n" + with_remark("declarations:", "WHAT it does: the first line that holds, or else doctrine");
    for (const WrittenDeclaration& entry : draft.orders.declarations) {
        text += fmt::format("  {}:\n", scalar(entry.name.text));
        for (const WrittenList& list : entry.lists) {
            text += list.phases.text.empty() && entry.lists.size() == 1
                        ? lines_of(list, "    ")
                        : fmt::format("    {}:\n{}", scalar(list.phases.text.empty() ? "all" : list.phases.text),
                                      lines_of(list, "      "));
        }
    }
    const auto example = std::ranges::find_if(
        view.units, [&](const Unit& unit) { return view.orders(unit) && unit.type->arm == Arm::Infantry; });
    if (draft.orders.declarations.empty() && example != view.units.end()) {
        text += fmt::format(
            "  # {}:  # an example: take off each first #\n  #   - if enemy within 4: fire\n  #   - advance\n",
            scalar(example->name));
    }
    const auto serial = std::ranges::find(view.serials, view.player, &Serial::player);
    if (draft.orders.declarations.empty() && serial != view.serials.end() && serial->blocks() > 0) {
        text += fmt::format(
            "  # {}:\n  #   all:\n  #     - move to (40, 14)\n  #   on detection:\n  #     - reveal all\n",
            scalar(serial->name));
    }
    return text;
}

}  // namespace

std::string write_sheet(const View& view, const Draft& draft) {
    std::string text = heading(view);
    if (view.open_turn() == 0) return text + serials(view, draft) + "...\n";
    if (!draft.orders.until.text.empty())
        text += with_remark("until: " + scalar(draft.orders.until.text),
                            "the game does not wait for you until this turn has been played");
    if (!draft.notes.empty()) text += "\n";
    for (const std::string& note : draft.notes) text += "# " + note + "\n";
    return text + checkoff(view, draft) + declarations(view, draft) + "...\n";
}

std::string prefilled_sheet(const View& view) {
    return write_sheet(view, prefill(view));
}

}  // namespace galloper
