layout(location = 0) in vec4 a_position_cracks;
layout(location = 1) in vec4 a_normal;
layout(location = 2) in vec4 a_rest;
layout(location = 3) in vec4 a_color;

uniform mat4 u_view_projection;
uniform vec3 u_eye;

out vec3 v_position;
out vec3 v_normal;
out vec3 v_rest;
out vec3 v_light;
out vec4 v_color_cracks;
#if defined(BURNS) || defined(CUT_OUT)
out vec3 v_uv_age;
#endif

void main() {
  v_position = a_position_cracks.xyz;
  v_normal = a_normal.xyz;
  v_rest = a_rest.xyz;
#ifdef TWO_SIDED
  if (dot(v_normal, u_eye - v_position) < 0.0) v_normal = -v_normal;
#endif
#if defined(BURNS) || defined(CUT_OUT)
  v_uv_age = vec3(a_rest.w, a_color.a, a_normal.w);
#endif
  v_color_cracks = vec4(a_color.rgb, a_position_cracks.w);
  v_light = firelight(v_position, v_normal);
#ifndef PLAIN
  v_light *= fire_past_bodies(v_position, v_normal);
#endif
#ifdef PATTERN_BY_VERTEX
  v_light *= textureLod(u_light_map, light_map_uv(v_position.xz), 0.0).a;
#endif
  gl_Position = u_view_projection * vec4(v_position, 1.0);
}
