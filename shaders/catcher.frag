// A ground of which only the shadows and the firelight are kept. It is drawn as the first layer of fire.
uniform float u_radius;
uniform vec3 u_color;
uniform vec3 u_eye;
uniform vec3 u_forward;
uniform float u_gamma;  // Of the space in which it will be laid over its picture.

in vec2 v_place;

void main() {
  const vec3 UP = vec3(0.0, 1.0, 0.0);
  vec3 position = vec3(v_place.x, 0.0, v_place.y);
  float depth = dot(position - u_eye, u_forward);
  float seen = openness(depth * 0.985, depth * 0.005);
  vec3 open = u_sun * max(u_to_sun.y, 0.0) + u_sky + u_ambient + 1e-6;
  vec3 falling = daylight(position, UP) + u_ambient + 1e-6;
  vec4 light = textureLod(u_light_map, light_map_uv(v_place), 0.0);
  vec3 fire = u_color * light.rgb * (light.a * (1.0 - smoothstep(0.6, 1.0, length(v_place) / u_radius)));
  // Added in sRGB, the same light must count for less on ground that the day has lit.
  if (u_gamma > 1.0) fire = decode_srgb(max(encode_srgb(u_color * falling + fire) - encode_srgb(u_color * falling), 0.0));
  put(vec3(0.0), fire * seen, (1.0 - pow(min(falling.g / open.g, 1.0), 1.0 / u_gamma)) * seen);
}
