#pragma once

#include <map>
#include <tl/expected.hpp>

#include "orders/orders.hpp"
#include "rules/lexicon.hpp"

namespace galloper {

// Who a name at the head of an entry stands for.
struct Addressee {
    std::string name;
    const Unit* unit = nullptr;       // none for a command
    std::vector<const Unit*> troops;  // the player's own, whatever has become of them; for a column, its blocks
    const Serial* serial = nullptr;   // for a column of march blocks
};

// A player's view, indexed by the names that a sheet may use.
class RollCall {
public:
    explicit RollCall(const View& view);

    [[nodiscard]] const View& view() const { return *view_; }
    [[nodiscard]] const Lexicon& lexicon() const { return lexicon_; }
    [[nodiscard]] const Addressee* find(std::string_view name) const;

    // One that the player may give orders to.
    [[nodiscard]] tl::expected<const Addressee*, Slip> address(std::string_view name) const;

private:
    void add_columns(const Serial& serial);

    const View* view_;
    Lexicon lexicon_;
    std::map<std::string, Addressee> addressees_;
};

// The named terrain, then the objectives.
Glossary<Place> places_of(const Setting& setting);

std::optional<Occasion> occasion_of(const WrittenList& list);

// Reads `a c`, `a, c`, `ac`, `all` or `none`.
tl::expected<Phases, Slip> parse_phases(const RuleBook& rules, std::string_view text);

}  // namespace galloper
