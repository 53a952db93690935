// An HTTP request and its response, as the routes see them. Nothing here knows the library that carries them.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "base/core/diagnostic.hpp"
#include "base/core/text.hpp"

namespace galloper::channels {

struct HttpRequest {
    std::string method;  // HEAD is given as GET.
    Strings path;        // The names between the slashes.
    std::map<std::string, std::string> query;
    std::map<std::string, std::string> headers;  // The names are in lower case.
    std::string peer;                            // The address that the connection comes from.
    std::string body;

    // These return nothing if there is no such header or parameter.
    [[nodiscard]] std::string header(const std::string& name) const;
    [[nodiscard]] std::string parameter(const std::string& name) const;
};

enum class HttpStatus : std::uint16_t {
    Ok = 200,
    BadRequest = 400,
    Forbidden = 403,
    NotFound = 404,
    TooLarge = 413,
    Misdirected = 421,
    Refused = 422,
    TooMany = 429,
    Failed = 500,
    Unavailable = 503
};

// A body is its three parts in order. The middle one is built into the program, and so is never copied.
struct HttpContent {
    std::string type;
    std::string start;
    std::string_view built_in;
    std::string end;
    std::string policy;     // The content security policy, if the body is a page.
    std::string file_name;  // If this is set, the body is to be saved under that name.
};

struct HttpResponse {
    HttpStatus status = HttpStatus::Ok;
    std::shared_ptr<const HttpContent> content;
};

HttpResponse response_with(HttpContent content, HttpStatus status = HttpStatus::Ok);
HttpResponse plain_response(std::string_view text, HttpStatus status = HttpStatus::Ok);
HttpResponse json_response(std::string json);
HttpResponse download_response(std::string bytes, const std::string& file_name);

// This is the same for a wrong link, a dead one, a private game and an address that never existed.
HttpResponse not_found();

}  // namespace galloper::channels
