#include "orders/vocabulary.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "orders/block_checks.hpp"
#include "orders/roll_call.hpp"

namespace galloper {
namespace {

// `limber`, where the rules have a formation called `limbered`.
Wording forming(const Formation& formation) {
    for (const Verb verb : {Verb::Limber, Verb::Unlimber}) {
        if (fold(formation.name) == fmt::format("{}ed", word(verb)))
            return {"Drill", std::string(word(verb)), verb, &formation};
    }
    return {"Drill", "form " + fold(formation.name), Verb::Form, &formation};
}

std::vector<Wording> actions_of(const RuleBook& rules) {
    std::vector<Wording> actions{{"Move", "move to PLACE [via PLACE] [facing DIR]", Verb::MoveTo},
                                 {"Move", "advance [INCHES]", Verb::Advance},
                                 {"Move", "follow ROAD to PLACE [facing DIR]", Verb::Follow},
                                 {"Move", "fall back [INCHES]", Verb::FallBack},
                                 {"Move", "fall back to PLACE", Verb::FallBack},
                                 {"Move", "move off", Verb::MoveOff},
                                 {"Move", "take cover [in COVER]", Verb::TakeCover},
                                 {"Move", "join UNIT", Verb::Join},
                                 {"Move", "exit by ENTRY", Verb::Exit},
                                 {"Fight", "fire [at TARGET]", Verb::Fire},
                                 {"Fight", "fire at best", Verb::Fire},
                                 {"Fight", "charge [TARGET]", Verb::Charge},
                                 {"Move", "haul guns to PLACE", Verb::HaulGuns},
                                 {"Light troops", "deploy skirmishers", Verb::DeploySkirmishers},
                                 {"Light troops", "snipe [at LEADER]", Verb::Snipe},
                                 {"Light troops", "rejoin", Verb::Rejoin}};
    for (const Formation& formation : rules.formations) actions.push_back(forming(formation));
    for (const Chain& chain : rules.movement.chains) {
        const std::string first = chain.forms != nullptr ? forming(*chain.forms).pattern : "rally";
        actions.push_back(chain.then == Stance::Fires
                              ? Wording{"Fight", first + " and fire [at TARGET]", Verb::Fire, chain.forms}
                              : Wording{"Move", first + " and move to PLACE", Verb::MoveTo, chain.forms});
    }
    actions.insert(actions.end(), {{"Drill", "face DIR", Verb::Face},
                                   {"Drill", "face ENEMY", Verb::Face},
                                   {"Drill", "wheel left DEGREES", Verb::Wheel},
                                   {"Drill", "wheel right DEGREES", Verb::Wheel},
                                   {"Drill", "deploy from PLACE to PLACE [facing DIR]", Verb::Deploy},
                                   {"Drill", "abandon guns", Verb::AbandonGuns}});
    if (!rules.movement.ordre_mixte.empty())
        actions.push_back({"Drill", "deploy from PLACE to PLACE in ordre mixte [facing DIR]", Verb::Deploy});
    for (const Verb verb : {Verb::Hold, Verb::HoldFire, Verb::LieDown, Verb::Rally})
        actions.push_back({"Stay", std::string(word(verb)), verb});
    std::erase_if(actions, [&](const Wording& action) {
        return std::ranges::none_of(rules.types, [&](const TroopType& type) { return suits(action, type); });
    });
    return actions;
}

std::vector<Wording> conditions_of(const RuleBook& rules) {
    const std::vector<std::pair<std::string, Names>> topics{
        {"If the enemy declares",
         {"ENEMY charges [UNIT]", "ENEMY fires [at UNIT]", "ENEMY forms [FORMATION]", "ENEMY takes cover",
          "ENEMY falls back", "ENEMY moves", "ENEMY holds", "no enemy charges"}},
        {"If the enemy is seen",
         {"ENEMY within INCHES", "ENEMY in sight", "ENEMY at PLACE", "ENEMY is STATE", "ENEMY is not STATE",
          "ENEMY is ARM", "ENEMY on flank", "no enemy within INCHES", "no enemy is ARM", "no enemy in sight"}},
        {"If the unit itself",
         {"we are STATE", "we are not STATE", "at PLACE", "morale below MORALE", "strength below STRENGTH"}},
        {"If the battle",
         {"our FRIEND at PLACE", "our FRIEND is STATE", "our FRIEND is not STATE", "we hold PLACE",
          "we do not hold PLACE", "from turn TURN", "before turn TURN"}}};
    std::vector<Wording> all;
    for (const auto& [topic, patterns] : topics) {
        for (const std::string& pattern : patterns) all.push_back({topic, pattern});
    }
    for (const Status status : all_values<Status>()) {
        if (is_played(rules, status) && !is_visible(status))
            all.push_back({"If the unit itself", fmt::format("we are {}", word(status))});
    }
    return all;
}

void add_ground(const View& view, std::map<std::string, Blank>& blanks) {
    blanks["PLACE"] = {"place", Pointing::Ground, places_of(*view.setting).names()};
    blanks["ROAD"].label = "road";
    blanks["COVER"].label = "cover";
    blanks["ENTRY"].label = "entry point";
    for (const FeatureId id : view.field().ground().features().ids()) {
        const std::string& name = view.field().feature(id).name;
        const TerrainKind& kind = view.field().kind(id);
        if (name.empty()) continue;
        if (kind.effects.has(Effect::Road)) blanks["ROAD"].choices.push_back(name);
        if (kind.cover != Cover::Open) blanks["COVER"].choices.push_back(name);
        if (kind.effects.has(Effect::Entry)) blanks["ENTRY"].choices.push_back(name);
    }
}

void add_parties(const View& view, std::map<std::string, Blank>& blanks) {
    blanks["ENEMY"] = {"enemy", Pointing::Enemy, {"enemy"}};
    blanks["TARGET"] = {"target", Pointing::Enemy};
    blanks["UNIT"] = {"unit", Pointing::Friend};
    if (view.rules().sniping) blanks["LEADER"] = {"commander", Pointing::Enemy};
    for (const ContactId id : view.contacts.ids()) {
        const Contact& contact = view.contacts[id];
        if (view.rules().sniping && !is_gone(contact) && contact.arm == Arm::Commander)
            blanks["LEADER"].choices.push_back(label_of(id));
        if (is_gone(contact) || contact.arm == Arm::Commander || !contact.serial.empty()) continue;
        blanks["ENEMY"].choices.push_back(label_of(id));
        blanks["TARGET"].choices.push_back(label_of(id));
    }
    for (const Unit& unit : view.units) {
        if (!is_out(unit) && !is_block(unit)) blanks["UNIT"].choices.push_back(unit.name);
    }
    Blank& friends = blanks["FRIEND"] = {"friend", Pointing::Friend, names_of(view.commands)};
    std::ranges::copy(blanks["UNIT"].choices, std::back_inserter(friends.choices));
}

std::map<std::string, Blank> blanks_for(const View& view) {
    std::map<std::string, Blank> blanks{
        {"DIR", {"direction", Pointing::Direction, {"N", "NE", "E", "SE", "S", "SW", "W", "NW"}}},
        {"FORMATION", {.label = "formation", .choices = names_of(view.rules().formations)}},
        {"ARM", {.label = "arm", .choices = {"cavalry", "infantry", "artillery"}}},
        {"STATE", {.label = "state"}},
        {"INCHES", {.label = "inches", .number = "6"}},
        {"DEGREES", {.label = "degrees", .number = "45"}},
        {"MORALE",
         {.label = "morale",
          .number = std::to_string(view.rules().grades ? view.rules().grades->die - 1
                                                       : view.rules().morale.shaken_below)}},
        {"STRENGTH",
         {.label = "strength", .number = std::to_string(std::max(view.rules().types.front().strength / 2, 2))}},
        {"TURN", {.label = "turn", .number = std::to_string(view.open_turn() + 1)}}};
    for (const Status status : all_values<Status>()) {
        if (is_played(view.rules(), status) && is_visible(status))
            blanks["STATE"].choices.emplace_back(word(status));
    }
    blanks["STATE"].choices.emplace_back("in cover");
    for (const Formation& formation : view.rules().formations)
        blanks["STATE"].choices.push_back("in " + formation.name);
    add_ground(view, blanks);
    add_parties(view, blanks);
    return blanks;
}

void add_serials(const View& view, Vocabulary& vocabulary) {
    Blank& hidden = vocabulary.blanks["HIDDEN"] = {"unit to reveal"};
    for (const Unit& unit : view.units) {
        if (is_hidden(unit) && view.owns(unit)) hidden.choices.push_back(unit.name);
    }
    if (hidden.choices.empty()) return;
    const BlockRules& rules = view.rules().blocks.value();
    vocabulary.blanks["NUMBER"] = {.label = "blocks", .number = "2"};
    vocabulary.actions.insert(vocabulary.actions.end(),
                              {{"Serials", "enter", Verb::Enter},
                               {"Serials", "materialize [at PLACE] [facing DIR]", Verb::Materialize},
                               {"Serials", "send NUMBER blocks to PLACE", Verb::Send},
                               {"Serials", "double up", Verb::DoubleUp},
                               {"Serials", "form march column", Verb::Form, &rules.column},
                               {"Serials", "form field formation", Verb::Form, &rules.field},
                               {"Serials", "reveal all", Verb::Reveal},
                               {"Serials", "reveal all dropping head", Verb::Reveal},
                               {"Serials", "reveal HIDDEN [and HIDDEN] [and HIDDEN]", Verb::Reveal}});
}

// It has a blank that must be filled, and there is nothing to fill it with.
bool is_unusable(const Wording& wording, const std::map<std::string, Blank>& blanks) {
    return std::ranges::any_of(split(wording.pattern, ' '), [&](std::string_view part) {
        const auto blank = blanks.find(std::string(part));
        return blank != blanks.end() && blank->second.choices.empty() && blank->second.number.empty() &&
               blank->second.pointing != Pointing::Ground;
    });
}

}  // namespace

Vocabulary vocabulary_for(const View& view) {
    Vocabulary vocabulary{actions_of(view.rules()), conditions_of(view.rules()), blanks_for(view)};
    add_serials(view, vocabulary);
    for (std::vector<Wording>* list : {&vocabulary.actions, &vocabulary.conditions})
        std::erase_if(*list, [&](const Wording& wording) { return is_unusable(wording, vocabulary.blanks); });
    return vocabulary;
}

bool suits(const Wording& action, const TroopType& type) {
    const bool forms =
        action.formation == nullptr || (type.formations.size() > 1 && can_form(type, action.formation));
    const Verb verb = action.verb.value();
    if (type.is_block) return forms && is_for_blocks(verb) && action.pattern.find(" and move") == nowhere;
    return forms && is_for_troops(verb) && is_fit_for(type, verb);
}

}  // namespace galloper
