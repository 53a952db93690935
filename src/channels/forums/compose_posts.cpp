#include "channels/forums/compose_posts.hpp"

#include <fmt/core.h>

#include "base/core/digest.hpp"
#include "game/actions/reports.hpp"
#include "game/public_views.hpp"
#include "game/wording.hpp"
#include "io/sheet/write_sheet.hpp"
#include "report/escape_markup.hpp"
#include "report/page/summary.hpp"
#include "report/report.hpp"
#include "report/text/covering_note.hpp"
#include "report/text/headings.hpp"
#include "report/text/plain_name.hpp"
#include "report/text/turn_narrative.hpp"

namespace galloper::channels {
namespace {

// This much of a post is kept for its mark and for the lines that name its files.
constexpr std::size_t room_for_mark = 60;
constexpr std::size_t room_for_files = 600;
constexpr std::size_t longest_line_in_post = 400;

// A post before it has been fitted to the service.
struct Draft {
    Strings opening;
    Strings news;  // As many of these are given as there is room for.
    Strings closing;
    std::string appendix;  // Markdown of any length, which follows on Discourse.
    std::vector<PostedFile> files;
};

// Discord counts in UTF-16, and UTF-8 is never shorter.
std::size_t size_in_post(const Strings& lines) {
    return join(lines, "\n").size() + 1;
}

std::string plain_line(std::string_view line) {
    const bool is_long = line.size() > longest_line_in_post;
    return report::plain_in_markdown(start_of(line, longest_line_in_post)) + (is_long ? "…" : "");
}

Strings as_items(const Strings& sentences) {
    Strings items;
    for (const std::string& sentence : sentences) items.push_back("- " + plain_line(sentence));
    return items;
}

class PostComposer {
public:
    PostComposer(const store::OwedLetter& letter, const hosting::HostedGame* hosted, const ForumAccount& account)
        : letter_(letter),
          hosted_(hosted),
          account_(account),
          is_discord_(game::service_of(letter.address) == game::Service::Discord),
          limits_(report::limits_of(is_discord_ ? report::Forum::Discord : report::Forum::Discourse)),
          game_(hosted == nullptr ? "Galloper" : hosted->world().setting->game) {}

    std::vector<ForumPost> posts() {
        if (letter_.player == spectator && letter_.report)
            add_bulletin();
        else if (letter_.report)
            add(private_report());
        else
            add(plain_letter());
        return std::move(posts_);
    }

private:
    [[nodiscard]] std::string heading(const std::string& subject) const {
        return fmt::format("**{}**", plain_line(game_ + ": " + subject));
    }

    // Each service shows a time in its reader's own zone. An indent is kept as a wide space, which is no markup.
    [[nodiscard]] Strings letter_lines() const {
        std::optional<Instant> deadline = hosted_ == nullptr ? std::nullopt : hosted_->host_state().deadline;
        Strings lines;
        for (const std::string_view line : split(trim(letter_.text), '\n')) {
            std::string text = (line.starts_with(' ') ? "\u2003" : "") + report::plain_in_markdown(line);
            if (deadline && !line.starts_with('|'))
                text = replace_all(text, report::plain_in_markdown(hosted_->host_state().deadline_text),
                                   time_markup(*deadline));
            lines.push_back(std::move(text));
        }
        if (letter_.text.empty()) lines.clear();
        return lines;
    }

    [[nodiscard]] std::string time_markup(Instant time) const {
        if (is_discord_) return fmt::format("<t:{0}:F> (<t:{0}:R>)", time.seconds);
        const std::string iso = iso_text(time);
        return fmt::format("[date={} time={} timezone=\"UTC\"]", iso.substr(0, 10), iso.substr(11, 8));
    }

    // Text that is too long for Discord goes in a file, so that it is still one message.
    [[nodiscard]] Draft plain_letter() const {
        Draft draft{{heading(letter_.subject)}, letter_lines()};
        if (size_in_post(draft.opening) + size_in_post(draft.news) <= room()) return draft;
        if (is_discord_)
            draft.files.push_back({"message.txt", letter_.text + "\n"});
        else
            draft.appendix = join(std::exchange(draft.news, {}), "\n");
        if (is_discord_) draft.closing.emplace_back("All of it is in the file.");
        return draft;
    }

