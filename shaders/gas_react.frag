// CURL gives the curl of the velocity and its length. REACT burns the fuel and adds the forces.
const int GUST_KNOTS = 16;

uniform sampler2D u_curl;
uniform vec4 u_gusts[GUST_KNOTS];
uniform vec3 u_wind;
uniform float u_seconds;
uniform float u_reach;
uniform float u_burn;
uniform float u_expansion;
uniform float u_cooling;
uniform float u_soot;
uniform float u_soot_fade;
uniform float u_buoyancy;
uniform float u_swirl;
uniform float u_baroclinity;
uniform float u_drag;
uniform float u_steadiness;
uniform float u_noise_relax;
uniform float u_noise_rise;

layout(location = 0) out vec4 o_velocity;
layout(location = 1) out vec4 o_offsets;
layout(location = 2) out vec4 o_contents;

// The curl's length, and the lightness.
vec2 drivers_at(ivec3 cell) {
  vec3 contents = contents_at(cell);
  return vec2(cell_at(u_curl, u_shape, cell).w, hotness(contents.x + contents.y));
}

vec3 gust_at(int y) {
  float at = (float(y) + 0.5) / float(u_shape.y) * float(GUST_KNOTS - 1);
  return mix(u_gusts[int(at)].xyz, u_gusts[int(at) + 1].xyz, fract(at));
}

void main() {
  ivec3 cell = own_cell(u_shape);
#ifdef CURL
  vec3 dx = velocity_at(cell + X) - velocity_at(cell - X);
  vec3 dy = velocity_at(cell + Y) - velocity_at(cell - Y);
  vec3 dz = velocity_at(cell + Z) - velocity_at(cell - Z);
  vec3 curl = 0.5 * vec3(dy.z - dz.y, dz.x - dx.z, dx.y - dy.x);
  o_velocity = vec4(curl, length(curl));
#else
  vec3 contents = contents_at(cell);
  float hot = hotness(contents.x + contents.y);
  float burnt = contents.x * u_burn;
  contents = contents * vec3(1.0, 1.0 - u_cooling, 1.0 - u_soot_fade) + burnt * vec3(-1.0, 1.0, u_soot);
  contents = max(contents * (1.0 - min(burnt * u_expansion, MOST_SWELLING)) - 1e-7, 0.0);

  vec2 dx = 0.5 * (drivers_at(cell + X) - drivers_at(cell - X));
  vec2 dy = 0.5 * (drivers_at(cell + Y) - drivers_at(cell - Y));
  vec2 dz = 0.5 * (drivers_at(cell + Z) - drivers_at(cell - Z));
  vec3 to_eddy = vec3(dx.x, dy.x, dz.x);
  float warm = min(hot * 4.0, 1.0);
  vec3 drag = (1.0 - warm) * u_drag + warm * u_steadiness * vec3(1.0, 0.0, 1.0);
  vec3 velocity = mix(velocity_at(cell), u_wind, drag) + hot * (gust_at(cell.y) + vec3(0.0, u_buoyancy, 0.0));
  velocity += cross(to_eddy, cell_at(u_curl, u_shape, cell).xyz) * (warm * u_swirl * inversesqrt(dot(to_eddy, to_eddy) + 1e-6));
  velocity += vec3(dx.y, dy.y, dz.y) * (pressure_at(cell) * u_baroclinity);
  o_offsets = vec4(offsets_at(cell) * (1.0 - u_noise_relax) - velocity * u_seconds + vec3(0.0, u_noise_rise, 0.0), 0.0);

  vec3 inwards = vec3(equal(cell, ivec3(0, u_floor ? -1 : 0, 0))) - vec3(equal(cell, u_shape.xyz - 1));
  velocity -= u_wind;
  for (int axis = 0; axis < 3; ++axis)
    velocity *= 1.0 - clamp(velocity[axis] * inwards[axis] * u_reach * INFLOW_LOSS, 0.0, 1.0);
  o_velocity = vec4(velocity + u_wind, 0.0);
  o_contents = vec4(inwards == vec3(0.0) ? contents : vec3(0.0), 0.0);
#endif
}
