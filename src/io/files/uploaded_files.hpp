// Lets the readers of scenarios, campaigns, rules and rulings take files that somebody has uploaded, and keeps them
// from the disk meanwhile. The web channel calls it. The definitions are in read_document.cpp.
#pragma once

#include <string>
#include <vector>

#include "io/files/text_files.hpp"

namespace galloper::io {

// While this object lasts, `read_document`, `is_file` and `files_beside` find only these files on its thread. An
// upload has no folders, so a path stands for the file that has its last name.
class UploadedFiles {
public:
    explicit UploadedFiles(std::vector<Document> files);
    UploadedFiles(const UploadedFiles&) = delete;
    UploadedFiles& operator=(const UploadedFiles&) = delete;
    ~UploadedFiles();

private:
    std::vector<Document> files_;
};

// Whether `read_document` would find an ordinary file there.
bool is_file(const std::string& path);

// Whether it would find something else that can be read, such as a pipe.
bool is_pipe(const std::string& path);

}  // namespace galloper::io
