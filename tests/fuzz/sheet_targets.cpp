// The targets for what a player writes: sheets, single lines of orders, and mail.

#include "battle/fog/build_view.hpp"
#include "channels/mail/protocol/read_mime.hpp"
#include "channels/mail/read_request.hpp"
#include "expectations.hpp"
#include "inputs.hpp"
#include "orders/check/check_line.hpp"
#include "orders/check/name_index.hpp"
#include "orders/map/check_map_orders.hpp"
#include "scratch_games.hpp"
#include "targets.hpp"

namespace galloper::fuzz {
namespace {

// The first player's, in a small battle by each of three kinds of rules. A sheet's `game` is its scenario.
const std::vector<View>& views() {
    static const std::vector<View> all = [] {
        std::vector<View> made;
        for (const char* name : {"tutorial", "approach", "maida"}) {
            const io::YamlNode root = io::find_scenario(name).and_then(io::parse_scenario).value();
            Diagnostics warnings;
            made.push_back(battle::observe(
                battle::open_battle(io::read_scenario(io::whole_file(root, warnings), {name}).value().world, {}),
                {0}));
        }
        return made;
    }();
    return all;
}

std::optional<game::AcceptedSheet> accepted_sheet(const View& view, const std::string& bytes) {
    Checked<game::AcceptedSheet> handed = game::receive_sheet(view, {"sheet", bytes});
    if (!handed) {
        expect_readable(handed.error());
        return std::nullopt;
    }
    ensure(game::take_stored_sheet(view, handed->document).has_value(), "a sheet that is accepted can be played");
    ensure(io::is_utf8(game::receipt_of(view, *handed, rendering().templates)), "a receipt is text");
    return std::move(*handed);
}

void expect_cause(const orders::ParseError& error) {
    ensure(!error.cause.empty() && io::is_utf8(error.cause + error.remedy), "a line that is refused has a cause");
}

void check_map_lines(const View& view, std::string_view bytes) {
    const orders::MapLexicon names(view);
    const std::string text = io::plain_text({"order", std::string(bytes)}).value_or("");
    for (const char* name : {"II Corps", "Lancers"}) {
        const auto line = orders::check_map_line(names, *names.friends.find(name), text);
        line ? ensure(io::is_utf8(orders::paraphrase(view, *line)), "a line can be put into words")
             : expect_cause(line.error());
    }
}

}  // namespace

void take_as_sheet(const std::string& bytes) {
    const auto named =
        std::ranges::find_if(views(), [&](const View& view) { return bytes.find(view.setting->game) != npos; });
    accepted_sheet(named == views().end() ? views().front() : *named, bytes);
}

void take_as_order(const std::string& bytes) {
    static const std::array<orders::NameIndex, 3> rolls{
        orders::NameIndex(views()[0]), orders::NameIndex(views()[1]), orders::NameIndex(views()[2])};
    const std::string text = io::plain_text({"order", bytes}).value_or("");
    for (std::size_t i = 0; i < rolls.size(); ++i) {
        const View& view = views()[i];
        for (const std::string& name :
             {view.units.front().name, view.serials.empty() ? view.units.back().name : view.serials.front().name}) {
            const orders::Addressee* to = rolls.at(i).find(name);
            if (to == nullptr) continue;
            if (const auto line = orders::check_line(rolls.at(i), *to, text); !line) expect_cause(line.error());
        }
    }
}

// If the first line is `line`, the rest is one line of orders. Otherwise the input is a sheet, which is played.
void take_as_map_orders(const std::string& bytes) {
    const battle::World& world = sample_game("sambre").world();
    static const View view = battle::observe(world, {0});
    if (std::string_view rest = bytes; take_up_to('\n', rest) == "line") return check_map_lines(view, rest);
    std::optional<game::AcceptedSheet> sheet = accepted_sheet(view, bytes);
    if (!sheet) return;
    const battle::World played = played_with(world, {std::move(sheet->submission)});
    if (!played.theatre->awaits_battles && !played.result)
        game::take_trusted_sheet(played, game::prefilled_sheet_of(played, {0}));
}

void take_as_mail(const std::string& bytes) {
    const channels::PlayerRequest request = channels::request_in(channels::read_message(bytes));
    const hosting::ExpectedSheet expected{1};
    if (hosting::fresh_sheets(request, expected).empty()) return;
    const Checked<channels::CandidateSheet> meant = hosting::sheet_meant(request, expected);
    if (!meant) return expect_readable(meant.error());
    const Checked<game::AcceptedSheet> accepted =
        game::take_sheet(views().front(), {"mail", meant->extracted.text});
    if (!accepted) expect_readable(accepted.error());
}

}  // namespace galloper::fuzz
