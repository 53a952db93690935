#include "orders/reading.hpp"

#include "drill/shot.hpp"

namespace galloper {
namespace {

constexpr Reason did_not_hold = "its condition did not hold";
constexpr Reason no_shot = "it had no clear shot within its range and arc";

bool depends_on_enemy(Verb verb) {
    return verb == Verb::FallBack || verb == Verb::MoveOff || verb == Verb::TakeCover;
}

// A line that is about no enemy shuns the nearest. A unit does not turn to fall back from one that is no danger.
std::optional<ContactId> enemy_shunned(const Surroundings& around, Verb verb) {
    const std::optional<ContactId> nearest = depends_on_enemy(verb) ? around.nearest() : std::nullopt;
    return nearest && verb == Verb::FallBack && !around.measure(*nearest).matters ? std::nullopt : nearest;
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

bool Reading::holds(const Choice& choice, const Hearing& hearing) const {
    if (!condition_holds(around_, *lines_[choice.line].line, choice.enemy, &hearing)) return false;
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

std::optional<Reason> Reading::objection(std::size_t line, const Hearing& hearing) {
    if (choices(line).empty()) return prospects_[line].value().otherwise;
    Reason reason = did_not_hold;
    for (const Choice& choice : choices(line)) {
        if (holds(choice, hearing)) return std::nullopt;
        if (condition_holds(around_, *lines_[line].line, choice.enemy, &hearing)) reason = no_shot;
    }
    return reason;
}

// The one enemy that the line names; else each in turn, nearest first, and at last none.
std::vector<std::optional<Sighted>> Reading::subjects(const Line& line) const {
    std::vector<std::optional<Sighted>> subjects;
    if (seeks_enemy(line)) {
        for (const Sighted& enemy : around_.enemies(range_asked(line))) subjects.emplace_back(enemy);
    } else if (const auto named = contacts_named(line);
               !named.empty() && around_.outlook().in_sight(named.front())) {
        return {Sighted{named.front(), around_.measure(named.front()).gap, true}};
    }
    subjects.emplace_back();
    return subjects;
}

// The target that would lose most comes first.
std::vector<ContactId> Reading::best_targets(const Line& line) const {
    const Outlook& outlook = around_.outlook();
    const Body firer = firing_body(around_.body(), line.action.front().formation);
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

Possible<Choice> Reading::choose(std::size_t line, const std::optional<Sighted>& enemy,
                                 std::optional<ContactId> target) const {
    const Outlook& outlook = around_.outlook();
    const Step& step = lines_[line].line->action.back();
    if (step.aim == Aim::Named && !outlook.in_sight(step.contact))
        return tl::make_unexpected("that enemy was not in sight");
    const bool lacks_target =
        !target || (outlook.body(*target).type->arm == Arm::Commander && step.verb != Verb::Face);
    if (step.aim != Aim::None && lacks_target) {
        return tl::make_unexpected(step.verb == Verb::Fire ? no_shot : "no enemy was near enough");
    }
    const std::optional<ContactId> shunned = enemy ? enemy->id : enemy_shunned(around_, step.verb);
    auto deed = plan_deed({outlook, around_.id(), lines_[line], shunned, target});
    if (!deed) return tl::make_unexpected(deed.error());
    Choice choice{line, enemy};
    if (step.verb == Verb::Fire && target) {
        choice.waits_for_target = !clear_shot(outlook, around_.id(), firing_body(around_.body(), deed->forms),
                                              *target, outlook.body(*target));
        if (choice.waits_for_target && !around_.interacts(*target)) return tl::make_unexpected(no_shot);
    }
    choice.deed = std::make_shared<const Deed>(std::move(*deed));
    return choice;
}

Reading::Prospects Reading::explore(std::size_t index) const {
    const Line& line = *lines_[index].line;
    const Step& step = line.action.back();
    const bool varies = step.aim == Aim::Enemy || depends_on_enemy(step.verb);
    std::vector<std::optional<Sighted>> enemies = subjects(line);
    std::erase_if(enemies, [&](const std::optional<Sighted>& enemy) {
        return !condition_holds(around_, line, enemy, nullptr);
    });
    Prospects prospects{{}, did_not_hold};
    if (enemies.empty()) return prospects;

    std::vector<std::optional<ContactId>> targets;
    if (step.aim == Aim::Best) std::ranges::copy(best_targets(line), std::back_inserter(targets));
    if (targets.empty()) targets.push_back(step.aim == Aim::Named ? std::optional(step.contact) : std::nullopt);
    for (const std::optional<ContactId> target : targets) {
        std::optional<Possible<Choice>> choice;
        for (const std::optional<Sighted>& enemy : enemies) {
            if (!choice || varies)
                choice = choose(index, enemy, step.aim == Aim::Enemy && enemy ? enemy->id : target);
            if (*choice) {
                prospects.choices.emplace_back(**choice).enemy = enemy;
            } else if (prospects.otherwise == did_not_hold) {
                prospects.otherwise = choice->error();
            }
        }
    }
    return prospects;
}

}  // namespace galloper
