uniform highp sampler2DArray u_frames;
uniform highp sampler2DArray u_motion;
uniform float u_motion_scale;
uniform sampler2D u_palette;
uniform sampler2D u_noise;
uniform vec3 u_warp;  // Amount, scale, phase.
uniform sampler2D u_detail;
uniform vec3 u_detail_terms;  // Amount, scale, phase.
uniform int u_detail_blend;
uniform float u_additive;
uniform float u_highlights;
uniform vec3 u_overexposed;
uniform float u_softness;
uniform float u_bias;

in vec2 v_uv;
in vec2 v_height_depth;
flat in vec4 v_frames_blend_seed;
flat in vec4 v_color;
#ifdef LIT
in vec3 v_firelight;
#endif

// Premultiplied in sRGB.
vec4 clip_color(vec2 uv) {
  vec3 frames = v_frames_blend_seed.xyz;
#if defined(MOTION)
  vec2 motion = (textureLod(u_motion, vec3(uv, frames.x), 0.0).rg * 255.0 - 128.0) * (u_motion_scale / 127.0);
  return mix(texture(u_frames, vec3(uv - motion * frames.z, frames.x)),
             texture(u_frames, vec3(uv + motion * (1.0 - frames.z), frames.y)), frames.z);
#elif defined(BLEND)
  return mix(texture(u_frames, vec3(uv, frames.x)), texture(u_frames, vec3(uv, frames.y)), frames.z);
#else
  return texture(u_frames, vec3(uv, frames.x));
#endif
}

vec3 to_blend_space(vec3 encoded) {
#ifdef DISPLAY_SPACE
  return encoded;
#else
  return quick_decode(encoded);
#endif
}

void main() {
  vec2 uv = v_uv;
  vec2 own = v_frames_blend_seed.w * vec2(37.0, 91.0);
#ifdef WARP
  // The base holds still and the tip strays most.
  vec2 bend = textureLod(u_noise, own + uv * (0.35 * u_warp.y) + vec2(0.0, u_warp.z), 0.0).rg * 2.0 - 1.0;
  vec2 room = smoothstep(0.0, 0.15, min(uv, 1.0 - uv));
  uv += bend * room * (u_warp.x * (1.15 - uv.y));
#endif
  vec4 texel = clip_color(uv);
#ifdef DETAIL
  vec4 detail = texture(u_detail, own + uv * u_detail_terms.y + vec2(0.0, u_detail_terms.z));
  vec4 inside = vec4(detail.rgb, 1.0) * texel.a;
  vec4 joined = u_detail_blend == 0   ? min(texel * vec4(detail.rgb, brightest(detail.rgb)) * 2.0, 1.0)
                : u_detail_blend == 1 ? vec4(min(texel.rgb + inside.rgb, texel.a), texel.a)
                                      : inside;
  texel = mix(texel, joined, u_detail_terms.x * detail.a);
#endif
#ifdef PALETTE
  float heat = dot(texel.rgb, vec3(0.3, 0.4, 0.3));
  vec4 entry = textureLod(u_palette, vec2((heat * 255.0 + 0.5) / 256.0, 0.5), 0.0);
  texel = vec4(entry.rgb, 1.0) * (entry.a * texel.a);
#endif

  float opacity = v_color.a * openness(v_height_depth.y - u_bias, u_softness);
#ifdef MIRRORED
  opacity *= clamp(v_height_depth.x / u_softness, 0.0, 1.0);
#endif
  vec3 tint = v_color.rgb;
#ifdef LIT
  tint *= 1.0 + v_firelight;
#endif
  vec3 light = to_blend_space(texel.rgb);
  // What the camera clipped to white or yellow gets its colour back, so that it dims to orange and not to grey.
  float second_brightest = max(min(light.r, light.g), min(max(light.r, light.g), light.b));
  float clipped = clamp(2.5 * second_brightest - 1.0, 0.0, 1.0);
  vec3 recolored = min(u_overexposed * brightest(light) / (light + 1e-5) + step(1.0, u_overexposed), 1.0);
  vec3 lift = mix(vec3(1.0), recolored, clipped) / (1.0 - u_highlights * mix(light, vec3(brightest(light)), clipped));
#ifdef COVERS
  float coverage = texel.a * opacity * (1.0 - u_additive);
  vec3 surface = to_blend_space(min(texel.rgb / max(texel.a, 1e-4), 1.0));
  put(surface * lift * tint * coverage, light * lift * tint * (opacity * u_additive), coverage);
#else
  put(vec3(0.0), light * lift * tint * opacity, 0.0);
#endif
}
