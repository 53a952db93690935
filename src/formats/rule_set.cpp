#include "formats/rule_set.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <functional>

#include "assets/assets.hpp"
#include "core/lists.hpp"
#include "formats/json.hpp"
#include "formats/rule_changes.hpp"
#include "formats/saved_file.hpp"

namespace galloper {
namespace {

constexpr std::string_view rules_folder = "rules/";
constexpr std::string_view extension = ".yaml";
constexpr std::string_view built_in_mark = "built-in ";
constexpr int longest_ancestry = 8;

Checked<Document> find_rule_set(const Phrase& name) {
    const std::string built_in = fmt::format("{}{}{}", rules_folder, fold(name.text), extension);
    if (const auto text = find_asset(built_in))
        return Document{std::string(built_in_mark) + built_in, std::string(*text)};
    const std::filesystem::path file = std::filesystem::path(name.origin.file).parent_path() / name.text;
    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored))
        return read_document(file.string());
    Names known = built_in_rule_sets();
    if (file.has_extension()) add_all(known, files_beside(file.string()));
    return refuse(name.origin, fmt::format("there is no rule set called `{}`", name.text),
                  suggest(name.text, known,
                          fmt::format("Use {}, or the name of a file beside this one.",
                                      list_with(built_in_rule_sets(), "or"))));
}

Node with_changes_listed(Node resolved, const Node& file) {
    if (file.origin.file.starts_with(built_in_mark)) return resolved;
    if (resolved.find("changed") == nullptr) {
        resolved.keys.push_back({Node::Kind::Text, {}, file.origin, "changed"});
        resolved.items.push_back({Node::Kind::List});
    }
    list_changes(file, "",
                 resolved.items[static_cast<std::size_t>(resolved.find("changed") - resolved.items.data())].items);
    return resolved;
}

// So that `4"` is listed among the changes as the range that it is.
Node with_plain_ranges(Node file) {
    const Node* weapons = file.find("weapons");
    if (weapons == nullptr) return file;
    for (Node& weapon : file.items[static_cast<std::size_t>(weapons - file.items.data())].items) {
        for (Node& range : weapon.keys) {
            if (const std::optional<Length> inches = parse_length(range.text)) range.text = exact_inches(*inches);
        }
    }
    return file;
}

Checked<Node> file_called(const Phrase& name) {
    return find_rule_set(name)
        .and_then([](const Document& document) { return parse_file(document, FileKind::Rules); })
        .map(with_plain_ranges);
}

Checked<Node> resolve(const Checked<Node>& node, int generation) {
    if (!node || !node->is(Node::Kind::Map)) return node;
    if (const Node* own = node->find("changed"))
        return refuse(own->origin, "`changed` is Galloper's own list of what a file has changed",
                      "Remove it, or use `about` for a note of your own.");
    if (node->find("extends") == nullptr) return with_changes_listed(*node, *node);
    const Node& extends = *node->find("extends");
    if (generation >= longest_ancestry)
        return refuse(extends.origin, "these rule sets extend each other in a circle",
                      "Have the first of them extend a built-in one.");
    auto base = resolve(file_called({extends.text, extends.origin}), generation + 1);
    if (!base) return base;
    Diagnostics diagnostics;
    for (const std::string_view key : {"format", "name"}) {
        if (node->find(key) == nullptr)
            diagnostics.error(node->origin, fmt::format("a rule set needs `{}`", key),
                              "Begin it with `format: 1` and `name:`.");
    }
    lay_over(*base, *node, diagnostics);
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    return with_changes_listed(std::move(*base), *node);
}

// The file without each of its changes in turn, from the smallest to whole tables.
void each_omission(const Node& file, Node& part, const std::function<void(const Origin&)>& try_without) {
    for (std::size_t i = 0; i < part.keys.size(); ++i) {
        const auto at = static_cast<std::ptrdiff_t>(i);
        each_omission(file, part.items[i], try_without);
        if (&part == &file && !part.items[i].is(Node::Kind::Map) && !says_none(part.items[i]) &&
            !part.items[i].is(Node::Kind::List))
            continue;
        Node key = std::move(part.keys[i]);
        Node item = std::move(part.items[i]);
        part.keys.erase(part.keys.begin() + at);
        part.items.erase(part.items.begin() + at);
        try_without(key.origin);
        part.keys.insert(part.keys.begin() + at, std::move(key));
        part.items.insert(part.items.begin() + at, std::move(item));
    }
}

