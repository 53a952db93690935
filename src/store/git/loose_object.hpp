#pragma once

// One file or folder as git keeps it on the disk: its type, its size and its contents, compressed together.
// Galloper makes and reads these itself, because libgit2 takes four times as long over a large turn's reports. A
// report also waits in this form for its commit, since it is then an eighth of the size.

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

namespace galloper::store {

// Returns git's id, in hexadecimal, for an object of a type such as `blob`.
std::string object_id(std::string_view type, std::string_view content);

// Git ends the index of a pack with the same kind of hash, of all that comes before it.
bool ends_with_its_checksum(std::string_view bytes);

// Returns a loose object's type, a space, its size, a zero byte and its contents. The error says what is wrong.
tl::expected<std::string, std::string> decompress_object(std::string_view bytes);

// A copy shares the bytes of the original.
class CompressedFile {
public:
    explicit CompressedFile(std::string_view content);

    [[nodiscard]] const std::string& id() const { return id_; }
    [[nodiscard]] const std::string& bytes() const { return *bytes_; }
    [[nodiscard]] std::string content() const;

private:
    std::string id_;
    std::shared_ptr<const std::string> bytes_;
};

// The key is the path from the top of the game's folder.
using CompressedFiles = std::map<std::string, CompressedFile>;

}  // namespace galloper::store
