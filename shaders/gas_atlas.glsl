// Finding a gas's cells in its flat textures, as render/backends/gas_atlas.h lays them out. A shape holds the cells
// along each axis, and the bits of the slices in a row.

// As in core/gas/grid.h.
const float SHEET_FUEL = 0.14;
const float HALF_HEAT = 0.4;

float hotness(float heat) { return heat / (heat + HALF_HEAT); }

ivec2 slice_corner(ivec4 shape, int z) { return ivec2(z & ((1 << shape.w) - 1), z >> shape.w) * shape.xy; }

// Cells beyond the walls repeat the last one.
vec4 cell_at(sampler2D cells, ivec4 shape, ivec3 cell) {
  cell = clamp(cell, ivec3(0), shape.xyz - 1);
  return texelFetch(cells, slice_corner(shape, cell.z) + cell.xy, 0);
}

// The one that is being drawn.
ivec3 own_cell(ivec4 shape) {
  ivec2 slice = ivec2(gl_FragCoord.xy / vec2(shape.xy));
  return ivec3(ivec2(gl_FragCoord.xy) - slice * shape.xy, (slice.y << shape.w) + slice.x);
}

// Both are for a place in cells, whose middles lie at halves. The first takes the nearest slice.
vec4 rough_sample(sampler2D cells, ivec4 shape, vec3 place) {
  place = clamp(place, vec3(0.5), vec3(shape.xyz) - 0.5);
  return textureLod(cells, (vec2(slice_corner(shape, int(place.z))) + place.xy) / vec2(textureSize(cells, 0)), 0.0);
}

vec4 smooth_sample(sampler2D cells, ivec4 shape, vec3 place) {
  vec3 half_back = place - vec3(0.0, 0.0, 0.5);
  return mix(rough_sample(cells, shape, half_back), rough_sample(cells, shape, half_back + vec3(0.0, 0.0, 1.0)),
             fract(half_back.z));
}
