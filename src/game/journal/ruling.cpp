#include "game/journal/ruling.hpp"

#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "battle/fog/build_view.hpp"
#include "battle/fog/sketch_map.hpp"
#include "battle/turn/scheduled_events.hpp"
#include "battle/turn/turn.hpp"
#include "battle/turn/victory.hpp"
#include "battle/world/barred_entries.hpp"
#include "battle/world/unit_ownership.hpp"
#include "campaign/map_day.hpp"
#include "game/find_by_name.hpp"
#include "game/intake.hpp"
#include "game/journal/ruling_aims.hpp"
#include "game/journal/ruling_map.hpp"
#include "game/journal/ruling_map_news.hpp"
#include "game/journal/ruling_serials.hpp"
#include "game/journal/ruling_units.hpp"
#include "io/files/file_limits.hpp"
#include "io/json/saved_game.hpp"
#include "io/rules/load_rules.hpp"
#include "io/scenario/scenario_parts.hpp"
#include "report/text/ruling_changes.hpp"

namespace galloper::game {
namespace {

Strings keys_for_a_battle() {
    return {"add",   "remove",     "terrain",           "remove terrain", "visibility", "rules",
            "turns", "objectives", "remove objectives", "victory",        "light",      "serials"};
}

Strings keys_for_the_map() {
    return {"forces", "places", "bridges", "days"};
}

Strings keys_of_a_ruling() {
    Strings keys{"format", "why", "announce", "tell", "units", "reveal", "hand over", "end", "weather"};
    add_all(keys, keys_for_a_battle());
    add_all(keys, keys_for_the_map());
    return keys;
}

void check_keys_fit(const io::YamlMap& form, bool is_map) {
    for (const std::string& key : is_map ? keys_for_a_battle() : keys_for_the_map()) {
        if (form[key].node() == nullptr) continue;
        if (is_map)
            form[key].error(
                fmt::format("`{}` is for a battle, and this ruling is for the map", key),
                "On the map, use `forces`, `units`, `places`, `bridges`, `weather`, `days` or `reveal`.");
        else
            form[key].error(fmt::format("`{}` is for the map of a campaign, and this ruling is for a battle", key),
                            "In a battle, use `units`, `objectives`, `terrain` or `turns`.");
    }
}

io::YamlNode map_of(const Origin& origin, const std::string& key, io::YamlNode value) {
    return {.kind = io::YamlNode::Kind::Map,
            .origin = origin,
            .keys = {{io::YamlNode::Kind::Text, {}, origin, key}},
            .items = {std::move(value)}};
}

io::Rules rules_under(const io::YamlMap& form, const battle::World& world) {
    io::Rules rules = io::read_stored_rules(world.rules().frozen).value();
    const auto merge_rules = [&](const io::YamlNode& changes) {
        const Checked<io::Rules> amended = io::amend_rules(*rules, changes);
        amended ? static_cast<void>(rules = *amended) : form.value().diagnostics().add(amended.error());
    };
    if (form["rules"] && !form["rules"].node()->is(io::YamlNode::Kind::Map)) {
        form["rules"].error("`rules` takes the changes themselves",
                            "Write them under it as in a house rule's file, like `types: {infantry: {move: 8}}`.");
    } else if (form["rules"] && form["rules"].node()->find("extends") != nullptr) {
        form["rules"].error("a ruling cannot change which rules the game's own extend",
                            "Write the changes themselves under `rules`.");
    } else if (form["rules"]) {
        merge_rules(*form["rules"].node());
    }
    if (const io::YamlValue range = form["visibility"]; range && range.length(-1_in) >= Length{}) {
        merge_rules(map_of(range.origin(), "sight", map_of(range.origin(), "range", *range.node())));
        if (world.setting->fog == Fog::Table)
            range.diagnostics().warn(range.origin(),
                                     "under `fog: table` everything is seen, whatever the visibility",
                                     "Change the weapons' ranges under `rules`.");
    }
    if (rules->phases != world.rules().phases)
        form["rules"].error("the phases cannot be changed in mid-game",
                            "Every standing order is written in them, so leave `turn` as it is.");
    return rules;
}

// A new feature that has the name of an old one takes its place.
Features terrain_under(const io::YamlMap& form, const battle::World& world, const RuleBook& rules) {
    Features features = world.field().ground().features();
    Strings named = names_of(features);
    std::erase(named, "");
    for (const io::YamlValue& name : form["remove terrain"].items()) {
        if (const auto index = name.choice(named, "the name of any terrain"))
            std::erase_if(features, [&](const Feature& feature) { return feature.name == named[*index]; });
    }
    for (Feature& feature : io::read_features(form["terrain"], rules, world.field().table(), features)) {
        const auto old = std::ranges::find_if(features, [&](const Feature& other) {
            return !other.name.empty() && fold(other.name) == fold(feature.name);
        });
        (old != features.end() ? *old : features.emplace_back()) = std::move(feature);
    }
    for (const Feature& feature : features) {
        if (find_named(rules.terrain, feature.kind) == nullptr)
            form["rules"].error(fmt::format("the table has {}, which these rules would not know", feature.kind),
                                "Keep that kind of terrain.");
    }
    return features;
}

void check_units_can_stand(const battle::World& world, const io::YamlValue& where) {
    const Strings entries = entries_of(world.field());
    for (const Unit& unit : world.units) {
        const auto barrier = on_table(unit) && !is_block(unit)
                                 ? world.field().router(unit.type->arm).barrier_at(unit.pose.at)
                                 : std::nullopt;
        if (barrier)
            where.error(fmt::format("{} would stand in {}, where it cannot go", unit.name,
                                    feature_text(world.field().feature(*barrier))),
                        "Move it clear, under `units`.");
        if (unit.enters && !on_table(unit) && !is_out(unit) && !contains(entries, unit.enters->at))
            where.error(fmt::format("{} has yet to come on at {}", unit.name, unit.enters->at),
                        "Keep that entry, or give the unit another with `enters`.");
    }
    for (const battle::BarredEntry& barred : battle::barred_entries(world))
        where.error(barred.cause, barred.remedy);
}

void check_exits_remain(const battle::World& world, const io::YamlValue& removed) {
    for (const VictoryCondition& condition : world.conditions) {
        for (const Requirement& requirement : condition.requirements) {
            const auto serves = [&](const std::string& entry) {
                return counts_way_off(requirement, world.field(), entry_called(world.field(), entry));
            };
            if (requirement.kind == RequirementKind::Exit &&
                std::ranges::none_of(entries_of(world.field()), serves))
                removed.error(
                    fmt::format("the victory condition `{}` would have no way off", requirements_text(condition)),
                    "Keep the road and its entry, or give new conditions under `victory`.");
        }
    }
}

// Returns the player of that name, or all the players of the side of that name.
std::vector<PlayerId> players_called(const battle::World& world, const io::YamlValue& name) {
    const Setting& setting = *world.setting;
    Strings known = names_of(setting.players);
    known.insert(known.end(), {setting.sides.first, setting.sides.second});
    const std::optional<std::size_t> index = name.choice(known, "a player or a side");
    std::vector<PlayerId> players = world.players.ids();
    std::erase_if(players, [&](PlayerId id) {
        return !index ||
               (*index < setting.players.size() ? id.index != *index
                                                : setting.sides[setting.players[id].side] != known[*index]);
    });
    return players;
}

std::map<PlayerId, Strings> reveal_units(battle::World& world, const io::YamlValue& reveal) {
    std::map<PlayerId, Strings> reveals;
    for (const auto& [name, list] : reveal.entries()) {
        std::vector<UnitId> units;
        for (const io::YamlValue& item : list.items()) {
            const std::optional<UnitId> id = unit_called(world, item);
            if (id && !on_table(world.units[*id]))
                item.error(fmt::format("{} is not on the table", world.units[*id].name),
                           "Say what is known of it under `tell`.");
            if (id) units.push_back(*id);
        }
        for (const PlayerId player : players_called(world, name)) {
            const Side side = world.setting->players[player].side;
            battle::learn_from_sketch(world, player, battle::sketch_of(world, units, side), side);
            Strings shown;
            for (const UnitId id : units)
                shown.push_back(fmt::format("{} at {}",
                                            is_block(world.units[id]) ? "a march block" : world.units[id].name,
                                            point_text(world.units[id].pose.at)));
            if (!shown.empty())
                reveals[player].push_back(fmt::format("The umpire shows you {}.", list_with(shown, "and")));
        }
    }
    return reveals;
}

std::map<PlayerId, Strings> reveal_on_map(battle::World& world, const io::YamlValue& reveal) {
    std::map<PlayerId, Strings> reveals;
    for (const auto& [name, list] : reveal.entries()) {
        for (const auto& [id, told] : show_on_map(world, list, players_called(world, name)))
            add_all(reveals[id], told);
    }
    return reveals;
}

void hand_over(battle::World& world, const io::YamlValue& commands) {
    for (const auto& [name, heir] : commands.entries()) {
        const auto index = heir.choice(names_of(world.setting->players), "a player");
        if (!heir)
            name.error(fmt::format("nobody is named for {}", name.text()),
                       "Write the player's name after the colon.");
        if (!index) continue;
        const Seat& seat = world.setting->players[{*index}];
        const auto command =
            std::ranges::find_if(world.commands, [&, wanted = fold(name.text())](const Command& each) {
                return each.side == seat.side && fold(each.name) == wanted;
            });
        if (command != world.commands.end())
            command->player = seat.name;
        else
            name.error(fmt::format("{}'s side has no command called `{}`", seat.name, name.text()),
                       suggest(name.text(), names_of(world.commands), "Only a whole command can be handed over."));
    }
}

void end_by_ruling(battle::World& world, const io::YamlValue& end) {
    const PerSide<std::string>& sides = world.setting->sides;
    const auto choice = end.choice({sides.first, sides.second, "draw", "by the score"}, "a winner");
    if (!choice) return;
    Result result{.ending = Ending::Ruling,
                  .scores = world.theatre ? campaign::campaign_scores(world) : battle::scores_of(world)};
    const int lead = result.scores.first.points() - result.scores.second.points();
    if (*choice < both_sides.size()) result.winner = both_sides.at(*choice);
    if (*choice > both_sides.size() && lead != 0) result.winner = lead > 0 ? Side::First : Side::Second;
    world.result = result;
}

void list_settings(const io::YamlNode& node, const std::string& path, Strings& settings) {
    for (std::size_t i = 0; i < node.keys.size(); ++i)
        list_settings(node.items[i], path + (path.empty() ? "" : ", ") + node.keys[i].text, settings);
    if (!node.is(io::YamlNode::Kind::Map))
        settings.push_back(path + (node.is(io::YamlNode::Kind::Text) ? " is now " + node.text : ""));
}

// Returns what all the players are told. It includes changes to the ground and the rules, which everyone knows.
Strings public_news(const io::YamlMap& form, const Setting& setting) {
    Strings news{"The umpire has stepped in."};
    if (form["announce"]) news.push_back("The umpire says: " + replace_all(form["announce"].prose(), "\n", " "));
    if (form["visibility"])
        news.push_back(fmt::format("Visibility is now {}\".", exact_inches(form["visibility"].length())));
    if (form["turns"]) news.push_back(fmt::format("The battle now ends with turn {}.", form["turns"].whole({})));
    if (form["days"]) news.push_back(fmt::format("The campaign now ends with day {}.", setting.turns));
    if (form["end"]) news.push_back(fmt::format("The umpire has ended the {}.", game_word(setting)));
    Strings rules;
    if (form["rules"]) list_settings(*form["rules"].node(), "", rules);
    if (!rules.empty()) news.push_back(fmt::format("The rules have changed: {}.", join(rules, "; ")));
    Strings ground;
    for (const io::YamlValue& item : form["terrain"].items())
        ground.push_back(
            (item.node()->find("name") != nullptr ? item.node()->find("name") : item.node()->find("kind"))->text);
    for (const io::YamlValue& name : form["remove terrain"].items())
        ground.push_back(name.text() + ", which is gone");
    if (!ground.empty()) news.push_back(fmt::format("The ground has changed: {}.", join(ground, "; ")));
    return news;
}

Strings amendments_between(const View& before, const View& after) {
    return after.map ? map_amendments_between(before, after) : report::amendments_between(before, after);
}

void tell_players(battle::World& world, const io::YamlMap& form, const std::vector<View>& before) {
    for (const PlayerId id : world.players.ids()) {
        std::vector<battle::Notice>& notices = world.players[id].notices;
        for (const Strings& news :
             {public_news(form, *world.setting), amendments_between(before[id.index], battle::look(world, id))}) {
            for (const std::string& text : news) notices.push_back({world.turn, text});
        }
    }
    for (const auto& [name, words] : form["tell"].entries()) {
        for (const PlayerId id : players_called(world, name))
            battle::notify(world, id, "The umpire tells you: " + replace_all(words.prose(), "\n", " "));
    }
}

// Each of these two returns whether the ruling is free of mistakes so far.
bool change_battle(battle::World& world, const io::YamlMap& form) {
    change_units(world, form);
    change_serials(world, form["serials"]);
    change_aims(world, form);
    const std::vector<const Weather*> weather = io::read_weather_and_light(form, world.rules());
    hand_over(world, form["hand over"]);
    if (form["turns"]) battle::alter_setting(world).turns = form["turns"].whole({world.turn + 1, io::most_turns});
    if (form.value().diagnostics().errors() > 0) return false;
    check_exits_remain(world, form["remove terrain"]);
    check_units_can_stand(world, form[form["terrain"]          ? "terrain"
                                      : form["remove terrain"] ? "remove terrain"
                                                               : "units"]);
    if (form.value().diagnostics().errors() > 0) return false;
    for (const Weather* change : weather) battle::change_weather(world, change->name);
    battle::transfer_units(world);
    battle::refresh_between_turns(world);
    return true;
}

bool change_campaign(battle::World& world, const io::YamlMap& form) {
    check_keys_fit(form, true);
    change_map(world, form);
    hand_over(world, form["hand over"]);
    if (form.value().diagnostics().errors() > 0) return false;
    battle::transfer_units(world);
    campaign::refresh_map(world);
    return true;
}

}  // namespace

Ruling::Ruling(const io::YamlValue& file) : form_(file, "a ruling", keys_of_a_ruling()) {
    if (form_["format"]) io::check_format(form_);
}

std::string Ruling::reason(const std::string& given) const {
    std::string why = trim(given).empty() ? form_["why"].prose() : given;
    const io::YamlNode& file = *form_.value().node();
    const auto does_something = [](const io::YamlNode& key) {
        return fold(key.text) != "why" && fold(key.text) != "format";
    };
    if (why.empty())
        form_.value().error("a ruling needs a reason",
                            "Add `why:` and a few words. The players do not see them until the game is over.");
    if (file.is(io::YamlNode::Kind::Map) && std::ranges::none_of(file.keys, does_something))
        form_.value().error("this ruling changes nothing",
                            "Add `units`, `terrain`, `announce` or another of its keys.");
    return why;
}

void Ruling::alter_ground(battle::World& world) const {
    if (world.theatre) return;
    check_keys_fit(form_, false);
    if (!form_["rules"] && !form_["visibility"] && !form_["terrain"] && !form_["remove terrain"]) return;
    const io::Rules rules = rules_under(form_, world);
    Features features = terrain_under(form_, world, *rules);
    if (form_.value().diagnostics().errors() > 0) return;
    const battle::World before = world;
    battle::alter_setting(world).field = std::make_shared<const Battlefield>(
        rules, before.field().table(), std::move(features), before.field().weather());
    const bool loses_mechanic =
        (before.rules().blocks && !rules->blocks) || before.rules().clock.has_value() != rules->clock.has_value();
    try {
        if (!loses_mechanic) world = io::reloaded(world);
    } catch (const MachineFailure& failure) {
        form_["rules"].error(fmt::format("the game could not go on under these rules ({})", failure.what()),
                             "Keep every type and formation that is in play.");
    }
    if (loses_mechanic)
        form_["rules"].error("march blocks cannot be taken away in mid-game, nor a morale clock given or taken",
                             "Change only their figures.");
}

void Ruling::alter_troops(battle::World& world, const std::string& why) const {
    std::vector<View> before;
    for (const PlayerId id : world.players.ids()) before.push_back(battle::look(world, id));
    const View whole = battle::observe_as_umpire(world);
    if (!(world.theatre ? change_campaign : change_battle)(world, form_)) return;
    end_by_ruling(world, form_["end"]);
    tell_players(world, form_, before);
    for (const auto& [id, shown] : (world.theatre ? reveal_on_map : reveal_units)(world, form_["reveal"])) {
        for (const std::string& text : shown) battle::notify(world, id, text);
    }
    for (const Strings& news : {Strings{"A ruling: " + replace_all(why, "\n", " ")},
                                amendments_between(whole, battle::observe_as_umpire(world))}) {
        for (const std::string& text : news) world.umpire_notices.push_back({world.turn, text});
    }
    for (const PlayerId id : world.result ? std::vector<PlayerId>() : world.players.ids()) {
        if (const auto sheet = take_sheet(world, prefilled_sheet_of(world, id)); !sheet)
            form_.value().error(
                fmt::format("{}'s standing orders could not be played after this: {}",
                            world.setting->players[id].name, sheet.error().in_file_order().front().cause),
                "Make a smaller change.");
    }
}

}  // namespace galloper::game
