// A stand-in for a web service, which gives the replies that it has been handed, whatever it is asked. The forum's
// target makes one for each input.
#pragma once

#include <string>
#include <string_view>
#include <thread>

namespace galloper::fuzz {

// Every request that libcurl makes in this program goes to this Unix socket. See containment.cpp.
std::string service_socket();

class ScriptedService {
public:
    // The replies have form feeds between them, and each begins with its status. When there are none left, the
    // service hangs up.
    explicit ScriptedService(std::string_view replies);
    ScriptedService(const ScriptedService&) = delete;
    ScriptedService& operator=(const ScriptedService&) = delete;
    ~ScriptedService();

private:
    int listener_;
    std::thread thread_;
};

}  // namespace galloper::fuzz
