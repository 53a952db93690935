#include "hosting/answer_request.hpp"

#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "game/find_by_name.hpp"
#include "game/stand_ins.hpp"
#include "game/wording.hpp"
#include "hosting/deadlines.hpp"
#include "hosting/player_status.hpp"
#include "hosting/route_request.hpp"
#include "hosting/take_sheet.hpp"
#include "io/repair/extract_sheets.hpp"
#include "io/repair/line_shapes.hpp"
#include "io/sheet/write_sheet.hpp"
#include "orders/check/check_terms.hpp"

namespace galloper::hosting {
namespace {

// These limit the replies to one player in a day, which stops an automatic responder that is not marked as one.
constexpr int most_receipts = 60;
constexpr int most_other_replies = 10;

constexpr std::size_t most_errors = 30;

std::string help_text(bool needs_key) {
    return fmt::format(
        "To give orders, send your sheet {}, attached or pasted in. Keep {}its closing "
        "`...`. You will get a receipt, or a list of what to mend. Until the turn is played, a later sheet "
        "replaces an "
        "earlier one.\n\n"
        "Or send one of these, as {}the first line:\n\n"
        "status   whether your sheet is in, and the deadline\n"
        "resend   your latest report and sheet\n"
        "extend   more time{}\n"
        "help     this letter\n\n"
        "A commander-in-chief can also send one of these{}. They cannot be taken back.\n\n"
        "offer draw    the enemy is told, and may accept in this turn or the next\n"
        "accept draw   ends the battle, if the enemy has offered one\n"
        "resign        ends the battle, and your side loses\n",
        needs_key ? "to this address" : "here", needs_key ? "its key line, and " : "",
        needs_key ? "the subject or " : "", needs_key ? "; put the key line from your sheet under it" : "",
        needs_key ? ", with the key line under it" : "");
}

ExpectedSheet expectation_for(const HostedGame& hosted, PlayerId player, const PlayerRequest& request) {
    const game::Journal& journal = hosted.game().journal();
    ExpectedSheet expected{hosted.world().turn + 1};
    if (!journal.is_open() || request.sheets.empty()) return expected;
    expected.prefilled = io::prefilled_sheet(journal.view_of(player));
    expected.received = hosted.game().sheets_from(player);
    if (journal.has_sheet(player) && !expected.received.empty()) expected.standing = expected.received.front();
    return expected;
}

bool is_for_turn(const CandidateSheet& sheet, int turn) {
    return parse_whole(io::heading_in(sheet.extracted.text, "turn")).value_or(turn) == turn;
}

// Nobody can count lines in a mail, so each mistake has its own line quoted under it.
std::string with_lines_quoted(const Diagnostics& errors, std::string_view sheet) {
    const std::vector<std::string_view> lines = split(sheet, '\n');
    Strings parts;
    for (const Diagnostic& error : errors.in_file_order()) {
        if (error.severity != Severity::Error || parts.size() == most_errors) continue;
        const bool has_line = error.origin.line > 0 && error.origin.line <= std::ssize(lines);
        parts.push_back(has_line
                            ? fmt::format("Line {}: {}. {}\n    | {}", error.origin.line, error.cause, error.remedy,
                                          lines[static_cast<std::size_t>(error.origin.line) - 1])
                            : fmt::format("{}. {}",
                                          error.cause.starts_with('`') ? error.cause : "In short, " + error.cause,
                                          error.remedy));
    }
    return join(parts, "\n\n");
}

std::string remarks_on(const PlayerRequest& request, const View& view) {
    Strings outside = request.asides;
    for (const std::string& line : game::lines_that_name_troops(view, request.own_lines)) {
        if (!contains(outside, line)) outside.push_back(line);
    }
    const std::string asides = outside.empty()
                                   ? ""
                                   : fmt::format("\nThis was outside your sheet, and is NOT an order:\n    | {}\n",
                                                 join(outside, "\n    | "));
    return asides +
           (request.has_odd_spaces ? "\nYour mail had no-break spaces, which were read as plain ones.\n" : "") +
           (request.unread.empty()
                ? ""
                : fmt::format("\nOnly plain text is read, and so {} was not.\n", list_with(request.unread, "and")));
}

class RequestHandler {
public:
    RequestHandler(HostedGame& hosted, PlayerId player, const PlayerRequest& request, Proof proof)
        : proof_(proof),
          hosted_(hosted),
          player_(player),
          request_(request),
          name_(hosted.name_of(player)),
          journal_(hosted.game().journal()) {}

