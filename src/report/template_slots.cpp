#include "report/template_slots.hpp"

#include <algorithm>

namespace galloper::report {

TemplateSlots& TemplateSlots::add(SlotName name, Kind kind, std::size_t place, std::size_t size) {
    constexpr std::size_t usual_slots = 8;
    if (slots_.empty()) slots_.reserve(usual_slots);
    slots_.push_back({name.text, kind, static_cast<std::uint32_t>(place), static_cast<std::uint32_t>(size)});
    return *this;
}

TemplateSlots& TemplateSlots::text(SlotName name, std::string_view value) {
    constexpr std::size_t usual_text = 110;
    if (value.empty()) return flag(name, false);
    if (texts_.empty()) texts_.reserve(std::max(usual_text, value.size() + usual_text / 4));
    texts_ += value;
    return add(name, Kind::Text, texts_.size() - value.size(), value.size());
}

TemplateSlots& TemplateSlots::flag(SlotName name, bool value) {
    return add(name, value ? Kind::True : Kind::False);
}

TemplateSlots& TemplateSlots::rare_text(SlotName name, std::string_view value) {
    return value.empty() ? *this : text(name, value);
}

TemplateSlots& TemplateSlots::rare_flag(SlotName name, bool value) {
    return value ? flag(name, true) : *this;
}

TemplateSlots& TemplateSlots::markup(SlotName name, std::string value) {
    if (value.empty()) return flag(name, false);
    markups_.push_back(std::move(value));
    return add(name, Kind::Markup, markups_.size() - 1);
}

TemplateSlots& TemplateSlots::list(SlotName name, std::vector<TemplateSlots> items) {
    lists_.push_back(std::move(items));
    return add(name, Kind::List, lists_.size() - 1);
}

TemplateSlots& TemplateSlots::texts(SlotName name, const std::vector<std::string>& items) {
    std::vector<TemplateSlots> each(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        each[i].texts_ = items[i];
        each[i].add(".", Kind::Text, 0, items[i].size());
    }
    return list(name, std::move(each));
}

}  // namespace galloper::report
