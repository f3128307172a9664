uniform mat4 u_view_projection;
uniform float u_reach;

out vec2 v_place;

void main() {
  v_place = (quad_corner(gl_VertexID) * 2.0 - 1.0) * u_reach;
  gl_Position = u_view_projection * vec4(v_place.x, 0.0, v_place.y, 1.0);
}
