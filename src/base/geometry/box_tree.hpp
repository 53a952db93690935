#pragma once

// An R-tree of numbered boxes, which finds the things near a place. `Ground` keeps one for terrain, and
// `FootprintIndex` one for units.

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "base/geometry/box.hpp"

namespace galloper::inline base {

class BoxTree {
public:
    using Entry = std::pair<Box, std::size_t>;

    explicit BoxTree(const std::vector<Entry>& entries = {});
    BoxTree(BoxTree&& other) noexcept;
    BoxTree& operator=(BoxTree&& other) noexcept;
    ~BoxTree();

    void insert(const Entry& entry);
    void remove(const Entry& entry);

    [[nodiscard]] bool any_meets(const Box& box) const;

    // Returns the numbers of the entries that meet the box, in no particular order, as ids of any kind.
    template <class Key = std::size_t>
    [[nodiscard]] std::vector<Key> meeting(const Box& box) const {
        const std::span<const std::size_t> numbers = search(box);
        std::vector<Key> keys;
        keys.reserve(numbers.size());
        for (const std::size_t number : numbers) keys.push_back({number});
        return keys;
    }

private:
    // The answer lasts until this thread's next search of any tree.
    [[nodiscard]] std::span<const std::size_t> search(const Box& box) const;

    struct Tree;
    std::unique_ptr<Tree> tree_;
};

}  // namespace galloper::inline base
