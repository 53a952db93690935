#include <fmt/core.h>

#include "core/text.hpp"
#include "rules/parse_line.hpp"

namespace galloper {
namespace {

// Words that players reach for, and what to write instead.
constexpr auto near_misses = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"move|march|go", "Write `move to` and a place, or `advance` to go straight ahead."},
    {"attack|assault|storm", "Write `charge` to go in, or `fire` to shoot."},
    {"withdraw|retreat|retire", "Write `fall back` to go facing the enemy, or `move off` to turn and go."},
    {"oblique|incline", "Write `move to` a place, `facing` the way that the unit faces now."},
    {"about|turn", "Write `face` and a direction, like `face S`."},
    {"prolong|manhandle", "Guns that can be moved by hand obey `advance` and `move to` while unlimbered."},
    {"support|reinforce", "Write `join` and a unit, to come up behind it."},
    {"capture|seize|take guns|take the guns", "Write `move to` their place, or `charge` them if they have a crew."},
    {"recall", "Give the skirmishers themselves the order `rejoin`."},
});

Names verbs_in(const RuleBook& rules) {
    Names verbs;
    for (const Verb verb : all_values<Verb>()) {
        const auto is_fit = [&](const TroopType& type) { return is_fit_for(type, verb); };
        if (verb >= Verb::Enter ? rules.blocks.has_value() : std::ranges::any_of(rules.types, is_fit))
            verbs.emplace_back(word(verb));
    }
    return verbs;
}

Verb take_verb(Tokens& tokens, const RuleBook& rules) {
    if (tokens.take("materialise")) return Verb::Materialize;
    for (const char* words : {"deploy light troops", "deploy light company", "send out skirmishers"}) {
        if (tokens.take(words)) return Verb::DeploySkirmishers;
    }
    if (tokens.sees("form ordre mixte") && !rules.movement.ordre_mixte.empty())
        tokens.slip("ordre mixte is for a whole command",
                    "Give it `deploy from (10, 20) to (30, 20) in ordre mixte`.");
    if (const auto verb = try_word<Verb>(tokens)) return *verb;
    for (const auto& [words, remedy] : near_misses) {
        for (const std::string_view each : split(words, '|')) {
            if (tokens.sees(each)) tokens.expected("an order", std::string(remedy));
        }
    }
    const Names verbs = verbs_in(rules);
    const bool two_words = nearest_spelling(tokens.peek(2), verbs).value_or("").find(' ') != nowhere;
    tokens.expected("an order", suggest_one_of(tokens.peek(two_words ? 2 : 1), verbs));
}

void take_facing(Tokens& tokens, Step& step) {
    if (!tokens.take("facing") && !tokens.take(", facing")) return;
    step.facing = try_bearing(tokens);
    if (!step.facing)
        tokens.expected("a direction", "Use a compass point like `NW`, or degrees clockwise from north.");
}

void take_target(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    step.aim = Aim::Enemy;
    if (tokens.ends_phrase(0) || tokens.sees("if")) return;
    if (!lexicon.enemies.match(tokens)) {
        tokens.take("the");
        if (tokens.take("will") || tokens.take("nearest enemy") || tokens.take("nearest") || tokens.take("enemy"))
            return;
        if (step.verb == Verb::Fire && (tokens.take("best target") || tokens.take("best"))) {
            step.aim = Aim::Best;
            return;
        }
    }
    step.aim = Aim::Named;
    step.contact = take_enemy(tokens, lexicon);
}

void take_face(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    if ((tokens.ends_phrase(0) && !tokens.sees("(")) ||
        ((tokens.sees("left") || tokens.sees("right")) && !lexicon.friends.match(tokens)))
        tokens.expected("a direction", "Write it like `face NW` or `face enemy`.");
    step.facing = try_bearing(tokens);
    if (step.facing) return;
    if (!lexicon.enemies.match(tokens) && (tokens.sees("(") || lexicon.places.match(tokens))) {
        step.place = take_place(tokens, lexicon);
    } else if (!lexicon.enemies.match(tokens) && lexicon.friends.match(tokens)) {
        step.comrade = take_friend(tokens, lexicon);
    } else {
        take_target(tokens, lexicon, step);
    }
}

