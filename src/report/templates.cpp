#include "report/templates.hpp"

#include <algorithm>
#include <deque>
#include <kainjow/mustache.hpp>
#include <numeric>
#include <ranges>

#include "base/core/text.hpp"
#include "io/files/embedded_files.hpp"
#include "report/escape_markup.hpp"

namespace galloper::report {

namespace mustache = kainjow::mustache;

namespace {

// The library mishandles the lines on which a section's tag stands alone, which shows in plain text. So it is given
// no newlines at all, only this stand-in for those that are to be kept.
constexpr char line_break = '\x01';

// The library copies all that it is given several times, so a large piece of markup is given as its number,
// between two of these.
constexpr char place_of_markup = '\x02';

std::string without_tag_lines(std::string_view source) {
    std::string text;
    if (source.ends_with('\n')) source.remove_suffix(1);
    for (const std::string_view line : split(source, '\n')) {
        const bool opens_or_closes = line.starts_with("{{#") || line.starts_with("{{^") || line.starts_with("{{/");
        text.append(line).append(
            opens_or_closes && line.find("}}") + 2 == line.size() ? "" : std::string_view(&line_break, 1));
    }
    std::erase_if(text, [](char c) { return c == '\r' || c == place_of_markup; });
    return text;
}

std::string plain_in_html(const std::string& text) {
    const auto is_special = [](char c) { return c == '&' || c == '<' || c == '>' || c == '"' || c == '\''; };
    return std::ranges::any_of(text, is_special) ? mustache::html_escape(text) : text;
}

// Parsing takes longer than filling in a small template does, so each thread keeps what it has parsed.
mustache::mustache& parsed_template(const std::string& name, const std::string& source) {
    thread_local std::map<std::string, std::pair<std::string, mustache::mustache>> kept;
    if (const auto found = kept.find(name); found != kept.end() && found->second.first == source)
        return found->second.second;
    kept.erase(name);
    mustache::mustache& parsed = kept.try_emplace(name, source, without_tag_lines(source)).first->second.second;
    parsed.set_custom_escape(plain_in_html);
    if (name.ends_with(".txt")) parsed.set_custom_escape([](const std::string& text) { return text; });
    if (name.ends_with(".md")) parsed.set_custom_escape(plain_in_markdown);
    if (name.ends_with(".bbcode")) parsed.set_custom_escape(plain_in_bbcode);
    return parsed;
}

}  // namespace

// Answers the library's questions from the slots. The library sees a list as so many blank items, and pushes each
// in turn.
class SlotReader : public mustache::basic_context<std::string> {
public:
    explicit SlotReader(const TemplateSlots& slots) : scopes_{{.slots = &slots}} {}

    void push(const mustache::data* value) override {
        Scope& outer = scopes_.back();
        if (value == &text_) return scopes_.push_back({.text = last_text_});
        if (value == &true_ || value == &false_ || value == &markup_ || value->is_list())
            return scopes_.push_back({});
        const auto index = static_cast<std::size_t>(value - blank_lists_[scopes_.size() - 1].list_value().data());
        scopes_.push_back({.slots = &outer.list->at(index)});
    }

    void pop() override { scopes_.pop_back(); }

    const mustache::data* get(const std::string& name) const override {
        if (name == "." && scopes_.back().slots == nullptr)
            return scopes_.back().text.empty() ? &true_ : as_text(scopes_.back().text);
        const std::string_view list_name = name.starts_with("has_") ? std::string_view(name).substr(4) : "";
        for (const Scope& scope : std::views::reverse(scopes_)) {
            if (scope.slots == nullptr) continue;
            const TemplateSlots& slots = *scope.slots;
            for (auto slot = slots.slots_.rbegin(); slot != slots.slots_.rend(); ++slot) {
                if (slot->name.size() == name.size() && slot->name.front() == name.front() && slot->name == name)
                    return value_of(slots, *slot);
                if (slot->kind == Kind::List && slot->name == list_name)
                    return slots.lists_[slot->place].empty() ? &false_ : &true_;
            }
        }
        return nullptr;
    }

    const mustache::data* get_partial(const std::string& /*name*/) const override { return nullptr; }

