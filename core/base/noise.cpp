#include "core/base/noise.h"

#include "core/base/hash.h"

namespace fw {

float value_noise(uint32_t key, vec3 point, ivec3 period) {
  const vec3 corner = glm::floor(point);
  const ivec3 cell(corner);
  const vec3 t = glm::smoothstep(0.0F, 1.0F, point - corner);
  const auto row = [&](int y, int z) {
    const uint32_t row_key = hash(key, wrap(cell.z + z, period.z), wrap(cell.y + y, period.y));
    return lerp(signed_unit(hash(row_key, wrap(cell.x, period.x))),
                signed_unit(hash(row_key, wrap(cell.x + 1, period.x))), t.x);
  };
  return lerp(lerp(row(0, 0), row(1, 0), t.y), lerp(row(0, 1), row(1, 1), t.y), t.z);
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
