#pragma once

#include "core/diagnostic.hpp"

namespace galloper {

// A later version of Galloper wrote this file. It is refused before anything is changed.
class NewerFormat : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace galloper
