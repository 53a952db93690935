#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "core/text.hpp"
#include "core/words.hpp"

namespace galloper {

// CLI11 would read `010` as octal.
CLI::Validator whole_number(int least);

template <class Enum>
CLI::Validator one_of(const std::string& what) {
    const auto check = [what](std::string& text) {
        text = fold(text);
        return from_word<Enum>(text)
                   ? std::string()
                   : fmt::format("`{}` is not {}. Use {}", text, what, list_with(all_words<Enum>(), "or"));
    };
    return {check, ""};
}

// A name that ends with a slash is a folder to be made.
CLI::Validator in_a_folder();

}  // namespace galloper
