// Lays the finished, premultiplied picture over the host's.
uniform sampler2D u_picture;

in vec2 v_uv;
layout(location = 0) out vec4 o_color;

void main() {
  o_color = textureLod(u_picture, v_uv, 0.0);
#ifdef LINEAR
  o_color.rgb = decode_srgb(o_color.rgb);
#endif
}
