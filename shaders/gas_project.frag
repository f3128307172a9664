// DIVERGENCE gives the pressure its problem. SUBTRACT takes its gradient from the cells and their three lower faces.
uniform sampler2D u_solids;
uniform float u_swelling;
uniform float u_reach;

layout(location = 0) out vec4 o_first;
layout(location = 1) out vec4 o_faces;

// For the face between that cell and the one before it along `way`: the gas's velocity through it, that of a solid
// which it touches, and 1 if there is one.
vec3 face_of(ivec3 cell, ivec3 way) {
  ivec3 before = cell - way;
  vec4 own = cell_at(u_solids, u_shape, cell);
  vec4 solid = own.w > 0.0 ? own : cell_at(u_solids, u_shape, before);
  float open = u_floor && before.y < 0 ? 0.0 : 0.5;
  bool between_cells = is_inside(u_shape, cell) && is_inside(u_shape, before);
  return vec3(dot(velocity_at(cell) + velocity_at(before), vec3(way)) * open, dot(solid.xyz, vec3(way)),
              between_cells ? solid.w : 0.0);
}

float flow_through(ivec3 cell, ivec3 way) {
  vec3 face = face_of(cell, way);
  float slope = pressure_at(cell) - pressure_at(cell - way);
#ifdef DIVERGENCE
  return face.z > 0.0 ? face.y + slope * SOLID_FORESIGHT : face.x;
#else
  return face.z > 0.0 ? face.y : face.x - slope;
#endif
}

void main() {
  ivec3 cell = own_cell(u_shape);
  vec3 faces = vec3(flow_through(cell, X), flow_through(cell, Y), flow_through(cell, Z));
#ifdef DIVERGENCE
  vec3 flow = vec3(flow_through(cell + X, X), flow_through(cell + Y, Y), flow_through(cell + Z, Z)) - faces;
  o_first = vec4(flow.x + flow.y + flow.z - min(contents_at(cell).x * u_swelling, MOST_SWELLING) / u_reach);
#else
  vec4 solid = cell_at(u_solids, u_shape, cell);
  vec3 velocity = velocity_at(cell) - 0.5 * (pressures_beside(cell, 1) - pressures_beside(cell, -1));
  o_first = vec4(solid.w > 0.0 ? solid.xyz : velocity, 0.0);
  o_faces = vec4(faces, 0.0);
#endif
}
