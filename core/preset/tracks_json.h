// Tracks to and from JSON.
#pragma once

#include "core/preset/json_text.h"
#include "core/preset/tracks.h"

namespace fw {

/// `table` describes what they move, and keeps its values. `pointer` is where `json` lies in its file.
Tracks read_tracks(const Json& json, const Table& table, const std::string& pointer);
Json write_tracks(const Tracks& tracks, const Table& table);

}  // namespace fw
