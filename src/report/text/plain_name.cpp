#include "report/text/plain_name.hpp"

#include "base/core/text.hpp"

namespace galloper::report {

std::string plain_name(std::string_view words) {
    std::string name;
    for (const char letter : fold(words)) {
        const bool is_plain = is_digit(letter) || (letter >= 'a' && letter <= 'z');
        if (is_plain || (!name.empty() && name.back() != '-')) name += is_plain ? letter : '-';
    }
    if (name.ends_with('-')) name.pop_back();
    return name;
}

}  // namespace galloper::report
