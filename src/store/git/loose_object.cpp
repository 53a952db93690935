#include "store/git/loose_object.hpp"

#include <fmt/format.h>
#include <isa-l/igzip_lib.h>
#include <nettle/sha1.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "base/core/diagnostic.hpp"

namespace galloper::store {
namespace {

constexpr std::size_t longest_header = 32;

// Compression cannot shrink anything by more than about this.
constexpr std::size_t best_ratio = 1100;

std::string header_for(std::string_view type, std::string_view content) {
    return fmt::format("{} {}{}", type, content.size(), '\0');
}

// The libraries do not write to their input, though they do not promise that.
std::uint8_t* octets(std::string_view text) {
    return reinterpret_cast<std::uint8_t*>(const_cast<char*>(text.data()));
}

std::array<std::uint8_t, SHA1_DIGEST_SIZE> sha1_of(std::initializer_list<std::string_view> parts) {
    sha1_ctx hash{};
    sha1_init(&hash);
    for (const std::string_view part : parts) sha1_update(&hash, part.size(), octets(part));
    std::array<std::uint8_t, SHA1_DIGEST_SIZE> digest{};
    sha1_digest(&hash, digest.size(), digest.data());
    return digest;
}

}  // namespace

std::string object_id(std::string_view type, std::string_view content) {
    return fmt::format("{:02x}", fmt::join(sha1_of({header_for(type, content), content}), ""));
}

bool ends_with_its_checksum(std::string_view bytes) {
    if (bytes.size() < SHA1_DIGEST_SIZE) return false;
    const auto digest = sha1_of({bytes.substr(0, bytes.size() - SHA1_DIGEST_SIZE)});
    return std::equal(digest.begin(), digest.end(), octets(bytes.substr(bytes.size() - SHA1_DIGEST_SIZE)));
}

// The header comes out first, and says how much room the rest needs.
tl::expected<std::string, std::string> decompress_object(std::string_view bytes) {
    if (bytes.empty()) return tl::unexpected<std::string>("is empty");
    const auto stream = std::make_unique<inflate_state>();
    isal_inflate_init(stream.get());
    stream->crc_flag = ISAL_ZLIB;
    stream->next_in = octets(bytes);
    stream->avail_in = static_cast<std::uint32_t>(bytes.size());
    std::string text;
    const auto fill_to = [&](std::size_t size) {
        const std::size_t done = text.size();
        text.resize(size);
        stream->next_out = octets(text) + done;
        stream->avail_out = static_cast<std::uint32_t>(size - done);
        const int code = isal_inflate(stream.get());
        text.resize(size - stream->avail_out);
        return code == ISAL_DECOMP_OK;
    };
    bool is_sound = fill_to(longest_header);
    if (is_sound && stream->block_state != ISAL_BLOCK_FINISH) {
        const std::size_t size = std::strtoull(text.c_str() + (text.find(' ') + 1), nullptr, 10);
        is_sound = fill_to(std::min(size, bytes.size() * best_ratio) + 2 * longest_header) && stream->avail_out > 0;
    }
    if (is_sound && stream->block_state == ISAL_BLOCK_FINISH) return text;
    return tl::unexpected<std::string>(is_sound ? "is cut short" : "is garbled");
}

CompressedFile::CompressedFile(std::string_view content) : id_(object_id("blob", content)) {
    const std::string header = header_for("blob", content);
    const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_init(stream.get());
    std::vector<std::uint8_t> workspace(ISAL_DEF_LVL1_DEFAULT);
    stream->level = 1;
    stream->level_buf = workspace.data();
    stream->level_buf_size = static_cast<std::uint32_t>(workspace.size());
    stream->gzip_flag = IGZIP_ZLIB;
    std::string bytes;
    std::array<char, 1 << 16> chunk{};
    for (const bool is_last : {false, true}) {
        const std::string_view part = is_last ? content : header;
        stream->next_in = octets(part);
        stream->avail_in = static_cast<std::uint32_t>(part.size());
        stream->end_of_stream = is_last ? 1 : 0;
        while (is_last ? stream->internal_state.state != ZSTATE_END : stream->avail_in > 0) {
            stream->next_out = octets({chunk.data(), chunk.size()});
            stream->avail_out = chunk.size();
            ensure(isal_deflate(stream.get()) == COMP_OK, "a file can be compressed");
            bytes.append(chunk.data(), chunk.size() - stream->avail_out);
        }
    }
    bytes.shrink_to_fit();
    bytes_ = std::make_shared<const std::string>(std::move(bytes));
}

std::string CompressedFile::content() const {
    std::string text = decompress_object(*bytes_).value();
    text.erase(0, text.find('\0') + 1);
    return text;
}

}  // namespace galloper::store
