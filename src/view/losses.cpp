#include "view/losses.hpp"

namespace galloper {

std::map<Party, int> losses_in(const std::vector<Sighting>& events) {
    std::map<Party, int> losses;
    for (const Sighting& told : events) {
        if (told.losses) losses[told.victim()] += *told.losses;
        if (told.kind != Happening::Support) continue;
        losses[told.unit] += told.number.value();
        losses[told.other] -= told.number.value();
    }
    losses.erase(Party{});
    return losses;
}

}  // namespace galloper
