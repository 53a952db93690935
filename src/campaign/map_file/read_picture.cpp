// Reads the club's own picture of a campaign's map, and works out what ground it covers.

#include <fmt/core.h>

#include <filesystem>

#include "campaign/map_file/map_file_parts.hpp"
#include "io/files/text_files.hpp"
#include "io/files/uploaded_files.hpp"

namespace galloper::campaign {
namespace {

// Both formats put the high byte of a number first. Bytes beyond the end count as 0.
std::int64_t number_at(std::string_view bytes, std::size_t at, std::size_t size) {
    std::int64_t number = 0;
    for (std::size_t i = at; i < at + size; ++i)
        number = number * 256 + (i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0);
    return number;
}

// Returns the width and the height from the file's header, or zeros if it is not a PNG or a JPEG.
Point pixels_of(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return {number_at(bytes, 16, 4), number_at(bytes, 20, 4)};
    if (!bytes.starts_with("\xff\xd8")) return {};
    // A JPEG is a run of segments, each with a marker and a length. The size is in the one that starts the frame.
    for (std::size_t at = 2; number_at(bytes, at, 1) == 0xff;) {
        const std::int64_t marker = number_at(bytes, at + 1, 1);
        if (marker >= 0xc0 && marker <= 0xc2) return {number_at(bytes, at + 7, 2), number_at(bytes, at + 5, 2)};
        at += marker == 0xff ? 1 : 2 + static_cast<std::size_t>(number_at(bytes, at + 2, 2));
    }
    return {};
}

// A picture that is only somewhat too large is read, so that it can be given the right advice.
constexpr std::size_t largest_picture_read = 64U << 20U;
// A small file can unpack into a picture that fills the memory.
constexpr int longest_picture_side = 8000;

Checked<std::string> picture_named(const io::YamlValue& name) {
    const std::string path = (std::filesystem::path(name.origin().file).parent_path() / name.term()).string();
    if (!io::is_file(path))
        return refuse(name.origin(), fmt::format("there is no picture called `{}`", name.text()),
                      suggest(name.text(), io::files_beside(path),
                              "Put the PNG or JPEG file beside this one, or leave `picture` out."));
    Checked<io::Document> file = io::read_document(path, largest_picture_read);
    if (!file) return refuse(file.error());
    if (file->bytes.size() > io::largest_file)
        return refuse(name.origin(), fmt::format("`{}` is over {} MB", name.text(), io::largest_file >> 20U),
                      "Every report carries the picture. Save it smaller, or as a JPEG.");
    const Point pixels = pixels_of(file->bytes);
    if (pixels.x == 0 || pixels.y == 0)
        return refuse(name.origin(), fmt::format("`{}` is not a PNG or JPEG picture", name.text()),
                      "Open it in a paint program, and save it as one of those.");
    if (std::max(pixels.x, pixels.y) > longest_picture_side)
        return refuse(name.origin(), fmt::format("`{}` is {} by {} pixels", name.text(), pixels.x, pixels.y),
                      fmt::format("Scale it down, to at most {} each way.", with_commas(longest_picture_side)));
    return std::move(file->bytes);
}

// The picture keeps its shape, and is just large enough to cover the places and a margin.
Box ground_round_places(const WrittenPlaces& places, Point pixels) {
    Box box = box_of(places.all().front().at);
    for (const WrittenPlace& place : places.all()) box = box.with(place.at);
    const Point spread = box.high - box.low;
    box = box.grown(std::max(Length{std::max(spread.x, spread.y)} / 14, 3_in));
    const Point size = box.high - box.low;
    const Point half{std::clamp(size.y * pixels.x / pixels.y, size.x, size.x * 10) / 2,
                     std::clamp(size.x * pixels.y / pixels.x, size.y, size.y * 10) / 2};
    const Point middle = midpoint(box.low, box.high);
    return {middle - half, middle + half};
}

std::optional<Box> read_corners(const io::YamlValue& list, const WrittenPlaces& places) {
    const std::vector<io::YamlValue> corners = list.items();
    if (corners.size() == 2) {
        const std::optional<Point> one = places.position(corners.front());
        const std::optional<Point> other = places.position(corners.back());
        if (!one || !other) return std::nullopt;
        if (one->x != other->x && one->y != other->y) return box_of(*one, *other);
    }
    list.error("these are not two opposite corners",
               "Give the positions of the picture's south-west and north-east corners, like `[[0, 0], [60, 40]]`.");
    return std::nullopt;
}

}  // namespace

std::optional<Box> read_picture(const io::YamlValue& picture, const WrittenPlaces& places, std::string* bytes) {
    if (!picture) return std::nullopt;
    io::YamlValue name = picture;
    std::optional<Box> ground;
    if (picture.node()->is(io::YamlNode::Kind::Map)) {
        const io::YamlMap form(picture, "the picture", {"file", "corners"});
        name = form.need("file");
        if (form["corners"]) ground = read_corners(form["corners"], places);
    }
    if (name.text().empty()) return std::nullopt;
    const Checked<std::string> file = picture_named(name);
    if (!file) {
        picture.diagnostics().add(file.error());
        return std::nullopt;
    }
    if (bytes != nullptr) *bytes = *file;
    return ground ? *ground : ground_round_places(places, pixels_of(*file));
}

}  // namespace galloper::campaign
