// A sprite in its colours.
uniform sampler2D u_palettes;
uniform float u_palette_row[SLOTS];  // Below 0 without a palette.
uniform float u_highlights[SLOTS];
uniform vec3 u_overexposed[SLOTS];

// What a palette takes for heat: nearly the mean of the channels, which goes on rising after red has clipped.
const vec3 HEAT_WEIGHTS = vec3(0.3, 0.4, 0.3);
// Unclipped light of about 4 reaches a palette's end.
const float HDR_HEAT_GAIN = 1.25;
// A pixel counts as overexposed as its second channel rises from the first of these to the second.
const vec2 CLIPPING = vec2(0.4, 0.8);

#ifdef LIGHTING
#define SURFACE(color) vec3(1.0)
#else
#define SURFACE(color) (color)
#endif

vec3 to_blend_space(vec3 encoded) {
#ifdef DISPLAY_SPACE
  return encoded;
#else
  return quick_decode(encoded);
#endif
}

void main() {
  SET_SLOT(v_slot);
  Texel found = clip_texel(warped_uv());
#ifdef DRAWN
  if (is_drawn_shape()) {
    Drawn shape = drawn_shape(found.uv, v_erosion);
    found.color = with_detail(vec4(vec3(min(0.3 + shape.depth, 1.0)), 1.0), found.uv);
    found.left = shape.cover;
  }
#endif
  vec4 texel = found.color;
  float over = found.over;
#ifdef PALETTE
  float heat = dot(texel.rgb, HEAT_WEIGHTS);
#ifdef HDR
  // The palette takes the place of the light, from its dimmest to its brightest.
  heat = mix(heat, brightest(texel.rgb * texel.rgb) * HDR_HEAT_GAIN, HDR_SHARE);
  if (u_palette_row[slot] >= 0.0) over = 1.0;
#endif
  vec4 entry = textureLod(u_palettes, vec2((heat * 255.0 + 0.5) / 256.0, u_palette_row[slot]), 0.0);
  if (u_palette_row[slot] >= 0.0) texel = vec4(entry.rgb, 1.0) * (entry.a * texel.a);
#endif

  float opacity = unhidden(v_color.a * found.left);
  vec3 light = to_blend_space(texel.rgb);
#ifdef HDR
#ifndef DISPLAY_SPACE
  light = mix(light, texel.rgb * texel.rgb * over, HDR_SHARE);
#endif
#endif
#ifdef SIX_WAY
  SixWay maps = six_way_at(found.uv, found.motion);
  if (is_six_way()) {
    float covers = opacity * (1.0 - u_additive[slot]);
    vec3 smoke = six_way_light(maps) * SURFACE(v_color.rgb * u_smoke[slot].rgb);
    if (HDR_SHARE == 0.0) light = quick_decode(texel.rgb * (maps.negative.a / max(brightest(texel.rgb), 1e-3)));
#ifdef ONLY_SMOKE
    light = vec3(0.0);
#endif
    put(smoke * covers, (light * v_color.rgb + smoke * u_additive[slot]) * opacity, maps.positive.a * covers);
    return;
  }
#endif
  vec3 falling = light_on_picture();
  vec3 tint = v_color.rgb * falling;
#ifdef HDR
  if (HDR_SHARE > 0.0) {
    put(vec3(0.0), light * tint * opacity, texel.a * texel.a * opacity * (1.0 - u_additive[slot]));
    return;
  }
#endif
  // What the camera clipped to white or yellow gets its colour back, so that it dims to orange and not to grey.
  float second_brightest = max(min(light.r, light.g), min(max(light.r, light.g), light.b));
  float clipped = clamp((second_brightest - CLIPPING.x) / (CLIPPING.y - CLIPPING.x), 0.0, 1.0);
  vec3 hue = u_overexposed[slot];
  vec3 rolled_off = 1.0 - u_highlights[slot] * mix(light, vec3(brightest(light)), clipped);
#ifdef COVERS
  vec3 recolored = min(hue * brightest(light) / (light + 1e-5) + step(1.0, hue), 1.0);
  vec3 lift = mix(vec3(1.0), recolored, clipped) / rolled_off;
  float coverage = texel.a * opacity * (1.0 - u_additive[slot]);
  vec3 surface = to_blend_space(min(texel.rgb / max(texel.a, 1e-4), 1.0));
  put(SURFACE(surface * lift * v_color.rgb) * falling * coverage, light * lift * tint * (opacity * u_additive[slot]), coverage);
#else
  put(vec3(0.0), mix(light, min(hue * brightest(light), light), clipped) / rolled_off * tint * opacity, 0.0);
#endif
}
