#include "report/rule_book_text.hpp"

#include "core/lists.hpp"
#include "formats/json.hpp"
#include "report/rule_meanings.hpp"

namespace galloper {
namespace {

std::string text_of(const Json& value) {
    if (!value.is_structured())
        return value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump();
    if (value.empty()) return value.is_object() ? "no rows" : "none";
    Names parts;
    for (auto entry = value.begin(); entry != value.end(); ++entry) {
        const std::string text = text_of(*entry);
        parts.push_back(value.is_object() ? entry.key() + ": " +
                                                (entry->is_object() || entry->size() > 1 ? "(" + text + ")" : text)
                                          : text);
    }
    const bool has_records = value.is_array() && !value.empty() && value.front().is_object();
    return join(parts, has_records ? "; " : ", ");
}

std::string lines_of(const Json& list) {
    Names lines(list.size());
    std::transform(list.begin(), list.end(), lines.begin(), text_of);
    return join(lines, " · ");
}

std::string bands_of(const Json& weapon) {
    Names bands;
    for (auto band = weapon.begin(); band != weapon.end(); ++band)
        bands.push_back(text_of(*band) + " up to " + replace_all(band.key(), "\"", "") + "\"");
    return join(bands, ", ");
}

// Keys are read whatever their case.
Json with_keys_folded(const Json& json) {
    if (!json.is_object()) return json;
    Json folded = Json::object();
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const bool is_a_name = entry->is_object() && (entry->contains("unit") || entry->contains("enemy"));
        folded[is_a_name ? entry.key() : fold(entry.key())] = with_keys_folded(*entry);
    }
    return folded;
}

// A type that is `like` another has all that it does not give for itself.
void write_out_likenesses(Json& types) {
    for (Json& type : types) {
        if (!type.is_object() || !type.contains("like")) continue;
        Json whole = types.at(fold(text_of(type["like"])));
        type.erase("like");
        whole.update(type);
        type = std::move(whole);
    }
}

// A row of its own, and not a further table.
bool is_record(const Json& json) {
    const auto is_flat = [](const Json& part) {
        return !part.is_object() ||
               std::none_of(part.begin(), part.end(), [](const Json& each) { return each.is_object(); });
    };
    return json.is_object() && std::all_of(json.begin(), json.end(), is_flat) &&
           !std::all_of(json.begin(), json.end(), [](const Json& part) { return part.is_object(); });
}

const Json* entry_in(const Json& table, std::string_view folded_key) {
    for (auto entry = table.begin(); entry != table.end() && table.is_object(); ++entry) {
        if (fold(entry.key()) == folded_key) return &*entry;
    }
    return nullptr;
}

class Compiler {
public:
    explicit Compiler(const RuleBook& rules) : book_(with_keys_folded(Json::parse(rules.frozen))) {
        for (const Json& path : book_.value("changed", Json::array())) changed_.push_back(text_of(path) + "/");
        as_written_ = book_;
        write_out_likenesses(book_["types"]);
    }

    [[nodiscard]] Names about() const {
        return book_.contains("about") ? Names{std::string(trim(text_of(book_["about"])))} : Names();
    }

    // The place of each change to a table, and whether it is a removal.
    [[nodiscard]] Names changes() const {
        Names places;
        for (const std::string& path : book_.contains("extends") ? changed_ : Names()) {
            const std::vector<std::string_view> keys =
                split(std::string_view(path).substr(0, path.size() - 1), '/');
            if (!contains(chapters(), keys.front(), &RuleChapter::table) || keys.back() == "source") continue;
            const Json* found = &as_written_;
            for (const std::string_view key : keys) found = found == nullptr ? nullptr : entry_in(*found, key);
            places.push_back(join({keys.begin(), keys.end()}, ": ") +
                             (found == nullptr ? " is removed" : " is " + text_of(*found)));
        }
        return places;
    }

