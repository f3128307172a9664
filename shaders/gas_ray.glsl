// The ray of a pixel through a gas, in its cells.
uniform mat4 u_picture_to_cells;
uniform vec4 u_depth_plane;  // Gives the metres in front of the eye.
uniform vec3 u_low;
uniform vec3 u_high;
uniform ivec4 u_shape;

in vec2 v_place;

struct Ray {
  vec3 from;
  vec3 way;
  float enters;
  float leaves;
  vec2 depth;   // In metres: at its start, and for each cell.
  vec4 solids;  // How far each quarter of the pixel gets.
};

vec3 unprojected(float depth) {
  vec4 place = u_picture_to_cells * vec4(v_place, depth, 1.0);
  return place.xyz / place.w;
}

Ray own_ray() {
  Ray ray;
  ray.from = unprojected(-1.0);
  ray.way = normalize(unprojected(0.9) - ray.from);
  ray.depth = vec2(dot(u_depth_plane, vec4(ray.from, 1.0)), dot(u_depth_plane.xyz, ray.way));
  vec3 per_way = 1.0 / (ray.way + vec3(equal(ray.way, vec3(0.0))) * 1e-9);
  vec3 a = (u_low - ray.from) * per_way;
  vec3 b = (u_high - ray.from) * per_way;
  ray.solids = min((solid_depths() - ray.depth.x) / ray.depth.y, 1e9);
  ray.enters = max(brightest(min(a, b)), 0.0);
  ray.leaves = min(-brightest(-max(a, b)), max(brightest(ray.solids.xyz), ray.solids.w));
  return ray;
}
