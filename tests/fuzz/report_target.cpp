// The target for a report that a player hands back, to `check --report` or to `verify --report`. A report is too
// long to be fuzzed byte by byte, so the input is a list of changes to a true one.

#include <fmt/core.h>

#include <map>

#include "expectations.hpp"
#include "game/actions/audit.hpp"
#include "game/actions/play.hpp"
#include "inputs.hpp"
#include "io/json/json.hpp"
#include "scratch_games.hpp"
#include "targets.hpp"

namespace galloper::fuzz {
namespace {

// What the first player of a game holds.
// NOLINTNEXTLINE(bugprone-exception-escape): the JSON library's destructor may run out of memory.
struct PlayersFiles {
    io::Json report;
    io::Document previous;
    io::Document next_sheet;
};

const PlayersFiles& files_from(const game::Game& game) {
    static std::map<std::string, PlayersFiles> kept;
    if (kept.contains(game.folder())) return kept.at(game.folder());
    const game::Archive archive = game.archive();
    const std::string path = game::paths::report(game.world().setting->players.front().name, "json");
    const auto before = archive.position_after(1, std::max(game.world().turn - 1, 0)).value();
    return kept[game.folder()] = {io::Json::parse(archive.read_required(path)),
                                  {"previous", archive.as_far_as(before.commit).read_required(path)},
                                  game::computer_sheet_of(game.world(), {0})};
}

// A step that is not a key or an index stands for one that is, so that every path leads somewhere.
io::Json::iterator child_of(io::Json& parent, const std::string& step) {
    if (parent.contains(step)) return parent.find(step);
    const std::size_t number = static_cast<std::size_t>(parse_whole(step).value_or(hash(step).front()));
    return std::next(parent.begin(), static_cast<std::ptrdiff_t>(number % parent.size()));
}

// A change is like `units/0/morale 90`. A value that is not JSON is taken as text, and no value removes the field.
void change_field(io::Json& report, std::string_view line) {
    const std::string path = take_up_to(' ', line);
    io::Json* parent = nullptr;
    io::Json::iterator field;
    io::Json* value = &report;
    for (const std::string_view step : split(path, '/')) {
        if (!value->is_structured() || value->empty()) break;
        parent = value;
        field = child_of(*parent, std::string(step));
        value = &*field;
    }
    if (!line.empty()) {
        *value = io::Json::accept(line) ? io::Json::parse(line) : io::Json(valid_utf8(line));
    } else if (parent != nullptr) {
        parent->erase(field);
    }
}

std::string report_from(io::Json report, std::string_view changes) {
    for (const std::string_view line : split(changes, '\n')) {
        if (!line.empty()) change_field(report, line);
    }
    return report.dump();
}

void expect_answer(const auto& answer) {
    if (!answer) expect_readable(answer.error());
}

}  // namespace

// The first line is the game and a job: `sheet`, `dice` or `issue`. Each other line is a change. If there is a form
// feed, the text after it is the file, with the changed report in place of `REPORT`.
void take_as_report(const std::string& bytes) {
    std::string_view rest = bytes;
    const game::Game& game = sample_game(take_up_to(' ', rest));
    const std::string job = take_up_to('\n', rest);
    const PlayersFiles& files = files_from(game);
    const std::string json = report_from(files.report, take_up_to(form_feed, rest));
    std::string text(rest.empty() ? "REPORT" : rest);
    if (const std::size_t at = text.find("REPORT"); at != npos) text.replace(at, std::size("REPORT") - 1, json);
    const io::Document report{"report", text};
    if (job == "dice") return expect_answer(game::verify_dice({report, files.previous}));
    if (job == "issue") return expect_answer(game::confirm_received(game, {}, report));
    expect_answer(game::check_sheets(report, {files.next_sheet}));
}

}  // namespace galloper::fuzz
