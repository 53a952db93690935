#pragma once

#include <map>

#include "ground/crowd.hpp"
#include "view/view.hpp"

namespace galloper {

// A view laid out for measuring. It lasts as long as the view does.
class Outlook {
public:
    explicit Outlook(const View& view);

    [[nodiscard]] const View& view() const { return *view_; }
    [[nodiscard]] const Field& field() const { return view_->field(); }
    [[nodiscard]] const RuleBook& rules() const { return view_->rules(); }
    [[nodiscard]] const Body& body(FriendId id) const { return friends_[id]; }
    [[nodiscard]] const Body& body(ContactId id) const { return enemies_[id]; }
    [[nodiscard]] bool in_sight(ContactId id) const { return view_->contacts[id].trace == Trace::InSight; }
    [[nodiscard]] std::optional<FriendId> find_unit(const std::string& name) const;
    // The unit of that name, the head of that column, or the troops of that command, whatever has become of them.
    [[nodiscard]] const std::vector<FriendId>& troops_of(const std::string& name) const;

    [[nodiscard]] Length longest_reach() const { return longest_reach_; }

    // Troops on the table and, of the enemy, troops and blocks in sight. Commanders are in neither crowd.
    [[nodiscard]] const Crowd<FriendId>& own() const { return own_; }
    [[nodiscard]] const Crowd<ContactId>& seen() const { return seen_; }

private:
    const View* view_;
    Keyed<FriendId, Body> friends_;
    Keyed<ContactId, Body> enemies_;
    Crowd<FriendId> own_;
    Crowd<ContactId> seen_;
    std::map<std::string_view, FriendId> by_name_;
    mutable std::map<std::string, std::vector<FriendId>> troops_;
    Length longest_reach_;
};

// The range, if nothing that the player knows of prevents the shot: distance, arc, ground, troops or a melee.
std::optional<Length> clear_shot(const Outlook& outlook, FriendId id, const Body& firer, ContactId at,
                                 const Body& target);

}  // namespace galloper
