#pragma once

#include "formats/form.hpp"
#include "turn/turn.hpp"

namespace galloper {

struct CaseRun {
    std::string title;
    int expectations = 0;
    Diagnostics failures;     // mistakes in the file, and expectations that were not met
    std::vector<Turn> turns;  // each as it ended
};

// Plays a case file. Rolls that it does not fix come from the seed.
CaseRun run_case(const Document& document, std::string_view seed = "case");

// Compares a turn with a case's `expect`, and returns how many things were compared.
int check_expectations(const Value& expect, const Turn& turn);

}  // namespace galloper
