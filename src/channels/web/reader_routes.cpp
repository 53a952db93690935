#include "channels/web/reader_routes.hpp"

#include <algorithm>

#include "channels/mail/mail_settings.hpp"
#include "hosting/take_sheet.hpp"

namespace galloper::channels {
namespace {

// The link is checked with the game locked, so that no sheet gets in after its seat has changed hands.
HttpResponse store_sheet(const ServerParts& server, const std::string& folder, const std::string& token,
                         const std::string& sheet) {
    Checked<hosting::HostedGame> hosted = open_hosted(server.options.context_in(folder));
    if (!hosted) throw MachineFailure(std::string(without_full_stop(hosted.error().text())));
    const std::vector<hosting::PlayerLink> links = hosting::read_access(folder).links;
    const auto link = std::ranges::find(links, token, &hosting::PlayerLink::token);
    if (link == links.end() || !hosting::is_live(*link, hosted->game())) return not_found();
    if (sheet.find(token) != npos || io::plain_text({"", sheet}).value_or("").find(token) != npos)
        return plain_response(
            mistake({"your sheet"}, "your secret link is in it, and others may read a sheet once the game is over",
                    "Take the link out.")
                .text(),
            HttpStatus::Refused);
    const Checked<std::string> receipt = hosting::take_sheet_from(*hosted, link->player, {"your sheet", sheet});
    return receipt ? plain_response(*receipt) : plain_response(receipt.error().text(), HttpStatus::Refused);
}

// The sheet has been committed before anything is said. If it was the last, the turn is played before the reply
// goes, so that the page then finds the next report.
HttpResponse take_sheet_by_link(ServerParts& server, const std::string& folder, const std::string& token,
                                const std::string& sheet) {
    const auto place = server.work.place_to_change(folder);
    HttpResponse response = store_sheet(server, folder, token, sheet);
    if (response.status == HttpStatus::Ok) server.rounds.play_what_is_due(folder);
    return response;
}

}  // namespace

HttpResponse answer_reader(ServerParts& server, const std::string& folder, const std::string& token,
                           const HttpRequest& request) {
    const Strings& path = request.path;
    const std::string route = path.size() > 2 ? path[2] : "";
    const std::string id = path.size() > 3 ? path[3] : "";
    if (path.size() > 4 || ((route == "sheet" || route == "file") && token.empty())) return not_found();
    if (request.method == "POST")
        return route == "sheet" && id.empty() ? take_sheet_by_link(server, folder, token, request.body)
                                              : not_found();
    if (route.empty() || route == "report") return server.games.page(folder, token, id);
    if (route == "file") return server.games.file(folder, token, id);

    const std::shared_ptr<const GameSnapshot> snapshot = server.games.snapshot_of(folder);
    const auto reader = snapshot->readers.find(token);
    if (reader == snapshot->readers.end()) return not_found();
    if (route == "state" && id.empty()) return json_response(reader->second.json);
    const ListedReport* report = reader->second.find(id);
    return route == "sheet" && report != nullptr && report->takes_sheet ? plain_response(report->sheet)
                                                                        : not_found();
}

}  // namespace galloper::channels
