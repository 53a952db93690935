#pragma once

#include <optional>
#include <vector>

#include "core/ids.hpp"
#include "ground/box_tree.hpp"
#include "ground/footprint.hpp"

// GCC 12 takes the list that `around` returns for memory that was never allocated (its bug 99098).
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wfree-nonheap-object"
#endif

namespace galloper {

// Where units stand, by any kind of id. One with no footprint is not in the crowd.
template <class Key>
class Crowd {
public:
    using Footprints = Keyed<Key, std::optional<Footprint>>;

    explicit Crowd(Footprints footprints) : footprints_(std::move(footprints)), tree_(entries(footprints_)) {}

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

    // Those whose boxes meet this one, in no particular order.
    [[nodiscard]] std::vector<Key> around(const Box& box) const {
        const std::vector<std::size_t> found = tree_.meeting(box);
        std::vector<Key> keys(found.size());
        for (std::size_t i = 0; i < keys.size(); ++i) keys[i].index = found[i];
        return keys;
    }

    [[nodiscard]] std::vector<Key> within(Length range, const Footprint& of) const {
        std::vector<Key> keys = around(of.box().grown(range));
        std::erase_if(keys, [&](Key key) { return gap(of, (*this)[key]) > range; });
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

}  // namespace galloper
