#pragma once

// Reads a report that a player hands back, for `check --report` and `verify --report`. Anybody may have edited it,
// so nothing in it is trusted.

#include <stdexcept>

#include "io/files/text_files.hpp"
#include "model/view/view.hpp"

namespace galloper::game {

// A report as a player holds it.
struct HeldReport {
    io::Document document;
    View view;
};

Checked<HeldReport> read_held_report(const io::Document& document);

tl::unexpected<Diagnostics> damaged_report(const std::string& name);

// Does some work on nothing but held reports. Their parts may contradict each other in more ways than can be
// listed, so an invariant that is broken here is the fault of the report that has this name.
template <class Work>
auto unless_damaged(const std::string& name, const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::logic_error&) {
        return damaged_report(name);
    } catch (const std::bad_optional_access&) {
        return damaged_report(name);
    }
}

}  // namespace galloper::game
