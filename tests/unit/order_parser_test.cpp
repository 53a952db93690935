#include <gtest/gtest.h>

#include <map>
#include <set>

#include "io/rules/load_rules.hpp"
#include "orders/check/name_index.hpp"
#include "orders/language/line_kinds.hpp"
#include "orders/language/parse_line.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

// A view with nothing in it but some places, three enemies and some friends to name.
class Writer {
public:
    explicit Writer(const std::string& rules) {
        auto setting = std::make_shared<Setting>();
        setting->field =
            std::make_shared<Battlefield>(io::load_rules({rules}).value(), Table{48_in, 36_in}, Features());
        for (const char* name : {"Farm", "Copse", "Post road", "Fox and Hounds"})
            setting->objectives.push_back({name});
        view_.setting = setting;
        view_.contacts = {{}, {.name = "Hussars"}, {.name = "Guards"}};
        lexicon_ = NameIndex(view_).lexicon();
        for (const char* name : {"42nd Foot", "1st Brigade", "Guards"}) lexicon_.friends.add(name, name);
    }

    [[nodiscard]] Line line(std::string_view text) const {
        auto parsed = parse_line(text, lexicon_);
        if (!parsed) throw std::runtime_error(std::string(text) + ": " + parsed.error().cause);
        return *parsed;
    }

    [[nodiscard]] Step step(std::string_view text) const { return line(text).stages.at(0).action.at(0); }
    [[nodiscard]] Condition condition(const std::string& text) const {
        return line("if " + text + ": hold").stages.at(0).condition;
    }
    [[nodiscard]] Clause clause(const std::string& text) const { return condition(text).at(0).at(0); }

    [[nodiscard]] std::string meaning(std::string_view text, Audience audience = Audience::Troops) const {
        return paraphrase(view_, line(text), audience);
    }

    // Returns the refusal as `column: cause. Remedy.`
    [[nodiscard]] std::string refusal(std::string_view text) const {
        const auto parsed = parse_line(text, lexicon_);
        if (parsed) return "accepted";
        const Diagnostic error = placed(parsed.error(), {.column = 1});
        return std::to_string(error.origin.column) + ": " + error.cause + ". " + error.remedy;
    }

private:
    View view_;
    Lexicon lexicon_;
};

const Writer& writer(const std::string& rules = "napoleonic") {
    static std::map<std::string, Writer> writers;
    return writers.try_emplace(rules, rules).first->second;
}

using Examples = std::vector<std::pair<std::string, std::string>>;

TEST(OrderActions, MovesHaveTheirPlacesAndDistances) {
    const Step move = writer().step("move to (40, 14.5) via Copse, via the Farm facing NW");
    EXPECT_EQ(move.verb, Verb::MoveTo);
    EXPECT_EQ(move.place.value().at, (Point{40000, 14500}));
    EXPECT_EQ(names_of(move.via), (Strings{"Copse", "Farm"}));
    EXPECT_EQ(move.facing, Bearing(315));

    const Step follow = writer().step("follow Post road to Farm");
    EXPECT_EQ(follow.road.value().name, "Post road");
    EXPECT_EQ(follow.place.value().name, "Farm");

    EXPECT_EQ(writer().step("advance").distance, std::nullopt);
    EXPECT_EQ(writer().step("advance 2.5 inches").distance, 2500_mil);
    EXPECT_EQ(writer().step("fall back 3").distance, 3_in);
    EXPECT_EQ(writer().step("fall back to Farm").place.value().name, "Farm");
    EXPECT_FALSE(writer().step("take cover").place);
    EXPECT_EQ(writer().step("take cover in Copse").place.value().name, "Copse");
    EXPECT_EQ(writer().step("exit by Farm").place.value().name, "Farm");
    EXPECT_EQ(writer().step("haul guns to Farm").place.value().name, "Farm");
    EXPECT_EQ(writer().step("join our 42nd foot").friend_name, "42nd Foot");
}

TEST(OrderActions, AttacksSayHowTheTargetIsChosen) {
    EXPECT_EQ(writer().step("fire").aim, TargetChoice::Enemy);
    EXPECT_EQ(writer().step("fire at best").aim, TargetChoice::Best);
    EXPECT_EQ(writer().step("charge E1").aim, TargetChoice::Named);
    EXPECT_EQ(writer().step("charge the Hussars").contact, ContactId{1});
    EXPECT_EQ(writer().step("snipe").aim, TargetChoice::None);
    EXPECT_EQ(writer().step("snipe at E3").contact, ContactId{2});
}

