// Frame rates as people type them and as files store them.
#pragma once

#include <optional>
#include <string>

namespace fw {

/// "25", "29.97" or "30000/1001".
std::optional<double> parse_rate(std::string_view text);
/// The NTSC rate that a rounded one stands for, as 23.976 and 23.98 do for 24000/1001. Any other comes back as it is.
double exact_rate(double fps);
/// For FFmpeg: an NTSC rate as its fraction.
std::string rate_text(float fps);

}  // namespace fw
