#include "report/narrative.hpp"

#include <fmt/core.h>

#include "report/armies.hpp"
#include "report/blocks_text.hpp"
#include "report/phrasebook.hpp"

namespace galloper {
namespace {

std::string losses_text(const View& view, const Sighting& told, int losses) {
    const Party& victim = told.kind == Happening::Support ? told.other : told.victim();
    const TroopType& type = victim.unit ? *view.units[*victim.unit].type
                                        : presumed_type(view.rules(), view.contacts[victim.contact.value()]);
    const bool guessed = (victim.contact || !told.own_losses.value_or(!view.units[victim.unit.value()].seen)) &&
                         type.seen_to_nearest >= 10;
    if (losses == 0) return guessed ? "hardly anyone" : type.men_each == 1 ? "nobody" : "no " + type.many;
    return (guessed ? "about " : "") + strength_text(type, losses);
}

class Teller {
public:
    Teller(const View& view, const Sighting& sighting)
        : view_(view),
          told_(sighting),
          unit_(blocks_text(view, sighting).empty() ? party_text(view, sighting.unit)
                                                    : blocks_text(view, sighting)),
          other_(party_text(view, sighting.other)) {}

    [[nodiscard]] std::string from_book(const Phrasebook& book) const {
        const std::string where = told_.to && told_.to != told_.from ? ", to " + point_text(*told_.to) : "";
        const std::string morale = told_.morale ? fmt::format(": morale {}", *told_.morale) : "";
        const std::string cost =
            told_.losses > 0 ? fmt::format(" It loses {}.", losses_text(view_, told_, *told_.losses)) : "";
        return fmt::format(fmt::runtime(book.at(told_.outcome)), unit_, other_, where, morale) + cost;
    }

    [[nodiscard]] std::string collapse() const {
        const std::string division =
            view_.side ? told_.place
                       : fmt::format("{} ({})", told_.place, view_.setting->sides[side_of(view_, told_.unit)]);
        if (told_.outcome == "exhausted")
            return division + " is exhausted. Its units can no longer charge, or be stationary.";
        return division + (told_.outcome == "collapses" ? " collapses." : " has lost more, but holds together.");
    }

    [[nodiscard]] std::string arrival() const {
        if (told_.outcome == "blocked")
            return fmt::format("{} has reached {}, but has no room to come on, and waits.", unit_, told_.place);
        if (!told_.column.empty() && told_.outcome == "arrived")
            return fmt::format("{} has reached {}, and may come on.", unit_, told_.place);
        return fmt::format(
            fmt::runtime(told_.outcome == "arrived" ? "{} comes on at {}." : "{} has not yet reached {}."), unit_,
            told_.place);
    }

    [[nodiscard]] std::string order() const {
        if (told_.outcome == "check lost" && view_.rules().derived_morale)
            return unit_ + " loses its check: it is in melee, or has been.";
        if (told_.outcome == "check lost") return unit_ + " loses its check: it is routing, or has been in melee.";
        if (told_.outcome == "waits") return fmt::format("{} waits, to keep its place in {}.", unit_, told_.source);
        if (told_.outcome == "picked")
            return fmt::format("{}: {}, as picked: “{}”.", unit_, aimed_text(view_, told_.action, told_.other),
                               told_.line);
        if (told_.outcome == "answered")
            return fmt::format("{}: {}, as it answered: “{}”.", unit_, aimed_text(view_, told_.action, told_.other),
                               told_.line);
        const std::string source = told_.source.empty()         ? "its own line"
                                   : told_.source == "doctrine" ? "doctrine"
                                                                : "the line for " + told_.source;
        return fmt::format("{}: {}, by {} “{}”{}.", unit_, aimed_text(view_, told_.action, told_.other), source,
                           told_.line, told_.outcome == "precaution" ? ", as a precaution" : "");
    }

