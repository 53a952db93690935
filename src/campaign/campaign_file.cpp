#include "campaign/campaign_file.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "base/core/lists.hpp"
#include "io/files/embedded_files.hpp"
#include "io/files/uploaded_files.hpp"
#include "io/json/saved_theatre.hpp"
#include "io/json/stored_json.hpp"
#include "io/scenario/scenario_parts.hpp"
#include "io/yaml/parse_file.hpp"

namespace galloper::campaign {

void describe(auto& io, io::Is<CampaignBattle> auto& battle) {
    io("name", battle.name);
    io("next", battle.next);
    io("scenario", battle.scenario);
    io("rules", battle.rules);
    io.some("units", battle.units);
    std::optional<int> points = battle.points == 1 ? std::nullopt : std::optional(battle.points);
    io.some("points", points);
    if constexpr (std::remove_reference_t<decltype(io)>::reads) battle.points = points.value_or(1);
}

void describe(auto& io, io::Is<Campaign> auto& campaign) {
    io("name", campaign.name);
    io("about", campaign.about);
    io::describe_experience(io, campaign);
    io("battles", campaign.battles);
}

namespace {

constexpr std::string_view campaign_file = "/campaign.yaml";
constexpr int usual_stragglers = 30;
constexpr int usual_disbanded_below = 20;

std::string sides_and_players_of(const Setting& setting) {
    PerSide<Strings> players;
    for (const Seat& seat : setting.players) players[seat.side].push_back(seat.name);
    for (const Side side : both_sides) std::ranges::sort(players[side]);
    return fmt::format("{} ({}), then {} ({})", setting.sides.first, join(players.first, ", "),
                       setting.sides.second, join(players.second, ", "));
}

Strings only_in(const std::set<std::string>& names, const std::set<std::string>& others) {
    std::set<std::string> folded;
    for (const std::string& name : others) folded.insert(fold(name));
    Strings own(names.begin(), names.end());
    std::erase_if(own, [&](const std::string& name) { return folded.contains(fold(name)); });
    return own;
}

std::string numbers_in(std::string name) {
    std::erase_if(name, [](char c) { return !is_digit(c); });
    return name;
}

class CampaignReader {
public:
    explicit CampaignReader(Campaign& campaign) : campaign_(campaign) {}

    void read_battles(const io::YamlValue& list) {
        io::NameBook names("Each battle needs a name of its own.");
        std::vector<io::YamlMap> forms;
        if (list && list.items().empty())
            list.error("a campaign needs a battle", "Add one, with its `name` and `scenario`.");
        for (const io::YamlValue& item : list.items()) {
            const io::YamlMap& form =
                forms.emplace_back(item, "a battle", Strings{"name", "scenario", "next", "points"});
            campaign_.battles.push_back(
                {.name = names.claim(form.need("name")), .points = form["points"].whole({0, 1000}, 1)});
            if (form.need("scenario")) read_scenario_of(form["scenario"], campaign_.battles.back());
        }
        if (list.diagnostics().errors() > 0) return;
        for (std::size_t i = 0; i < forms.size(); ++i) campaign_.battles[i].next = read_next(forms[i]["next"], i);
        for (std::size_t i = 1; i < forms.size(); ++i) {
            const auto leads_to_it = [&](const CampaignBattle& other) {
                return contains(other.next, campaign_.battles[i].name);
            };
            if (std::ranges::none_of(campaign_.battles, leads_to_it))
                list.diagnostics().warn(forms[i].value().origin(),
                                        fmt::format("no battle leads to {}", campaign_.battles[i].name),
                                        "Name it in an earlier battle's `next`.");
        }
    }

