// Makes the host's scene the first solid of ours.
uniform highp sampler2D u_depth;

in vec2 v_uv;
layout(location = 0) out vec4 o_color;

void main() {
  gl_FragDepth = texelFetch(u_depth, ivec2(v_uv * vec2(textureSize(u_depth, 0))), 0).r;
  o_color = vec4(0.0);
}
