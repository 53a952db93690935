#include "base/geometry/box_tree.hpp"

#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include "base/geometry/boost_point.hpp"

namespace galloper::inline base {

namespace bgi = boost::geometry::index;

struct BoxTree::Tree {
    bgi::rtree<Entry, bgi::quadratic<16>> index;
};

BoxTree::BoxTree(const std::vector<Entry>& entries) : tree_(new Tree{{entries.begin(), entries.end()}}) {}
BoxTree::BoxTree(BoxTree&& other) noexcept = default;
BoxTree& BoxTree::operator=(BoxTree&& other) noexcept = default;
BoxTree::~BoxTree() = default;

void BoxTree::insert(const Entry& entry) {
    tree_->index.insert(entry);
}

void BoxTree::remove(const Entry& entry) {
    tree_->index.remove(entry);
}

std::span<const std::size_t> BoxTree::search(const Box& box) const {
    thread_local std::vector<std::size_t> buffer;
    std::vector<std::size_t>& found = buffer;
    found.clear();
    const auto keep = [&found](const Entry& entry) { found.push_back(entry.second); };
    tree_->index.query(bgi::intersects(box), boost::make_function_output_iterator(keep));
    return found;
}

bool BoxTree::any_meets(const Box& box) const {
    return tree_->index.query(bgi::intersects(box),
                              boost::make_function_output_iterator([](const Entry& /*entry*/) {})) > 0;
}

}  // namespace galloper::inline base
