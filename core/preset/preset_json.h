// Presets to and from the text of their files.
#pragma once

#include "core/preset/preset.h"
#include "core/preset/table_json.h"

namespace fw {

/// The key by which an export knows its own pack again. It is kept as it is read, and means nothing to the fire.
inline constexpr const char* kChecksumKey = "checksum";

inline constexpr Format kPresetFormat{"flamewright-preset", 1};

/// `settings` are `POINTER=JSON` overrides. They act on the preset with every value spelled out.
Preset read_preset(std::string_view text, Warnings& warnings, const std::vector<std::string>& settings = {});

/// Writes every value. Reading the text and writing it again changes no byte.
std::string write_preset(const Preset& preset);

/// Every value, as a file holds it, without the assets of a pack.
Json preset_values(Preset preset);
Json layer_values(Layer& layer);
/// Reads such values back, and keeps the assets of `original`.
Preset with_values(const Preset& original, const Json& values, Warnings& warnings);

}  // namespace fw
