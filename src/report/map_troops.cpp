#include "report/map_troops.hpp"

#include <fmt/core.h>

#include <set>

#include "core/lists.hpp"
#include "drill/stands.hpp"

namespace galloper {
namespace {

Arm arm_of(const View& view, const Party& who) {
    return who.unit ? view.units[*who.unit].type->arm : view.contacts[who.contact.value()].arm;
}

bool is_block(const View& view, const Party& who) {
    return who.unit ? is_block(view.units[*who.unit]) : !view.contacts[who.contact.value()].serial.empty();
}

std::string name_of(const View& view, const Party& who) {
    if (who.unit) return view.units[*who.unit].name;
    const Contact& contact = view.contacts[who.contact.value()];
    return view.side                ? contact_text(who.contact.value(), contact)
           : contact.serial.empty() ? contact.name
                                    : "Serial " + contact.serial;
}

// Each stand's edges, and a pip along its front for each point that it has. Where stands do not fight by their own
// strength, a whole one needs none.
void add_stands(const View& view, const Party& who, const Posture& posture, Slots& piece) {
    const TroopType& type =
        who.unit ? *view.units[*who.unit].type : presumed_type(view.rules(), view.contacts[who.contact.value()]);
    const auto xy = [](Point point) { return Plan::number({point.x}) + " " + Plan::number({-point.y}); };
    const std::vector<Footprint> places =
        stand_places({{}, posture.size}, *posture.formation, static_cast<int>(posture.stands.size()));
    const int files = stands_abreast(*posture.formation, static_cast<int>(places.size()));
    const int ranks = stands_deep(*posture.formation, static_cast<int>(places.size()));
    const auto [front, depth] = posture.size;
    std::string edges;
    for (int file = 1; file < files; ++file)
        edges += fmt::format("M{} 0v{}", Plan::number(front * file / files - front / 2), Plan::number(depth));
    for (int rank = 1; rank < ranks; ++rank)
        edges += fmt::format("M{} {}h{}", Plan::number(-front / 2), Plan::number(depth * rank / ranks),
                             Plan::number(front));
    std::string pips;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Size size = places[i].size();
        const int points =
            view.rules().stand_melee || posture.stands[i] < type.per_stand ? std::min(posture.stands[i], 6) : 0;
        for (int pip = 1; pip <= points; ++pip)
            pips += fmt::format("M{}h0",
                                xy(point_at(places[i].pose(),
                                            {-size.depth / 5, size.front * pip / (points + 1) - size.front / 2})));
    }
    const bool routs = posture.status.has(Status::Routing);
    piece.rare_text("edges", edges)
        .rare_text("pips", pips)
        .rare_text("pip_size", Plan::number(std::min(places.front().size().front / 4, 280_mil)));
    piece.rare_text("marker", routs ? "red" : posture.status.has(Status::Disordered) ? "green" : "");
}

Slots piece_of(const View& view, const Plan& plan, const Party& who, const Posture& posture) {
    const Arm arm = arm_of(view, who);
    const bool block = is_block(view, who);
    Names words{std::string(block ? "block" : word(arm))};
    if (arm != Arm::Commander) words.push_back(posture.formation->name);
    add_all(words, words_for(posture.status));
    if (posture.faded) words.emplace_back("last seen");
    std::string style = side_class(side_of(view, who));
    for (const std::string& each : words) style += " is-" + replace_all(each, " ", "-");
    if (!posture.stands.empty()) style += " has-stands";
    Slots piece;
    piece.text("who", tag_of(who))
        .text("style", style)
        .text("title", fmt::format("{}: {}, at {} facing {}", name_of(view, who), join(words, ", "),
                                   point_text(posture.pose.at), bearing_text(posture.pose.facing)));
    piece.text("at", plan.xy(posture.pose.at)).text("facing", std::to_string(posture.pose.facing.degrees()));
    piece.text("half", Plan::number(posture.size.front / 2))
        .text("front", Plan::number(posture.size.front))
        .text("depth", Plan::number(posture.size.depth))
        .text("middle", Plan::number(posture.size.depth / 2));
    const TroopType* type = who.unit ? view.units[*who.unit].type : view.contacts[who.contact.value()].type;
    const bool has_spacers = posture.formation->road_pace > 0;
    piece.rare_text("badge", type == nullptr || has_spacers ? "" : type->badge)
        .rare_text("upright",
                   type == nullptr || type->badge.empty() ? "" : std::to_string(-posture.pose.facing.degrees()));
    piece.rare_flag("spacers", has_spacers).rare_flag("garrison", posture.status.has(Status::Garrison));
    piece.rare_flag("cavalry", arm == Arm::Cavalry)
        .rare_flag("artillery", arm == Arm::Artillery)
        .rare_flag("block", block)
        .rare_flag("stationary", posture.status.has(Status::Stationary))
        .rare_flag("barred", side_of(view, who) == Side::Second && !block)
        .text("centre", plan.xy(Footprint(posture.pose, posture.size).centre()))
        .rare_flag("hollow", posture.formation->cannot.has(Ability::BeFlanked))
        .rare_flag("commander", arm == Arm::Commander);
    if (!posture.stands.empty()) add_stands(view, who, posture, piece);
    return piece;
}

// Follows the account, keeping track of where everyone was when each thing happened.
class Marker {
public:
    explicit Marker(std::span<const Postures> scenes) : scenes_(scenes) {}

