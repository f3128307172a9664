#include "authoring/images/color_encoding.h"

#include <lcms2.h>

#include <memory>

#include "core/assets/hdr_coding.h"
#include "core/color/color.h"

namespace fw {
namespace {

using ColorProfile = std::unique_ptr<void, cmsBool (*)(cmsHPROFILE)>;

/// From an ICC profile to sRGB, on pixels of four channels.
class ProfileTransform {
 public:
  enum class Depth : uint8_t { kBytes, kFloats };

  ProfileTransform(std::string_view icc, Depth depth) {
    const ColorProfile from(cmsOpenProfileFromMem(icc.data(), static_cast<cmsUInt32Number>(icc.size())),
                            cmsCloseProfile);
    const ColorProfile to(cmsCreate_sRGBProfile(), cmsCloseProfile);
    if (!from) return;
    const cmsUInt32Number sample = depth == Depth::kBytes ? BYTES_SH(1) : FLOAT_SH(1) | BYTES_SH(4);
    const cmsUInt32Number rgba = COLORSPACE_SH(PT_RGB) | CHANNELS_SH(3) | EXTRA_SH(1) | sample;
    const cmsUInt32Number grey = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | sample;
    transform_.reset(cmsCreateTransform(from.get(), cmsGetColorSpace(from.get()) == cmsSigGrayData ? grey : rgba,
                                        to.get(), rgba, INTENT_RELATIVE_COLORIMETRIC, 0));
  }

  bool valid() const { return transform_ != nullptr; }

  /// Alpha stays as it is.
  template <typename Pixel>
  void apply(std::span<Pixel> pixels) const {
    cmsDoTransform(transform_.get(), pixels.data(), pixels.data(), static_cast<cmsUInt32Number>(pixels.size()));
  }

  /// Within the rounding by which profiles of sRGB differ. A profile of grey is judged on greys.
  bool changes_nothing(bool greys_only) const {
    constexpr int kRounding = 2;
    constexpr std::array<uint8_t, 7> kLevels{0, 12, 40, 90, 150, 210, 255};
    std::vector<Rgba> before;
    for (size_t i = 0; i < kLevels.size() * kLevels.size() * kLevels.size(); ++i) {
      const Rgba c{kLevels[i % 7], kLevels[i / 7 % 7], kLevels[i / 49], 255};
      if (!greys_only || (c.r == c.g && c.g == c.b)) before.push_back(c);
    }
    std::vector<Rgba> after = before;
    apply(std::span(after));
    return std::ranges::equal(before, after, [](Rgba a, Rgba b) {
      return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= kRounding;
    });
  }

 private:
  std::unique_ptr<void, void (*)(cmsHTRANSFORM)> transform_{nullptr, cmsDeleteTransform};
};

/// To XYZ, with its white adapted to that of ICC profiles by Bradford's method.
mat3 to_adapted_xyz(const Chromaticities& c) {
  const auto point = [](vec2 xy) { return cmsCIExyY{xy.x, xy.y, 1}; };
  const cmsCIExyY white = point(c[3]);
  const cmsCIExyYTRIPLE corners{point(c[0]), point(c[1]), point(c[2])};
  const ColorProfile profile(cmsCreateRGBProfile(&white, &corners, nullptr), cmsCloseProfile);
  mat3 matrix(1);
  int column = 0;
  for (const cmsTagSignature tag : {cmsSigRedColorantTag, cmsSigGreenColorantTag, cmsSigBlueColorantTag}) {
    if (const auto* xyz = profile ? static_cast<const cmsCIEXYZ*>(cmsReadTag(profile.get(), tag)) : nullptr)
      matrix[column++] = vec3(xyz->X, xyz->Y, xyz->Z);
  }
  return matrix;
}

/// By ITU-R BT.2100, as is the next.
vec3 pq_to_light(vec3 signal) {
  const vec3 root = glm::pow(glm::max(signal, 0.0F), vec3(1 / 78.84375F));
  return glm::pow(glm::max(root - 0.8359375F, 0.0F) / (18.8515625F - 18.6875F * root), vec3(1 / 0.1593017578125F)) *
         (10000 / kWhiteNits);
}

/// The system gamma acts on each channel, as in FFmpeg.
vec3 hlg_to_light(vec3 signal) {
  constexpr float kDisplayNits = 1000;
  constexpr float kSystemGamma = 1.2F;
  const vec3 scene = glm::mix((glm::exp((signal - 0.55991073F) / 0.17883277F) + 0.28466892F) / 12.0F,
                              signal * signal / 3.0F, glm::lessThanEqual(signal, vec3(0.5F)));
  return glm::pow(scene, vec3(kSystemGamma)) * (kDisplayNits / kWhiteNits);
}

/// Bends the upper tones by a logarithm, so that `white` comes to 1 and the hue stays. What is brighter still pales as
/// it grows, so that it too keeps its shape.
class Shoulder {
 public:
  explicit Shoulder(float white) : white_(white), knee_(std::pow(white, -0.75F)) {
    // Finds the bend at which the curve leaves the knee as steeply as it came.
    constexpr int kRounds = 32;
    for (int i = 0; i < kRounds && white > 1; ++i) bend_ = std::log1p(bend_ * (white - knee_) / (1 - knee_));
  }

