// Decides what each request is for, and whether it may be answered at all. Every request comes through here.
#pragma once

#include <string>

#include "channels/web/http/http_server.hpp"
#include "channels/web/http/throttle.hpp"
#include "channels/web/server_parts.hpp"

namespace galloper::channels {

class Site {
public:
    explicit Site(ServerParts& server);

    // Any thread may call this.
    Admission admit(const HttpRequest& request);

private:
    Admission admit_plainly(const HttpRequest& request);
    // Returns nothing unless the request has a link that is known here.
    std::optional<Admission> admit_link(const HttpRequest& request);
    Admission admit_stranger(const HttpRequest& request);
    HttpResponse answer_stranger(const HttpRequest& request);

    ServerParts& server_;
    Throttle readings_;
    Throttle changes_;
    Throttle strangers_;
    Throttle strangers_games_;
};

}  // namespace galloper::channels