    std::string answer() {
        const ExpectedSheet expected = expectation_for(hosted_, player_, request_);
        if (!needs_key()) try_letters_again();
        if (request_.is_edit) return answer_edit(expected);
        if (proof_ != Proof::Address &&
            (request_.asks ? !fresh_sheets(request_, expected).empty() : !request_.sheets.empty())) {
            if (request_.asks == RequestKind::Extend) reply("About more time", extend());
            std::string did = take(expected);
            if (request_.terms && !hosted_.world().result) answer_terms(is_attempt_);
            return did;
        }
        // A flood of forged mail must not stop a player from resigning.
        if (request_.terms && proof_ != Proof::Address) return answer_terms(false);
        if (!hosted_.host_state().may_answer(name_, most_other_replies, hosted_.now()))
            return "no reply, since there have been too many today";
        if (!request_.asks) return say_no_sheet_found();
        switch (*request_.asks) {
            case RequestKind::Status: reply("How things stand", status()); break;
            case RequestKind::Resend: resend_report(hosted_, player_, request_.message_id); break;
            case RequestKind::Help:
                reply(needs_key() ? "How to play by mail" : "How to play", help_text(needs_key()));
                break;
            case RequestKind::Extend: reply("About more time", extend()); break;
            case RequestKind::Terms: return answer_terms(false);
        }
        return fmt::format("answered `{}`", word(*request_.asks));
    }

private:
    [[nodiscard]] bool needs_key() const { return proof_ != Proof::Account; }

    void reply(const std::string& subject, const std::string& text) {
        hosted_.write_to(player_, {.subject = subject, .text = text, .answers = request_.message_id});
    }

    // The player has written, and so may now let in what could not be delivered.
    void try_letters_again() {
        for (store::OwedLetter& owed : hosted_.host_state().owed) {
            if (owed.player == name_) owed.next_try.reset();
        }
    }

    // Mending a word of an old message must not bring back its orders, or repeat its request.
    std::string answer_edit(const ExpectedSheet& expected) {
        const auto is_new = [&](const CandidateSheet& sheet) { return !was_received(sheet, expected); };
        if (std::ranges::any_of(request_.sheets, is_new)) return take(expected);
        if (hosted_.host_state().may_answer(name_, most_other_replies, hosted_.now()))
            reply("Your edit is NOT taken",
                  "It has no new orders, and so nothing has changed. If you want what it says, send that as a new "
                  "message.\n\n" +
                      status());
        return "an edit is not taken";
    }

    std::string send_receipt(const std::string& news, const std::string& text) {
        if (hosted_.host_state().may_answer(name_ + "/receipts", most_receipts, hosted_.now()))
            reply(fmt::format("{}: your sheet is {}", capitalised(hosted_.open_turn(player_)), news), text);
        return "sheet " + news;
    }

    std::string turn_down(const Diagnostics& errors, std::string_view sheet) {
        if (is_attempt_) hosted_.host_state().correspondent(name_).refused_at = hosted_.now();
        return send_receipt(
            "NOT accepted",
            fmt::format("Nothing has changed. Please mend this, and send the whole sheet again.\n\n{}\n\n{}",
                        with_lines_quoted(errors, sheet), status()));
    }

