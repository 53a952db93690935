#include "report/dead_ground.hpp"

#include "view/horizon.hpp"

namespace galloper {
namespace {

constexpr std::int64_t cells_on_long_side = 64;
constexpr int halvings = 2;

// A crossing of the survey's grid. Those in a ring just off the table count as seen, so that every outline closes.
struct Peg {
    std::int64_t column = 0;
    std::int64_t row = 0;

    auto operator<=>(const Peg&) const = default;
};

// Where an outline passes between a dead peg and a seen one.
using Gate = std::pair<Peg, Peg>;

// Marching squares.
class Survey {
public:
    explicit Survey(const View& view)
        : horizon_(view),
          table_(view.field().table()),
          columns_(cells_in(table_.width)),
          rows_(cells_in(table_.depth)) {
        for (std::int64_t row = 0; row <= rows_; ++row) {
            for (std::int64_t column = 0; column <= columns_; ++column)
                dead_.push_back(!horizon_.takes_in(place_of({column, row})));
        }
    }

    std::vector<Polyline> outlines() {
        std::map<Gate, Gate> next;
        for (std::int64_t row = -1; row <= rows_; ++row) {
            for (std::int64_t column = -1; column <= columns_; ++column) link_gates({column, row}, next);
        }
        std::vector<Polyline> all;
        while (!next.empty()) {
            Polyline& outline = all.emplace_back();
            for (auto link = next.extract(next.begin()); link; link = next.extract(link.mapped()))
                outline.push_back(boundary_at(link.key()));
        }
        return all;
    }

private:
    [[nodiscard]] std::int64_t cells_in(Length length) const {
        return std::max<std::int64_t>(cells_on_long_side * length.mils / std::max(table_.width, table_.depth).mils,
                                      1);
    }

    [[nodiscard]] bool is_on_table(Peg peg) const {
        return peg.column >= 0 && peg.row >= 0 && peg.column <= columns_ && peg.row <= rows_;
    }

    [[nodiscard]] bool is_dead(Peg peg) const {
        return is_on_table(peg) && dead_[static_cast<std::size_t>(peg.row * (columns_ + 1) + peg.column)];
    }

    [[nodiscard]] Point place_of(Peg peg) const {
        return {table_.width.mils * peg.column / columns_, table_.depth.mils * peg.row / rows_};
    }

    // Going round the cell, each way out of dead ground leads to the next way back in.
    void link_gates(Peg corner, std::map<Gate, Gate>& next) const {
        const auto peg = [&](int turn) {
            return Peg{corner.column + (turn + 1) / 2 % 2, corner.row + turn / 2 % 2};
        };
        for (int out = 0; out < 4; ++out) {
            if (!is_dead(peg(out)) || is_dead(peg(out + 1))) continue;
            int in = out + 2;
            while (!is_dead(peg(in))) ++in;
            next[{peg(out), peg(out + 1)}] = {peg(in), peg(in - 1)};
        }
    }

    Point boundary_at(const Gate& gate) {
        Point dead = place_of(gate.first);
        if (!is_on_table(gate.second)) return dead;
        Point seen = place_of(gate.second);
        for (int i = 0; i < halvings; ++i) {
            const Point between = midpoint(dead, seen);
            (horizon_.takes_in(between) ? seen : dead) = between;
        }
        return midpoint(dead, seen);
    }

    Horizon horizon_;
    Table table_;
    std::int64_t columns_;
    std::int64_t rows_;
    std::vector<bool> dead_;
};

}  // namespace

std::vector<Polyline> dead_ground(const View& view) {
    if (!view.side || view.setting->fog == Fog::Table) return {};
    return Survey(view).outlines();
}

}  // namespace galloper
