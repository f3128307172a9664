uniform mat4 u_view_projection;
uniform vec3 u_eye;
uniform vec3 u_forward;
uniform vec3 u_corner;
uniform vec3 u_across;
uniform vec3 u_upwards;

out vec2 v_uv;
out float v_depth;

void main() {
  vec2 corner = quad_corner(gl_VertexID);
  v_uv = vec2(corner.x, 1.0 - corner.y);
  vec3 position = u_corner + u_across * corner.x + u_upwards * corner.y;
  gl_Position = u_view_projection * vec4(position, 1.0);
  gl_Position.z = 0.0;
  v_depth = dot(position - u_eye, u_forward);
}
