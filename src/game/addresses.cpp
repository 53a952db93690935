#include "game/addresses.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/core/enum_words.hpp"
#include "base/core/text.hpp"

namespace galloper::game {
namespace {

// Discord's ids are 64-bit numbers. People also paste them as a mention, which is `<@ID>`.
Checked<std::string> discord_address(std::string_view account, const Origin& origin) {
    constexpr std::size_t most_digits = 20;
    std::string id(account);
    std::erase_if(id, [](char c) { return c == '<' || c == '@' || c == '!' || c == '>'; });
    if (!id.empty() && id.size() <= most_digits && id.front() != '0' && std::ranges::all_of(id, is_digit))
        return "discord:" + id;
    return refuse(origin, fmt::format("`{}` is not the id of a Discord account, which is a long number", account),
                  "Turn on Developer Mode in Discord's settings, right-click the player, and choose Copy User ID.");
}

Checked<std::string> discourse_address(std::string_view account, const Origin& origin) {
    constexpr std::size_t longest_name = 60;
    const std::string_view name = account.substr(account.starts_with('@') ? 1 : 0);
    const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-' || c == '.'; };
    if (!name.empty() && name.size() <= longest_name && std::ranges::all_of(name, is_plain) &&
        valid_utf8(name) == name)
        return fmt::format("discourse:{}", name);
    return refuse(origin, fmt::format("`{}` is not a user's name on a Discourse forum", account),
                  "Give the name that follows the @ when the player is mentioned. It has no spaces.");
}

}  // namespace

Checked<std::string> address_from(std::string_view typed, const Origin& origin) {
    const std::size_t colon = typed.find(':');
    const std::string service = colon == npos ? "" : fold(typed.substr(0, colon));
    if (service == word(Service::Discord)) return discord_address(trim(typed.substr(colon + 1)), origin);
    if (service == word(Service::Discourse)) return discourse_address(trim(typed.substr(colon + 1)), origin);
    if (is_mail_address(typed)) return std::string(typed);
    return refuse(origin, fmt::format("`{}` is not a mail address", typed),
                  "Give one bare address, like ney@example.org, or else `discord:ID` or `discourse:NAME`.");
}

Service service_of(std::string_view address) {
    return address.starts_with("discord:")     ? Service::Discord
           : address.starts_with("discourse:") ? Service::Discourse
                                               : Service::Mail;
}

std::string account_in(std::string_view address) {
    return std::string(address.substr(address.find(':') + 1));
}

std::string public_address(Service service) {
    return fmt::format("{}:", word(service));
}

}  // namespace galloper::game
