#include "game/intake.hpp"

#include <fmt/core.h>

#include <span>

#include "ai/computer_player.hpp"
#include "ai/tasks/plan_tasks.hpp"
#include "base/core/text.hpp"
#include "base/dice/key_derivation.hpp"
#include "battle/fog/build_view.hpp"
#include "battle/turn/forecast.hpp"
#include "campaign/forecast_day.hpp"
#include "game/find_by_name.hpp"
#include "game/stand_ins.hpp"
#include "io/repair/drop_full_stops.hpp"
#include "io/repair/extract_sheets.hpp"
#include "io/repair/line_shapes.hpp"
#include "io/repair/mail_unwrap.hpp"
#include "io/sheet/read_sheet.hpp"
#include "io/sheet/write_sheet.hpp"
#include "orders/check/carried_checks.hpp"
#include "orders/check/check_heading.hpp"
#include "orders/check/check_orders.hpp"
#include "orders/check/name_index.hpp"
#include "orders/check/prefilled_sheet.hpp"
#include "orders/map/check_map_orders.hpp"
#include "report/campaign/map_receipt.hpp"
#include "report/text/receipt.hpp"

namespace galloper::game {
namespace {

constexpr std::string_view start_of_web_page = "<!DOCTYPE";

// Returns the names that the player knows and that YAML would cut short at a `#`.
Strings names_with_hash(const View& view) {
    Strings names;
    for (const Strings& more : {names_of(view.units), names_of(view.commands), names_of(view.contacts),
                                names_of(view.field().ground().features()), names_of(view.setting->objectives),
                                view.map ? names_of(view.setting->map->places()) : Strings()}) {
        std::ranges::copy_if(more, std::back_inserter(names),
                             [](const std::string& name) { return name.find('#') != npos; });
    }
    return names;
}

void place_at(WrittenDeclaration& entry, const Origin& origin) {
    entry.name.origin = origin;
    for (WrittenList& list : entry.lists) {
        list.phases.origin = origin;
        for (WrittenText& line : list.lines) line.origin = origin;
    }
}

battle::Submission submission_for_map(const View& view, Sheet sheet, Diagnostics& diagnostics) {
    const orders::MapLexicon names(view);
    orders::split_shared_entries(names, sheet.orders);
    orders::CheckedOrders orders = orders::check_map_orders(names, sheet.orders, diagnostics);
    return {std::move(sheet.orders), std::move(orders), std::move(sheet.salt.text)};
}

battle::Submission submission_of(const View& view, Sheet sheet, Diagnostics& diagnostics) {
    if (view.map) return submission_for_map(view, std::move(sheet), diagnostics);

    const orders::NameIndex names(view);
    // A pause's sheet may be sent only to waive a phase, or for its messages.
    if (view.pause && view.pause->call == PauseStep::Lists && !sheet.has_declarations) {
        sheet.orders.declarations = orders::prefill(names).orders.declarations;
        for (WrittenDeclaration& entry : sheet.orders.declarations) place_at(entry, sheet.player.origin);
    }
    orders::split_shared_entries(names, sheet.orders);
    Diagnostics found = diagnostics;
    orders::CheckedOrders orders = orders::check_orders(names, sheet.orders, found);
    if (found.errors() == 0 && (orders::supply_missing_checks(names, orders, sheet.orders) ||
                                orders::release_carried_checks(names, orders, sheet.orders)))
        orders = orders::check_orders(names, sheet.orders, found = diagnostics);
    diagnostics = std::move(found);
    if (diagnostics.errors() == 0) ai::plan_tasks(names, orders);
    return {std::move(sheet.orders), std::move(orders), std::move(sheet.salt.text)};
}

// An order that is alone under its unit and has a number or a word processor's bullet is sound YAML, but that would
// be read as part of the order.
bool has_bulleted_order(const std::vector<WrittenDeclaration>& entries) {
    for (const WrittenDeclaration& entry : entries) {
        for (const WrittenList& list : entry.lists) {
            const auto is_bulleted = [](const WrittenText& line) {
                return io::as_list_item(line.text) != line.text;
            };
            if (std::ranges::any_of(list.lines, is_bulleted) || is_bulleted(list.phases)) return true;
        }
    }
    return false;
}

// A sheet that is sound YAML, with any mistakes in its layout. Nothing in it has been believed yet.
struct ParsedSheet {
    io::Document document;
    Sheet sheet;
    Diagnostics diagnostics;

