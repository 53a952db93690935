#include "apps/page_engine/desk.hpp"

#include <fmt/core.h>

#include "apps/page_engine/common_desk.hpp"
#include "apps/page_engine/edit_sheet.hpp"
#include "base/core/lists.hpp"
#include "io/json/json_fields.hpp"
#include "orders/blocks/check_block_orders.hpp"
#include "orders/check/check_dialogue.hpp"
#include "orders/check/prefilled_sheet.hpp"
#include "orders/language/vocabulary.hpp"
#include "orders/verbs/verb_table.hpp"
#include "report/map/piece_tags.hpp"
#include "report/text/blocks_text.hpp"

namespace galloper::apps {
namespace {

std::string state_of(const Unit& unit) {
    Strings words{unit.type->name};
    if (!is_commander(unit)) {
        words.insert(words.end(), {strength_text(*unit.type, strength(unit)), fmt::format("morale {}", unit.morale),
                                   is_hidden(unit) ? "hidden in " + unit.serial : unit.formation->name});
    }
    add_all(words, words_for(unit.status));
    if (!on_table(unit) && unit.enters) words.push_back("due at " + unit.enters->at);
    return join(words, ", ");
}

// The fields from which the page draws how far troops can move, charge and fire.
void write_reach(io::JsonWriter& json, const RuleBook& rules, const Body& body, Length move) {
    json("at", body.pose().at);
    json("facing", body.pose().facing);
    json("front", body.footprint.size().front);
    json("depth", body.footprint.size().depth);
    json("move", move);
    json("charge", charge_reach(rules, body));
    json("range", fire_range(body));
    json("arc", arc_of(body));
    if (body.type->is_block) json("detection", rules.blocks.value().detected_within);
}

// An enemy of unknown type is given the longest reach that his arm has.
void write_reaches(io::JsonWriter& json, const View& view) {
    const RuleBook& rules = view.rules();
    for (const FriendId id : view.units.ids()) {
        const Unit& unit = view.units[id];
        if (!on_table(unit)) continue;
        const Serial* serial = is_block(unit) ? find_named(view.serials, unit.serial) : nullptr;
        const Length move =
            serial != nullptr ? serial->rates.off_road / std::ssize(rules.phases) : phase_move(body_of(unit));
        json(report::tag_of({.unit = id}), [&] { write_reach(json, rules, body_of(unit), move); });
    }
    for (const ContactId id : view.contacts.ids()) {
        if (is_gone(view.contacts[id])) continue;
        const Body body = body_of(rules, view.contacts[id]);
        json(label_of(id),
             [&] { write_reach(json, rules, body, body.type->is_block ? Length() : phase_move(body)); });
    }
}

// The page treats a column as a unit that has no check-off, and that is selected by clicking any of its blocks.
void write_column(io::JsonWriter& json, const View& view, const Serial& serial, const Column& column) {
    const Unit& head = *find_named(view.units, column.files.front().block);
    Strings state = report::column_state_of(view, serial, column);
    state.insert(state.begin(), {report::size_text(view, column), head.formation->name});
    json("name", column.name);
    json("tags", report::tags_of(view, serial, column));
    json("command", std::string());
    json("checks", 0);
    json("state", join(state, ", "));
    json("hides", serial.troops);
}

void write_troops(io::JsonWriter& json, const View& view) {
    for (const Serial& serial : view.serials) {
        for (const Column& column : serial.columns) {
            if (serial.player == view.player && !column.files.empty())
                json.item([&] { write_column(json, view, serial, column); });
        }
    }
    for (const FriendId id : view.units.ids()) {
        const Unit& unit = view.units[id];
        if (is_block(unit) || !view.orders(unit)) continue;
        json.item([&] {
            json("name", unit.name);
            json("tags", Strings{report::tag_of({.unit = id})});
            json("command", unit.command);
            json("checks", orders::checks_for(view.rules(), unit));
            json("state", view.turn < 0 ? unit.type->name : state_of(unit));
        });
    }
}

// The places of the wanted actions in the vocabulary's list.
template <class Wanted>
std::vector<std::size_t> actions_where(const orders::Vocabulary& vocabulary, Wanted wanted) {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < vocabulary.actions.size(); ++i) {
        if (wanted(vocabulary.actions[i])) indices.push_back(i);
    }
    return indices;
}

// The enemy may have blocks that this player knows nothing of, so any unit may want a list for displacement.
void write_occasions(io::JsonWriter& json, const RuleBook& rules, const orders::Vocabulary& vocabulary) {
    for (const orders::Occasion occasion : all_values<orders::Occasion>()) {
        if (!is_played(rules, occasion)) continue;
        const auto wanted = [&](const orders::OrderPattern& action) {
            return orders::suits(occasion, action.verb.value()) && action.formation == nullptr &&
                   !action.pattern.starts_with("rally") &&
                   (occasion != orders::Occasion::BeingHit || action.pattern.find("PLACE") == npos);
        };
        json(word(occasion), [&] {
            json("actions", actions_where(vocabulary, wanted));
            json("serials_only", occasion == orders::Occasion::Detection);
        });
    }
}

void write_question(io::JsonWriter& json, const View& view, PauseStep step, const Question& question) {
    Strings enemies;
    for (const Party& enemy : question.foes) enemies.push_back(report::tag_of(enemy));
    json("unit", view.units[question.unit.unit.value()].name);
    json("enemies", enemies);
    json.list("options", [&] {
        for (const ObservedOption& option : question.options) {
            Strings answers;
            for (const Answer& answer : option.answers) answers.push_back(answer_text(view, answer));
            json.item([&] {
                io::describe(json, option);
                if (step == PauseStep::Answers) json("cue", orders::cue_for(question, option));
                json("would", answers);
            });
        }
    });
}

void write_pause(io::JsonWriter& json, const View& view, const Pause& pause) {
    json("phase", pause.phase);
    json("step", pause.call);
    json.list("questions", [&] {
        for (const Question& question : pause.questions)
            json.item([&] { write_question(json, view, pause.call, question); });
    });
    json("priorities", priorities_text(view));
}

void write_desk(io::JsonWriter& json, const orders::NameIndex& names) {
    const View& view = names.view();
    const orders::Vocabulary vocabulary = orders::vocabulary_for(view);
    orders::SheetDraft draft = orders::prefill(orders::NameIndex(view));
    draft.orders = as_the_page_keeps(names, std::move(draft.orders));
    write_common_desk(json, view, vocabulary, draft);
    json("phases", view.rules().phases);
    json("contacts", [&] {
        for (const ContactId id : view.contacts.ids()) json(label_of(id), contact_text(id, view.contacts[id]));
    });
    json("occasions", [&] { write_occasions(json, view.rules(), vocabulary); });
    json.list("troops", [&] { write_troops(json, view); });

    if (view.pause) json("pause", [&] { write_pause(json, view, *view.pause); });
    if (view.open_turn() == 0) json("setUp", view.march_orders.set_up.value_or(SetUp()));
}

// A dialogue is about one action in one phase. An action that needs no blank filled can be tried in full.
bool suits_dialogue(const orders::NameIndex& names, const std::string& name, const orders::OrderPattern& action) {
    const Verb verb = action.verb.value();
    if (orders::is_task(verb) || orders::has_trait(verb, orders::VerbTrait::DoneOnce) ||
        orders::has_trait(verb, orders::VerbTrait::Manoeuvre) || verb == Verb::KeepStation)
        return false;
    const std::string bare = action.pattern.substr(0, action.pattern.find(" ["));
    return fold(bare) != bare || !objection_to_line(names, name, bare);
}

}  // namespace

