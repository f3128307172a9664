uniform highp sampler3D u_crust;  // As in body.frag.

in vec3 v_rest;
in vec3 v_surface;
in float v_height;
flat in vec3 v_glow;
layout(location = 0) out vec4 o_color;

void main() {
#ifdef MIRRORED
  if (v_height < 0.0) discard;
#endif
  vec4 crust = textureLod(u_crust, v_rest, 0.0);
  float hot = smoothstep(0.35, 0.8, crust.g);
  float crack = 1.0 - smoothstep(0.03, 0.35, crust.r);
  o_color = vec4(v_surface * (0.7 + 0.6 * crust.b) + v_glow * (0.004 + 0.06 * hot * hot + crack * crack * (0.03 + 0.97 * hot)), 1.0);
}
