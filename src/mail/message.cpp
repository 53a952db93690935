#include "mail/message.hpp"

#include <gmime/gmime.h>

#include <algorithm>

#include "core/digest.hpp"
#include "core/text.hpp"
#include "mail/decoding.hpp"
#include "mail/owned.hpp"

namespace galloper {
namespace {

constexpr int deepest_part = 20;
constexpr std::size_t longest_passage = 2'000'000;

bool begins_with_any(const std::string& text, std::initializer_list<std::string_view> openings) {
    return std::ranges::any_of(openings, [&](std::string_view opening) { return text.starts_with(opening); });
}

bool is_type(GMimeObject* part, const char* type, const char* subtype) {
    return part != nullptr && g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype) != 0;
}

std::string parameter_of(GMimeObject* part, const char* name) {
    return borrowed(g_mime_object_get_content_type_parameter(part, name));
}

std::string bytes_of(GMimePart* part) {
    GMimeDataWrapper* content = g_mime_part_get_content(part);
    if (content == nullptr) return "";
    const Held<GMimeStream> stream(g_mime_stream_mem_new());
    g_mime_data_wrapper_write_to_stream(content, stream.get());
    const GByteArray* bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream.get()));
    return {bytes->data, bytes->data + bytes->len};
}

std::string text_of(GMimeObject* part) {
    std::string text = in_utf8(bytes_of(GMIME_PART(part)), parameter_of(part, "charset"));
    if (is_type(part, "text", "html")) return text_of_html(text);
    if (fold(parameter_of(part, "format")) != "flowed") return text;
    return unflowed(text, fold(parameter_of(part, "delsp")) == "yes" ? FlowSpace::Deleted : FlowSpace::Kept);
}

// By its name first, since clients call a YAML file anything from text to an octet stream.
bool is_text_file(GMimeObject* part, const std::string& name) {
    const std::string folded = fold(name);
    if (folded.ends_with(".yaml") || folded.ends_with(".yml") || folded.ends_with(".txt")) return true;
    return is_type(part, "text", "plain") || is_type(part, "*", "yaml") || is_type(part, "*", "x-yaml") ||
           (is_type(part, "application", "octet-stream") && name.find('.') == nowhere);
}

// Gathers the parts of one message, and of any that are attached to it.
class Unpacker {
public:
    explicit Unpacker(Message& message) : message_(message) {}

    void unpack(GMimeMessage* mime, int depth) {
        Passage body{.enclosed = depth > 0};
        const std::size_t place = message_.passages.size();
        visit(g_mime_message_get_mime_part(mime), body, body.text, depth);
        message_.passages.insert(message_.passages.begin() + static_cast<std::ptrdiff_t>(place), std::move(body));
    }

private:
    void visit(GMimeObject* part, Passage& body, std::string& text, int depth) {
        if (part == nullptr || depth > deepest_part) return;
        if (GMIME_IS_MESSAGE_PART(part)) {
            message_.forwards = true;
            if (GMimeMessage* inner = g_mime_message_part_get_message(GMIME_MESSAGE_PART(part)))
                unpack(inner, depth + 1);
        } else if (GMIME_IS_MULTIPART(part)) {
            GMimeMultipart* parts = GMIME_MULTIPART(part);
            for (int i = 0; i < g_mime_multipart_get_count(parts); ++i) {
                const bool is_second = i > 0 && is_type(part, "multipart", "alternative");
                visit(g_mime_multipart_get_part(parts, i), body, is_second ? body.second_text : text, depth + 1);
            }
        } else if (GMIME_IS_PART(part)) {
            add_leaf(part, body, text);
        }
    }

    void add_leaf(GMimeObject* part, const Passage& body, std::string& text) {
        const std::string name = borrowed(g_mime_part_get_filename(GMIME_PART(part)));
        const bool is_attached = !name.empty() || g_mime_part_is_attachment(GMIME_PART(part)) != 0;
        if (is_type(part, "message", "delivery-status")) {
            message_.failure += text_of(part);
        } else if (!is_attached && is_type(part, "text", "*")) {
            text += text_of(part) + "\n";
        } else if (is_text_file(part, name)) {
            message_.passages.push_back(
                {name.empty() ? "the attachment" : name,
                 is_type(part, "text", "html") ? in_utf8(bytes_of(GMIME_PART(part)), "") : text_of(part), "",
                 body.enclosed});
        } else if (!name.empty() && !is_type(part, "image", "*")) {
            message_.unread.push_back(name);
        }
    }

    Message& message_;
};

std::string header_of(GMimeMessage* mime, const char* name) {
    return fold(borrowed(g_mime_object_get_header(GMIME_OBJECT(mime), name)));
}

