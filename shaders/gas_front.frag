// Turns a gas's cells into what the march samples, in textures that can be filtered.
uniform sampler2D u_velocity;
uniform sampler2D u_offsets;
uniform sampler2D u_contents;
uniform ivec4 u_shape;
uniform vec3 u_box_low;  // These three are in cells.
uniform vec3 u_box_high;
uniform float u_fire_size;
uniform float u_metres;  // Of a cell.
uniform vec3 u_rims;     // As kGasRims in core/effect/gas_draw.h.
uniform float u_open_bottom;
uniform float u_feather;
uniform float u_blue_reach;

// The cells into the flame, the front's temperature, the soot that a cell holds, and the soot's temperature.
layout(location = 0) out vec4 o_front;
// The offset to the fine noise in cells, and how far soot has formed.
layout(location = 1) out vec4 o_carried;
// In cells a second.
layout(location = 2) out vec4 o_velocity;

// Lengths are in the fire's own size. Fuel this far from the front feeds it.
const float FEEDING_REACH = 0.08;
// Added to the steepness of the fuel's root, so that the front has a finite thickness where the fuel is flat.
const float LEAST_STEEPNESS = 0.25;
// At a Feather of 1, a front burns fully with this many times its own fuel behind it.
const float RICH = 7.0;
// The share of the fuel that has burnt when soot is fully there, at a Blue reach of 1.
const float SOOT_ONSET = 0.3;

float inside_box(vec3 place) {
  vec3 size = u_box_high - u_box_low;
  vec3 low = (place - u_box_low - 1.0) / (size * u_rims.xzx);
  vec3 high = (u_box_high - place - 1.0) / (size * u_rims.xyx);
  low.y = mix(1.0, low.y, u_open_bottom);
  vec3 share = smoothstep(0.0, 1.0, min(low, high));
  return share.x * share.y * share.z;
}

void main() {
  ivec3 cell = own_cell(u_shape);
  vec3 contents = cell_at(u_contents, u_shape, cell).rgb;
  float inside = inside_box(vec3(cell) + 0.5);
  float reach = max(FEEDING_REACH * u_fire_size, 1.0);
  int whole_reach = int(reach + 0.5);
  vec3 slope;
  float richest = contents.x;
  vec2 around = contents.xy;
  float smoothed = sqrt(contents.x) * 6.0;
  for (int axis = 0; axis < 3; ++axis) {
    ivec3 way = ivec3(equal(ivec3(axis), ivec3(0, 1, 2)));
    vec2 before = cell_at(u_contents, u_shape, cell - way).xy;
    vec2 after = cell_at(u_contents, u_shape, cell + way).xy;
    slope[axis] = (sqrt(after.x) - sqrt(before.x)) * 0.5;
    smoothed += sqrt(after.x) + sqrt(before.x);
    around += before + after;
    richest = max(richest, max(cell_at(u_contents, u_shape, cell - way * whole_reach).x,
                               cell_at(u_contents, u_shape, cell + way * whole_reach).x));
  }
  // Fuel falls off steeply outside the flame, and its root lies nearer to a straight line.
  float root = mix(sqrt(contents.x), smoothed / 12.0, 0.6) * sqrt(inside);
  float depth = (root - sqrt(SHEET_FUEL)) / (length(slope) + LEAST_STEEPNESS / u_fire_size);
  float vigor = log(max(richest * inside / SHEET_FUEL, 1.0)) / log(1.0 + (RICH - 1.0) * u_feather + 0.01);
  // Gas ends without any heat only at a solid, which quenches the flame.
  float quenched = 1.0 - smoothstep(0.0, 0.01, (contents.x + contents.y) / (around.x + around.y + 1e-6));
  float burnt = around.y / (around.x + around.y + 1e-6);
  float deepest = max(0.25 * u_fire_size, 3.0);
  o_front = vec4(clamp(depth, -deepest, deepest), min(vigor, 1.0) * (1.0 - 1.5 * quenched), min(contents.z * inside * u_metres, 50.0),
                 hotness(contents.y) * inside);
  o_carried = vec4(cell_at(u_offsets, u_shape, cell).xyz / u_metres, min(burnt / (SOOT_ONSET * u_blue_reach + 1e-4), 2.0));
  o_velocity = vec4(clamp(cell_at(u_velocity, u_shape, cell).xyz / u_metres, -3e4, 3e4), 0.0);
}