    std::string take(const ExpectedSheet& expected) {
        const auto is_for_now = [&](const CandidateSheet& sheet) { return is_for_turn(sheet, expected.turn); };
        is_attempt_ = std::ranges::any_of(fresh_sheets(request_, expected), is_for_now);
        const Checked<CandidateSheet> meant = sheet_meant(request_, expected);

        if (!meant) return turn_down(meant.error(), "");
        const io::Document document{meant->file.empty() ? "your sheet" : meant->file, meant->extracted.text};
        if (meant->key.empty() && needs_key())
            return turn_down(mistake({document.name}, "the sheet has no key",
                                     "Copy the `key` line from the sheet in your report."),
                             "");
        Checked<game::AcceptedSheet> accepted = game::receive_sheet(
            journal_.view_of(player_), document, needs_key() ? game::KeyRule::Optional : game::KeyRule::Ignored);
        if (!accepted) {
            tell_umpire_if_late(*meant);
            return turn_down(accepted.error(), document.bytes);
        }
        if (journal_.has_sheet(player_) && written() < standing_since())
            return send_receipt("NOT accepted",
                                fmt::format("It was sent on {}, and so is older than the one that stands.\n\n{}\n\n"
                                            "If it is really the later, a mail server's clock is wrong. Send it "
                                            "again as a reply to this letter.",
                                            when(written()), status()));
        if (may_be_first_half(*meant, *accepted))
            return turn_down(
                mistake({document.name}, "the sheet does not end with `...`, and may be only its first half",
                        "Send all of it in one message, or attach it as a file if it is too long."),
                "");
        if (!meant->extracted.closed) accepted->warnings.add(io::about_open_end(document.name, meant->extracted));
        return accept(std::move(*accepted));
    }

    void tell_umpire_if_late(const CandidateSheet& sheet) {
        const int played = hosted_.world().turn;
        if (parse_whole(io::heading_in(sheet.extracted.text, "turn")) != played ||
            !game::was_played_without(hosted_.game(), name_) || !hosted_.host_state().once("late " + name_))
            return;
        hosted_.tell_umpire(
            name_ + "'s sheet came too late",
            fmt::format("It was for {0} {1}, which had been played without it, and it has been refused. "
                        "`galloper rewind --to {2} --why \"A late sheet\"` would open that {0} again.",
                        turn_word(*hosted_.world().setting), played, played - 1));
    }

    // A chat takes only short messages, so people split a long sheet.
    [[nodiscard]] bool may_be_first_half(const CandidateSheet& sheet, const game::AcceptedSheet& accepted) const {
        constexpr std::size_t long_for_a_chat = 1500;
        const std::string& text = sheet.extracted.text;
        const bool has_only_check_off =
            text.find("checkoff") != npos && text.find("declarations") == npos && !accepted.submission.orders.terms;
        return !needs_key() && !sheet.extracted.closed && (text.size() > long_for_a_chat || has_only_check_off);
    }

    // A chat shows only the start of a long receipt, and the warnings are at its end.
    [[nodiscard]] std::string warnings_first(const std::string& receipt, const Diagnostics& warnings) const {
        constexpr std::size_t shown_in_a_chat = 1400;
        std::string text;
        for (const Diagnostic& warning : warnings.in_file_order())
            text += fmt::format("{}. {}\n", capitalised(warning.cause), warning.remedy);
        return needs_key() || text.empty() || receipt.size() < shown_in_a_chat
                   ? receipt
                   : "LOOK AT THESE FIRST:\n" + text + "\n" + receipt;
    }

    std::string accept(game::AcceptedSheet accepted) {
        const std::string receipt = warnings_first(
            game::receipt_of(journal_.view_of(player_), accepted, hosted_.game().templates()), accepted.warnings);
        const std::string remarks = remarks_on(request_, journal_.view_of(player_));
        const std::string replaces = journal_.has_sheet(player_)
                                         ? fmt::format(" It replaces the one sent on {}.", when(standing_since()))
                                         : "";
        const std::string outcome = stage_players_sheet(hosted_, std::move(accepted), written());
        const std::string standing =
            hosted_.world().result
                ? ""
                : fmt::format(
                      "Your sheet sent on {} stands.{} A later one would replace it, "
                      "until the {} is played.\n\n{}{}",
                      when(written()), replaces, turn_word(*hosted_.world().setting), receipt, remarks);
        return send_receipt("accepted", outcome + standing);
    }

    // Returns when the message was sent. That is no earlier than a letter that it answers, and no later than now.
    [[nodiscard]] Instant written() const {
        const Instant time =
            std::max(request_.sent.value_or(hosted_.now()), request_.not_before.value_or(Instant()));
        return std::min(time, hosted_.now());
    }

