#include "channels/forums/forum_service.hpp"

#include <algorithm>
#include <charconv>

namespace galloper::channels {
namespace {

const io::Json* field_at(const io::Json& object, const std::string& pointer) {
    const io::Json::json_pointer place(pointer);
    return object.contains(place) ? &object[place] : nullptr;
}

}  // namespace

io::Json json_in(const RestReply& reply) {
    io::Json json = io::Json::parse(reply.body, nullptr, false);
    if (!json.is_structured())
        throw ServiceDown("the reply is not the service's own. Check its address in mail.yaml");
    return json;
}

std::string field_text(const io::Json& object, const std::string& pointer) {
    const io::Json* field = field_at(object, pointer);
    return field != nullptr && field->is_string() ? field->get<std::string>() : "";
}

// Discord writes its numbers as strings.
std::uint64_t field_number(const io::Json& object, const std::string& pointer) {
    if (const io::Json* field = field_at(object, pointer); field != nullptr && field->is_number_unsigned())
        return field->get<std::uint64_t>();
    const std::string text = field_text(object, pointer);
    std::uint64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

// Both services give their times in UTC, to a fraction of a second.
std::optional<Instant> field_time(const io::Json& object, const std::string& pointer) {
    constexpr std::size_t to_the_second = 19;
    return parse_instant(field_text(object, pointer).substr(0, to_the_second) + "Z");
}

io::Json field_list(const io::Json& object, const std::string& pointer) {
    const io::Json* field = field_at(object, pointer);
    return field != nullptr && field->is_array() ? *field : io::Json::array();
}

std::string secret_for_header(const ForumAccount& account) {
    constexpr Seconds patience = 60;
    std::string secret(trim(secret_from(account.secret.value(), patience)));
    if (secret.starts_with("Bot ")) secret.erase(0, 4);
    if (secret.empty() || std::ranges::any_of(secret, [](char c) { return c <= ' ' || c > '~'; }))
        throw MachineFailure("the token or key has a space or a strange letter in it. Copy it again");
    return secret;
}

}  // namespace galloper::channels
