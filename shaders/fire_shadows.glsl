// The shadows that bodies cast in the fire's light: the six faces of a cube around the fire, three to a row.

#ifdef FIRE_SHADOWS
uniform sampler2D u_fire_shadows;
uniform vec4 u_shadow_source;  // Its middle and its radius.
uniform vec2 u_shadow_terms;   // The distance within which nothing casts one, and how dark they are.

// How far that unit direction runs from the fire before it meets a body.
float free_way(vec3 way) {
  vec3 size = abs(way);
  float major = brightest(size);
  float axis = size.x == major ? 0.0 : size.y == major ? 1.0 : 2.0;
  vec3 turned = axis == 0.0 ? way.yzx : axis == 1.0 ? way.zxy : way;
  vec2 uv = (turned.xy / major * 0.499 + 0.5 + vec2(axis, step(turned.z, 0.0))) / vec2(3.0, 2.0);
  return u_shadow_terms.x / (max(1.0 - textureLod(u_fire_shadows, uv, 0.0).r, 1e-6) * major);
}

// The points of a sunflower fill a disc evenly.
vec2 in_disc(int index, int count) {
  float angle = float(index) * 2.39996;
  return vec2(cos(angle), sin(angle)) * sqrt((float(index) + 0.5) / float(count));
}

// A shadow is sharp beside what casts it and soft far from it (Fernando, 2005).
// With 4 `shares` it takes a quarter of the taps, turned another way for each `corner` from 0 to 3.
float fire_past_bodies(vec3 position, vec3 normal, int corner, int shares) {
  int search_taps = shares == 1 ? 5 : 2;
  int taps = 16 / shares;
  const float WIDEST = 0.22;
  vec3 ray = position - u_shadow_source.xyz;
  float far = length(ray) + 1e-6;
  vec3 way = ray / far;
  vec3 across = normalize(cross(way, vec3(0.01, 1.0, 0.02)));
  if (shares > 1) across = (corner >= 2 ? cross(way, across) : across) * ((corner & 1) == 0 ? 1.0 : -1.0);
  mat2x3 disc = mat2x3(across, cross(way, across));
  // Each tap is held against the surface's own plane, so that a slanting wall does not shade itself.
  float height = min(dot(ray, normal), -0.1 * far);
  float search = min(u_shadow_source.w / far, WIDEST);
  vec2 blockers = vec2(0.0);
  for (int i = 0; i < search_taps; ++i) {
    float free = free_way(normalize(way + disc * in_disc(i, search_taps) * (i == 0 ? 0.0 : search)));
    if (free < far) blockers += vec2(free, 1.0);
  }
  float spread = clamp(u_shadow_source.w * (blockers.y / max(blockers.x, 1e-9) - 1.0 / far), 0.012, WIDEST);
  float dark = 0.0;
  for (int i = 0; i < taps; ++i) {
    vec3 tap = normalize(way + disc * in_disc(i, taps) * spread);
    float reach = min(height / min(dot(tap, normal), -1e-3), far);
    dark += smoothstep(0.04, 0.1, 1.0 - free_way(tap) / reach);
  }
  return 1.0 - min(blockers.y, 1.0) * u_shadow_terms.y * dark / float(taps);
}
#else
float fire_past_bodies(vec3 position, vec3 normal, int corner, int shares) { return 1.0; }
#endif

float fire_past_bodies(vec3 position, vec3 normal) { return fire_past_bodies(position, normal, 0, 1); }
