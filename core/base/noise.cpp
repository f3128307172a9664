#include "core/base/noise.h"

#include "core/base/hash.h"

namespace fw {

float value_noise(uint32_t key, vec3 point, ivec3 period) {
  const vec3 corner = glm::floor(point);
  const ivec3 cell(corner);
  const vec3 t = glm::smoothstep(0.0F, 1.0F, point - corner);
  const auto along = [&](int axis, uint32_t outer_key, auto inner) {
    const int low = wrap(cell[axis], period[axis]);
    return lerp(inner(hash(outer_key, low)), inner(hash(outer_key, low + 1 == period[axis] ? 0 : low + 1)), t[axis]);
  };
  const auto row = [&](uint32_t row_key) { return along(0, row_key, signed_unit); };
  return along(2, key, [&](uint32_t plane_key) { return along(1, plane_key, row); });
}

float fractal_noise(uint32_t key, vec3 point, ivec3 period, int octaves) {
  float sum = 0;
  float total = 0;
  float weight = 1;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += weight * value_noise(hash(key, octave), point, period);
    total += weight;
    weight *= 0.5F;
    point = point * 2.0F + 0.37F;  // Off the lattice, so that the octaves' flat spots do not coincide.
    period *= 2;
  }
  return sum / total;
}

}  // namespace fw
