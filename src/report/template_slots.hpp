#pragma once

// The values that fill a template. A large report has tens of thousands of these, so they are kept compactly.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace galloper::report {

// A slot's name is not copied, so it must be a literal.
struct SlotName {
    consteval SlotName(const char* literal) : text(literal) {}

    std::string_view text;
};

// Empty text counts as false in a section.
// Mustache looks outwards for a name that an item lacks, so every item of a list must set the same names.
class TemplateSlots {
public:
    TemplateSlots& text(SlotName name, std::string_view value);
    TemplateSlots& flag(SlotName name, bool value);

    // These two set nothing if the value is empty or false, which is quicker for the items of a long list. Use them
    // only for names that nothing outside the list has.
    TemplateSlots& rare_text(SlotName name, std::string_view value);
    TemplateSlots& rare_flag(SlotName name, bool value);

    // This is for a large piece of finished markup, which is put into the result exactly as it is.
    TemplateSlots& markup(SlotName name, std::string value);

    TemplateSlots& list(SlotName name, std::vector<TemplateSlots> items);  // also sets `has_NAME`
    TemplateSlots& texts(SlotName name, const std::vector<std::string>& items);

private:
    friend class SlotReader;

    enum class Kind : std::uint8_t { False, True, Text, Markup, List };

    struct Slot {
        std::string_view name;
        Kind kind = Kind::False;
        std::uint32_t place = 0;  // This is where the value is in `texts_`, `markups_` or `lists_`.
        std::uint32_t size = 0;
    };

    TemplateSlots& add(SlotName name, Kind kind, std::size_t place = 0, std::size_t size = 0);

    std::vector<Slot> slots_;  // Of two with one name, the later counts.
    std::string texts_;
    std::vector<std::string> markups_;
    std::vector<std::vector<TemplateSlots>> lists_;
};

}  // namespace galloper::report
