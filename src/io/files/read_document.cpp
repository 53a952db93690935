// The functions of text_files.hpp and uploaded_files.hpp that use the disk.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "io/files/text_files.hpp"
#include "io/files/uploaded_files.hpp"

namespace galloper::io {

namespace {

thread_local const std::vector<Document>* uploaded = nullptr;

// The files may come from a machine whose folders end in a backslash, and that takes no notice of capitals.
const Document* uploaded_file(const std::string& path) {
    const std::string name = path.substr(path.find_last_of("/\\") + 1);
    auto found = std::ranges::find(*uploaded, name, &Document::name);
    if (found == uploaded->end())
        found = std::ranges::find(*uploaded, fold(name), [](const Document& file) { return fold(file.name); });
    return found == uploaded->end() ? nullptr : &*found;
}

Checked<Document> read_from_disk(const std::string& path, std::size_t largest) {
    const bool piped = path == "-";
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(piped ? nullptr : std::fopen(path.c_str(), "rb"),
                                                                 &std::fclose);
    std::FILE* file = piped ? stdin : opened.get();
    Document document{piped ? "standard input" : path, {}};
    std::array<char, 1U << 16U> buffer{};
    while (file != nullptr && document.bytes.size() <= largest && std::feof(file) == 0 && std::ferror(file) == 0) {
        document.bytes.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), file));
    }
    if (file == nullptr || std::ferror(file) != 0) {
        const int fault = errno;
        return refuse({document.name}, fmt::format("this file cannot be read ({})", std::strerror(fault)),
                      suggest(std::filesystem::path(path).filename().string(),
                              fault == ENOENT ? files_beside(path) : Strings(), "Check its name and its folder."));
    }
    return document;
}

Checked<Document> read_from_upload(const std::string& path) {
    if (const Document* file = uploaded_file(path)) return *file;
    return refuse({path}, "this file has not been uploaded", "Upload it together with the others.");
}

}  // namespace

UploadedFiles::UploadedFiles(std::vector<Document> files) : files_(std::move(files)) {
    ensure(uploaded == nullptr, "one upload is read at a time");
    uploaded = &files_;
}

UploadedFiles::~UploadedFiles() {
    uploaded = nullptr;
}

bool is_file(const std::string& path) {
    std::error_code ignored;
    return uploaded != nullptr ? uploaded_file(path) != nullptr : std::filesystem::is_regular_file(path, ignored);
}

bool is_pipe(const std::string& path) {
    std::error_code ignored;
    return uploaded == nullptr && std::filesystem::is_other(path, ignored);
}

Checked<Document> read_document(const std::string& path, std::size_t largest) {
    Checked<Document> document = uploaded != nullptr ? read_from_upload(path) : read_from_disk(path, largest);
    if (document && document->bytes.size() > largest)
        return refuse({document->name}, fmt::format("this file is over {} MB", largest >> 20U),
                      "Check that it is the right file.");
    return document;
}

Strings files_beside(const std::string& path) {
    const std::filesystem::path wanted(path);
    Strings names;
    if (uploaded != nullptr) {
        for (const Document& file : *uploaded) names.push_back(file.name);
    } else {
        std::error_code unreadable;
        for (const auto& entry :
             std::filesystem::directory_iterator(wanted.has_parent_path() ? wanted.parent_path() : ".", unreadable))
            names.push_back(entry.path().filename().string());
    }
    std::erase_if(names, [&](const std::string& name) {
        return fold(std::filesystem::path(name).extension().string()) != fold(wanted.extension().string());
    });
    return names;
}

}  // namespace galloper::io
