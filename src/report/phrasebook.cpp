#include "report/phrasebook.hpp"

namespace galloper {

const Phrasebook& chart_phrases() {
    static const Phrasebook phrases{
        {"point-blank", "{0} keeps its fire until {1} is upon it."},
        {"early-volley", "{0} fires early as {1} charges."},
        {"flees", "{0} will not face the charge of {1}."},
        {"safe", "{0} reaches cover ahead of {1}."},
        {"escapes", "{0} avoids the charge of {1}."},
        {"caught-at-cover", "{0} is caught by {1} at the edge of its cover."},
        {"caught-in-open", "{0} is caught in the open by {1}."},
        {"caught-if-reached", "{0} keeps moving, and will be caught if {1} can reach it."},
        {"caught-from-behind", "{0} is caught from behind by {1} before it can move."},
        {"formed", "{0} forms in time to meet {1}."},
        {"formed-ragged", "{0} forms raggedly as {1} comes on."},
        {"caught-forming", "{0} is caught by {1} while still forming."},
        {"falters", "{0} falls into disorder as {1} charges."},
        {"stands", "{0} stands to receive the charge of {1}."},
        {"full-cover", "{0} is in cover before {1} can fire."},
        {"cover-one-less", "{0} is only partly in cover when {1} fires."},
        {"no-cover", "{0} is still in the open when {1} fires."},
        {"better-state", "{0} is quick, and {1} must fire at the less favourable moment."},
        {"halfway", "{0} is halfway through its action when {1} fires."},
        {"worse-state", "{0} is slow, and {1} picks the moment to fire."}};
    return phrases;
}

const Phrasebook& outcome_phrases() {
    static const Phrasebook phrases{
        {"flees", "{0} breaks and runs{2}."},
        {"gives way", "{0} gives way and falls back in disorder{2}."},
        {"breaks off", "{0} breaks off and reins back in disorder{2}."},
        {"wavers", "{0} wavers and falls into disorder."},
        {"routs", "{0} routs{2}."},
        {"runs on", "{0} runs on{2}."},
        {"passed", "{0} is tested, and keeps its nerve."},
        {"failed", "{0} is tested, and loses its nerve."},
        {"steadied", "{0} rallies{3}."},
        {"under fire", "{0} cannot rally while it is under attack."},
        {"halted", "{0} stops running and re-forms in disorder{3}."},
        {"still routing", "{0} cannot be rallied."},
        {"dismayed", "{0} loses heart at the fate of its friends{3}."},
        {"destroyed", "{0} is out of the fight."},
        {"displaced", "{0} gives ground before the enemy's entry{2}."},
        {"breaks through", "{0} breaks through, and acts again in the next phase."},
        {"withdraws", "{0} withdraws from the fire{2}."},
        {"carried back", "{0} is carried back by its retreating friends{2}."},
        {"swept away", "{0} is swept away in its friends' rout{2}."},
        {"tangled", "{0} is disordered by the ground."},
        {"jostled", "{0} is disordered by friends who fall back through it."},
        {"spared", "{0} keeps its last point, and is disordered instead."},
        {"recoils", "{0} recoils{2}."},
        {"unled", "{0} stands still: no commander is with it, and the clock allows no more moves."},
        {"sent out", "{0} sends out its skirmishers."},
        {"no room in front", "{0} has no room in front for its skirmishers."},
        {"no room to rejoin", "{0} stay out, since their battalion has no room to form another base."},
        {"closed up", "{0} closes up on the other square of its regiment."},
        {"unpaired", "{0} has no other square to close on, and stands as one by itself."},
        {"last stand", "{0} is down to its last stand, and is removed."},
        {"rejoined", "{0} go back into their battalion."},
        {"dispersed", "{0} routs, and is scattered for good."},
        {"no blocks", "{0} is lost, because its serial has no blocks left for it."},
        {"cut down", "{0} is cut down as it runs."},
        {"surrendered", "{0} has nowhere to go, and surrenders."},
        {"guns lost", "The gunners of {0} run, and the guns are lost."},
        {"fled", "{0} leaves the field."},
        {"fell", "{0} falls."},
        {"captured", "{0} is taken prisoner."},
        {"exited", "{0} marches off the field."},
        {"abandoned", "The gunners of {0} leave their guns, and get away."}};
    return phrases;
}

}  // namespace galloper
