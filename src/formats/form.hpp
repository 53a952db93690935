#pragma once

#include <optional>
#include <span>

#include "core/point.hpp"
#include "core/words.hpp"
#include "formats/node.hpp"

namespace galloper {

struct Range {
    int least = 0;
    int most = 1'000'000;
};

// One value in a file. Asking it for the wrong kind of thing records a mistake and gives a harmless stand-in, so
// that a reader carries on and finds the rest. A value that is absent gives the stand-in in silence.
class Value {
public:
    Value(const Node* node, std::string name, const Origin& parent, Diagnostics& diagnostics);

    explicit operator bool() const { return node_ != nullptr && !node_->is(Node::Kind::Empty); }
    [[nodiscard]] const Node* node() const { return node_; }
    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] Diagnostics& diagnostics() const { return *diagnostics_; }
    void error(std::string cause, std::string remedy) const;

    [[nodiscard]] std::string text() const;  // on one line
    [[nodiscard]] std::string prose() const;
    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::string address() const;

    // `+2` looks like a change to the figure that there was, so it is a mistake unless the figure may be negative
    // or is a bonus. `80%` is one unless a percentage is asked for.
    [[nodiscard]] int whole(Range range, int otherwise = 0) const;
    [[nodiscard]] int percent(Range range, int otherwise = 0) const;
    [[nodiscard]] int share_of_move(Range range, int otherwise = 0) const;  // a percentage, and never inches
    [[nodiscard]] Length length(Length otherwise = {}) const;
    [[nodiscard]] Value as_bonus() const;

    [[nodiscard]] std::optional<Point> point() const;
    [[nodiscard]] Bearing bearing() const;
    [[nodiscard]] std::optional<std::size_t> choice(const Names& choices, std::string_view what) const;

    // A lone value counts as a list of one.
    [[nodiscard]] std::vector<Value> items() const;

    // None, and a mistake, if there are more than that many of `what`.
    [[nodiscard]] std::vector<Value> items(std::size_t most, std::string_view what) const;

    // A map whose keys are the writer's own names: each key, and its value. None may be repeated.
    [[nodiscard]] std::vector<std::pair<Value, Value>> entries() const;

    template <class Enum>
    [[nodiscard]] std::optional<Enum> one_of(std::string_view what) const {
        const auto index = choice(all_words<Enum>(), what);
        return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    }

    template <class Rows>
    [[nodiscard]] const typename Rows::value_type* row_of(const Rows& rows, std::string_view what) const {
        Names names;
        for (const auto& row : rows) names.push_back(row.name);
        const auto index = choice(names, what);
        return index ? &rows[*index] : nullptr;
    }

private:
    [[nodiscard]] bool is_text(std::string_view wanted, std::string_view example) const;
    [[nodiscard]] bool is_absolute() const;

    const Node* node_;
    std::string name_;
    Origin origin_;
    Diagnostics* diagnostics_;
    bool is_bonus_ = false;
};

Value whole_file(const Node& root, Diagnostics& diagnostics);

// A map with a fixed set of keys. Any other key is a mistake, and so is one that is repeated.
class Form {
public:
    Form(Value value, std::string what, const Names& keys);

    Value operator[](std::string_view key) const;
    [[nodiscard]] Value need(std::string_view key) const;
    [[nodiscard]] const Value& value() const { return value_; }

private:
    Value value_;
    std::string what_;
    Names misspelt_;  // keys that a stray one was probably meant for, and so are not reported as missing too
};

// The `format:` line that scenarios and rule sets begin with.
void check_format(const Form& form);

}  // namespace galloper