TEST(OrderActions, DrillHasItsFormationOrDirection) {
    EXPECT_EQ(writer().step("form square").formation->name, "square");
    EXPECT_EQ(writer().step("unlimber").formation->name, "unlimbered");
    EXPECT_EQ(writer().step("wheel left 45").wheel, -45);
    EXPECT_EQ(writer().step("wheel right 90 degrees").wheel, 90);
    EXPECT_EQ(writer().step("face 135").facing, Bearing(135));
    EXPECT_EQ(writer().step("face Farm").place.value().name, "Farm");
    EXPECT_EQ(writer().step("face 42nd Foot").friend_name, "42nd Foot");
    EXPECT_EQ(writer().step("face enemy").aim, TargetChoice::Enemy);

    const Step deploy = writer("battalion").step("deploy from (10, 20) to (30, 20) in ordre mixte facing N");
    EXPECT_EQ(deploy.place.value().at, (Point{10000, 20000}));
    EXPECT_EQ(deploy.far_end.value().at, (Point{30000, 20000}));
    EXPECT_TRUE(deploy.in_ordre_mixte);
    EXPECT_EQ(deploy.facing, Bearing(0));
}

TEST(OrderActions, OrdersToMarchBlocksNameBlocksAndTroops) {
    EXPECT_EQ(writer().step("send 2 blocks to Farm").blocks, 2);
    EXPECT_EQ(writer().step("materialize at Farm facing E").facing, Bearing(90));
    EXPECT_TRUE(writer().step("reveal all").troops.empty());
    EXPECT_EQ(writer().step("reveal all, dropping the head").dropping, DroppedEnd::Head);

    const Step reveal = writer().step("reveal 42nd Foot at Farm, and 1st Brigade");
    EXPECT_EQ(names_of(reveal.troops), (Strings{"42nd Foot", "1st Brigade"}));
    EXPECT_EQ(reveal.troops.at(0).at.value().name, "Farm");
    EXPECT_FALSE(reveal.troops.at(1).at);
}

TEST(OrderConditions, EachKindOfTestIsRecognised) {
    const std::vector<std::tuple<std::string, ClauseSubject, ClauseTest>> examples{
        {"enemy charges", ClauseSubject::Enemy, ClauseTest::Declares},
        {"no enemy within 6", ClauseSubject::NoEnemy, ClauseTest::Within},
        {"E1 in sight", ClauseSubject::Contact, ClauseTest::InSight},
        {"enemy on flank", ClauseSubject::Enemy, ClauseTest::OnFlank},
        {"enemy is cavalry", ClauseSubject::Enemy, ClauseTest::IsArm},
        {"1st Brigade at Farm", ClauseSubject::Friend, ClauseTest::At},
        {"in square", ClauseSubject::Self, ClauseTest::InFormation},
        {"we are in cover", ClauseSubject::Self, ClauseTest::InCover},
        {"42nd Foot is routing", ClauseSubject::Friend, ClauseTest::HasStatus},
        {"morale below 50", ClauseSubject::Self, ClauseTest::MoraleBelow},
        {"strength below 300", ClauseSubject::Self, ClauseTest::StrengthBelow},
        {"we hold Farm", ClauseSubject::Battle, ClauseTest::WeHold},
        {"from turn 4", ClauseSubject::Battle, ClauseTest::FromTurn}};
    for (const auto& [text, subject, test] : examples) {
        const Clause clause = writer().clause(text);
        EXPECT_EQ(clause.subject, subject) << text;
        EXPECT_EQ(clause.test, test) << text;
        EXPECT_FALSE(clause.negated) << text;
    }
}

TEST(OrderConditions, ATestKeepsWhatItAsksAbout) {
    EXPECT_EQ(writer().clause("enemy cavalry within 8").only_arm, Arm::Cavalry);
    EXPECT_EQ(writer().clause("enemy cavalry within 8").distance, 8_in);
    EXPECT_EQ(writer().clause("enemy falls back").stance, Stance::FallsBack);
    EXPECT_EQ(writer().clause("enemy forms square").formation->name, "square");
    EXPECT_EQ(writer().clause("enemy fires at 42nd Foot").friend_name, "42nd Foot");
    EXPECT_EQ(writer().clause("Hussars is disordered").contact, ContactId{1});
    EXPECT_EQ(writer().clause("Hussars is disordered").status, Status::Disordered);
    EXPECT_EQ(writer().clause("strength below 1,200").number, 1200);
    EXPECT_EQ(writer().clause("after turn 3").number, 4);
}

