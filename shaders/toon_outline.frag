// A line around what is drawn, from the distance to it: found first along each row, and then down each column.
uniform sampler2D u_source;
uniform float u_width;  // In pixels.
uniform int u_stride;
uniform vec3 u_color;

layout(location = 0) out vec4 o_color;
#ifndef ALONG_ROWS
layout(location = 1) out vec4 o_emitted;
#endif

const float FAR = 1e4;

void main() {
  int reach = (int(u_width) + 1) / u_stride;
  // Whole pixels to the nearest one that shows anything, and how far within that its edge lies.
  vec2 nearest = vec2(FAR, 0.0);
  for (int i = -reach; i <= reach; ++i) {
    float away = abs(float(i * u_stride));
#ifdef ALONG_ROWS
    float cover = nearest_texel(u_source, ivec2(gl_FragCoord.xy) + ivec2(i * u_stride, 0)).a;
    vec2 found = vec2(cover > 0.2 ? away : FAR, 1.0 - cover);
#else
    vec3 row = nearest_texel(u_source, ivec2(gl_FragCoord.xy) + ivec2(0, i * u_stride)).rgb;
    vec2 found = vec2(row.b > 0.0 ? length(vec2(row.r, away)) : FAR, row.g);
#endif
    if (found.x + found.y < nearest.x + nearest.y) nearest = found;
  }
#ifdef ALONG_ROWS
  // Blue tells a pixel that was searched from one that was only cleared.
  o_color = vec4(nearest, 1.0, 0.0);
#else
  o_color = vec4(u_color, 1.0) * clamp(u_width + 1.0 - nearest.x - nearest.y, 0.0, 1.0);
  o_emitted = vec4(0.0);
#endif
}
