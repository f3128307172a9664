// Sums each block of a gas into a GasBlock of core/gas/grid.h.
uniform ivec4 u_block_shape;
uniform vec3 u_least;

layout(location = 0) out vec4 o_block;

float burning_at(ivec3 cell) { return min(contents_at(cell).x * (0.5 / SHEET_FUEL), 1.0); }

void main() {
  ivec3 first = own_cell(u_block_shape) * 8;
  vec3 sums = vec3(0.0);
  int occupied = 0;
  for (int i = 0; i < 512; ++i) {
    ivec3 own = ivec3(i & 7, (i >> 3) & 7, i >> 6);
    ivec3 cell = first + own;
    vec3 contents = contents_at(cell);
    vec3 crossed = abs(burning_at(cell) - vec3(burning_at(cell - X), burning_at(cell - Y), burning_at(cell - Z)));
    float hot = hotness(contents.y);
    sums.xy += vec2(dot(crossed, vec3(1.0 / 3.0)), contents.z * hot * hot * hot);
    sums.z = max(sums.z, brightest(abs(velocity_at(cell)) * vec3(1.0, 0.5, 1.0)));
    if (any(greaterThan(contents, u_least))) occupied |= (1 << own.x) | (256 << own.y) | (65536 << own.z);
  }
  o_block = vec4(sums, float(occupied));
}
