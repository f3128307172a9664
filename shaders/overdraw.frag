// Colours the number of quads over each pixel: blue for 1, green for 8, yellow for 32, red for 128, white beyond.
uniform sampler2D u_fire;

in vec2 v_uv;
layout(location = 0) out vec4 o_color;

void main() {
  float count = textureLod(u_fire, v_uv, 0.0).r;
  float octaves = log2(max(count, 1.0));
  vec3 color = mix(vec3(0.1, 0.2, 0.7), vec3(0.1, 0.7, 0.3), clamp(octaves / 3.0, 0.0, 1.0));
  color = mix(color, vec3(0.95, 0.85, 0.1), clamp((octaves - 3.0) / 2.0, 0.0, 1.0));
  color = mix(color, vec3(0.95, 0.15, 0.1), clamp((octaves - 5.0) / 2.0, 0.0, 1.0));
  color = mix(color, vec3(1.0), clamp((octaves - 7.0) / 2.0, 0.0, 1.0));
  o_color = vec4(color * min(count, 1.0), 1.0);
}