    [[nodiscard]] bool is_well_formed() const {
        return diagnostics.errors() == 0 && !has_bulleted_order(sheet.orders.declarations) &&
               !has_bulleted_order(sheet.orders.once.options);
    }
};

// Picks the least quoted of the sheets in a text, and refuses if there is any doubt that it is the one meant.
Checked<io::ExtractedSheet> choose_sheet(const std::string& file, const io::ExtractedSheets& found) {
    const io::ExtractedSheet& meant = *std::ranges::min_element(found.sheets, {}, &io::ExtractedSheet::depth);
    Diagnostics doubts;
    for (const io::ExtractedSheet& other : found.sheets) {
        if (other.depth == meant.depth && io::normalised_sheet(other.text) != io::normalised_sheet(meant.text))
            doubts.error({file, other.first_line, 1}, "a second sheet begins here",
                         "Keep only the one that is meant.");
    }
    if (!meant.doubtful.empty()) doubts.add(io::about_doubt(file, meant));
    if (meant.depth > 0)
        doubts.error({file, meant.first_line, 1},
                     "this sheet is quoted from a mail or a post, and may be an old one",
                     "If it is the one that is meant, remove the quote marks or the heading above it.");
    for (const auto& [depth, line] : found.strays) {
        if (depth == 0 && meant.depth == 0) doubts.add(io::about_stray(line));
    }
    if (doubts.errors() > 0) return refuse(doubts);
    return meant;
}

io::ExtractedSheets sheets_in(const io::Document& document) {
    const Checked<std::string> text = io::plain_text(document);
    if (!text || document.bytes.starts_with(start_of_web_page)) return {};
    return io::extract_sheets({document.name, *text});
}

// The steps by which one sheet is taken.
class Intake {
public:
    explicit Intake(const IntakeContext& context) : context_(context) {}

    Checked<ParsedSheet> parse(io::Document document) {
        if (document.bytes.starts_with(start_of_web_page))
            return refuse({document.name}, "this is a web page, not a sheet",
                          "Use the report's Download button, or copy its sheet into a plain text file.");
        const Checked<io::YamlNode> root = io::parse_yaml(document, names_known_to_sender(document));
        if (!root) return refuse(root.error());
        ParsedSheet parsed{std::move(document)};
        parsed.sheet = io::read_sheet(io::whole_file(*root, parsed.diagnostics));
        return parsed;
    }

    Checked<AcceptedSheet> accept(Checked<ParsedSheet> parsed) {
        if (!parsed) return refuse(parsed.error());
        const Checked<PlayerId> player = authenticate(*parsed);
        if (!player) return refuse(player.error());
        return check(std::move(*parsed), *player);
    }

    const View& view_of(PlayerId player) {
        if (!views_.contains(player)) views_[player] = context_.view_of(player);
        return views_[player];
    }

private:
    // The parser has to be told which names have a `#` in them. How it then reads a `#` would show a stranger which
    // names the player knows, so it is told only if the `player` and `key` lines already prove who sent the sheet.
    Strings names_known_to_sender(const io::Document& document) {
        const std::string text = io::plain_text(document).value_or("");
        const std::optional<PlayerId> player = find_player(context_.setting, io::heading_in(text, "player"));
        const bool is_proved = player && context_.sender.value_or(*player) == *player &&
                               occupant_of(*player) != nullptr && is_key_good(*player, io::heading_in(text, "key"));
        return is_proved ? names_with_hash(view_of(*player)) : Strings();
    }

    // Anybody may be shown these refusals, since they draw on nothing but the sheet and the public setting.
    [[nodiscard]] Checked<PlayerId> authenticate(const ParsedSheet& parsed) const {
        const Sheet& sheet = parsed.sheet;
        Checked<PlayerId> player = author_of(sheet);
        if (player && occupant_of(*player) == nullptr)
            return refuse(
                sheet.player.origin,
                fmt::format("this is {}'s sheet, and the report or the key is another player's", sheet.player.text),
                "Use that player's own.");
        Diagnostics refusal = player ? check_game_and_key(sheet, *player) : player.error();
        if (refusal.errors() == 0) return player;
        refusal.add(parsed.diagnostics);
        return refuse(refusal);
    }

    [[nodiscard]] Checked<PlayerId> author_of(const Sheet& sheet) const {
        Checked<PlayerId> player = player_called(context_.setting, sheet.player);
        if (!player || context_.sender.value_or(*player) == *player) return player;
        const std::string& sender = context_.setting.players[*context_.sender].name;
        return refuse(
            sheet.player.origin,
            fmt::format("this sheet says that it is {}'s, but it came from {}", sheet.player.text, sender),
            fmt::format("If it is {0}'s own, write `player: {0}`.", sender));
    }

