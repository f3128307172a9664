// What the stages of a gas's step share. Each follows its namesake in core/gas/stencils-inl.h, which says why.
uniform sampler2D u_velocity;
uniform sampler2D u_offsets;
uniform sampler2D u_contents;  // Fuel, heat and soot.
uniform sampler2D u_pressure;
uniform ivec4 u_shape;
uniform bool u_floor;

// As in core/gas/grid.h.
const float MOST_SWELLING = 0.25;
const float SOLID_FORESIGHT = 0.9;
const float JACOBI_DAMPING = 6.0 / 7.0;
const float INFLOW_LOSS = 0.5;

const ivec3 X = ivec3(1, 0, 0);
const ivec3 Y = ivec3(0, 1, 0);
const ivec3 Z = ivec3(0, 0, 1);

vec3 velocity_at(ivec3 cell) { return cell_at(u_velocity, u_shape, cell).xyz; }
vec3 offsets_at(ivec3 cell) { return cell_at(u_offsets, u_shape, cell).xyz; }
vec3 contents_at(ivec3 cell) { return cell_at(u_contents, u_shape, cell).xyz; }

bool is_inside(ivec4 shape, ivec3 cell) { return all(greaterThanEqual(cell, ivec3(0))) && all(lessThan(cell, shape.xyz)); }

// Beyond an open wall it is minus that of the cell inside, and beyond a floor it is the same.
float pressure_in(sampler2D level, ivec4 shape, ivec3 cell) {
  cell.y = u_floor ? max(cell.y, 0) : cell.y;
  vec3 signs = 1.0 - 2.0 * vec3(notEqual(cell, clamp(cell, ivec3(0), shape.xyz - 1)));
  return cell_at(level, shape, cell).r * signs.x * signs.y * signs.z;
}

float pressure_at(ivec3 cell) { return pressure_in(u_pressure, u_shape, cell); }

// Of the three cells that lie that way along each axis.
vec3 pressures_beside(ivec3 cell, int way) {
  return vec3(pressure_at(cell + X * way), pressure_at(cell + Y * way), pressure_at(cell + Z * way));
}
