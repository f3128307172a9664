// A point on the texel of one of a gas's cells.
layout(location = 0) in vec4 a_cell;
layout(location = 1) in vec4 a_values;
layout(location = 2) in vec4 a_grip;

uniform ivec4 u_shape;

flat out vec4 v_values;
flat out float v_grip;

void main() {
  int z = int(a_cell.z);
  ivec2 slices = ivec2(1 << u_shape.w, ((u_shape.z - 1) >> u_shape.w) + 1);
  vec2 texel = vec2(ivec2(z & (slices.x - 1), z >> u_shape.w) * u_shape.xy) + a_cell.xy + 0.5;
  gl_Position = vec4(texel / vec2(slices * u_shape.xy) * 2.0 - 1.0, 0.0, 1.0);
  gl_PointSize = 1.0;
  v_values = a_values;
  v_grip = a_grip.x;
}
