#pragma once

#include "post/correspondence.hpp"

namespace galloper {

// These change the post, and commit nothing.

// Gives a new turn its deadline, and owes each player any report that they have not been owed.
void open_turn(Correspondence& post, const Names& by_computer = {});

// When sheets are due and what happens then, as a letter puts it. It is empty once the game has ended.
std::string deadline_notice(const Correspondence& post);

// Tells every player. `why` is a sentence.
void move_deadline(Correspondence& post, std::optional<Instant> deadline, const std::string& why);

// From the deadline, or from now if that has passed.
Instant deadline_extended_by(const Correspondence& post, Seconds duration);

// A report that gets through late must still leave time to answer it.
void allow_for_delay(Correspondence& post, const Owed& sent);

void pause_game(Correspondence& post);
void resume_game(Correspondence& post);

}  // namespace galloper