    [[nodiscard]] std::string move() const {
        if (!told_.column.empty()) return column_sentence(told_);
        if (told_.outcome == "contact")
            return fmt::format("{} charges home against {}{}.{}", unit_, other_, diversion(), delay());
        if (told_.outcome == "no room")
            return fmt::format("{} has no room to {}.", unit_,
                               told_.action == "face" ? "turn" : "change formation");
        if (told_.action == "lie down") return unit_ + " lies down.";
        const Point to = told_.to.value();
        const Point from = told_.from.value_or(to);
        const Length far = told_.distance.value_or(distance(from, to));
        const bool goes = told_.distance ? far >= 50_mil : told_.action == "move to";
        Names deeds;
        if (!told_.formation.empty()) deeds.push_back(formed());
        if (goes && told_.action == "wheel")
            deeds.push_back("wheels to face " + bearing_text(told_.facing.value()));
        if (goes && told_.action != "wheel")
            deeds.push_back(fmt::format("{} {}\" {}, to {}", going(), about_inches(far),
                                        compass_words(bearing_to(from, to)), point_text(to)));
        const std::string hindrance = told_.outcome == "held by enemy"     ? "the enemy"
                                      : told_.outcome == "held by friends" ? "other troops"
                                      : told_.outcome == "queued"          ? "the queue to cross"
                                                                           : "";
        if (deeds.empty() && !hindrance.empty())
            return fmt::format("{} is held up by {}, and does not move.", unit_, hindrance);
        if (deeds.empty())
            deeds.push_back(told_.action == "join" ? "rides with his troops"
                                                   : "turns to face " + bearing_text(told_.facing.value()));
        return fmt::format("{} {}{}.", unit_, list_with(deeds, "and"),
                           hindrance.empty() ? "" : ", where it is held up by " + hindrance);
    }

    [[nodiscard]] std::string sighted() const {
        if (told_.blocks)
            return fmt::format("{} comes into sight, in {} at {}.", unit_, told_.formation,
                               point_text(told_.to.value()));
        const Contact& contact = view_.contacts[told_.unit.contact.value()];
        const std::string formation =
            told_.formation.ends_with("ed") ? ", " + told_.formation + "," : " in " + told_.formation;
        return fmt::format(
            "{} comes into sight: {} at {}.", unit_,
            contact.arm == Arm::Commander ? "a commander" : std::string(word(contact.arm)) + formation,
            point_text(told_.to.value()));
    }

    [[nodiscard]] std::string fire() const {
        if (told_.outcome == "no shot") return fmt::format("{} loses its chance of a shot at {}.", unit_, other_);
        if (told_.other == Party{}) return fmt::format("{} fires at {}.", unit_, other_);
        if (!told_.losses) return fmt::format("{} fires at {} as it goes out of sight.", unit_, other_);
        const std::string losses = losses_text(view_, told_, *told_.losses);
        if (!told_.distance) return fmt::format("{} is hit by an unseen enemy, and loses {}.", other_, losses);
        const std::string range =
            *told_.distance < 50_mil ? "at contact" : fmt::format("at {}\"", about_inches(*told_.distance));
        if (view_.rules().hit_dice)
            return fmt::format("{} fires {} on {}, which loses {}.", unit_, range, other_, losses);
        return fmt::format("{} fires {} on {}, and hits {}.", unit_, range, other_, losses);
    }

