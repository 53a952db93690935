#include "report/rule_meanings.hpp"

#include <array>
#include <map>

namespace galloper {
namespace {

constexpr auto all_chapters = std::to_array<Chapter>({
    {"scale", "The yards to an inch, and the minutes to a turn."},
    {"turn", "Both sides act at once, in each phase."},
    {"checks",
     "In how many phases a unit can act. Its quality decides, or else its formation, its type or its arm."},
    {"qualities", "The words that a unit's quality can be."},
    {"types",
     "A move is for each phase in which the unit acts. A base is its front and its depth. A prolonge is a move "
     "while unlimbered."},
    {"formations",
     "A share is of the type's base or move. The arc of fire is in degrees to either side. A road pace is for a "
     "unit that has been in that formation, and on a road, since the turn began."},
    {"weapons", "Up to each range, the men hit for each thousand who fire, or with hit dice the score that hits."},
    {"movement",
     "Nobody comes nearer an enemy than `keep off`, except by charging. Chains are the steps that can share a "
     "phase, with the share of a move that is left."},
    {"poor drill",
     "These troops keep their facing if they can get there by an oblique of up to so many degrees. A turn of any "
     "size, and each oblique after the first in a move, costs that share of a move."},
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
    {"limits", "A unit that has not fired in a phase of its own fires at the best target as the turn ends."},
    {"fire", "The weapon's hits, changed by the modifiers as a percentage, and then by the face of a die."},
    {"melee",
     "Each unit adds its morale's points and its modifiers to a die, and the difference decides. Losses are a "
     "share of the men that it faces."},
    {"hit dice",
     "A unit rolls its type's dice, and each hit that is not saved costs a point. Only the best save counts. In a "
     "melee the side that loses more, or all that it has, is beaten. If they lose alike, each rolls a die, and the "
     "defender wins a "
     "tie."},
    {"withdrawal",
     "Once a turn, by `on being hit: fall back`, these troops give ground in good order when fire hits them, and "
     "roll to shed one hit."},
    {"morale",
     "Morale is a percentage, and falls with losses. A shaken unit tests on a d100 whenever it loses more."},
    {"morale grades",
     "A unit that loses a point to fire passes on a die up to its grade plus the modifiers. Failing disorders it, "
     "or routs it if it was disordered. The beaten in a melee retreat in disorder, or rout if they were "
     "disordered. A commander rallies a routed unit that he is near as a later turn ends."},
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
    {"victory",
     "An army breaks at that share of its men lost or routing. Otherwise objectives decide, with a point for each "
     "so many of the enemy."},
    {"doctrine",
     "What a unit does in a checked phase when none of its own lines holds, by its type or else its arm."},
});

}  // namespace

std::span<const Chapter> chapters() {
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
        {{"stationary", "charged"}, "whether the charger must have had it in sight as the turn began"}};
    const auto found = glosses.find({table, key});
    return found == glosses.end() ? "" : found->second;
}

}  // namespace galloper