    std::vector<Slots> compile() {
        std::vector<Slots> all;
        for (const auto& [name, meaning] : chapters()) {
            table_ = name;
            if (!book_.contains(table_)) continue;
            Json table = book_[table_].is_object() ? book_[table_] : Json{{table_, book_[table_]}};
            const bool is_published = fold(text_of(table.value("source", Json()))) == "published";
            table.erase("source");
            std::vector<Slots> tables;
            add_tables(table, "", table_ + "/", tables);
            const bool own = is_own(table_ + "/");
            all.emplace_back()
                .text("title", capitalised(table_))
                .text("meaning", std::string(meaning))
                .flag("own", own)
                .text("mark", own            ? "this game's own"
                              : is_published ? "published"
                                             : "ours")
                .list("tables", std::move(tables));
        }
        return all;
    }

private:
    [[nodiscard]] bool is_own(const std::string& path) const {
        const std::string folded = fold(path);
        return std::ranges::any_of(changed_, [&](const std::string& change) {
            return change.starts_with(folded) || folded.starts_with(change);
        });
    }

    // A change to a type shows in those that are like it.
    [[nodiscard]] bool row_is_own(const std::string& path, const std::string& label) const {
        if (is_own(path + label + "/")) return true;
        const Json& types = as_written_.at("types");

        return table_ == "types" && types.at(label).contains("like") &&
               row_is_own(path, fold(text_of(types.at(label).at("like"))));
    }

    [[nodiscard]] Slots row_of(const std::string& path, const std::string& label, const Json& value,
                               const Names& columns) const {
        const std::string_view gloss = gloss_on(table_, label);
        const std::string text = (table_ == "doctrine" && value.is_array() ? lines_of(value)
                                  : table_ == "weapons"                    ? bands_of(value)
                                                                           : text_of(value)) +
                                 (gloss.empty() ? "" : " (" + std::string(gloss) + ")");
        Names cells;
        for (const std::string& column : columns) cells.push_back(text_of(value.value(column, Json())));
        Slots row;
        row.text("label", label)
            .text("text", text)
            .flag("own", row_is_own(path, label))
            .texts("cells", columns.empty() ? Names{text} : cells);
        return row;
    }

    void add_table(const Json& rows, const std::string& caption, const std::string& path, const Names& columns,
                   std::vector<Slots>& tables) const {
        std::vector<Slots> slots;
        for (auto row = rows.begin(); row != rows.end(); ++row)
            slots.push_back(row_of(path, row.key(), *row, columns));
        if (!slots.empty())
            tables.emplace_back()
                .text("caption", capitalised(caption))
                .texts("columns", columns)
                .list("rows", std::move(slots));
    }

    // Its plain values first, then its rows under their columns, and then each table that is within it.
    void add_tables(const Json& table, const std::string& caption, const std::string& path,
                    std::vector<Slots>& tables) const {
        const bool is_all_records =
            table_ != "weapons" && table_ != "chart" && std::all_of(table.begin(), table.end(), is_record);
        Json plain = Json::object();
        Names columns;
        for (auto entry = table.begin(); entry != table.end(); ++entry) {
            if (is_all_records || !is_further_table(*entry)) plain[entry.key()] = *entry;
            for (const auto& cell : is_all_records ? entry->items() : no_cells_.items()) {
                if (!contains(columns, cell.key())) columns.push_back(cell.key());
            }
        }
        add_table(plain, caption, path, columns, tables);
        for (auto entry = table.begin(); entry != table.end(); ++entry) {
            if (!plain.contains(entry.key()))
                add_tables(*entry, caption + (caption.empty() ? "" : ": ") + entry.key(), path + entry.key() + "/",
                           tables);
        }
    }

    [[nodiscard]] bool is_further_table(const Json& json) const {
        return json.is_object() &&
               (table_ == "chart" ||
                std::any_of(json.begin(), json.end(), [](const Json& part) { return part.is_object(); }));
    }

    Json book_;
    Json as_written_;
    const Json no_cells_ = Json::object();
    Names changed_;
    std::string table_;
};

}  // namespace

std::string rule_book_of(const RuleBook& rules, BookForm form, const Templates& templates) {
    Compiler compiler(rules);
    Slots slots;
    slots.text("name", rules.name)
        .texts("about", compiler.about())
        .texts("changes", compiler.changes())
        .flag("whole", form == BookForm::Page)
        .list("chapters", compiler.compile());
    return templates.render(form == BookForm::Text ? "rules.txt" : "rules.html", slots);
}

}  // namespace galloper
