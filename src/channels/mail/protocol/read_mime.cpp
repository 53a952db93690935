#include "channels/mail/protocol/read_mime.hpp"

#include <algorithm>
#include <array>

#include "base/core/digest.hpp"
#include "base/core/text.hpp"
#include "channels/mail/protocol/body_text.hpp"
#include "channels/mail/protocol/bounces.hpp"
#include "channels/mail/protocol/late_gmime.hpp"
#include "io/files/to_utf8.hpp"
#include "io/system/glib_handles.hpp"

namespace galloper::channels {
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
    return io::borrowed(g_mime_object_get_content_type_parameter(part, name));
}

std::string bytes_of(GMimePart* part) {
    GMimeDataWrapper* content = g_mime_part_get_content(part);
    if (content == nullptr) return "";
    const io::GObjectPtr<GMimeStream> stream(g_mime_stream_mem_new());
    g_mime_data_wrapper_write_to_stream(content, stream.get());
    const GByteArray* bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream.get()));
    return {bytes->data, bytes->data + bytes->len};
}

// GMime's own conversion is not used, because it drops the bytes that do not fit a wrong label.
std::string decoded_bytes_of(GMimeObject* part, const std::string& charset) {
    return replace_all(io::to_utf8(bytes_of(GMIME_PART(part)), charset), "\r\n", "\n");
}

std::string text_of(GMimeObject* part) {
    std::string text = decoded_bytes_of(part, parameter_of(part, "charset"));
    if (is_type(part, "text", "html")) return text_of_html(text);
    if (fold(parameter_of(part, "format")) != "flowed") return text;
    return unflowed(text, fold(parameter_of(part, "delsp")) == "yes" ? FlowSpace::Deleted : FlowSpace::Kept);
}

// GMime passes on whatever bytes a header has, even if they are not UTF-8.
std::string header_text(const char* text) {
    return io::to_utf8(io::borrowed(text));
}

// The file's name is tried before its type, since mail programs label a YAML file as anything from text to an octet
// stream.
bool is_text_file(GMimeObject* part, const std::string& name) {
    const std::string folded = fold(name);
    const auto has_ending = [&](const char* ending) { return folded.ends_with(ending); };
    const auto has_type = [&](const char* subtype) { return is_type(part, "*", subtype); };
    return std::ranges::any_of(std::array{".yaml", ".yml", ".txt", ".json"}, has_ending) ||
           std::ranges::any_of(std::array{"plain", "yaml", "x-yaml", "json"}, has_type) ||
           (is_type(part, "application", "octet-stream") && name.find('.') == npos);
}

// A sheet may have been saved under any name, so this looks at the contents. A web page or a word processor's file
// does not count.
bool may_be_sheet(GMimeObject* part) {
    const std::string bytes = bytes_of(GMIME_PART(part));
    return bytes.size() < longest_passage && !bytes.starts_with("{\\rtf") && !trim(bytes).starts_with('<') &&
           bytes.find('\0') == npos && fold(bytes).find("player") != npos;
}

// Gathers the parts of one message, and of any that are attached to it.
class PartCollector {
public:
    explicit PartCollector(MailMessage& message) : message_(message) {}

    void collect(GMimeMessage* mime, int depth) {
        MessageText body{.enclosed = depth > 0};
        const std::size_t place = message_.passages.size();
        visit(g_mime_message_get_mime_part(mime), body, body.text, depth);
        message_.passages.insert(message_.passages.begin() + static_cast<std::ptrdiff_t>(place), std::move(body));
    }

