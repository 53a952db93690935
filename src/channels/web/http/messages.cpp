#include "channels/web/http/messages.hpp"

#include "report/text/plain_name.hpp"

namespace galloper::channels {
namespace {

std::string value_or_nothing(const std::map<std::string, std::string>& values, const std::string& name) {
    const auto found = values.find(name);
    return found == values.end() ? "" : found->second;
}

}  // namespace

std::string HttpRequest::header(const std::string& name) const {
    return value_or_nothing(headers, name);
}

std::string HttpRequest::parameter(const std::string& name) const {
    return value_or_nothing(query, name);
}

HttpResponse response_with(HttpContent content, HttpStatus status) {
    return {status, std::make_shared<const HttpContent>(std::move(content))};
}

HttpResponse plain_response(std::string_view text, HttpStatus status) {
    return response_with({"text/plain; charset=utf-8", valid_utf8(text) + (text.ends_with('\n') ? "" : "\n")},
                         status);
}

HttpResponse json_response(std::string json) {
    return response_with({"application/json", std::move(json)});
}

// The name goes into a header, so it keeps only its plain characters.
HttpResponse download_response(std::string bytes, const std::string& file_name) {
    const std::size_t dot = file_name.rfind('.');
    const std::string name = report::plain_name(file_name.substr(0, dot)) + file_name.substr(dot);
    return response_with({.type = "application/octet-stream", .start = std::move(bytes), .file_name = name});
}

HttpResponse not_found() {
    return plain_response(
        "There is nothing at this address. If it is your link to a game, see that you have all of it, or "
        "ask your umpire for a new one.",
        HttpStatus::NotFound);
}

}  // namespace galloper::channels
