#include "fog/witness.hpp"

#include "fog/contacts.hpp"
#include "fog/observe.hpp"

namespace galloper {
namespace {

using Told = std::optional<Sighting>;

// The contacts that were in sight at one moment, and under `fog: command` the allies.
using InSight = std::map<UnitId, Party>;

InSight in_sight(const Knowledge& knowledge) {
    InSight found;
    for (const ContactId id : knowledge.contacts.ids()) {
        if (knowledge.contacts[id].trace == Trace::InSight) found[knowledge.identities[id]] = {.contact = id};
    }
    for (const FriendId id : knowledge.friends.ids()) {
        const auto ally = knowledge.allies.find(knowledge.friends[id]);
        if (ally != knowledge.allies.end() && on_table(ally->second)) found[ally->first] = {.unit = id};
    }
    return found;
}

// One viewer's account of each kind of event. There is no catch-all: a new kind must be given its own rule.
class Witness {
public:
    // The umpire, who is told everything.
    explicit Witness(const World& world) : world_(world) {}

    Witness(const World& world, PlayerId player, InSight before)
        : world_(world),
          seat_(&world.setting->players[player]),
          player_(player),
          places_(places_of(world, player)),
          before_(std::move(before)),
          after_(in_sight(world.players[player].knowledge)) {}

    Told operator()(const Arrived& event) const {
        if (!is_ours(event.unit)) return std::nullopt;
        const Unit& unit = world_.units[event.unit];
        Sighting told{.kind = Happening::Arrival,
                      .unit = party(event.unit),
                      .outcome = event.came ? "arrived" : "delayed",
                      .place = event.entrance.at};
        if (event.came && on_table(unit)) told.to = unit.pose.at;
        if (is_block(unit)) told.column = unit.serial;
        if (event.roll) told.score = event.entrance.chance;
        if (event.roll) told.rolls = {*event.roll};
        return told;
    }

    Told operator()(const Exchanged& event) const {
        bool took_part = commands(event.red);
        Sighting told{.kind = Happening::Exchange, .unit = party(event.red)};
        for (const Option& option : event.options) {
            Offer& offer = told.options.emplace_back(
                Offer{option.action, commands(event.red) ? party(option.target) : Party{}, {}, option.picked});
            for (const Reply& reply : option.replies) {
                took_part = took_part || commands(reply.blue);
                if (commands(event.red) || commands(reply.blue))
                    offer.answers.push_back({party(reply.blue), reply.action});
            }
            std::ranges::sort(offer.answers, {}, &Answer::unit);
        }
        return took_part ? Told(told) : std::nullopt;
    }

    Told operator()(const Ordered& event) const {
        if (!commands(event.unit)) return std::nullopt;
        return Sighting{.kind = Happening::Order,
                        .unit = party(event.unit),
                        .other = party(event.target),
                        .action = event.action,
                        .outcome = std::string(word(event.binding)),
                        .line = event.line,
                        .source = event.source,
                        .passed = event.passed,
                        .column = event.column};
    }

    Told operator()(const Intercepted& event) const {
        if (!knows_of(event.unit) || !knows_of(event.charger)) return std::nullopt;
        return Sighting{.kind = Happening::Interception, .unit = party(event.unit), .other = party(event.charger)};
    }

    Told operator()(const Charted& event) const {
        if (!knows_of(event.unit)) return std::nullopt;
        Sighting told{.kind = Happening::Situation,
                      .unit = party(event.unit),
                      .other = party(event.against),
                      .outcome = std::string(word(event.outcome))};
        if (!is_ours(event.unit)) return told;
        told.action = word(event.stance);
        told.rolls = {event.roll};
        told.morale = event.morale;
        if (world_.rules().grades) told.score = event.nerve.percent;
        told.modifiers = event.nerve.adjustments;
        return told;
    }

