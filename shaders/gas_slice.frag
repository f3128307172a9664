// A debug view: one field of a gas on a plane through its source, with the borders of its blocks.
uniform sampler2D u_cells;
uniform vec4 u_slice;  // The plane.
uniform vec3 u_channel;
uniform float u_full;  // The value that shows brightest.

void main() {
  Ray ray = own_ray();
  vec3 place = ray.from - ray.way * (dot(u_slice, vec4(ray.from, 1.0)) / dot(u_slice.xyz, ray.way));
  vec3 pixel = fwidth(place);
  if (!(all(greaterThan(place, vec3(0.0))) && all(lessThan(place, vec3(u_shape.xyz))))) discard;
  vec3 values = cell_at(u_cells, u_shape, ivec3(place)).xyz / u_full;
#ifdef VELOCITY
  vec3 color = clamp(0.5 + 0.5 * values, 0.0, 1.0) * min(0.25 + 1.5 * length(values), 1.0);
#else
  float value = sqrt(min(dot(values, u_channel), 1.0));
  vec3 color = clamp(vec3(value * 3.0 - 0.5, value * 2.0 - 0.8, 0.15 + 0.5 * sin(value * TAU * 0.75) + value * value), 0.0, 1.0);
#endif
  vec3 border = step(mod(place, 8.0), pixel) * step(0.02, pixel);
  o_color = vec4(mix(color, vec3(0.45, 0.85, 1.0), 0.2 * brightest(border)), 1.0);
}
