// Each reader may refuse its input, in words that can be printed. None may throw, hang or touch memory that it
// should not.

#include <cstdint>
#include <cstdlib>
#include <map>

#include "fog/observe.hpp"
#include "host/intake.hpp"
#include "mail/message.hpp"
#include "orders/read_order.hpp"
#include "orders/roll_call.hpp"
#include "post/petition.hpp"
#include "store/saved.hpp"
#include "store/scenario.hpp"

namespace galloper {
namespace {

void expect_readable(const Diagnostics& refusal) {
    ensure(refusal.errors() > 0 && is_utf8(refusal.text()), "a refusal gives a cause, as text");
}

// The first player's, in a small battle by each of three kinds of rules. A sheet's `game` is its scenario.
const std::vector<View>& views() {
    static const std::vector<View> all = [] {
        std::vector<View> made;
        for (const char* name : {"tutorial", "approach", "maida"}) {
            const Node root = find_scenario(name).and_then(parse_scenario).value();
            Diagnostics warnings;
            made.push_back(
                observe(open_battle(read_scenario(whole_file(root, warnings), {name}).value(), {}), {0}));
        }
        return made;
    }();
    return all;
}

void take_as_sheet(const std::string& bytes) {
    static const Templates templates = Templates::built_in();
    const auto named =
        std::ranges::find_if(views(), [&](const View& view) { return bytes.find(view.setting->game) != nowhere; });
    const View& view = named == views().end() ? views().front() : *named;
    const Checked<Handed> handed =
        take_pasted_sheet({"sheet", bytes}, [&](const Document& sheet) { return take_sheet(view, sheet); });
    if (!handed) return expect_readable(handed.error());
    ensure(take_stored_sheet(view, handed->sheet).has_value(), "a sheet that is accepted can be played");
    ensure(is_utf8(receipt_of(view, handed->accepted, templates)), "a receipt is text");
}

void take_as_order(const std::string& bytes) {
    static const std::array<RollCall, 3> rolls{RollCall(views()[0]), RollCall(views()[1]), RollCall(views()[2])};
    const std::string text = plain_text({"order", bytes}).value_or("");
    for (std::size_t i = 0; i < rolls.size(); ++i) {
        const View& view = views()[i];
        for (const std::string& name :
             {view.units.front().name, view.serials.empty() ? view.units.back().name : view.serials.front().name}) {
            const Addressee* to = rolls.at(i).find(name);
            if (to == nullptr) continue;
            const auto line = read_order(rolls.at(i), *to, text);
            ensure(line || (!line.error().cause.empty() && is_utf8(line.error().cause + line.error().remedy)),
                   "a slip has a cause");
        }
    }
}

// Whatever follows a form feed is the CSV file that the scenario may name. No other file is opened.
void take_as_scenario(const std::string& bytes) {
    const std::size_t feed = std::min(bytes.find('\f'), bytes.size());
    Founding founding{"fuzz"};
    founding.find_units = [&](const Phrase& /*name*/, Side /*side*/) {
        return Document{"units.csv", bytes.substr(std::min(feed + 1, bytes.size()))};
    };
    founding.find_rules = [](const Phrase& name) -> Checked<Rules> {
        static std::map<std::string, Rules> books;
        if (std::ranges::count(built_in_rule_sets(), name.text) == 0)
            return refuse(name.origin, "no such rules", "Use others.");
        Rules& rules = books[name.text];
        return rules ? rules : rules = load_rules(name).value();
    };
    const Checked<Node> root = parse_scenario({"scenario", bytes.substr(0, feed)});
    if (!root) return expect_readable(root.error());
    Diagnostics diagnostics;
    std::optional<World> table = read_scenario(whole_file(*root, diagnostics), founding);
    if (!table) return expect_readable(diagnostics);
    const World world = open_battle(std::move(*table), {});
    const std::string state = save_state(world);
    ensure(save_state(load_game(save_game(world, {}), state).world) == state,
           "a table that is accepted can be stored");
}

void take_as_mail(const std::string& bytes) {
    const Petition petition = petition_in(read_message(bytes));
    const Expectation expected{1};
    if (fresh_sheets(petition, expected).empty()) return;
    const Checked<Candidate> meant = sheet_meant(petition, expected);
    if (!meant) return expect_readable(meant.error());
    const Checked<Accepted> accepted = take_sheet(views().front(), {"mail", meant->cutting.text});
    if (!accepted) expect_readable(accepted.error());
}

}  // namespace
}  // namespace galloper

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace galloper;
    static const auto target = [] {
        const std::map<std::string, void (*)(const std::string&)> targets{{"sheet", take_as_sheet},
                                                                          {"order", take_as_order},
                                                                          {"scenario", take_as_scenario},
                                                                          {"mail", take_as_mail}};
        const char* name = std::getenv("GALLOPER_FUZZ_TARGET");
        ensure(name != nullptr && targets.contains(name), "GALLOPER_FUZZ_TARGET is sheet, order, scenario or mail");
        return targets.at(name);
    }();
    target({reinterpret_cast<const char*>(data), size});
    return 0;
}
