// JSON as people type it and as a diff shows it best.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace fw {

using Json = nlohmann::ordered_json;

inline constexpr size_t kMaxJsonBytes = size_t{64} << 20;
inline constexpr size_t kMaxJsonValues = 1'000'000;
inline constexpr size_t kMaxJsonDepth = 32;
inline constexpr size_t kMaxJsonKeys = 8192;

/// Accepts a BOM and comments. An error gives the line and column, or the key that is repeated.
Json parse_json(std::string_view text);

/// Indented, with short arrays on one line and each float in its fewest digits; ends with a newline.
std::string format_json(const Json& json);

/// One short line, for quoting a value in a message.
std::string quote_json(const Json& json);

/// JSON can hold no other text.
bool is_utf8(const std::string& text);

/// Applies one `POINTER=JSON` to `json`. A value that is not JSON is taken as text.
void apply_setting(Json& json, std::string_view setting);

/// The value at a JSON pointer, which must exist.
Json& value_at(Json& json, const std::string& pointer);

}  // namespace fw
