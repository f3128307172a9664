// A whole table of parameters to and from a JSON object.
#pragma once

#include "core/base/error.h"
#include "core/preset/json_text.h"
#include "core/preset/param.h"

namespace fw {

/// Reads the keys that `json` gives; the others keep their values. `pointer` is where `json` lies in its file, and
/// `own_keys` are those that the caller reads itself. Returns the unknown keys, having warned of each.
UnknownKeys read_table(const Table& table, const Json& json, const std::string& pointer,
                       const std::vector<std::string>& own_keys, Warnings& warnings);

/// Adds every value to the object `json`, in the table's order.
void write_table(const Table& table, Json& json);

void write_unknown_keys(const UnknownKeys& keys, Json& json);

/// What a kind of file calls itself, and the newest version of it that this program reads.
struct Format {
  const char* name;
  int version;
};

void check_format(const Json& json, Format format);

/// True if the JSON `text` says that it is of that format.
bool names_format(std::string_view text, Format format);

/// An object that holds `format` and `version`.
Json format_header(Format format);

}  // namespace fw
