#include "mechanics/defiles.hpp"

namespace galloper {
namespace {

constexpr Length column_interval = 500_mil;
constexpr Length short_of_the_bank = 250_mil;

struct Crossing {
    March* march;
    Length at;  // along its course
};

// The first place at which the course goes over ground that is closed to the unit, and what takes it over.
std::optional<std::pair<FeatureId, Length>> defile_on(const Field& field, Arm arm, const Course& course) {
    Point from = course.start.at;
    Length done;
    for (const Leg& leg : course.legs) {
        for (const FeatureId barrier : field.ground().around(box_of(from, leg.to))) {
            if (!field.kind(barrier).closed_to.has(arm) || encloses(field.feature(barrier), from)) continue;
            for (const Length along : crossings({from, leg.to}, field.feature(barrier).points)) {
                if (const auto passage = field.router(arm).passage_at(barrier, towards(from, leg.to, along)))
                    return std::pair(*passage, done + along);
            }
        }
        from = leg.to;
        done = leg.ends_at;
    }
    return std::nullopt;
}

}  // namespace

void queue_at_defiles(const Battle& battle, std::vector<March>& marches) {
    std::map<std::pair<FeatureId, Side>, std::vector<Crossing>> queues;
    for (March& march : marches) {
        const Unit& unit = battle.unit(march.unit);
        if (march.onset || is_commander(unit)) continue;
        if (const auto defile = defile_on(battle.field(), unit.type->arm, march.course))
            queues[{defile->first, unit.side}].push_back({&march, defile->second});
    }
    for (auto& [where, queue] : queues) {
        battle.sort_fairly(
            queue, [](const Crossing& crossing) { return crossing.march->unit; },
            [](const Crossing& crossing) { return crossing.at; });
        // Time is counted in inches marched since the phase began.
        Length clear_at;
        for (const auto& [march, at] : queue) {
            const Unit& unit = battle.unit(march->unit);
            const Length delay = std::max(clear_at - at, Length{});
            clear_at = at + delay + size_of(unit, *unit.type->marches_in).depth + column_interval;
            // One that would have arrived with time in hand can spend that time waiting.
            const Length time =
                march->course.arrives ? std::max(phase_move(body_of(unit)), march->allowed) : march->allowed;
            const Length allowed = time - delay > at ? time - delay : std::max(at - short_of_the_bank, Length{});
            if (delay <= 50_mil || allowed >= march->allowed) continue;
            march->allowed = allowed;
            march->progress = Progress::Queued;
        }
    }
}

}  // namespace galloper
