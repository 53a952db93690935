#pragma once

#include <memory>

#include "mail/account.hpp"

namespace galloper {

// The folder to which mail is moved once it has been dealt with. Nothing is ever deleted.
inline constexpr std::string_view done_folder = "Galloper";

struct Arrival {
    std::string raw;  // only its beginning, if it is too large
    bool too_large = false;
};

// Where mail waits. It is the only queue: a message stays there until what it asked for has been committed.
// Every failure is a MachineFailure.
class Mailbox {
public:
    Mailbox() = default;
    Mailbox(const Mailbox&) = delete;
    Mailbox& operator=(const Mailbox&) = delete;
    virtual ~Mailbox() = default;

    virtual Names waiting() = 0;  // in order of arrival
    virtual Arrival fetch(const std::string& name) = 0;
    virtual void put_away(const std::string& name) = 0;
};

std::unique_ptr<Mailbox> open_mailbox(const Account& account);

// From a file, or from standard input for `-`.
Arrival read_arrival(const std::string& path);

}  // namespace galloper