    Told operator()(const Moved& event) const {
        const bool ours = is_ours(event.unit);
        const bool strikes_us = event.progress == Progress::Contact && event.target &&
                                (is_ours(*event.target) || (knows_of(*event.target) && knows_of(event.unit)) ||
                                 world_.setting->fog != Fog::Command);
        const bool shows = event.from != event.to || event.formed != nullptr || event.verb == Verb::LieDown;
        if (!ours && !strikes_us && !(watched(event.unit) && shows)) return std::nullopt;
        Sighting told{
            .kind = Happening::Move, .unit = party(event.unit), .to = event.to.at, .facing = event.to.facing};
        if (ours || watched(event.unit)) told.from = event.from.at;
        if (event.formed != nullptr) told.formation = event.formed->name;
        if (ours || strikes_us) told.other = party(event.target);
        if (ours) told.distance = event.travelled;
        told.action = ours ? word(event.verb) : visible_verb(event);
        told.outcome = word(ours || strikes_us ? event.progress : Progress::Done);
        return told;
    }

    Told operator()(const Fired& event) const {
        if (event.carried_through) return carried_through(event);
        if (!knows_of(event.unit) && (!event.range || !knows_of(event.target))) return std::nullopt;
        Sighting told{.kind = Happening::Fire,
                      .unit = party(event.unit),
                      .other = party(event.target),
                      .outcome = event.range ? "fired" : "no shot"};
        if (!event.range) return told;
        // Fire at a target that has gone out of sight tells the firer nothing.
        if (is_ours(event.target) || after_.contains(event.target) ||
            (knows_of(event.target) && !on_table(world_.units[event.target])))
            told.losses = losses_of(event.target, event.toll.losses);
        if (knows_of(event.unit) && told.losses) told.distance = event.range;
        if (!is_ours(event.unit)) return told;
        told.modifiers = event.adjustments;
        if (event.thrown) return with_dice(told, *event.thrown);
        told.score = event.effect;
        if (event.roll) told.rolls = {*event.roll};
        add_toll_roll(event.toll, told);
        return told;
    }

    // An enemy may come from out of sight and be gone again within the phase. Our own unit's account is then all.
    Told operator()(const Fought& event) const {
        if (!knows_of(event.unit)) return std::nullopt;

        Sighting told{.kind = Happening::Melee,
                      .unit = party(event.unit),
                      .other = party(event.enemy),
                      .outcome = std::string(word(event.result)),
                      .losses = losses_of(event.unit, event.toll.losses)};
        if (!is_ours(event.unit)) return told;
        told.modifiers = event.adjustments;
        if (event.thrown) return with_dice(told, *event.thrown);
        if (!event.roll) return told;
        told.score = event.score;
        told.rolls = {*event.roll};
        add_toll_roll(event.toll, told);
        return told;
    }

    Told operator()(const Sniped& event) const {
        if (!is_ours(event.unit) && !is_ours(event.commander)) return std::nullopt;
        Sighting told{.kind = Happening::Snipe,
                      .unit = party(event.unit),
                      .other = party(event.commander),
                      .outcome = event.hit ? "hit" : "missed"};
        if (is_ours(event.unit)) told.rolls = event.rolls;
        return told;
    }

    Told operator()(const Bout& event) const {
        if (!is_ours(event.unit)) return std::nullopt;
        return Sighting{.kind = Happening::Bout,
                        .unit = party(event.unit),
                        .other = party(event.enemy),
                        .outcome = std::string(word(event.result)),
                        .score = event.score,
                        .rolls = {event.roll},
                        .modifiers = event.adjustments,
                        .number = event.stand + 1};
    }

    // Whoever sees the front rank sees its gaps filled, though not by whom.
    Told operator()(const Relieved& event) const {
        if (!knows_of(event.front)) return std::nullopt;
        return Sighting{.kind = Happening::Support,
                        .unit = party(event.unit),
                        .other = party(event.front),
                        .number = losses_of(event.unit, event.losses)};
    }

