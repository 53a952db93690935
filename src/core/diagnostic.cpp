#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace galloper {

std::string to_text(const Diagnostic& diagnostic) {
    const Origin& origin = diagnostic.origin;
    const std::string place =
        origin.line == 0 ? origin.file : fmt::format("{}:{}:{}", origin.file, origin.line, origin.column);
    return fmt::format("{}: {}: {}. {}", place, diagnostic.severity == Severity::Error ? "error" : "warning",
                       diagnostic.cause, diagnostic.remedy);
}

void Diagnostics::error(Origin origin, std::string cause, std::string remedy) {
    list_.push_back({std::move(origin), Severity::Error, std::move(cause), std::move(remedy)});
}

void Diagnostics::warn(Origin origin, std::string cause, std::string remedy) {
    list_.push_back({std::move(origin), Severity::Warning, std::move(cause), std::move(remedy)});
}

void Diagnostics::add(const Diagnostics& others) {
    list_.insert(list_.end(), others.list_.begin(), others.list_.end());
}

int Diagnostics::errors() const {
    return static_cast<int>(std::ranges::count(list_, Severity::Error, &Diagnostic::severity));
}

std::vector<Diagnostic> Diagnostics::in_file_order() const {
    const auto key = [](const Diagnostic& d) {
        return std::tie(d.origin.file, d.origin.line, d.origin.column, d.cause);
    };
    std::vector<Diagnostic> sorted = list_;
    std::ranges::stable_sort(sorted, {}, key);
    sorted.erase(std::ranges::unique(sorted, {}, key).begin(), sorted.end());
    return sorted;
}

std::string Diagnostics::text() const {
    std::string lines;
    for (const Diagnostic& diagnostic : in_file_order()) lines += to_text(diagnostic) + "\n";
    return lines;
}

tl::unexpected<Diagnostics> refuse(Origin origin, std::string cause, std::string remedy) {
    Diagnostics diagnostics;
    diagnostics.error(std::move(origin), std::move(cause), std::move(remedy));
    return refuse(std::move(diagnostics));
}

tl::unexpected<Diagnostics> refuse(Diagnostics diagnostics) {
    return tl::make_unexpected(std::move(diagnostics));
}

void ensure(bool invariant, std::string_view what) {
    if (!invariant) throw std::logic_error(std::string(what));
}

}  // namespace galloper
