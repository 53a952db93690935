#include "post/replies.hpp"

#include <fmt/core.h>

#include "formats/sheet_writer.hpp"
#include "host/roll.hpp"
#include "post/deadlines.hpp"
#include "post/letters.hpp"

namespace galloper {
namespace {

// In a day, to one player. A responder that is not marked as one runs into these.
constexpr int most_receipts = 60;
constexpr int most_other_replies = 10;

constexpr std::size_t most_errors = 30;

constexpr std::string_view help_text =
    "To give orders, send your sheet to this address, attached or pasted in. Keep its key line, and its closing "
    "`...`. You will get a receipt, or a list of what to mend. Until the turn is played, a later sheet replaces an "
    "earlier one.\n\n"
    "Or send one of these, as the subject or the first line:\n\n"
    "status   whether your sheet is in, and the deadline\n"
    "resend   your latest report and sheet\n"
    "extend   more time; put the key line from your sheet under it\n"
    "help     this letter\n";

// Nobody can count lines in a mail, so each mistake has its own line quoted under it.
std::string with_lines_quoted(const Diagnostics& errors, std::string_view sheet) {
    const std::vector<std::string_view> lines = split(sheet, '\n');
    Names parts;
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

std::string remarks_on(const Petition& petition) {
    const std::string asides = petition.asides.empty()
                                   ? ""
                                   : fmt::format("\nThis was outside your sheet, and is NOT an order:\n    | {}\n",
                                                 join(petition.asides, "\n    | "));
    return asides +
           (petition.has_odd_spaces ? "\nYour mail had no-break spaces, which were read as plain ones.\n" : "") +
           (petition.unread.empty() ? ""
                                    : fmt::format("\nOnly plain text is read, and so {} was not.\n",
                                                  list_with(petition.unread, "and")));
}

class Clerk {
public:
    Clerk(Correspondence& post, PlayerId player, const Message& message)
        : post_(post),
          player_(player),
          message_(message),
          name_(post.name_of(player)),
          journal_(post.game().journal()) {}

    std::string deal_with(const Petition& petition, Proof proof) {
        const World& world = post_.world();
        const Expectation expected{
            world.turn + 1,
            world.result || petition.sheets.empty() ? "" : prefilled_sheet(journal_.view_of(player_)),
            journal_.has_sheet(player_)};
        if (proof == Proof::Key &&
            (petition.asks ? !fresh_sheets(petition, expected).empty() : !petition.sheets.empty())) {
            if (petition.asks == Asking::Extend) reply("About more time", extend(petition, proof));
            return take(petition, expected);
        }
        if (!post_.bag().may_answer(name_, most_other_replies, post_.now()))
            return "no reply, since there have been too many today";
        if (!petition.asks) return find_nothing(petition);
        switch (*petition.asks) {
            case Asking::Status: reply("How things stand", status()); break;
            case Asking::Resend: resend_report(post_, player_, message_.id); break;
            case Asking::Help: reply("How to play by mail", std::string(help_text)); break;
            case Asking::Extend: reply("About more time", extend(petition, proof)); break;
        }
        return fmt::format("answered `{}`", word(*petition.asks));
    }

private:
    void reply(const std::string& subject, const std::string& text) {
        post_.write_to(player_, {.subject = subject, .text = text, .answers = message_.id});
    }

    std::string send_receipt(const std::string& news, const std::string& text) {
        if (post_.bag().may_answer(name_ + "/receipts", most_receipts, post_.now()))
            reply(fmt::format("{}: your sheet is {}", capitalised(post_.open_turn(player_)), news), text);
        return "sheet " + news;
    }

    std::string turn_down(const Diagnostics& errors, std::string_view sheet) {
        if (is_attempt_) post_.bag().correspondent(name_).mending = post_.now();
        return send_receipt(
            "NOT accepted",
            fmt::format("Nothing has changed. Please mend this, and send the whole sheet again.\n\n{}\n\n{}",
                        with_lines_quoted(errors, sheet), status()));
    }

    std::string take(const Petition& petition, const Expectation& expected) {
        const auto is_for_now = [&](const Candidate& sheet) {
            return parse_whole(heading_in(sheet.cutting.text, "turn")).value_or(expected.turn) == expected.turn;
        };
        is_attempt_ = std::ranges::any_of(fresh_sheets(petition, expected), is_for_now);
        const Checked<Candidate> meant = sheet_meant(petition, expected);

        if (!meant) return turn_down(meant.error(), "");
        const Document document{meant->file.empty() ? "your sheet" : meant->file, meant->cutting.text};
        if (meant->key.empty())
            return turn_down(mistake({document.name}, "the sheet has no key",
                                     "Copy the `key` line from the sheet in your report."),
                             "");
        Checked<Handed> handed = take_pasted_sheet(
            document, [&](const Document& sheet) { return take_sheet(journal_, player_, sheet); });
        if (!handed) return turn_down(handed.error(), document.bytes);
        if (journal_.has_sheet(player_) && written() < standing_since())
            return send_receipt(
                "NOT accepted",
                fmt::format("It was sent on {}, and so is older than the one that stands.\n\n{}\n\n"
                            "If it is really the later, a clock is wrong. Send it again as a reply to this letter.",
                            when(written()), status()));
        if (!meant->cutting.closed) handed->accepted.warnings.add(about_open_end(document.name, meant->cutting));
        return accept(std::move(*handed), petition);
    }

    std::string accept(Handed handed, const Petition& petition) {
        const std::string receipt =
            receipt_of(journal_.view_of(player_), handed.accepted, post_.game().templates());
        const std::string replaces = journal_.has_sheet(player_)
                                         ? fmt::format(" It replaces the one sent on {}.", when(standing_since()))
                                         : "";
        Correspondent& sender = post_.bag().correspondent(name_);
        sender.sheet = to_hex(hash(handed.sheet.bytes));
        sender.written = written();
        sender.mending.reset();
        // The sheet shows that the report got through.
        std::erase_if(post_.bag().owed,
                      [&](const Owed& owed) { return owed.player == name_ && owed.report && owed.in_doubt; });
        for (const Dispatch& dispatch : handed.accepted.submission.orders.dispatches) {
            if (dispatch.to == umpire && post_.bag().once("wrote " + to_hex(hash(name_ + dispatch.text))))
                post_.tell_umpire("A message from " + name_, "| " + replace_all(dispatch.text, "\n", "\n| "));
        }
        post_.game().stage_sheet(handed.sheet, std::move(handed.accepted), post_.now());
        return send_receipt(
            "accepted",
            fmt::format(
                "Your sheet sent on {} stands.{} A later one would replace it, until the turn is played.\n\n{}{}",
                when(written()), replaces, receipt, remarks_on(petition)));
    }

    // By the sender's clock, but no later than now, and no earlier than a letter of ours that it answers.
    [[nodiscard]] Instant written() const {
        Instant time = message_.date.value_or(post_.now());
        for (const std::string& id : message_.answers) time = std::max(time, time_in_id(id).value_or(time));
        return std::min(time, post_.now());
    }

    // A sheet that the umpire submitted counts from when that was done.
    [[nodiscard]] Instant standing_since() const {
        const Correspondent& sender = post_.bag().correspondent(name_);
        if (journal_.sheet_of(player_)->digest == sender.sheet) return sender.written;
        return std::min(post_.game().time_of_sheet(player_), post_.now());
    }

    [[nodiscard]] std::string when(Instant time) const { return local_text(post_.schedule().zone, time); }

    // Whether an enemy is awaited would show whether he has troops to order, so only the player's own side is
    // named.
    [[nodiscard]] std::string status() const {
        const World& world = post_.world();
        if (world.result) return fmt::format("The battle ended with turn {}.", world.turn);
        if (journal_.is_paused() && !journal_.is_asked(player_))
            return fmt::format("Turn {} is under way, and nothing is asked of you now.", world.turn + 1);
        // Nor is an ally named at a pause, or under `fog: command`.
        std::vector<PlayerId> friends = journal_.is_paused() || world.setting->fog == Fog::Command
                                            ? std::vector<PlayerId>()
                                            : journal_.awaited();
        std::erase_if(friends, [&](PlayerId id) {
            return id == player_ || world.setting->players[id].side != world.setting->players[player_].side;
        });
        const std::string own =
            journal_.has_sheet(player_)
                ? fmt::format("Your sheet for {}, sent on {}, stands.", post_.open_turn(), when(standing_since()))
            : !journal_.is_paused() && has_standing_sheet(world, player_)
                ? fmt::format("Your last sheet said `until`, and stands for {}.", post_.open_turn())
            : has_orders_to_give(world, player_)
                ? fmt::format("You have no sheet in for {}.", post_.open_turn())
                : fmt::format("You have nothing to order in {}.", post_.open_turn());
        const std::string others = friends.empty() ? ""
                                                   : fmt::format(" On your side, nothing has come from {}.",
                                                                 list_with(names_of(world, friends), "or"));
        return own + others + "\n" + deadline_notice(post_);
    }

    std::string extend(const Petition& petition, Proof proof) {
        const std::optional<Seconds> allowance = post_.schedule().extension;
        if (!post_.bag().deadline || post_.bag().hold != Hold::None) return status();
        if (proof != Proof::Key)
            return "Nothing has changed. Send `extend` again, with the `key` line from your sheet under it.";
        if (allowance > 0 && post_.bag().once("extended " + name_)) {
            const Seconds granted = std::min(petition.extension.value_or(*allowance), *allowance);
            move_deadline(post_, deadline_extended_by(post_, granted), name_ + " has asked for more time.");
            return fmt::format("You have been given {}.\n\n{}", duration_text(granted), status());
        }
        if (post_.bag().once("asked " + name_))
            post_.tell_umpire(
                name_ + " asks for more time",
                fmt::format("The request was \"{}\", and the deadline is {}. `galloper extend {}` would move it.",
                            petition.words, post_.bag().deadline_text,
                            replace_all(duration_text(petition.extension.value_or(2 * one_day)), ",", "")));
        return "Your request has been passed to the umpire. Nothing changes unless you are told so.\n\n" + status();
    }

    std::string find_nothing(const Petition& petition) {
        const std::string unread =
            petition.unread.empty()
                ? ""
                : fmt::format(" Only plain text is read, and so {} was not.", list_with(petition.unread, "and"));
        reply("No sheet was found",
              fmt::format("No sheet was found in your message, and nothing has changed.{} This address is read by "
                          "a program, and not by the umpire.\n\n{}\n\n{}",
                          unread, status(), help_text));
        return "no sheet found";
    }

    Correspondence& post_;
    PlayerId player_;
    const Message& message_;
    const std::string& name_;
    const Journal& journal_;
    bool is_attempt_ = false;  // the message has a new sheet for the open turn
};

}  // namespace

std::string deal_with(Correspondence& post, PlayerId player, const Message& message, const Petition& petition,
                      Proof proof) {
    if (!post.bag().first_sight_of(fmt::format("{}.{}", fingerprint_of(message), player.index)))
        return "already taken";
    if (post.bag().hold != Hold::Clock) open_turn(post);
    std::string did = Clerk(post, player, message).deal_with(petition, proof);
    post.commit(fmt::format("Answer {}'s mail", post.name_of(player)));
    return did;
}

void resend_report(Correspondence& post, PlayerId player, const std::string& answers) {
    std::erase_if(post.bag().owed, [&](const Owed& owed) {
        return owed.player == post.name_of(player) && post.is_latest(owed) && !owed.has_history;
    });
    post.write_to(player, {.subject = "Your latest report, again",
                           .text = deadline_notice(post),
                           .report = post.entry(),
                           .answers = answers});
}

// The bounce itself may enclose the player's report, so only its reason is passed on.
void pass_on_bounce(Correspondence& post, PlayerId player, const Message& bounce) {
    const std::string& name = post.name_of(player);
    if (!post.bag().once("bounced " + name)) return;
    std::string reason;
    for (const std::string_view line : split(bounce.failure, '\n')) {
        const std::string text = fold(line);
        if (text.starts_with("from:") || text.starts_with("subject:") || text.starts_with("message-id:") ||
            text.starts_with("---"))
            break;
        if (line.size() < 300 && reason.size() < 600 &&
            (text.starts_with("diagnostic-code:") || text.starts_with("status:") ||
             (text.size() > 4 && text[0] == '5' && is_digit(text[1]) && is_digit(text[2]) &&
              (text[3] == ' ' || text[3] == '-'))))
            reason.append(trim(line)).append("\n");
    }
    post.tell_umpire(
        fmt::format("A letter to {} has bounced", name),
        fmt::format(
            "It was sent to {0}. The deadline will not be held against {1} this turn.\n\n{2}\n"
            "galloper player address {1} ADDRESS   changes the address\ngalloper mail resend {1}   tries again",
            post.world().players[player].email, name, reason));
    post.commit(fmt::format("Note a bounce from {}", name));
}

}  // namespace galloper
