// An instance of a small mesh for each sprite.
layout(location = 0) in vec4 a_position;  // From its middle, in shares of its longest side.
layout(location = 1) in vec4 a_normal;
layout(location = 3) in vec4 a_color;

uniform sampler2D u_sprites;  // As in sprite.vert.
uniform mat4 u_view_projection;
uniform vec3 u_color;

out vec3 v_rest;
out vec3 v_surface;
out float v_height;
flat out vec3 v_glow;

vec3 turned(vec3 v, vec3 axis, float angle) {
  return mix(axis * dot(axis, v), v, cos(angle)) + cross(axis, v) * sin(angle);
}

void main() {
  ivec2 texel = ivec2((gl_InstanceID & 511) << 2, gl_InstanceID >> 9);
  vec4 position_rotation = texelFetch(u_sprites, texel, 0);
  vec4 axis_seed = texelFetch(u_sprites, texel + ivec2(1, 0), 0);
  float size = texelFetch(u_sprites, texel + ivec2(2, 0), 0).y;
  vec4 color = texelFetch(u_sprites, texel + ivec2(3, 0), 0);

  vec3 position = position_rotation.xyz + turned(a_position.xyz, axis_seed.xyz, position_rotation.w) * size;
  vec3 normal = turned(a_normal.xyz, axis_seed.xyz, position_rotation.w);
  v_rest = a_position.xyz * 0.3 + axis_seed.w * vec3(37.0, 91.0, 53.0);
  v_surface = u_color * a_color.rgb * (firelight(position, normal) + u_ambient * (0.6 + 0.4 * normal.y) +
                                       daylight(position + normal * (0.2 * size), normal));
  v_height = position.y;
  v_glow = color.rgb * color.a;
#ifdef LIGHTING
  v_surface = daylight(position + normal * (0.2 * size), normal);
  v_glow = vec3(0.0);
#endif
  gl_Position = u_view_projection * vec4(position, 1.0);
}
