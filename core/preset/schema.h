// The JSON Schema and the reference tables, both made from the parameter tables.
#pragma once

#include <string>

#include "core/preset/table_json.h"

namespace fw {

/// JSON Schema 2020-12 for presets.
std::string preset_schema();

/// The schema of a file that is one table.
std::string file_schema(const Table& defaults, Format format);

/// A Markdown table of keys, defaults, allowed values and help.
/// `with_tracks` marks the keys that a track can move.
std::string reference_table(const Table& defaults, bool with_tracks = false);

}  // namespace fw
