// The pages that the server sends: its own, which are built into the program, and reports with one of its scripts
// added. Each is given a content security policy that lets only those scripts run.
#pragma once

#include <string>

#include "channels/web/http/messages.hpp"

namespace galloper::channels {

// `name` is that of a page in web/, such as `console.html`.
HttpResponse own_page(const std::string& name);

// Makes a page of a plain refusal, for somebody who has opened the address in a browser.
HttpResponse message_page(const HttpResponse& plain);

// Returns a script or a style sheet for /static/, or `not_found`.
HttpResponse static_file(const std::string& name);

// Whether the report's own script can hand a sheet to the server's. That of an older release cannot.
bool speaks_to_server(const std::string& report);

// Adds the script of that name to a report. The script is told the report's id and version, which must be plain
// letters, digits and dashes.
HttpResponse report_page(std::string report, const std::string& script, const std::string& id,
                         const std::string& version);

}  // namespace galloper::channels
