// REFRAME and REFRAME_PRESSURE copy a gas into another window. WIPE blends it with another gas.
uniform ivec4 u_new_shape;
uniform vec4 u_shift;  // And the scale.
uniform vec3 u_wind;
uniform vec2 u_wipe;
uniform sampler2D u_other_velocity;
uniform sampler2D u_other_offsets;
uniform sampler2D u_other_contents;

layout(location = 0) out vec4 o_first;
layout(location = 1) out vec4 o_offsets;
layout(location = 2) out vec4 o_contents;

void main() {
#ifdef WIPE
  ivec3 cell = own_cell(u_shape);
  float share = smoothstep(0.0, 1.0, (float(cell.y) - u_wipe.x) / (u_wipe.y - u_wipe.x));
  o_first = vec4(mix(velocity_at(cell), cell_at(u_other_velocity, u_shape, cell).xyz, share), 0.0);
  o_offsets = vec4(mix(offsets_at(cell), cell_at(u_other_offsets, u_shape, cell).xyz, share), 0.0);
  o_contents = vec4(mix(contents_at(cell), cell_at(u_other_contents, u_shape, cell).xyz, share), 0.0);
#else
  ivec3 cell = ivec3(floor((vec3(own_cell(u_new_shape)) + 0.5) * u_shift.w + u_shift.xyz));
#ifdef REFRAME_PRESSURE
  o_first = vec4(is_inside(u_shape, cell) ? pressure_at(cell) : 0.0);
#else
  o_first = vec4(u_shape.x > 0 ? velocity_at(cell) : u_wind, 0.0);
  o_offsets = vec4(u_shape.x > 0 ? offsets_at(cell) : vec3(0.0), 0.0);
  o_contents = vec4(is_inside(u_shape, cell) ? contents_at(cell) : vec3(0.0), 0.0);
#endif
#endif
}
