#include "hosting/take_sheet.hpp"

#include <fmt/core.h>

#include "base/core/digest.hpp"
#include "game/wording.hpp"
#include "hosting/deadlines.hpp"

namespace galloper::hosting {
namespace {

Checked<std::string> take_in_part(HostedGame& hosted, PlayerId player, const io::Document& sheet) {
    const View view = hosted.game().journal().view_of(player);
    Checked<game::AcceptedSheet> accepted = game::receive_sheet(view, sheet);
    if (!accepted) return refuse(accepted.error());
    const std::string receipt = game::receipt_of(view, *accepted, hosted.game().templates());
    if (hosted.host_state().hold != store::DeadlineHold::Clock) open_turn(hosted);
    const std::string outcome = stage_players_sheet(hosted, std::move(*accepted), hosted.now());
    hosted.commit(fmt::format("Take {}'s sheet", view.player));
    if (hosted.world().result) return outcome;
    return fmt::format("{}{}\nStored. A later sheet would replace it, until the {} is played.\n", outcome, receipt,
                       turn_word(*view.setting));
}

}  // namespace

std::string stage_players_sheet(HostedGame& hosted, game::AcceptedSheet accepted, Instant written) {
    const PlayerId player = accepted.player;
    const std::string name = hosted.name_of(player);
    store::Correspondent& sender = hosted.host_state().correspondent(name);
    sender.sheet = to_hex(hash(accepted.document.bytes));
    sender.written = written;
    sender.refused_at.reset();

    // The sheet shows that the report got through.
    std::erase_if(hosted.host_state().owed, [&](const store::OwedLetter& owed) {
        return owed.player == name && owed.report && owed.in_doubt;
    });
    for (const orders::Dispatch& dispatch : accepted.submission.orders.dispatches) {
        if (dispatch.to == umpire && hosted.host_state().once("wrote " + to_hex(hash(name + dispatch.text))))
            hosted.tell_umpire("A message from " + name, "| " + replace_all(dispatch.text, "\n", "\n| "));
    }
    const std::optional<Terms> terms = accepted.submission.orders.terms;
    hosted.game().stage_sheet(std::move(accepted), hosted.now());
    return terms ? stage_players_terms(hosted, player, *terms) + "\n\n" : "";
}

std::string stage_players_terms(HostedGame& hosted, PlayerId player, Terms terms) {
    hosted.game().stage_terms(player, terms, hosted.now());
    return game::terms_outcome_text(hosted.game(), player);
}

Checked<std::string> take_sheet_from(HostedGame& hosted, const std::string& player, const io::Document& sheet) {
    const std::string part =
        hosted.world().theatre ? hosted.game().part_for_sheet(player, game::heading_of_sheet(sheet, "battle")) : "";
    Checked<std::string> receipt;
    hosted.in_parts({part}, [&] {
        receipt = take_in_part(hosted, find_player(*hosted.world().setting, player).value(), sheet);
    });
    return receipt;
}

}  // namespace galloper::hosting
