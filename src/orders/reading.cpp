#include "orders/reading.hpp"

#include <bit>

#include "drill/shot.hpp"

namespace galloper {
namespace {

constexpr std::string_view did_not_hold = "its condition did not hold";
constexpr std::string_view no_shot = "it had no clear shot within its range and arc";

bool depends_on_enemy(Verb verb) {
    return verb == Verb::FallBack || verb == Verb::MoveOff || verb == Verb::TakeCover;
}

// A line that is about no enemy shuns the nearest. A unit does not turn to fall back from one that is no danger.
std::optional<ContactId> nearest_shunned(const Surroundings& around, Verb verb) {
    const std::optional<ContactId> nearest = depends_on_enemy(verb) ? around.nearest() : std::nullopt;
    return nearest && verb == Verb::FallBack && !around.measure(*nearest).matters ? std::nullopt : nearest;
}

bool singles_out_an_enemy(const Stage& stage) {
    return !contacts_named(stage).empty() || std::ranges::any_of(stage.condition, [](const AllOf& clauses) {
        return contains(clauses, Test::OnFlank, &Clause::test);
    });
}

// With one enemy ahead and another alongside, a unit falls back from the one ahead, unless the line singles out the
// other.
std::optional<ContactId> enemy_shunned(const Surroundings& around, const Stage& stage,
                                       const std::optional<Sighted>& subject) {
    const Verb verb = stage.action.back().verb;
    const std::optional<ContactId> shunned = subject ? subject->id : nearest_shunned(around, verb);
    const auto aspect = [&](ContactId id) {
        return aspect_of(around.body().footprint, around.outlook().body(id).centre());
    };
    if (verb != Verb::FallBack || !shunned || aspect(*shunned) != Aspect::Flank || singles_out_an_enemy(stage))
        return shunned;
    const std::vector<Sighted>& enemies = around.enemies();
    const auto ahead = std::ranges::find_if(
        enemies, [&](const Sighted& enemy) { return enemy.matters && aspect(enemy.id) == Aspect::Front; });
    return ahead != enemies.end() ? ahead->id : shunned;
}

Body firing_body(const Body& body, const Formation* forms) {
    return forms != nullptr ? formed_in(body, *forms) : body;
}

}  // namespace

Reading::Reading(Surroundings around, std::vector<Cited> lines)
    : around_(std::move(around)), lines_(std::move(lines)), prospects_(lines_.size()) {}

const std::vector<Choice>& Reading::choices(std::size_t line) {
    std::optional<Prospects>& prospects = prospects_.at(line);
    if (!prospects) prospects = explore(line);
    return prospects->choices;
}

void Reading::prefer(std::size_t line, ContactId target) {
    choices(line);
    std::ranges::stable_partition(prospects_[line].value().choices,
                                  [&](const Choice& choice) { return choice.deed->target == target; });
}

bool Reading::holds(const Choice& choice, const Hearing& hearing) const {
    if (!condition_holds(around_, *choice.stage, choice.enemy, &hearing)) return false;
    if (!choice.waits_for_target) return true;
    const ContactId target = choice.deed->target.value();
    const std::optional<Heard> heard = hearing(target);
    if (!heard) return false;
    const Body after = body_after(around_.outlook().body(target), *heard->deed);
    return clear_shot(around_.outlook(), around_.id(), firing_body(around_.body(), choice.deed->forms), target,
                      after)
        .has_value();
}

const Choice& Reading::first(const std::function<bool(const Choice&)>& wanted) {
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        for (const Choice& choice : choices(line)) {
            if (wanted(choice)) return choice;
        }
    }
    throw std::logic_error("a unit can always hold");
}

const Choice& Reading::undisturbed() {
    return first([&](const Choice& choice) { return holds(choice, silence); });
}

std::optional<std::string_view> Reading::objection(std::size_t line, const Hearing& hearing) {
    if (choices(line).empty()) return prospects_[line].value().otherwise.text;
    std::string_view reason = did_not_hold;
    for (const Choice& choice : choices(line)) {
        if (holds(choice, hearing)) return std::nullopt;
        if (condition_holds(around_, *choice.stage, choice.enemy, &hearing)) reason = no_shot;
    }
    return reason;
}

std::vector<Skip> Reading::skips_before(const Choice& choice) const {
    std::vector<Skip> skips;
    for (std::size_t line = 0; line < choice.line; ++line) {
        const std::optional<Prospects>& prospects = prospects_[line];
        if (prospects && prospects->step > step_reached(line))
            skips.push_back({lines_[line].key(), prospects->step});
    }
    return skips;
}

int Reading::step_reached(std::size_t line) const {
    const Cited& cited = lines_[line];
    const Memo* memo =
        is_sequence(*cited.line) ? find_memo(around_.outlook().view().units[around_.id()], cited.key()) : nullptr;
    return memo != nullptr ? memo->step : 0;
}

// The one enemy that the line names; else each in turn, nearest first, and at last none.
std::vector<std::optional<Sighted>> Reading::subjects(const Stage& stage) const {
    std::vector<std::optional<Sighted>> subjects;
    if (seeks_enemy(stage)) {
        for (const Sighted& enemy : around_.enemies(range_asked(stage))) subjects.emplace_back(enemy);
    } else if (const auto named = contacts_named(stage);
               !named.empty() && around_.outlook().in_sight(named.front())) {
        return {Sighted{named.front(), around_.measure(named.front()).gap, true}};
    }
    subjects.emplace_back();
    return subjects;
}

