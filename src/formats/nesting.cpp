#include "formats/nesting.hpp"

#include <fmt/core.h>

#include <map>

#include "core/lists.hpp"
#include "formats/mending.hpp"
#include "formats/outline.hpp"
#include "formats/traps.hpp"

namespace galloper {
namespace {

// Every way of indenting the lines is followed at once, and each pays for what is odd in it. The cheapest wins. One
// that pays for a mistake is refused afterwards, by the file's own reader, which has better words for it.
constexpr int oddity = 1;
constexpr int blunder = 10;
constexpr std::size_t most_readings = 16;

// A line, with any further lines that its brackets run over.
struct FlatLine {
    std::size_t first = 0;
    std::size_t count = 1;
    bool is_item = false;
    bool begins_like_prose = false;
    std::optional<std::string> key;
    std::optional<Node> value;  // none for words with no key and no dash
};

// Something that later lines may still be under.
struct Level {
    enum class Holds : std::uint8_t { NothingYet, Keys, Items, Words };
    Outline outline;
    Holds holds = Holds::NothingYet;
    Names seen;  // of its own keys
    auto operator<=>(const Level&) const = default;
};

using Levels = std::vector<Level>;

struct Placing {
    Levels levels;
    std::size_t depth = 0;
    int cost = 0;
};

int brackets_opened_by(std::string_view line) {
    const std::string_view code = line.substr(0, comment_start(line));
    return static_cast<int>(std::ranges::count(code, '[') + std::ranges::count(code, '{') -
                            std::ranges::count(code, ']') - std::ranges::count(code, '}'));
}

FlatLine flat_line_at(const Names& lines, std::size_t first) {
    FlatLine line{first};
    std::string text = lines[first];
    const bool is_flow = text.starts_with("- {") || text.starts_with("- [") || text.find(": {") != nowhere ||
                         text.find(": [") != nowhere;
    for (int open = is_flow ? brackets_opened_by(text) : 0; open > 0 && first + line.count < lines.size();
         ++line.count) {
        open += brackets_opened_by(lines[first + line.count]);
        text.append("\n  ").append(lines[first + line.count]);
    }
    const Checked<Node> parsed = parse_yaml({"", text});
    line.is_item = text.starts_with("- ");
    line.begins_like_prose =
        text.size() > 1 && text[0] >= 'A' && text[0] <= 'Z' && text[1] >= 'a' && text[1] <= 'z';
    const Node words{Node::Kind::Text};
    const Node& node = !parsed ? words : line.is_item && !parsed->items.empty() ? parsed->items.front() : *parsed;
    const bool is_map = node.is(Node::Kind::Map) && !node.keys.empty() && node.style != Node::Style::Flow;
    if (is_map && !fold(node.keys.front().text).starts_with("if ")) {
        line.key = fold(node.keys.front().text);
        line.value = node.items.front();
    } else if (line.is_item) {
        line.value = is_map ? words : node;
    }
    return line;
}

int cost_of_closing(const Level& level) {
    if (level.holds == Level::Holds::NothingYet) return oddity;
    return level.holds != Level::Holds::Keys || level.outline.is_complete_with(level.seen) ? 0 : blunder;
}

bool opens_words(const Node& value) {
    return value.is(Node::Kind::Text) && value.text.empty();
}

// A name of the writer's that is also a key further out is more likely that key.
bool add_key(Placing& placing, const FlatLine& line) {
    const std::string& key = line.key.value();
    Level& level = placing.levels.back();
    const Outline under = level.outline.under(key);
    if (under.allows_nothing() || contains(level.seen, key)) return false;
    level.holds = Level::Holds::Keys;
    if (level.outline.has_key(key)) {
        level.seen.push_back(key);
    } else if (std::ranges::any_of(placing.levels,
                                   [&](const Level& outer) { return outer.outline.has_key(key); })) {
        placing.cost += oddity;
    }
    if (line.value.value().is(Node::Kind::Empty)) placing.levels.push_back({under});
    if (opens_words(*line.value)) placing.levels.push_back({under, Level::Holds::Words});
    placing.cost += under.fits(*line.value) ? 0 : blunder;
    return true;
}

bool add_line(Placing& placing, const FlatLine& line) {
    Level& level = placing.levels.back();
    const Level::Holds wanted = line.is_item ? Level::Holds::Items : Level::Holds::Keys;
    if (!line.value || (level.holds != wanted && level.holds != Level::Holds::NothingYet)) return false;
    if (!line.is_item) return add_key(placing, line);
    const Outline item = level.outline.item();
    level.holds = wanted;
    if (!line.key) placing.cost += item.fits(*line.value) ? 0 : blunder;
    if (line.key) placing.levels.push_back({item});
    return line.key ? add_key(placing, line) : !item.allows_nothing();
}

std::vector<Placing> placings_of(const FlatLine& line, Levels levels) {
    std::vector<Placing> placings;
    const Levels all = levels;
    for (int closing = 0; !levels.empty(); closing += cost_of_closing(levels.back()), levels.pop_back()) {
        Placing placing{levels, levels.size() - 1, closing};
        if (add_line(placing, line)) placings.push_back(std::move(placing));
    }
    const bool has_place =
        std::ranges::any_of(placings, [](const Placing& placing) { return placing.cost < blunder; });
    if (all.back().holds == Level::Holds::Words && (!has_place || line.begins_like_prose)) {
        if (!has_place) placings.clear();
        placings.push_back({all, all.size() - 1, 0});
    }
    if (!placings.empty()) return placings;
    levels = all;
    while (!line.is_item && levels.back().holds == Level::Holds::Items) levels.pop_back();
    return {{levels, levels.size() - 1, blunder}};
}

class Nester {
public:
    explicit Nester(const Outline& file) { readings_[{{file, Level::Holds::Keys}}] = {}; }

