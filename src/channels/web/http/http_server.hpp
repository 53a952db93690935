// Listens for HTTP requests with libmicrohttpd, and sets the limits and the headers that every one of them needs.
// Each connection has a thread of its own, so a slow client keeps nobody else waiting.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

#include "channels/web/http/messages.hpp"

struct MHD_Daemon;

namespace galloper::channels {

// What is to be done with a request, as far as its headers show. Its body has not yet been read.
struct Admission {
    std::function<HttpResponse(const HttpRequest&)> answer;  // This must not throw.
    std::size_t largest_body = 0;
    bool is_refusal = false;       // The answer does not depend on the body.
    std::shared_ptr<void> ticket;  // It is held until the response has been sent.
};

Admission refused_with(const HttpResponse& response);

class HttpServer {
public:
    using Admit = std::function<Admission(const HttpRequest&)>;

    // `address` is an IPv4 or IPv6 address of this machine, and port 0 is any that is free. Throws MachineFailure
    // if it cannot listen there. No request is taken until `start` is called.
    HttpServer(const std::string& address, int port);
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    ~HttpServer();

    [[nodiscard]] int port() const { return port_; }

    // `admit` is called on many threads at once.
    void start(Admit admit);

    // Waits for the requests that are being answered.
    void stop();

private:
    int socket_ = -1;
    int port_ = 0;
    bool is_on_loopback_;
    Admit admit_;
    MHD_Daemon* daemon_ = nullptr;
};

bool is_ip_address(const std::string& text);
bool is_loopback(const std::string& address);

}  // namespace galloper::channels
