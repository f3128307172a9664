// What layers write, and how solids and gas hide them.

// Premultiplied colour and coverage.
layout(location = 0) out vec4 o_color;
// How much of that colour is emitted light, which no backdrop or alpha should dim.
layout(location = 1) out vec4 o_emitted;

void put(vec3 covering, vec3 emitted, float coverage) {
#ifdef LIGHTING
  emitted = vec3(0.0);
#endif
  o_color = vec4(covering + emitted, coverage);
  o_emitted = vec4(emitted.r + emitted.g + emitted.b, 0.0, 0.0, coverage);
}

#ifdef SOLIDS
uniform sampler2D u_solid_depth;
uniform vec4 u_depth_terms;
uniform vec2 u_depth_scale;

float solid_at(ivec2 texel) {
  vec2 ratio = u_depth_terms.xz + u_depth_terms.yw * nearest_texel(u_solid_depth, texel).r;
  return ratio.x / max(ratio.y, 1e-12);
}
#endif

// The distance to the solids in each quarter of the pixel.
vec4 solid_depths() {
#if defined(SUPERSAMPLED_SOLIDS)
  ivec2 texel = ivec2(gl_FragCoord.xy) * 2;
  return vec4(solid_at(texel), solid_at(texel + ivec2(1, 0)), solid_at(texel + ivec2(0, 1)), solid_at(texel + ivec2(1, 1)));
#elif defined(SOLIDS)
  return vec4(solid_at(ivec2(gl_FragCoord.xy * u_depth_scale)));
#else
  return vec4(1e20);
#endif
}

// How much of a pixel shows, from how much of each quarter does. A camera clips flame, so the plain mean would leave
// the edge of a log in front of it as jagged as without quarters.
float mean_of_quarters(vec4 open) {
  float mean = dot(open, vec4(0.25));
#ifdef FILMED
  mean *= mean / max(max(brightest(open.xyz), open.w), 1e-9);
#endif
  return mean;
}

// 1 in the open, falling to 0 where a point at that distance sinks into a solid.
float openness(float depth, float softness) {
#if defined(SUPERSAMPLED_SOLIDS)
  return mean_of_quarters(clamp((solid_depths() - depth) / softness, 0.0, 1.0));
#elif defined(SOLIDS)
  return clamp((solid_depths().x - depth) / softness, 0.0, 1.0);
#else
  return 1.0;
#endif
}

#ifdef BESIDE_GAS
uniform sampler2D u_gas_depth;
uniform vec2 u_gas_side;  // 1 behind the gas and 0 in front of it, and the metres between the two.

// The share of something at that distance which is drawn on this side of the gas.
float gas_side(float depth) {
  vec2 gas = texelFetch(u_gas_depth, ivec2(gl_FragCoord.xy), 0).gb;
  float behind = gas.y > 1e-3 ? clamp((depth - gas.x / gas.y) / u_gas_side.y + 0.5, 0.0, 1.0) * min(gas.y * 8.0, 1.0) : 0.0;
  return mix(1.0 - behind, behind, u_gas_side.x);
}
#else
float gas_side(float depth) { return 1.0; }
#endif
