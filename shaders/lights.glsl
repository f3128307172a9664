// The fire as a few soft sources, and the texture that it projects downwards.

const int MAX_LIGHTS = 18;
uniform vec4 u_light_places[MAX_LIGHTS];  // Position and radius.
uniform vec3 u_light_colors[MAX_LIGHTS];  // Black where there are fewer: a loop of a fixed length is much quicker.
uniform vec3 u_ambient;
uniform sampler2D u_light_map;
uniform vec3 u_light_map_place;  // Its middle on X and Z, and the distance that reaches half way to its edge.

vec3 firelight(vec3 position, vec3 normal) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < MAX_LIGHTS; ++i) {
    vec3 to_light = u_light_places[i].xyz - position;
    float radius = u_light_places[i].w;
    float reach = inversesqrt(dot(to_light, to_light) + radius * radius + 1e-9);
    // A wide source still lights a surface that faces a little away from its middle.
    float share = max(dot(normal, to_light) + 0.4 * radius, 0.0) * reach * reach * reach;
    sum += u_light_colors[i] * share;
  }
  return sum * (2.0 / TAU);
}

// The map holds the whole plane, finest under the fire.
vec2 light_map_uv(vec2 place) {
  vec2 d = (place - u_light_map_place.xy) / u_light_map_place.z;
  return d / (1.0 + abs(d)) * 0.5 + 0.5;
}

vec2 light_map_place(vec2 uv) {
  vec2 d = uv * 2.0 - 1.0;
  return u_light_map_place.xy + d / (1.0 - abs(d)) * u_light_map_place.z;
}
