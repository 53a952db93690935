#include "view/ally.hpp"

#include "drill/body.hpp"
#include "drill/stands.hpp"

namespace galloper {

Unit as_seen_by_ally(const Unit& unit, int turn) {
    Unit seen{.name = unit.name,
              .side = unit.side,
              .player = unit.player,
              .command = unit.command,
              .type = unit.type,
              .formation = unit.formation,
              .presence = unit.presence,
              .pose = unit.pose,
              .stands = shown_stands(unit),
              .morale = unit.type->morale,
              .full_morale = unit.type->morale,
              .status = visible_among(unit.status),
              .enters = on_table(unit) ? std::nullopt : unit.enters,
              .serial = is_block(unit) || is_hidden(unit) ? unit.serial : "",
              .full_stands = unit.type->per_stand > 0 ? unit.full_stands : 1,
              .seen = turn};
    if (seen.stands.empty() && !unit.stands.empty()) seen.stands = {apparent_strength(*unit.type, strength(unit))};
    seen.full_strength = std::max(strength(seen), 1);
    return seen;
}

}  // namespace galloper
