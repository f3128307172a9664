// What sprites and fire maps write, and how solids hide them.

// Premultiplied colour and coverage.
layout(location = 0) out vec4 o_color;
// How much of that colour is emitted light, which no backdrop or alpha should dim.
layout(location = 1) out vec4 o_emitted;

void put(vec3 covering, vec3 emitted, float coverage) {
  o_color = vec4(covering + emitted, coverage);
  o_emitted = vec4(emitted.r + emitted.g + emitted.b, 0.0, 0.0, coverage);
}

#ifdef SOLIDS
uniform sampler2D u_solid_depth;
uniform vec4 u_depth_terms;
uniform vec2 u_depth_scale;

float open_at(ivec2 texel, float depth, float softness) {
  vec2 ratio = u_depth_terms.xz + u_depth_terms.yw * texelFetch(u_solid_depth, texel, 0).r;
  float solid = ratio.x / max(ratio.y, 1e-12);
  return clamp((solid - depth) / softness, 0.0, 1.0);
}

// 1 in the open, falling to 0 where a point at that distance sinks into a solid.
float openness(float depth, float softness) {
#ifdef SUPERSAMPLED_SOLIDS
  ivec2 texel = ivec2(gl_FragCoord.xy) * 2;
  return 0.25 * (open_at(texel, depth, softness) + open_at(texel + ivec2(1, 0), depth, softness) +
                 open_at(texel + ivec2(0, 1), depth, softness) + open_at(texel + ivec2(1, 1), depth, softness));
#else
  return open_at(ivec2(gl_FragCoord.xy * u_depth_scale), depth, softness);
#endif
}
#else
float openness(float depth, float softness) { return 1.0; }
#endif