TEST(OrderConditions, NotAppliesToOneClause) {
    for (const char* text :
         {"not in cover", "we are not disordered", "enemy is not routing", "before turn 4", "we do not hold Farm"})
        EXPECT_TRUE(writer().clause(text).negated) << text;
    EXPECT_FALSE(writer().clause("not before turn 4").negated);
    EXPECT_FALSE(writer().condition("not in cover and disordered").at(0).at(1).negated);
}

TEST(OrderSynonyms, OtherWordingsMeanTheSame) {
    for (const auto& [other, usual] :
         Examples{{"materialise", "materialize"},
                  {"deploy light troops", "deploy skirmishers"},
                  {"send out skirmishers", "deploy skirmishers"},
                  {"fire at will", "fire"},
                  {"fire on the nearest enemy", "fire"},
                  {"fire at the best target", "fire at best"},
                  {"snipe at leaders", "snipe"},
                  {"advance to Farm", "move to Farm"},
                  {"march to Farm", "move to Farm"},
                  {"move to 40, 14", "move to (40, 14)"},
                  {"retire 3", "fall back 3"},
                  {"advance on E1 with the bayonet", "charge E1"},
                  {"take the Farm with the bayonet", "attack Farm"},
                  {"move up and relieve 42nd Foot", "relieve 42nd Foot"},
                  {"skirmish towards Farm", "form skirmish then move to Farm"},
                  {"throw out skirmishers", "form skirmish"},
                  {"advance on E1 and fire", "advance to within 4 of E1 then fire"},
                  {"retreat to Farm by way of Copse", "move to Farm via Copse"},
                  {"advance 2,5", "advance 2.5"},
                  {"retire 2,5", "fall back 2.5"},
                  {"hold the Farm", "defend Farm"},
                  {"storm Farm", "attack Farm"},
                  {"retreat to Farm", "withdraw to Farm"},
                  {"give E1 a volley", "fire at E1"},
                  {"concentrate on E1", "fire at E1"},
                  {"target infantry, not guns", "fire at infantry"},
                  {"fall back 4, still facing the enemy", "fall back 4"},
                  {"form a line between Farm and (9, 9)", "deploy from Farm to (9, 9)"},
                  {"form column and march to Farm", "form column then move to Farm"},
                  {"fire if enemy charges", "if enemy charges: fire"},
                  {"fix bayonets and go in against E1", "charge E1"},
                  {"evacuate the Copse and retire to Farm", "withdraw to Farm"},
                  {"hold your ground, not a step back", "stand fast"},
                  {"advance 6 but do not charge", "advance 6"},
                  {"follow 42nd Foot, keeping 4 inches behind", "keep 4 behind 42nd Foot"},
                  {"cover the right flank of 1st Brigade", "keep 3 right of 1st Brigade"},
                  {"cover 1st Brigade's retreat", "screen 1st Brigade"},
                  {"drive E1 out of the Farm", "attack Farm"},
                  {"deny the Farm to the enemy", "defend Farm"},
                  {"ride over to the Farm by the quickest route", "move to Farm"},
                  {"wait two turns then advance", "stand fast for 2 turns then advance"},
                  {"counter-battery fire", "fire at artillery"},
                  {"hold fire until they are within 2", "hold fire until enemy within 2"},
                  {"if charged: square", "if enemy charges: form square"},
                  {"if shaken: rally", "if morale below 50: rally"},
                  {"if E1 or E2 within 6: rally", "if E2 within 6 or E1 within 6: rally"},
                  {"  MOVE  to \"farm\".", "move to Farm"},
                  {"advance 4\"", "advance 4"},
                  {"advance, then fire and then hold", "advance then fire then hold"},
                  {"if unsteady, rally", "if disordered: rally"},
                  {"if the enemy charges us: fire", "if enemy charges: fire"},
                  {"if morale is below 50%: hold", "if morale below 50: hold"}})
        EXPECT_EQ(writer().meaning(other), writer().meaning(usual)) << other;
}

