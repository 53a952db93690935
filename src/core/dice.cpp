#include "core/dice.hpp"

#include <limits>

#include "core/diagnostic.hpp"

namespace galloper {
namespace {

std::uint64_t leading_number(const Digest& digest) {
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < 8; ++i) number = number << 8U | digest.at(i);
    return number;
}

}  // namespace

int keyed_roll(const Digest& key, const Throw& what) {
    ensure(what.faces > 0, "a die has faces");
    const auto faces = static_cast<std::uint64_t>(what.faces);
    const std::uint64_t fair_below = std::numeric_limits<std::uint64_t>::max() / faces * faces;
    Digest digest = keyed_hash(key, {what.phase, word(what.purpose), what.unit, std::to_string(what.index)});
    while (leading_number(digest) >= fair_below) digest = keyed_hash(digest, {"again"});
    return static_cast<int>(leading_number(digest) % faces) + 1;
}

Dice::Dice(const PerSide<Digest>& keys, const PerSide<Digest>& lot_keys, std::vector<LoadedDice> loaded)
    : keys_(keys), lot_keys_(lot_keys), loaded_(std::move(loaded)) {}

Roll Dice::roll(Side side, Throw what) {
    for (LoadedDice& dice : loaded_) {
        if (dice.side == side && dice.purpose == what.purpose && dice.unit == what.unit &&
            dice.used < dice.values.size()) {
            return {std::move(what), dice.values[dice.used++]};
        }
    }
    const int value = keyed_roll(keys_[side], what);
    return {std::move(what), value};
}

std::uint64_t Dice::lot(Side side, std::string_view phase, std::string_view unit, std::size_t index) const {
    return leading_number(keyed_hash(lot_keys_[side], {phase, "lot", unit, std::to_string(index)}));
}

}  // namespace galloper
