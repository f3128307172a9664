// Layers that were drawn at half the size, in the two outputs of fire_output.glsl.
uniform sampler2D u_color;
uniform sampler2D u_emitted;

in vec2 v_uv;
layout(location = 0) out vec4 o_color;
layout(location = 1) out vec4 o_emitted;

void main() {
  o_color = textureLod(u_color, v_uv, 0.0);
  o_emitted = vec4(textureLod(u_emitted, v_uv, 0.0).r, 0.0, 0.0, o_color.a);
}
