#pragma once

// The Mustache templates. Every report, receipt and letter is rendered through these.

#include <map>
#include <string>

#include "base/core/diagnostic.hpp"
#include "report/template_slots.hpp"

namespace galloper::report {

// The built-in templates, with any that a game has put in their place.
class Templates {
public:
    // The overrides are keyed by file name, such as `report.html`.
    static Checked<Templates> with(const std::map<std::string, std::string>& overrides);
    static Templates built_in();

    [[nodiscard]] std::string render(const std::string& name, const TemplateSlots& slots) const;

    // The script is one bundle of the modules in `script/`. It is the built-in bundle until another is set.
    [[nodiscard]] const std::string& script() const { return script_; }
    void set_script(std::string bundle) { script_ = std::move(bundle); }

    [[nodiscard]] const std::map<std::string, std::string>& sources() const { return sources_; }

private:
    std::map<std::string, std::string> sources_;
    std::string script_;
};

}  // namespace galloper::report
