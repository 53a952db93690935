#include "io/sheet/write_sheet.hpp"

#include <fmt/core.h>

#include "base/core/text.hpp"
#include "base/core/unicode.hpp"
#include "io/files/text_files.hpp"
#include "orders/map/check_map_orders.hpp"

namespace galloper::io {
namespace {

constexpr int comment_column = 34;

// Quotes the text if YAML would misread it. It uses single quotes, inside which nothing but a quote is special.
std::string yaml_scalar(const std::string& text) {
    const bool starts_well = !text.empty() && (is_letter(text[0]) || is_digit(text[0])) && !text.starts_with("“") &&
                             !text.starts_with("‘");
    const bool plain = starts_well && text.find(": ") == npos && text.find(" #") == npos && !text.ends_with(':') &&
                       fold(text) != "null";
    return plain ? text : "'" + replace_all(text, "'", "''") + "'";
}

// `if enemy charges: fire` is good YAML as it stands, and is what a player would type.
std::string list_item(const std::string& line) {
    const std::size_t colon = line.find(": ");
    if (colon == npos || !fold(line).starts_with("if ")) return yaml_scalar(line);
    const std::string condition = line.substr(0, colon);
    const std::string action(trim(std::string_view(line).substr(colon + 2)));
    return yaml_scalar(condition) == condition && yaml_scalar(action) == action ? line : yaml_scalar(line);
}

std::string lines_of(const WrittenList& list, std::string_view indent) {
    std::string text;
    for (const WrittenText& line : list.lines) text += fmt::format("{}- {}\n", indent, list_item(line.text));
    return text;
}

std::string entries_of(const std::vector<WrittenDeclaration>& entries) {
    std::string text;
    for (const WrittenDeclaration& entry : entries) {
        text += fmt::format("  {}:\n", yaml_scalar(entry.name.text));
        for (const WrittenList& list : entry.lists) {
            text +=
                list.phases.text.empty() && entry.lists.size() == 1
                    ? lines_of(list, "    ")
                    : fmt::format("    {}:\n{}", yaml_scalar(list.phases.text.empty() ? "all" : list.phases.text),
                                  lines_of(list, "      "));
        }
    }
    return text;
}

std::string entry_of(const WrittenEntry& entry) {
    return yaml_scalar(entry.name.text) + (entry.value.text.empty() ? ":" : ": " + yaml_scalar(entry.value.text)) +
           "\n";
}

// Whether the row could not pass for a quotation, a header, a remark or the sheet's end, when the sheet is cut out
// of a mail.
bool is_plain_prose(std::string_view row) {
    const auto is_plain = [](char c) {
        return is_letter(c) || is_digit(c) || std::string_view(" .,;!?'\"()/&%-").find(c) != npos;
    };
    const bool starts_well =
        row.empty() || is_digit(row.front()) || (is_letter(row.front()) && row.front() != '\xE2');
    return starts_well && std::ranges::all_of(row, is_plain) && plain_text({"", std::string(row)}) == row;
}

// A message reads best as a block. One that is not plain prose goes on one row, in quotes and with escapes.
std::string message_text(const std::string& text) {
    std::string rows;
    if (std::ranges::all_of(split(text, '\n'), is_plain_prose)) {
        for (const std::string_view row : split(text, '\n'))
            rows += fmt::format("\n{}{}", row.empty() ? "" : "      ", row);
        return "|" + rows;
    }
    // The reader takes a pair of curly quotes off a value, unless a newline follows them.
    const std::string guarded = text.starts_with("“") || text.starts_with("‘") ? text + "\n" : text;
    for (std::string_view rest = guarded; !rest.empty();) {
        const char32_t code = take_character(rest).value_or(U'\uFFFD');
        const std::string letter = as_utf8(code);
        if (code == '\n' || code == '"' || code == '\\')
            rows += code == '\n' ? "\\n" : "\\" + letter;
        else
            rows += plain_text({"", letter}) == letter ? letter : fmt::format("\\u{:04x}", std::uint32_t{code});
    }
    return '"' + rows + '"';
}

class SheetWriter {
public:
    SheetWriter(const View& view, const orders::SheetDraft& draft, Guidance guidance)
        : view_(view), draft_(draft), orders_(draft.orders), is_guided_(guidance == Guidance::Comments) {}

    std::string write() {
        heading();
        if (view_.open_turn() == 0) {
            serials();
            messages();
        } else if (view_.pause && view_.pause->is_dialogue()) {
            dialogue(*view_.pause);
        } else {
            settings();
            checkoff();
            declarations();
            hand_overs();
            messages();
        }
        for (const WrittenEntry& entry : orders_.once.terms) text_ += entry_of(entry);
        return text_ + "...\n";
    }

private:
    void row(std::string line, const std::string& remark = "") {
        if (is_guided_ && !remark.empty()) {
            line.append(static_cast<std::size_t>(std::max(comment_column - count_characters(line), 2)), ' ');
            line += "# " + remark;
        }
        text_ += line + "\n";
    }

