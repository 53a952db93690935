#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "ground/box.hpp"

namespace galloper {

// The R-tree that answers every "what is near?".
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

    // In no particular order.
    [[nodiscard]] std::vector<std::size_t> meeting(const Box& box) const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

}  // namespace galloper
