#include "host/intake.hpp"

#include <fmt/core.h>

#include "computer/computer.hpp"
#include "core/secrets.hpp"
#include "core/text.hpp"
#include "fog/observe.hpp"
#include "formats/pasted.hpp"
#include "formats/sheet_reader.hpp"
#include "formats/sheet_writer.hpp"
#include "host/roll.hpp"
#include "orders/check.hpp"
#include "orders/heading.hpp"
#include "orders/prefill.hpp"
#include "report/receipt.hpp"
#include "turn/rehearsal.hpp"

namespace galloper {
namespace {

View view_for_checking(const World& world, PlayerId player) {
    View view = look(world, player);
    view.key = world.players[player].key;
    return view;
}

// Of the names that the player knows, those that YAML would cut short.
Names names_with_hash(const View& view) {
    Names names;
    for (const Names& more : {names_of(view.units), names_of(view.commands), names_of(view.contacts),
                              names_of(view.field().ground().features()), names_of(view.setting->objectives)}) {
        std::ranges::copy_if(more, std::back_inserter(names),
                             [](const std::string& name) { return name.find('#') != nowhere; });
    }
    return names;
}

void place_at(WrittenDeclaration& entry, const Origin& origin) {
    entry.name.origin = origin;
    for (WrittenList& list : entry.lists) {
        list.phases.origin = origin;
        for (Phrase& line : list.lines) line.origin = origin;
    }
}

Submission submission_of(const View& view, Sheet sheet, Diagnostics& diagnostics) {
    // A pause's sheet may be sent only to waive a phase, or for its messages.
    if (view.pause && view.pause->call == Call::Lists && !sheet.has_declarations) {
        sheet.orders.declarations = prefill(view).orders.declarations;
        for (WrittenDeclaration& entry : sheet.orders.declarations) place_at(entry, sheet.player.origin);
    }
    Orders orders = check_orders(view, sheet.orders, diagnostics);
    return {std::move(sheet.orders), std::move(orders), std::move(sheet.salt.text)};
}

ViewOf only(const View& view) {
    return [&view](PlayerId player) {
        return view.setting->players[player].name == view.player ? std::optional(view) : std::nullopt;
    };
}

Submission trusted(Checked<Accepted> accepted) {
    if (!accepted) throw std::logic_error("a sheet that should be sound was refused:\n" + accepted.error().text());
    return std::move(accepted->submission);
}

enum class Keys : std::uint8_t { Checked, Ignored };

// Whether a `#` is read as part of a name would show a stranger which names the player knows.
bool may_use_names_of(const View& view, PlayerId player, std::string_view text, const Provenance& provenance) {
    const std::string key = heading_in(text, "key");
    return provenance.sender.value_or(player) == player &&
           (key.empty() ? !provenance.needs_key : is_same_key(key, view.key));
}

Checked<PlayerId> author_of(const Setting& setting, const Sheet& sheet, const Provenance& provenance) {
    Checked<PlayerId> player = player_called(setting, sheet.player);
    if (!player || provenance.sender.value_or(*player) == *player) return player;
    const std::string& sender = setting.players[*provenance.sender].name;
    return refuse(sheet.player.origin,
                  fmt::format("this sheet says that it is {}'s, but it came from {}", sheet.player.text, sender),
                  fmt::format("If it is {0}'s own, write `player: {0}`.", sender));
}

Checked<Accepted> take_sheet_with(const Setting& setting, const Document& document, const ViewOf& view_of,
                                  Keys keys, const Provenance& provenance = {}) {
    if (document.bytes.starts_with("<!DOCTYPE"))
        return refuse({document.name}, "this is a web page, not a sheet",
                      "Use the report's Download button, or copy its sheet into a plain text file.");
    const std::string text = plain_text(document).value_or("");
    const auto likely = find_player(setting, heading_in(text, "player"));
    std::optional<View> view = likely ? view_of(*likely) : std::nullopt;
    const bool knows_names =
        likely && view && (keys == Keys::Ignored || may_use_names_of(*view, *likely, text, provenance));
    const Checked<Node> root = parse_yaml(document, knows_names ? names_with_hash(*view) : Names());
    if (!root) return refuse(root.error());
    Diagnostics diagnostics;
    Sheet sheet = read_sheet(whole_file(*root, diagnostics));
    const Checked<PlayerId> player = author_of(setting, sheet, provenance);
    if (!player) {
        diagnostics.add(player.error());
        return refuse(diagnostics);
    }
    if (likely != *player) view = view_of(*player);
    if (!view)
        return refuse(
            sheet.player.origin,
            fmt::format("this is {}'s sheet, and the report or the key is another player's", sheet.player.text),
            "Use that player's own.");
    if (keys == Keys::Ignored) sheet.key = {};
    const bool has_key = !sheet.key.text.empty();
    Diagnostics heading;
    check_sender(*view, sheet, provenance.needs_key, heading);
    // A stranger must not even learn whether anything is asked of the player.
    if (heading.errors() == 0) check_heading(*view, sheet, heading);
    diagnostics.add(heading);
    // More errors would only bury the fact that a sheet is for another game or turn.
    if (heading.errors() > 0) return refuse(diagnostics);
    Submission submission = submission_of(*view, std::move(sheet), diagnostics);
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    return Accepted{*player, std::move(submission), std::move(diagnostics), has_key};
}

}  // namespace

Checked<Accepted> take_sheet(const Setting& setting, const Document& document, const ViewOf& view_of,
                             const Provenance& provenance) {
    return take_sheet_with(setting, document, view_of, Keys::Checked, provenance);
}

Checked<Accepted> take_sheet(const World& world, const Document& document) {
    return take_sheet(*world.setting, document, [&](PlayerId player) { return view_for_checking(world, player); });
}

Checked<Accepted> take_sheet(const View& view, const Document& document) {
    return take_sheet(*view.setting, document, only(view));
}

Checked<Accepted> take_stored_sheet(const View& view, const Document& document) {
    return take_sheet_with(*view.setting, document, only(view), Keys::Ignored);
}

Checked<Handed> take_pasted_sheet(const Document& post, const Take& take) {
    Checked<Accepted> whole = take(post);
    if (whole) return Handed{post, std::move(*whole)};
    const Checked<std::string> text = plain_text(post);
    const Pasted pasted =
        text && !post.bytes.starts_with("<!DOCTYPE") ? cut_out_sheets({post.name, *text}) : Pasted();
    if (pasted.sheets.empty()) return refuse(whole.error());
    const Cutting& cutting = *std::ranges::min_element(pasted.sheets, {}, &Cutting::depth);
    Diagnostics doubts;
    for (const Cutting& other : pasted.sheets) {
        if (other.depth == cutting.depth && gist_of(other.text) != gist_of(cutting.text))
            doubts.error({post.name, other.first_line, 1}, "a second sheet begins here",
                         "Keep only the one that is meant.");
    }
    if (!cutting.doubtful.empty()) doubts.add(about_doubt(post.name, cutting));
    if (cutting.depth > 0)

        doubts.error({post.name, cutting.first_line, 1},
                     "this sheet is quoted from a mail or a post, and may be an old one",
                     "If it is the one that is meant, remove the quote marks or the heading above it.");
    for (const auto& [depth, line] : pasted.strays) {
        if (depth == 0 && cutting.depth == 0) doubts.add(about_stray(line));
    }
    if (doubts.errors() > 0) return refuse(doubts);
    const Document sheet{post.name,
                         std::string(static_cast<std::size_t>(cutting.first_line - 1), '\n') + cutting.text};
    Checked<Accepted> accepted = take(sheet);
    if (!accepted) {
        // The cutting has lost its tabs, and cannot name one that is to blame.
        const std::optional<Diagnostic> tab = stray_tab_in(post);
        const bool is_to_blame = tab && whole.error().in_file_order().front().cause == tab->cause;
        return refuse(is_to_blame ? whole.error() : accepted.error());
    }
    if (!cutting.closed) accepted->warnings.add(about_open_end(post.name, cutting));
    return Handed{sheet, std::move(*accepted)};
}

std::string receipt_of(const World& world, const Accepted& accepted, const Templates& templates) {
    return receipt_of(observe(world, accepted.player), accepted, templates);
}

std::string receipt_of(const View& view, const Accepted& accepted, const Templates& templates) {
    return receipt_for(view, accepted.submission.orders, rehearse(view, accepted.submission.orders),
                       accepted.warnings, templates);
}

std::optional<Submission> take_orders(const World& world, PlayerId player, const Value& sheet) {
    Submission submission = submission_of(view_for_checking(world, player), read_sheet(sheet), sheet.diagnostics());
    if (sheet.diagnostics().errors() > 0) return std::nullopt;
    return submission;
}

Document prefilled_sheet_of(const World& world, PlayerId player) {
    return {"the pre-filled sheet", prefilled_sheet(observe(world, player))};
}

Document computer_sheet_of(const World& world, PlayerId player) {
    const View view = observe(world, player);
    return {"the computer's sheet",
            write_sheet(view, {.orders = computer_orders(view), .notes = {"Written by the computer."}})};
}

Submission take_trusted_sheet(const World& world, const Document& document) {
    return trusted(take_sheet_with(
        *world.setting, document, [&](PlayerId player) { return look(world, player); }, Keys::Ignored));
}

}  // namespace galloper