    Told operator()(const Rated& event) const {
        if (!is_ours(event.commander)) return std::nullopt;
        return Sighting{.kind = Happening::Leader,
                        .unit = party(event.commander),
                        .score = event.roll.value + total(event.adjustments),
                        .rolls = {event.roll},
                        .modifiers = event.adjustments,
                        .number = event.rating};
    }

    Told operator()(const GunsTaken& event) const {
        if (!is_ours(event.unit) && !after_.contains(event.unit)) return std::nullopt;
        return Sighting{.kind = Happening::Capture,
                        .unit = party(event.unit),
                        .outcome = event.retaken ? "retakes" : "captures",
                        .number = event.models};
    }

    Told operator()(const Reckoned& event) const {
        if (seat_ != nullptr && seat_->side != event.side) return std::nullopt;
        const Sighting told{.kind = Happening::Army,
                            .outcome = std::string(word(event.reckoning)),
                            .place = world_.setting->sides[event.side],
                            .modifiers = event.adjustments,
                            .number = event.number};
        return event.thrown ? with_dice(told, *event.thrown) : told;
    }

    Told operator()(const Sheltered& event) const {
        if (!is_ours(event.unit)) return std::nullopt;
        return with_dice({.kind = Happening::Save, .unit = party(event.unit), .action = event.by}, event.thrown);
    }

    Told operator()(const Tied& event) const {
        if (!is_ours(event.unit)) return std::nullopt;
        Sighting told = with_trial({.kind = Happening::Tie, .unit = party(event.unit), .other = party(event.enemy)},
                                   event.trial);
        told.score = event.trial.roll.value + total(event.trial.adjustments);
        return told;
    }

    Told operator()(const Spent& event) const {
        if (!is_ours(event.unit)) return std::nullopt;
        const Sighting told{.kind = Happening::Collapse,
                            .unit = party(event.unit),
                            .outcome = !event.trial            ? "exhausted"
                                       : event.trial->passed() ? "collapses"
                                                               : "holds together",
                            .place = world_.units[event.unit].command};
        return event.trial ? with_trial(told, *event.trial) : told;
    }

    // An enemy is told of the blocks that he watched, and cannot tell which of them is the head.
    Told operator()(const Trekked& event) const {
        std::vector<Trekked::Stride> shown = event.strides;
        const bool ours = is_ours(shown.front().block);
        if (!ours)
            std::erase_if(shown, [&](const Trekked::Stride& stride) {
                return !watched(stride.block) || stride.from == stride.to;
            });
        if (shown.empty()) return std::nullopt;
        const auto first =
            ours ? shown.begin() : std::ranges::min_element(shown, {}, [&](const Trekked::Stride& stride) {
                return party(stride.block);
            });
        Sighting told{
            .kind = Happening::Move, .unit = party(first->block), .to = first->to.at, .facing = first->to.facing};
        if (first->from) told.from = first->from->at;
        told.action = word(ours ? event.verb : told.from == told.to ? Verb::Face : Verb::MoveTo);
        told.outcome = word(ours ? event.progress : Progress::Done);
        told.blocks = static_cast<int>(
            ours ? std::ranges::count_if(shown, [](const Trekked::Stride& stride) { return !stride.from; })
                 : std::ssize(shown));
        if (!ours) return told;
        told.column = event.column;
        told.place = event.detached;
        told.distance = event.travelled;
        if (event.verb == Verb::Form) told.formation = world_.units[first->block].formation->name;
        return told;
    }

    // An enemy sees blocks go, and troops come into sight.
    Told operator()(const Revealed& event) const {
        std::vector<Party> seen;
        for (const UnitId block : event.blocks) {
            if (is_ours(block) || before_.contains(block)) seen.push_back(party(block));
        }
        if (seen.empty()) return std::nullopt;
        Sighting told{
            .kind = Happening::Reveal, .unit = std::ranges::min(seen), .blocks = static_cast<int>(seen.size())};
        if (!is_ours(event.blocks.front())) return told;
        told.action = event.detected ? "detected" : "ordered";
        told.outcome = event.complete ? "complete" : "partial";
        told.column = event.column;
        if (commands(event.blocks.front())) told.line = event.line;
        for (const UnitId id : event.units) told.units.push_back(world_.units[id].name);
        return told;
    }

