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
std::string reference_table(const Table& defaults);

}  // namespace fw
