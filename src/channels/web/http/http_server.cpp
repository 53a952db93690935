#include "channels/web/http/http_server.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <microhttpd.h>
#include <netdb.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "io/system/late_library.hpp"

namespace galloper::channels {
namespace {

constexpr const char* http_library = "libmicrohttpd.so.12";
LATE_FUNCTION(http_library, MHD_add_response_header);
LATE_FUNCTION(http_library, MHD_create_response_from_iovec);
LATE_FUNCTION(http_library, MHD_destroy_response);
LATE_FUNCTION(http_library, MHD_get_connection_info);
LATE_FUNCTION(http_library, MHD_get_connection_values);
LATE_FUNCTION(http_library, MHD_queue_response);
LATE_FUNCTION(http_library, MHD_start_daemon);
LATE_FUNCTION(http_library, MHD_stop_daemon);

constexpr unsigned most_connections = 512;
// Behind a proxy every connection comes from loopback, so this applies only to a server that is reached directly.
constexpr unsigned most_from_one_address = 64;
constexpr unsigned seconds_of_silence = 20;
constexpr std::chrono::minutes time_for_a_body(5);
// A client that is answered while it is still sending may never see the answer. So a body that is not wanted is
// read and thrown away, unless it is larger than this.
constexpr std::size_t most_thrown_away = 32U << 20U;

// Refused requests may have this many connections between them while their bodies come in.
constexpr int most_refusals_waiting = 32;
std::atomic<int> refusals_waiting = 0;

// One request, from its headers until its response has gone.
struct Exchange {
    HttpRequest request;
    Admission admission;
    std::chrono::steady_clock::time_point begun = std::chrono::steady_clock::now();
    std::size_t received = 0;
    HttpResponse response;
    bool is_waiting_refusal = false;
};

std::string peer_of(MHD_Connection* connection) {
    const sockaddr* address = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    std::array<char, NI_MAXHOST> text{};
    getnameinfo(address, address->sa_family == AF_INET6 ? sizeof(sockaddr_in6) : sizeof(sockaddr_in), text.data(),
                text.size(), nullptr, 0, NI_NUMERICHOST);
    return text.data();
}

MHD_Result note_value(void* opaque, MHD_ValueKind kind, const char* name, const char* value) {
    HttpRequest& request = *static_cast<HttpRequest*>(opaque);
    (kind == MHD_HEADER_KIND ? request.headers : request.query)[fold(valid_utf8(name))] =
        valid_utf8(value == nullptr ? "" : value);
    return MHD_YES;
}

HttpRequest head_of(MHD_Connection* connection, const char* path, std::string_view method) {
    HttpRequest request{.method = std::string(method == "HEAD" ? "GET" : method), .peer = peer_of(connection)};
    for (const std::string_view name : split(path, '/')) {
        if (!name.empty()) request.path.emplace_back(name);
    }
    for (const MHD_ValueKind kind : {MHD_HEADER_KIND, MHD_GET_ARGUMENT_KIND})
        MHD_get_connection_values(connection, kind, note_value, &request);
    return request;
}

HttpResponse answer_to(const Exchange& exchange) {
    const Admission& admission = exchange.admission;
    if (admission.is_refusal || exchange.received <= admission.largest_body)
        return admission.answer(exchange.request);
    return plain_response(fmt::format("That is over {} kB, and has not been read. Check that it is the right file.",
                                      with_commas(static_cast<int>(admission.largest_body >> 10U))),
                          HttpStatus::TooLarge);
}

// The library sends the content from where it lies, so the exchange keeps it.
MHD_Result respond(MHD_Connection* connection, Exchange& exchange) {
    exchange.response = answer_to(exchange);
    const HttpContent& content = *exchange.response.content;
    std::vector<MHD_IoVec> parts;
    for (const std::string_view part :
         {std::string_view(content.start), content.built_in, std::string_view(content.end)}) {
        if (!part.empty()) parts.push_back({part.data(), part.size()});
    }
    const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> response(
        MHD_create_response_from_iovec(parts.data(), static_cast<unsigned>(parts.size()), nullptr, nullptr),
        MHD_destroy_response);
    if (!response) return MHD_NO;
    const auto add = [&](const char* name, const std::string& value) {
        MHD_add_response_header(response.get(), name, value.c_str());
    };
    add("Content-Type", content.type);
    add("Content-Security-Policy",
        fmt::format("default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'{}{}",
                    content.policy.empty() ? "" : "; ", content.policy));
    add("Cache-Control", "no-store");
    add("Referrer-Policy", "same-origin");
    add("X-Content-Type-Options", "nosniff");
    add("Cross-Origin-Resource-Policy", "same-origin");
    add("X-Robots-Tag", "noindex");
    if (!content.file_name.empty())
        add("Content-Disposition", fmt::format("attachment; filename=\"{}\"", content.file_name));
    const HttpStatus status = exchange.response.status;
    if (status == HttpStatus::TooMany || status == HttpStatus::Unavailable) add("Retry-After", "5");
    return MHD_queue_response(connection, static_cast<unsigned>(status), response.get());
}

MHD_Result take_part_of_body(Exchange& exchange, std::string_view part) {
    exchange.received += part.size();
    if (exchange.received <= exchange.admission.largest_body) exchange.request.body += part;
    const bool is_late = std::chrono::steady_clock::now() - exchange.begun > time_for_a_body;
    return is_late || exchange.received > exchange.admission.largest_body + most_thrown_away ? MHD_NO : MHD_YES;
}

// A stranger is not given the time to send a body of any size.
bool is_answered_at_once(Exchange& exchange) {
    constexpr std::size_t largest_from_stranger = 64U << 10U;
    const Admission& admission = exchange.admission;
    const std::size_t length = std::strtoull(exchange.request.header("content-length").c_str(), nullptr, 10);
    const bool is_chunked = !exchange.request.header("transfer-encoding").empty();
    const bool is_waiting = !exchange.request.header("expect").empty();
    if (admission.is_refusal) {
        if (is_chunked || is_waiting || length > largest_from_stranger) return true;
        exchange.is_waiting_refusal = length > 0;
        return exchange.is_waiting_refusal && ++refusals_waiting > most_refusals_waiting;
    }
    if (length <= admission.largest_body + (is_waiting ? 0 : most_thrown_away)) return false;
    exchange.received = length;
    return true;
}

// The library calls this once with the headers, once with each part of the body, and once more at the end.
MHD_Result on_request(void* admit, MHD_Connection* connection, const char* path, const char* method,
                      const char* /*version*/, const char* data, std::size_t* size, void** state) {
    try {
        if (*state == nullptr) {
            auto* exchange = new Exchange{head_of(connection, path, method)};
            *state = exchange;
            exchange->admission = (*static_cast<HttpServer::Admit*>(admit))(exchange->request);
            return is_answered_at_once(*exchange) ? respond(connection, *exchange) : MHD_YES;
        }
        Exchange& exchange = *static_cast<Exchange*>(*state);
        return *size > 0 ? take_part_of_body(exchange, {data, std::exchange(*size, 0)})
                         : respond(connection, exchange);
    } catch (const std::exception&) {
        return MHD_NO;
    }
}

void on_completion(void* /*unused*/, MHD_Connection* /*connection*/, void** state,
                   MHD_RequestTerminationCode /*why*/) {
    const std::unique_ptr<Exchange> ended(static_cast<Exchange*>(std::exchange(*state, nullptr)));
    if (ended && ended->is_waiting_refusal) --refusals_waiting;
}

}  // namespace

Admission refused_with(const HttpResponse& response) {
    return {.answer = [response](const HttpRequest& /*request*/) { return response; }, .is_refusal = true};
}

HttpServer::HttpServer(const std::string& address, int port) : is_on_loopback_(is_loopback(address)) {
    const addrinfo wanted{.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV | AI_PASSIVE, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    ensure(getaddrinfo(address.c_str(), std::to_string(port).c_str(), &wanted, &found) == 0,
           "the address has been checked");
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> place(found, freeaddrinfo);
    socket_ = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    const int yes = 1;
    if (socket_ < 0 || setsockopt(socket_, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
        bind(socket_, place->ai_addr, place->ai_addrlen) != 0 || listen(socket_, SOMAXCONN) != 0 ||
        getsockname(socket_, place->ai_addr, &place->ai_addrlen) != 0) {
        const int fault = errno;
        close(socket_);
        throw MachineFailure(fmt::format(
            "could not listen on port {} of {} ({}){}", port, address, std::strerror(fault),
            fault == EADDRINUSE ? ". Galloper may be serving already. If not, choose another port with `--port`"
                                : ""));
    }
    std::array<char, NI_MAXSERV> bound{};
    getnameinfo(place->ai_addr, place->ai_addrlen, nullptr, 0, bound.data(), bound.size(), NI_NUMERICSERV);
    port_ = std::stoi(bound.data());
}

HttpServer::~HttpServer() {
    stop();
    if (socket_ >= 0) close(socket_);
}

// The library's own log is left off, since it would print the links.
void HttpServer::start(Admit admit) {
    admit_ = std::move(admit);
    daemon_ =
        MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC, 0, nullptr,
                         nullptr, on_request, &admit_, MHD_OPTION_LISTEN_SOCKET, socket_,
                         MHD_OPTION_CONNECTION_LIMIT, most_connections, MHD_OPTION_PER_IP_CONNECTION_LIMIT,
                         is_on_loopback_ ? 0U : most_from_one_address, MHD_OPTION_CONNECTION_TIMEOUT,
                         seconds_of_silence, MHD_OPTION_NOTIFY_COMPLETED, on_completion, nullptr, MHD_OPTION_END);
    if (daemon_ == nullptr) throw MachineFailure("could not start libmicrohttpd");
    socket_ = -1;
}

void HttpServer::stop() {
    if (daemon_ != nullptr) MHD_stop_daemon(std::exchange(daemon_, nullptr));
}

bool is_ip_address(const std::string& text) {
    in6_addr address{};
    return inet_pton(AF_INET, text.c_str(), &address) == 1 || inet_pton(AF_INET6, text.c_str(), &address) == 1;
}

bool is_loopback(const std::string& address) {
    return address.starts_with("127.") || address.starts_with("::ffff:127.") || address == "::1";
}

}  // namespace galloper::channels
