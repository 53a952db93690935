#include "game/audit/dice_audit.hpp"

#include <fmt/core.h>

#include <set>

#include "base/core/lists.hpp"
#include "base/dice/key_derivation.hpp"
#include "battle/turn/turn_dice.hpp"
#include "game/paths.hpp"
#include "io/json/saved_game.hpp"
#include "io/json/view_json.hpp"
#include "report/page/read_report.hpp"
#include "report/report.hpp"

namespace galloper::game {
namespace {

class DiceChecker {
public:
    explicit DiceChecker(const HeldReport& report) : report_(report), view_(report.view) {}

    [[nodiscard]] const Diagnostics& findings() const { return findings_; }

    void check_commitments(const View& previous) {
        for (const DiceRecord& record : view_.dice) {
            const DiceRecord* earlier = find_dice(previous.dice, record.side, record.player);
            const auto secret = from_hex(record.secret);
            if (earlier == nullptr || !secret || to_hex(commitment_to(*secret)) != earlier->next)
                add_finding("this turn's secret is not the one that the last report was committed to");
        }
    }

    void check_salt(const std::string& sent) {
        const auto was_used = [&](const DiceRecord& record) {
            return contains(record.salts, to_hex(salt_hash(sent, view_.mask)));
        };
        if (!sent.empty() && !std::ranges::all_of(view_.dice, was_used)) {
            add_finding(fmt::format("your salt, `{}`, was not stirred into the dice", sent));
        } else if (sent != view_.salt) {
            add_finding(fmt::format("the report gives your salt as `{}`, and you sent `{}`", view_.salt, sent));
        }
    }

    int check_rolls() {
        for (const ObservedEvent& event : view_.events) {
            for (const Roll& roll : event.rolls) ++shown_[{roll.phase, roll.unit}];
        }
        int checked = 0;
        for (const ObservedEvent& event : view_.events) {
            for (const Roll& roll : event.rolls) check(event, roll);
            checked += static_cast<int>(event.rolls.size());
        }
        return checked;
    }

    // What the player reads must be what was checked.
    void check_page() {
        std::multiset<Strings> expected;
        for (Strings& line :
             report::rolls_printed_in(report::html_report(view_, report::Templates::built_in()), view_.turn))
            expected.insert(std::move(line));
        const std::size_t all = expected.size();
        const std::vector<Strings> printed = report::rolls_printed_in(report_.document.bytes, view_.turn);
        for (const Strings& line : printed) {
            if (!expected.extract(line))
                add_finding(fmt::format("the page prints a roll, with the figures {}, that is not in its data",
                                        join(line, ", ")));
        }
        if (!printed.empty() && printed.size() < all) add_finding("the page leaves out a roll that is in its data");
    }

private:
    void add_finding(std::string cause) {
        findings_.error({report_.document.name}, std::move(cause),
                        "Keep both reports as they are, and ask the umpire to explain.");
    }

    [[nodiscard]] std::optional<Digest> key_of(Side side, const std::string& player) const {
        const DiceRecord* record = find_dice(view_.dice, side, player);
        const auto secret = record == nullptr ? std::nullopt : from_hex(record->secret);
        if (!secret) return std::nullopt;
        std::vector<Digest> salts;
        for (const std::string& salt : record->salts) salts.push_back(from_hex(salt).value_or(Digest{}));
        return turn_key(*secret, salts);
    }

