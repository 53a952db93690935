#include "orders/plan/surroundings.hpp"

namespace galloper::orders {

Surroundings::Surroundings(const IndexedView& indexed, FriendId id, std::vector<ContactId> interacting,
                           TieBreaker lot)
    : indexed_(&indexed),
      id_(id),
      interacting_(std::move(interacting)),
      lot_(std::move(lot)),
      turn_reach_(turn_reach(indexed.rules(), body())) {}

NearbyEnemy Surroundings::measure(ContactId id) const {
    const Length between = gap(body().footprint, indexed_->body(id).footprint);
    return {id, between, between <= turn_reach_ || between <= indexed_->turn_reach(id) || interacts(id)};
}

const std::vector<NearbyEnemy>& Surroundings::enemies(Length range) const {
    range = std::max(range, indexed_->longest_reach());
    const auto [found, is_new] = by_range_.try_emplace(range);
    std::vector<NearbyEnemy>& list = found->second;
    if (!is_new) return list;
    const std::vector<ContactId> near = indexed_->seen().around(body().footprint.box().grown(range));
    list.reserve(near.size());
    for (const ContactId id : near) {
        if (const NearbyEnemy enemy = measure(id); enemy.gap <= range) list.push_back(enemy);
    }
    std::ranges::sort(list, [&](const NearbyEnemy& a, const NearbyEnemy& b) {
        return a.gap != b.gap ? a.gap < b.gap : lot_(a.id) < lot_(b.id);
    });
    return list;
}

std::optional<ContactId> Surroundings::nearest() const {
    for (const Length range : {Length{}, indexed_->rules().sight.range, any_range}) {
        if (!enemies(range).empty()) return enemies(range).front().id;
    }
    return std::nullopt;
}

}  // namespace galloper::orders
