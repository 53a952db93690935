#include "rules/rule_book.hpp"

namespace galloper {

const std::vector<Line>& doctrine_for(const RuleBook& rules, const TroopType& type) {
    static const std::vector<Line> none;
    for (const std::string_view key : {std::string_view(type.name), word(type.arm)}) {
        if (const auto found = rules.doctrine.find(key); found != rules.doctrine.end()) return found->second;
    }
    return none;
}

int checks_for(const RuleBook& rules, const TroopType& type, const Formation& formation, std::string_view quality) {
    for (const std::string_view key :
         {quality, std::string_view(formation.name), std::string_view(type.name), word(type.arm)}) {
        if (const auto found = rules.checks.find(key); found != rules.checks.end()) return found->second;
    }
    return 0;
}

int faces_for(const RuleBook& rules, Purpose purpose) {
    if (purpose == Purpose::Fire) return static_cast<int>(rules.fire.die.size());
    return purpose == Purpose::Melee ? rules.melee.die : purpose == Purpose::Red ? 6 : 100;
}

bool can_form(const TroopType& type, const Formation* formation) {
    return std::ranges::find(type.formations, formation) != type.formations.end();
}

Names formations_of(const TroopType& type) {
    Names names;
    for (const Formation* formation : type.formations) names.push_back(formation->name);
    return names;
}

}  // namespace galloper