    [[nodiscard]] PostedFile picture_of(const View& view, const std::string& name) const {
        return {name, report::print({&view, 1},
                                    {.format = report::Format::Png,
                                     .forum = is_discord_ ? report::Forum::Discord : report::Forum::Discourse,
                                     .picture = hosted_->game().picture()},
                                    hosted_->game().templates())
                          .front()};
    }

    [[nodiscard]] static Strings moment_and_result(const View& view) {
        Strings lines{plain_line(fmt::format("{}. {}.", view.setting->name, report::moment_text(view)))};
        if (view.result)
            lines.push_back(fmt::format("**{}**", plain_line(report::result_text(view, *view.result))));
        return lines;
    }

    // Anybody can fetch an upload from a Discourse forum by its address, which is worked out from its contents. So
    // a player there gets his report as text in the message itself, unless the forum guards its uploads.
    [[nodiscard]] Draft private_report() const {
        hosting::IssuedReport issued = hosted_->report_for(letter_, "");
        const View& view = issued.view;
        const report::Templates& templates = hosted_->game().templates();
        Draft draft{{heading(letter_.subject)}, as_items(report::short_headlines(view)), letter_lines()};
        add_all(draft.opening, moment_and_result(view));
        if (const std::string link = hosted_->link_for(letter_); !link.empty())
            draft.closing.push_back(fmt::format("[Open your own page](<{}>), which is for you alone.", link));
        if (report::writes_sheet(view))
            draft.closing.emplace_back(
                "Answer here with your sheet, pasted or attached. You can also say `status` or `help`.");
        if (!is_discord_)
            draft.appendix =
                report::forum_report(view, report::Markup::Markdown, templates, report::Enclosure::NextSheet);
        if (!is_discord_ && !account_.has_secure_uploads) return draft;

        const report::CoveringNote names = report::covering_note(view, "", "", "", templates);
        draft.files.push_back(picture_of(view, "map.png"));
        const bool page_fits = issued.page.size() <= limits_.picture;
        draft.files.push_back(page_fits ? PostedFile{file_name(names.page), std::move(issued.page)}
                                        : PostedFile{"report.txt", report::text_report(view, templates)});
        if (!names.sheet.empty()) {
            View keyless = view;
            keyless.key.clear();
            draft.files.push_back({file_name(names.sheet), io::prefilled_sheet(keyless)});
        }
        if (page_fits && is_discord_)
            draft.closing.emplace_back("Save the .html file and open it in a browser, for the whole report.");
        return draft;
    }

    [[nodiscard]] static std::string file_name(const std::string& name) {
        return report::plain_name(name.substr(0, name.rfind('.'))) + name.substr(name.rfind('.'));
    }

    void add_bulletin() {
        const game::Archive then = hosted_->history_for(letter_);
        const View view = game::spectators_view(then);
        Draft draft{{heading(letter_.subject)},
                    as_items(then.entry().terms ? Strings{game::terms_text(then.entry()) + "."}
                                                : report::headlines_of(view)),
                    letter_lines()};
        add_all(draft.opening, moment_and_result(view));
        draft.files.push_back(picture_of(view, "bulletin.png"));
        const std::optional<int> delay = hosted_->settings().whole_table_after;
        if (const std::optional<View> late =
                delay && !view.result ? game::whole_table_before(then, *delay) : std::nullopt) {
            draft.closing.insert(draft.closing.begin(),
                                 "The second picture shows both sides, as they stood earlier. " +
                                     plain_line(report::moment_text(*late)) + ".");
            draft.files.push_back(picture_of(*late, "both-sides.png"));
        }
        add(std::move(draft));
        // The game may have been taken up again since this bulletin was owed.
        if (view.result && hosted_->is_latest(letter_) && hosted_->game().journal().is_over())
            add(after_action_report());
    }

