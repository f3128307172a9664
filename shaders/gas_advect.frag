// Carries every channel along one axis. The LAST of a pass also slows the cells beside solids.
uniform sampler2D u_solids;
uniform sampler2D u_faces;
uniform vec3 u_way;
uniform vec3 u_rates;  // The reach, the viscosity and the diffusion.

layout(location = 0) out vec4 o_velocity;
layout(location = 1) out vec4 o_offsets;
layout(location = 2) out vec4 o_contents;

// The weights of the two cells before a face and of the two after it.
vec4 flux(float c) {
  float bend = (1.0 - c * c) / 6.0;
  float further = -bend * c;
  float downwind = ((1.0 - abs(c)) * 0.5 - bend) * c;
  vec4 forwards = vec4(further, c - downwind - further, downwind, 0.0);
  return c > 0.0 ? forwards : forwards.wzyx;
}

// `weights` are those of the four neighbours.
vec4 carried(sampler2D cells, ivec3 cell, vec4 weights) {
  ivec3 way = ivec3(u_way);
  vec4 before = cell_at(cells, u_shape, cell - way);
  vec4 own = cell_at(cells, u_shape, cell);
  vec4 after = cell_at(cells, u_shape, cell + way);
  mat4 around = mat4(cell_at(cells, u_shape, cell - 2 * way), before, after, cell_at(cells, u_shape, cell + 2 * way));
  return clamp(around * weights + own * (1.0 - dot(weights, vec4(1.0))), min(own, min(before, after)),
               max(own, max(before, after)));
}

void main() {
  ivec3 cell = own_cell(u_shape);
  ivec3 way = ivec3(u_way);
  float coming = clamp(dot(cell_at(u_faces, u_shape, cell).xyz, u_way) * u_rates.x, -1.0, 1.0);
  float going = clamp(dot(cell_at(u_faces, u_shape, cell + way).xyz, u_way) * u_rates.x, -1.0, 1.0);
  vec4 entering = flux(coming);
  vec4 leaving = flux(going);
  vec4 weights = vec4(entering.x, entering.y - leaving.x, entering.w - leaving.z, -leaving.w);
  const vec4 NEAREST = vec4(0.0, 1.0, 1.0, 0.0);
  o_velocity = carried(u_velocity, cell, weights + NEAREST * u_rates.y);
  o_contents = carried(u_contents, cell, weights + NEAREST * u_rates.z);
#ifdef LAST
  for (int i = 0; i < 6; ++i) {
    ivec3 axis = ivec3(equal(ivec3(i >> 1), ivec3(0, 1, 2)));
    ivec3 next = cell + axis * ((i & 1) * 2 - 1);
    vec4 solid = is_inside(u_shape, next) ? cell_at(u_solids, u_shape, next) : vec4(0.0);
    o_velocity.xyz = mix(o_velocity.xyz, solid.xyz, vec3(axis) * (0.5 * solid.w));
  }
#endif
  vec3 own = offsets_at(cell);
  o_offsets = vec4(own + (offsets_at(cell - way) - own) * max(coming, 0.0) - (offsets_at(cell + way) - own) * min(going, 0.0), 0.0);
}
