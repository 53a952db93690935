#include "game/journal/table_result.hpp"

#include <fmt/core.h>

#include "base/geometry/table_edge.hpp"
#include "battle/turn/victory.hpp"
#include "campaign/experience.hpp"
#include "campaign/field/deployment.hpp"
#include "io/repair/line_shapes.hpp"
#include "io/scenario/read_spreadsheet.hpp"
#include "io/yaml/parse_file.hpp"
#include "io/yaml/yaml_value.hpp"
#include "model/units/body_of_troops.hpp"

namespace galloper::game {
namespace {

constexpr std::string_view drawn_battle = "draw";

const Strings& result_sheet_keys() {
    static const Strings keys{"format", "battle", "winner", "sides"};
    return keys;
}

// A name stands between braces, where most punctuation would be taken for YAML's own.
std::string as_result_sheet_name(const std::string& name) {
    const bool is_plain = fold(name) != "null" &&
                          std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c) || c == ' '; });
    return is_plain ? name : "'" + replace_all(name, "'", "''") + "'";
}

// The stored copy of a sheet has not kept its name, so only the text can say what it is.
bool is_result_spreadsheet(const io::Document& file) {
    if (file.bytes.starts_with("PK\x03\x04")) return true;
    const std::string text = io::plain_text(file, io::Tabs::Kept).value_or("");
    bool has_cells = false;
    for (const std::string_view line : split(text, '\n')) {
        if (io::is_blank_or_comment(line)) continue;
        if (contains(result_sheet_keys(), io::key_of(line)) || line.find('{') != npos) return false;
        has_cells = has_cells || line.find_first_of(",;\t|") != npos;
    }
    return has_cells;
}

class ResultSheetReader {
public:
    ResultSheetReader(const battle::World& battle, Diagnostics& diagnostics)
        : battle_(battle), diagnostics_(diagnostics) {
        for (const UnitId id : battle.units.ids()) {
            if (is_on_result_sheet(battle.units[id])) by_name_[fold(battle.units[id].name)].push_back(id);
        }
    }

    void read(const io::Document& file, const std::string& winner_given) {
        const io::YamlNode given{io::YamlNode::Kind::Text, {}, {"--winner"}, winner_given};
        if (!winner_given.empty()) read_winner({&given, "`--winner`", given.origin, diagnostics_});
        winner_wanted_at_ = {file.name};
        if (!trim(file.bytes).empty() && !(is_result_spreadsheet(file) ? read_spreadsheet(file) : read_yaml(file)))
            return;
        if (!is_winner_written_)
            diagnostics_.error(
                winner_wanted_at_, "nothing says who won",
                fmt::format("Give {} as the sheet's `winner`, or with `--winner`.", list_with(outcomes(), "or")));
    }

    [[nodiscard]] const std::map<UnitId, int>& losses() const { return losses_; }
    [[nodiscard]] std::optional<Side> winner() const {
        return outcome_.value() < both_sides.size() ? std::optional(both_sides.at(outcome_.value())) : std::nullopt;
    }

private:
    [[nodiscard]] Strings outcomes() const {
        return {battle_.setting->sides.first, battle_.setting->sides.second, std::string(drawn_battle)};
    }

    // These two return whether the file could be parsed.
    bool read_yaml(const io::Document& file) {
        const Checked<io::YamlNode> root = io::parse_file(file, io::FileKind::Result);
        if (!root) diagnostics_.add(root.error());
        if (!root) return false;
        const io::YamlMap form(io::whole_file(*root, diagnostics_), "a result sheet", result_sheet_keys());
        if (form["format"]) io::check_format(form);
        if (root->find("winner") != nullptr) winner_wanted_at_ = form["winner"].origin();
        read_winner(form["winner"]);
        // Another battle's units would each be one more mistake.
        if (!is_this_battle(form["battle"])) return true;
        for (const io::YamlValue& item : form["sides"].items()) {
            const io::YamlMap army(item, "a side", {"name", "units"});
            const std::optional<Side> side = read_side(army.need("name"));
            for (const io::YamlValue& unit : army["units"].items())
                read_unit({unit, "a unit", {"name", "strength", "lost", "left"}}, side);
        }
        return true;
    }

