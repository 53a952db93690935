#include "report/edition.hpp"

#include "formats/view_json.hpp"
#include "report/map.hpp"
#include "report/picture.hpp"
#include "report/report.hpp"

namespace galloper {
namespace {

template <class Print>
std::string each_of(std::span<const View> turns, std::string_view between, Print print_one) {
    Names parts;
    for (const View& turn : turns)
        parts.push_back(print_one(turn, &turn == &turns.back() ? Enclosure::NextSheet : Enclosure::None));
    return join(parts, between);
}

Names posts_of(std::span<const View> turns, Forum usual, const Edition& edition, const Templates& templates) {
    const Markup markup = limits_of(usual).markup;
    return split_into_posts(each_of(turns, "\n",
                                    [&](const View& view, Enclosure enclosure) {
                                        return forum_report(view, markup, templates, enclosure);
                                    }),
                            markup, edition.limit.value_or(limits_of(edition.forum.value_or(usual)).post));
}

}  // namespace

std::string_view extension_of(Format format) {
    return format == Format::Text ? "txt" : format == Format::Markdown ? "md" : word(format);
}

Names print(std::span<const View> turns, const Edition& edition, const Templates& templates) {
    switch (edition.format) {
        case Format::Html: return {html_history(turns, templates)};
        case Format::Json:
            return {each_of(turns, ",\n",
                            [](const View& view, Enclosure /*enclosure*/) { return view_to_json(view); })};
        case Format::Text:
            return {each_of(turns, "\n\n", [&](const View& view, Enclosure enclosure) {
                return text_report(view, templates, enclosure);
            })};
        case Format::Markdown: return posts_of(turns, Forum::Discourse, edition, templates);
        case Format::Bbcode: return posts_of(turns, Forum::Phpbb, edition, templates);
        case Format::Png:
            return {png_of(map_alone(turns.back(), templates),
                           limits_of(edition.forum.value_or(Forum::Phpbb)).picture)};
    }
    return {};
}

}  // namespace galloper
