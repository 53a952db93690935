#include "report/text/plural_verbs.hpp"

#include <array>

#include "base/core/lists.hpp"
#include "base/core/text.hpp"

namespace galloper::report {
namespace {

// The name may be in brackets after a label, or be followed by its side in brackets.
bool is_plural(const std::string& name) {
    const auto has_noun = [&](std::string_view noun) {
        for (std::size_t at = name.find(noun); at != npos; at = name.find(noun, at + 1)) {
            const std::string_view rest = std::string_view(name).substr(at + noun.size());
            if (rest.empty() || rest == ")" || rest.starts_with(" (")) return true;
        }
        return false;
    };
    return has_noun(" guns") || has_noun(" skirmishers");
}

// Returns the word as it is, unless it is a singular verb.
std::string plural_of_verb(std::string_view verb) {
    const std::size_t end = std::min(verb.find_first_of(".,:"), verb.size());
    std::string word(verb.substr(0, end));
    if (word == "is" || word == "has") {
        word = word == "is" ? "are" : "have";
    } else if (word == "rallies") {
        word = "rally";
    } else if (word.ends_with("ches") || word.ends_with("sses") || word.ends_with("oes")) {
        word.resize(word.size() - 2);
    } else if (word.ends_with('s') && !word.ends_with("ss") && word != "its") {
        word.pop_back();
    }
    return word.append(verb.substr(end));
}

// A verb that follows the name, `and`, `but` or `it` belongs to the name, until the sentence turns to someone else.
std::string plural_clause(std::string_view words) {
    Strings plural;
    bool expects_verb = true;
    for (const std::string_view word : split(words, ' ')) {
        const bool is_pronoun = word == "it" || word == "It";
        const bool is_object =
            !plural.empty() && contains(std::array{"reach", "meet", "through", "upon", "with"}, plural.back());
        if (is_pronoun || word == "it." || word == "it,")
            plural.push_back(word == "It"               ? "They"
                             : is_pronoun && !is_object ? "they"
                                                        : "them" + std::string(word.substr(2)));
        else
            plural.push_back(word == "its" ? "their" : expects_verb ? plural_of_verb(word) : std::string(word));
        expects_verb = word == "and" || word == "but" || (is_pronoun && !is_object);
    }
    return join(plural, " ");
}

}  // namespace

std::string with_plural_verbs(const std::string& sentence, const std::string& unit, const std::string& other) {
    // The other's name is set aside, so that no word of it is changed.
    const std::string mark = "\x02";
    std::string text = sentence;
    const std::size_t start = text.find(unit + " ");
    const bool is_subject = start == 0 || (start != npos && text.compare(start - 2, 2, ", ") == 0);
    if (is_plural(unit) && is_subject) {
        const std::size_t end = start + unit.size() + 1;
        text = text.substr(0, end) +
               replace_all(plural_clause(replace_all(text.substr(end), other, mark)), mark, other);
    }
    if (!is_plural(other)) return text;
    for (const std::string verb : {" fires", " picks", " is", ", which loses"}) {
        const std::size_t last = verb.rfind(' ') + 1;
        const std::string singular = other + verb;
        const std::string plural = other + verb.substr(0, last).append(plural_of_verb(verb.substr(last)));
        text = replace_all(text, singular, plural);
    }
    return text;
}

}  // namespace galloper::report
