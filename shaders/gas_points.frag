// FEED gives a cell its fuel and its push. SOLID marks a cell with its solid's velocity.
uniform float u_seconds;
uniform vec3 u_feed;

flat in vec4 v_values;
flat in float v_grip;

layout(location = 0) out vec4 o_velocity;
layout(location = 1) out vec4 o_offsets;
layout(location = 2) out vec4 o_contents;

void main() {
#ifdef SOLID
  o_velocity = v_values;
#else
  ivec3 cell = own_cell(u_shape);
  o_velocity = vec4((velocity_at(cell) + v_values.xyz * u_seconds) / (1.0 + v_grip * u_seconds), 0.0);
  o_offsets = vec4(offsets_at(cell), 0.0);
  o_contents = vec4(contents_at(cell) + u_feed * (v_values.w * u_seconds), 0.0);
#endif
}
