// Counts a quad, or draws its outline.
in vec2 v_corner;

layout(location = 0) out vec4 o_color;

void main() {
#ifdef OUTLINES
  vec2 pixels = min(v_corner, 1.0 - v_corner) / fwidth(v_corner);
  o_color = vec4(0.3, 0.85, 1.0, 1.0) * (0.55 * clamp(1.5 - min(pixels.x, pixels.y), 0.0, 1.0));
#else
  o_color = vec4(1.0, 0.0, 0.0, 0.0);
#endif
}