TEST(OrderPrecedence, AndBindsTighterThanOr) {
    const Condition condition = writer().condition("enemy charges or enemy within 4 and in cover or from turn 3");
    ASSERT_EQ(condition.size(), 3U);
    EXPECT_EQ(condition[0].size(), 1U);
    EXPECT_EQ(condition[1].size(), 2U);
    EXPECT_EQ(condition[2].size(), 1U);
}

TEST(OrderPrecedence, AndBindsTighterThanThenAndEveryStageHasTheCondition) {
    const Line line = writer().line("if enemy within 4: form line and fire then charge");
    ASSERT_EQ(line.stages.size(), 2U);
    EXPECT_EQ(line.stages[0].action.size(), 2U);
    EXPECT_EQ(line.stages[1].action.at(0).verb, Verb::Charge);
    EXPECT_EQ(line.stages[1].condition.at(0).at(0).distance, 4_in);
}

TEST(OrderPrecedence, TheLongestVerbOrNameIsTaken) {
    EXPECT_EQ(writer().step("hold fire").verb, Verb::HoldFire);
    EXPECT_EQ(writer().step("deploy skirmishers").verb, Verb::DeploySkirmishers);
    EXPECT_EQ(writer().step("move to Fox and Hounds").place.value().name, "Fox and Hounds");
}

TEST(OrderPrecedence, ANameThatBothSidesUseIsDecidedByTheQuestion) {
    EXPECT_EQ(writer().clause("Guards within 6").subject, ClauseSubject::Contact);
    EXPECT_EQ(writer().clause("Guards morale below 50").subject, ClauseSubject::Friend);
    EXPECT_EQ(writer().clause("our Guards in square").subject, ClauseSubject::Friend);
}

TEST(OrderKinds, SequencesPrecautionsAndRetortsAreToldApart) {
    for (const char* text : {"advance then fire", "deploy from (1, 1) to (9, 1)", "send 1 block to Farm"})
        EXPECT_TRUE(is_sequence(writer().line(text))) << text;
    EXPECT_FALSE(is_sequence(writer().line("form line and fire")));
    EXPECT_TRUE(is_precaution(writer().line("if enemy charges: form square").stages.at(0)));
    EXPECT_FALSE(is_precaution(writer().line("if no enemy charges: advance").stages.at(0)));
    EXPECT_TRUE(is_retort(writer().line("if enemy fires: fire").stages.at(0)));
    EXPECT_FALSE(is_retort(writer().line("if enemy charges: fire").stages.at(0)));
}

TEST(OrderErrors, AFaultyActionGetsItsColumnAndARemedy) {
    for (const auto& [text, refusal] : Examples{
             {"advnce", "1: `advnce` is not an order. Did you mean `advance`?"},
             {"repeat", "1: `repeat` is not an order. Put `then repeat` at the end of a sequence."},
             {"advance 40 yards",
              "9: distances are inches on the table, not yards. Give inches, like `4` or `2.5`."},
             {"move to Cops", "9: `Cops` is not a place on the map. Did you mean `Copse`?"},
             {"move to 40 14", "9: a position needs brackets. Write it like `(40, 14)`."},
             {"exit", "5: the line ends where `by` and an entry point should be. Write it like `exit by Frasnes`."},
             {"wheel left 200", "12: a wheel is from 1 to 180 degrees. Use `face` to turn any other way."},
             {"send 0 blocks to Farm", "6: this sends no blocks. Send at least one."},
             {"charge 42nd Foot",
              "8: `42nd Foot` is on your own side. Name an enemy by the label in your report, like `E1`."},
             {"advance and fire",
              "13: a unit cannot advance and fire in one phase. Say how far it is to go first, like `advance until "
              "enemy within 4 then fire`."}})
        EXPECT_EQ(writer().refusal(text), refusal);
}

TEST(OrderErrors, AFaultyConditionGetsItsColumnAndARemedy) {
    for (const auto& [text, refusal] : Examples{
             {"if within 4: fire", "4: this part of the condition does not say who. Write `enemy within 4`."},
             {"if enemy charges",
              "17: this condition has no action. Say what to do, like `if enemy charges: form square`."},
             {"if E2 is disordered and not in square: charge",
              "25: `not in square` could be about the unit itself, or about the one named before `and`. Name that "
              "one again, "
              "as in `and enemy is not in square`, or write `and we are not in square`."},
             {"if 1st Brigade arrives: advance",
              "23: 1st Brigade began on the table, so this does not say where it arrives. Name the place, like "
              "`1st Brigade arrives at the Farm`."},
             {"if enemy morale below 50: charge",
              "10: your troops cannot tell an enemy's morale. Ask what they can see, like `enemy is disordered`."},
             {"if not enemy within 4: advance",
              "4: `not enemy` could mean one enemy or all of them. Write `enemy not within 4` for the one enemy, "
              "or `no enemy within 4` for all."},
             {"if Guards in square: hold",
              "4: both sides have a unit called `Guards`. Write `our Guards` for your own, or `E3` for the "
              "enemy's."},
             {"if enemy fires: fire else hold",
              "22: a line has no `otherwise`. Put what to do otherwise on the next line."}})
        EXPECT_EQ(writer().refusal(text), refusal);
}

