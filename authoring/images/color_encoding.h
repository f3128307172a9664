// What a file's numbers mean as colour, and how they become the sRGB bytes with straight alpha that we work in.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <string>

#include "core/base/image.h"

namespace fw {

/// The CIE x and y of red, green, blue and white.
using Chromaticities = std::array<vec2, 4>;
inline constexpr vec2 kDaylight(0.3127F, 0.329F);
inline constexpr Chromaticities kBt709{{{0.64F, 0.33F}, {0.3F, 0.6F}, {0.15F, 0.06F}, kDaylight}};
inline constexpr Chromaticities kBt2020{{{0.708F, 0.292F}, {0.17F, 0.797F}, {0.131F, 0.046F}, kDaylight}};
inline constexpr Chromaticities kDisplayP3{{{0.68F, 0.32F}, {0.265F, 0.69F}, {0.15F, 0.06F}, kDaylight}};

/// The white of graphics in HDR video, by ITU-R BT.2408. It is our light of 1.
inline constexpr float kWhiteNits = 203;

/// `kDisplay` is sRGB, and the curves of ordinary video, which players show as if they were that.
enum class Transfer : uint8_t { kAuto, kDisplay, kLinear, kHlg, kPq };
enum class Primaries : uint8_t { kAuto, kBt709, kBt2020, kP3 };
enum class AlphaKind : uint8_t { kAuto, kStraight, kPremultiplied };

/// The artist's word, which comes before the file's.
struct ColorOverrides {
  Transfer transfer = Transfer::kAuto;
  Primaries primaries = Primaries::kAuto;
  AlphaKind alpha = AlphaKind::kAuto;
  /// Above 0, each channel comes as its light on the scale of `HdrCoding` with this peak, and not as sRGB.
  float coded_peak = 0;

  bool operator==(const ColorOverrides&) const = default;
};

struct ColorEncoding {
  Transfer transfer = Transfer::kDisplay;
  float gamma = 1;  ///< With a linear transfer, light is the number to this power.
  Chromaticities primaries = kBt709;
  bool premultiplied = false;
  float peak = 1000 / kWhiteNits;  ///< With HLG or PQ, the light that becomes white.
  std::string profile;             ///< ICC. It takes the place of the transfer and the primaries.
  float coded_peak = 0;

  /// Drops a profile that is broken, is not of RGB or grey, or only says sRGB, so that such bytes stay as they are.
  void set_profile(std::string_view icc);
  /// The same for primaries within a hair of sRGB's, as those of standard-definition video are.
  void set_primaries(const Chromaticities& stated);
  /// By their code points in ITU-T H.273.
  void set_code_points(int primaries_code, int transfer_code);
  void apply(const ColorOverrides& overrides);
  bool high_range() const { return transfer == Transfer::kHlg || transfer == Transfer::kPq; }
  bool plain() const {
    return transfer == Transfer::kDisplay && primaries == kBt709 && !premultiplied && profile.empty() &&
           coded_peak == 0;
  }
};

/// The most light in any channel of a picture that is still as it was stored.
float brightest_light(const Image& stored, const ColorEncoding& encoding);

Image to_srgb(Image stored, const ColorEncoding& encoding);
/// For deeper pictures. `read_row` gives each channel from 0 to 1, or beyond for linear light.
Image to_srgb(ivec2 size, const std::function<void(int, std::span<vec4>)>& read_row, const ColorEncoding& encoding);

}  // namespace fw