void take_wheel(Tokens& tokens, Step& step) {
    const bool left = tokens.take("left");
    if (!left && !tokens.take("right")) tokens.expected("`left` or `right`", "Write it like `wheel left 45`.");
    const Tokens at_number = tokens;
    const int degrees = take_number(tokens, "degrees", "wheel left 45");
    if (degrees == 0 || degrees > 180)
        at_number.slip("a wheel is from 1 to 180 degrees", "Use `face` to turn any other way.");
    tokens.take("degrees");
    step.wheel = left ? -degrees : degrees;
}

void take_move(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    step.place = take_place(tokens, lexicon);
    while (tokens.take("via") || tokens.take(", via")) step.via.push_back(take_place(tokens, lexicon));
    take_facing(tokens, step);
}

void take_follow(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    step.road = take_place(tokens, lexicon);
    if (!tokens.take("to"))
        tokens.expected("`to` and a place", "Write it like `follow Brussels road to Gemioncourt`.");
    step.place = take_place(tokens, lexicon);
    take_facing(tokens, step);
}

void take_front(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    const std::string example =
        "Write it like `deploy from (10, 20) to (30, 20) facing N`, or use `form line` or `unlimber` on the spot.";
    if (!tokens.take("from")) tokens.expected("`from` and one end of the front", example);
    const Tokens at_front = tokens;
    step.place = take_place(tokens, lexicon);
    if (!tokens.take("to")) tokens.expected("`to` and the other end of the front", example);
    step.far_end = take_place(tokens, lexicon);
    if (distance(step.place->at, step.far_end->at) < 1_in)
        at_front.slip("the two ends of this front are at one place", example);
    take_facing(tokens, step);
    const Tokens at_order = tokens;
    step.in_ordre_mixte = tokens.take("in ordre mixte");
    if (step.in_ordre_mixte && lexicon.rules->movement.ordre_mixte.empty())
        at_order.slip("these rules have no ordre mixte",
                      "Leave it out, and give the end units orders of their own.");
    take_facing(tokens, step);
}

void take_reach(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    if (step.verb == Verb::Advance && tokens.sees("to"))
        tokens.slip("`advance` only goes straight ahead", "Use `move to` to go to a place.");
    if (tokens.take("to")) {
        step.place = take_place(tokens, lexicon);
    } else if (!tokens.ends_phrase(0) && !tokens.sees("if")) {
        step.distance = take_distance(tokens);
    }
}

void take_mark(Tokens& tokens, const Lexicon& lexicon, Step& step) {
    if (!tokens.take("at") || tokens.take("leaders") || tokens.take("commanders")) return;
    step.aim = Aim::Named;
    step.contact = take_enemy(tokens, lexicon);
}

const Formation* formation_for(const Tokens& tokens, const Lexicon& lexicon, Verb verb) {
    const Formation* formation = find_named(lexicon.rules->formations, fmt::format("{}ed", word(verb)));
    if (formation == nullptr)
        tokens.slip(fmt::format("nothing can {} in these rules", word(verb)), "Remove the line.");
    return formation;
}

