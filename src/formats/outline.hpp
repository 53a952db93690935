#pragma once

#include "formats/json.hpp"
#include "formats/node.hpp"

namespace galloper {

// What the JSON Schemas allow at one place in a file: its keys and its items, and next to nothing of its values.
class Outline {
public:
    // The whole of a file, by its schema's name.
    static Outline of(std::string_view schema);

    [[nodiscard]] bool allows_nothing() const { return forms_.empty(); }
    [[nodiscard]] Names keys() const;
    [[nodiscard]] bool has_key(const std::string& key) const;  // of its own, and no name that the writer chose
    [[nodiscard]] Outline under(const std::string& key) const;
    [[nodiscard]] Outline item() const;
    [[nodiscard]] bool is_complete_with(const Names& keys) const;
    [[nodiscard]] bool fits(const Node& node) const;

    auto operator<=>(const Outline&) const = default;

private:
    void add(const Json& schema);

    std::vector<const Json*> forms_;  // any one will do
};

}  // namespace galloper
