#include "game/audit/held_report.hpp"

#include <gtest/gtest.h>

#include "battle/fog/build_view.hpp"
#include "campaign/campaign_file.hpp"
#include "io/files/json_extent.hpp"
#include "io/json/json.hpp"
#include "io/json/view_json.hpp"
#include "io/scenario/read_scenario.hpp"
#include "support/map_play.hpp"

namespace galloper::testing {
namespace {

using FieldChanges = std::vector<std::pair<std::string, io::Json>>;

bool is_called_damaged(const std::string& report) {
    const Checked<game::HeldReport> held = game::read_held_report({"report", report});
    return !held && held.error().text().find("this report is damaged") != npos;
}

void expect_each_change_refused(const battle::World& world, const FieldChanges& changes) {
    const io::Json report = io::Json::parse(io::view_to_json(battle::observe(world, {0})));
    EXPECT_TRUE(game::read_held_report({"report", report.dump()}));
    for (const auto& [field, value] : changes) {
        io::Json changed = report;
        changed.at(io::Json::json_pointer(field)) = value;
        EXPECT_TRUE(is_called_damaged(changed.dump())) << field;
    }
}

TEST(HeldReport, OfABattleIsRefusedIfAPartIsImpossible) {
    expect_each_change_refused(battle::open_battle(set_up(io::find_scenario("tutorial").value().bytes), {}),
                               {{"/holders", io::Json::array()},
                                {"/players/1/side", "South"},
                                {"/table/width", 0},
                                {"/terrain/0/points", io::Json::array()},
                                {"/turn", 1e300},
                                {"/units/0/at/0", 999'999'999},
                                {"/units/0/full_strength", 0}});
}

TEST(HeldReport, OfAMapIsRefusedIfAPartIsImpossible) {
    expect_each_change_refused(open_map(campaign::find_campaign("the-road-north").value().bytes, {}),
                               {{"/forces/0/head/place", 99},
                                {"/map/places/0/at/0", 999'999'999},
                                {"/map/places/0/kind", "palace"},
                                {"/map/roads/0/through", io::Json::array({1, 1})},
                                {"/places_held", io::Json::array()}});
}

TEST(HeldReport, IsRefusedIfItIsNestedWithoutEnd) {
    const std::string json = std::string(200'000, '[') + std::string(200'000, ']');
    EXPECT_TRUE(is_called_damaged(json));
    EXPECT_TRUE(is_called_damaged(R"(<p>{}</p><script id="galloper-view">)" + json + "</script>"));
}

TEST(JsonExtent, LeavesOutStringsAndWhateverFollows) {
    const io::JsonExtent extent = io::extent_of_json(R"(99999 {"a\"[[[ 9999": [[], [-2.5e2, 7]]} [[[[[99999)");
    EXPECT_EQ(extent.depth, 3U);
    EXPECT_EQ(extent.largest_number, 250);
}

}  // namespace
}  // namespace galloper::testing
