#pragma once

// Finds the units that stand near a place. Both the true state and a player's view use it, each with its own kind
// of id.

#include <optional>
#include <vector>

#include "base/core/ids.hpp"
#include "base/geometry/box_tree.hpp"
#include "base/geometry/footprint.hpp"

// GCC 12 takes the list that `around` returns for memory that was never allocated (its bug 99098).
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wfree-nonheap-object"
#endif

namespace galloper::inline base {

// A unit that has no footprint, because it is off the table, is never found.
template <class Key>
class FootprintIndex {
public:
    using Footprints = IdVector<Key, std::optional<Footprint>>;

    explicit FootprintIndex(Footprints footprints)
        : footprints_(std::move(footprints)), tree_(entries(footprints_)) {}

    [[nodiscard]] bool has(Key key) const { return footprints_[key].has_value(); }
    const Footprint& operator[](Key key) const { return footprints_[key].value(); }

    void lift(Key key) {
        if (has(key)) tree_.remove({(*this)[key].box(), key.index});
        footprints_[key].reset();
    }

    void place(Key key, const Footprint& footprint) {
        lift(key);
        footprints_[key] = footprint;
        tree_.insert({footprint.box(), key.index});
    }

    // Returns the units whose bounding boxes meet this one, in no particular order.
    [[nodiscard]] std::vector<Key> around(const Box& box) const { return tree_.meeting<Key>(box); }

    [[nodiscard]] std::vector<Key> within(Length range, const Footprint& of) const {
        std::vector<Key> keys = around(of.box().grown(range));
        std::erase_if(keys, [&](Key key) { return !is_within(range, of, (*this)[key]); });
        return keys;
    }

private:
    static std::vector<BoxTree::Entry> entries(const Footprints& footprints) {
        std::vector<BoxTree::Entry> all;
        for (const Key key : footprints.ids()) {
            if (const auto& footprint = footprints[key]) all.emplace_back(footprint->box(), key.index);
        }
        return all;
    }

    Footprints footprints_;
    BoxTree tree_;
};

}  // namespace galloper::inline base
