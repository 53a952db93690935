#pragma once

#include "mechanics/battle.hpp"
#include "orders/deed.hpp"

namespace galloper {

// One column's march in a phase, as it was ordered.
struct Trek {
    std::size_t serial = 0;
    std::string column;
    Step step;
    Deed deed;
    bool stands_fast = false;  // not even its tail closes up

    // As it is played out.
    Achieved achieved;
};

// So many, that a foot block's length and a mounted one's each take a whole number of them.
inline constexpr int trek_ticks = 48;

// Moves one column's blocks through a phase, a tick at a time. It knows nothing of anyone else.
class Walker {
public:
    using Stands = std::vector<std::optional<Footprint>>;  // head first; none for a block that has not come on

    Walker(Battle& battle, Trek& trek);

    [[nodiscard]] Side side() const { return serial_->side; }
    [[nodiscard]] const std::vector<UnitId>& blocks() const { return ids_; }
    [[nodiscard]] const Stands& standing() const { return now_.stands; }
    [[nodiscard]] const Stands& proposed() const { return next_.stands; }
    [[nodiscard]] bool is_in_column() const { return courses_.empty(); }
    [[nodiscard]] Point entry() const { return trail_.front(); }
    [[nodiscard]] bool means_to_enter() const { return !now_.stands.front() && lead_ > Length{} && !halted_; }

    enum class Head : std::uint8_t { Goes, Waits };

    // Works out the next tick, letting at most so many more blocks come on.
    void propose(int tick, Head head, int admitted);
    void accept();
    void hold_up(Progress why);  // and with HeldByEnemy, for the rest of the phase

    // Whether any of it is on the table while its tail has still to clear the entry.
    [[nodiscard]] bool blocks_entry() const;

    // Puts the blocks down, and says what they did.
    void finish();

private:
    struct Moment {
        Stands stands;
        std::vector<Length> along;  // the trail
        int head_ticks = 0;
    };

    [[nodiscard]] Course course_for(std::size_t block, Pose from, const Polyline& way) const;
    void plan_column();
    [[nodiscard]] Length doubling(std::size_t block) const;
    [[nodiscard]] Polyline way_through(std::size_t block, const Polyline& goals) const;
    void plan_field();
    [[nodiscard]] Footprint stand_at(std::size_t block, Length along) const;
    [[nodiscard]] Footprint kept_on_table(std::size_t block, const Footprint& stand) const;

    Battle* battle_;
    Trek* trek_;
    Serial* serial_;
    Column* column_;
    std::vector<UnitId> ids_;
    Moment start_;
    Moment now_;
    Moment next_;
    Polyline trail_;
    Length lead_;                   // how far the head means to go
    std::vector<Length> capacity_;  // how far each block could go
    std::vector<Course> courses_;   // in field formation, each block has its own
    bool arrives_ = true;
    bool halted_ = false;
    Progress progress_ = Progress::Done;
};

}  // namespace galloper