    Told operator()(const Tested& event) const {
        if (!is_ours(event.unit)) return std::nullopt;
        return with_trial({.kind = Happening::Morale,
                           .unit = party(event.unit),
                           .action = event.by_routers ? "routers" : "",
                           .outcome = event.trial.passed() ? "passed" : "failed",
                           .morale = event.trial.base},
                          event.trial);
    }

    Told operator()(const Retreated& event) const {
        if (!is_ours(event.unit) && !before_.contains(event.unit)) return std::nullopt;
        Sighting told{.kind = event.kind == Retreat::Flees ? Happening::Flight : Happening::Retreat,
                      .unit = party(event.unit),
                      .outcome = std::string(word(event.kind)),
                      .from = event.from};
        if (is_ours(event.unit) || after_.contains(event.unit)) told.to = event.to;
        if (is_ours(event.unit) && event.losses > 0) told.losses = event.losses;
        if (is_ours(event.unit)) told.rolls = event.rolls;
        return told;
    }

    Told operator()(const Rallied& event) const {
        Sighting told{
            .kind = Happening::Rally, .unit = party(event.unit), .outcome = std::string(word(event.recovery))};
        if (!is_ours(event.unit))
            return (event.recovery == Recovery::Halted || event.recovery == Recovery::BreaksThrough) &&
                           watched(event.unit)
                       ? Told(told)
                       : std::nullopt;
        if (!world_.rules().grades) told.morale = event.morale;
        return event.trial ? with_trial(told, *event.trial) : told;
    }

    Told operator()(const Risked& event) const {
        if (!is_ours(event.commander)) return std::nullopt;
        return with_trial({.kind = Happening::Commander,
                           .unit = party(event.commander),
                           .action = std::string(word(event.peril)),
                           .outcome = event.trial.passed() ? "lost" : "safe"},
                          event.trial);
    }

    Told operator()(const Removed& event) const {
        if (!is_ours(event.unit) && !before_.contains(event.unit)) return std::nullopt;
        return Sighting{
            .kind = Happening::Removal, .unit = party(event.unit), .outcome = std::string(word(event.fate))};
    }

    // Players judge objectives for themselves, in update_objectives.
    Told operator()(const Taken& event) const {
        if (seat_ != nullptr) return std::nullopt;
        return Sighting{.kind = Happening::Objective,
                        .outcome = world_.setting->sides[event.side],
                        .place = world_.setting->objectives[event.objective].name};
    }

    Told operator()(const DicedForRed& event) const {
        Sighting told{.kind = Happening::Red, .outcome = world_.setting->sides[event.red]};
        for (const Side side : both_sides) {
            if (seat_ == nullptr || seat_->side == side)
                std::ranges::copy(event.rolls[side], std::back_inserter(told.rolls));
        }
        return told;
    }

private:
    // It is told of the unit that is hit, and only to those who can see that unit.
    [[nodiscard]] Told carried_through(const Fired& event) const {
        if (!is_ours(event.target) && !after_.contains(event.target) &&
            (!knows_of(event.target) || on_table(world_.units[event.target])))
            return std::nullopt;
        Sighting told{.kind = Happening::Penetration,
                      .unit = party(event.target),
                      .other = party(event.unit),
                      .losses = losses_of(event.target, event.toll.losses)};
        if (!is_ours(event.target)) return told;
        if (is_ours(event.unit)) told.modifiers = event.adjustments;
        if (event.thrown) return with_dice(told, *event.thrown);
        told.score = event.effect;
        told.rolls = {event.roll.value()};
        return told;
    }

