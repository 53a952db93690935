#include "report/map/png.hpp"

#include <librsvg/rsvg.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numeric>
#include <vector>

#include "base/core/diagnostic.hpp"
#include "io/system/glib_handles.hpp"

namespace galloper::report {
namespace {

constexpr const char* svg_library = "librsvg-2.so.2";
constexpr const char* cairo_library = "libcairo.so.2";
LATE_FUNCTION(io::glib_library, g_base64_encode);
LATE_FUNCTION(io::glib_library, g_clear_error);
LATE_FUNCTION(svg_library, rsvg_handle_get_intrinsic_dimensions);
LATE_FUNCTION(svg_library, rsvg_handle_new_from_data);
LATE_FUNCTION(svg_library, rsvg_handle_render_document);
LATE_FUNCTION(cairo_library, cairo_create);
LATE_FUNCTION(cairo_library, cairo_destroy);
LATE_FUNCTION(cairo_library, cairo_image_surface_create_for_data);
LATE_FUNCTION(cairo_library, cairo_surface_destroy);
LATE_FUNCTION(cairo_library, cairo_surface_flush);
LATE_FUNCTION("libpng16.so.16", png_image_write_to_memory);

constexpr int longest_side = 1600;
constexpr int least_side = 400;
constexpr std::size_t most_colours = 256;

using Colour = std::array<std::uint8_t, 3>;

struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;  // as Cairo has them: 0x00RRGGBB
};

using Drawing = io::GObjectPtr<RsvgHandle>;

[[noreturn]] void cannot_draw(GError* error) {
    const std::string cause = error == nullptr ? "it has no viewBox" : error->message;
    g_clear_error(&error);
    throw MachineFailure("the map could not be drawn: " + cause);
}

// With no file behind it, librsvg follows no link out of the drawing.
Drawing parse(const std::string& svg) {
    GError* error = nullptr;
    Drawing drawing(rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()), svg.size(), &error));
    if (!drawing) cannot_draw(error);
    return drawing;
}

Bitmap paint(const Drawing& drawing, int side) {
    RsvgRectangle box{};
    gboolean has_box = 0;
    rsvg_handle_get_intrinsic_dimensions(drawing.get(), nullptr, nullptr, nullptr, nullptr, &has_box, &box);
    if (has_box == 0) cannot_draw(nullptr);
    const auto pixels_for = [&](double length) {
        return std::max(static_cast<int>(std::lround(length * side / std::max(box.width, box.height))), 1);
    };
    Bitmap bitmap{pixels_for(box.width), pixels_for(box.height)};
    bitmap.pixels.assign(static_cast<std::size_t>(bitmap.width) * static_cast<std::size_t>(bitmap.height),
                         0xFFFFFDF7);
    const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(bitmap.pixels.data()),
                                            CAIRO_FORMAT_ARGB32, bitmap.width, bitmap.height, bitmap.width * 4),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, void (*)(cairo_t*)> pen(cairo_create(surface.get()), cairo_destroy);
    const RsvgRectangle whole{0, 0, static_cast<double>(bitmap.width), static_cast<double>(bitmap.height)};
    GError* error = nullptr;
    if (rsvg_handle_render_document(drawing.get(), pen.get(), &whole, &error) == 0) cannot_draw(error);
    cairo_surface_flush(surface.get());
    return bitmap;
}

// Colours that agree in the top five bits of each channel are treated as one.
std::size_t shade_of(std::uint32_t pixel) {
    return (pixel >> 9U & 0x7C00U) | (pixel >> 6U & 0x3E0U) | (pixel >> 3U & 0x1FU);
}

struct Shade {
    std::uint64_t count = 0;
    std::array<std::uint64_t, 3> sums{};

    [[nodiscard]] Colour mean() const {
        const auto channel = [&](std::size_t i) { return static_cast<std::uint8_t>(sums.at(i) / count); };
        return {channel(0), channel(1), channel(2)};
    }
};

int difference(const Colour& a, const Colour& b) {
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0, std::plus(),
                                 [](int x, int y) { return (x - y) * (x - y); });
}

// A map has few flat colours, so its commonest shades make a good palette. The last few places go to the shades
// that are furthest from all of those, or a small marker would lose its colour.
std::vector<Colour> palette_for(std::vector<Shade> shades) {
    std::erase_if(shades, [](const Shade& shade) { return shade.count == 0; });
    std::ranges::stable_sort(shades, std::greater(), &Shade::count);
    std::vector<Colour> palette;
    std::vector<int> off_by(shades.size(), INT32_MAX);
    while (palette.size() < std::min<std::size_t>(most_colours, shades.size())) {
        const bool by_count = palette.size() < most_colours * 7 / 8;
        const auto furthest = static_cast<std::size_t>(std::ranges::max_element(off_by) - off_by.begin());
        palette.push_back(shades[by_count ? palette.size() : furthest].mean());
        for (std::size_t i = 0; i < shades.size(); ++i)
            off_by[i] = std::min(off_by[i], difference(palette.back(), shades[i].mean()));
    }
    return palette;
}

std::string encode(const Bitmap& bitmap) {
    std::vector<Shade> shades(1U << 15U);
    for (const std::uint32_t pixel : bitmap.pixels) {
        Shade& shade = shades[shade_of(pixel)];
        ++shade.count;
        for (std::size_t i = 0; i < 3; ++i) shade.sums.at(i) += pixel >> (16 - 8 * i) & 0xFFU;
    }
    const std::vector<Colour> palette = palette_for(shades);
    std::vector<std::uint8_t> entries(shades.size());
    for (std::size_t i = 0; i < shades.size(); ++i) {
        if (shades[i].count == 0) continue;
        const auto off_by = [mean = shades[i].mean()](const Colour& colour) { return difference(colour, mean); };
        entries[i] = static_cast<std::uint8_t>(std::ranges::min_element(palette, {}, off_by) - palette.begin());
    }
    std::vector<std::uint8_t> indices(bitmap.pixels.size());
    std::ranges::transform(bitmap.pixels, indices.begin(),
                           [&](std::uint32_t pixel) { return entries[shade_of(pixel)]; });
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(bitmap.width),
                    .height = static_cast<png_uint_32>(bitmap.height),
                    .format = PNG_FORMAT_RGB_COLORMAP,
                    .colormap_entries = static_cast<png_uint_32>(palette.size())};
    std::string png(indices.size() * 2 + 4096, '\0');
    png_alloc_size_t size = png.size();
    if (png_image_write_to_memory(&image, png.data(), &size, 0, indices.data(), 0, palette.data()) == 0)
        throw MachineFailure("the map could not be written as a PNG");
    png.resize(size);
    return png;
}

}  // namespace

std::string in_base64(std::string_view bytes) {
    return io::taken(g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()));
}

std::string png_of(const std::string& svg, std::size_t most_bytes) {
    const Drawing drawing = parse(svg);
    for (int side = longest_side;; side = side * 7 / 8) {
        std::string png = encode(paint(drawing, side));
        if (png.size() <= most_bytes || side < least_side) return png;
    }
}

}  // namespace galloper::report