    void add(const FlatLine& line) {
        std::map<Levels, Reading> next;
        for (const auto& [levels, reading] : readings_) {
            for (Placing& placing : placings_of(line, levels)) {
                steps_.push_back({reading.last, line.first, line.count, placing.depth});
                const Reading further{reading.cost + placing.cost, steps_.size() - 1, reading.doubt};
                if (const auto [found, is_new] = next.try_emplace(std::move(placing.levels), further); !is_new)
                    found->second = better_of(found->second, further);
            }
        }
        std::vector<int> costs;
        costs.reserve(next.size());
        for (const auto& [levels, reading] : next) costs.push_back(reading.cost);
        std::ranges::sort(costs);
        std::erase_if(next, [&](const auto& each) { return each.second.cost >= costs.front() + blunder; });
        // Past this the file is hopeless, and whichever is kept is in doubt.
        while (next.size() > most_readings) {
            next.begin()->second = better_of(next.begin()->second, next.rbegin()->second);
            next.erase(std::prev(next.end()));
            for (auto& [levels, reading] : next) reading.doubt = reading.doubt.value_or(line.first);
        }
        readings_ = std::move(next);
    }

    // Gives the first line that could have two places, if there is one.
    std::optional<std::size_t> indent(Names& lines) const {
        std::optional<Reading> best;
        for (auto [levels, reading] : readings_) {
            for (std::size_t depth = 1; depth < levels.size(); ++depth)
                reading.cost += cost_of_closing(levels[depth]);
            best = best ? better_of(*best, reading) : reading;
        }
        if (best.value().doubt) return best->doubt;
        for (std::size_t at = best->last; at != 0; at = steps_[at].before) {
            for (std::size_t i = 0; i < steps_[at].count; ++i)
                lines[steps_[at].line + i].insert(0, 2 * steps_[at].depth + (i > 0 ? 4 : 0), ' ');
        }
        return std::nullopt;
    }

private:
    struct Step {
        std::size_t before = 0;
        std::size_t line = 0;
        std::size_t count = 0;
        std::size_t depth = 0;
    };
    struct Reading {
        int cost = 0;
        std::size_t last = 0;
        std::optional<std::size_t> doubt;
    };

    [[nodiscard]] Reading better_of(Reading one, const Reading& other) const {
        if (one.cost != other.cost) return one.cost < other.cost ? one : other;
        for (std::size_t a = one.last, b = other.last; a != b; a = steps_[a].before, b = steps_[b].before) {
            if (steps_[a].depth != steps_[b].depth)
                one.doubt = std::min(one.doubt.value_or(nowhere), steps_[a].line);
        }
        if (other.doubt) one.doubt = std::min(one.doubt.value_or(nowhere), *other.doubt);
        return one;
    }

    std::map<Levels, Reading> readings_;
    std::vector<Step> steps_{{}};
};

}  // namespace

std::optional<Diagnostic> restore_nesting(Names& lines, const std::string& file, std::string_view schema) {
    const auto is_indented = [](const std::string& line) { return line.starts_with(' ') && !trim(line).empty(); };
    const auto may_have_lines_under_it = [](const std::string& line) {
        const std::string_view code = trim(std::string_view(line).substr(0, comment_start(line)));
        return code.ends_with(':') || code.ends_with(": |") || code.ends_with(": >") || code.ends_with(": |-") ||
               code.ends_with(": >-");
    };
    if (std::ranges::any_of(lines, is_indented) || std::ranges::none_of(lines, may_have_lines_under_it))
        return std::nullopt;
    if (lines.size() > longest_list)
        return Diagnostic{{file, 1, 1},
                          Severity::Error,
                          fmt::format("no line is indented, and there are more than {}", with_commas(longest_list)),
                          "Use a copy that has kept its indentation."};
    const auto doubt_at = [&](std::size_t line) {
        return Diagnostic{
            {file, static_cast<int>(line) + 1, 1},
            Severity::Error,
            "the file has lost its indentation, and this line could belong to more than one of those above it",
            "Indent each line under the one that it belongs to, or use a copy that has kept its indentation."};
    };
    Nester nester(Outline::of(schema));
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (trim(lines[i]).empty() || lines[i].starts_with('#') || trim(lines[i]) == "---" ||
            trim(lines[i]) == "...")
            continue;
        if (lines[i].starts_with("- - ")) return doubt_at(i);
        const FlatLine line = flat_line_at(lines, i);
        nester.add(line);
        i += line.count - 1;
    }
    const std::optional<std::size_t> doubt = nester.indent(lines);
    return doubt ? std::optional(doubt_at(*doubt)) : std::nullopt;
}

Names keys_of(std::string_view schema) {
    return Outline::of(schema).keys();
}

}  // namespace galloper
