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

in vec2 v_uv;
layout(location = 0) out vec4 o_color;

vec3 tone_map(vec3 c) {
#if defined(FILM)
  // As on film, a channel that is overexposed bleeds into the others, so that hot cores turn yellow and then white.
  float over = max(brightest(c) - 0.8, 0.0);
  c += 0.035 * over * over / (1.0 + 0.25 * over);
  vec3 shoulder = max(c - 0.5, 0.0);
  return min(c, 0.5) + 0.5 - 0.5 / (1.0 + 2.0 * shoulder + 2.0 * shoulder * shoulder);
#elif defined(ACES)
  // Narkowicz's fit of the ACES curve (2016).
  c *= 0.8;
  return min(c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14), 1.0);
#else
  return min(c, 1.0);
#endif
}

vec3 backdrop(vec2 uv) {
#if defined(CHECKER)
  vec2 square = floor(uv * vec2(u_aspect, 1.0) * 24.0);
  return vec3(mod(square.x + square.y, 2.0) < 0.5 ? 0.26 : 0.36);
#elif defined(PICTURE)
  vec4 picture = texture(u_backdrop, (uv - 0.5) * u_backdrop_scale + 0.5);
  return mix(u_backdrop_color, picture.rgb, picture.a);
#else
  return u_backdrop_color;
#endif
}

void main() {
  vec2 behind = v_uv;
#ifdef SHIMMER
  float air = textureLod(u_hot_air, v_uv, 0.0).r;
  vec2 ripple = textureLod(u_noise, v_uv * vec2(u_aspect * 2.6, 1.7) - vec2(0.0, u_phase * 3.0), 0.0).rg - 0.5;
  behind += ripple * vec2(1.0 / u_aspect, 1.0) * (0.05 * air / (2.0 + air));
#endif

  vec4 fire = min(texelFetch(u_fire, ivec2(gl_FragCoord.xy), 0), 60000.0);
  float coverage = fire.a;
#ifdef SOLIDS
#ifdef SOLIDS_BY_PIXEL
  vec4 solids = texelFetch(u_solids, ivec2(gl_FragCoord.xy), 0) * (1.0 - fire.a);
#else
  vec4 solids = textureLod(u_solids, behind, 0.0) * (1.0 - fire.a);
#endif
  coverage += solids.a;
#endif
  vec3 spill = vec3(0.0);
#ifdef BLOOM
  spill = textureLod(u_bloom, v_uv, 0.0).rgb * u_bloom_strength;
#endif

  float share = min(texelFetch(u_emitted, ivec2(gl_FragCoord.xy), 0).r / max(fire.r + fire.g + fire.b, 1e-9), 1.0);

#ifdef DISPLAY_SPACE
  vec3 shown = fire.rgb;
#if defined(SOLIDS) && !defined(EMITTED)
  shown += encode_srgb(solids.rgb / max(solids.a, 1e-5)) * solids.a;
#endif
  vec3 light = decode_srgb(shown) + spill;
#ifdef GRADED
  shown = encode_srgb(tone_map(light * u_exposure));
#endif
  shown = min(shown, 1.0);
#else
  vec3 covering = fire.rgb * (1.0 - share);
#ifdef SOLIDS
  covering += solids.rgb;
#endif
  vec3 light = fire.rgb * share + spill;
#if defined(LIGHT)
  light += covering;
#elif !defined(EMITTED)
  // The backdrop joins in sRGB, so what covers it is scaled by its coverage in sRGB too: half-covering white is then
  // white with an alpha of one half. Emitted light adds linearly on top.
  light += decode_srgb(encode_srgb(covering / max(coverage, 1e-5)) * coverage);
#endif
  vec3 shown = encode_srgb(tone_map(light * u_exposure));
#endif

  float alpha = min(max(coverage, brightest(shown)), 1.0);
#if defined(STRAIGHT)
  o_color = vec4(shown / max(alpha, 1e-6), alpha);
#elif defined(PREMULTIPLIED)
  o_color = vec4(shown, alpha);
#elif defined(EMITTED)
  o_color = vec4(shown, 1.0);
#elif defined(LIGHT)
  o_color = vec4(light * u_exposure, min(coverage, 1.0));
#else
  o_color = vec4(shown + backdrop(behind) * (1.0 - alpha), 1.0);
#endif
}
