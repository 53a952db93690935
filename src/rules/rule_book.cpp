#include "rules/rule_book.hpp"

#include <set>

namespace galloper {

const std::vector<Line>& doctrine_for(const RuleBook& rules, const TroopType& type) {
    static const std::vector<Line> none;
    const std::vector<Line>* lines = entry_for_type(rules.doctrine, type);
    return lines != nullptr ? *lines : none;
}

int checks_for(const RuleBook& rules, const TroopType& type, const Formation& formation, std::string_view quality) {
    for (const std::string_view key :
         {quality, std::string_view(formation.name), std::string_view(type.name), word(type.arm)}) {
        if (const auto found = rules.checks.find(key); found != rules.checks.end()) return found->second;
    }
    return 0;
}

int highest_morale(const RuleBook& rules, const TroopType& type) {
    return type.most_morale.value_or(rules.grades ? rules.grades->die : 100);
}

int faces_for(const RuleBook& rules, Purpose purpose) {
    const int hit_die = rules.hit_dice ? rules.hit_dice->die : 0;
    switch (purpose) {
        case Purpose::Red: return 6;
        case Purpose::Penetration:
        case Purpose::Fire: return rules.hit_dice ? hit_die : static_cast<int>(rules.fire.die.size());
        case Purpose::Melee: return rules.hit_dice && !rules.stand_melee ? hit_die : rules.melee.die;
        case Purpose::Save:
        case Purpose::Tie: return hit_die;

        case Purpose::Collapse: return rules.exhaustion ? rules.exhaustion->die : 0;
        case Purpose::Morale:
        case Purpose::Rally: return rules.grades ? rules.grades->die : 100;
        case Purpose::Retreat: return rules.retiring.value_or(Retiring()).die;
        case Purpose::Snipe: return rules.sniping.value_or(Sniping()).die;
        case Purpose::Leader: return rules.leaders ? rules.leaders->die : 0;
        case Purpose::Army: return rules.army_points ? rules.army_points->die : 0;
        case Purpose::Arrival:
        case Purpose::Courier:
        case Purpose::Situation:
        case Purpose::Hit:
        case Purpose::Wound:
        case Purpose::Commander: break;
    }
    return 100;
}

bool is_played(const RuleBook& rules, Status status) {
    switch (status) {
        case Status::Down:
            return std::ranges::any_of(rules.types,
                                       [](const TroopType& type) { return !type.cannot.has(Ability::LieDown); });
        case Status::Stationary: return rules.stationary.has_value();
        case Status::BreakingThrough: return rules.breakthrough.has_value();
        case Status::PermanentlyDisordered:
            return (rules.grades && !rules.grades->routers_test) || rules.exhaustion;
        case Status::Wavering: return rules.army_points.has_value();
        case Status::OutOfCommand: return rules.control.has_value();
        case Status::Exhausted: return rules.exhaustion.has_value();
        case Status::Garrison:
            return std::ranges::any_of(rules.terrain, [](const TerrainKind& kind) { return kind.garrison > 0; });
        case Status::Anchored:
            return std::ranges::any_of(rules.terrain,
                                       [](const TerrainKind& kind) { return kind.effects.has(Effect::Anchor); });
        case Status::Disordered:

        case Status::Routing:
        case Status::InMelee: break;
    }
    return true;
}

Names nations_in(const RuleBook& rules) {
    std::vector<const Modifiers*> lists{&rules.fire.modifiers, &rules.melee.modifiers, &rules.morale.modifiers};
    if (const std::optional<HitDice>& dice = rules.hit_dice)
        lists.insert(lists.end(),
                     {&dice->ties, &dice->fire.dice, &dice->fire.to_hit, &dice->fire.saves, &dice->fire.most,
                      &dice->melee.dice, &dice->melee.to_hit, &dice->melee.saves, &dice->melee.most});
    std::set<std::string> nations;
    const auto note = [&](const TraitTest& test) {
        std::ranges::copy_if(test.any_of, std::inserter(nations, nations.end()),
                             [](const std::string& trait) { return trait.starts_with("nation "); });
    };
    for (const Modifiers* list : lists) {
        for (const Modifier& modifier : *list) {
            std::ranges::for_each(modifier.unit, note);
            std::ranges::for_each(modifier.enemy, note);
        }
    }
    for (const std::string& known : rules.nations) nations.erase("nation " + known);
    return {nations.begin(), nations.end()};
}

bool can_form(const TroopType& type, const Formation* formation) {
    return std::ranges::find(type.formations, formation) != type.formations.end();
}

const Formation& deployed_in(const RuleBook& rules, const TroopType& type, bool at_an_end) {
    for (const Formation* formation : rules.movement.ordre_mixte) {
        if (at_an_end && can_form(type, formation)) return *formation;
    }
    return *type.formations.front();
}

Names formations_of(const TroopType& type) {
    Names names;
    for (const Formation* formation : type.formations) names.push_back(formation->name);
    return names;
}

}  // namespace galloper
