// What a sprite's clip shows between two of its frames.
uniform highp sampler2DArray u_frames[SLOTS];
uniform highp sampler2DArray u_motion[SLOTS];
uniform float u_motion_scale[SLOTS];
uniform float u_smear[SLOTS];  // The frames that pass while the shutter is open.

flat in vec4 v_frames_blend_seed;

// To the next frame, in shares of one.
vec2 clip_motion(vec2 uv) {
#ifdef MOTION
  // 128 is at rest.
#define MOTION_AT(sheet, at) (textureLod(sheet, at, 0.0).rg * 255.0 - 128.0)
  return OF_SLOT(MOTION_AT, u_motion, vec3(uv, v_frames_blend_seed.x)) * (u_motion_scale[slot] / 127.0);
#else
  return vec2(0.0);
#endif
}

#if defined(MOTION) || defined(BLEND)
#define BLENDED(sheets, uv, motion, layers) mix(OF_SLOT(texture, sheets, vec3(uv - motion * v_frames_blend_seed.z, layers.x)), OF_SLOT(texture, sheets, vec3(uv + motion * (1.0 - v_frames_blend_seed.z), layers.y)), v_frames_blend_seed.z)
#else
#define BLENDED(sheets, uv, motion, layers) OF_SLOT(texture, sheets, vec3(uv, layers.x))
#endif

// Premultiplied in sRGB, or else linear light.
vec4 clip_color(vec2 uv, vec2 motion) {
  vec2 layers = v_frames_blend_seed.xy;
#if defined(SHUTTER) && defined(MOTION)
#ifdef ROUGH
  const int taps = 2;
#else
  // Taps that lie far apart show as ribs.
  int taps = clamp(int(u_smear[slot] * 12.0), 4, 24);
#endif
  vec4 sum = vec4(0.0);
  for (int i = 0; i < taps; ++i) {
    vec2 at = uv + motion * (u_smear[slot] * ((float(i) + 0.5) / float(taps) - 0.5));
    sum += BLENDED(u_frames, at, motion, layers);
  }
  return sum / float(taps);
#else
  return BLENDED(u_frames, uv, motion, layers);
#endif
}
