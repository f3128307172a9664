out vec2 v_uv;

void main() {
  v_uv = screen_corner(gl_VertexID);
  gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