  vec3 operator()(vec3 light) const {
    constexpr float kHalfPaleAt = 12;
    const float peak = max_of(light);
    if (peak <= knee_) return light;
    if (peak < white_)
      return light / peak * (knee_ + (1 - knee_) * std::log1p(bend_ * (peak - knee_) / (1 - knee_)) / bend_);
    const float excess = (peak / white_ - 1) / kHalfPaleAt;
    return glm::mix(light / peak, vec3(1), excess * excess / (1 + excess * excess));
  }

 private:
  float white_;
  float knee_;
  float bend_ = 1;
};

class PixelDecoder {
 public:
  explicit PixelDecoder(const ColorEncoding& encoding)
      : encoding_(encoding),
        shoulder_(encoding.high_range() ? encoding.peak : 1),
        to_bt709_(encoding.primaries == kBt709
                      ? mat3(1)
                      : glm::inverse(to_adapted_xyz(kBt709)) * to_adapted_xyz(encoding.primaries)) {}

  /// Light that is added, and covers less than it shines, needs alpha of its own to be seen.
  vec4 straight(vec4 stored) const {
    constexpr float kBrightest = 65504;
    stored = glm::mix(glm::clamp(stored, 0.0F, kBrightest), vec4(0), glm::isnan(stored));
    stored.a = std::min(stored.a, 1.0F);
    if (!encoding_.premultiplied) return stored;
    const float strength = std::min(max_of(vec3(stored)), 1.0F);
    if (strength <= stored.a) return unpremultiply(stored);
    const float added =
        encoding_.transfer == Transfer::kLinear ? linear_to_srgb(vec3(strength - stored.a)).x : strength - stored.a;
    return {vec3(stored) / strength, std::min(stored.a + added, 1.0F)};
  }

  vec3 shown(vec3 color) const {
    if (encoding_.coded_peak > 0) {
      const vec3 own = light(color);
      return {coding_.share_of(own.r), coding_.share_of(own.g), coding_.share_of(own.b)};
    }
    if (encoding_.transfer == Transfer::kDisplay && encoding_.primaries == kBt709) return color;
    if (encoding_.transfer == Transfer::kDisplay) return linear_to_srgb(glm::min(light(color), 1.0F));
    return linear_to_srgb(shoulder_(light(color)));
  }

  vec3 light(vec3 color) const { return glm::max(to_bt709_ * light_of(color), 0.0F); }

 private:
  vec3 light_of(vec3 color) const {
    switch (encoding_.transfer) {
      case Transfer::kPq: return pq_to_light(glm::min(color, 1.0F));
      case Transfer::kHlg: return hlg_to_light(glm::min(color, 1.0F));
      case Transfer::kLinear: return encoding_.gamma == 1 ? color : glm::pow(color, vec3(encoding_.gamma));
      default: return srgb_to_linear(color);
    }
  }

