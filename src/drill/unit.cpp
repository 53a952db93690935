#include "drill/unit.hpp"

#include <algorithm>
#include <numeric>

namespace galloper {

bool takes_part(const Unit& unit, int turn) {
    if (is_block(unit) || is_out(unit)) return false;
    if (turn == 0 || is_unplaced(unit)) return turn == 0 && is_unplaced(unit);
    return on_table(unit) || !unit.enters || unit.enters->turn <= turn;
}

void stir(Unit& unit) {
    unit.doings.moved = true;
    unit.status.remove(Status::Stationary);
}

void note_change_from(const Formation& formation, Doings& doings) {
    doings.reformed = true;
    doings.cannot_attack = doings.cannot_attack || formation.cannot.has(Ability::AttackThatTurn);
}

void disorder(Unit& unit) {
    unit.status.add(Status::Disordered);
    unit.status.remove(Status::Stationary);
}

int strength(const Unit& unit) {
    return std::accumulate(unit.stands.begin(), unit.stands.end(), 0);
}

int best_morale(const Unit& unit) {
    return unit.full_morale -
           static_cast<int>(std::int64_t{unit.full_strength - strength(unit)} * 50 / unit.full_strength);
}

std::vector<int> share_among_stands(int strength, int stands) {
    std::vector<int> shares(static_cast<std::size_t>(std::min(strength, stands)), strength / stands);
    for (int i = 0; i < strength % stands; ++i) ++shares.at(static_cast<std::size_t>(i));
    return shares;
}

int take_losses(Unit& unit, int losses) {
    int taken = 0;
    while (taken < losses && !unit.stands.empty()) {
        const int from_stand = std::min(losses - taken, unit.stands.back());
        taken += from_stand;
        unit.stands.back() -= from_stand;
        if (unit.stands.back() == 0) unit.stands.pop_back();
    }
    unit.doings.losses += taken;
    return taken;
}

const Station* Memo::station(int of_step) const {
    const auto found = std::ranges::find(stations, of_step, &Station::step);
    return found == stations.end() ? nullptr : &*found;
}

void Memo::go_to_step(int next) {
    if (next <= step) return;
    step = next;
    passed = 0;
    gone = {};
}

const Memo* find_memo(const Unit& unit, std::string_view line) {
    const auto found = std::ranges::find(unit.memos, line, &Memo::line);
    return found == unit.memos.end() ? nullptr : &*found;
}

Memo& memo_for(Unit& unit, const std::string& line) {
    const auto found = std::ranges::find(unit.memos, line, &Memo::line);
    return found != unit.memos.end() ? *found : unit.memos.emplace_back(Memo{.line = line});
}

Statuses visible_among(Statuses statuses) {
    for (const Status status : all_values<Status>()) {
        if (!is_visible(status)) statuses.remove(status);
    }
    return statuses;
}

}  // namespace galloper