TEST(OrderErrors, ColumnsCountCharactersAndNotBytes) {
    EXPECT_EQ(writer().refusal("move to Färm then advnce"),
              "19: `advnce` is not an order. Did you mean `advance`?");
}

TEST(VerbTable, EveryRowIsComplete) {
    for (const Verb verb : all_values<Verb>()) {
        SCOPED_TRACE(word(verb));
        const VerbRow& row = row_for(verb);
        EXPECT_TRUE(is_for_troops(verb) || is_for_blocks(verb));
        EXPECT_FALSE(row.topic.empty());
        // The menus get their patterns for changes of formation from the rule set.
        EXPECT_TRUE(!std::empty(row.patterns) || row.stance == Stance::Forms);
        for (const std::string_view pattern : split(row.patterns, '|')) {
            if (pattern.empty()) continue;
            EXPECT_EQ(pattern.substr(0, pattern.find(' ')), word(verb).substr(0, word(verb).find(' ')));
            EXPECT_TRUE(pattern == word(verb) || row.parse != nullptr) << pattern;
        }
        // What follows `rally` makes it another verb, which has its own wording.
        EXPECT_TRUE(row.parse == nullptr || row.paraphrase != nullptr || row.stance == Stance::Forms ||
                    verb == Verb::Rally);
    }
}

TEST(VerbTable, NoTwoVerbsShareARowOrASpelling) {
    std::set<const VerbRow*> rows;
    std::set<std::string_view> spellings;
    for (const Verb verb : all_values<Verb>()) {
        EXPECT_TRUE(rows.insert(&row_for(verb)).second) << word(verb);
        EXPECT_TRUE(spellings.insert(word(verb)).second) << word(verb);
        for (const std::string_view synonym : split(row_for(verb).synonyms.text(), '|'))
            EXPECT_TRUE(synonym.empty() || spellings.insert(synonym).second) << synonym;
    }
}

Examples examples_of_every_verb() {
    return {{"hold", "Stand still, without firing."},
            {"hold fire", "Hold fire."},
            {"stand fast", "Stay where it is, and fight by doctrine."},
            {"attack Farm", "Attack Farm."},
            {"defend Farm facing N", "Defend Farm, facing N."},
            {"support 1st Brigade", "Support 1st Brigade."},
            {"screen Farm", "Screen Farm."},
            {"withdraw to Farm", "Withdraw to Farm."},
            {"scout Copse", "Scout Copse, and come back."},
            {"change front to E", "Swing about its middle to face E."},
            {"refuse left flank", "Swing the left third of its line back by 90 degrees, once."},
            {"pass lines", "Have its first and second lines change places."},
            {"retire by alternate units to Farm",
             "Fall back to Farm, with every other unit standing to fight while the rest move."},
            {"relieve 42nd Foot", "Pass through 42nd Foot, and stand just in front of it."},
            {"keep 4 behind 42nd Foot", "Keep 4\" behind 42nd Foot, every turn."},
            {"lie down", "Lie down."},
            {"rally", "Rally."},
            {"advance 4", "Advance straight ahead up to 4\" in each phase, every turn."},
            {"fall back", "Fall back, facing the nearest enemy, every turn."},
            {"fall back to Farm", "Fall back to Farm, facing the nearest enemy."},
            {"move off", "Turn and move away from the nearest enemy, every turn."},
            {"move to Farm via Copse facing N", "Move to Farm by way of Copse, and there face N."},
            {"follow Post road to Farm", "Follow Post road to Farm."},
            {"take cover", "Take the nearest cover within a move."},
            {"take cover in Copse", "Take cover at Copse."},
            {"join 42nd Foot", "Join 42nd Foot."},
            {"exit by Farm", "Leave the table for good by Farm."},
            {"face E2", "Turn to face E2 (Hussars)."},
            {"wheel left 45", "Wheel left 45 degrees, once."},
            {"form square", "Form square."},
            {"limber", "Limber."},
            {"unlimber", "Unlimber."},
            {"deploy from (1, 2) to (9, 2)", "Deploy on a front from (1, 2) to (9, 2)."},
            {"fire", "Fire at the nearest enemy that it can hit."},
            {"fire at best", "Fire at the target that would lose most."},
            {"charge", "Charge the nearest enemy within a turn's reach."},
            {"abandon guns", "Abandon the guns for good, to save the gunners."},
            {"haul guns to Farm", "Haul the guns that it has taken to Farm."},
            {"deploy skirmishers", "Send its skirmishers out in front."},
            {"snipe", "Snipe at the nearest commander in range."},
            {"rejoin", "Go back into its battalion."},
            {"enter", "March on until all its blocks are on the table."},
            {"materialize at Farm", "Materialize in the entry bubble near Farm, and move no further that turn."},
            {"double up", "Close up two blocks abreast, giving up the road rate."},
            {"send 2 blocks to Farm", "Send its leading 2 blocks on to Farm, once."},
            {"reveal all", "Reveal all its troops, dropping spare blocks from the tail."},
            {"reveal 42nd Foot at Farm, 1st Brigade", "Reveal 42nd Foot at Farm and 1st Brigade."}};
}

