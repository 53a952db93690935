#include "channels/web/console/game_settings.hpp"

#include <fmt/core.h>

#include "channels/mail/mail_settings.hpp"
#include "hosting/schedule.hpp"

namespace galloper::channels {
namespace {

constexpr std::string_view console_heading =
    "# The umpire's console writes this file. If you change it by hand, take out this line.\n";

std::string settings_path(const std::string& folder) {
    return fmt::format("{}/{}", folder, settings_file);
}

// JSON's strings are YAML too.
std::string yaml_quoted(const std::string& text) {
    return io::Json(text).dump();
}

Checked<std::string> deadlines_in(const Form& form) {
    const Strings due = form.texts("due");
    if (due.empty()) return "deadlines: {early: none}\n";
    if (!hosting::is_time_zone(std::string(start_of(form.text("zone"), 60))) || form.text("zone").size() > 60)
        return refuse_form(fmt::format("`{}` is not a time zone", form.text("zone")),
                           "Name a place, with its capitals, like Europe/London.");
    const auto missed = form.text("missed").empty() ? hosting::MissedPolicy::Wait
                                                    : from_word<hosting::MissedPolicy>(form.text("missed"));
    if (!missed)
        return refuse_form("that is not a choice for a missed turn", "Choose wait, pre-filled or computer.");
    Strings times;
    for (const std::string& time : due) {
        if (!hosting::parse_weekly_time(time))
            return refuse_form(fmt::format("`{}` is not a time of the week", time),
                               "Give a day and a time, like Sunday 20:00.");
        times.push_back(yaml_quoted(fold(time)));
    }
    return fmt::format("deadlines:\n  zone: {}\n  due: [{}]\n  missed: {}\n{}", yaml_quoted(form.text("zone")),
                       join(times, ", "), word(*missed), form.flag("at_once") ? "  early: none\n" : "");
}

}  // namespace

// Lines that have been added by hand would be lost, so such a file is left alone even if it has kept its heading.
bool console_may_write_settings(const std::string& folder) {
    const std::optional<std::string> text = store::read_file(settings_path(folder));
    if (!text) return true;
    const Strings keys{"", "deadlines", "zone", "due", "missed", "early", "umpire", "backup"};
    return text->starts_with(console_heading) &&
           std::ranges::all_of(split(std::string_view(*text).substr(console_heading.size()), '\n'),
                               [&](std::string_view line) {
                                   return contains(keys, std::string(trim(line.substr(0, line.find(':'))))) &&
                                          (!line.starts_with("backup") || line == "backup: none");
                               });
}

Checked<void> write_game_settings(const std::string& folder, const Form& form) {
    if (!console_may_write_settings(folder))
        return refuse_form("this game's mail.yaml was written by hand", "Change the deadlines in that file.");
    const std::string address = form.text("umpire");
    const Checked<MailSettings> shared = mailbox_settings_for(folder);
    if (!address.empty() &&
        (!game::address_from(address, {}) || (shared && fold(address) == fold(shared->address))))
        return refuse_form(fmt::format("your notices cannot go to `{}`", address),
                           "Give one bare address that you read yourself.");
    const Checked<std::string> deadlines = deadlines_in(form);
    if (!deadlines) return refuse(deadlines.error());
    store::replace_file(settings_path(folder),
                        fmt::format("{}{}{}", console_heading, *deadlines,
                                    address.empty() ? "" : "umpire: " + yaml_quoted(address) + "\n"));
    return {};
}

void write_solo_settings(const std::string& folder) {
    store::replace_file(settings_path(folder),
                        fmt::format("{}deadlines: {{early: none}}\nbackup: none\n", console_heading));
}

}  // namespace galloper::channels