// The target that would lose most comes first.
std::vector<ContactId> Reading::best_targets(const Stage& stage) const {
    const Outlook& outlook = around_.outlook();
    const Body firer = firing_body(around_.body(), stage.action.front().formation);
    if (!can(firer, Ability::Fire)) return {};
    std::vector<std::pair<std::int64_t, ContactId>> ranked;
    for (const Sighted& enemy : around_.enemies()) {
        const Body& target = outlook.body(enemy.id);
        if (enemy.gap <= fire_range(firer)) {
            ranked.emplace_back(
                effect_of(outlook.field(), firer, target, shot_at(outlook.field(), firer, target, enemy.gap))
                    .hundredths,
                enemy.id);
        } else if (around_.interacts(enemy.id)) {
            ranked.emplace_back(0, enemy.id);
        }
    }
    std::ranges::stable_sort(ranked, std::greater<>(), [](const auto& entry) { return entry.first; });
    std::vector<ContactId> targets(ranked.size());
    std::ranges::transform(ranked, targets.begin(), [](const auto& entry) { return entry.second; });
    return targets;
}

Possible<Choice> Reading::choose(std::size_t line, int index, const std::optional<Sighted>& enemy,
                                 std::optional<ContactId> target) const {
    const Outlook& outlook = around_.outlook();
    const Stage& stage = lines_[line].line->stages.at(static_cast<std::size_t>(index));
    const Step& step = stage.action.back();
    if (!is_fit_for(*around_.body().type, step.verb)) return no_need("such troops cannot do that");
    if (step.aim == Aim::Named && is_gone(outlook.view().contacts[step.contact]))
        return no_need("that enemy is out of the battle");
    if (step.aim == Aim::Named && !outlook.in_sight(step.contact)) return not_now("that enemy was not in sight");
    const bool lacks_target =
        !target || ((outlook.body(*target).type->arm == Arm::Commander || outlook.body(*target).type->is_block) &&
                    step.verb != Verb::Face && step.verb != Verb::Snipe);
    if (step.aim != Aim::None && lacks_target)
        return not_now(step.verb == Verb::Fire ? no_shot : "no enemy was near enough");
    auto deed =
        plan_deed({outlook, around_.id(), lines_[line], index, enemy_shunned(around_, stage, enemy), target});
    if (!deed) return tl::make_unexpected(deed.error());
    Choice choice{line, &stage, enemy};
    if (step.verb == Verb::Fire && target) {
        choice.waits_for_target = !clear_shot(outlook, around_.id(), firing_body(around_.body(), deed->forms),
                                              *target, outlook.body(*target));
        if (choice.waits_for_target && !around_.interacts(*target)) return not_now(no_shot);
    }
    choice.deed = std::make_shared<const Deed>(std::move(*deed));
    return choice;
}

Reading::Prospects Reading::explore(std::size_t line) const {
    const Line& whole = *lines_[line].line;
    const auto steps = static_cast<int>(whole.stages.size());
    for (int index = step_reached(line); index < steps; ++index) {
        Prospects prospects = explore_step(line, index);
        if (!prospects.choices.empty() || !prospects.otherwise.settled || !is_sequence(whole)) return prospects;
    }
    return {{}, {"it is finished", true}, steps};
}

Reading::Prospects Reading::explore_step(std::size_t line, int index) const {
    const Stage& stage = lines_[line].line->stages.at(static_cast<std::size_t>(index));
    const Step& step = stage.action.back();
    const bool varies = step.aim == Aim::Enemy || depends_on_enemy(step.verb);
    std::vector<std::optional<Sighted>> enemies = subjects(stage);
    std::erase_if(enemies, [&](const std::optional<Sighted>& enemy) {
        return !condition_holds(around_, stage, enemy, nullptr);
    });
    Prospects prospects{{}, {did_not_hold}, index};
    if (enemies.empty()) return prospects;

    std::vector<std::optional<ContactId>> targets;
    if (step.aim == Aim::Best) std::ranges::copy(best_targets(stage), std::back_inserter(targets));
    if (targets.empty()) targets.push_back(step.aim == Aim::Named ? std::optional(step.contact) : std::nullopt);
    for (const std::optional<ContactId> target : targets) {
        std::optional<Possible<Choice>> choice;
        for (const std::optional<Sighted>& enemy : enemies) {
            if (!choice || varies)
                choice = choose(line, index, enemy, step.aim == Aim::Enemy && enemy ? enemy->id : target);
            if (*choice) {
                prospects.choices.emplace_back(**choice).enemy = enemy;
            } else if (prospects.otherwise.text == did_not_hold) {
                prospects.otherwise = choice->error();
            }
        }
    }
    // The nearest enemy may need a turn or a detour that a further one does not.
    std::ranges::stable_partition(prospects.choices,
                                  [](const Choice& choice) { return !choice.deed->falls_short; });
    return prospects;
}

std::optional<Reading> first_reading(const Outlook& outlook, const Orders& orders, FriendId id,
                                     std::vector<ContactId> interacting) {
    const Unit& unit = outlook.view().units[id];
    const Phases checks = orders.checks_of(unit);
    if (!on_table(unit) || checks.none() || unit.status.has(Status::Routing) || unit.status.has(Status::InMelee))
        return std::nullopt;
    const auto phase = static_cast<std::size_t>(std::countr_zero(checks.to_ulong()));
    return Reading({outlook, id, std::move(interacting), by_label},
                   gather_lines(outlook.view(), orders, unit, phase));
}

}  // namespace galloper
