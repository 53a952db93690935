#include "channels/web/console/new_games.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "base/core/digest.hpp"
#include "campaign/campaign_file.hpp"
#include "channels/web/console/game_settings.hpp"
#include "game/actions/reports.hpp"
#include "hosting/host.hpp"
#include "io/files/uploaded_files.hpp"
#include "io/scenario/read_scenario.hpp"
#include "io/yaml/yaml_node.hpp"
#include "report/map/png.hpp"
#include "report/text/plain_name.hpp"

namespace galloper::channels {
namespace {

constexpr std::size_t longest_game_name = 40;
constexpr int most_games_of_guest = 100;
constexpr int most_solo_games = 1000;
// The manual's first game is played with these dice, and under this name.
constexpr const char* tutorial_seed = "11";
constexpr const char* tutorial_name = "wall";

// These read from the upload, so an `io::UploadedFiles` must be in force even if it is empty.
Checked<io::Document> source_called(const std::string& name) {
    const Checked<io::Document> scenario = io::find_scenario(name);
    const Checked<io::Document> campaign = scenario ? scenario : campaign::find_campaign(name);
    return campaign ? campaign : scenario;
}

std::string source_in(const Form& form) {
    return form.text(form.text("example").empty() ? "main" : "example");
}

io::Json example_as_json(const std::string& name) {
    const io::YamlNode root = game::parse_scenario_or_campaign(source_called(name).value(), false).value();
    const io::YamlNode* about = root.find("about");
    const std::shared_ptr<const Setting> setting = game::outline_of(name).value().setting;
    return {{"name", name},
            {"title", root.find("name")->text},
            {"about", about == nullptr ? "" : std::string(trim(split(about->text, '\n').front()))},
            {"is_campaign", setting->map != nullptr || !setting->campaign.empty()},
            {"sides", io::Json::array({setting->sides.first, setting->sides.second})}};
}

// A name is typed in sheets and is part of an address, so it keeps only plain letters and digits.
Checked<std::string> folder_name_from(const std::string& typed) {
    std::string name = report::plain_name(start_of(typed, 200));
    if (name.empty() || name.size() > longest_game_name)
        return refuse_form("the game needs a short name",
                           fmt::format("Give it one of up to {} plain letters and digits.", longest_game_name));
    return name;
}

std::string folder_for(const ServerParts& server, const std::string& name) {
    return (std::filesystem::path(server.options.folder) / name).lexically_normal().string();
}

// The mail keeps its own folders beside the games.
bool is_taken(const ServerParts& server, const std::string& name) {
    return std::filesystem::exists(folder_for(server, name)) || name == "outbox" || name == "unread";
}

std::optional<Diagnostics> objection_to_more(ServerParts& server, const std::string& umpire_name, bool is_solo) {
    if (hosting::is_game_folder(server.options.folder))
        return mistake({}, "this server has one game, and no folder for more",
                       "Serve the folder that the game is in.");
    const auto counts = [&](const ServedGame& game) {
        return umpire_name.empty() ? game.access.is_solo && is_solo : game.access.umpire == umpire_name;
    };
    const int most = umpire_name.empty() ? most_solo_games : most_games_of_guest;
    if (std::ranges::count_if(server.games.all(), counts) < most) return std::nullopt;
    return mistake({}, fmt::format("there are {} such games already", with_commas(most)),
                   "Ask the machine's owner to move some away.");
}

using SeatPlan = std::function<std::vector<store::SeatChange>(const Setting&)>;

// The game is made under a hidden name and then moved, so that nobody can find it before it has its seats and its
// umpire.
Checked<void> create_served_game(ServerParts& server, game::NewGame request, const SeatPlan& seat_changes,
                                 const hosting::GameAccess& access) {
    const std::string folder = folder_for(server, request.id);
    const store::ScratchFolder draft(hosting::private_folder(server.options.folder, ".galloper") + "new-" +
                                     to_hex(hash(access.umpire)));
    request.folder = draft.path();
    request.now = server.options.now();
    try {
        Diagnostics warnings;
        Checked<game::Game> game = game::Game::create(request, warnings);
        if (!game) return refuse(game.error());
        for (const store::SeatChange& change : seat_changes(*game->world().setting)) {
            if (const Checked<Strings> staged = game->stage_seat_change(change, request.now); !staged)
                return refuse(staged.error());
            game->commit();
        }
        hosting::change_access(draft.path(), [&](hosting::GameAccess& first) { first = access; });
        for (const auto& [player, occupant] : game->seats()) {
            if (!occupant.by_computer) hosting::token_for(*game, player);
        }
    } catch (const game::Unfinished& failure) {
        // It has taken effect only in the draft, which is thrown away.
        throw MachineFailure(failure.what());
    }
    if (access.is_solo) write_solo_settings(draft.path());
    std::error_code taken;
    std::filesystem::rename(draft.path(), folder, taken);
    if (taken) return refuse_form(fmt::format("the name `{}` is taken", request.id), "Choose another.");
    server.games.all();
    return {};
}

// The player has every command of his side.
std::vector<store::SeatChange> seats_for_solo(const Setting& setting, const Seat& own) {
    std::vector<store::SeatChange> changes;
    for (const Seat& seat : setting.players) {
        if (seat.name != own.name)
            changes.push_back(
                {seat.side == own.side ? store::SeatChangeKind::Remove : store::SeatChangeKind::Computer,
                 seat.name});
    }
    return changes;
}

}  // namespace

const io::Json& examples_as_json() {
    static const io::Json examples = [] {
        const io::UploadedFiles none({});
        Strings names = io::built_in_scenarios();
        std::ranges::stable_partition(names, [](const std::string& name) { return name == "tutorial"; });
        add_all(names, campaign::built_in_campaigns());
        io::Json list = io::Json::array();
        for (const std::string& name : names) list.push_back(example_as_json(name));
        return list;
    }();
    return examples;
}

Checked<io::Json> check_source(const Form& form) {
    const io::UploadedFiles upload(form.files("files"));
    const Checked<game::SourceOutline> outline = game::outline_of(source_in(form));
    if (!outline) return refuse(outline.error());
    const Setting& setting = *outline->setting;
    io::Json json{{"title", setting.map || setting.campaign.empty() ? setting.name : setting.campaign},
                  {"warnings", refusal_text(outline->warnings)}};
    for (const Seat& seat : setting.players)
        json["seats"].push_back({{"name", seat.name}, {"side", setting.sides[seat.side]}});
    if (form.text("viewer").empty()) return json;
    return game::preview(source_in(form), form.text("viewer"), "", {report::Format::Png})
        .map([&](const game::Preview& preview) {
            json["picture"] = "data:image/png;base64," + report::in_base64(preview.parts.front());
            return json;
        });
}

Checked<std::string> make_game(ServerParts& server, const std::string& umpire_name, const Form& form) {
    if (const auto objection = objection_to_more(server, umpire_name, false)) return refuse(*objection);
    Checked<std::string> name = folder_name_from(form.text("name"));
    if (!name) return name;
    if (is_taken(server, *name))
        return refuse_form(fmt::format("the name `{}` is taken", *name), "Choose another.");
    const io::UploadedFiles upload(form.files("files"));
    const Checked<io::Document> source = source_called(source_in(form));
    if (!source) return refuse(source.error());
    const auto seat_changes = [&](const Setting& /*setting*/) {
        std::vector<store::SeatChange> changes;
        for (const std::string& player : form.texts("computer"))
            changes.push_back({store::SeatChangeKind::Computer, player});
        return changes;
    };
    return create_served_game(server, {.id = *name, .scenario = *source}, seat_changes,
                              {.game = *name, .umpire = umpire_name, .umpire_plays = form.text("plays")})
        .map([&] { return *name; });
}

Checked<std::string> make_solo_game(ServerParts& server, const std::string& umpire_name, const Form& form) {
    if (const auto objection = objection_to_more(server, umpire_name, true)) return refuse(*objection);
    const std::string example = form.text("example");
    if (std::ranges::none_of(examples_as_json(), [&](const io::Json& each) { return each["name"] == example; }))
        return refuse_form(fmt::format("there is no example called `{}`", example), "Choose one from the list.");
    const io::UploadedFiles none({});
    const std::shared_ptr<const Setting> setting = game::outline_of(example).value().setting;
    const std::string side = fold(form.text("side"));
    if (side != fold(setting->sides.first) && side != fold(setting->sides.second))
        return refuse_form("no side has been chosen",
                           fmt::format("Choose {} or {}.", setting->sides.first, setting->sides.second));
    const Seat own =
        setting->players[chief_of(*setting, side == fold(setting->sides.first) ? Side::First : Side::Second)];

    const std::string stem = example == "tutorial" ? tutorial_name : example;
    std::string name = stem;
    for (int number = 2; is_taken(server, name); ++number) name = fmt::format("{}-{}", stem, number);
    const bool follows_manual = example == "tutorial" && !form.flag("fresh_dice");
    return create_served_game(server,
                              {.id = name,
                               .scenario = source_called(example).value(),
                               .seed = follows_manual ? std::optional<std::string>(tutorial_seed) : std::nullopt},
                              [&](const Setting& made) { return seats_for_solo(made, own); },
                              {.game = name, .umpire = umpire_name, .umpire_plays = own.name, .is_solo = true})
        .map([&] {
            return hosting::player_url("", hosting::read_access(folder_for(server, name)).links.at(0).token);
        });
}

}  // namespace galloper::channels