  const ColorEncoding& encoding_;
  Shoulder shoulder_;
  mat3 to_bt709_;
  HdrCoding coding_{encoding_.coded_peak};
};

}  // namespace

void ColorEncoding::set_profile(std::string_view icc) {
  constexpr size_t kSpaceAt = 16;
  const ProfileTransform transform(icc, ProfileTransform::Depth::kBytes);
  if (!transform.valid()) return;
  transfer = Transfer::kDisplay;
  primaries = kBt709;
  profile = transform.changes_nothing(icc.substr(kSpaceAt).starts_with("GRAY")) ? "" : icc;
}

void ColorEncoding::set_primaries(const Chromaticities& stated) {
  constexpr float kHair = 0.02F;
  const bool usual = std::ranges::equal(stated, kBt709, [](vec2 a, vec2 b) { return glm::distance(a, b) < kHair; });
  const bool sound =
      stated[3].y > 0 && std::abs(glm::determinant(glm::mat2(stated[1] - stated[0], stated[2] - stated[0]))) > kHair;
  primaries = usual || !sound ? kBt709 : stated;
}

void ColorEncoding::set_code_points(int primaries_code, int transfer_code) {
  primaries = primaries_code == 9 ? kBt2020 : primaries_code == 11 || primaries_code == 12 ? kDisplayP3 : kBt709;
  transfer = transfer_code == 8    ? Transfer::kLinear
             : transfer_code == 16 ? Transfer::kPq
             : transfer_code == 18 ? Transfer::kHlg
                                   : Transfer::kDisplay;
}

void ColorEncoding::apply(const ColorOverrides& overrides) {
  coded_peak = overrides.coded_peak;
  if (overrides.transfer != Transfer::kAuto || overrides.primaries != Primaries::kAuto) profile.clear();
  if (overrides.transfer != Transfer::kAuto) {
    transfer = overrides.transfer;
    gamma = 1;
  }
  if (overrides.primaries != Primaries::kAuto)
    primaries = overrides.primaries == Primaries::kBt2020 ? kBt2020
                : overrides.primaries == Primaries::kP3   ? kDisplayP3
                                                          : kBt709;
  if (overrides.alpha != AlphaKind::kAuto) premultiplied = overrides.alpha == AlphaKind::kPremultiplied;
}

float brightest_light(const Image& stored, const ColorEncoding& encoding) {
  const PixelDecoder decoder(encoding);
  float brightest = 0;
  for (const Rgba c : stored.pixels) brightest = std::max(brightest, max_of(decoder.light(to_floats(c))));
  return brightest;
}

Image to_srgb(Image stored, const ColorEncoding& encoding) {
  if (encoding.plain()) return stored;
  if (!encoding.profile.empty() && !encoding.premultiplied) {
    ProfileTransform(encoding.profile, ProfileTransform::Depth::kBytes).apply(std::span(stored.pixels));
    return stored;
  }
  const auto read_row = [&](int y, std::span<vec4> row) {
    std::transform(stored.row(y), stored.row(y) + stored.width, row.begin(), [](Rgba c) { return to_floats(c); });
  };
  return to_srgb(stored.size(), read_row, encoding);
}

Image to_srgb(ivec2 size, const std::function<void(int, std::span<vec4>)>& read_row, const ColorEncoding& encoding) {
  const PixelDecoder decoder(encoding);
  const ProfileTransform profile(encoding.profile, ProfileTransform::Depth::kFloats);
  Image image(size);
  std::vector<vec4> row(size.x);
  for (int y = 0; y < size.y; ++y) {
    read_row(y, row);
    for (vec4& pixel : row) pixel = decoder.straight(pixel);
    if (profile.valid()) profile.apply(std::span(row));
    std::ranges::transform(row, image.row(y),
                           [&](vec4 pixel) { return to_bytes(vec4(decoder.shown(pixel), pixel.a)); });
  }
  return image;
}

}  // namespace fw
