// Gas that was marched as the sun sees it.
uniform sampler2D u_color;
uniform sampler2D u_emitted;
uniform float u_thickness;

in vec2 v_place;
layout(location = 0) out vec4 o_depths;

void main() {
  vec2 uv = v_place * 0.5 + 0.5;
  vec2 depth = textureLod(u_emitted, uv, 0.0).gb;
  o_depths = smoke_shadow(textureLod(u_color, uv, 0.0).a, depth.x / max(depth.y, 1e-4), u_thickness);
}