    bool read_spreadsheet(const io::Document& file) {
        const Strings columns{"name", "type", "command", "side", "strength", "lost", "left", "winner", "battle"};
        const Checked<io::YamlNode> rows = io::parse_spreadsheet(file, columns, io::SpreadsheetOf::Losses);
        if (!rows) diagnostics_.add(rows.error());
        if (!rows) return false;
        winner_wanted_at_ = rows->origin;
        for (const io::YamlValue& row : io::whole_file(*rows, diagnostics_).items()) {
            const io::YamlMap form(row, "a row", columns);
            read_winner(form["winner"]);
            if (!is_this_battle(form["battle"])) break;
            if (form["name"] || form["lost"] || form["left"]) read_unit(form, read_side(form["side"]));
        }
        return true;
    }

    [[nodiscard]] bool is_this_battle(const io::YamlValue& title) const {
        if (!title || is_title(title.text(), battle_.setting->title)) return true;
        title.error(fmt::format("this sheet is for {}, and the battle is {}", title.text(), battle_.setting->title),
                    "Use this battle's own sheet, or choose the other battle with `--battle`.");
        return false;
    }

    [[nodiscard]] std::optional<Side> read_side(const io::YamlValue& name) const {
        const auto index =
            name.choice({battle_.setting->sides.first, battle_.setting->sides.second}, "one of the sides");
        return index ? std::optional(both_sides.at(*index)) : std::nullopt;
    }

    void read_winner(const io::YamlValue& value) {
        if (!value) return;
        is_winner_written_ = true;
        const std::optional<std::size_t> outcome = value.choice(outcomes(), "a side or `draw`");
        if (!outcome) return;
        if (outcome_ && outcome != outcome_)
            return value.error(fmt::format("this says {}, and {} says {}", outcomes()[*outcome], outcome_from_,
                                           outcomes()[*outcome_]),
                               "Make them agree, or give the winner only once.");
        if (!outcome_)
            outcome_from_ = value.origin().line == 0 ? "`--winner`" : fmt::format("line {}", value.origin().line);
        outcome_ = outcome;
    }

    [[nodiscard]] std::optional<UnitId> unit_named(const io::YamlValue& name, std::optional<Side> side) const {
        const std::string typed = name.text();
        if (typed.empty()) return std::nullopt;
        auto found = by_name_.find(fold(typed));
        if (found == by_name_.end()) found = by_name_.find(fold(without_full_stop(typed)));
        std::vector<UnitId> ids = found == by_name_.end() ? std::vector<UnitId>() : found->second;
        const bool is_anybody = !ids.empty();
        std::erase_if(ids, [&](UnitId id) { return side && battle_.units[id].side != side; });
        if (ids.size() == 1) return ids.front();
        if (ids.size() > 1) {
            name.error(fmt::format("both sides have a unit called {}", typed), "Say which is meant, under `side`.");
        } else if (is_anybody) {
            name.error(fmt::format("{} is on the other side", typed),
                       fmt::format("List it with {}.", battle_.setting->sides[enemy_of(side.value())]));
        } else {
            Strings known;
            for (const auto& [folded, namesakes] : by_name_) known.push_back(battle_.units[namesakes.front()].name);
            name.error(fmt::format("no unit called `{}` was in this battle", typed),
                       suggest(typed, known, "Use the names on the blank sheet."));
        }
        return std::nullopt;
    }

    void read_unit(const io::YamlMap& form, std::optional<Side> side) {
        const std::optional<UnitId> id = unit_named(form.need("name"), side);
        const auto figure = [](const io::YamlValue& value) {
            const int number = value.whole({0}, -1);
            return number < 0 ? std::nullopt : std::optional(number);
        };
        const int errors = diagnostics_.errors();
        const std::array figures{figure(form["strength"]), figure(form["lost"]), figure(form["left"])};
        const bool are_sound = diagnostics_.errors() == errors;
        if (!id) return;
        const Unit& unit = battle_.units[*id];
        if (const auto [earlier, is_first] = lines_.try_emplace(*id, form["name"].origin().line); !is_first)
            form["name"].error(fmt::format("{} is listed already, on line {}", unit.name, earlier->second),
                               "Give all its losses in one place.");
        if (!are_sound) return;

        const auto& [written, lost, left] = figures;
        const int had = campaign::survivors_of(battle_, unit);
        const std::string began = fmt::format("{} had {}", unit.name, strength_text(*unit.type, had));
        if (written && written != had)
            form["strength"].error(fmt::format("{}, and not {}", began, with_commas(*written)),
                                   "Leave `strength` as it was, and give `lost` or `left`.");
        const std::string in_measure =
            fmt::format("Give a number of {} from 0 to {}.", unit.type->many.empty() ? "men" : unit.type->many,
                        with_commas(had));
        if (lost > had)
            form["lost"].error(fmt::format("{}, and cannot have lost {}", began, with_commas(lost.value())),
                               in_measure);
        if (left > had)
            form["left"].error(fmt::format("{}, and cannot have {} left", began, with_commas(left.value())),
                               in_measure);
        if (lost && left && lost <= had && left <= had && *lost + *left != had)
            form["left"].error(fmt::format("{}, but {} lost and {} left make {}", began, with_commas(*lost),
                                           with_commas(*left), with_commas(*lost + *left)),
                               "Correct one of them, or give only one.");
        losses_[*id] = lost.value_or(had - left.value_or(had));
    }

