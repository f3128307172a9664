#include "core/emitters/placement.h"

namespace fw {

mat3 rotation_matrix(vec3 degrees) {
  mat3 result(1);
  for (int axis = 0; axis < 3; ++axis) {
    if (degrees[axis] == 0) continue;
    const int a = (axis + 1) % 3;
    const int b = (axis + 2) % 3;
    mat3 turn(1);
    turn[a][a] = turn[b][b] = cos_turns(degrees[axis] / 360.0);
    turn[a][b] = sin_turns(degrees[axis] / 360.0);
    turn[b][a] = -turn[a][b];
    result = turn * result;
  }
  return result;
}

vec3 path_point(const Placement& p, double phase) {
  switch (p.path) {
    case PathShape::kLine: return vec3(sin_turns(phase), 0, 0) * p.path_size;
    case PathShape::kCircle: return vec3(sin_turns(phase), 0, cos_turns(phase)) * p.path_size;
    case PathShape::kEight: return vec3(sin_turns(phase), 0, sin_turns(2 * phase) / 2) * p.path_size;
    default: return vec3(0);
  }
}

mat4 rigid_frame(const Placement& p, Clock clock, int64_t step) {
  const double phase = clock.phase(step, 1.0 / p.path_period);
  mat3 rotation = rotation_matrix(p.rotation);
  if (p.path_turns) {
    const vec3 ahead = direction_or(path_point(p, phase + 0.002) - path_point(p, phase - 0.002), {0, 0, 1});
    rotation = mat3(vec3(ahead.z, 0, -ahead.x), vec3(0, 1, 0), ahead) * rotation;
  }
  mat4 frame(rotation);
  frame[3] = vec4(p.position + path_point(p, phase), 1);
  return frame;
}

}  // namespace fw
