#include "io/rules/load_rules.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <functional>

#include "base/core/lists.hpp"
#include "io/files/embedded_files.hpp"
#include "io/files/uploaded_files.hpp"
#include "io/rules/merge_house_rules.hpp"
#include "io/yaml/parse_file.hpp"

namespace galloper::io {
namespace {

constexpr std::string_view rules_folder = "rules/";
constexpr std::string_view extension = ".yaml";
constexpr std::string_view built_in_mark = "built-in ";
constexpr int longest_ancestry = 8;

std::string folder_for(FileKind kind) {
    return std::string(rules_folder) + (kind == FileKind::MapRules ? "map/" : "");
}

Checked<Document> find_rule_set(const WrittenText& name, FileKind kind) {
    const std::string built_in =
        fmt::format("{}{}{}", folder_for(kind), fold(without_full_stop(name.text)), extension);
    if (const auto text = find_asset(built_in))
        return Document{std::string(built_in_mark) + built_in, std::string(*text)};
    const std::filesystem::path file =
        std::filesystem::path(name.origin.file).parent_path() / without_full_stop(name.text);
    if (is_file(file.string())) return read_document(file.string());
    Strings known = built_in_rule_sets(kind);
    if (file.has_extension()) add_all(known, files_beside(file.string()));
    return refuse(name.origin, fmt::format("there is no rule set called `{}`", name.text),
                  suggest(name.text, known,
                          fmt::format("Use {}, or the name of a file beside this one.",
                                      list_with(built_in_rule_sets(kind), "or"))));
}

YamlNode with_changes_listed(YamlNode resolved, const YamlNode& file) {
    if (file.origin.file.starts_with(built_in_mark)) return resolved;
    if (resolved.find("changed") == nullptr) {
        resolved.keys.push_back({YamlNode::Kind::Text, {}, file.origin, "changed"});
        resolved.items.push_back({YamlNode::Kind::List});
    }
    list_changes(file, "",
                 resolved.items[static_cast<std::size_t>(resolved.find("changed") - resolved.items.data())].items);
    return resolved;
}

// Writes each weapon's ranges as plain numbers, so that `4"` is listed among the changes as the same range as `4`.
YamlNode with_plain_ranges(YamlNode file) {
    const YamlNode* weapons = file.find("weapons");
    if (weapons == nullptr) return file;
    for (YamlNode& weapon : file.items[static_cast<std::size_t>(weapons - file.items.data())].items) {
        for (YamlNode& range : weapon.keys) {
            if (const std::optional<Length> inches = parse_length(range.text)) range.text = exact_inches(*inches);
        }
    }
    return file;
}

Checked<YamlNode> file_called(const WrittenText& name, FileKind kind = FileKind::Rules) {
    return find_rule_set(name, kind)
        .and_then([&](const Document& document) { return parse_file(document, kind); })
        .map(with_plain_ranges);
}

Checked<YamlNode> resolve(const Checked<YamlNode>& node, int generation, FileKind kind = FileKind::Rules) {
    if (!node || !node->is(YamlNode::Kind::Map)) return node;
    if (const YamlNode* own = node->find("changed"))
        return refuse(own->origin, "`changed` is Galloper's own list of what a file has changed",
                      "Remove it, or use `about` for a note of your own.");
    if (node->find("extends") == nullptr) return with_changes_listed(*node, *node);
    const YamlNode& extends = *node->find("extends");
    if (generation >= longest_ancestry)
        return refuse(extends.origin, "these rule sets extend each other in a circle",
                      "Have the first of them extend a built-in one.");
    auto base = resolve(file_called({extends.text, extends.origin}, kind), generation + 1, kind);
    if (!base) return base;
    Diagnostics diagnostics;
    for (const std::string_view key : {"format", "name"}) {
        if (node->find(key) == nullptr)
            diagnostics.error(node->origin, fmt::format("a rule set needs `{}`", key),
                              "Begin it with `format: 1` and `name:`.");
    }
    merge_rules(*base, *node, diagnostics);
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    return with_changes_listed(std::move(*base), *node);
}

// Takes each change out of the file in turn, from single values up to whole tables, and calls `try_without` before
// putting it back.
void each_omission(const YamlNode& file, YamlNode& part, const std::function<void(const Origin&)>& try_without) {
    for (std::size_t i = 0; i < part.keys.size(); ++i) {
        const auto at = static_cast<std::ptrdiff_t>(i);
        each_omission(file, part.items[i], try_without);
        if (&part == &file && !part.items[i].is(YamlNode::Kind::Map) && !says_none(part.items[i]) &&
            !part.items[i].is(YamlNode::Kind::List))
            continue;
        YamlNode key = std::move(part.keys[i]);
        YamlNode item = std::move(part.items[i]);
        part.keys.erase(part.keys.begin() + at);
        part.items.erase(part.items.begin() + at);
        try_without(key.origin);
        part.keys.insert(part.keys.begin() + at, std::move(key));
        part.items.insert(part.items.begin() + at, std::move(item));
    }
}

// A change can break something that was inherited, where its writer cannot see it. The change that is to blame is
// the first one without which that mistake goes away.
Diagnostics with_changes_blamed(const Diagnostics& mistakes, YamlNode file) {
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
            resolve(file, 0).and_then([](const YamlNode& resolved) { return read_rules(resolved, ""); });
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

// A `|` block of doctrine is stored as the list that it stands for.
void rows_to_lists(YamlNode& node) {
    if (node.style == YamlNode::Style::Rows) node.kind = YamlNode::Kind::List;
    for (YamlNode& item : node.items) rows_to_lists(item);
}

}  // namespace

Strings built_in_rule_sets(FileKind kind) {
    Strings names;
    for (const Asset& asset : all_assets()) {
        if (asset.path.substr(0, asset.path.rfind('/') + 1) == folder_for(kind))
            names.push_back(std::filesystem::path(asset.path).stem().string());
    }
    return names;
}

// The game is played by the frozen text from its first turn, so it cannot change when the game is reopened.
Checked<Rules> load_rules(const WrittenText& name) {
    const Checked<YamlNode> file = file_called(name);
    auto resolved = resolve(file, 0);
    if (!resolved) return refuse(resolved.error());
    if (const Checked<Rules> rules = read_rules(*resolved, ""); !rules)
        return refuse(with_changes_blamed(rules.error(), *file));
    rows_to_lists(*resolved);
    return read_stored_rules(freeze_rules(*resolved));
}

Checked<YamlNode> resolve_rules(const WrittenText& name, FileKind kind) {
    Checked<YamlNode> resolved = resolve(file_called(name, kind), 0, kind);
    if (resolved) rows_to_lists(*resolved);
    return resolved;
}

Checked<YamlNode> with_changes(YamlNode rules, const YamlNode& changes) {
    Diagnostics diagnostics;
    merge_rules(rules, changes, diagnostics);
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    rows_to_lists(rules);
    return with_changes_listed(std::move(rules), with_plain_ranges(changes));
}

Checked<Rules> amend_rules(const RuleBook& rules, const YamlNode& changes) {
    const Checked<YamlNode> amended = with_changes(thaw_rules(rules.frozen), changes);
    if (!amended) return refuse(amended.error());
    const YamlNode& resolved = *amended;
    Diagnostics diagnostics;
    if (const Checked<Rules> read = read_rules(resolved, ""); !read) {
        for (Diagnostic mistake : read.error().in_file_order()) {
            if (mistake.origin.file != changes.origin.file) mistake.origin = changes.origin;
            diagnostics.add(mistake);
        }
        return refuse(diagnostics);
    }
    return read_stored_rules(freeze_rules(resolved));
}

}  // namespace galloper::io