TEST(Paraphrases, EveryVerbIsPutIntoPlainWords) {
    std::set<Verb> verbs;
    for (const auto& [text, meaning] : examples_of_every_verb()) {
        EXPECT_EQ(writer().meaning(text), meaning);
        verbs.insert(writer().step(text).verb);
    }
    for (const Verb verb : all_values<Verb>()) EXPECT_TRUE(verbs.contains(verb)) << "No example of " << word(verb);
}

TEST(Paraphrases, AFurtherNumberOrDirectionIsRefusedOrMakesADifference) {
    Examples examples = examples_of_every_verb();
    for (const char* march :
         {"move 3", "move north 3", "move 3 left", "advance on the enemy", "advance 4 towards Farm"})
        examples.emplace_back(march, writer().meaning(march));
    for (const auto& [text, meaning] : examples) {
        for (const std::string& longer : {text + " 7", text + " 80", text + " SW", text + " right"})
            EXPECT_TRUE(writer().refusal(longer) != "accepted" || writer().meaning(longer) != meaning) << longer;
    }
    EXPECT_EQ(writer().meaning("advance on the enemy 4"), writer().meaning("advance 4 on the enemy"));
    for (const char* text : {"move 3 90", "move north 3 east", "move 3 left right"})
        EXPECT_NE(writer().refusal(text), "accepted") << text;
}

TEST(Paraphrases, AnAnswerInADialogueIsNotSaidToLast) {
    EXPECT_EQ(writer().meaning("move off", Audience::Dialogue), "Turn and move away from the nearest enemy.");
}

TEST(Paraphrases, ConditionsSayWhomTheyAreAbout) {
    for (const auto& [text, meaning] :
         Examples{{"if enemy charges and enemy within 4: fire",
                   "If an enemy charges this unit and that enemy is within 4\": fire at that enemy."},
                  {"if E2 on flank or no enemy in sight: move off",
                   "If E2 (Hussars) is on this unit's flank or rear, or if no enemy is in sight: turn and move "
                   "away from E2 (Hussars)."},
                  {"if not in square and morale below 50: rally",
                   "If this unit is not in square and this unit is below 50 morale: rally."},
                  {"if 1st Brigade at Farm: rally", "If our 1st Brigade is at Farm: rally."},
                  {"if we do not hold Farm and after turn 3: rally",
                   "If we do not hold Farm and it is turn 4 or later: rally."}})
        EXPECT_EQ(writer().meaning(text), meaning);
}

TEST(Paraphrases, TheWordsDependOnTheSequenceAndOnWhoObeys) {
    EXPECT_EQ(writer().meaning("advance 4 then rally"), "Advance straight ahead up to 4\" in all; then rally.");
    EXPECT_EQ(writer().meaning("hold", Audience::Blocks), "Stand still.");
    EXPECT_EQ(writer().meaning("form column", Audience::Blocks), "Form march column.");
    EXPECT_EQ(writer().meaning("form line", Audience::Blocks), "Take up field formation.");
}

}  // namespace
}  // namespace galloper::orders
