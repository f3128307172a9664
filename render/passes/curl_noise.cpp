#include "render/passes/curl_noise.h"

#include <glm/exponential.hpp>

#include "core/base/noise.h"
#include "core/effect/gas_draw.h"

namespace fw {
namespace {

constexpr int kCurlOctaves = 3;
/// Kolmogorov's fall from one octave of velocity to the next (Kim, Thuerey, James and Gross, 2008).
constexpr float kCurlFall = 0.56F;
/// Both bring the noise to about the range of a byte.
constexpr float kCurlGain = 1.7F;
constexpr float kPlainGain = 0.84F;

size_t curl_index(ivec3 texel) {
  texel &= kCurlSide - 1;
  return (static_cast<size_t>(texel.z) * kCurlSide + texel.y) * kCurlSide + texel.x;
}

Image make_curl_block() {
  // A potential, whose slope doubles with each octave, and the plain noise.
  std::vector<vec4> fields(size_t{kCurlSide} * kCurlSide * kCurlSide, vec4(0));
  for_each_cell(ivec3(0), ivec3(kCurlSide), [&](ivec3 texel) {
    float weight = 1;
    for (int octave = 0; octave < kCurlOctaves; ++octave, weight *= kCurlFall) {
      const int period = kGasNoisePeriod << octave;
      vec3 noise;
      for (int axis = 0; axis < 3; ++axis) {
        // Each on a lattice of its own, so that their flat spots do not coincide.
        const vec3 shift = vec3(0.37F, 0.61F, 0.23F) * static_cast<float>(octave * 3 + axis);
        noise[axis] = value_noise(octave * 3 + axis, vec3(texel * period) / float{kCurlSide} + shift, ivec3(period));
      }
      fields[curl_index(texel)] += vec4(noise / static_cast<float>(1 << octave), noise.x + noise.y - noise.z) * weight;
    }
  });
  Image block(kCurlSide, kCurlSide * kCurlSide);
  for_each_cell(ivec3(0), ivec3(kCurlSide), [&](ivec3 texel) {
    const auto slope = [&](ivec3 way) { return fields[curl_index(texel + way)] - fields[curl_index(texel - way)]; };
    const vec4 dx = slope({1, 0, 0});
    const vec4 dy = slope({0, 1, 0});
    const vec4 dz = slope({0, 0, 1});
    const vec4 value(vec3(dy.z - dz.y, dz.x - dx.z, dx.y - dy.x) * kCurlGain, fields[curl_index(texel)].w * kPlainGain);
    // A soft limit, since a hard one would leave flat spots.
    block.pixels[curl_index(texel)] = to_bytes(0.5F + 0.5F * value / glm::sqrt(1.0F + value * value));
  });
  return block;
}

}  // namespace

const Image& curl_block() {
  static const Image block = make_curl_block();
  return block;
}

}  // namespace fw