    [[nodiscard]] Diagnostics check_game_and_key(const Sheet& sheet, PlayerId player) const {
        Diagnostics diagnostics;
        const std::string& game = context_.setting.game;
        if (fold(sheet.game.text) != fold(game) && fold(sheet.game.text) != fold(game) + ".")
            diagnostics.error(sheet.game.origin,
                              sheet.game.text.empty()
                                  ? "the sheet does not say which game it is for"
                                  : fmt::format("this sheet is for the game `{}`, not `{}`", sheet.game.text, game),
                              fmt::format("If it is meant for this game, write `game: {}`.", game));
        if (is_key_good(player, sheet.key.text)) return diagnostics;
        const std::string& name = context_.setting.players[player].name;
        if (sheet.key.text.empty()) {
            diagnostics.error(
                sheet.player.origin, fmt::format("the sheet has no key, so nothing shows that {} sent it", name),
                "Copy the `key` line from the sheet in your report. An umpire who knows who sent it can "
                "give that player's name with `--from`.");
        } else {
            diagnostics.error(sheet.key.origin, fmt::format("this is not {}'s key for this game", name),
                              "Copy the `key` line from the sheet in your report.");
        }
        return diagnostics;
    }

    Checked<AcceptedSheet> check(ParsedSheet&& parsed, PlayerId player) {
        auto& [document, sheet, diagnostics] = parsed;
        const View& view = view_of(player);
        const int layout_errors = diagnostics.errors();
        if (context_.carries_over) orders::carry_over(view, sheet, diagnostics);
        orders::check_heading(view, sheet, diagnostics);
        // More errors would only bury the fact that the sheet is for another turn.
        if (diagnostics.errors() > layout_errors) return refuse(diagnostics);
        const bool has_key = !sheet.key.text.empty();
        io::drop_stops_after_names(sheet.orders, view);
        battle::Submission submission = submission_of(view, std::move(sheet), diagnostics);
        if (diagnostics.errors() > 0) return refuse(diagnostics);
        return AcceptedSheet{std::move(document), player, std::move(submission), std::move(diagnostics), has_key};
    }

    [[nodiscard]] const io::Occupant* occupant_of(PlayerId player) const {
        const auto found = context_.seats.find(context_.setting.players[player].name);
        return found == context_.seats.end() ? nullptr : &found->second;
    }

    [[nodiscard]] bool is_key_good(PlayerId player, const std::string& key) const {
        if (context_.keys == KeyRule::Ignored) return true;
        return key.empty() ? context_.keys == KeyRule::Optional : is_same_key(key, occupant_of(player)->key);
    }