std::string address_of(GMimeMessage* mime) {
    InternetAddressList* list = g_mime_message_get_from(mime);
    InternetAddress* first =
        internet_address_list_length(list) > 0 ? internet_address_list_get_address(list, 0) : nullptr;
    if (first == nullptr || !INTERNET_ADDRESS_IS_MAILBOX(first)) return "";
    return borrowed(internet_address_mailbox_get_addr(INTERNET_ADDRESS_MAILBOX(first)));
}

// RFC 3834's marks, and those of the servers that do without them.
Sender sender_of(GMimeMessage* mime, const Message& message) {
    GMimeObject* body = g_mime_message_get_mime_part(mime);
    const std::string from = fold(message.from);
    const std::string subject = fold(message.subject);
    const auto has = [&](const char* name) { return !header_of(mime, name).empty(); };
    const bool is_report = is_type(body, "multipart", "report");
    if ((is_report && fold(parameter_of(body, "report-type")) == "delivery-status") || has("X-Failed-Recipients") ||
        begins_with_any(from, {"mailer-daemon", "postmaster@"}) ||
        begins_with_any(subject, {"undeliver", "returned mail", "mail delivery fail", "delivery status notif"}))
        return Sender::Postmaster;
    const bool is_automatic =
        is_report || (has("Auto-Submitted") && !header_of(mime, "Auto-Submitted").starts_with("no")) ||
        has("X-Autoreply") || has("X-Autorespond") || header_of(mime, "Return-Path") == "<>" ||
        begins_with_any(header_of(mime, "Precedence"), {"bulk", "junk", "list", "auto"}) ||
        begins_with_any(from, {"noreply", "no-reply", "donotreply", "do-not-reply"}) ||
        begins_with_any(subject, {"out of office", "out of the office", "automatic reply", "auto:", "autoreply",
                                  "auto-reply", "abwesenheit", "automatische antwort", "reponse automatique"});
    return is_automatic ? Sender::Machine : Sender::Person;
}

Names ids_answered_by(GMimeMessage* mime) {
    const char* header = g_mime_object_get_header(GMIME_OBJECT(mime), "In-Reply-To");
    const std::unique_ptr<GMimeReferences, void (*)(GMimeReferences*)> references(
        header == nullptr ? nullptr : g_mime_references_parse(nullptr, header), g_mime_references_free);
    Names ids;
    for (int i = 0; references && i < g_mime_references_length(references.get()); ++i)
        ids.push_back(borrowed(g_mime_references_get_message_id(references.get(), i)));
    return ids;
}

Message heading_of(GMimeMessage* mime) {
    Message message{.id = borrowed(g_mime_message_get_message_id(mime)),
                    .from = address_of(mime),
                    .subject = borrowed(g_mime_message_get_subject(mime)),
                    .answers = ids_answered_by(mime)};
    if (GDateTime* date = g_mime_message_get_date(mime)) message.date = {g_date_time_to_unix(date)};
    message.sender = sender_of(mime, message);
    message.forwards = begins_with_any(fold(message.subject),
                                       {"fw:", "fwd:", "[fwd", "wg:", "tr:", "tr :", "rv:", "doorst", "enc:"});
    return message;
}

}  // namespace

Message read_message(std::string_view raw) {
    g_mime_init();
    // A mail server's pipe may put an mbox's separator first.
    if (raw.starts_with("From ")) raw.remove_prefix(std::min(raw.find('\n'), raw.size() - 1) + 1);
    const Held<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(raw.empty() ? "" : raw.data(), raw.size()));
    const Held<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()));
    const Held<GMimeMessage> mime(g_mime_parser_construct_message(parser.get(), nullptr));
    if (!mime) return {};
    Message message = heading_of(mime.get());
    Unpacker(message).unpack(mime.get(), 0);
    std::erase_if(message.passages, [&](const Passage& passage) {
        const bool is_too_long = std::max(passage.text.size(), passage.second_text.size()) > longest_passage;
        if (is_too_long)
            message.unread.push_back((passage.name.empty() ? "the body" : passage.name) + " (over 2 MB)");
        return is_too_long;
    });
    if (message.sender == Sender::Postmaster && message.failure.empty()) {
        message.failure = header_of(mime.get(), "X-Failed-Recipients") + "\n";
        if (!message.passages.empty()) message.failure += message.passages.front().text;
    }
    return message;
}

std::string fingerprint_of(const Message& message) {
    std::string all =
        join({message.id, message.from, message.subject, message.date ? iso_text(*message.date) : ""}, "\n");
    for (const Passage& passage : message.passages) all.append("\n").append(trim(passage.text));
    return to_hex(hash(all)).substr(0, 24);
}

}  // namespace galloper
