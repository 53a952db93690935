#include "store/saved.hpp"

#include "formats/fields.hpp"

namespace galloper {

// Ids are places in a list, so a file names the unit instead.
struct UnitName {
    Side side = Side::First;
    std::string name;
};

struct SavedMelee : Melee {
    UnitName attacker_name;
    UnitName defender_name;
};

struct SavedContact : Contact {
    std::string unit;
};

void describe(auto& io, Is<UnitName> auto& unit) {
    io("side", unit.side);
    io("name", unit.name);
}

void describe(auto& io, Is<SavedMelee> auto& melee) {
    io("attacker", melee.attacker_name);
    io("defender", melee.defender_name);
    io("aspect", melee.aspect);
    io("first_round", melee.first_round);
    io("both_charged", melee.both_charged);
    io("in_the_open", melee.in_the_open);
}

template <class Io, Is<SavedContact> T>
void describe(Io& io, T& contact) {
    io("unit", contact.unit);
    describe(io, static_cast<std::conditional_t<Io::reads, Contact, const Contact>&>(contact));
}

void describe(auto& io, Is<Docket> auto& docket) {
    io("player", docket.player);
    io("digest", docket.digest);
}

void describe(auto& io, Is<Seating> auto& seating) {
    io("email", seating.email);
    io("replaces", seating.replaces);
}

void describe(auto& io, Is<Entry> auto& entry) {
    io("number", entry.number);
    io("kind", entry.kind);
    io("turn", entry.turn);
    io("time", entry.time);
    io.some("player", entry.player);
    io("sheets", entry.sheets);
    io.some("missing", entry.missing);
    io.some("revision", entry.revision);
    io.some("printer", entry.printer);
    io.some("seating", entry.seating);
}

namespace {

void describe_seat(auto& io, Is<Player> auto& player) {
    io.some("email", player.email);
    io("key", player.key);
    io("briefing", player.briefing);
}

void describe_progress(auto& io, Is<World> auto& world) {
    io("turn", world.turn);
    io("red", world.red);
    io("result", world.result);
    io("holders", world.holders);
    io("first_dice", world.dice.first);
    io("second_dice", world.dice.second);
    io("units", world.units);
    io("serials", world.serials);
    io("first_march_orders", world.march_orders.first);
    io("second_march_orders", world.march_orders.second);
    io("first_army", world.armies.first);
    io("second_army", world.armies.second);
    io.some("guns", world.trophies);
}

Json save_knowledge(const Context& context, const World& world, const Player& player) {
    std::vector<SavedContact> contacts;
    for (const ContactId id : player.knowledge.contacts.ids())
        contacts.push_back({player.knowledge.contacts[id], world.units[player.knowledge.identities[id]].name});
    Json json = Json::object();
    Writer writer(context, json);
    writer("holders", player.knowledge.holders);
    writer("contacts", contacts);
    writer.some("guns", player.knowledge.trophies);
    writer("orders", player.standing);
    return json;
}

class StateLoader {
public:
    explicit StateLoader(World& world) : world_(world), context_{world.setting.get()} {}

    void load(const Json& state) {
        Reader reader(context_, state);
        describe_progress(reader, world_);
        for (const UnitId id : world_.units.ids()) ids_[{world_.units[id].side, world_.units[id].name}] = id;
        std::vector<SavedMelee> melees;
        std::vector<UnitName> fired;
        reader("melees", melees);
        reader("fired", fired);
        for (SavedMelee& melee : melees) {
            melee.attacker = id_of(melee.attacker_name);
            melee.defender = id_of(melee.defender_name);
            world_.melees.push_back(static_cast<const Melee&>(melee));
        }
        for (const UnitName& unit : fired) world_.fired.insert(id_of(unit));
        for (const PlayerId id : world_.players.ids())
            load_knowledge(state.at("players").at(world_.setting->players[id].name), id);
    }

private:
    [[nodiscard]] UnitId id_of(const UnitName& unit) const {
        const auto found = ids_.find({unit.side, unit.name});
        if (found == ids_.end()) not_understood(unit.name);
        return found->second;
    }

    void load_knowledge(const Json& json, PlayerId id) {
        Player& player = world_.players[id];
        std::vector<SavedContact> contacts;
        Reader reader(context_, json);
        reader("holders", player.knowledge.holders);
        reader("contacts", contacts);
        reader.some("guns", player.knowledge.trophies);
        reader("orders", player.standing);
        for (const SavedContact& contact : contacts) {
            player.knowledge.identities.add(id_of({enemy_of(world_.setting->players[id].side), contact.unit}));
            player.knowledge.contacts.add(static_cast<const Contact&>(contact));
        }
    }

    World& world_;
    Context context_;
    std::map<std::pair<Side, std::string>, UnitId> ids_;
};

template <class Load>
auto unless_damaged(Load load) {
    try {
        return load();
    } catch (const Json::exception& error) {
        throw MachineFailure(std::string("one of the game's files is damaged (") + error.what() +
                             "). Restore the game from a copy");
    }
}

}  // namespace

std::string save_entry(const Entry& entry) {
    Json json = versioned();
    const Context context;
    Writer writer(context, json);
    describe(writer, entry);
    return one_a_line(json);
}

Entry load_entry(std::string_view text) {
    return unless_damaged([&] {
        Entry entry;
        decode({}, parse_stored(text, "entry.json"), entry);
        return entry;
    });
}

std::string save_game(const World& world, const Digest& secret) {
    Json json = versioned();
    const Context context{world.setting.get()};
    json["secret"] = to_hex(secret);
    write_setting(*world.setting, json);
    json["commands"] = encode(context, world.commands);
    for (const Player& player : world.players) {
        Writer writer(context, json["seats"].emplace_back(Json::object()));
        describe_seat(writer, player);
    }
    return one_a_line(json);
}

std::string save_state(const World& world) {
    const auto name_of = [&](UnitId id) { return UnitName{world.units[id].side, world.units[id].name}; };
    std::vector<SavedMelee> melees;
    melees.reserve(world.melees.size());
    for (const Melee& melee : world.melees)
        melees.push_back({melee, name_of(melee.attacker), name_of(melee.defender)});
    std::vector<UnitName> fired;
    std::ranges::transform(world.fired, std::back_inserter(fired), name_of);
    Json json = versioned();
    const Context context{world.setting.get()};
    Writer writer(context, json);
    describe_progress(writer, world);
    writer("melees", melees);
    writer("fired", fired);
    for (const PlayerId id : world.players.ids())
        json["players"][world.setting->players[id].name] = save_knowledge(context, world, world.players[id]);
    return one_a_line(json);
}

Saved load_game(std::string_view game, std::string_view state) {
    return unless_damaged([&] {
        const Json fixed = parse_stored(game, "game.json");
        const auto secret = from_hex(fixed.at("secret").get<std::string>());
        if (!secret) not_understood("its secret");
        Saved saved{{.setting = read_setting(fixed)}, *secret};
        const Context context{saved.world.setting.get()};
        decode(context, fixed.at("commands"), saved.world.commands);
        for (const Json& seat : fixed.at("seats")) {
            Reader reader(context, seat);
            describe_seat(reader, saved.world.players.emplace_back());
        }
        StateLoader(saved.world).load(parse_stored(state, "state.json"));
        return saved;
    });
}

}  // namespace galloper