    // Adds blank lines and comments, which only a sheet with guidance has.
    void guide(const std::string& rows) { text_ += is_guided_ ? rows : ""; }

    // A sheet with guidance has the key even with no value, so that the player sees that it is there to be used.
    void optional_row(const std::string& key, const std::string& value, const std::string& remark) {
        if (is_guided_ || !value.empty()) row(key + (value.empty() ? ":" : ": " + yaml_scalar(value)), remark);
    }

    [[nodiscard]] std::string remark_on(const std::string& name) const {
        const auto remark = draft_.remarks.find(name);
        return remark == draft_.remarks.end() ? "" : remark->second;
    }

    void heading() {
        const Setting& setting = *view_.setting;
        const auto time = time_of_turn(setting, view_.open_turn());
        const std::string when = !time ? "" : ", " + (view_.map ? date_text(*time) : clock_text(*time));
        guide(view_.open_turn() == 0
                  ? fmt::format("# {}: the set-up.\n", setting.name)
                  : fmt::format("# {0}, {1} {2}{3}. You are {4} {5}.\n", setting.name, turn_word(setting),
                                view_.open_turn(), when, view_.side == view_.red ? "Red" : "Blue",
                                view_.map ? "today" : "this turn"));
        row("game: " + yaml_scalar(setting.game));
        if (!setting.campaign.empty()) row("battle: " + yaml_scalar(battle_tag(setting)));
        row(fmt::format("turn: {}", view_.open_turn()));
        if (view_.pause) row("phase: " + view_.pause->phase);
        if (view_.pause && view_.pause->is_dialogue()) row(fmt::format("step: {}", word(view_.pause->call)));
        row("player: " + yaml_scalar(view_.player));
        if (!view_.key.empty()) row("key: " + view_.key);
        if (!view_.pause) optional_row("salt", draft_.salt, "optional: any words you like, to stir the dice");
    }

    void settings() {
        if (!orders_.until.text.empty())
            optional_row("until", orders_.until.text,
                         "the game does not wait for you until this turn has been played");
        if (!orders_.deputy.text.empty())
            optional_row("deputy", orders_.deputy.text, "who gives your orders until then");
        if (view_.setting->pace != Pace::Turn && !view_.map)
            optional_row("waive", orders_.waive.text, "optional: phases that need not pause for you, or all");
        if (!draft_.notes.empty()) guide("\n");
        for (const std::string& note : draft_.notes) guide("# " + note + "\n");
    }

    void checkoff() {
        guide(view_.pause ? "\n# The check-off is sealed:\n" : "\n");
        if (!view_.pause)
            row("checkoff:",
                view_.map ? "WHEN each force marches: a morning, b afternoon, c night"
                          : fmt::format("WHEN each unit acts: {}, all or none", join(view_.rules().phases, ", ")));
        for (const WrittenCheck& entry : orders_.checkoff)
            row(fmt::format("  {}: {}", yaml_scalar(entry.name.text),
                            yaml_scalar(entry.phases.text.empty() ? "none" : entry.phases.text)),
                remark_on(entry.name.text));
        for (const std::string& line : draft_.covered) guide("  # " + line + "\n");
    }

    void limits(const SetUp& set_up) {
        Strings corners;
        for (std::size_t i = 1; i < set_up.zone.size(); ++i) corners.push_back(point_text(set_up.zone[i]));
        if (!corners.empty())
            guide(fmt::format("  # A serial may start `at` a point, with all its blocks within {}.\n",
                              join(corners, " ")));
        for (const Entrance& entry : set_up.entries)
            guide(fmt::format("  # A serial may have `enters: {{turn: {}, at: {}}}`, or a later turn.\n",
                              entry.turn, entry.at));
        guide(fmt::format("  # Blocks beyond a serial's need are dummies. You may have {}.\n",
                          set_up.dummies ? fmt::format("{} in all", *set_up.dummies) : "any number"));
    }

