#pragma once

#include <memory>

#include "mail/account.hpp"

namespace galloper {

// A session with a mail server, which lasts over several requests.
class Connection {
public:
    // Throws MachineFailure if the password cannot be had.
    explicit Connection(Account account);

    struct Request {
        std::string path;     // added to the server's URL
        std::string command;  // in place of the protocol's usual one
        std::string from;
        std::string to;
        std::string_view upload;
    };

    struct Reply {
        std::string text;
        std::string trouble;  // if it failed
        std::string remedy;
        int code = 0;  // SMTP's last
        bool uploaded = false;
    };

    [[nodiscard]] Reply ask(const Request& request) const;

private:
    void prepare() const;

    Account account_;
    std::string secret_;
    std::unique_ptr<void, void (*)(void*)> curl_;
};

}  // namespace galloper
