#include <fmt/core.h>

#include <cmath>
#include <filesystem>

#include "core/lists.hpp"
#include "formats/json.hpp"
#include "host/commands.hpp"
#include "host/delivery.hpp"
#include "host/game.hpp"
#include "host/simulation.hpp"
#include "report/rule_book_text.hpp"
#include "store/scenario.hpp"

namespace galloper {
namespace {

constexpr int bar_width = 40;

std::string list_of_rule_sets() {
    std::string text;
    for (const std::string& name : built_in_rule_sets()) {
        const Rules rules = load_rules({name}).value();
        text += fmt::format("{:<16} {} yards to the inch, {} a turn\n", name, rules->yards,
                            counted(rules->minutes, "minute", "minutes"));
    }
    return text + "`galloper rules NAME` prints one. NAME may also be a house rule's file, or a game's folder.\n";
}

struct Finding {
    std::string key;
    std::string label;
    Estimate estimate;
    std::optional<int> count;  // of games
};

std::vector<Finding> figures_of(const std::vector<Playing>& games, const PerSide<std::string>& sides) {
    const auto total = static_cast<int>(games.size());
    const auto share = [&](const std::string& key, const std::string& label, const auto& is_one) {
        const auto count = static_cast<int>(std::ranges::count_if(games, is_one));
        return Finding{key, label, share_of(count, total), count};
    };
    const auto mean = [&](const std::string& key, const std::string& label, const auto& measure) {
        std::vector<double> samples(games.size());
        std::ranges::transform(games, samples.begin(), measure);
        return Finding{key, label, mean_of(samples)};
    };
    return {share("first_wins", "Won by " + sides.first,
                  [](const Playing& game) { return game.result.winner == Side::First; }),
            share("second_wins", "Won by " + sides.second,
                  [](const Playing& game) { return game.result.winner == Side::Second; }),
            share("draws", "Drawn", [](const Playing& game) { return !game.result.winner; }),
            share("broken", "An army broke",
                  [](const Playing& game) {
                      return game.result.ending == Ending::ArmyBroke || game.result.ending == Ending::BothBroke;
                  }),
            mean("turns", "Turns", [](const Playing& game) { return game.turns; }),
            mean("first_losses", "Men lost by " + sides.first,
                 [](const Playing& game) { return game.result.scores.second.enemy_losses; }),
            mean("second_losses", "Men lost by " + sides.second,
                 [](const Playing& game) { return game.result.scores.first.enemy_losses; })};
}

std::string in_words(const Setting& setting, int games, const std::vector<Finding>& figures) {
    std::string text = fmt::format("{}, by the rules `{}`: {} of the computer against itself.\n", setting.name,
                                   setting.rules().name, counted(games, "game", "games"));
    for (const auto& [key, label, estimate, count] : figures) {
        const auto number = [&, places = count || estimate.value >= 100 ? 0 : 1,
                             unit = count ? "%" : ""](double value) {
            return places == 0 ? with_commas(static_cast<int>(std::lround(value))) + unit
                               : fmt::format("{:.1f}", value);
        };
        text += fmt::format(
            "  {:<24} {:>5} {:>8}{}\n", label, count ? std::to_string(*count) : "", number(estimate.value),
            games > 1 ? fmt::format("  ({} to {})", number(estimate.low), number(estimate.high)) : "");
    }
    return text + (games > 1 ? "In brackets are 95% confidence intervals. " : "") +
           "People play better than the computer does, and "
           "differently.\n";
}

std::string in_json(const Setting& setting, int games, const std::vector<Finding>& figures) {
    Json json{{"name", setting.name},
              {"rules", setting.rules().name},
              {"games", games},
              {"sides", Json::array({setting.sides.first, setting.sides.second})}};
    const auto rounded = [](double value) { return std::round(value * 100) / 100; };
    for (const auto& [key, label, estimate, count] : figures) {
        json[key] = {{count ? "percent" : "mean", rounded(estimate.value)},
                     {"low", rounded(estimate.low)},
                     {"high", rounded(estimate.high)}};
        if (count) json[key]["games"] = *count;
    }
    return one_a_line(json);
}

}  // namespace

Exit rules_command(const Session& session, const std::string& name, const ReportRequest& request) {
    const BookForm form = request.edition.format == Format::Html ? BookForm::Page : BookForm::Text;
    const auto print_book = [&](const RuleBook& rules, const Templates& templates) {
        deliver(session, {rule_book_of(rules, form, templates)}, request, "rules");
        return Exit::Done;
    };
    if (name.empty()) {
        session.out(list_of_rule_sets());
        return Exit::Done;
    }
    if (std::filesystem::is_directory(name) && !contains(built_in_rule_sets(), name)) {
        const Checked<Game> game = Game::open(name, Access::Read, session.onlooker());
        return game ? print_book(game->world().rules(), game->templates()) : session.refused(game.error());
    }
    const Checked<Rules> rules = load_rules({name, {"galloper"}});
    return rules ? print_book(**rules, Templates::built_in()) : session.refused(rules.error());
}

Exit simulate_command(const Session& session, const SimulationRequest& request) {
    const Checked<Node> root = find_scenario(request.scenario).and_then(parse_scenario);
    if (!root) return session.refused(root.error());
    Diagnostics diagnostics;
    Founding founding{"simulation", true};
    if (!request.rules.empty())
        founding.find_rules = [&](const Phrase& /*named*/) { return load_rules({request.rules, {"galloper"}}); };
    const std::optional<World> sample = read_scenario(whole_file(*root, diagnostics), founding);
    if (!sample) return session.refused(diagnostics);
    session.err(diagnostics.text());
    const Setting& setting = *sample->setting;
    founding.find_rules = [rules = thaw_rules(setting.rules().frozen)](const Phrase& /*named*/) { return rules; };
    const auto set_up = [&] {
        Diagnostics said_already;
        return read_scenario(whole_file(*root, said_already), founding).value();
    };
    const auto show = [&](int done) {
        const auto filled = static_cast<std::size_t>(std::int64_t{bar_width} * done / request.games);
        if (request.shows_progress)
            session.err(fmt::format("\r[{:<{}}] {} of {}{}", std::string(filled, '#'), bar_width, done,
                                    request.games, done == request.games ? "\n" : ""));
    };
    show(0);
    const std::vector<Finding> figures =
        figures_of(simulate(set_up, request.games, request.seed, show), setting.sides);
    session.out((request.format == StatusFormat::Json ? in_json : in_words)(setting, request.games, figures));
    return Exit::Done;
}

}  // namespace galloper
