#include "channels/mail/protocol/connection.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>
#include <utility>

#include "base/core/diagnostic.hpp"
#include "base/core/text.hpp"
#include "channels/late_curl.hpp"

namespace galloper::channels {
namespace {

std::string_view remedy_for(CURLcode code) {
    switch (code) {
        case CURLE_COULDNT_RESOLVE_HOST: return "Check the server's name, and that this machine is on the network";
        case CURLE_COULDNT_CONNECT: return "Check the server's name and port, or try again when it is up";
        case CURLE_OPERATION_TIMEDOUT:
            return "Check the port: 993 is for imaps://, 143 for imap://, 465 for smtps:// and 587 for smtp://";
        case CURLE_LOGIN_DENIED:
        case CURLE_AUTH_ERROR:
            return "Check `login` and the password. Many providers need an app password, or an OAuth2 `token`";
        case CURLE_PEER_FAILED_VERIFICATION:
            return "Its certificate is not trusted for that name. If the server is your own, give `certificate: "
                   "FILE`";
        case CURLE_SSL_CACERT_BADFILE: return "Check that `certificate` names a PEM file";
        case CURLE_USE_SSL_FAILED:
            return "It offers no TLS there. Use its imaps:// or smtps:// port, or `tls: none` for a server on this "
                   "machine";
        case CURLE_SSL_CONNECT_ERROR:
            return "That port may not begin with TLS. Try imap:// or smtp://, which change to it";
        case CURLE_REMOTE_FILE_NOT_FOUND: return "";
        default: return "Check the settings in mail.yaml with `galloper mail test`";
    }
}

struct Transfer {
    std::string_view upload;
    Connection::Reply reply;
};

std::size_t receive(char* data, std::size_t size, std::size_t count, void* transfer) {
    static_cast<Transfer*>(transfer)->reply.text.append(data, size * count);
    return size * count;
}

std::size_t record_server_line(char* data, std::size_t size, std::size_t count, void* transfer) {
    constexpr std::size_t longest_line = 512;
    constexpr std::size_t most_lines = 200;
    std::string line(data, std::min(size * count, longest_line));
    std::erase_if(line, [](char c) { return c < ' ' || c > '~'; });
    Strings& server_lines = static_cast<Transfer*>(transfer)->reply.server_lines;
    if (server_lines.size() == most_lines) server_lines.erase(server_lines.begin());
    server_lines.emplace_back(trim(line));
    return size * count;
}

std::size_t supply_upload(char* data, std::size_t size, std::size_t count, void* opaque) {
    Transfer& transfer = *static_cast<Transfer*>(opaque);
    const std::size_t given = transfer.upload.copy(data, size * count);
    transfer.upload.remove_prefix(given);
    transfer.reply.uploaded = transfer.upload.empty();
    return given;
}

// Returns the server's last refusal on one line. An SMTP refusal may run over several lines, and the server's
// goodbye may follow it.
std::string refusal_in(const Strings& server_lines) {
    std::string refusal;
    bool goes_on = false;
    for (const std::string& line : server_lines) {
        const std::vector<std::string_view> words = split(line, ' ');
        if (line.size() >= 3 && (line[0] == '4' || line[0] == '5') && is_digit(line[1]) && is_digit(line[2])) {
            const std::string rest = line.substr(std::min<std::size_t>(line.size(), 4));
            refusal = fmt::format("{} {}", goes_on ? refusal : line.substr(0, 3), rest);
            goes_on = line.size() > 3 && line[3] == '-';
        } else if (words.size() > 1 && (words[1] == "NO" || words[1] == "BAD")) {
            refusal = line.substr(words[0].size() + 1);
        } else if (refusal.empty() && line.starts_with("* BYE") && &line == &server_lines.back()) {
            refusal = line.substr(2);
        }
    }
    return refusal;
}

}  // namespace

Connection::Connection(MailAccount account)
    : account_(std::move(account)),
      secret_(account_.secret ? secret_from(*account_.secret, account_.patience) : ""),
      curl_(curl_easy_init(), curl_easy_cleanup) {
    if (!curl_) throw MachineFailure("could not start libcurl");
}

void Connection::prepare(Seconds silence) const {
    CURL* curl = curl_.get();
    curl_easy_reset(curl);
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "imap,imaps,smtp,smtps");
    curl_easy_setopt(curl, CURLOPT_USE_SSL,
                     static_cast<long>(account_.needs_tls ? CURLUSESSL_ALL : CURLUSESSL_NONE));
    if (!account_.certificate.empty()) curl_easy_setopt(curl, CURLOPT_CAINFO, account_.certificate.c_str());
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, static_cast<long>(account_.patience));
    for (const CURLoption limit : {CURLOPT_SERVER_RESPONSE_TIMEOUT, CURLOPT_LOW_SPEED_TIME})
        curl_easy_setopt(curl, limit, static_cast<long>(silence));
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, record_server_line);
    curl_easy_setopt(curl, CURLOPT_READFUNCTION, supply_upload);
    if (!account_.secret) return;
    curl_easy_setopt(curl, CURLOPT_USERNAME, account_.login.c_str());
    const bool is_token = account_.secret->kind == Credential::Kind::Token;
    curl_easy_setopt(curl, is_token ? CURLOPT_XOAUTH2_BEARER : CURLOPT_PASSWORD, secret_.c_str());
    // Left to itself, libcurl would choose Kerberos wherever it is offered, and never send the password.
    if (!takes_any_login_)
        curl_easy_setopt(curl, CURLOPT_LOGIN_OPTIONS,
                         is_token ? "AUTH=XOAUTH2;AUTH=OAUTHBEARER" : "AUTH=PLAIN;AUTH=LOGIN");
}

