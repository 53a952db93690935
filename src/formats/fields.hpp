#pragma once

// The JSON fields of what reports and saved games both hold. They are a contract: add to them, never rename.

#include "formats/codec.hpp"

namespace galloper {

void describe(auto& io, Is<Feature> auto& feature) {
    io.some("name", feature.name);
    io("kind", feature.kind);
    io("shape", feature.shape);
    io("points", feature.points);
    io.some("height", feature.height);
}

void describe(auto& io, Is<Entrance> auto& entrance) {
    io("turn", entrance.turn);
    io("at", entrance.at);
    io("chance", entrance.chance);
}

void describe(auto& io, Is<Station> auto& station) {
    io("step", station.step);
    io("at", station.at);
    io.some("facing", station.facing);
    io.some("at_an_end", station.at_an_end);
}

void describe(auto& io, Is<Memo> auto& memo) {
    io("line", memo.line);
    io("step", memo.step);
    io.some("passed", memo.passed);
    io("gone", memo.gone);
    io.some("stations", memo.stations);
    io.some("pace", memo.pace);
}

void describe(auto& io, Is<Doings> auto& doings) {
    io.some("moved", doings.moved);
    io.some("has_fired", doings.has_fired);
    io.some("holds_fire", doings.holds_fire);
    io.some("fought", doings.fought);
    io.some("reformed", doings.reformed);
    io.some("left_road", doings.left_road);
    io.some("cannot_attack", doings.cannot_attack);
    io.some("withdrew", doings.withdrew);
    io.some("tested", doings.tested);
    io.some("has_leave", doings.has_leave);
    io.some("struck_out", doings.struck_out);
    io.some("sides_fired", doings.sides_fired);
    io.some("began", doings.began);
    io.some("losses", doings.losses);
    io.some("move_left", doings.move_left);
}

template <class Io>
void describe(Io& io, Is<Unit> auto& unit) {
    const Doings& done = unit.doings;
    // Only in mid-turn.
    std::optional<Doings> doings = done.began || done.move_left || done.moved ? std::optional(done) : std::nullopt;
    std::optional<Point> at = on_table(unit) ? std::optional(unit.pose.at) : std::nullopt;
    int total = strength(unit);
    std::optional<Point> last_at = unit.presence == Presence::Unseen ? std::optional(unit.pose.at) : std::nullopt;
    std::optional<int> morale = unit.seen ? std::nullopt : std::optional(unit.morale);
    io("name", unit.name);
    io("side", unit.side);
    io("type", unit.type);
    io("at", at);
    io("facing", unit.pose.facing);
    io("formation", unit.formation);
    io("strength", total);
    io("morale", morale);
    io("status", unit.status);
    io("presence", unit.presence);
    io("player", unit.player);
    io("stands", unit.stands);
    io("full_strength", unit.full_strength);
    io("full_morale", unit.full_morale);
    io.some("command", unit.command);
    io.some("nation", unit.nation);
    io.some("quality", unit.quality);
    io.some("enters", unit.enters);
    io.some("joined", unit.joined);
    io.some("memos", unit.memos);
    io.some("serial", unit.serial);
    std::optional<int> full_stands = unit.full_stands > 1 ? std::optional(unit.full_stands) : std::nullopt;
    io.some("full_stands", full_stands);
    io.some("has_elite", unit.has_elite);
    io.some("parent", unit.parent);
    io.some("rating", unit.rating);
    io.some("seen", unit.seen);
    io.some("last_seen_at", last_at);
    io.some("this_turn", doings);
    if constexpr (Io::reads) {
        unit.full_stands = full_stands.value_or(1);
        unit.pose.at = at.value_or(last_at.value_or(Point{}));
        unit.morale = morale.value_or(unit.full_morale);
        unit.doings = doings.value_or(Doings());
    }
}

void describe(auto& io, Is<File> auto& file) {
    io("block", file.block);
    io("behind", file.behind);
}

void describe(auto& io, Is<Column> auto& column) {
    io("name", column.name);
    io("files", column.files);
    io("trail", column.trail);
    io.some("doubled", column.doubled);
    io.some("errand", column.errand);
    io.some("memos", column.memos);
    io.some("time", column.time);
}

void describe(auto& io, Is<MarchRates> auto& rates) {
    io("off_road", rates.off_road);
    io("road", rates.road);
}

void describe(auto& io, Is<Serial> auto& serial) {
    io("name", serial.name);
    io("side", serial.side);
    io("player", serial.player);
    io("troops", serial.troops);
    io("rates", serial.rates);
    io.some("enters", serial.enters);
    io("columns", serial.columns);
}

void describe(auto& io, Is<SetUp> auto& set_up) {
    io("zone", set_up.zone);
    io("entries", set_up.entries);
    io.some("dummies", set_up.dummies);
}

void describe(auto& io, Is<MarchOrders> auto& orders) {
    io.some("set_up", orders.set_up);
    io.some("foot", orders.foot);
    io.some("mounted", orders.mounted);
}

void describe(auto& io, Is<Contact> auto& contact) {
    io.some("name", contact.name);
    io.some("type", contact.type);
    io("arm", contact.arm);
    io("at", contact.pose.at);
    io("facing", contact.pose.facing);
    io("formation", contact.formation);
    io("strength", contact.strength);
    io("status", contact.status);
    io("front", contact.size.front);
    io("depth", contact.size.depth);
    io("state", contact.trace);
    io("turn", contact.turn);
    io("phase", contact.phase);
    io.some("was", contact.was);
    io.some("serial", contact.serial);
    io.some("side", contact.side);
    io.some("stands", contact.stands);
}

void describe(auto& io, Is<ArmyState> auto& army) {
    io("side", army.side);
    io("state", army.spirit);
    io.some("points", army.points);
    io.some("lost", army.lost);
    io.some("must_test", army.must_test);
    io.some("clock", army.clock);
}

void describe(auto& io, Is<Trophy> auto& guns) {
    io.some("battery", guns.battery);
    io("side", guns.side);
    io("models", guns.models);
    io("at", guns.pose.at);
    io("facing", guns.pose.facing);
    io("front", guns.size.front);
    io("depth", guns.size.depth);
    io("captured", guns.captured);
}

void describe(auto& io, Is<Command> auto& command) {
    io("name", command.name);
    io("side", command.side);
    io.some("under", command.under);
    io.some("exhaustion", command.exhaustion);
    io.some("player", command.player);
}

void describe(auto& io, Is<WrittenCheck> auto& check) {
    io("name", check.name);
    io("phases", check.phases);
}

void describe(auto& io, Is<WrittenList> auto& list) {
    io("phases", list.phases);
    io("lines", list.lines);
}

void describe(auto& io, Is<WrittenDeclaration> auto& declaration) {
    io("name", declaration.name);
    io("lists", declaration.lists);
}

void describe(auto& io, Is<WrittenOrders> auto& orders) {
    io("checkoff", orders.checkoff);
    io("declarations", orders.declarations);
    io.some("until", orders.until.text);
    io.some("deputy", orders.deputy.text);
    io.some("waive", orders.waive.text);
}

void describe(auto& io, Is<Missive> auto& missive) {
    io("from", missive.from);
    io("to", missive.to);
    io("turn", missive.turn);
    io("text", missive.text);
    io.some("sketch", missive.has_sketch);
    io.some("captured", missive.captured);
}

void describe(auto& io, Is<Ride> auto& ride) {
    io("number", ride.number);
    io("message", ride.missive);
    io("state", ride.whereabouts);
    io.some("at", ride.at);
    io.some("reader", ride.reader);
    io.some("held", ride.held);
}

void describe(auto& io, Is<Service> auto& service) {
    io("unit", service.unit);
    io("began", service.began);
    io("ended", service.ended);
    io("returned", service.returned);
    io.some("remark", service.remark);
}

void describe(auto& io, Is<Chapter> auto& chapter) {
    io("name", chapter.name);
    io("turns", chapter.turns);
    io("result", chapter.result);
    io("units", chapter.services);
}

void describe(auto& io, Is<Proviso> auto& proviso) {
    io("unit", proviso.unit);
    io("option", proviso.option);
    io("answer", proviso.answer);
}

void describe(auto& io, Is<Answer> auto& answer) {
    io("unit", answer.unit);
    io("action", answer.action);
    io.some("unless", answer.unless);
}

void describe(auto& io, Is<Offer> auto& offer) {
    io("action", offer.action);
    io.some("target", offer.target);
    io("answers", offer.answers);
    io("picked", offer.picked);
    io.some("line", offer.line);
    io.some("priority", offer.priority);
}

void describe(auto& io, Is<DiceRecord> auto& record) {
    io("side", record.side);
    io.some("player", record.player);
    io("secret", record.secret);
    io("salts", record.salts);
    io("next", record.next);
}

void describe(auto& io, Is<Score> auto& score) {
    int points = score.points();
    io("points", points);
    io("objectives", score.objectives);
    io("objective_points", score.objective_points);
    io("enemy_losses", score.enemy_losses);
    io("loss_points", score.loss_points);
}

template <class Io>
void describe(Io& io, Is<Result> auto& result) {
    std::vector<Score> scores{result.scores.first, result.scores.second};
    io("winner", result.winner);
    io("ending", result.ending);
    io("scores", scores);
    io.some("grade", result.grade);
    io.some("leads_to", result.leads_to);
    if constexpr (Io::reads) result.scores = {scores.at(0), scores.at(1)};
}

// The setting's fields stand at the top level of a report and of a game's own file.
void write_setting(const Setting& setting, Json& json);
std::shared_ptr<const Setting> read_setting(const Json& json);

}  // namespace galloper
