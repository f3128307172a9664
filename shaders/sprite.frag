uniform sampler2D u_palettes;
uniform float u_palette_row[SLOTS];  // Below 0 without a palette.
uniform sampler2D u_noise;
uniform sampler2D u_detail[SLOTS];
uniform vec3 u_detail_terms[SLOTS];  // Amount, scale, phase.
uniform int u_detail_blend[SLOTS];
uniform float u_additive[SLOTS];
uniform float u_highlights[SLOTS];
uniform vec3 u_overexposed[SLOTS];
uniform float u_softness[SLOTS];
uniform float u_marks[SLOTS];  // 1 if the sprites end where the solid that they lie on does.
uniform float u_hdr[SLOTS];    // 1 if the frames hold linear light.
uniform float u_fade[SLOTS];

in vec2 v_uv;
in vec2 v_height_depth;
flat in vec4 v_color;
flat in int v_slot;

// Any two numbers that send each sprite's seed to another part of a repeating texture.
const vec2 SEED_SCATTER = vec2(37.0, 91.0);
// The tiles of noise across a sprite, at a warp scale of 1.
const float WARP_TILES = 0.35;
// The rim of a frame over which the warp dies away, so that nothing is pushed past the quad.
const float WARP_RIM = 0.15;
// The warp's strength is this, less the way down the frame: the base holds nearly still and the tip strays most.
const float WARP_AT_TIP = 1.15;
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
  vec2 uv = v_uv;
  vec2 own = v_frames_blend_seed.w * SEED_SCATTER;
#ifdef WARP
  vec2 bend = textureLod(u_noise, own + uv * (WARP_TILES * u_warp[slot].y) + vec2(0.0, u_warp[slot].z), 0.0).rg * 2.0 - 1.0;
  vec2 room = smoothstep(0.0, WARP_RIM, min(uv, 1.0 - uv));
  uv += bend * room * (u_warp[slot].x * (WARP_AT_TIP - uv.y));
#endif
  vec2 motion = clip_motion(uv);
  vec4 texel = clip_color(uv, motion);
#ifdef HDR
  // Detail and palettes work on a picture, so the light is folded into one, and `over` unfolds it.
  float over = 1.0 + brightest(texel.rgb) * u_hdr[slot];
  vec3 folded = sqrt(texel.rgb / over);
  texel = mix(texel, vec4(folded, min(brightest(folded) * 2.0, 1.0)), u_hdr[slot]);
#endif
#ifdef DETAIL
  vec4 detail = OF_SLOT(texture, u_detail, own + uv * u_detail_terms[slot].y + vec2(0.0, u_detail_terms[slot].z));
  vec4 inside = vec4(detail.rgb, 1.0) * texel.a;
  int blend = u_detail_blend[slot];
  vec4 joined = blend == 0   ? min(texel * vec4(detail.rgb, brightest(detail.rgb)) * 2.0, 1.0)
                : blend == 1 ? vec4(min(texel.rgb + inside.rgb, texel.a), texel.a)
                             : inside;
  texel = mix(texel, joined, u_detail_terms[slot].x * detail.a);
#endif
#ifdef PALETTE
  float heat = dot(texel.rgb, HEAT_WEIGHTS);
#ifdef HDR
  // The palette takes the place of the light, from its dimmest to its brightest.
  heat = mix(heat, brightest(texel.rgb * texel.rgb) * HDR_HEAT_GAIN, u_hdr[slot]);
  if (u_palette_row[slot] >= 0.0) over = 1.0;
#endif
  vec4 entry = textureLod(u_palettes, vec2((heat * 255.0 + 0.5) / 256.0, u_palette_row[slot]), 0.0);
  if (u_palette_row[slot] >= 0.0) texel = vec4(entry.rgb, 1.0) * (entry.a * texel.a);
#endif

  float opacity = v_color.a * u_fade[slot] * openness(v_height_depth.y - u_bias[slot], u_softness[slot]) * gas_side(v_height_depth.y);
#ifdef MARKS
  opacity *= 1.0 - u_marks[slot] * step(0.01, v_height_depth.x) * openness(v_height_depth.y * 1.025, v_height_depth.y * 0.02);
#endif
#ifdef MIRRORED
  opacity *= clamp(v_height_depth.x / u_softness[slot], 0.0, 1.0);
#endif
  vec3 light = to_blend_space(texel.rgb);
#ifdef HDR
#ifndef DISPLAY_SPACE
  light = mix(light, texel.rgb * texel.rgb * over, u_hdr[slot]);
#endif
#endif
#ifdef SIX_WAY
  SixWay maps = six_way_at(uv, motion);
  if (u_smoke[slot].a > 0.0) {
    float covers = opacity * (1.0 - u_additive[slot]);
    vec3 smoke = six_way_light(maps) * SURFACE(v_color.rgb * u_smoke[slot].rgb);
    if (u_hdr[slot] == 0.0) light = quick_decode(texel.rgb * (maps.negative.a / max(brightest(texel.rgb), 1e-3)));
    put(smoke * covers, (light * v_color.rgb + smoke * u_additive[slot]) * opacity, maps.positive.a * covers);
    return;
  }
#endif
  vec3 falling = light_on_picture();
  vec3 tint = v_color.rgb * falling;
#ifdef HDR
  if (u_hdr[slot] > 0.0) {
    put(vec3(0.0), light * tint * opacity, texel.a * texel.a * opacity * (1.0 - u_additive[slot]));
    return;
  }
#endif
  // What the camera clipped to white or yellow gets its colour back, so that it dims to orange and not to grey.
  float second_brightest = max(min(light.r, light.g), min(max(light.r, light.g), light.b));
  float clipped = clamp((second_brightest - CLIPPING.x) / (CLIPPING.y - CLIPPING.x), 0.0, 1.0);
  vec3 hue = u_overexposed[slot];
  vec3 recolored = min(hue * brightest(light) / (light + 1e-5) + step(1.0, hue), 1.0);
  vec3 rolled_off = 1.0 - u_highlights[slot] * mix(light, vec3(brightest(light)), clipped);
  vec3 lift = mix(vec3(1.0), recolored, clipped) / rolled_off;
#ifdef COVERS
  float coverage = texel.a * opacity * (1.0 - u_additive[slot]);
  vec3 surface = to_blend_space(min(texel.rgb / max(texel.a, 1e-4), 1.0));
  put(SURFACE(surface * lift * v_color.rgb) * falling * coverage, light * lift * tint * (opacity * u_additive[slot]), coverage);
#else
  put(vec3(0.0), light * lift * tint * opacity, 0.0);
#endif
}