std::string desk_json(const View& view, const orders::NameIndex* names) {
    io::JsonWriter json({view.setting.get(), &view});
    return json.on_one_line([&] {
        json("reaches", [&] { write_reaches(json, view); });
        if (names != nullptr) write_desk(json, *names);
    });
}

std::string menu_json(const orders::NameIndex& names, const std::string& name) {
    const View& view = names.view();
    const orders::Addressee& to = *names.address(name).value();
    const bool is_dialogue = view.pause && view.pause->is_dialogue();
    const auto is_offered = [&](const orders::OrderPattern& action) {
        return std::ranges::any_of(to.troops,
                                   [&](const Unit* unit) { return orders::suits(action, *unit->type); }) &&
               (!is_dialogue || suits_dialogue(names, name, action));
    };
    Strings reactions{"if enemy cavalry charges: form square", "if enemy charges: charge",
                      "if enemy in range: fire", "if shaken: fall back"};
    std::erase_if(reactions, [&](const std::string& line) {
        return is_dialogue || to.serial != nullptr || objection_to_line(names, name, line);
    });
    Strings doctrine;
    for (const Line& line : to.unit != nullptr ? doctrine_for(view.rules(), *to.unit->type) : std::vector<Line>())
        doctrine.push_back(line.text);
    io::JsonWriter json;
    return json.on_one_line([&] {
        json("actions", actions_where(orders::vocabulary_for(view), is_offered));
        json("reactions", reactions);
        json("doctrine", doctrine);
    });
}

}  // namespace galloper::apps
