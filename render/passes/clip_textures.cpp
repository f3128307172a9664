#include "render/passes/clip_textures.h"

#include <cstring>

#include "core/assets/hdr_coding.h"

namespace fw {
namespace {

/// No level is smaller, so that a shape keeps its clear border however small it is drawn.
constexpr int kLeastSide = 8;
constexpr uint32_t kLeastExponent = (127 - 15) << 23;

/// A float with five bits of exponent, no sign, and so many bits of fraction. What is too faint for that is 0.
uint32_t small_float(float value, int fraction_bits) {
  const uint32_t bits = glm::floatBitsToUint(value) + (1U << (22 - fraction_bits));
  return bits < kLeastExponent + (1U << 23) ? 0 : (bits - kLeastExponent) >> (23 - fraction_bits);
}

float whole_float(uint32_t bits, int fraction_bits) {
  return bits == 0 ? 0 : glm::uintBitsToFloat((bits << (23 - fraction_bits)) + kLeastExponent);
}

uint32_t word_of(Rgba texel) {
  uint32_t word = 0;
  std::memcpy(&word, &texel, sizeof word);
  return word;
}

Rgba texel_of(uint32_t word) {
  Rgba texel;
  std::memcpy(static_cast<void*>(&texel), &word, sizeof word);
  return texel;
}

/// The four bytes of a texel of `gl::kPackedLight`, and back.
Rgba packed_light(vec3 light) {
  return texel_of(small_float(light.r, 6) | small_float(light.g, 6) << 11 | small_float(light.b, 5) << 22);
}

vec4 unpacked_light(Rgba texel) {
  const uint32_t bits = word_of(texel);
  return {whole_float(bits & 2047U, 6), whole_float(bits >> 11 & 2047U, 6), whole_float(bits >> 22, 5), 0};
}

Rgba texel_between(Rgba a, Rgba b, float share, bool is_light) {
  if (a == b) return a;
  if (is_light) return packed_light(glm::mix(unpacked_light(a), unpacked_light(b), share));
  const glm::u8vec4 bytes(glm::mix(vec4(a.r, a.g, a.b, a.a), vec4(b.r, b.g, b.b, b.a), share) + 0.5F);
  return {bytes.r, bytes.g, bytes.b, bytes.a};
}

/// `texel_between` half way, of all four bytes at once.
uint32_t mean_bytes(uint32_t a, uint32_t b) { return (a | b) - (((a ^ b) & 0xFEFEFEFEU) >> 1); }

Image halved_bytes(const Image& level) {
  Image half(level.size() / 2);
  for (int y = 0; y < half.height; ++y) {
    const std::array rows{level.row(2 * y), level.row(2 * y + 1)};
    Rgba* out = half.row(y);
    for (std::ptrdiff_t x = 0, width = half.width; x < width; ++x) {
      const auto across = [x](const Rgba* row) { return mean_bytes(word_of(row[2 * x]), word_of(row[2 * x + 1])); };
      out[x] = texel_of(mean_bytes(across(rows[0]), across(rows[1])));
    }
  }
  return half;
}

/// It rounds after each axis, as Mesa does, whose mipmaps the pictures of saved presets were made with.
Image next_level(const Image& level, bool is_light) {
  if (!is_light && level.size() % 2 == ivec2(0)) return halved_bytes(level);
  Image half(level.size() / 2);
  const vec2 scale = vec2(level.size()) / vec2(half.size());
  for (int y = 0; y < half.height; ++y) {
    for (int x = 0; x < half.width; ++x) {
      const vec2 at = (vec2(x, y) + 0.5F) * scale - 0.5F;
      const ivec2 low(at);
      const vec2 share = at - vec2(low);
      const auto across = [&](int row) {
        return texel_between(level.at(low.x, row), level.at(low.x + 1, row), share.x, is_light);
      };
      half.at(x, y) = texel_between(across(low.y), across(low.y + 1), share.y, is_light);
    }
  }
  return half;
}

void upload_levels(const gl::Texture& texture, size_t layer, Image level, bool is_light) {
  for (int index = 0;; ++index, level = next_level(level, is_light)) {
    texture.upload_layer(layer, index, is_light ? gl::kPackedLight : gl::kRgba8, level.pixels.data());
    if (index == texture.last_level(kLeastSide)) return;
  }
}

}  // namespace

void ClipTextures::set_content(std::span<const vec4> boxes) {
  content.upload({boxes.size(), 1, 1}, gl::kRgba32F, boxes.data());
  content.set_sampling(gl::Sampling::kNearest);
}

void ClipTextures::make_room(const Clip& clip) {
  is_up_.resize(missing_ = clip.frames.size());
  set_content(clip.content);
  frames.make_levels({clip.frames[0].size(), missing_}, clip.is_hdr() ? gl::kPackedLight : gl::kRgba8, kLeastSide);
  if (!clip.six_way.empty()) six_way.make_levels({clip.six_way[0].size(), 2 * missing_}, gl::kRgba8, kLeastSide);
  six_way.set_sampling(gl::Sampling::kMipmaps);
  if (!clip.motion.empty()) motion.upload({clip.motion[0].size(), missing_}, gl::kRgba8, nullptr);
  motion.set_sampling(gl::Sampling::kLinear);
}

void ClipTextures::upload_frame(const Clip& clip, size_t frame) {
  if (frame >= is_up_.size() || std::exchange(is_up_[frame], 1) == 1) return;
  --missing_;
  Image texels = clip.frames[frame];
  if (clip.is_hdr()) {
    const HdrCoding coding(clip.info.peak);
    for (Rgba& texel : texels.pixels) texel = texel.a == 0 ? Rgba{} : packed_light(coding.light(texel));
  }
  upload_levels(frames, frame, std::move(texels), clip.is_hdr());
  for (size_t i = 2 * frame; i < std::min(2 * frame + 2, clip.six_way.size()); ++i)
    upload_levels(six_way, i, clip.six_way[i], false);
  if (!clip.motion.empty()) motion.upload_layer(frame, 0, gl::kRgba8, clip.motion[frame].pixels.data());
}

void ClipTextures::show(const Clip& clip, std::span<const Sprite> sprites) {
  if (is_up_.empty()) make_room(clip);
  for (size_t i = 0; i < 2 * sprites.size() && missing_ > 0; ++i)
    upload_frame(clip, static_cast<size_t>(i % 2 == 0 ? sprites[i / 2].frame : sprites[i / 2].next_frame));
}

void ClipTextures::show_all(const Clip& clip) {
  if (is_up_.empty()) make_room(clip);
  for (size_t frame = 0; missing_ > 0; ++frame) upload_frame(clip, frame);
}

void ClipTextures::show(const Image& picture) {
  constexpr std::array kWholeFrame{vec4(0, 0, 1, 1)};
  set_content(kWholeFrame);
  if (frames.size() != picture.size()) frames.make_levels({picture.size(), 1}, gl::kRgba8, kLeastSide);
  upload_levels(frames, 0, picture, false);
}

}  // namespace fw
