#include "game/audit/redaction.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/core/lists.hpp"
#include "game/addresses.hpp"
#include "io/json/json.hpp"
#include "report/escape_markup.hpp"

namespace galloper::game {
namespace {

// Quotes of any kind are left out, since they may be the file's own. Two texts that are being compared are matched
// loosely, since one may have an unusual address where the other has had it withheld.
bool fits_in_address(char c, bool loosely) {
    const bool is_ascii = static_cast<unsigned char>(c) < 0x80;
    if (loosely) return !is_ascii || (c > ' ' && std::string_view("\"<>@\\").find(c) == npos);
    return (is_ascii && is_letter(c)) || is_digit(c) || std::string_view(".-_+").find(c) != npos;
}

// An escape such as `\n` or `\u003c` may stand just before the address, and is no part of it.
std::size_t start_of_address(std::string_view text, std::size_t at_sign, bool loosely) {
    constexpr std::size_t code_point_length = 5;
    std::size_t start = at_sign;
    while (start > 0 && fits_in_address(text[start - 1], loosely)) --start;
    if (start > 0 && text[start - 1] == '\\')
        start += text.substr(start).starts_with("u00") ? code_point_length : 1;
    while (start < at_sign && (text[start] == '.' || text[start] == '-')) ++start;
    return std::min(start, at_sign);
}

// A full stop or a dash after the address belongs to the sentence.
std::size_t end_of_address(std::string_view text, std::size_t at_sign, bool loosely) {
    std::size_t end = at_sign + 1;
    while (end < text.size() && fits_in_address(text[end], loosely)) ++end;
    while (end > at_sign + 1 && !is_letter(text[end - 1]) && !is_digit(text[end - 1])) --end;
    return end;
}

// In `josé@example.org`, the part before the sign ends in a letter that is not matched.
bool has_mailbox(std::string_view text, std::size_t start, std::size_t at_sign) {
    return start < at_sign || (at_sign > 0 && static_cast<unsigned char>(text[at_sign - 1]) >= 0x80);
}

Strings spellings_of(const std::string& salt) {
    std::string json;
    io::append_quoted(salt, json);
    json = json.substr(1, json.size() - 2);
    std::string html = salt;
    for (const auto& [sign, entity] : {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}})
        html = replace_all(html, sign, entity);
    return {salt,
            replace_all(salt, "'", "''"),
            json,
            report::plain_in_script(json),
            replace_all(html, "'", "&#39;"),
            replace_all(html, "'", "&apos;")};
}

}  // namespace

Redaction Redaction::for_comparing() {
    Redaction redaction;
    redaction.takes_any_domain_ = true;
    return redaction;
}

void Redaction::add_address(std::string_view address) {
    // An account is only ever stored as a whole string of JSON, and so one name cannot be taken for part of
    // another.
    if (service_of(address) != Service::Mail) accounts_.insert(fmt::format("\"{}\"", address));
    const std::size_t at_sign = address.find('@');
    if (at_sign == npos || address.ends_with(withheld_domain)) return;
    const std::size_t end = end_of_address(address, at_sign, false);
    domains_.insert(fold(address.substr(at_sign, end - at_sign)));
    // An address such as `tom&ann@example.org` cannot be told from the words around it, so it is looked for whole.
    if (start_of_address(address, at_sign, false) > 0 || end < address.size())
        add_all(unusual_addresses_, spellings_of(std::string(address)));
}

void Redaction::add_name(const std::string& name) {
    if (name.find('@') != npos) names_.insert(name);
}

void Redaction::add_salt(const std::string& salt) {
    if (without_addresses(salt) == salt) return;
    for (std::string& spelling : spellings_of(salt)) salts_.emplace_back(std::move(spelling), withheld_salt(salt));
    std::ranges::stable_sort(salts_, std::greater(), [](const auto& each) { return each.first.size(); });
}

std::string Redaction::applied_to(std::string_view original) const {
    std::string text(original);
    for (const auto& [spelling, stand_in] : salts_) text = replace_all(text, spelling, stand_in);
    for (const std::string& spelling : unusual_addresses_)
        text = replace_all(text, spelling, fmt::format("withheld{}", withheld_domain));
    for (const std::string& account : accounts_)
        text = replace_all(text, account, fmt::format("\"withheld{}\"", withheld_domain));
    return without_addresses(text);
}

bool Redaction::is_address(std::string_view text) const {
    const std::string_view domain = text.substr(text.find('@'));
    const std::size_t dot = domain.rfind('.');
    const bool is_on_the_internet = dot != npos && domain.size() - dot > 2 && is_letter(domain[dot + 1]);
    const auto holds_it = [&](const std::string& name) { return name.find(text) != npos; };
    return domain.size() > 1 && (takes_any_domain_ || is_on_the_internet || domains_.contains(fold(domain))) &&
           std::ranges::none_of(names_, holds_it);
}

std::string Redaction::without_addresses(std::string_view text) const {
    std::string redacted;
    std::size_t done = 0;
    for (std::size_t at_sign = text.find('@'); at_sign != npos; at_sign = text.find('@', at_sign + 1)) {
        const std::size_t start = std::max(start_of_address(text, at_sign, takes_any_domain_), done);
        const std::size_t end = end_of_address(text, at_sign, takes_any_domain_);
        if (!has_mailbox(text, start, at_sign) || !is_address(text.substr(start, end - start))) continue;
        redacted.append(text.substr(done, start - done)).append("withheld").append(withheld_domain);
        done = end;
    }
    return redacted.append(text.substr(done));
}

}  // namespace galloper::game
