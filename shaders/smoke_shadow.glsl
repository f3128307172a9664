// Adds smoke to the map that daylight.glsl reads.
uniform vec2 u_shadow_depths;  // The distance from the sun's eye to the map's front, and the map's depth.

vec4 smoke_shadow(float coverage, float distance, float thickness) {
  vec4 planes = u_shadow_depths.x + u_shadow_depths.y * vec4(0.25, 0.5, 0.75, 1.0);
  vec4 before = clamp((planes - distance) / thickness + 0.5, 0.0, 1.0);
  return -log(1.0 - min(coverage, 0.98)) * vec4(before.xyz, 1.0);
}
