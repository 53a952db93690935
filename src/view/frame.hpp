#pragma once

#include <map>

#include "view/army.hpp"
#include "view/contact.hpp"
#include "view/setting.hpp"
#include "view/sighting.hpp"

namespace galloper {

// How a unit or a contact stands on the viewer's map.
struct Posture {
    Pose pose;
    Size size;
    const Formation* formation = nullptr;
    Statuses status;
    bool faded = false;       // it is only where it was last seen
    std::vector<int> stands;  // where each stand shows

    bool operator==(const Posture&) const = default;
};

using Postures = std::map<Party, Posture>;

std::optional<Posture> posture_of(const Unit& unit);
std::optional<Posture> posture_of(const Contact& contact);
void add_contacts(const Keyed<ContactId, Contact>& contacts, Postures& postures);

struct Figure {
    Party who;
    std::optional<Posture> was;  // none if it was not on the map
};

// Who holds each objective, and the guns that have no crew.
struct Prizes {
    Holders holders;
    std::vector<Trophy> guns;

    bool operator==(const Prizes&) const = default;
};

// Whatever one moment of the turn changed on the map, as it had been. A replay works back from the turn's end.
struct Frame {
    std::string phase;
    std::vector<Figure> changed;
    std::optional<Prizes> prizes;
    std::optional<Features> terrain;  // only in the last frame, if a ruling has since changed it
};

std::vector<Figure> changes_between(const Postures& before, const Postures& after);
Postures rewound(Postures after, const Frame& frame);

}  // namespace galloper
