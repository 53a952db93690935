#include <libxml/HTMLparser.h>

#include <memory>
#include <set>
#include <utility>

#include "base/core/text.hpp"
#include "channels/mail/protocol/body_text.hpp"
#include "io/system/late_library.hpp"

namespace galloper::channels {
namespace {

constexpr const char* xml_library = "libxml2.so.2";
LATE_FUNCTION(xml_library, htmlReadMemory);
LATE_FUNCTION(xml_library, xmlFreeDoc);
LATE_FUNCTION(xml_library, xmlHasProp);

std::string_view as_text(const xmlChar* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

// Returns the element's `style` in lower case, with no spaces.
std::string css_of(const xmlNode& node) {
    const xmlAttr* const style = xmlHasProp(&node, BAD_CAST "style");
    if (style == nullptr || style->children == nullptr) return "";
    return replace_all(fold(as_text(style->children->content)), " ", "");
}

bool is_block(std::string_view tag) {
    static const std::set<std::string_view> blocks{"div", "p",  "pre", "blockquote", "li", "ul", "ol", "tr",
                                                   "hr",  "h1", "h2",  "h3",         "h4", "h5", "h6", "table"};
    return blocks.contains(tag);
}

class TextRenderer {
public:
    struct Style {
        int depth = 0;
        bool keeps_spaces = false;
        bool struck_out = false;
    };

    std::string take() {
        end_line();
        return std::move(text_);
    }

    // Renders a node and its later siblings. libxml2 limits the nesting, and so the depth of this recursion.
    void render(const xmlNode* node, Style style) {
        for (; node != nullptr; node = node->next) {
            if (node->type == XML_TEXT_NODE) write(as_text(node->content), style);
            if (node->type == XML_ELEMENT_NODE) render_element(*node, style);
        }
    }

private:
    void render_element(const xmlNode& node, Style style) {
        const std::string_view tag = as_text(node.name);
        const std::string css = css_of(node);
        const auto has = [&](std::string_view rule) { return css.find(rule) != npos; };
        if (tag == "head" || tag == "style" || tag == "script" || has("display:none")) return;
        if (tag == "br") return break_line(style);
        if (is_block(tag)) end_line();
        style.depth += tag == "blockquote" ? 1 : 0;
        style.keeps_spaces = style.keeps_spaces || tag == "pre" || has("white-space:pre");
        style.struck_out = style.struck_out || tag == "s" || tag == "del" || tag == "strike" || has("line-through");
        // A client that turns `- ` into a bullet also takes away the spaces before it.
        if (tag == "li") bullet_ = true;
        render(node.children, style);
        if (tag == "td") write(" ", style);
        if (is_block(tag)) end_line();
    }

    void write(std::string_view text, Style style) {
        // Nobody can say whether an order that is struck out still stands. It is marked with `~~`, so that it is
        // refused.
        if (style.struck_out && !trim(text).empty()) write("~~", {style.depth});
        for (const char c : text) {
            const bool is_space = c == ' ' || c == '\n' || c == '\t' || c == '\r';
            if (c == '\n' && style.keeps_spaces) {
                break_line(style);
            } else if (!is_space || style.keeps_spaces) {
                line_ += c;
                depth_ = style.depth;
            } else if (!line_.empty() && !line_.ends_with(' ')) {
                line_ += ' ';
            }
        }
    }

    void end_line() {
        if (!line_.empty()) break_line({depth_});
    }

    void break_line(Style style) {
        const std::string line = replace_all(line_, "\u00A0", " ");
        const bool is_blank = trim(line).empty();
        if (style.depth > 0) text_.append(static_cast<std::size_t>(style.depth), '>').append(" ");
        if (!is_blank && std::exchange(bullet_, false)) {
            text_.append(indent_, ' ').append("- ");
        } else if (!is_blank) {
            indent_ = line.find_first_not_of(' ');
        }
        text_ += line + "\n";
        line_.clear();
    }

    std::string text_;
    std::string line_;
    std::size_t indent_ = 0;  // of the last line that was no bullet
    int depth_ = 0;
    bool bullet_ = false;
};

}  // namespace

std::string text_of_html(const std::string& utf8) {
    constexpr int options = HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC;
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> page(
        htmlReadMemory(utf8.data(), static_cast<int>(utf8.size()), nullptr, "UTF-8", options), xmlFreeDoc);
    TextRenderer renderer;
    if (page) renderer.render(page->children, {});
    return renderer.take();
}

}  // namespace galloper::channels