    [[nodiscard]] const RuleBook* rules() const { return tables_.empty() ? nullptr : &tables_.front().rules(); }

private:
    void read_scenario_of(const io::YamlValue& name, CampaignBattle& battle) {
        const Checked<io::Document> file = scenario_named(name).and_then(
            [](const io::Document& saved) { return io::as_meant(saved, io::FileKind::Scenario); });
        const Checked<io::YamlNode> root =
            file.and_then([](const io::Document& document) { return io::parse_yaml(document); });
        if (!root) return name.diagnostics().add(root.error());
        Diagnostics own;
        io::ScenarioOptions scenario_options{"campaign"};
        scenario_options.find_units = [&](const WrittenText& named, Side side) {
            return io::units_beside(named, side).map([&](io::Document csv) {
                battle.units.resize(both_sides.size());
                battle.units[static_cast<std::size_t>(side)] = io::plain_text(csv, io::Tabs::Kept).value_or("");
                return csv;
            });
        };
        std::optional<io::Scenario> scenario = io::read_scenario(io::whole_file(*root, own), scenario_options);
        name.diagnostics().add(own);
        if (!scenario) return;
        battle::World& table = scenario->world;
        battle.scenario = file->bytes;
        battle.rules = table.rules().frozen;
        if (!tables_.empty() &&
            sides_and_players_of(*table.setting) != sides_and_players_of(*tables_.front().setting))
            name.error(fmt::format("this battle has {}, and the first has {}", sides_and_players_of(*table.setting),
                                   sides_and_players_of(*tables_.front().setting)),
                       "Give every scenario the same sides and players. One who has no part in a battle can have "
                       "`commands: []`.");
        warn_of_renaming(table, name);
        tables_.push_back(std::move(table));
    }

    // A unit carries its losses by its name. Two that differ in a number, like 1st Foot and 2nd Foot, are two
    // units.
    void warn_of_renaming(const battle::World& table, const io::YamlValue& where) const {
        const auto names_in = [](const battle::World& world, Side side, std::set<std::string>& names) {
            for (const Unit& unit : world.units) {
                if (unit.side == side && !is_block(unit) && unit.parent.empty()) names.insert(unit.name);
            }
        };
        for (const Side side : both_sides) {
            std::set<std::string> before;
            std::set<std::string> now;
            for (const battle::World& earlier : tables_) names_in(earlier, side, before);
            names_in(table, side, now);
            std::map<std::string, Strings> absent;
            for (const std::string& name : only_in(before, now)) absent[numbers_in(name)].push_back(name);
            for (const std::string& name : only_in(now, before)) {
                if (const auto meant = nearest_spelling(name, absent[numbers_in(name)]))
                    where.diagnostics().warn(
                        where.origin(),
                        fmt::format("{} is new in this battle, and will not have the losses of {}", name, *meant),
                        "If they are one unit, spell its name the same way in each scenario.");
            }
        }
    }

    // Only a later battle can follow, so that every campaign ends. A battle with no `next` is followed by the one
    // that is listed after it.
    [[nodiscard]] Strings read_next(const io::YamlValue& next, std::size_t index) const {
        Strings later = names_of(campaign_.battles);
        later.erase(later.begin(), later.begin() + static_cast<std::ptrdiff_t>(index) + 1);
        later.emplace_back("none");
        const auto battle_in = [&](const io::YamlValue& name) {
            const std::size_t chosen = name.choice(later, "a battle that is listed after this one").value_or(0);
            return chosen + 1 == later.size() ? "" : later[chosen];
        };
        if (!next || !next.node()->is(io::YamlNode::Kind::Map)) {
            const std::string always = battle_in(next);
            return {always, always, always};
        }
        const PerSide<std::string>& sides = tables_.front().setting->sides;
        const Strings outcomes{fold(sides.first), fold(sides.second), "draw"};
        const io::YamlMap form(next, "`next`", outcomes);
        return {battle_in(form.need(outcomes[0])), battle_in(form.need(outcomes[1])),
                battle_in(form.need(outcomes[2]))};
    }

