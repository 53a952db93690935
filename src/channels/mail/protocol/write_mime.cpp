#include "channels/mail/protocol/write_mime.hpp"

#include <algorithm>

#include "channels/mail/protocol/late_gmime.hpp"
#include "io/system/glib_handles.hpp"

namespace galloper::channels {
namespace {

using Part = io::GObjectPtr<GMimeObject>;

Part part_of(const char* type, const std::string& subtype, const std::string& bytes,
             GMimeContentEncoding encoding) {
    Part part(GMIME_OBJECT(g_mime_part_new_with_type(type, subtype.c_str())));
    const io::GObjectPtr<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()));
    const io::GObjectPtr<GMimeDataWrapper> content(
        g_mime_data_wrapper_new_with_stream(stream.get(), GMIME_CONTENT_ENCODING_DEFAULT));
    g_mime_part_set_content(GMIME_PART(part.get()), content.get());
    g_mime_part_set_content_encoding(GMIME_PART(part.get()), encoding);
    if (std::string_view(type) == "text") g_mime_object_set_content_type_parameter(part.get(), "charset", "utf-8");
    return part;
}

Part body_of(const std::string& subtype, const std::string& text) {
    return part_of("text", subtype, text, GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
}

// Neither base64 nor quoted-printable can hold `=_`, so the boundary needs nothing random.
Part multipart_of(const std::string& subtype, const Part& first) {
    Part multipart(GMIME_OBJECT(g_mime_multipart_new_with_subtype(subtype.c_str())));
    g_mime_multipart_set_boundary(GMIME_MULTIPART(multipart.get()), ("=_" + subtype).c_str());
    g_mime_multipart_add(GMIME_MULTIPART(multipart.get()), first.get());
    return multipart;
}

void add(const Part& multipart, const Part& part) {
    g_mime_multipart_add(GMIME_MULTIPART(multipart.get()), part.get());
}

Part page_of(const Letter& letter) {
    Part page = body_of("html", letter.html);
    if (letter.png.empty()) return page;
    const Part picture = part_of("image", "png", letter.png, GMIME_CONTENT_ENCODING_BASE64);
    g_mime_object_set_disposition(picture.get(), GMIME_DISPOSITION_INLINE);
    g_mime_part_set_filename(GMIME_PART(picture.get()), "map.png");
    g_mime_object_set_content_id(picture.get(), std::string(picture_id).c_str());
    Part related = multipart_of("related", page);
    g_mime_object_set_content_type_parameter(related.get(), "type", "text/html");
    add(related, picture);
    return related;
}

Part contents_of(const Letter& letter) {
    Part contents = body_of("plain", letter.text);
    if (!letter.html.empty()) {
        contents = multipart_of("alternative", contents);
        add(contents, page_of(letter));
    }
    if (!letter.attachments.empty()) contents = multipart_of("mixed", contents);
    for (const Attachment& attachment : letter.attachments) {
        const Part file = part_of("text", attachment.subtype, attachment.text, GMIME_CONTENT_ENCODING_BASE64);
        g_mime_object_set_disposition(file.get(), GMIME_DISPOSITION_ATTACHMENT);
        g_mime_part_set_filename(GMIME_PART(file.get()), attachment.name.c_str());
        add(contents, file);
    }
    return contents;
}

// Puts a message id in angle brackets. An id may have come from outside, so one that is not well formed is dropped.
std::string bracketed(const std::string& id) {
    const bool is_plain =
        std::ranges::all_of(id, [](char c) { return c > ' ' && c <= '~' && c != '<' && c != '>'; });
    return is_plain && !id.empty() && id.size() < 250 ? "<" + id + ">" : "";
}

void set_headers(GMimeMessage* mime, const Letter& letter) {
    const auto set = [&](const char* name, std::string_view value) {
        if (!value.empty()) g_mime_object_set_header(GMIME_OBJECT(mime), name, std::string(value).c_str(), "utf-8");
    };
    g_mime_message_add_mailbox(mime, GMIME_ADDRESS_TYPE_FROM, "Galloper", letter.from.c_str());
    g_mime_message_add_mailbox(mime, GMIME_ADDRESS_TYPE_TO, nullptr, letter.to.c_str());
    // A client would decode a name that looks like an encoded word.
    g_mime_message_set_subject(mime, replace_all(replace_all(letter.subject, "\n", " "), "=?", "= ?").c_str(),
                               "utf-8");
    const std::unique_ptr<GDateTime, void (*)(GDateTime*)> date(g_date_time_new_from_unix_utc(letter.date.seconds),
                                                                g_date_time_unref);
    if (date) g_mime_message_set_date(mime, date.get());
    g_mime_message_set_message_id(mime, letter.id.c_str());
    const std::string answers = bracketed(letter.answers);
    set("In-Reply-To", answers.empty() ? bracketed(letter.thread) : answers);
    set("References", trim(bracketed(letter.thread) + " " + answers));
    set("Auto-Submitted", letter.answers.empty() ? "auto-generated" : "auto-replied");
    set("X-Auto-Response-Suppress", "OOF, AutoReply");
}

}  // namespace

std::string mime_of(const Letter& letter) {
    g_mime_init();
    const io::GObjectPtr<GMimeMessage> mime(g_mime_message_new(TRUE));
    set_headers(mime.get(), letter);
    g_mime_message_set_mime_part(mime.get(), contents_of(letter).get());
    const std::unique_ptr<GMimeFormatOptions, void (*)(GMimeFormatOptions*)> options(g_mime_format_options_new(),
                                                                                     g_mime_format_options_free);
    g_mime_format_options_set_newline_format(options.get(), GMIME_NEWLINE_FORMAT_DOS);
    return io::taken(g_mime_object_to_string(GMIME_OBJECT(mime.get()), options.get()));
}

}  // namespace galloper::channels