Connection::Reply Connection::ask(const Request& request) {
    Reply reply = perform(request);
    if (!reply.login_failed || !reply.refusal.empty() || std::exchange(takes_any_login_, true)) return reply;
    return perform(request);
}

Connection::Reply Connection::perform(const Request& request) const {
    // RFC 5321, 4.5.3.2.6: a server has ten minutes to answer a letter, since giving up sooner makes duplicates.
    constexpr Seconds times_longer_for_a_letter = 10;
    prepare(account_.patience * (request.to.empty() ? 1 : times_longer_for_a_letter));
    CURL* curl = curl_.get();
    Transfer transfer{request.upload};
    std::array<char, CURL_ERROR_SIZE> error{};
    const std::unique_ptr<curl_slist, void (*)(curl_slist*)> recipients(
        request.to.empty() ? nullptr : curl_slist_append(nullptr, request.to.c_str()), curl_slist_free_all);
    curl_easy_setopt(curl, CURLOPT_URL, (account_.url + request.path).c_str());
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, error.data());
    for (const CURLoption data : {CURLOPT_WRITEDATA, CURLOPT_HEADERDATA, CURLOPT_READDATA})
        curl_easy_setopt(curl, data, &transfer);
    if (!request.command.empty()) curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.command.c_str());
    if (recipients) {
        curl_easy_setopt(curl, CURLOPT_MAIL_FROM, request.from.c_str());
        curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients.get());
    }
    if (!request.upload.empty()) curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
    if (!request.upload.empty() && !recipients)
        curl_easy_setopt(curl, CURLOPT_INFILESIZE_LARGE, static_cast<curl_off_t>(request.upload.size()));
    const CURLcode result = curl_easy_perform(curl);
    // The server's goodbye comes after `transfer` has been destroyed, so libcurl must forget the callbacks now.
    curl_easy_reset(curl);
    Reply& reply = transfer.reply;
    if (result == CURLE_OK) return std::move(reply);
    reply.refusal = refusal_in(reply.server_lines);
    if (!secret_.empty()) reply.refusal = replace_all(reply.refusal, secret_, "...");
    reply.login_failed = result == CURLE_LOGIN_DENIED;
    reply.trouble = fmt::format("{} failed ({}){}", account_.url,
                                valid_utf8(error[0] != 0 ? error.data() : curl_easy_strerror(result)),
                                reply.refusal.empty() ? "" : fmt::format(", and it said \"{}\"", reply.refusal));
    reply.remedy = remedy_for(result);
    return std::move(reply);
}

}  // namespace galloper::channels
