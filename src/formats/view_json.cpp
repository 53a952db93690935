#include "formats/view_json.hpp"

#include "core/text.hpp"
#include "formats/fields.hpp"

namespace galloper {

void describe(auto& io, Is<Roll> auto& roll) {
    io("phase", roll.phase);
    io("purpose", roll.purpose);
    io("unit", roll.unit);
    io("index", roll.index);
    io("faces", roll.faces);
    io("value", roll.value);
    io.some("player", roll.player);
}

void describe(auto& io, Is<Adjustment> auto& adjustment) {
    io("name", adjustment.name);
    io("add", adjustment.add);
}

void describe(auto& io, Is<Question> auto& question) {
    io("unit", question.unit);
    io("enemies", question.foes);
    io("options", question.options);
}

void describe(auto& io, Is<Pause> auto& pause) {
    io("phase", pause.phase);
    io("step", pause.call);
    io("checkoff", pause.checks);
    io("questions", pause.questions);
}

void describe(auto& io, Is<PassedLine> auto& passed) {
    io("line", passed.line);
    io("why", passed.why);
}

void describe(auto& io, Is<Sighting> auto& sighting) {
    io("phase", sighting.phase);
    io("kind", sighting.kind);
    io.some("unit", sighting.unit);
    io.some("other", sighting.other);
    io.some("action", sighting.action);
    io.some("outcome", sighting.outcome);
    io.some("place", sighting.place);
    io.some("formation", sighting.formation);
    io.some("from", sighting.from);
    io.some("to", sighting.to);
    io.some("facing", sighting.facing);
    io.some("distance", sighting.distance);
    io.some("losses", sighting.losses);
    io.some("morale", sighting.morale);
    io.some("score", sighting.score);
    io.some("odds", sighting.odds);
    io.some("rolls", sighting.rolls);
    io.some("modifiers", sighting.modifiers);
    io.some("options", sighting.options);
    io.some("line", sighting.line);
    io.some("source", sighting.source);
    io.some("passed", sighting.passed);
    io.some("hits", sighting.hits);
    io.some("column", sighting.column);
    io.some("blocks", sighting.blocks);
    io.some("units", sighting.units);
    io.some("number", sighting.number);
    io.some("own_losses", sighting.own_losses);
}

void describe(auto& io, Is<Posture> auto& posture) {
    io("at", posture.pose.at);
    io("facing", posture.pose.facing);
    io("front", posture.size.front);
    io("depth", posture.size.depth);
    io("formation", posture.formation);
    io.some("status", posture.status);
    io.some("faded", posture.faded);
    io.some("stands", posture.stands);
}

void describe(auto& io, Is<Figure> auto& figure) {
    io("unit", figure.who);
    io("was", figure.was);
}

void describe(auto& io, Is<Prizes> auto& prizes) {
    io("holders", prizes.holders);
    io.some("guns", prizes.guns);
}

void describe(auto& io, Is<Frame> auto& frame) {
    io("phase", frame.phase);
    io("changed", frame.changed);
    io.some("prizes", frame.prizes);
    io.some("terrain", frame.terrain);
}

// Units and contacts come before the events that speak of them.
void describe(auto& io, Is<View> auto& view) {
    io("turn", view.turn);
    io("player", view.player);
    io("side", view.side);
    io("red", view.red);
    io("was_red", view.was_red);
    io("result", view.result);
    io("missing", view.missing);
    io("holders", view.holders);
    io.some("key", view.key);
    io.some("salt", view.salt);
    io.some("mask", view.mask);
    io("briefing", view.briefing);
    io("commands", view.commands);
    io("units", view.units);
    io("serials", view.serials);
    io("march_orders", view.march_orders);
    io("contacts", view.contacts);
    io.some("armies", view.armies);
    io.some("guns", view.trophies);
    io("events", view.events);
    io("frames", view.frames);
    io("orders", view.standing);
    io("dice", view.dice);
    io.some("pause", view.pause);
    io.some("notices", view.notices);
    io.some("messages", view.post);
    io.some("dispatches", view.rides);
    io.some("earlier_battles", view.chapters);
}

std::string view_to_json(const View& view) {
    Json json = versioned(report_format);
    const Context context{view.setting.get(), &view};
    Writer writer(context, json);
    describe(writer, view);
    for (const ContactId id : view.contacts.ids()) {
        Json::binary_t& contact = json["contacts"][id.index].get_binary();
        const std::string label = R"(,"label":")" + label_of(id) + '"';
        contact.insert(contact.end() - 1, label.begin(), label.end());
    }
    write_setting(*view.setting, json);
    return one_a_line(json);
}

View view_from_json(std::string_view text, const std::shared_ptr<const Setting>& setting) {
    // A whole game's reports are a list, with the latest last.
    const Json history =
        text.substr(0, text.find('{')).find('[') != nowhere ? Json::parse(text, nullptr, false) : Json();
    const Json json = parse_stored(history.is_array() && !history.empty() ? history.back().dump() : text,
                                   "the report", report_format);
    try {
        View view{.setting = setting ? setting : read_setting(json)};
        decode({view.setting.get(), &view}, json, view);
        return view;
    } catch (const Json::exception& error) {
        throw MachineFailure(std::string("the report is damaged: ") + error.what());
    }
}

}  // namespace galloper
