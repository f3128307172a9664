// The firelight on the ground, and in alpha the dancing pattern that multiplies it.
uniform sampler2D u_noise;
uniform vec4 u_fire;  // The middle and the radius of the whole fire.
uniform float u_flicker;
uniform float u_phase;

in vec2 v_uv;
layout(location = 0) out vec4 o_color;

void main() {
  vec2 place = light_map_place(v_uv);
  vec3 position = vec3(place.x, 0.0, place.y);
  vec3 light = vec3(0.0);
#ifdef GROUND
  light = firelight(position, vec3(0.0, 1.0, 0.0)) * fire_past_bodies(position, vec3(0.0, 1.0, 0.0));
#endif
  // Rays from the fire's middle: the pattern sways as the flames do, and more so far away.
  vec2 away = (place - u_fire.xz) / u_fire.w;
  vec2 ray = away / (1.5 + length(away));
  float a = textureLod(u_noise, ray * 0.35 + vec2(u_phase * 2.0, u_fire.y / u_fire.w * 0.2), 0.0).r;
  float b = textureLod(u_noise, ray * 0.5 - vec2(0.0, u_phase * 3.0), 0.0).g;
  o_color = vec4(light, max(1.0 + (a + b - 1.0) * 1.4 * u_flicker, 0.0));
}