Step take_step(Tokens& tokens, const Lexicon& lexicon) {
    Step step{.verb = take_verb(tokens, *lexicon.rules)};
    switch (step.verb) {
        case Verb::Hold:
        case Verb::HoldFire:
        case Verb::LieDown:
        case Verb::Rally:
        case Verb::AbandonGuns:
        case Verb::Enter:
        case Verb::DoubleUp:
        case Verb::DeploySkirmishers:
        case Verb::Rejoin:
        case Verb::MoveOff: break;
        case Verb::Snipe: take_mark(tokens, lexicon, step); break;
        case Verb::HaulGuns:
            if (!tokens.take("to")) tokens.expected("`to` and a place", "Write it like `haul guns to (30, 10)`.");
            take_move(tokens, lexicon, step);
            break;
        case Verb::Materialize:
            if (tokens.take("at")) step.place = take_place(tokens, lexicon);
            take_facing(tokens, step);
            break;
        case Verb::Send: take_detachment(tokens, lexicon, step); break;
        case Verb::Reveal: take_revelation(tokens, lexicon, step); break;
        case Verb::Advance:
        case Verb::FallBack: take_reach(tokens, lexicon, step); break;
        case Verb::Deploy: take_front(tokens, lexicon, step); break;
        case Verb::Exit:
            if (!tokens.take("by")) tokens.expected("`by` and an entry point", "Write it like `exit by Frasnes`.");
            step.place = take_place(tokens, lexicon);
            break;
        case Verb::MoveTo: take_move(tokens, lexicon, step); break;
        case Verb::Follow: take_follow(tokens, lexicon, step); break;
        case Verb::TakeCover:
            if (tokens.take("in") || tokens.take("behind")) step.place = take_place(tokens, lexicon);
            break;
        case Verb::Join: step.comrade = take_friend(tokens, lexicon); break;
        case Verb::Face: take_face(tokens, lexicon, step); break;
        case Verb::Wheel: take_wheel(tokens, step); break;
        case Verb::Form: step.formation = take_formation(tokens, lexicon); break;
        case Verb::Limber:
        case Verb::Unlimber: step.formation = formation_for(tokens, lexicon, step.verb); break;
        case Verb::Fire:
        case Verb::Charge:
            if (!lexicon.enemies.match(tokens) && (tokens.take("at") || tokens.take("on")) && tokens.done()) {
                tokens.expected("a target", "Name an enemy, like `E1`, or leave out the last word.");
            }
            take_target(tokens, lexicon, step);
            break;
    }
    return step;
}

std::string chains_allowed(const RuleBook& rules) {
    Names chains;
    for (const Chain& chain : rules.movement.chains) {
        const std::string name = chain.forms != nullptr ? chain.forms->name : "";
        const std::string first = name.empty()                 ? "rally"
                                  : name.ends_with("limbered") ? name.substr(0, name.size() - 2)
                                                               : "form " + name;
        chains.push_back(chain.then == Stance::Fires ? fmt::format("`{} and fire`", first)
                                                     : fmt::format("`{} and` a move", first));
    }
    return chains.empty() ? "" : fmt::format(" Only {} can share one.", list_with(chains, "and"));
}

}  // namespace

const Chain* chain_for(const RuleBook& rules, const Step& first, const Step& second) {
    const Stance stance = stance_of(second.verb);
    const Stance then = stance == Stance::FallsBack || stance == Stance::TakesCover ? Stance::Moves : stance;
    for (const Chain& chain : rules.movement.chains) {
        if (chain.forms == first.formation && (chain.forms != nullptr || first.verb == Verb::Rally) &&
            chain.then == then)
            return &chain;
    }
    return nullptr;
}

Action take_action(Tokens& tokens, const Lexicon& lexicon) {
    Action action{take_step(tokens, lexicon)};
    while (tokens.sees("and") && !tokens.sees("and then")) {
        const Tokens at_and = tokens;
        tokens.skip();
        action.push_back(take_step(tokens, lexicon));
        if (action.size() > 2 || chain_for(*lexicon.rules, action[0], action[1]) == nullptr) {
            at_and.slip(fmt::format("a unit cannot {} and {} in one phase", word(action[action.size() - 2].verb),
                                    word(action.back().verb)),
                        "Join them with `then`, to do one after the other." + chains_allowed(*lexicon.rules));
        }
    }
    return action;
}

}  // namespace galloper
