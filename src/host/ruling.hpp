#pragma once

#include "formats/form.hpp"
#include "world/world.hpp"

namespace galloper {

// An umpire's ruling, as its file has it. A mistake goes to the file's diagnostics, and leaves the world unfit to
// keep.
class Ruling {
public:
    explicit Ruling(const Value& file);

    // The one that is given, or else the file's.
    [[nodiscard]] std::string reason(const std::string& given) const;

    // The rules and the terrain. The world is made anew.
    void alter_ground(World& world) const;

    // All the rest. Each player is told as much as their own troops could notice.
    void alter_troops(World& world, const std::string& why) const;

private:
    Form form_;
};

}  // namespace galloper
