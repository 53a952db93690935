#pragma once

// Puts a line into plain words for the player's receipt. The words are made from the syntax tree and not from the
// text, so that a misunderstanding shows.

#include "model/view/view.hpp"

namespace galloper::orders {

// What troops declare in a dialogue lasts for that phase alone.
enum class Audience : std::uint8_t { Troops, Command, Blocks, Dialogue };

std::string paraphrase(const View& view, const Line& line, Audience audience);

// The name of the place, or its position if it has no name.
std::string place_text(const Place& place);

// The phrases from which a verb's row builds its paraphrase. A phrase is empty if the step lacks that part.
struct StepWording {
    const View& view;
    const Step& step;
    bool for_blocks = false;
    bool for_command = false;
    bool in_sequence = false;
    std::string enemy;  // What the line's one enemy is called, if the line has mentioned him.

    [[nodiscard]] std::string place() const;     // `Farm`
    [[nodiscard]] std::string via() const;       // ` by way of Copse`
    [[nodiscard]] std::string facing() const;    // `, and there face N`
    [[nodiscard]] std::string distance() const;  // ` up to 4" in each phase`
    [[nodiscard]] std::string target(const std::string& unnamed = "the nearest enemy within a turn's reach") const;
    [[nodiscard]] std::string enemy_or(const std::string& unnamed) const { return enemy.empty() ? unnamed : enemy; }
};

}  // namespace galloper::orders