    [[nodiscard]] std::string melee(const Sighting* other_side) const {
        const std::string_view theirs = other_side != nullptr ? std::string_view(other_side->outcome) : "";
        const std::string_view verb = told_.outcome == "won"      ? (theirs == "routed" ? "breaks" : "beats")
                                      : told_.outcome == "drawn"  ? "fights on even terms with"
                                      : told_.outcome == "beaten" ? "is beaten by"
                                                                  : "is broken by";
        const std::string_view locked = verb == "beats"             ? "gets the better of"
                                        : told_.outcome == "beaten" ? "has the worse of it against"
                                                                    : verb;
        const std::string inflicted = other_side != nullptr
                                          ? fmt::format(", and the enemy loses {}",
                                                        losses_text(view_, *other_side, other_side->losses.value()))
                                          : "";
        const bool against_the_count = view_.rules().hit_dice && !view_.rules().stand_melee &&
                                       other_side != nullptr && told_.losses != other_side->losses &&
                                       (told_.losses < other_side->losses) != (told_.outcome == "won");
        return fmt::format("Hand to hand, {} {} {}. It loses {}{}.{}", unit_,
                           view_.rules().derived_morale ? locked : verb, other_,
                           losses_text(view_, told_, told_.losses.value()), inflicted,
                           against_the_count ? " The fight goes by all who are in it, and by who is left." : "");
    }

    [[nodiscard]] std::string bout() const {
        static const Phrasebook verbs{{"won", "wins against"},
                                      {"drawn", "draws with"},
                                      {"beaten", "loses to"},
                                      {"routed", "is destroyed by"}};
        return fmt::format("Base {} of {} {} a base of {}.", told_.number.value(), unit_, verbs.at(told_.outcome),
                           other_);
    }

    [[nodiscard]] std::string support() const {
        return fmt::format("{} feeds men forward to {}, and takes the loss of {} on itself.", unit_, other_,
                           losses_text(view_, told_, told_.number.value()));
    }

    [[nodiscard]] std::string penetration() const {
        return fmt::format("Shot from {} carries through to {}, which loses {}.", other_, unit_,
                           losses_text(view_, told_, told_.losses.value()));
    }

    [[nodiscard]] std::string snipe() const {
        return fmt::format("{} {} {}, and {} him.", unit_, told_.unit == Party{} ? "snipes at" : "snipe at", other_,
                           told_.unit == Party{} ? (told_.outcome == "hit" ? "hits" : "misses")
                                                 : (told_.outcome == "hit" ? "hit" : "miss"));
    }

    [[nodiscard]] std::string leader() const {
        constexpr std::array kinds{"a poor", "an able", "an exceptional"};
        return fmt::format("{} proves {} leader: +{}.", unit_,
                           kinds.at(static_cast<std::size_t>(told_.number.value())), told_.number.value());
    }

    [[nodiscard]] std::string capture() const {
        return fmt::format("{} {} {}.", unit_, told_.outcome,
                           counted(told_.number.value(), "gun model", "gun models"));
    }

    [[nodiscard]] std::string commander() const {
        if (told_.outcome == "safe")
            return unit_ + (told_.action == "fire" ? " comes through unhurt." : " rides clear of the enemy.");
        return unit_ + (told_.action == "fire" ? " is hit." : " is ridden down.");
    }

    [[nodiscard]] std::string lost_sight() const {
        return fmt::format("{} passes out of sight, last seen at {}.", unit_, point_text(told_.from.value()));
    }

private:
    // The charge has fallen on another enemy than the one that it was aimed at.
    [[nodiscard]] std::string diversion() const {
        const auto order = std::ranges::find_if(view_.events, [&](const Sighting& earlier) {
            return earlier.kind == Happening::Order && earlier.unit == told_.unit && earlier.phase == told_.phase;
        });
        return order == view_.events.end() || order->other == told_.other
                   ? ""
                   : ", which is in its way to " + party_text(view_, order->other);
    }

    // Neither fights, nor is removed, in this phase.
    [[nodiscard]] std::string delay() const {
        const auto settles_it = [&](const Sighting& later) {
            return later.phase == told_.phase &&
                   (later.kind == Happening::Removal
                        ? later.unit == told_.unit || later.unit == told_.other
                        : later.kind == Happening::Melee &&
                              std::minmax(later.unit, later.other) == std::minmax(told_.unit, told_.other));
        };
        const bool waits = view_.rules().once_a_turn.has(Combat::Melee) && told_.other != Party{} &&
                           std::ranges::none_of(view_.events, settles_it);
        return waits ? " One of them has fought this turn already, so their melee waits for the next." : "";
    }

