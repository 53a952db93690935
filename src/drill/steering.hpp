#pragma once

#include "drill/body.hpp"

namespace galloper {

// None for troops that turn freely.
std::optional<Handiness> handiness_of(const Field& field, const Body& body);

inline bool is_poorly_drilled(const Field& field, const Body& body) {
    return handiness_of(field, body).has_value();
}

// A wheel is measured along the outer end of the front.
int degrees_in(Length arc, const Body& body);

enum class Roads : std::uint8_t { Help, Ignored };

struct Gait {
    Length move;  // over open ground
    Roads roads = Roads::Help;
    std::optional<Bearing> facing;  // kept all the way; otherwise it faces where it is going
};

// A whole move is this much effort, fine enough that rounding never costs a thousandth of an inch.
inline constexpr std::int64_t whole_move = 1'000'000'000;

// The turns of one move, and what they cost troops that are slow to make them.
class Steering {
public:
    Steering(const Field& field, const Body& body, Gait gait, std::int64_t& effort_spent);

    // The way that it faces on a leg with that heading, once it has paid for any turn or oblique. None if it
    // cannot.
    std::optional<Bearing> steer(Bearing facing, Bearing heading);
    bool turn(Bearing from, Bearing to);

    // How far round it got with a turn that it could not finish.
    [[nodiscard]] std::optional<Bearing> part_way() const { return part_way_; }

private:
    bool pay_for_drill();
    bool wheel(Bearing from, Bearing to);

    const Body& body_;
    Gait gait_;
    std::int64_t& spent_;
    bool is_slow_;
    Handiness handiness_;
    int costs_ = 0;
    std::optional<Bearing> heading_;
    std::optional<Bearing> part_way_;
    int obliques_ = 0;
    int wheeled_ = 0;
};

}  // namespace galloper
