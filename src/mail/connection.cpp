#include "mail/connection.hpp"

#include <curl/curl.h>
#include <fmt/core.h>

#include <array>
#include <cstdlib>

#include "core/diagnostic.hpp"
#include "core/text.hpp"
#include "mail/process.hpp"

namespace galloper {
namespace {

std::string secret_of(const Account& account) {
    if (!account.secret) return "";
    const auto& [kind, command, variable] = *account.secret;
    if (command.empty()) {
        const char* value = std::getenv(variable.c_str());
        if (value == nullptr || *value == 0)
            throw MachineFailure(fmt::format(
                "the environment variable {} is not set. Set it wherever Galloper is run, in the timer too",
                variable));
        return value;
    }
    const Finished finished = run_program({"sh", "-c", command}, "", account.patience);
    std::string line = replace_all(split(finished.output, '\n').front(), "\r", "");
    if (!finished.succeeded || line.empty())
        throw MachineFailure(fmt::format("`{}` gave no password ({}). It must print one on its first line", command,
                                         finished.succeeded ? "it printed nothing" : finished.complaint));
    return line;
}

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
        default: return "Check the settings in mail.yaml with `galloper mail test`";
    }
}

struct Transfer {
    std::string_view upload;
    Connection::Reply reply;
    std::string last_line;  // from the server
};

std::size_t receive(char* data, std::size_t size, std::size_t count, void* transfer) {
    static_cast<Transfer*>(transfer)->reply.text.append(data, size * count);
    return size * count;
}

std::size_t overhear(char* data, std::size_t size, std::size_t count, void* transfer) {
    std::string line(trim(std::string_view(data, std::min<std::size_t>(size * count, 200))));
    std::erase_if(line, [](char c) { return c < ' ' || c > '~'; });
    static_cast<Transfer*>(transfer)->last_line = std::move(line);
    return size * count;
}

std::size_t supply(char* data, std::size_t size, std::size_t count, void* opaque) {
    Transfer& transfer = *static_cast<Transfer*>(opaque);
    const std::size_t given = transfer.upload.copy(data, size * count);
    transfer.upload.remove_prefix(given);
    transfer.reply.uploaded = transfer.upload.empty();
    return given;
}

// The server's own words, if they are a refusal.
std::string refusal_in(const std::string& line) {
    const bool refuses = line.starts_with('4') || line.starts_with('5') || line.find(" NO ") != nowhere ||
                         line.find(" BAD ") != nowhere;
    return refuses ? fmt::format(", and it said \"{}\"", line) : "";
}

}  // namespace

Connection::Connection(Account account)
    : account_(std::move(account)), secret_(secret_of(account_)), curl_(curl_easy_init(), curl_easy_cleanup) {
    if (!curl_) throw MachineFailure("could not start libcurl");
}

void Connection::prepare() const {
    CURL* curl = curl_.get();
    curl_easy_reset(curl);
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "imap,imaps,smtp,smtps");
    curl_easy_setopt(curl, CURLOPT_USE_SSL,
                     static_cast<long>(account_.needs_tls ? CURLUSESSL_ALL : CURLUSESSL_NONE));
    if (!account_.certificate.empty()) curl_easy_setopt(curl, CURLOPT_CAINFO, account_.certificate.c_str());
    for (const CURLoption limit : {CURLOPT_CONNECTTIMEOUT, CURLOPT_SERVER_RESPONSE_TIMEOUT, CURLOPT_LOW_SPEED_TIME})
        curl_easy_setopt(curl, limit, static_cast<long>(account_.patience));
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, overhear);
    curl_easy_setopt(curl, CURLOPT_READFUNCTION, supply);
    if (!account_.secret) return;
    curl_easy_setopt(curl, CURLOPT_USERNAME, account_.login.c_str());
    curl_easy_setopt(curl, account_.secret->kind == Secret::Kind::Token ? CURLOPT_XOAUTH2_BEARER : CURLOPT_PASSWORD,
                     secret_.c_str());
}

Connection::Reply Connection::ask(const Request& request) const {
    prepare();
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
        curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
    }
    const CURLcode result = curl_easy_perform(curl);
    long code = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &code);
    // The server's farewell comes after this transfer has gone.
    curl_easy_reset(curl);
    transfer.reply.code = static_cast<int>(code);
    if (result != CURLE_OK)
        transfer.reply.trouble =
            fmt::format("{} failed ({}){}", account_.url, error[0] != 0 ? error.data() : curl_easy_strerror(result),
                        refusal_in(transfer.last_line));
    transfer.reply.remedy = remedy_for(result);
    return std::move(transfer.reply);
}

}  // namespace galloper
