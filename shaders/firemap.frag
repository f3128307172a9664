uniform sampler2D u_heat;
uniform sampler2D u_palette;
uniform float u_opacity;
uniform float u_brightness;
uniform float u_additive;

in vec2 v_uv;
in float v_depth;

float cell(ivec2 at) { return texelFetch(u_heat, clamp(at, ivec2(0), textureSize(u_heat, 0) - 1), 0).r; }

// Heat is interpolated and then coloured, so a smooth map never shows a colour that its palette lacks.
float heat() {
  vec2 at = v_uv * vec2(textureSize(u_heat, 0));
#ifdef PIXELS
  return cell(ivec2(at));
#else
  // Rounded as a texture unit would, so that at one cell to a pixel each pixel is exactly its cell.
  at = floor((at - 0.5) * 256.0 + 0.5) / 256.0;
  ivec2 low = ivec2(floor(at));
  vec2 t = at - vec2(low);
  float upper = mix(cell(low), cell(low + ivec2(1, 0)), t.x);
  return mix(upper, mix(cell(low + ivec2(0, 1)), cell(low + ivec2(1, 1)), t.x), t.y);
#endif
}

void main() {
#ifdef PIXELS
  vec4 color = texelFetch(u_palette, ivec2(heat() * 255.0 + 0.5, 0), 0);
#else
  vec4 color = palette_color(u_palette, heat());
#endif
#ifndef DISPLAY_SPACE
  color.rgb = decode_srgb(color.rgb);
#endif
  float alpha = color.a * u_opacity * openness(v_depth, 0.05);
  vec3 light = color.rgb * (alpha * u_brightness);
  put(light * (1.0 - u_additive), light * u_additive, alpha * (1.0 - u_additive));
}
