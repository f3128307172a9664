// One parameter's value to and from JSON.
#pragma once

#include "core/preset/json_text.h"
#include "core/preset/param.h"

namespace fw {

/// Throws the error that names the place, the value found and what is allowed.
[[noreturn]] void refuse(const std::string& pointer, const Json& found, std::string_view allowed);

/// What a file may hold for `param`, in words.
std::string allowed_values(const Param& param);

/// Lists are left to `read_table` and `write_table`.
void read_value(const Param& param, const Json& json, const std::string& pointer);
Json write_value(const Param& param);

}  // namespace fw
