#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// What a column does without marching.

// Between march column and field formation it costs time. Coming out of double file does not.
void change_formation(Battle& battle, Serial& serial, Column& column, const Formation& formation);

void double_up(Battle& battle, const Serial& serial, Column& column);

// Its tail becomes its head.
void countermarch(Battle& battle, const Serial& serial, Column& column);

// Makes a column of its leading blocks. Any reference to one of the serial's columns is left dangling.
void send_ahead(Battle& battle, Serial& serial, const std::string& name, const Step& order);

// For when its blocks have been put down somewhere else.
void restring(const Battle& battle, const Serial& serial, Column& column);

// Says that the column did this where it stands.
Trekked on_the_spot(const Battle& battle, const Serial& serial, const Column& column, Verb verb);

}  // namespace galloper
