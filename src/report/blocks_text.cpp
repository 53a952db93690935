#include "report/blocks_text.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"

namespace galloper {
namespace {

std::string count_of(int blocks, const TroopType& type) {
    return counted(blocks, type.name, type.name + "s");
}

std::string march_text(const Sighting& told) {
    const int entered = told.blocks.value_or(0);
    const Point to = told.to.value();
    const std::string hindrance = told.outcome == "held by enemy"     ? "halts as it nears the enemy"
                                  : told.outcome == "held by friends" ? "is held up by other troops"
                                  : told.outcome == "queued"          ? "has to wait its turn at the entry"
                                                                      : "";
    if (told.outcome == "held by enemy" && !told.from && entered > 0 && told.distance < 50_mil)
        return told.column + " cannot march on, with the enemy so near the entry. It could `materialize`.";
    Names deeds;

    if (told.distance >= 50_mil)
        deeds.push_back(fmt::format("{} {}\", to {}", told.from ? "marches" : "marches on for",
                                    about_inches(*told.distance), point_text(to)));
    if (!hindrance.empty()) deeds.push_back(hindrance);
    if (deeds.empty())
        deeds.emplace_back(told.action == "face"     ? "turns to face " + bearing_text(told.facing.value())
                           : told.action == "deploy" ? "deploys"
                                                     : "closes up");
    const bool came_on = entered > 0 && (told.from || told.distance >= 50_mil);
    return fmt::format("{} {}.{}", told.column, list_with(deeds, "and"),
                       came_on ? fmt::format(" {} on.", counted(entered, "block comes", "blocks come")) : "");
}

}  // namespace

std::string blocks_text(const View& view, const Sighting& told) {
    if (told.column.empty() && told.unit.unit && told.blocks) {
        const Unit& ally = view.units[*told.unit.unit];
        return fmt::format("{} ({})", ally.serial, count_of(*told.blocks, *ally.type));
    }
    if (!told.column.empty() || !told.unit.contact) return told.column;
    const Contact& contact = view.contacts[*told.unit.contact];
    if (contact.serial.empty() || !told.blocks) return "";
    return fmt::format("Serial {} ({})", contact.serial, count_of(*told.blocks, *contact.type));
}

std::string column_sentence(const Sighting& told) {
    if (told.action == "form") return fmt::format("{} takes up {}.", told.column, told.formation);
    if (told.action == "double up") return told.column + " doubles up.";
    if (told.action == "send") return fmt::format("{} sends blocks ahead, as {}.", told.column, told.place);
    if (told.action != "materialize") return march_text(told);
    return fmt::format("{} materializes with {}, at {}.", told.column,
                       counted(told.blocks.value_or(0), "block", "blocks"), point_text(told.to.value()));
}

std::string reveal_sentence(const View& view, const Sighting& told) {
    if (told.column.empty()) return blocks_text(view, told) + " is revealed, and those blocks leave the table.";
    const std::string why = told.action == "detected" ? " is detected, and" : "";
    const std::string how = !told.line.empty()          ? fmt::format(", by its line “{}”", told.line)
                            : told.action == "detected" ? ", by default"
                                                        : "";
    const std::string blocks = counted(told.blocks.value_or(0), "block", "blocks");
    if (told.units.empty())
        return fmt::format("{}{} drops {}{}, and puts down no troops.", told.column, why, blocks, how);
    return fmt::format("{}{} reveals {} in place of {}{}.{}", told.column, why, list_with(told.units, "and"),
                       blocks, how, told.outcome == "complete" ? " It has no more blocks on the table." : "");
}

std::string size_text(const View& view, const Column& column) {
    const auto head = std::ranges::find(view.units, column.files.front().block, &Unit::name);
    return count_of(static_cast<int>(column.files.size()), *head->type);
}

Names state_of(const View& view, const Serial& serial, const Column& column) {
    const auto is_waiting = [&](const Unit& unit) {
        return unit.presence == Presence::Awaited && unit.side == serial.side &&
               contains(column.files, unit.name, &File::block);
    };
    const auto waiting = std::ranges::count_if(view.units, is_waiting);
    Names state;
    if (serial.enters && serial.enters->chance < 100) {
        state.push_back(fmt::format("{}% a turn from turn {}, at {}", serial.enters->chance, serial.enters->turn,
                                    serial.enters->at));
    } else if (serial.enters && serial.enters->turn > view.turn) {
        state.push_back(fmt::format("due on turn {} at {}", serial.enters->turn, serial.enters->at));
    } else if (waiting > 0) {
        state.push_back(
            fmt::format("{} still to come on{}", waiting, serial.enters ? " at " + serial.enters->at : ""));
    }
    if (column.doubled) state.emplace_back("doubled up");
    if (column.time < 0) state.emplace_back("changing formation");
    if (column.errand) state.push_back("sent to " + point_text(*column.errand));
    return state;
}

std::vector<std::vector<ContactId>> block_groups(const View& view) {
    std::map<std::tuple<std::optional<Side>, std::string, Trace>, std::vector<ContactId>> by_serial;
    for (const ContactId id : view.contacts.ids()) {
        const Contact& contact = view.contacts[id];
        if (!contact.serial.empty() && !is_gone(contact))
            by_serial[{contact.side, contact.serial, contact.trace}].push_back(id);
    }
    std::vector<std::vector<ContactId>> groups;
    for (auto& [key, ids] : by_serial) {
        // The one that is furthest forward, the way that the first of them faces, speaks for the rest.
        const Pose first = view.contacts[ids.front()].pose;
        std::ranges::stable_sort(ids, std::greater(),
                                 [&](ContactId id) { return offset_from(first, view.contacts[id].pose.at).ahead; });
        groups.push_back(std::move(ids));
    }
    return groups;
}

}  // namespace galloper
