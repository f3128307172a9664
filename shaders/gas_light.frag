// For each eight cells of a gas: how much light gets there, and whether anything near them shows.
uniform sampler2D u_front;
uniform ivec4 u_shape;
uniform ivec4 u_light_shape;
uniform float u_fire_size;  // Lengths are in cells.
uniform float u_margin;
uniform float u_clearance;  // A front may show where it comes this near to the margin.
uniform vec4 u_fire_place;  // Its middle and its radius.
uniform float u_shadow;
uniform mat4 u_cells_to_world;

// The fire's light, the sky's, the sun's, and 1 if the march must look here.
layout(location = 0) out vec4 o_light;

const vec3 TO_SKY = vec3(-0.38, 0.84, 0.38);
const int SHADOW_STEPS = 7;
// Light that soot scatters gets further than a straight ray would.
const float SCATTERING = 0.55;

// Each step is longer than the last, so that near folds shade finely and the far column roughly.
float light_along(vec3 place, vec3 way, float reach, bool wanted) {
  float soot = 0.0;
  float from = 0.0;
  for (int i = 1; i <= SHADOW_STEPS && wanted; ++i) {
    float to = reach * float(i * i) / float(SHADOW_STEPS * SHADOW_STEPS) + float(i) * 0.5;
    soot += rough_sample(u_front, u_shape, place + way * (0.5 * (from + to) + 0.5)).z * (to - from);
    from = to;
  }
  float depth = soot * u_shadow * SCATTERING;
  return 1.0 / (1.0 + depth + 0.5 * depth * depth);
}

void main() {
  vec3 place = vec3(own_cell(u_light_shape)) * 2.0 + 1.0;
  vec4 most = smooth_sample(u_front, u_shape, place);
  for (int i = 0; i < 8; ++i)
    most = max(most, rough_sample(u_front, u_shape, place + (vec3(i & 1, (i >> 1) & 1, i >> 2) * 2.0 - 1.0) * u_margin));
  bool smoky = most.z * u_fire_size > 0.004;
  o_light = vec4(0.0, 1.0, 1.0, most.x > -u_clearance || smoky ? 1.0 : 0.0);
#ifdef SMOKE
  vec3 to_fire = u_fire_place.xyz - place;
  float far = length(to_fire) + 1e-3;
  float radius = u_fire_place.w;
  o_light.x = light_along(place, to_fire / far, max(far - radius, 0.0), smoky) * radius * radius / (far * far + radius * radius);
  o_light.y = light_along(place, TO_SKY, 2.0 * u_fire_size, smoky);
#ifdef DAY
  o_light.z = light_along(place, u_to_sun, max(2.0 * u_fire_size, 0.3 * brightest(vec3(u_shape.xyz))), smoky) *
              sun_past_bodies((u_cells_to_world * vec4(place, 1.0)).xyz, u_to_sun);
#endif
#endif
}