    // The part of a bounce that is meant for programs to read, if it has one.
    [[nodiscard]] const std::string& report() const { return report_; }

private:
    void visit(GMimeObject* part, MessageText& body, std::string& text, int depth) {
        if (part == nullptr || depth > deepest_part) return;
        if (GMIME_IS_MESSAGE_PART(part)) {
            if (GMimeMessage* inner = g_mime_message_part_get_message(GMIME_MESSAGE_PART(part)))
                collect(inner, depth + 1);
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

    void add_leaf(GMimeObject* part, const MessageText& body, std::string& text) {
        const std::string name = header_text(g_mime_part_get_filename(GMIME_PART(part)));
        const bool is_attached = !name.empty() || g_mime_part_is_attachment(GMIME_PART(part)) != 0;
        if (is_type(part, "message", "delivery-status") || is_type(part, "message", "global-delivery-status")) {
            if (!body.enclosed) report_ += text_of(part) + "\n";
        } else if (!is_attached && is_type(part, "text", "*")) {
            text += text_of(part) + "\n";
        } else if (is_text_file(part, name) || may_be_sheet(part)) {
            message_.passages.push_back({name.empty() ? "the attachment" : name,
                                         is_type(part, "text", "html") ? decoded_bytes_of(part, "") : text_of(part),
                                         "", body.enclosed});
        } else if (!name.empty() && !is_type(part, "image", "*")) {
            message_.unread.push_back(name);
        }
    }

    MailMessage& message_;
    std::string report_;
};

std::string header_of(GMimeMessage* mime, const char* name) {
    return fold(io::borrowed(g_mime_object_get_header(GMIME_OBJECT(mime), name)));
}

std::string address_of(GMimeMessage* mime) {
    InternetAddressList* list = g_mime_message_get_from(mime);
    InternetAddress* first =
        internet_address_list_length(list) > 0 ? internet_address_list_get_address(list, 0) : nullptr;
    if (first == nullptr || !INTERNET_ADDRESS_IS_MAILBOX(first)) return "";
    return header_text(internet_address_mailbox_get_addr(INTERNET_ADDRESS_MAILBOX(first)));
}

// Looks for the headers of RFC 3834, and for the signs given by servers that do not use them.
bool is_automatic(GMimeMessage* mime, const MailMessage& message) {
    const auto has = [&](const char* name) { return !header_of(mime, name).empty(); };
    std::string subject = fold(message.subject);
    std::erase_if(subject, [](char c) { return std::string_view(" -_[(*").find(c) != npos; });
    return is_type(g_mime_message_get_mime_part(mime), "multipart", "report") ||
           (has("Auto-Submitted") && !begins_with_any(header_of(mime, "Auto-Submitted"), {"no", "auto-forw"})) ||
           has("X-Autoreply") || has("X-Autorespond") || header_of(mime, "Return-Path") == "<>" ||
           begins_with_any(header_of(mime, "Precedence"), {"bulk", "junk", "auto"}) ||
           begins_with_any(fold(message.from), {"noreply", "no-reply", "no_reply", "donotreply", "do-not-reply"}) ||
           begins_with_any(subject, {"outofoffice", "outoftheoffice", "automaticreply", "automaticresponse",
                                     "auto:", "autoreply", "autorespon", "automated", "abwesenheit",
                                     "automatischeantwort", "reponseautomatique"});
}

// Returns where a bounce says who could not be reached, and why. A notice of delay or of delivery has no such part.
std::string failure_in(GMimeMessage* mime, const MailMessage& message, const std::string& report,
                       bool is_postmaster) {
    if (!report.empty()) return failures_in_report(report);
    const std::string subject = fold(message.subject);
    const std::string failed = header_of(mime, "X-Failed-Recipients");
    const std::string text = message.passages.empty() ? "" : message.passages.front().text;
    const auto says = [&](const char* word) { return subject.find(word) != npos; };
    if (failed.empty() && std::ranges::any_of(std::array{"delay", "warning", "success"}, says)) return "";
    return is_postmaster || !reason_for_failure(text).empty() ? failed + "\n" + text : "";
}

void find_sender(GMimeMessage* mime, const std::string& report, MailMessage& message) {
    const bool is_postmaster =
        !report.empty() || !header_of(mime, "X-Failed-Recipients").empty() ||
        begins_with_any(fold(message.from), {"mailer-daemon", "postmaster@"}) ||
        begins_with_any(fold(message.subject), {"undeliver", "returned mail", "mail delivery fail",
                                                "delivery status notif", "failure notice"});
    if (is_postmaster || is_automatic(mime, message)) {
        message.failure = failure_in(mime, message, report, is_postmaster);
        message.sender = message.failure.empty() ? Sender::Machine : Sender::Postmaster;
    } else if (header_of(mime, "Precedence") == "list") {
        message.sender = Sender::List;
    }
}

// Each server adds a Received header at the top, which ends with a semicolon and the time.
std::optional<Instant> first_stamp_on(GMimeMessage* mime) {
    GMimeHeaderList* headers = g_mime_object_get_header_list(GMIME_OBJECT(mime));
    for (int i = g_mime_header_list_get_count(headers) - 1; i >= 0; --i) {
        GMimeHeader* header = g_mime_header_list_get_header_at(headers, i);
        const std::string value = io::borrowed(g_mime_header_get_value(header));
        if (fold(io::borrowed(g_mime_header_get_name(header))) != "received" || value.find(';') == npos) continue;
        const std::unique_ptr<GDateTime, void (*)(GDateTime*)> time(
            g_mime_utils_header_decode_date(value.substr(value.rfind(';') + 1).c_str()), g_date_time_unref);
        if (time) return Instant{g_date_time_to_unix(time.get())};
    }
    return std::nullopt;
}

Strings ids_answered_by(GMimeMessage* mime) {
    const char* header = g_mime_object_get_header(GMIME_OBJECT(mime), "In-Reply-To");
    const std::unique_ptr<GMimeReferences, void (*)(GMimeReferences*)> references(
        header == nullptr ? nullptr : g_mime_references_parse(nullptr, header), g_mime_references_free);
    Strings ids;
    for (int i = 0; references && i < g_mime_references_length(references.get()); ++i)
        ids.push_back(io::borrowed(g_mime_references_get_message_id(references.get(), i)));
    return ids;
}

MailMessage heading_of(GMimeMessage* mime) {
    MailMessage message{.id = header_text(g_mime_message_get_message_id(mime)),
                        .from = address_of(mime),
                        .subject = header_text(g_mime_message_get_subject(mime)),
                        .stamped = first_stamp_on(mime),
                        .answers = ids_answered_by(mime)};
    if (GDateTime* date = g_mime_message_get_date(mime)) message.date = {g_date_time_to_unix(date)};
    return message;
}

}  // namespace

MailMessage read_message(std::string_view raw) {
    g_mime_init();
    // A mail server's pipe may put an mbox's separator first.
    if (raw.starts_with("From ")) raw.remove_prefix(std::min(raw.find('\n'), raw.size() - 1) + 1);
    const io::GObjectPtr<GMimeStream> stream(
        g_mime_stream_mem_new_with_buffer(raw.empty() ? "" : raw.data(), raw.size()));
    const io::GObjectPtr<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()));
    const io::GObjectPtr<GMimeMessage> mime(g_mime_parser_construct_message(parser.get(), nullptr));
    if (!mime) return {};
    MailMessage message = heading_of(mime.get());
    PartCollector collector(message);
    collector.collect(mime.get(), 0);
    std::erase_if(message.passages, [&](const MessageText& passage) {
        const bool is_too_long = std::max(passage.text.size(), passage.second_text.size()) > longest_passage;
        if (is_too_long)
            message.unread.push_back((passage.name.empty() ? "the body" : passage.name) + " (over 2 MB)");
        return is_too_long;
    });
    find_sender(mime.get(), collector.report(), message);
    return message;
}

std::string fingerprint_of(const MailMessage& message) {
    std::string all =
        join({message.id, message.from, message.subject, message.date ? iso_text(*message.date) : ""}, "\n");
    for (const MessageText& passage : message.passages) all.append("\n").append(trim(passage.text));
    return to_hex(hash(all)).substr(0, 24);
}

}  // namespace galloper::channels