    [[nodiscard]] Instant standing_since() const { return hosting::standing_since(hosted_, player_); }

    [[nodiscard]] std::string when(Instant time) const { return local_text(hosted_.schedule().zone, time); }

    [[nodiscard]] std::string status() const { return status_for(hosted_, player_); }

    std::string extend() {
        const std::optional<Seconds> allowance = hosted_.schedule().extension;
        if (!hosted_.host_state().deadline || hosted_.host_state().hold != store::DeadlineHold::None)
            return status();
        if (proof_ == Proof::Address)
            return "Nothing has changed. Send `extend` again, with the `key` line from your sheet under it.";
        if (allowance > 0 && hosted_.host_state().once("extended " + name_)) {
            const Seconds granted = std::min(request_.extension.value_or(*allowance), *allowance);
            move_deadline(hosted_, deadline_extended_by(hosted_, granted), name_ + " has asked for more time.");
            return fmt::format(
                "You have been given {}.{}\n\n{}", duration_text(granted),
                request_.extension > granted
                    ? " That is the most that you can take. Send `extend` again to ask the umpire for more."
                    : "",
                status());
        }
        if (hosted_.host_state().once("asked " + name_))
            hosted_.tell_umpire(
                name_ + " asks for more time",
                fmt::format("The request was \"{}\", and the deadline is {}. `galloper extend {}` would move it.",
                            request_.words, hosted_.host_state().deadline_text,
                            replace_all(duration_text(request_.extension.value_or(2 * one_day)), ",", "")));
        return "Your request has been passed to the umpire. Nothing changes unless you are told so.\n\n" + status();
    }

    // Returns why the request changes nothing, or no text if it is to be granted.
    [[nodiscard]] std::string reason_against_terms(bool has_orders) const {
        const Terms terms = request_.terms.value();
        const Setting& setting = *hosted_.world().setting;
        const int battle = setting.battle;
        if (proof_ == Proof::Address)
            return fmt::format("Send `{}` again, with the `key` line from your sheet under it.", word(terms));
        // In a chat no key shows that the word is meant in earnest, so it must stand alone.
        const auto is_prose = [](const std::string& line) {
            return !io::is_sheet_key(io::key_of(line)) && !io::is_greeting(line);
        };
        if (!needs_key() && std::ranges::count_if(request_.own_lines, is_prose) > 1)
            return fmt::format(
                "Your message says more than that. If you do mean it, send `{}` with no other words.", word(terms));
        if (const auto objection = orders::objection_to_terms(journal_.view_of(player_), terms, {}))
            return fmt::format("{}. {}", capitalised(objection->cause), objection->remedy);
        if (has_orders && terms == Terms::Resign)
            return "Your message has orders too. If you do mean to resign, send `resign` with no sheet.";
        // A second copy of a request must not end the campaign's next battle too.
        const auto again_for = [&](const std::string& which) {
            return fmt::format("`{}` again, with {}the line `battle: {}` under it.", word(terms),
                               needs_key() ? "your `key` line and " : "", which);
        };
        if (has_orders) return "";
        if (!setting.title.empty() && !is_title(request_.battle, setting.title))
            return "If it is meant for this battle, send " + again_for(setting.title);
        if (setting.map && fold(request_.battle) != "all")
            return "It would be for the whole campaign. If you mean that, send " + again_for("all");
        if (battle > 1 && parse_whole(request_.battle) != battle)
            return fmt::format("This is battle {} of the campaign. Send {}", battle,
                               again_for(std::to_string(battle)));
        return "";
    }