    [[nodiscard]] std::string formed() const {
        const std::string& name = told_.formation;
        return name.ends_with("limbered") ? name.substr(0, name.size() - 2) + "s"
               : name == "skirmish"       ? "opens into skirmish order"
                                          : "forms " + name;
    }

    [[nodiscard]] std::string going() const {
        static const Phrasebook verbs{{"advance", "advances"},         {"fall back", "falls back"},
                                      {"move off", "moves off"},       {"follow", "marches"},
                                      {"haul guns", "hauls the guns"}, {"take cover", "makes for cover"}};
        if (told_.action == "charge") return fmt::format("charges at {} without reaching it, and comes", other_);
        const auto found = verbs.find(told_.action);
        return std::string(found == verbs.end() ? "moves" : found->second);
    }

    const View& view_;
    const Sighting& told_;
    std::string unit_;
    std::string other_;
};

}  // namespace

std::string party_text(const View& view, const Party& party) {
    if (party.contact) return contact_text(*party.contact, view.contacts[*party.contact]);
    if (!party.unit) return view.setting->fog == Fog::Command ? "unseen troops" : "an unseen enemy";
    const Unit& unit = view.units[*party.unit];
    const std::string name = is_block(unit) ? "A block of " + unit.serial : unit.name;
    return view.side ? name : fmt::format("{} ({})", name, view.setting->sides[unit.side]);
}

std::string aimed_text(const View& view, const std::string& action, const Party& target) {
    return target == Party{} ? action
                             : action + (action.ends_with("fire") ? " at " : " ") + party_text(view, target);
}

std::string sentence_for(const View& view, const Sighting& sighting, const Sighting* other_side) {
    const Teller teller(view, sighting);
    switch (sighting.kind) {
        case Happening::Arrival: return teller.arrival();
        case Happening::Exchange: return party_text(view, sighting.unit);
        case Happening::Order: return teller.order();
        case Happening::Interception:
            return fmt::format("{} cuts across the charge of {}, and meets it.", party_text(view, sighting.unit),
                               party_text(view, sighting.other));
        case Happening::Situation: return teller.from_book(chart_phrases());
        case Happening::Move: return teller.move();
        case Happening::Reveal: return reveal_sentence(view, sighting);
        case Happening::Tie:
            return fmt::format("{} and {} lose alike, and dice for the fight.", party_text(view, sighting.unit),
                               party_text(view, sighting.other));
        case Happening::Save:
            return fmt::format("{} has a save: {}.", party_text(view, sighting.unit), sighting.action);
        case Happening::Collapse: return teller.collapse();
        case Happening::Leader: return teller.leader();
        case Happening::Penetration: return teller.penetration();
        case Happening::Snipe: return teller.snipe();
        case Happening::Bout: return teller.bout();
        case Happening::Support: return teller.support();
        case Happening::Capture: return teller.capture();
        case Happening::Army: return reckoning_text(sighting);
        case Happening::Sighted: return teller.sighted();
        case Happening::Fire: return teller.fire();
        case Happening::Melee: return teller.melee(other_side);
        case Happening::Morale:
            return (sighting.action.empty() ? ""
                                            : "Routers run through " + party_text(view, sighting.unit) + ". ") +
                   teller.from_book(outcome_phrases());
        case Happening::Flight:
        case Happening::Retreat:
        case Happening::Rally:
        case Happening::Removal: return teller.from_book(outcome_phrases());
        case Happening::Commander: return teller.commander();
        case Happening::LostSight: return teller.lost_sight();
        case Happening::Objective:
            return fmt::format("{} is taken, and now counts for {}.", sighting.place, sighting.outcome);
        case Happening::Red: return fmt::format("Red for turn {}: {}.", view.open_turn(), sighting.outcome);
    }
    return "";
}

}  // namespace galloper
