#include "core/base/noise.h"

#include <utility>

#include "core/base/hash.h"

namespace fw {

void ValueNoise::enter(ivec3 cell) {
  const bool is_next = ivec3(cell.x - 1, cell.y, cell.z) == cell_;
  cell_ = cell;
  if (is_next) {
    x_ = x_ + 1 == period_.x ? 0 : x_ + 1;
    for (size_t i = 0; i < rows_.size(); ++i)
      corners_[2 * i] = std::exchange(corners_[2 * i + 1], signed_unit(hash(rows_[i], x_)));
    return;
  }
  std::array<ivec3, 2> ends{};
  for (int axis = 0; axis < 3; ++axis) {
    ends[0][axis] = wrap(cell[axis], period_[axis]);
    ends[1][axis] = ends[0][axis] + 1 == period_[axis] ? 0 : ends[0][axis] + 1;
  }
  x_ = ends[1].x;
  for (size_t i = 0; i < rows_.size(); ++i) rows_[i] = hash(key_, ends[i / 2].z, ends[i % 2].y);
  for (size_t i = 0; i < corners_.size(); ++i) corners_[i] = signed_unit(hash(rows_[i / 2], ends[i % 2].x));
}

float ValueNoise::at(vec3 point) {
  const vec3 corner = glm::floor(point);
  if (ivec3(corner) != cell_) enter(ivec3(corner));
  const vec3 t = glm::smoothstep(0.0F, 1.0F, point - corner);
  const auto row = [&](size_t first) { return lerp(corners_[first], corners_[first + 1], t.x); };
  return lerp(lerp(row(0), row(2), t.y), lerp(row(4), row(6), t.y), t.z);
}

FractalNoise::FractalNoise(uint32_t key, ivec3 period, int octaves) : count_(octaves) {
  for (int octave = 0; octave < octaves; ++octave) octaves_.at(octave) = {hash(key, octave), period << octave};
}

float FractalNoise::at(vec3 point) {
  float sum = 0;
  float total = 0;
  float weight = 1;
  for (int octave = 0; octave < count_; ++octave) {
    sum += weight * octaves_[octave].at(point);
    total += weight;
    weight *= 0.5F;
    point = point * 2.0F + 0.37F;  // Off the lattice, so that the octaves' flat spots do not coincide.
  }
  return sum / total;
}

}  // namespace fw
