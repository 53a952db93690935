#pragma once

#include "core/calendar.hpp"
#include "core/text.hpp"

namespace galloper {

struct Finished {
    bool succeeded = false;
    std::string output;
    std::string complaint;  // on one line
    bool timed_out = false;
};

// Runs another program, and stops it if it takes longer than that.
Finished run_program(Names arguments, std::string_view input, Seconds patience);

}  // namespace galloper