    void serials() {
        guide("\n");
        row("serials:", "those at one entry come on in this order");
        if (view_.march_orders.set_up) limits(*view_.march_orders.set_up);
        for (const WrittenSerial& serial : orders_.serials) {
            row("  - name: " + yaml_scalar(serial.name.text));
            if (!serial.blocks.text.empty()) row("    blocks: " + yaml_scalar(serial.blocks.text));
            if (serial.enters)
                row(fmt::format("    enters:\n      turn: {}\n      at: {}", serial.enters->turn,
                                yaml_scalar(serial.enters->at)));
            if (serial.at)
                row(fmt::format("    at: [{}, {}]\n    facing: {}\n    formation: {}", exact_inches({serial.at->x}),
                                exact_inches({serial.at->y}), serial.facing.degrees(),
                                serial.in_field ? "field" : "column"));
            row("    units:");
            for (const WrittenText& unit : serial.units)
                row("      - " + yaml_scalar(unit.text), remark_on(unit.text));
        }
    }

    void choices_in(const Question& question) {
        for (int number = 0; const ObservedOption& option : question.options) {
            guide(fmt::format("    # {}. {}\n", ++number, option.line));
            for (const Answer& answer : option.answers)
                guide(fmt::format("    #      {} would {}\n", label_of(answer.unit.contact.value()),
                                  answer_text(view_, answer)));
        }
    }

    void dialogue(const Pause& pause) {
        guide("\n");
        if (pause.call == PauseStep::Options) {
            row("options:", "what each unit MAY do: Blue will hear only the verbs");
            text_ += entries_of(orders_.once.options);
        } else if (pause.call == PauseStep::Pick) {
            row("picks:", "a number; with none, the first whose condition holds");
            for (const WrittenEntry& entry : orders_.once.picks) {
                text_ += "  " + entry_of(entry);
                for (const Question& question : pause.questions) {
                    if (view_.units[question.unit.unit.value()].name == entry.name.text) choices_in(question);
                }
            }
        } else {
            row("answers:", "what each unit WILL do if Red picks that option");
            text_ += entries_of(orders_.once.answers);
            for (const std::string& sentence : priorities_text(view_)) guide("  # " + sentence + "\n");
        }
    }

    void declarations() {
        guide("\n");
        row("declarations:", "WHAT it does: the first line that holds, or else doctrine");
        text_ += entries_of(orders_.declarations);
        if (!orders_.declarations.empty()) return;
        if (view_.map && !orders_.checkoff.empty())
            guide(
                fmt::format("  # {}:  # an example: take off each first #\n  #   - if enemy weaker: attack\n  #   "
                            "- march to PLACE\n",
                            yaml_scalar(orders_.checkoff.front().name.text)));
        const auto example = std::ranges::find_if(
            view_.units, [&](const Unit& unit) { return view_.orders(unit) && unit.type->arm == Arm::Infantry; });
        if (example != view_.units.end())
            guide(fmt::format(
                "  # {}:  # an example: take off each first #\n  #   - if enemy within 4: fire\n  #   - advance\n",
                yaml_scalar(example->name)));
        const auto serial = std::ranges::find(view_.serials, view_.player, &Serial::player);
        if (serial != view_.serials.end() && serial->blocks() > 0)
            guide(fmt::format(
                "  # {}:\n  #   all:\n  #     - move to (40, 14)\n  #   on detection:\n  #     - reveal all\n",
                yaml_scalar(serial->name)));
    }

    void hand_overs() {
        if (orders_.once.hand_overs.empty()) return;
        guide("\n");
        row("hand over:");
        for (const WrittenEntry& entry : orders_.once.hand_overs) text_ += "  " + entry_of(entry);
    }

    void messages() {
        if (orders_.once.messages.empty()) return example_message();
        guide("\n");
        row("messages:");
        for (const WrittenMessage& message : orders_.once.messages) {
            row("  - to: " + yaml_scalar(message.to.text));
            if (!message.sketch.text.empty()) row("    sketch: " + yaml_scalar(message.sketch.text));
            if (!message.text.text.empty()) row("    text: " + message_text(message.text.text));
        }
    }

    void example_message() {
        const auto ally = std::ranges::find_if(view_.setting->players, [&](const Seat& seat) {
            return seat.side == view_.side && seat.name != view_.player;
        });
        if (ally == view_.setting->players.end() || view_.open_turn() == 0) return;
        guide(fmt::format("\n# messages:\n#   - to: {}\n#     text: your words\n{}", yaml_scalar(ally->name),
                          view_.setting->fog == Fog::Command ? "#     sketch: yes\n" : ""));
    }

    const View& view_;
    const orders::SheetDraft& draft_;
    const WrittenOrders& orders_;
    bool is_guided_;
    std::string text_;
};

}  // namespace

std::string write_sheet(const View& view, const orders::SheetDraft& draft, Guidance guidance) {
    return SheetWriter(view, draft, guidance).write();
}

std::string prefilled_sheet(const View& view) {
    return write_sheet(
        view, view.map ? orders::prefill_map(orders::MapLexicon(view)) : orders::prefill(orders::NameIndex(view)));
}

}  // namespace galloper::io
