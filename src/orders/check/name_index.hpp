#pragma once

// Indexes a player's view by the names that a sheet may use, for the checker and for whatever writes a sheet.

#include <map>
#include <tl/expected.hpp>

#include "orders/check/checked_orders.hpp"
#include "orders/language/lexicon.hpp"

namespace galloper::orders {

// The troops that a name at the head of a sheet's entry stands for.
struct Addressee {
    std::string name;
    const Unit* unit = nullptr;       // It is null for a command.
    std::vector<const Unit*> troops;  // The player's own units, even if they are out, or a column's blocks.
    const Serial* serial = nullptr;   // It is set for a column of march blocks.
};

class NameIndex {
public:
    explicit NameIndex(const View& view);

    [[nodiscard]] const View& view() const { return *view_; }
    [[nodiscard]] const Lexicon& lexicon() const { return lexicon_; }
    [[nodiscard]] const Addressee* find(std::string_view name) const;

    // Finds the name as `find` does, but refuses it unless the player may give it orders.
    [[nodiscard]] tl::expected<const Addressee*, ParseError> address(std::string_view name) const;

    // Parses a line with these names. Many units are often given the same line, so each is parsed only once.
    [[nodiscard]] const tl::expected<Line, ParseError>& parse(std::string_view text) const;

private:
    void add_columns(const Serial& serial);
    void add_short_names();
    void add_names_for_command(const std::string& name);

    const View* view_;
    Lexicon lexicon_;
    std::map<std::string, Addressee> addressees_;
    mutable ByText<tl::expected<Line, ParseError>> parsed_;
};

// Lists the named terrain, and then the objectives.
NameTable<Place> places_of(const Setting& setting);

std::optional<Occasion> occasion_of(const WrittenList& list);

// Reads `a c`, `a, c`, `ac`, `a-c`, `all` or `none`.
tl::expected<Phases, ParseError> parse_phases(const RuleBook& rules, std::string_view text);
tl::expected<Phases, ParseError> parse_phases(const Strings& names, std::string_view text);

}  // namespace galloper::orders
