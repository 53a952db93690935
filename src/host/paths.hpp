#pragma once

#include "store/entry.hpp"

namespace galloper {

// A game's files keep these paths for good.
namespace paths {
inline const char* const entry = "entry.json";
inline const char* const game = "game.json";
inline const char* const state = "state.json";
inline const char* const scenario = "scenario.yaml";
inline const char* const campaign = "campaign.json";
inline const char* const campaign_source = "campaign.yaml";
inline const char* const ruling = "ruling.yaml";
inline const char* const post = "post.json";
inline const char* const attributes = ".gitattributes";
inline const char* const templates = "templates/";
std::string sheet(std::string_view player, std::string_view pause = {});
std::string units(Side side);  // a scenario's CSV file
std::string report(std::string_view viewer, std::string_view extension);

// Galloper writes this file and vouches for it. An umpire may commit any others, such as notes.
bool is_kept(std::string_view path);
}  // namespace paths

// For an entry that ends a turn.
std::string turn_tag(const Entry& entry);

}  // namespace galloper
