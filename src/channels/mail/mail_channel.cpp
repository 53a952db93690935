#include "channels/mail/mail_channel.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "channels/mail/compose_letter.hpp"
#include "channels/mail/fetch_mail.hpp"

namespace galloper::channels {

hosting::Host MailChannel::open_host(game::ActionContext context, TextSink out) const {
    context.folder = settings_.folder;
    hosting::Host host(std::move(context), std::move(out), settings_.hosting.umpire, [](const std::string& folder) {
        return settings_for(folder).map([](const MailSettings& settings) { return settings.hosting; });
    });
    if (const auto outbox = std::filesystem::path(settings_.folder) / "outbox";
        std::filesystem::is_directory(outbox))
        store::make_private(outbox.string());

    return host;
}

Letter MailChannel::compose(const store::OwedLetter& owed, const hosting::HostedGame* hosted) const {
    if (hosted == nullptr) return letter_of(owed, "", settings_.address);
    Letter letter = letter_of(owed, hosted->world().setting->game, settings_.address, hosted->game().part());
    const std::string link = hosted->link_for(owed);
    if (!owed.report && !link.empty()) letter.text += "\nYour own page, for you alone:\n" + link + "\n";
    if (!owed.report) return letter;
    hosting::IssuedReport report = hosted->report_for(owed, settings_.address);
    return with_report(std::move(letter), report.view, std::move(report.page), report.picture, link,
                       hosted->game().templates());
}

hosting::InboxState MailChannel::fetch(hosting::Host& host) {
    return fetch_mail(host, settings_);
}

Delivery MailChannel::deliver(const store::OwedLetter& owed, const hosting::HostedGame* hosted) {
    const Letter letter = compose(owed, hosted);
    if (settings_.send.is_set()) {
        Delivery delivery = transport_.send(letter);
        delivery.summary = fmt::format("{}: {}", letter.to, letter.subject);
        return delivery;
    }
    std::string time = iso_text(letter.date);
    std::erase_if(time, [](char c) { return c == ':' || c == '-'; });
    const std::string path =
        fmt::format("{}{}-{}-{}.eml", hosting::private_folder(settings_.folder, "outbox"), time,
                    owed.player.empty() ? "stranger" : owed.player, to_hex(hash(letter.id)).substr(0, 8));
    store::replace_file(path, mime_of(letter));
    return {.summary = fmt::format("{}: {}", path, letter.subject)};
}

}  // namespace galloper::channels
