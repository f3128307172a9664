// The stages of the multigrid on one level: SMOOTH, RESTRICT to the next level, and CORRECT from it.
uniform sampler2D u_divergence;
uniform sampler2D u_coarse;
uniform ivec4 u_coarse_shape;

layout(location = 0) out vec4 o_value;

float residual_at(ivec3 cell) {
  float around = dot(pressures_beside(cell, 1) + pressures_beside(cell, -1), vec3(1.0));
  return cell_at(u_divergence, u_shape, cell).r - around + 6.0 * pressure_at(cell);
}

ivec3 corner_of(int i) { return ivec3(i & 1, (i >> 1) & 1, i >> 2); }

void main() {
#if defined(SMOOTH)
  ivec3 cell = own_cell(u_shape);
  o_value = vec4(pressure_at(cell) - residual_at(cell) * (JACOBI_DAMPING / 6.0));
#elif defined(RESTRICT)
  float sum = 0.0;
  for (int i = 0; i < 8; ++i) {
    ivec3 cell = own_cell(u_coarse_shape) * 2 + corner_of(i);
    sum += is_inside(u_shape, cell) ? residual_at(cell) : 0.0;
  }
  o_value = vec4(sum * 0.5);
#else
  ivec3 cell = own_cell(u_shape);
  float sum = pressure_at(cell);
  for (int i = 0; i < 8; ++i) {
    vec3 weights = 0.75 - 0.5 * vec3(corner_of(i));
    ivec3 coarse = (cell >> 1) + corner_of(i) * ((cell & 1) * 2 - 1);
    sum += pressure_in(u_coarse, u_coarse_shape, coarse) * weights.x * weights.y * weights.z;
  }
  o_value = vec4(sum);
#endif
}