    std::string answer_terms(bool has_orders) {
        const Terms terms = request_.terms.value();
        const Setting& setting = *hosted_.world().setting;
        const bool wants_to_leave = terms == Terms::Resign && proof_ != Proof::Address && !hosted_.world().result &&
                                    chief_of(setting, setting.players[player_].side) != player_;
        if (wants_to_leave && hosted_.host_state().once("resigned " + name_))
            hosted_.tell_umpire(
                name_ + " asks to resign",
                fmt::format("Only a commander-in-chief resigns for a side, so nothing has changed. "
                            "`galloper player replace {} ADDRESS` gives the seat to another player.",
                            name_));
        const std::string reason = reason_against_terms(has_orders);
        const std::string text = reason.empty() ? stage_players_terms(hosted_, player_, terms)
                                                : fmt::format("Your `{}` has done nothing. ", word(terms)) +
                                                      reason + (wants_to_leave ? " The umpire has been told." : "");
        std::string news = fmt::format("`{}` is {}", word(terms), reason.empty() ? "done" : "NOT accepted");
        const std::string subject = !reason.empty() ? "Your " + news
                                    : hosted_.world().result
                                        ? fmt::format("You have ended the {}", game_word(setting))
                                        : "You have offered a draw";
        if (hosted_.host_state().may_answer(name_ + "/receipts", most_receipts, hosted_.now()))
            reply(subject, text);
        return news;
    }

    [[nodiscard]] std::string how_to_ask_for_time() const {
        if (!hosted_.host_state().deadline) return "";
        return needs_key() ? " If you want more time, send the word `extend`, with your `key` line under it."
                           : " If you want more time, say `extend`.";
    }

    std::string say_no_sheet_found() {
        const std::string unread =
            request_.unread.empty()
                ? ""
                : fmt::format(" Only plain text is read, and so {} was not.", list_with(request_.unread, "and"));
        const std::string advice = needs_key()
                                       ? help_text(true)
                                       : fmt::format(
                                             "A sheet begins with the lines `game: {}`, `turn: {}` and `player: "
                                             "{}`. Say `help` for what else you can send.",
                                             hosted_.world().setting->game, hosted_.world().turn + 1, name_);
        reply(
            "No sheet was found",
            fmt::format("No sheet was found in your message, and nothing has changed.{} This {} is read by "
                        "a program, and not by the umpire.{}\n\n{}\n\n{}",
                        unread, needs_key() ? "address" : "conversation", how_to_ask_for_time(), status(), advice));
        return "no sheet found";
    }

    Proof proof_;
    HostedGame& hosted_;
    PlayerId player_;
    const PlayerRequest& request_;
    const std::string& name_;
    const game::Journal& journal_;
    bool is_attempt_ = false;  // The message has a new sheet for the open turn.
};

}  // namespace

std::string answer_request(HostedGame& hosted, PlayerId player, const PlayerRequest& request, Proof proof) {
    Strings did;
    in_parts_addressed(hosted, player, request, [&](PlayerId own, const PlayerRequest& its_share) {
        if (!hosted.host_state().first_sight_of(fmt::format("{}.{}", request.fingerprint, own.index)))
            return did.push_back("already taken");
        if (hosted.host_state().hold != store::DeadlineHold::Clock) open_turn(hosted);
        did.push_back(RequestHandler(hosted, own, its_share, proof).answer());
        hosted.commit(fmt::format("Answer {}'s mail", hosted.name_of(own)));
    });
    return join(did, "; ");
}

bool has_new_sheet(HostedGame& hosted, PlayerId player, const PlayerRequest& request) {
    bool is_found = false;
    in_parts_addressed(hosted, player, request, [&](PlayerId own, const PlayerRequest& its_share) {
        const ExpectedSheet expected = expectation_for(hosted, own, its_share);
        const auto is_new = [&](const CandidateSheet& sheet) {
            return is_for_turn(sheet, expected.turn) && !was_received(sheet, expected);
        };
        is_found = is_found || (hosted.game().journal().is_open() &&
                                std::ranges::any_of(fresh_sheets(its_share, expected), is_new));
    });
    return is_found;
}

void resend_report(HostedGame& hosted, PlayerId player, const std::string& answers) {
    std::erase_if(hosted.host_state().owed, [&](const store::OwedLetter& owed) {
        return owed.player == hosted.name_of(player) && hosted.is_latest(owed) && !owed.has_history;
    });
    hosted.write_to(player, {.subject = "Your latest report, again",
                             .text = deadline_notice(hosted),
                             .report = hosted.entry(),
                             .answers = answers});
}

}  // namespace galloper::hosting
