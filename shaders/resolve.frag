// From half-float light to the picture: exposure, tone map, and the backdrop or a straight alpha.
uniform sampler2D u_fire;
uniform sampler2D u_emitted;
uniform sampler2D u_solids;
uniform sampler2D u_bloom;
uniform sampler2D u_hot_air;
uniform sampler2D u_noise;
uniform sampler2D u_backdrop;
uniform float u_exposure;
uniform float u_bloom_strength;
uniform vec3 u_backdrop_color;
uniform vec2 u_backdrop_scale;
uniform float u_aspect;
uniform float u_phase;
uniform float u_daylight;
uniform sampler2D u_halation;
uniform float u_halation_strength;
uniform mat4 u_picture_to_world;
uniform sampler2D u_cel;  // A style's flat colours, premultiplied in sRGB, and the linear light of its flames.
uniform sampler2D u_cel_light;

in vec2 v_uv;
layout(location = 0) out vec4 o_color;

// Red light goes deepest into a sensor or a film, and spreads most.
const vec3 HALO_COLOR = vec3(0.08, 0.009, 0.001);
const vec3 EDGE_COLOR = vec3(0.3, 0.16, 0.06);
// By day, flame of unit brightness lets through e to the minus this of what lies behind it.
const float FLAME_THICKNESS = 5.0;

// `encode_srgb` within 1e-5 from 0 to 1, and quicker in software.
vec3 encode_shown(vec3 c) {
  vec3 s = sqrt(sqrt(max(c, 0.0)));
  vec3 square = s * s;
  vec3 curve = 0.1629421 * s - 0.0614239 + square * (1.2516392 - 0.5701994 * s + square * (0.2828735 - 0.0658315 * s));
  return mix(max(c, 0.0) * 12.92, curve, greaterThan(c, vec3(0.0031308)));
}

// About `decode_srgb(c) / c`, without a power.
vec3 decoded_share(vec3 c) { return max((0.41023 * c + 0.56376) * c + 0.0399, 1.0 / 12.92); }

#ifdef SKY
vec3 ray_at(vec2 uv) {
  vec4 near = u_picture_to_world * vec4(uv * 2.0 - 1.0, -1.0, 1.0);
  vec4 far = u_picture_to_world * vec4(uv * 2.0 - 1.0, 0.99, 1.0);
  return normalize(far.xyz / far.w - near.xyz / near.w);
}
#endif

vec3 backdrop(vec2 uv) {
#if defined(CHECKER)
  vec2 square = floor(uv * vec2(u_aspect, 1.0) * 24.0);
  return vec3(mod(square.x + square.y, 2.0) < 0.5 ? 0.26 : 0.36);
#elif defined(PICTURE)
  vec4 picture = texture(u_backdrop, (uv - 0.5) * u_backdrop_scale + 0.5);
  return mix(u_backdrop_color, picture.rgb, picture.a);
#elif defined(SKY)
  return encode_shown(tone_map(sky_light(ray_at(uv)) * u_exposure));
#else
  return u_backdrop_color;
#endif
}

#ifdef VIDEO
uniform sampler2D u_unfinished;
uniform vec2 u_video_spread;

// How strongly what lies between the two blurs shows, in colour and in brightness.
const float COLOR_DETAIL = 0.5;
const float SHARPENED = 2.0;

// A video camera cannot hold the finest detail, makes up for it with a rim around edges, and keeps colour coarser still.
vec4 as_video(vec2 uv) {
  vec4 near = vec4(0.0);
  vec4 far = vec4(0.0);
  for (int i = 0; i < 4; ++i) {
    vec2 way = quad_corner(i) * 2.0 - 1.0;
    near += 0.25 * textureLod(u_unfinished, uv + way * 0.6 * u_video_spread, 0.0);
    far += 0.125 * (textureLod(u_unfinished, uv + way * 1.8 * u_video_spread, 0.0) +
                    textureLod(u_unfinished, uv + vec2(way.x + way.y, way.x - way.y) * 1.25 * u_video_spread, 0.0));
  }
  float detail = dot(near.rgb - far.rgb, vec3(0.3, 0.59, 0.11));
  vec3 color = mix(far.rgb, near.rgb, COLOR_DETAIL) + detail * (SHARPENED - COLOR_DETAIL);
  return clamp(vec4(color, max(near.a, brightest(color))), 0.0, 1.0);
}
#endif

#ifdef SOLIDS_BY_QUARTERS
// Quarters that will be clipped count for less, so that the edge of what glows is as smooth as any other.
vec4 solids_around(vec2 uv) {
  vec2 half_texel = 0.5 / vec2(textureSize(u_solids, 0));
  vec4 light = vec4(0.0);
  float coverage = 0.0;
  for (int i = 0; i < 4; ++i) {
    vec4 quarter = textureLod(u_solids, uv + (quad_corner(i) * 2.0 - 1.0) * half_texel, 0.0);
    light += vec4(quarter.rgb, 1.0) / (1.0 + 2.0 * u_exposure * brightest(quarter.rgb));
    coverage += 0.25 * quarter.a;
  }
  return vec4(light.rgb / light.a, coverage);
}
#endif

