#include "channels/forums/rest_client.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <thread>

#include "base/core/lists.hpp"
#include "channels/late_curl.hpp"
#include "io/files/file_limits.hpp"
#include "io/files/json_extent.hpp"
#include "io/json/json.hpp"
#include "store/file_system.hpp"

namespace galloper::channels {
namespace {

constexpr long seconds_to_connect = 30;
constexpr long seconds_for_request = 120;
constexpr double longest_wait = 65;
constexpr double most_waiting = 240;  // in one tick
constexpr std::size_t largest_reply = 32U << 20U;
constexpr int too_many_requests = 429;
constexpr int too_large = 413;

struct Download {
    std::string bytes;
    std::size_t largest = 0;
};

std::size_t keep_bytes(char* data, std::size_t size, std::size_t count, void* opaque) {
    Download& download = *static_cast<Download*>(opaque);
    download.bytes.append(data, size * count);
    return download.bytes.size() > download.largest ? 0 : size * count;
}

// Such a reply is treated like any other that is not the service's own JSON.
bool is_nested_too_deeply(const std::string& body) {
    return io::extent_of_json(body).depth > io::deepest_json;
}

// Discord gives the wait in its reply more exactly than in its header. Discourse may give it in either.
std::optional<double> wait_in(const std::string& body) {
    if (is_nested_too_deeply(body)) return std::nullopt;
    const io::Json json = io::Json::parse(body, nullptr, false);
    for (const char* place : {"/retry_after", "/extras/wait_seconds"}) {
        const io::Json::json_pointer pointer(place);
        if (json.is_object() && json.contains(pointer) && json[pointer].is_number())
            return json[pointer].get<double>();
    }
    return std::nullopt;
}

std::string origin_of(const std::string& url) {
    return url.substr(0, url.find('/', url.find("://") + 3));
}

}  // namespace

// A time that is over a day ahead was set by a wrong clock.
RestClient::RestClient(RestLogin login, LongWait long_wait)
    : login_(std::move(login)), long_wait_(std::move(long_wait)), curl_(curl_easy_init(), curl_easy_cleanup) {
    if (!curl_) throw MachineFailure("could not start libcurl");
    const std::optional<Instant> until = parse_instant(store::read_file(long_wait_.file).value_or(""));
    if (until && *until > long_wait_.now && *until - long_wait_.now <= one_day)
        trouble_ =
            fmt::format("{} has asked for no more requests until {}", origin_of(login_.url), iso_text(*until));
}

RestReply RestClient::ask(const RestRequest& request) {
    RestReply reply = ask_at(login_.url + request.path, request, largest_reply);
    if (is_nested_too_deeply(reply.body)) reply.body.clear();
    return reply;
}

// A file may be on another host, which is never sent the login.
std::optional<std::string> RestClient::download(const std::string& place) {
    constexpr int most_redirections = 4;
    std::string url = place.starts_with('/') ? login_.url + place : place;
    for (int step = 0; step <= most_redirections; ++step) {
        const bool is_on_this_machine = login_.url.starts_with("http://") && url.starts_with("http://127.0.0.1:");
        if (!url.starts_with("https://") && origin_of(url) != origin_of(login_.url) && !is_on_this_machine)
            return std::nullopt;
        RestReply reply = ask_at(url, {}, io::largest_file);
        if (reply.location.empty()) return reply.is_success() ? std::optional(std::move(reply.body)) : std::nullopt;
        url = reply.location;
    }
    return std::nullopt;
}

RestReply RestClient::ask_at(const std::string& url, const RestRequest& request, std::size_t largest) {
    constexpr int first_server_failure = 500;
    if (!trouble_.empty()) throw ServiceDown(trouble_);
    const std::string route =
        (request.json.empty() && request.form.empty() ? "GET " : "POST ") + url.substr(0, url.find('?'));
    while (true) {
        if (const auto spent = spent_until_.extract(route))
            wait(std::chrono::duration<double>(spent.mapped() - Clock::now()).count());
        RestReply reply = perform(url, request, largest);
        if (seconds_in_header("X-RateLimit-Remaining") == 0.0 && reply.status != too_many_requests)
            spent_until_[route] =
                Clock::now() +
                std::chrono::milliseconds(
                    std::lround(1000 * seconds_in_header("X-RateLimit-Reset-After").value_or(0)) + 1);
        if (reply.status >= first_server_failure)
            throw ServiceDown(fmt::format("{} failed, with status {}", origin_of(url), reply.status));
        if (reply.status != too_many_requests) return reply;
        // Every try counts for something, so that a service which never relents is given up.
        waited_ += 1;
        wait(wait_in(reply.body).value_or(seconds_in_header("Retry-After").value_or(longest_wait + 1)) + 0.02);
    }
}

void RestClient::wait(double seconds) {
    seconds = std::clamp(seconds, 0.0, static_cast<double>(one_day) - most_waiting - 1);
    if (seconds <= longest_wait && waited_ + seconds <= most_waiting) {
        waited_ += seconds;
        return std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
    }
    const Instant until = long_wait_.now + static_cast<Seconds>(std::ceil(waited_ + seconds));
    store::replace_file(long_wait_.file, iso_text(until));
    give_up(fmt::format("{} has asked for no more requests until {}", origin_of(login_.url), iso_text(until)));
}

void RestClient::give_up(const std::string& trouble) {
    trouble_ = without_secret(trouble);
    throw ServiceDown(trouble_);
}

std::optional<double> RestClient::seconds_in_header(const char* name) const {
    curl_header* header = nullptr;
    if (curl_easy_header(curl_.get(), name, 0, CURLH_HEADER, -1, &header) != CURLHE_OK) return std::nullopt;
    char* end = nullptr;
    const double seconds = std::strtod(header->value, &end);
    return end != header->value && seconds >= 0 && seconds <= one_day ? std::optional(seconds) : std::nullopt;
}

// If a connection that has been used before goes dead, libcurl sends the request again by itself. A post must never
// go twice, so each has a fresh connection.
RestReply RestClient::perform(const std::string& url, const RestRequest& request, std::size_t largest) {
    CURL* curl = curl_.get();
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(nullptr, curl_slist_free_all);
    const std::unique_ptr<curl_mime, void (*)(curl_mime*)> form(curl_mime_init(curl), curl_mime_free);
    Strings lines = url.starts_with(login_.url + "/") ? login_.headers : Strings();
    add_all(lines, Strings{"Expect:", request.json.empty() ? "Accept: application/json, */*"
                                                           : "Content-Type: application/json"});
    for (const std::string& line : lines) headers.reset(curl_slist_append(headers.release(), line.c_str()));
    for (const FormPart& each : request.form) {
        curl_mimepart* part = curl_mime_addpart(form.get());
        curl_mime_name(part, each.name.c_str());
        curl_mime_data(part, each.bytes.data(), each.bytes.size());
        if (!each.file_name.empty()) curl_mime_filename(part, each.file_name.c_str());
        if (!each.type.empty()) curl_mime_type(part, each.type.c_str());
    }
    Download download{.largest = largest};
    curl_easy_reset(curl);
    curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_NOPROXY, url.starts_with("http://") ? "*" : nullptr);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, seconds_to_connect);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, seconds_for_request);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keep_bytes);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &download);
    curl_easy_setopt(curl, CURLOPT_FRESH_CONNECT,
                     static_cast<long>(!request.json.empty() || !request.form.empty()));
    if (!request.json.empty()) curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.json.c_str());
    if (!request.form.empty()) curl_easy_setopt(curl, CURLOPT_MIMEPOST, form.get());
    const CURLcode result = curl_easy_perform(curl);
    curl_easy_setopt(curl, CURLOPT_MIMEPOST, nullptr);
    if (download.bytes.size() > largest) return {too_large};
    const std::string trouble =
        fmt::format("{} could not be reached ({})", origin_of(url), curl_easy_strerror(result));
    // A reply that was cut off is no reason to leave the next request untried.
    if (result == CURLE_GOT_NOTHING || result == CURLE_RECV_ERROR || result == CURLE_PARTIAL_FILE)
        throw ServiceDown(trouble);
    if (result != CURLE_OK) give_up(trouble);
    long status = 0;
    char* location = nullptr;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &location);
    return {static_cast<int>(status), std::move(download.bytes), location == nullptr ? "" : location};
}

std::string RestClient::escaped(const std::string& text) const {
    const std::unique_ptr<char, void (*)(void*)> result(
        curl_easy_escape(curl_.get(), text.data(), static_cast<int>(text.size())), curl_free);
    return result.get();
}

std::string RestClient::without_secret(std::string_view text) const {
    return valid_utf8(replace_all(text, login_.secret, "..."));
}

}  // namespace galloper::channels
