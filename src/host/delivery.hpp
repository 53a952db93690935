#pragma once

#include "host/commands.hpp"

namespace galloper {

void write_file(const std::string& path, const std::string& bytes);

// A folder gets a file for each part. Anywhere else they follow each other, with a line to cut along.
void deliver(const Session& session, const Names& parts, const ReportRequest& request, const std::string& stem);

}  // namespace galloper
