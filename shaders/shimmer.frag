// Adds up how much hot air lies in front of each pixel.
uniform float u_shimmer[SLOTS];

in vec2 v_uv;
in vec2 v_height_depth;
flat in vec4 v_color;
flat in int v_slot;

void main() {
  SET_SLOT(v_slot);
  vec2 bell = 4.0 * v_uv * (1.0 - v_uv);
  float air = bell.x * bell.y;
  o_color = vec4(air * air * v_color.a * u_shimmer[slot] * openness(v_height_depth.y, 0.05), 0.0, 0.0, 0.0);
}
