#include "scripted_service.hpp"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>

#include "inputs.hpp"
#include "scratch_games.hpp"

namespace galloper::fuzz {
namespace {

// The reply waits for the start of the request, and the rest of the request is thrown away.
void give_reply(int connection, const std::string& reply) {
    std::array<char, 1U << 16U> request{};
    recv(connection, request.data(), request.size(), 0);
    send(connection, reply.data(), reply.size(), MSG_NOSIGNAL);
    shutdown(connection, SHUT_WR);
    while (recv(connection, request.data(), request.size(), 0) > 0) {
    }
    close(connection);
}

}  // namespace

std::string service_socket() {
    return scratch_path("socket");
}

ScriptedService::ScriptedService(std::string_view replies) : listener_(socket(AF_UNIX, SOCK_STREAM, 0)) {
    sockaddr_un address{.sun_family = AF_UNIX};
    const std::string path = service_socket();
    ensure(path.size() < sizeof address.sun_path, "TMPDIR is short enough for a socket's name");
    path.copy(address.sun_path, path.size());
    ensure(bind(listener_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
               listen(listener_, 1) == 0,
           "the stand-in can listen");
    thread_ = std::thread([listener = listener_, replies]() mutable {
        for (int connection = 0; (connection = accept(listener, nullptr, nullptr)) >= 0;)
            give_reply(connection, replies.empty() ? "" : "HTTP/1.0 " + take_up_to(form_feed, replies));
    });
}

ScriptedService::~ScriptedService() {
    shutdown(listener_, SHUT_RDWR);
    thread_.join();
    close(listener_);
    unlink(service_socket().c_str());
}

}  // namespace galloper::fuzz
