// Makes the requests of a service's REST interface, through libcurl, and obeys its rate limits. The clients for
// Discord and Discourse each have one. No error that it gives has the secret in it.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/core/calendar.hpp"
#include "base/core/diagnostic.hpp"
#include "base/core/text.hpp"

namespace galloper::channels {

// The service could not be reached, or has failed, or has asked us to wait. A post may have been made even so.
class ServiceDown : public MachineFailure {
public:
    using MachineFailure::MachineFailure;
};

struct FormPart {
    std::string name;
    std::string bytes;
    std::string file_name;  // This is empty unless the part is a file.
    std::string type;
};

// It is a POST if it has JSON or a form.
struct RestRequest {
    std::string path;
    std::string json;
    std::vector<FormPart> form;
};

struct RestReply {
    int status = 0;
    std::string body;
    std::string location;  // Where a redirection leads.

    [[nodiscard]] bool is_success() const { return status >= 200 && status < 300; }
};

struct RestLogin {
    std::string url;
    Strings headers;  // These are sent with each request to that site, and to no other.
    std::string secret;
};

// A wait that is too long for one tick is kept in a file until the next.
struct LongWait {
    std::string file;
    Instant now;
};

class RestClient {
public:
    RestClient(RestLogin login, LongWait long_wait);

    // Returns any reply but a 429 or a failure of the server, for which it throws ServiceDown.
    RestReply ask(const RestRequest& request);

    // Fetches a file at a path of the site or at a whole address, and follows any redirection. Returns nothing if
    // it has gone, or is larger than a sheet may be.
    std::optional<std::string> download(const std::string& place);

    // Returns the text as part of an address.
    [[nodiscard]] std::string escaped(const std::string& text) const;
    [[nodiscard]] std::string without_secret(std::string_view text) const;

private:
    using Clock = std::chrono::steady_clock;

    RestReply ask_at(const std::string& url, const RestRequest& request, std::size_t largest);
    RestReply perform(const std::string& url, const RestRequest& request, std::size_t largest);
    [[nodiscard]] std::optional<double> seconds_in_header(const char* name) const;
    void wait(double seconds);
    [[noreturn]] void give_up(const std::string& trouble);

    RestLogin login_;
    LongWait long_wait_;
    std::unique_ptr<void, void (*)(void*)> curl_;
    std::string trouble_;  // Once this is set, nothing more is tried.
    double waited_ = 0;
    std::map<std::string, Clock::time_point> spent_until_;  // The routes whose allowance has run out.
};

}  // namespace galloper::channels
