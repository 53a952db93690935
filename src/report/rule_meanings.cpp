#include "report/rule_meanings.hpp"

#include <array>
#include <map>

namespace galloper {
namespace {

constexpr auto all_chapters = std::to_array<RuleChapter>({
    {"scale", "The yards to an inch, and the minutes to a turn."},
    {"turn", "Both sides act at once, in each phase."},
    {"checks",
     "In how many phases a unit can act. Its quality decides, or else its formation, its type or its arm."},
    {"qualities", "The words that a unit's quality can be."},
    {"nations", "Those that these rules treat in a way of their own."},
    {"types",
     "A move is for each phase in which the unit acts. A base is its front and its depth. A prolonge is a move by "
     "hand, in a formation that cannot otherwise move. With `per stand`, the base is that of one stand, and each "
     "stand "
     "has so much strength. `by nation` gives the type that stands in for this one."},
    {"formations",
     "A share is of the type's base or move. The arc of fire is in degrees to either side. A road pace is for a "
     "unit that has been in that formation, and on a road, since the turn began. Files are stands abreast. Where "
     "lost stands come back, the strength is shared among them all, and each must have some. A formation that "
     "closes is shared by two units of a command, who must both be in the one that it comes from."},
    {"stands",
     "A unit of several stands may be removed when it is down to one, and may be too long to change formation."},
    {"weapons", "Up to each range, the men hit for each thousand who fire, or with hit dice the score that hits."},
    {"movement",
     "Nobody comes nearer an enemy than `keep off`, except by charging. Chains are the steps that can share a "
     "phase, with the share of a move that is left."},
    {"poor drill",
     "These troops keep their facing if they can get there by an oblique of up to so many degrees. A turn of any "
     "size, and each oblique after the first in a move, costs that share of a move. If the table gives a `wheel`, "
     "they turn no more than that in a phase, and pay for the way that the outer end goes; that share is then the "
     "price of an about-turn, or of an oblique by troops who have one."},
    {"terrain",
     "Speeds are shares of a move, and a cost is for crossing a line. A screen blocks sight, and streets serve a "
     "column as roads do. Foot within a town is its garrison, up to the number that it holds: they have no flanks, "
     "fire all round, and fight together. Foot with a flank flush against an anchor cannot be flanked from that "
     "side."},
    {"sight", "How far troops are seen, how near their names are learned, and how deep one sees into a screen."},
    {"chart",
     "When a unit is charged or fired on, it rolls a d100 against its morale, in the row for what it was doing. "
     "The four results are for up to a quarter of its morale, up to half, up to all of it, and over. A star marks "
     "a published cell."},
    {"limits",
     "What a unit does only once a turn. One that has not fired in a phase of its own fires at the best target as "
     "the turn ends."},
    {"fire", "The weapon's hits, changed by the modifiers as a percentage, and then by the face of a die."},
    {"melee",
     "Each unit adds its morale's points and its modifiers to a die, and the difference decides. Losses are a "
     "share of the men that it faces."},
    {"hit dice",
     "A unit rolls its type's dice, and each hit that is not saved costs a point. Only the best save counts. "
     "Unless melee is by stands, in a melee the side that loses more, or all that it has, is beaten. If they lose "
     "alike, each rolls a die, and the "
     "defender wins a tie."},
    {"penetration",
     "Beyond its nearest range, a weapon's shot carries so many inches past its target, along the line through "
     "that target's centre. Each unit of either side on that line and in range is fired at afresh, with this "
     "modifier. The distance is halved, once, for those troops and between different heights."},
    {"sniping",
     "By `snipe`, these types shoot at a commander in range and sight in place of firing. He is lost on a hit that "
     "a second die confirms."},
    {"melee by stands",
     "Each front stand fights the one that it faces, with a die plus its own strength and the modifiers. The loser "
     "loses a point, or all of them if the winner has that share of its score. Horse goes for the corners of a "
     "square. Units stay locked until one is gone, but an arm that breaks off does so unless it wins."},
    {"supports",
     "A unit of the same command and arm that touches another from behind takes its losses, unless it is in melee "
     "itself or the one in front has `on being hit: hold`. So do the rear stands of a column."},
    {"withdrawal",
     "Once a turn, by `on being hit: fall back`, these troops give ground in good order when fire hits them, and "
     "roll to shed one hit."},
    {"morale",
     "Morale is a percentage, and falls with losses. A shaken unit tests on a d100 whenever it loses more."},
    {"morale grades",
     "A unit that fire has hit tests, and passes on a die up to its grade plus the modifiers. Failing disorders "
     "it, or routs it if it was disordered. The beaten in a melee retreat in disorder, or rout if they were "
     "disordered."},
    {"derived morale",
     "There are no morale tests. For the chart, morale is a share of strength plus so much for the clock. A unit "
     "that `flees` on the chart recoils, and loses so many points."},
    {"retiring",
     "A unit that fails a test or loses a melee goes back so many dice of inches. Guns limber to do it, unless "
     "they are in melee."},
    {"routing",
     "Routers veer by up to so many degrees to miss friends, unless that takes them closer to an enemy. A friend "
     "tests if more of their stands than this go through it."},
    {"captured guns",
     "Unlimbered guns whose crew flees, routs or abandons them stay on the table, and go to the foot or horse that "
     "touches them. Nobody fires them again. `haul guns to` moves them so far in a phase."},
    {"leaders",
     "As turn 1 begins each commander rolls for a rating, by his nation, and the commander-in-chief adds to the "
     "die. The best rating within the radius counts for a unit's morale tests."},
    {"stationary",
     "These troops become stationary by a whole turn without moving or turning, and roll their stationary dice."},
    {"breakthrough",
     "These troops act again in the next phase when the enemy that they charged is routed or destroyed."},
    {"command",
     "A commander leads his own troops within his radius. `hit` is his risk when the unit that he has joined takes "
     "losses, and `caught` when he is ridden over."},
    {"command control",
     "A unit that ends a turn beyond every radius above it, and out of the chain of its neighbours, is out of "
     "command. It has half its move, and cannot rally, charge or be stationary, unless the table says that it can "
     "still."},
    {"exhaustion",
     "A command that has lost this share of its points cannot charge or be stationary. In each later turn that it "
     "loses points, it collapses on a die up to that number."},
    {"blocks",
     "Troops on the march can be hidden as serials of blocks, until they are detected. Rates are for a whole "
     "turn."},
    {"army points",
     "A lost unit costs its points. One of several stands that has half of them or fewer, and one that is routing, "
     "cost so much, and so may an objective. A captured gun model makes up for so much. At the first share, "
     "rounded up, the army wavers for good, and its morale tests suffer. From the second it rolls as every turn "
     "ends, and breaks if it fails: +1 for an exceptional chief or mostly seasoned troops, and -1 for a poor one "
     "or mostly raw. The same state on both sides is a draw, unaffected against broken a major victory, and any "
     "other lead a minor one."},
    {"morale clock",
     "Each side has one. It falls for the side that lost more in a turn, or for both if they lost alike, and for "
     "each unit of several stands that is destroyed. At 0 "
     "that side loses. It is also how many units, or groups in contact and facing one way, can move in a turn with "
     "no commander of theirs touching them. At the last turn the higher clock wins."},
    {"victory",
     "Unless army points or a clock decide it, an army breaks at that share of its men lost or routing. Otherwise "
     "objectives decide, with a point for each so many of the enemy."},
    {"doctrine",
     "What a unit does in a checked phase when none of its own lines holds, by its type or else its arm."},
});

}  // namespace

std::span<const RuleChapter> chapters() {
    return all_chapters;
}

std::string_view gloss_on(std::string_view table, std::string_view key) {
    static const std::map<std::pair<std::string_view, std::string_view>, std::string_view> glosses{
        {{"hit dice", "last point"}, "whether one hit on a unit in good order takes its last point"},
        {{"hit dice", "helpless"}, "they have no dice, and lose"},
        {{"hit dice", "overrun"}, "they are destroyed"},
        {{"morale grades", "friends in the way"},
         "if upset, one that is gone right through in the first half of a retreat is disordered, or else carried "
         "back or routed; foot never upsets horse"},
        {{"morale grades", "tests after losing"}, "with `a stand`, a unit of one stand still tests for any hit"},
        {{"morale grades", "rally within"}, "of a commander, as a later turn ends, for a routed unit to rally"},
        {{"morale grades", "routers"},
         "those that test do so as each later turn ends, and run on if they fail or an enemy is near"},
        {{"movement", "ordre mixte"}, "the formation of the end units, in a `deploy ... in ordre mixte`"},
        {{"stationary", "charged"}, "whether the charger must have had it in sight as the turn began"}};
    const auto found = glosses.find({table, key});
    return found == glosses.end() ? "" : found->second;
}

}  // namespace galloper