    const battle::World& battle_;
    Diagnostics& diagnostics_;
    std::map<std::string, std::vector<UnitId>> by_name_;
    std::map<UnitId, int> lines_;
    std::map<UnitId, int> losses_;
    std::optional<std::size_t> outcome_;  // This indexes `outcomes`.
    std::string outcome_from_;
    bool is_winner_written_ = false;
    Origin winner_wanted_at_;
};

// Those who were still to come have fought too, so they are drawn up by their roads.
void bring_on_all_awaited(battle::World& battle) {
    std::map<Point, std::vector<UnitId>> awaited;
    for (const UnitId id : battle.units.ids()) {
        const Unit& unit = battle.units[id];
        if (unit.presence == Presence::Awaited && unit.enters)
            awaited[entry_called(battle.field(), unit.enters->at)].push_back(id);
    }
    const Table& table = battle.field().table();
    const Point centre{table.width.mils / 2, table.depth.mils / 2};
    for (const auto& [entry, ids] : awaited) {
        campaign::deploy(
            battle, ids,
            {campaign::BattleLine::Kind::Approach, centre, bearing_to(centre, entry), distance(centre, entry)});
        for (const UnitId id : ids) {
            Unit& unit = battle.units[id];
            if (on_table(unit)) continue;
            unit.presence = Presence::OnTable;
            unit.pose = pulled_onto(table, footprint_of(unit).moved_to({entry, bearing_to(entry, centre)})).pose();
        }
    }
}

void take_table_losses(Unit& unit, int losses) {
    take_losses(unit, losses);
    unit.turn_flags = {};
    if (strength(unit) == 0) unit.presence = Presence::Destroyed;
}

}  // namespace

std::string blank_result_sheet(const battle::World& battle) {
    const Setting& setting = *battle.setting;
    std::string text = fmt::format(
        "# Say who won, and what each unit lost. You may write `left` in place of `lost`.\n"
        "# Then enter this file with `galloper result`.\n"
        "format: 1\nbattle: {}\nwinner:    # {}, {} or {}\nsides:\n",
        as_result_sheet_name(setting.title), setting.sides.first, setting.sides.second, drawn_battle);
    for (const Side side : both_sides) {
        text += fmt::format("  - name: {}\n    units:\n", as_result_sheet_name(setting.sides[side]));
        for (const Unit& unit : battle.units) {
            if (unit.side != side || !is_on_result_sheet(unit)) continue;
            const std::string measure = is_commander(unit) ? "a commander" : unit.type->many;
            text += fmt::format("      - {{name: {}, strength: {}, lost: 0}}{}\n", as_result_sheet_name(unit.name),
                                campaign::survivors_of(battle, unit), measure.empty() ? "" : "  # " + measure);
        }
    }
    return text;
}

Diagnostics apply_table_result(battle::World& battle, const io::Document& file, const std::string& winner) {
    Diagnostics diagnostics;
    ResultSheetReader sheet(battle, diagnostics);
    sheet.read(file, winner);
    if (diagnostics.errors() > 0) return diagnostics;

    bring_on_all_awaited(battle);
    for (const auto& [id, losses] : sheet.losses()) take_table_losses(battle.units[id], losses);
    if (sheet.winner()) std::ranges::fill(battle.holders, sheet.winner());
    battle.result = {.winner = sheet.winner(), .ending = Ending::Table, .scores = battle::scores_of(battle)};
    return diagnostics;
}

}  // namespace galloper::game