    // Takes what the library has made, and puts the newlines and the markup into it.
    [[nodiscard]] std::string finish(std::string_view draft) const {
        std::vector<std::string_view> parts = split(draft, place_of_markup);
        for (std::size_t i = 1; i < parts.size(); i += 2) parts[i] = markups_.at(std::stoul(std::string(parts[i])));
        std::string page;
        page.reserve(std::transform_reduce(parts.begin(), parts.end(), std::size_t{0}, std::plus(),
                                           [](std::string_view part) { return part.size(); }));
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const std::size_t start = page.size();
            page += parts[i];
            for (std::size_t at = start; i % 2 == 0 && (at = page.find(line_break, at)) != npos;) page[at] = '\n';
        }
        return page;
    }

private:
    using Kind = TemplateSlots::Kind;

    struct Scope {
        const TemplateSlots* slots = nullptr;
        std::string_view text;  // The section is for this text.
        const std::vector<TemplateSlots>* list =
            nullptr;  // This is the last list that was asked for within the scope.
    };

    const mustache::data* as_text(std::string_view text) const {
        auto& value = const_cast<std::string&>(text_.string_value());
        value = last_text_ = text;
        if (text.find(place_of_markup) != npos) std::erase(value, place_of_markup);
        return &text_;
    }

    const mustache::data* value_of(const TemplateSlots& slots, const TemplateSlots::Slot& slot) const {
        if (slot.kind == Kind::Text) return as_text(std::string_view(slots.texts_).substr(slot.place, slot.size));
        if (slot.kind == Kind::False || slot.kind == Kind::True) return slot.kind == Kind::True ? &true_ : &false_;
        if (slot.kind == Kind::Markup) {
            const_cast<std::string&>(markup_.string_value()) =
                place_of_markup + std::to_string(markups_.size()) + place_of_markup;
            markups_.emplace_back(slots.markups_[slot.place]);
            return &markup_;
        }
        scopes_.back().list = &slots.lists_[slot.place];
        while (blank_lists_.size() < scopes_.size()) blank_lists_.emplace_back(mustache::data::type::list);
        auto& blanks = const_cast<mustache::list&>(blank_lists_[scopes_.size() - 1].list_value());
        while (blanks.size() > scopes_.back().list->size()) blanks.pop_back();
        while (blanks.size() < scopes_.back().list->size()) blanks.emplace_back(true);
        return &blank_lists_[scopes_.size() - 1];
    }

    const mustache::data true_{true};
    const mustache::data false_{false};
    mutable mustache::data markup_{mustache::data::type::string};
    mutable mustache::data text_{mustache::data::type::string};
    mutable std::string_view last_text_;
    mutable std::vector<Scope> scopes_;
    mutable std::deque<mustache::data> blank_lists_;  // There is one for each depth of scope.
    mutable std::vector<std::string_view> markups_;
};

Templates Templates::built_in() {
    constexpr std::string_view folder = "templates/";
    Templates templates;
    for (const io::Asset& asset : io::all_assets()) {
        if (asset.path.starts_with(folder))
            templates.sources_[std::string(asset.path.substr(folder.size()))] = asset.content;
        if (asset.path == "page-script.js") templates.script_ = asset.content;
    }
    return templates;
}

Checked<Templates> Templates::with(const std::map<std::string, std::string>& overrides) {
    Templates templates = built_in();
    for (const auto& [name, source] : overrides) {
        templates.sources_[name] = source;
        if (name.ends_with(".js") || name.ends_with(".css")) continue;
        const Origin origin{"templates/" + name};
        const mustache::mustache parsed(source);
        if (!parsed.is_valid())
            return refuse(origin, "this template is broken: " + parsed.error_message(),
                          "Mend it, or remove the file to use the built-in one.");
        // A partial would let a player's text be read as a template.
        if (source.find("{{>") != npos || source.find("{{=") != npos) {
            return refuse(origin, "a template cannot use partials or change its delimiters",
                          "Write the text out in full.");
        }
    }
    return templates;
}

std::string Templates::render(const std::string& name, const TemplateSlots& slots) const {
    mustache::mustache& parsed = parsed_template(name, sources_.at(name));
    ensure(parsed.is_valid(), "a template is checked before it is used");
    SlotReader reader(slots);
    struct {
        const SlotReader& reader;
        std::string page;
        // There are no newlines, so the whole draft comes at once.
        void operator<<(const std::string& draft) { page = reader.finish(draft); }
    } stream{reader};
    return std::move(parsed.render(reader, stream).page);
}

}  // namespace galloper::report
