#pragma once

// A player's view with its units indexed by name and by position, so that the planner and the computer player can
// measure quickly.

#include <functional>
#include <map>

#include "base/geometry/footprint_index.hpp"
#include "model/view/view.hpp"

namespace galloper::orders {

// The view must outlive this object.
class IndexedView {
public:
    explicit IndexedView(const View& view);

    [[nodiscard]] const View& view() const { return *view_; }
    [[nodiscard]] const Battlefield& field() const { return view_->field(); }
    [[nodiscard]] const RuleBook& rules() const { return view_->rules(); }
    [[nodiscard]] const Body& body(FriendId id) const { return friends_[id]; }
    [[nodiscard]] const Body& body(ContactId id) const { return enemies_[id]; }
    [[nodiscard]] bool in_sight(ContactId id) const { return view_->contacts[id].trace == ContactState::InSight; }
    [[nodiscard]] std::optional<FriendId> find_unit(const std::string& name) const;
    // Returns the unit of that name, the head block of that column, or the troops of that command, even if they are
    // out of the battle.
    [[nodiscard]] const std::vector<FriendId>& troops_of(const std::string& name) const;

    // Returns the middle of those troops, with their mean facing, or nothing if none is on the table.
    [[nodiscard]] std::optional<Pose> middle_of(const std::string& name) const;

    // Works out an answer that is the same for every unit of a command only once.
    bool once_for(const void* question, const std::function<bool()>& answer) const;

    [[nodiscard]] Length longest_reach() const { return rules().longest_reach; }
    // Returns how far that enemy could shoot or charge by the end of a whole turn.
    [[nodiscard]] Length turn_reach(ContactId id) const;

    // `own` has the side's troops that are on the table, and `seen` has the enemy troops and blocks in sight.
    // Neither has commanders.
    [[nodiscard]] const FootprintIndex<FriendId>& own() const { return own_; }
    [[nodiscard]] const FootprintIndex<ContactId>& seen() const { return seen_; }

private:
    const View* view_;
    IdVector<FriendId, Body> friends_;
    IdVector<ContactId, Body> enemies_;
    FootprintIndex<FriendId> own_;
    FootprintIndex<ContactId> seen_;
    mutable std::map<std::string_view, FriendId> by_name_;
    mutable std::map<std::string, std::vector<FriendId>> troops_;
    mutable std::map<std::string, std::optional<Pose>> middles_;
    mutable std::map<const void*, bool> answers_;
    mutable IdVector<ContactId, std::optional<Length>> turn_reaches_;
};

// Returns the range, if nothing that the player knows of prevents the shot: distance, arc, ground, troops or a
// melee.
std::optional<Length> clear_shot(const IndexedView& indexed, FriendId id, const Body& firer, ContactId at,
                                 const Body& target);
// Whether the guns can fire into that place, with no troops in the way and no friend known to be where the shot
// falls.
bool can_shell(const IndexedView& indexed, FriendId id, const Body& guns, FeatureId place);

}  // namespace galloper::orders
