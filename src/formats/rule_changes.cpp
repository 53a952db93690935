#include "formats/rule_changes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/form.hpp"

namespace galloper {
namespace {

// A weapon's ranges are keys, and `8.0` is the same range as `8`.
const Node* entry_for(const Node& map, const std::string& key) {
    const std::optional<Length> range = parse_length(key);
    for (std::size_t i = 0; i < map.keys.size() && range; ++i) {
        if (parse_length(map.keys[i].text) == range) return &map.items[i];
    }
    return map.find(fold(key));
}

bool starts_afresh(const Node& changes) {
    return changes.find("others") != nullptr && says_none(*changes.find("others"));
}

void merge_into(Node& base, const Node& changes, Diagnostics& diagnostics) {
    if (starts_afresh(changes)) base = {.kind = Node::Kind::Map};
    for (const auto& [key, value] : whole_file(changes, diagnostics).entries()) {
        if (fold(key.text()) == "others" && starts_afresh(changes)) continue;

        const Node* old = entry_for(base, key.text());
        const auto index = old == nullptr ? std::ssize(base.items) : old - base.items.data();
        if (old != nullptr && says_none(*value.node())) {
            base.keys.erase(base.keys.begin() + index);
            base.items.erase(base.items.begin() + index);
        } else if (says_none(*value.node())) {
            Names known(base.keys.size());
            std::ranges::transform(base.keys, known.begin(), &Node::text);
            key.error(fmt::format("there is no `{}` to remove", key.text()), suggest_one_of(key.text(), known));
        } else if (old == nullptr) {
            base.keys.push_back(*key.node());
            base.items.push_back(*value.node());
            if (starts_afresh(*value.node())) merge_into(base.items.back(), *value.node(), diagnostics);
        } else if (Node& own = base.items[static_cast<std::size_t>(index)];
                   own.is(Node::Kind::Map) && value.node()->is(Node::Kind::Map)) {
            if (own.find("source") != nullptr)
                own.items[static_cast<std::size_t>(own.find("source") - own.items.data())].text = "house";
            merge_into(own, *value.node(), diagnostics);
        } else {
            own = *value.node();
        }
    }
    base.origin = changes.origin;
}

bool mentions(const Node& node, const std::string& name) {
    return fold(node.text) == name ||
           std::ranges::any_of(node.items, [&](const Node& item) { return mentions(item, name); });
}

bool names_troops(const Node& row) {
    return row.find("unit") != nullptr || row.find("enemy") != nullptr;
}

std::string run_together(std::string_view name) {
    return replace_all(replace_all(fold(name), " ", ""), "-", "");
}

// Most new rows are refused if they are only a part of one. A weapon is whole with one range, and a modifier with
// its number, so a slip in the name of either would pass for a new row, and a modifier would apply to everyone.
void refuse_misspelt_rows(const Node& table, const Node& changes, const Node& file, Diagnostics& diagnostics) {
    Names known(table.keys.size());
    std::ranges::transform(table.keys, known.begin(), &Node::text);
    for (std::size_t i = 0; i < changes.keys.size() && !starts_afresh(changes); ++i) {
        const Node& key = changes.keys[i];
        const Node& row = changes.items[i];
        const Node* old = entry_for(table, key.text);
        if (old != nullptr) refuse_misspelt_rows(*old, row, file, diagnostics);
        const auto meant =
            old == nullptr && row.is(Node::Kind::Map) ? nearest_spelling(key.text, known) : std::nullopt;
        if (!meant) continue;
        const bool lacks_shape = &changes == file.find("terrain") && row.find("shape") == nullptr;
        if (lacks_shape || (&changes != &file && run_together(key.text) == run_together(*meant))) {
            diagnostics.error(key.origin, fmt::format("`{}` would be a new row", key.text),
                              fmt::format("Did you mean `{}`? If it is new, give it {}.", *meant,
                                          lacks_shape ? "a `shape`" : "another name"));
            continue;
        }
        if (&changes == file.find("weapons") && !mentions(file, fold(key.text)))
            diagnostics.error(
                key.origin, fmt::format("`{}` would be a new weapon, and no type has it", key.text),
                fmt::format("Did you mean `{}`? If it is new, give it to a type as its `weapon`.", *meant));
        if (&changes != &file && names_troops(*entry_for(table, *meant)) && !names_troops(row))
            diagnostics.error(key.origin,
                              fmt::format("`{}` would be a new row, and would apply to everyone", key.text),
                              fmt::format("Did you mean `{}`? If it is new, add `unit:` and the troops that it is "
                                          "for, or `unit: []` for all.",
                                          *meant));
    }
}

}  // namespace

bool says_none(const Node& node) {
    return node.is(Node::Kind::Text) && fold(node.text) == "none";
}

void lay_over(Node& rules, const Node& changes, Diagnostics& diagnostics) {
    refuse_misspelt_rows(rules, changes, changes, diagnostics);
    merge_into(rules, changes, diagnostics);
}

void list_changes(const Node& node, const std::string& path, std::vector<Node>& places) {
    if (!node.is(Node::Kind::Map) || starts_afresh(node))
        return places.push_back({Node::Kind::Text, {}, node.origin, path});
    for (std::size_t i = 0; i < node.keys.size(); ++i)
        list_changes(node.items[i], path + (path.empty() ? "" : "/") + fold(node.keys[i].text), places);
}

}  // namespace galloper
