// Lays the marched gas over the picture, smeared along its motion, and evens out the pixels' own samples.
// With MOTION, it gives that motion instead.
uniform sampler2D u_color;
uniform sampler2D u_emitted;
uniform sampler2D u_motion;
uniform float u_shutter;

in vec2 v_place;

// In shares of the picture.
const float LONGEST_SMEAR = 0.06;

// A multiple of four, for a smear of so many pixels. Taps that lie far apart show as ribs.
int taps_for(float pixels) {
#if !defined(SHUTTER)
  return 4;
#elif defined(DRAFT)
  return 8;
#else
  return 4 * min(1 + int(pixels * 0.2), 24);
#endif
}

void main() {
  vec2 uv = v_place * 0.5 + 0.5;
  vec2 size = vec2(textureSize(u_color, 0));
#ifdef MOTION
  vec3 summed = textureLod(u_motion, uv, 0.0).xyz;
#else
  // A tap on the corner of four pixels is their mean.
  vec3 summed = textureLod(u_motion, uv + 0.5 / size, 0.0).xyz;
#endif
  vec2 motion = summed.xy / max(summed.z, 1e-6);
#ifdef MOTION
  o_color = vec4(motion * vec2(1.0, -1.0), 0.0, 1.0) * min(summed.z, 1.0);
#else
  vec2 smear = motion * u_shutter;
  smear *= min(LONGEST_SMEAR / (length(smear) + 1e-9), 1.0);
  int taps = taps_for(length(smear * size));
  vec4 color = vec4(0.0);
  float emitted = 0.0;
  for (int i = 0; i < taps; ++i) {
    vec2 at = uv + smear * ((float(i) + 0.5) / float(taps) - 0.5);
    at = floor(at * size + vec2(i & 1, (i >> 1) & 1)) / size;
    color += textureLod(u_color, at, 0.0);
    emitted += textureLod(u_emitted, at, 0.0).r;
  }
  color /= float(taps);
  emitted /= float(taps);
#ifdef DISPLAY_SPACE
  float share = emitted / max(color.r + color.g + color.b, 1e-9);
  color.rgb = encode_srgb(color.rgb * share) + encode_srgb(color.rgb * (1.0 - share) / max(color.a, 1e-4)) * color.a;
  emitted = share * (color.r + color.g + color.b);
#endif
  o_color = color;
  o_emitted = vec4(emitted, 0.0, 0.0, color.a);
#endif
}
