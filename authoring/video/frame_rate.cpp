#include "authoring/video/frame_rate.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace fw {
namespace {

std::optional<double> whole_text_as_number(std::string_view text) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() && std::isfinite(value) ? std::optional(value)
                                                                                          : std::nullopt;
}

/// 30 for 29.97; 0 for a rate that is not NTSC's.
int ntsc_family(double fps) {
  constexpr double kRoundedTo = 0.005;
  for (const int whole : {24, 30, 48, 60, 120}) {
    if (std::abs(fps - whole / 1.001) < kRoundedTo) return whole;
  }
  return 0;
}

}  // namespace

std::optional<double> parse_rate(std::string_view text) {
  const size_t slash = text.find('/');
  const std::optional<double> above = whole_text_as_number(text.substr(0, slash));
  const std::optional<double> below =
      slash == std::string_view::npos ? 1 : whole_text_as_number(text.substr(slash + 1));
  return above && below && *below > 0 ? std::optional(*above / *below) : std::nullopt;
}

double exact_rate(double fps) { return ntsc_family(fps) > 0 ? ntsc_family(fps) / 1.001 : fps; }

std::string rate_text(float fps) {
  return ntsc_family(fps) > 0 ? fmt::format("{}000/1001", ntsc_family(fps)) : fmt::format("{}", fps);
}

}  // namespace fw