    struct Mark {
        std::string_view kind;
        Segment way;
    };

    std::optional<Mark> follow(const Sighting& told, std::size_t scene) {
        if (std::exchange(scene_, scene) != scene) {
            moved_.clear();
            melees_.clear();
        }
        if (told.to) moved_[told.unit] = *told.to;
        if (told.from && told.to && distance(*told.from, *told.to) >= 500_mil)
            return Mark{told.kind != Happening::Move ? "retreat"
                        : told.action == "charge"    ? "charge"
                                                     : "trail",
                        {*told.from, *told.to}};
        const auto from = place_of(told.unit);
        const auto to = place_of(told.other);
        if (!to) return std::nullopt;
        if (told.kind == Happening::Fire && told.outcome == "fired")
            return from ? Mark{"volley", {*from, *to}} : Mark{"hit", {*to, *to}};
        if (told.kind != Happening::Melee || !from || !melees_.insert(std::minmax(told.unit, told.other)).second)
            return std::nullopt;
        return Mark{"melee", {midpoint(*from, *to), midpoint(*from, *to)}};
    }

private:
    [[nodiscard]] std::optional<Point> place_of(const Party& who) const {
        if (const auto found = moved_.find(who); found != moved_.end()) return found->second;
        const Postures& before = scenes_[scene_ - 1];
        const auto found = before.find(who);
        return found == before.end() ? std::nullopt : std::optional(found->second.pose.at);
    }

    std::span<const Postures> scenes_;
    std::size_t scene_ = 0;
    std::map<Party, Point> moved_;
    std::set<std::pair<Party, Party>> melees_;
};

}  // namespace

std::string tag_of(const Party& party) {
    if (party.contact) return label_of(*party.contact);
    return party.unit ? fmt::format("U{}", party.unit->index) : "";
}

std::vector<Slots> pieces_of(const View& view, const Plan& plan, std::span<const Postures> scenes) {
    const auto stands = [&](std::size_t scene, const Party& who, const Posture& posture) {
        const auto found = scenes[scene].find(who);
        return found != scenes[scene].end() && found->second == posture;
    };
    std::vector<Slots> ghosts;
    std::vector<Slots> troops;
    for (std::size_t first = 0; first < scenes.size(); ++first) {
        for (const auto& [who, posture] : scenes[first]) {
            if (first > 0 && stands(first - 1, who, posture)) continue;
            std::size_t last = first;
            while (last + 1 < scenes.size() && stands(last + 1, who, posture)) ++last;
            (posture.faded ? ghosts : troops)
                .emplace_back(piece_of(view, plan, who, posture))
                .text("scenes", fmt::format("{} {}", first, last))
                .rare_flag("past", last + 1 < scenes.size());
        }
    }
    std::ranges::move(troops, std::back_inserter(ghosts));
    return ghosts;
}

std::vector<Slots> marks_of(const View& view, const Plan& plan, std::span<const Postures> scenes) {
    std::vector<Slots> marks;
    Marker marker(scenes);
    for (std::size_t event = 0; event < view.events.size() && !view.frames.empty(); ++event) {
        const Sighting& told = view.events[event];
        const std::size_t scene = scene_after(view, told.phase);
        const auto mark = marker.follow(told, scene);
        if (!mark) continue;
        marks.emplace_back()
            .text("kind", std::string(mark->kind))
            .text("side", side_class(side_of(view, told.unit)))
            .text("from", plan.xy(mark->way.from))
            .text("to", plan.xy(mark->way.to))
            .text("scene", std::to_string(scene))
            .text("event", std::to_string(event));
    }
    return marks;
}

}  // namespace galloper
