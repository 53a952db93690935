#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/diagnostic.hpp"

namespace galloper {

// What fills a template. Empty text counts as false in a section.
// Mustache looks outwards for a name that an item lacks, so every item of a list must set the same names.
class Slots {
public:
    Slots();
    Slots(Slots&& other) noexcept;
    Slots& operator=(Slots&& other) noexcept;
    ~Slots();

    Slots& text(const std::string& name, std::string value);
    Slots& flag(const std::string& name, bool value);

    // For the items of long lists, and names that nothing outside them has: these set nothing that would be false.
    Slots& rare_text(const std::string& name, std::string value);
    Slots& rare_flag(const std::string& name, bool value);

    Slots& list(const std::string& name, std::vector<Slots> items);  // also sets `has_NAME`
    Slots& texts(const std::string& name, const std::vector<std::string>& items);

private:
    friend class Templates;
    struct Data;
    std::unique_ptr<Data> data_;
};

// The built-in templates, with any that a game has put in their place.
class Templates {
public:
    // By file name, such as `report.html`.
    static Checked<Templates> with(const std::map<std::string, std::string>& overrides);
    static Templates built_in();

    [[nodiscard]] std::string render(const std::string& name, const Slots& slots) const;

    // The modules in `script/`, as one.
    [[nodiscard]] std::string script() const;

    [[nodiscard]] const std::map<std::string, std::string>& sources() const { return sources_; }

private:
    std::map<std::string, std::string> sources_;
};

}  // namespace galloper