    Campaign& campaign_;
    std::vector<battle::World> tables_;
};

}  // namespace

Checked<io::Document> scenario_named(const io::YamlValue& name) {
    const std::string beside = (std::filesystem::path(name.origin().file).parent_path() / name.term()).string();
    if (const auto text = io::find_asset(name.origin().file) ? io::find_asset(beside) : std::nullopt)
        return io::Document{beside, std::string(*text)};
    if (io::is_file(beside)) return io::read_document(beside);
    if (contains(io::built_in_scenarios(), replace_all(fold(name.term()), " ", "-")))
        return io::find_scenario(name.term());
    return refuse(
        name.origin(), fmt::format("there is no scenario called `{}`", name.text()),
        suggest(name.text(), io::files_beside(beside), "Name a file beside this one, or a built-in scenario."));
}

battle::Experience read_experience(const io::YamlMap& form, const RuleBook* rules) {
    const io::YamlMap own(form["experience"], "`experience`", {"winners", "losers", "promotions"});
    battle::Experience experience{form["stragglers"].percent({0, 100}, usual_stragglers),
                                  form["disbanded below"].percent({0, 100}, usual_disbanded_below),
                                  own["winners"].percent({-100, 100}), own["losers"].percent({-100, 100})};
    if (rules == nullptr) return experience;
    for (const auto& [from, to] : own["promotions"].entries()) {
        const auto lower = from.choice(rules->qualities, "a quality in these rules");
        const auto higher = to.choice(rules->qualities, "a quality in these rules");
        if (lower && higher) experience.promotions.push_back({rules->qualities[*lower], rules->qualities[*higher]});
    }
    return experience;
}

Strings built_in_campaigns() {
    return io::examples_with(campaign_file);
}

Checked<io::Document> find_campaign(const std::string& name) {
    if (io::is_file(name)) return io::read_document(name);
    const std::string path = fmt::format("examples/{}{}", replace_all(fold(name), " ", "-"), campaign_file);
    if (const auto text = io::find_asset(path)) return io::Document{path, std::string(*text)};
    const Strings known = built_in_campaigns();
    return refuse({name}, "there is no such campaign file, and no built-in campaign of that name",
                  suggest(name, known, fmt::format("Check the file's name, or use {}.", list_with(known, "or"))));
}

std::optional<Campaign> read_campaign(const io::YamlValue& file) {
    const io::YamlMap form(file, "a campaign",
                           {"format", "name", "about", "stragglers", "disbanded below", "experience", "battles"});
    io::check_format(form);
    Campaign campaign{{}, form.need("name").name(), form["about"].prose()};
    CampaignReader reader(campaign);
    reader.read_battles(form.need("battles"));
    static_cast<battle::Experience&>(campaign) = read_experience(form, reader.rules());
    return file.diagnostics().errors() > 0 ? std::nullopt : std::optional(std::move(campaign));
}

io::Scenario table_for(const Campaign& campaign, const CampaignBattle& battle,
                       io::ScenarioOptions scenario_options) {
    scenario_options.is_stored = true;
    scenario_options.find_rules = [&](const WrittenText& /*name*/) { return io::read_stored_rules(battle.rules); };
    scenario_options.find_units = [&](const WrittenText& name, Side side) {
        return io::Document{name.text, battle.units.at(static_cast<std::size_t>(side))};
    };
    const Checked<io::YamlNode> root = io::parse_yaml({battle.name, battle.scenario});
    Diagnostics said_already;
    std::optional<io::Scenario> scenario =
        root ? io::read_scenario(io::whole_file(*root, said_already), scenario_options) : std::nullopt;
    if (!scenario)
        throw MachineFailure(fmt::format("the campaign's stored scenario for {} is damaged", battle.name));
    Setting& setting = battle::alter_setting(scenario->world);
    setting.campaign = campaign.name;
    if (&battle == &campaign.battles.front() && !campaign.about.empty())
        setting.about = campaign.about + "\n\n" + setting.about;
    scenario->world.engagement = battle.name;
    return std::move(*scenario);
}

std::string save_campaign(const Campaign& campaign) {
    return io::save_stored(campaign);
}

Campaign load_campaign(std::string_view text) {
    return io::load_stored<Campaign>(text, "campaign.json");
}

}  // namespace galloper::campaign