void main() {
  vec2 behind = v_uv;
#ifdef SHIMMER
  float air = textureLod(u_hot_air, v_uv, 0.0).r;
  vec2 ripple = textureLod(u_noise, v_uv * vec2(u_aspect * 2.6, 1.7) - vec2(0.0, u_phase * 3.0), 0.0).rg - 0.5;
  behind += ripple * vec2(1.0 / u_aspect, 1.0) * (0.05 * air / (2.0 + air));
#endif

#ifdef NO_FIRE
  const vec4 fire = vec4(0.0);
  const float share = 0.0;
#else
  vec4 fire = min(textureLod(u_fire, v_uv, 0.0), 60000.0);
  float share = min(textureLod(u_emitted, v_uv, 0.0).r / max(fire.r + fire.g + fire.b, 1e-9), 1.0);
#endif
  float coverage = fire.a;
#ifdef SOLIDS
#ifdef SOLIDS_BY_QUARTERS
  vec4 solids = solids_around(behind) * (1.0 - fire.a);
#else
  vec4 solids = textureLod(u_solids, behind, 0.0) * (1.0 - fire.a);
#endif
  coverage += solids.a;
#endif
  vec3 spill = vec3(0.0);
#ifdef BLOOM
  spill = textureLod(u_bloom, v_uv, 0.0).rgb * u_bloom_strength;
#endif
#ifdef HALATION
  vec4 run_over = textureLod(u_halation, v_uv, 0.0);
  spill += u_halation_strength * (run_over.r * HALO_COLOR + run_over.a * EDGE_COLOR);
#endif

#ifdef DISPLAY_SPACE
  vec3 shown = fire.rgb;
#if defined(SOLIDS) && !defined(EMITTED)
  shown += encode_srgb(solids.rgb / max(solids.a, 1e-5)) * solids.a;
#endif
  vec3 light = decode_srgb(shown) + spill;
#ifdef GRADED
  shown = encode_shown(tone_map(light * u_exposure));
#endif
  shown = min(shown, 1.0);
#else
  vec3 covering = fire.rgb * (1.0 - share);
#ifdef SOLIDS
  covering += solids.rgb;
#endif
  vec3 light = fire.rgb * share + spill;
#if defined(SKY) && defined(OVER_BACKDROP)
  covering += sky_light(ray_at(behind)) * max(1.0 - coverage, 0.0);
  coverage = 1.0;
#endif
#ifdef DAY
  // Soot takes light as it gives it, which shows only against the day.
  float through = 1.0 - u_daylight * (1.0 - exp(-FLAME_THICKNESS * brightest(fire.rgb) * share));
  covering *= through;
#endif
#if (defined(LIGHT) && !defined(EMITTED)) || (defined(SKY) && defined(OVER_BACKDROP))
  light += covering;
#elif !defined(EMITTED)
  // The backdrop joins in sRGB, so what covers it is scaled by its coverage in sRGB too: half-covering white is then
  // white with an alpha of one half. Emitted light adds linearly on top.
#ifdef DRAFT
  vec3 whole = sqrt(max(covering, 0.0) / max(coverage, 1e-5));
  light += covering * decoded_share(whole * coverage) / decoded_share(whole);
#else
  light += decode_srgb(encode_srgb(covering / max(coverage, 1e-5)) * coverage);
#endif
#endif
  vec3 shown = encode_shown(tone_map(light * u_exposure));
#ifdef DAY
  coverage = 1.0 - (1.0 - coverage) * through;
#endif
#endif

  float alpha = min(max(coverage, brightest(shown)), 1.0);
  light *= u_exposure;
#ifdef CEL
  // The artist chose these very colours, so they pass the camera by.
  vec4 cel = texelFetch(u_cel, ivec2(gl_FragCoord.xy), 0);
#ifdef EMITTED
  vec4 flames = texelFetch(u_cel_light, ivec2(gl_FragCoord.xy), 0);
  cel.rgb = encode_srgb(flames.rgb / max(flames.a, 1e-4)) * flames.a;
#endif
  light = light * (1.0 - cel.a) + decode_srgb(cel.rgb / max(cel.a, 1e-4)) * cel.a;
  shown = shown * (1.0 - cel.a) + cel.rgb;
  alpha = mix(alpha, 1.0, cel.a);
  coverage = mix(coverage, 1.0, cel.a);
#endif
#ifdef VIDEO
  vec4 video = as_video(v_uv);
  shown = video.rgb;
  alpha = video.a;
#endif
#if defined(UNFINISHED) || defined(PREMULTIPLIED)
  o_color = vec4(shown, alpha);
#elif defined(STRAIGHT)
  o_color = vec4(shown / max(alpha, 1e-6), alpha);
#elif defined(LIGHT)
  o_color = vec4(light, min(coverage, 1.0));
#elif defined(EMITTED)
  o_color = vec4(shown, 1.0);
#elif defined(SKY) && !defined(DISPLAY_SPACE)
  o_color = vec4(shown, 1.0);
#else
  o_color = vec4(shown + backdrop(behind) * (1.0 - alpha), 1.0);
#endif
}
