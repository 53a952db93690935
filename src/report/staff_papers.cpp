#include "report/staff_papers.hpp"

#include <fmt/core.h>

#include "report/headings.hpp"
#include "report/narrative.hpp"

namespace galloper {
namespace {

std::string written_text(const View& view, const Missive& missive) {
    if (missive.turn == 0) return "before the battle";
    const auto time = time_of_turn(*view.setting, missive.turn);
    return fmt::format("in turn {}{}", missive.turn, time ? ", at " + clock_text(*time) : "");
}

std::string heading_of(const View& view, const Missive& missive) {
    const std::string sketch = missive.has_sketch ? ", with a sketch that has been copied onto your map" : "";
    const std::string what =
        missive.captured
            ? fmt::format("Captured from an enemy courier: a dispatch from {} to {}", missive.from, missive.to)
            : fmt::format("A message from {}{}", missive.from,
                          missive.to == view.player ? "" : " to " + missive.to);
    return fmt::format("{}, written {}{}.", what, written_text(view, missive), sketch);
}

Slots letter_of(const std::string& heading, const Missive& missive) {
    Names lines;
    for (const std::string_view line : split(missive.text, '\n')) {
        if (!trim(line).empty()) lines.emplace_back(trim(line));
    }
    Slots letter;
    letter.text("heading", heading).texts("words", lines);
    return letter;
}

// Only where a side has more than one player.
std::vector<Slots> team_of(const View& view) {
    std::vector<Slots> rows;
    const auto& seats = view.setting->players;
    for (const Seat& seat : seats) {
        if (view.player == spectator || seat.side != view.side.value_or(seat.side) ||
            std::ranges::count(seats, seat.side, &Seat::side) < 2)
            continue;
        Names commands;
        if (seat.is_chief) commands.emplace_back("commander-in-chief");
        for (const Command& command : view.commands) {
            if (command.player == seat.name) commands.push_back(command.name);
        }
        rows.emplace_back()
            .text("who", view.side ? seat.name : fmt::format("{} ({})", seat.name, view.setting->sides[seat.side]))
            .text("has", commands.empty() ? "no command" : join(commands, "; "));
    }
    return rows;
}

std::string call_text(const View& view) {
    if (!view.pause) return "";
    const std::string& phase = view.pause->phase;
    if (!view.side) return fmt::format("Turn {} has paused in {}.", view.open_turn(), view.pause->name());
    switch (view.pause->call) {
        case Call::Lists:
            return fmt::format("The check-offs are sealed, and phase {} is next. Change your lists if you wish.",
                               phase);
        case Call::Options:
            return fmt::format("Your troops meet the enemy in phase {}. List what each may do.", phase);
        case Call::Answers: return fmt::format("Red has listed his options for phase {}. Answer each.", phase);
        case Call::Pick:
            return fmt::format("Blue has answered, in phase {}. Pick one option for each unit.", phase);
        case Call::Nothing: break;
    }
    return "";
}

std::vector<Slots> questions_of(const View& view) {
    std::vector<Slots> rows;
    for (const Question& question : view.pause ? view.pause->questions : std::vector<Question>()) {
        Names foes;
        Names options;
        for (const Party& foe : question.foes) foes.push_back(party_text(view, foe));
        for (const Offer& option : question.options) {
            Names answers;
            for (const Answer& answer : option.answers)
                answers.push_back(party_text(view, answer.unit) + " would " + answer_text(view, answer));
            options.push_back(view.pause.value().call == Call::Answers
                                  ? fmt::format("{} may {}.", foes.front(), option.action)
                                  : fmt::format("{}. {}{}", options.size() + 1, option.line,
                                                answers.empty() ? "" : ": " + join(answers, "; ")));
        }
        rows.emplace_back()
            .text("heading", fmt::format("{} faces {}", party_text(view, question.unit), list_with(foes, "and")))
            .texts("choices", options);
    }
    return rows;
}

std::vector<Slots> chapters_of(const View& view) {
    std::vector<Slots> chapters;
    for (const Chapter& chapter : view.chapters) {
        std::vector<Slots> rows;
        for (const Service& service : chapter.services)
            rows.emplace_back()
                .text("unit", service.unit)
                .text("began", with_commas(service.began))
                .text("lost", with_commas(service.began - service.ended))
                .text("returned", with_commas(service.returned))
                .text("after", with_commas(service.ended + service.returned))
                .text("remark", service.remark);
        const std::string heading = fmt::format("Battle {}: {}, {}", chapters.size() + 1, chapter.name,
                                                counted(chapter.turns, "turn", "turns"));
        chapters.emplace_back()
            .text("heading", heading)
            .text("outcome", chapter.result)
            .list("services", std::move(rows));
    }
    return chapters;
}

}  // namespace

void add_post(const View& view, Slots& slots) {
    std::vector<Slots> letters;
    letters.reserve(view.post.size() + view.rides.size());
    for (const Missive& missive : view.post) letters.push_back(letter_of(heading_of(view, missive), missive));
    for (const Ride& ride : view.rides) letters.push_back(letter_of(ride_text(ride), ride.missive));
    slots.list("letters", std::move(letters));
}

void add_staff_papers(const View& view, Slots& slots) {
    const Setting& setting = *view.setting;
    slots.list("team", team_of(view)).text("call", call_text(view)).list("questions", questions_of(view));
    slots.texts("priorities", priorities_text(view));
    slots.text("occasion", occasion_text(view)).list("chapters", chapters_of(view));
    slots.text("campaign",
               setting.campaign.empty() ? "" : fmt::format("{}, battle {}", setting.campaign, setting.battle));
}

Names news_of_post(const View& view) {
    Names news = view.notices;
    for (const Missive& missive : view.post)
        news.push_back(missive.captured ? "An enemy courier has been captured."
                                        : fmt::format("A message has come from {}.", missive.from));
    news.erase(std::unique(news.begin(), news.end()), news.end());
    return news;
}

std::string ride_text(const Ride& ride) {
    const Missive& missive = ride.missive;
    const std::string place =
        ride.at && ride.whereabouts != Whereabouts::Arrived ? " at " + point_text(*ride.at) : "";
    return fmt::format("Dispatch {}, from {} to {}, written in turn {}{}: {}{}{}{}.", ride.number, missive.from,
                       missive.to, missive.turn, missive.has_sketch ? ", with a sketch" : "",
                       word(ride.whereabouts), missive.captured ? " by " + ride.reader : "", place,
                       ride.held ? ", and held for the umpire" : "");
}

std::vector<Slots> couriers_on(const View& view, const Plan& plan) {
    std::vector<Slots> marks;
    for (const Ride& ride : view.rides) {
        const Seat* to = find_named(view.setting->players, ride.missive.to);
        if (!ride.is_on_the_road() || !ride.at || to == nullptr) continue;
        marks.emplace_back()
            .text("title", ride_text(ride))
            .text("side", side_class(to->side))
            .text("at", plan.xy(*ride.at));
    }
    return marks;
}

}  // namespace galloper