    [[nodiscard]] bool is_ours(UnitId id) const {
        return seat_ == nullptr || is_privy_to(world_, player_, world_.units[id]);
    }
    [[nodiscard]] bool commands(UnitId id) const {
        return seat_ == nullptr || world_.units[id].player == seat_->name;
    }
    [[nodiscard]] bool watched(UnitId id) const { return before_.contains(id) && after_.contains(id); }
    [[nodiscard]] bool knows_of(UnitId id) const { return party(id) != Party{}; }

    [[nodiscard]] Party party(std::optional<UnitId> id) const {
        if (!id) return {};
        if (is_ours(*id)) return {.unit = seat_ == nullptr ? FriendId{id->index} : places_[*id].value()};
        for (const InSight* moment : {&before_, &after_}) {
            if (const auto found = moment->find(*id); found != moment->end()) return found->second;
        }
        return {};
    }

    // An enemy's losses are guessed, five times as closely as its strength.
    [[nodiscard]] int losses_of(UnitId id, int losses) const {
        const int step = is_ours(id) ? 1 : std::max(world_.units[id].type->seen_to_nearest / 5, 1);
        return static_cast<int>(divide_rounded(losses, step)) * step;
    }

    // The eye cannot tell one order to move from another.
    static std::string_view visible_verb(const Moved& event) {
        if (event.progress == Progress::Contact || event.verb == Verb::LieDown) return word(event.verb);
        if (event.travelled > Length{}) return word(Verb::MoveTo);
        return word(event.formed != nullptr ? Verb::Form : Verb::Face);
    }

    static void add_toll_roll(const Toll& toll, Sighting& told) {
        if (!toll.roll) return;
        told.rolls.push_back(*toll.roll);
        told.odds = toll.odds;
    }

    static Sighting with_dice(Sighting told, const Handthrow& thrown) {
        told.rolls = thrown.rolls;
        told.score = thrown.needs;
        told.hits = thrown.successes;
        return told;
    }

    static Sighting with_trial(Sighting told, const Trial& trial) {
        told.rolls = {trial.roll};
        told.modifiers = trial.adjustments;
        told.score = trial.needed();
        return told;
    }

    const World& world_;
    const Seat* seat_ = nullptr;
    PlayerId player_;
    Places places_;
    InSight before_;
    InSight after_;
};

// The order of telling owes nothing to the order of happening, which hidden units could have changed.
void tell(const Witness& witness, const Events& events, std::vector<Sighting> news, std::string_view phase,
          std::vector<Sighting>& account) {
    for (const Event& event : events) {
        if (Told told = std::visit(witness, event)) news.push_back(std::move(*told));
    }
    std::vector<Sighting*> order(news.size());
    std::ranges::transform(news, order.begin(), [](Sighting& told) { return &told; });
    std::ranges::stable_sort(order, {}, [](const Sighting* told) {
        // A failure to rally comes before the running on.
        return std::tuple(told->outcome == word(Recovery::StillRouting) ? Happening::Morale : told->kind,
                          !told->unit.unit, told->unit, told->other, told->losses);
    });
    for (Sighting* told : order) account.emplace_back(std::move(*told)).phase = phase;
}

}  // namespace

void witness(World& world, const Events& events, std::string_view phase, Since since) {
    tell(Witness(world), events, {}, phase, world.umpire_events);
    PerSide<std::optional<Keyed<UnitId, Glimpse>>> shared;
    for (const PlayerId player : world.players.ids()) {
        Knowledge& knowledge = world.players[player].knowledge;
        InSight before = in_sight(knowledge);
        std::vector<Sighting> news;
        if (since != Since::NothingMoved) {
            auto& seen = shared[world.setting->players[player].side];
            if (!seen || world.setting->fog == Fog::Command) seen = glimpses(world, player);
            update_allies(world, player, *seen);
            news = update_contacts(world, player, *seen, phase);
            update_trophies(world, player);
        }
        if (since == Since::GroundClaimed)
            std::ranges::move(update_objectives(world, player), std::back_inserter(news));
        tell(Witness(world, player, std::move(before)), events, std::move(news), phase, knowledge.events);
    }
}

}  // namespace galloper