    [[nodiscard]] Draft after_action_report() const {
        const game::Game& game = hosted_->game();
        std::string page = game::report_from(game, {.now = hosted_->now()}, {.viewer = std::string(after_action)})
                               .value()
                               .parts.front();
        Draft draft{
            {heading("The after-action report"), "The fog is lifted. The picture shows both sides at the end."}};
        std::vector<View> turns = game.history_of(std::string(umpire), game.archive());
        for (View& turn : turns) {
            turn.player = after_action;
            const Strings headlines = as_items(report::headlines_of(turn));
            if (!is_discord_ && !headlines.empty())
                draft.appendix +=
                    fmt::format("### {}\n{}\n\n", plain_line(report::moment_text(turn)), join(headlines, "\n"));
        }
        draft.files.push_back(picture_of(turns.back(), "both-sides.png"));
        const bool page_fits = page.size() <= limits_.picture;
        if (page_fits) draft.files.push_back({"after-action.html", std::move(page)});
        if (!page_fits)
            draft.closing.emplace_back("The page of every turn is too large to post. The umpire has it.");
        if (page_fits && is_discord_) draft.closing.emplace_back("The .html file has every turn and every roll.");
        return draft;
    }

    [[nodiscard]] std::size_t room() const {
        return limits_.post - room_for_mark - (is_discord_ ? 0 : room_for_files);
    }

    void add(Draft draft) {
        const std::string more = "…";
        Strings lines = draft.opening;
        for (const std::string& line : draft.news) {
            const bool fits = size_in_post(lines) + line.size() + size_in_post(draft.closing) +
                                  (&line == &draft.news.back() ? 1 : more.size() + 2) <=
                              room() + 1;
            lines.push_back(fits ? line : more);
            if (!fits) break;
        }
        if (!draft.closing.empty()) lines.emplace_back();
        add_all(lines, draft.closing);
        std::string text(start_of(join(lines, "\n"), room()));
        const std::string folded = fmt::format("\n\n[details=\"In full\"]\n{}\n[/details]", trim(draft.appendix));
        const bool is_one_post = draft.appendix.empty() || text.size() + folded.size() <= room();
        const bool is_own_text = !letter_.report;
        if (!draft.appendix.empty() && is_one_post) text += is_own_text ? "\n" + draft.appendix : folded;
        add_post(text, std::move(draft.files));
        for (const std::string& part :
             is_one_post ? Strings() : report::split_into_posts(draft.appendix, report::Markup::Markdown, room()))
            add_post(part, {});
    }

    // The mark counts only this reader's letters, so it says nothing of anybody else's.
    void add_post(const std::string& text, std::vector<PostedFile> files) {
        const Strings facts{game_,
                            hosted_ == nullptr ? "" : hosted_->game().part(),
                            letter_.player,
                            letter_.address,
                            std::to_string(letter_.number),
                            std::to_string(letter_.time.seconds),
                            std::to_string(posts_.size())};
        const std::string mark = (mark_of_game(game_) + to_hex(hash(join(facts, "\n")))).substr(0, mark_length);
        posts_.push_back(
            {fmt::format(fmt::runtime(is_discord_ ? "{}\n\n-# {}" : "{}\n\n<!-- {} -->"), trim(text), mark),
             std::move(files), mark, letter_.player != spectator});
    }

    const store::OwedLetter& letter_;
    const hosting::HostedGame* hosted_;
    const ForumAccount& account_;
    bool is_discord_;
    report::ForumLimits limits_;
    std::string game_;
    std::vector<ForumPost> posts_;
};

}  // namespace

std::string mark_of_game(const std::string& game) {
    return to_hex(hash(game)).substr(0, 6) + "-";
}

std::vector<ForumPost> posts_for(const store::OwedLetter& letter, const hosting::HostedGame* hosted,
                                 const ForumAccount& account) {
    return PostComposer(letter, hosted, account).posts();
}

}  // namespace galloper::channels