    // An umpire who could choose a roll's name, number or die could choose its value.
    void check(const ObservedEvent& event, const Roll& roll) {
        const PerSide<std::string>& sides = view_.setting->sides;
        const Unit* unit = event.unit.unit ? &view_.units[*event.unit.unit] : nullptr;
        const Side side = unit != nullptr ? unit->side : roll.unit == sides.first ? Side::First : Side::Second;
        const auto key = key_of(side, roll.player);
        const std::string what =
            fmt::format("the {} roll for {} in phase {}", word(roll.purpose), roll.unit, roll.phase);
        if (!key ||
            roll.unit != (unit == nullptr                  ? sides[side]
                          : event.is<observed::Collapse>() ? unit->command
                                                           : unit->name) ||
            roll.phase != event.phase || !may_have_roll_for(event, roll.purpose) ||
            roll.faces != faces_for(view_.rules(), roll.purpose) || roll.index < 0 ||
            roll.index >= shown_.at({roll.phase, roll.unit})) {
            add_finding(what + " is not the roll that was due");
        } else if (const int due = keyed_roll(*key, roll); due != roll.value) {
            add_finding(fmt::format("{} is shown as {}, but the dice give {}", what, roll.value, due));
        }
    }

    const HeldReport& report_;
    const View& view_;
    Diagnostics findings_;
    // The number of rolls that the report shows, by phase and unit.
    std::map<std::pair<std::string, std::string>, int> shown_;
};

std::optional<Diagnostics> mismatch_of(const HeldReport& report, const HeldReport& previous) {
    const View& now = report.view;
    const View& then = previous.view;
    if (then.setting->game == now.setting->game && then.setting->battle == now.setting->battle &&
        then.setting->title == now.setting->title && then.player == now.player && then.turn + 1 == now.turn)
        return std::nullopt;
    return mistake(
        {previous.document.name},
        fmt::format("this is {}'s report after turn {} of `{}`, and {} is {}'s after turn {} of `{}`", then.player,
                    then.turn, then.setting->game, report.document.name, now.player, now.turn, now.setting->game),
        "Give `--previous` the same player's report from one turn earlier.");
}

}  // namespace

Checked<int> audit_dice(const HeldReport& report, const std::optional<HeldReport>& previous,
                        const std::optional<std::string>& salt) {
    if (report.view.dice.empty())
        return refuse({report.document.name}, "this report has no dice in it", "Give a player's own report.");
    if (report.view.pause)
        return refuse({report.document.name},
                      "this report is from a pause, and a turn's secret is given only when it ends",
                      "Give the report from the end of that turn, which has the same rolls.");
    if (!previous && report.view.turn > 0) {
        return refuse({report.document.name}, "its dice cannot be checked without the report before it",
                      fmt::format("Add `--previous` and your report after turn {}.", report.view.turn - 1));
    }
    if (const auto mismatch = previous ? mismatch_of(report, *previous) : std::nullopt) return refuse(*mismatch);
    DiceChecker audit(report);
    if (previous) audit.check_commitments(previous->view);
    audit.check_salt(salt.value_or(report.view.salt));
    const int rolls = audit.check_rolls();
    if (audit.findings().errors() == 0 && !report.document.bytes.empty()) audit.check_page();
    if (audit.findings().errors() > 0) return refuse(audit.findings());
    return rolls;
}

Checked<int> audit_turn(const Archive& before, const Archive& after) {
    const auto audit = [&](const std::string& viewer) {
        const std::string path = paths::report(viewer, "json");
        const auto held = [&](const Archive& archive) {
            return HeldReport{{path, ""}, io::view_from_json(archive.read_required(path))};
        };
        const HeldReport report = held(after);
        return audit_dice(report, report.view.turn > 0 ? std::optional(held(before)) : std::nullopt, std::nullopt);
    };
    const io::SavedGame saved = before.saved_game();
    for (const DiceRecord& record : io::view_from_json(after.read_required(paths::report(umpire, "json"))).dice) {
        const std::optional<Digest> secret = from_hex(record.secret);
        if (!secret || to_hex(commitment_to(*secret)) !=
                           battle::next_commitment(saved.world, saved.secret, {record.side, record.player}))
            return refuse({paths::state}, "its secret does not come from the game's",
                          "Restore the game from a copy.");
    }
    for (const std::string& player : after.entry().issued) {
        if (Checked<int> rolls = audit(player); !rolls) return rolls;
    }
    return audit(std::string(umpire));
}

}  // namespace galloper::game
