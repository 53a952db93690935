#include "turn/volleys.hpp"

namespace galloper {
namespace {

bool still_fires(std::optional<Outcome> own) {
    return !own || threat_behind(*own) == Stance::Fires || own == Outcome::PointBlank ||
           own == Outcome::EarlyVolley || own == Outcome::Formed;
}

class Aiming {
public:
    Aiming(const Battle& battle, const Situation& situation, UnitId firer, UnitId target)
        : battle_(battle),
          situation_(situation),
          firer_id_(firer),
          target_id_(target),
          firer_(battle.body(firer)),
          before_(situation.body_before(target)),
          after_(on_table(battle.unit(target)) ? battle.body(target) : before_) {}

    [[nodiscard]] Volley volley() const {
        const auto charge = situation_.charges.find(target_id_);
        const bool charged_by_it =
            charge != situation_.charges.end() && charge->second.target == firer_id_ && charge->second.reaches;
        const std::optional<Outcome> own = situation_.outcome_for(firer_id_);
        if (charged_by_it && own && threat_behind(*own) == Stance::Charges) return at_charger(*own);
        const std::optional<Outcome> outcome = situation_.outcome_for(target_id_);
        if (outcome == Outcome::FullCover || outcome == Outcome::CoverOneLess || outcome == Outcome::NoCover)
            return at_cover(*outcome);
        if (outcome == Outcome::BetterState) return std::min(at(after_), at(before_), by_effect());
        if (outcome == Outcome::WorseState) return std::max(at(after_), at(before_), by_effect());
        if (outcome == Outcome::Halfway) return at(halfway());
        // Nobody fires into a melee, so one that has just begun is fired at on its way in.
        if (after_.status.has(Status::InMelee)) return either(before_, halfway());
        return outcome == Outcome::Flees ? at(before_) : either(after_, before_);
    }

private:
    [[nodiscard]] Volley at(const Body& target) const {
        const auto range = range_to(battle_.field(), firer_, target);
        return {firer_id_, target_id_, target,
                range ? std::optional(shot_at(battle_.field(), firer_, target, *range)) : std::nullopt};
    }

    [[nodiscard]] Volley either(const Body& first, const Body& second) const {
        Volley volley = at(first);
        return volley.shot ? volley : at(second);
    }

    [[nodiscard]] Volley at_charger(Outcome own) const {
        if (!can(firer_, Ability::Fire)) return at(after_);
        const bool early = own == Outcome::EarlyVolley;
        const Body& target = early ? before_ : after_;
        Shot shot =
            shot_at(battle_.field(), firer_, target,
                    early ? std::min(gap(firer_.footprint, before_.footprint), fire_range(firer_)) : Length{});
        if (!early) shot.cover = Cover::Open;
        if (own == Outcome::PointBlank) shot.circumstances.add(Circumstance::PointBlank);
        return {firer_id_, target_id_, target, shot};
    }

    // It is caught on its way in, with as much of the cover as the chart gives it.
    [[nodiscard]] Volley at_cover(Outcome outcome) const {
        Volley volley = either(after_, before_);
        if (!volley.shot) return volley;
        const Cover sought = cover_from(battle_.field(), after_.footprint, firer_.centre());
        const Cover one_less = sought == Cover::Hard ? Cover::Soft : Cover::Open;
        volley.shot->cover = outcome == Outcome::FullCover      ? sought
                             : outcome == Outcome::CoverOneLess ? one_less
                                                                : Cover::Open;
        return volley;
    }

    [[nodiscard]] Body halfway() const {
        const Point middle = midpoint(before_.pose().at, after_.pose().at);
        return moved_to(before_,
                        {middle, middle == before_.pose().at ? before_.pose().facing : after_.pose().facing});
    }

    [[nodiscard]] std::function<bool(const Volley&, const Volley&)> by_effect() const {
        return [this](const Volley& a, const Volley& b) {
            const auto effect = [&](const Volley& volley) {
                return volley.shot ? effect_of(battle_.field(), firer_, volley.caught, *volley.shot).hundredths
                                   : -1;
            };
            return effect(a) < effect(b);
        };
    }

    const Battle& battle_;
    const Situation& situation_;
    UnitId firer_id_;
    UnitId target_id_;
    Body firer_;
    Body before_;
    Body after_;
};

// A unit that is charged turns its fire on the charger, if that is within its arc.
UnitId target_of(const Battle& battle, const Situation& situation, UnitId id, const Act& act) {
    const auto verdict = situation.verdicts.find(id);
    if (verdict == situation.verdicts.end() || threat_behind(verdict->second.outcome) != Stance::Charges)
        return act.target.value();
    const UnitId charger = verdict->second.against;
    const bool in_front =
        in_arc(battle.troops()[id], arc_of(battle.body(id)), situation.body_before(charger).footprint);
    return in_front ? charger : act.target.value();
}

}  // namespace

std::vector<Volley> place_volleys(const Battle& battle, const Situation& situation) {
    std::vector<Volley> volleys;
    for (const auto& [id, act] : situation.acts) {
        if (act.deed.does(Verb::Fire) && still_fires(situation.outcome_for(id)))
            volleys.push_back(Aiming(battle, situation, id, target_of(battle, situation, id, act)).volley());
    }
    return volleys;
}

}  // namespace galloper