    const IntakeContext& context_;
    std::map<PlayerId, View> views_;
};

IntakeContext context_for(const View& view, KeyRule keys) {
    io::Seats seats;
    seats[view.player].key = view.key;
    return {*view.setting, std::move(seats), [&view](PlayerId /*player*/) { return view; }, keys};
}

Checked<AcceptedSheet> take_whole_file(const IntakeContext& context, const io::Document& document) {
    Intake intake(context);
    return intake.accept(intake.parse(document));
}

View observe_with_key(const battle::World& world, PlayerId player, const std::string& key) {
    View view = battle::observe(world, player);
    view.key = key;
    return view;
}

}  // namespace

// A file that is a well-formed sheet is kept byte for byte. Any other is searched for a sheet to cut out.
Checked<AcceptedSheet> receive_sheet(const IntakeContext& context, const io::Document& document) {
    Intake intake(context);
    Checked<ParsedSheet> whole = intake.parse(document);
    const io::ExtractedSheets found =
        whole && whole->is_well_formed() ? io::ExtractedSheets() : sheets_in(document);
    if (found.sheets.empty()) return intake.accept(std::move(whole));

    const Checked<io::ExtractedSheet> cut = choose_sheet(document.name, found);
    if (!cut) return refuse(cut.error());
    // Blank lines stand in for those above the sheet, so that a mistake is given its line in the file.
    const std::string blank_lines(static_cast<std::size_t>(cut->first_line - 1), '\n');
    Checked<AcceptedSheet> accepted = intake.accept(intake.parse({document.name, blank_lines + cut->text}));
    if (accepted && !cut->closed) accepted->warnings.add(io::about_open_end(document.name, *cut));
    for (const std::string& line :
         accepted ? lines_that_name_troops(intake.view_of(accepted->player), found.own_lines) : Strings())
        accepted->warnings.add(io::about_afterthought(document.name, line));
    if (accepted || whole) return accepted;
    // The text that was cut out has lost its tabs, so only the whole file's refusal can name a tab that is to
    // blame.
    const std::optional<Diagnostic> tab = io::stray_tab_in(document);
    return refuse(tab && whole.error().in_file_order().front().cause == tab->cause ? whole.error()
                                                                                   : accepted.error());
}

// A name counts if the line has all of it, or the number that it begins with, as in `the 13th`.
Strings lines_that_name_troops(const View& view, const Strings& lines) {
    constexpr std::size_t most_lines = 3;
    constexpr std::size_t most_read = 200;
    const orders::NameIndex names(view);
    Strings naming;
    for (const std::string& line : std::span(lines).first(std::min(lines.size(), most_read))) {
        for (orders::Tokens tokens(start_of(line, most_read)); !tokens.done() && naming.size() < most_lines;
             tokens.skip()) {
            const auto name = names.lexicon().friends.match(tokens);
            // A commander often has his player's name, with which a letter is signed.
            const orders::Addressee* named = name ? names.find(*name->meaning) : nullptr;
            if (named == nullptr || named->troops.empty() || find_player(*view.setting, named->name)) continue;
            naming.emplace_back(start_of(line, most_read));
            break;
        }
    }
    return naming;
}

std::string heading_of_sheet(const io::Document& document, std::string_view key) {
    const io::ExtractedSheets found = sheets_in(document);
    return io::heading_in(found.sheets.empty()
                              ? io::plain_text(document).value_or("")
                              : std::ranges::min(found.sheets, {}, &io::ExtractedSheet::depth).text,
                          key);
}

Checked<AcceptedSheet> receive_sheet(const View& view, const io::Document& document, KeyRule keys) {
    return receive_sheet(context_for(view, keys), document);
}

Checked<AcceptedSheet> receive_earlier_sheet(const View& view, const io::Document& document) {
    IntakeContext context = context_for(view, KeyRule::Ignored);
    context.carries_over = true;
    return receive_sheet(context, document);
}

Checked<AcceptedSheet> take_sheet(const View& view, const io::Document& document) {
    return take_whole_file(context_for(view, KeyRule::Optional), document);
}

Checked<AcceptedSheet> take_sheet(const battle::World& world, const io::Document& document) {
    io::Seats seats;
    for (const Seat& seat : world.setting->players) seats[seat.name] = {};
    const auto view_of = [&](PlayerId player) { return battle::look_to_give_orders(world, player); };
    return take_whole_file({*world.setting, std::move(seats), view_of, KeyRule::Ignored}, document);
}

Checked<AcceptedSheet> take_stored_sheet(const View& view, const io::Document& document) {
    return take_whole_file(context_for(view, KeyRule::Ignored), document);
}

battle::Submission take_trusted_sheet(const battle::World& world, const io::Document& document) {
    Checked<AcceptedSheet> accepted = take_sheet(world, document);
    if (!accepted) throw std::logic_error("a sheet that should be sound was refused:\n" + accepted.error().text());
    return std::move(accepted->submission);
}

battle::Submission computers_submission(const battle::World& world, PlayerId player) {
    const View view = battle::observe(world, player);
    Diagnostics diagnostics;
    battle::Submission submission = submission_of(view, {.orders = ai::computer_orders(view)}, diagnostics);
    if (diagnostics.errors() > 0)
        throw std::logic_error("the computer's orders were refused:\n" + diagnostics.text());
    return submission;
}

std::optional<battle::Submission> take_orders(const battle::World& world, PlayerId player,
                                              const io::YamlValue& sheet) {
    battle::Submission submission =
        submission_of(battle::look_to_give_orders(world, player), io::read_sheet(sheet), sheet.diagnostics());
    if (sheet.diagnostics().errors() > 0) return std::nullopt;
    return submission;
}

std::string receipt_of(const View& view, const AcceptedSheet& accepted, const report::Templates& templates) {
    if (view.map)
        return report::map_receipt_for(view, accepted.submission.orders,
                                       campaign::forecast_day(view, accepted.submission.orders), accepted.warnings,
                                       templates);
    return report::receipt_for(view, accepted.submission.orders,
                               battle::forecast_turn(view, accepted.submission.orders), accepted.warnings,
                               templates);
}

io::Document prefilled_sheet_of(const battle::World& world, PlayerId player, const std::string& key) {
    return {"the pre-filled sheet", io::prefilled_sheet(observe_with_key(world, player, key))};
}

io::Document computer_sheet_of(const battle::World& world, PlayerId player, const std::string& key) {
    const View view = observe_with_key(world, player, key);
    return {"the computer's sheet",
            io::write_sheet(view, {.orders = ai::computer_orders(view), .notes = {std::string(computers_note)}})};
}

}  // namespace galloper::game
