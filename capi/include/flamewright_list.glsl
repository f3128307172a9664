// The reference shader of Flamewright's draw list: two functions for a fragment shader of your own.
//
// Draw the batches with fw_shade into a float target, with the blend ONE, ONE_MINUS_SRC_ALPHA. That gives linear light
// past white. A host with no tone map of its own then draws that target over its picture with fw_finish.

vec3 fw_decode(vec3 c) { return c * (c * (c * 0.3053 + 0.6822) + 0.0125); }

// `now` and `next` are the batch's texture at the vertex's uv and next_uv. `terms` are its blend, unfold and surface.
vec4 fw_shade(vec4 now, vec4 next, vec4 light, vec3 terms) {
  vec4 texel = mix(now, next, terms.x);
  vec3 surface = fw_decode(min(texel.rgb / max(texel.a, 1e-4), 1.0)) * texel.a;
  vec3 folded = mix(fw_decode(texel.rgb), surface, terms.z);
  return vec4(folded / (1.0 - terms.y * folded), texel.a) * light;
}

vec3 fw_tone_map(vec3 c, int tone_map, vec3 balance, vec3 curve) {
  if (tone_map == 1) {
    float over = max(max(c.r, max(c.g, c.b)) - 0.8, 0.0);
    c += 0.035 * over * over / (1.0 + 0.25 * over);
    vec3 shoulder = max(c - 0.5, 0.0);
    return min(c, 0.5) + 0.5 - 0.5 / (1.0 + 2.0 * shoulder + 2.0 * shoulder * shoulder);
  }
  if (tone_map == 2) {
    c *= 0.8;
    return min(c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14), 1.0);
  }
  if (tone_map == 3) {
    // A sensor whose filters overlap.
    c *= mix(1.0, inversesqrt(max(max(c.r, max(c.g, c.b)) / 0.36, 1.0)), curve.x);
    vec3 raw = c * mat3(0.8, 0.17, 0.03, 0.1, 0.8, 0.1, 0.045, 0.155, 0.8) * balance;
    vec3 over = max(raw - 0.36, 0.0);
    raw = min(raw - over + over / (1.0 + over / 0.8), 1.0);
    c = clamp(raw * mat3(1.2846, -0.2702, -0.0144, -0.1553, 1.3137, -0.1584, -0.0422, -0.2393, 1.2815), 0.0, 1.0);
    c = sqrt(c * c * (1.0 + curve.y) / (c + curve.y + 1e-7));
    c = clamp(mix(vec3(dot(c, vec3(0.2126, 0.7152, 0.0722))), c, curve.z), 0.0, 1.0);
    return c * c;
  }
  return min(c, 1.0);
}

vec3 fw_encode(vec3 c) { return mix(c * 12.92, 1.055 * pow(max(c, 0.0), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c)); }

// From what fw_shade has added up to a colour that is premultiplied in sRGB. The other three are the drawing's.
vec4 fw_finish(vec4 light, int tone_map, vec3 balance, vec3 curve) {
  vec3 shown = fw_encode(fw_tone_map(light.rgb, tone_map, balance, curve));
  return vec4(shown, min(max(light.a, max(shown.r, max(shown.g, shown.b))), 1.0));
}
