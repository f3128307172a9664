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

mat4 rigid_frame(vec3 position, vec3 degrees) {
  mat4 frame(rotation_matrix(degrees));
  frame[3] = vec4(position, 1);
  return frame;
}

Mover::Mover(const Placement& placement, Channels tracks) : placement_(placement), tracks_(std::move(tracks)) {
  if (placement.path == PathShape::kSpline) spline_ = Spline(placement.path_points);
}

vec3 Mover::path_point(double phase) const {
  const Placement& p = placement_;
  switch (p.path) {
    case PathShape::kLine: return vec3(sin_turns(phase), 0, 0) * p.path_size;
    case PathShape::kCircle: return vec3(sin_turns(phase), 0, cos_turns(phase)) * p.path_size;
    case PathShape::kEight: return vec3(sin_turns(phase), 0, sin_turns(2 * phase) / 2) * p.path_size;
    case PathShape::kSpline: return spline_.at(static_cast<float>(phase));
    default: return vec3(0);
  }
}

mat4 Mover::move_to(Clock clock, int64_t step, StepEnd end) {
  const float moment = end == StepEnd::kStart ? 0 : 1;
  tracks_.play(&placement_, clock, step, moment);
  const Placement& p = placement_;
  const bool once = p.path == PathShape::kSpline;
  const double phase = once ? saturate((clock.seconds(step, moment) - p.path_start) / p.path_period)
                            : clock.phase(end == StepEnd::kStart ? step - 1 : step, 1.0 / p.path_period);
  mat3 rotation = rotation_matrix(p.rotation);
  if (p.path_turns && once) {
    const vec3 ahead = spline_.heading(static_cast<float>(phase));
    const vec3 side = direction_or({ahead.z, 0, -ahead.x}, {1, 0, 0});
    rotation = mat3(side, glm::cross(ahead, side), ahead) * rotation;
  } else if (p.path_turns) {
    const vec3 ahead = direction_or(path_point(phase + 0.002) - path_point(phase - 0.002), {0, 0, 1});
    rotation = mat3(vec3(ahead.z, 0, -ahead.x), vec3(0, 1, 0), ahead) * rotation;
  }
  mat4 frame(rotation);
  frame[3] = vec4(p.position + path_point(phase), 1);
  return frame;
}

}  // namespace fw