// A change can break something that was inherited, where its writer cannot see it. The change that is to blame is
// the first one without which that mistake goes away.
Diagnostics with_changes_blamed(const Diagnostics& mistakes, Node file) {
    constexpr int most_tries = 300;
    Diagnostics blamed;
    std::vector<Diagnostic> inherited;
    for (const Diagnostic& mistake : mistakes.in_file_order()) {
        const bool is_unplaced = mistake.origin.file != file.origin.file || mistake.origin.line == file.origin.line;
        is_unplaced&& file.find("extends") != nullptr ? inherited.push_back(mistake) : blamed.add(mistake);
    }
    int tries = 0;
    each_omission(file, file, [&](const Origin& change) {
        if (inherited.empty() || ++tries > most_tries) return;
        const Checked<Rules> rules =
            resolve(file, 0).and_then([](const Node& resolved) { return read_rules(resolved, ""); });
        const std::vector<Diagnostic> left = rules ? std::vector<Diagnostic>() : rules.error().in_file_order();
        if (std::ssize(left) >= mistakes.errors()) return;
        const auto is_mended = [&](const Diagnostic& mistake) {
            return !contains(left, mistake.cause, &Diagnostic::cause);
        };
        const auto first = std::ranges::find_if(inherited, is_mended);
        if (first == inherited.end()) return;
        blamed.error(change, "this does not work with the rules that are extended: " + first->cause,
                     first->origin.file == change.file
                         ? "Keep it, or give what replaces it."
                         : fmt::format("Undo it, or also change what is at line {} of {}.", first->origin.line,
                                       first->origin.file));
        std::erase_if(inherited, is_mended);
    });
    for (const Diagnostic& mistake : inherited) blamed.add(mistake);
    return blamed;
}

Json to_json(const Node& node) {
    Json json = node.is(Node::Kind::Map) ? Json::object() : node.is(Node::Kind::List) ? Json::array() : Json();
    if (node.is(Node::Kind::Text)) {
        const Json number = Json::parse(node.text, nullptr, false);
        return number.is_number() && number.dump() == node.text ? number : Json(node.text);
    }
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        if (node.is(Node::Kind::Map)) {
            json[node.keys[i].text] = to_json(node.items[i]);
        } else {
            json.push_back(to_json(node.items[i]));
        }
    }
    return json;
}

// A `|` block of doctrine is stored as the list that it stands for.
void rows_to_lists(Node& node) {
    if (node.style == Node::Style::Rows) node.kind = Node::Kind::List;
    for (Node& item : node.items) rows_to_lists(item);
}

Node from_json(const Json& json) {
    Node node{.origin = {"the game's stored rules"}};
    if (json.is_null()) return node;
    node.kind = json.is_object() ? Node::Kind::Map : json.is_array() ? Node::Kind::List : Node::Kind::Text;
    if (node.is(Node::Kind::Text)) {
        node.text = json.is_string() ? json.get<std::string>() : json.dump();
        return node;
    }
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        if (json.is_object()) node.keys.push_back(from_json(entry.key()));
        node.items.push_back(from_json(entry.value()));
    }
    return node;
}

}  // namespace

Names built_in_rule_sets() {
    Names names;
    for (const Asset& asset : all_assets()) {
        if (asset.path.starts_with(rules_folder))
            names.push_back(std::filesystem::path(asset.path).stem().string());
    }
    return names;
}

// The game is played by the frozen text from its first turn, so it cannot change when the game is reopened.
Checked<Rules> load_rules(const Phrase& name) {
    const Checked<Node> file = file_called(name);
    auto resolved = resolve(file, 0);
    if (!resolved) return refuse(resolved.error());
    if (const Checked<Rules> rules = read_rules(*resolved, ""); !rules)
        return refuse(with_changes_blamed(rules.error(), *file));
    rows_to_lists(*resolved);
    return thaw_rules(to_json(*resolved).dump());
}

Checked<Rules> thaw_rules(std::string_view frozen) {
    return read_rules(from_json(Json::parse(frozen)), std::string(frozen));
}

Checked<Rules> amend_rules(const RuleBook& rules, const Node& changes) {
    Node resolved = from_json(Json::parse(rules.frozen));
    Diagnostics diagnostics;
    lay_over(resolved, changes, diagnostics);
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    resolved = with_changes_listed(std::move(resolved), with_plain_ranges(changes));
    if (const Checked<Rules> read = read_rules(resolved, ""); !read) {
        for (Diagnostic mistake : read.error().in_file_order()) {
            if (mistake.origin.file != changes.origin.file) mistake.origin = changes.origin;
            diagnostics.add(mistake);
        }
        return refuse(diagnostics);
    }
    rows_to_lists(resolved);
    return thaw_rules(to_json(resolved).dump());
}

}  // namespace galloper
