// The light that falls on sprites of smoke.
uniform float u_takes_daylight[SLOTS];

#ifdef LIT
in vec3 v_firelight;
#endif
#if defined(SIX_WAY) || defined(DAY) || defined(FIELD)
flat in float v_size;
in vec3 v_position;
in vec3 v_outwards;
flat in mat3 v_axes;

// Looked up on the sprite's sunny side, since its picture already shades itself.
vec3 sun_on_sprite() {
  return u_sun * (sun_past_bodies(v_position, u_to_sun) * sun_past_smoke(v_position + u_to_sun * (0.45 * v_size)));
}
#endif

// A sprite with no six-way light takes the sun as a ball would.
vec3 light_on_picture() {
  vec3 light = vec3(1.0);
#ifdef DAY
  light = mix(light, u_sky_on_smoke + sun_on_sprite() * max(0.5 + 0.4 * dot(v_outwards, u_to_sun), 0.1), u_takes_daylight[slot]);
#endif
#ifdef LIT
  light += v_firelight;
#endif
  return light;
}

#ifdef SIX_WAY
uniform highp sampler2DArray u_six_way[SLOTS];
uniform vec4 u_smoke[SLOTS];  // The smoke's colour, and 1 if the clip has six-way light.
uniform vec4 u_light_place;

struct SixWay {
  vec4 positive;
  vec4 negative;
};

bool is_six_way() {
#ifdef ONLY_SIX_WAY
  return true;
#else
  return u_smoke[slot].a > 0.0;
#endif
}

SixWay six_way_at(vec2 uv, vec2 motion) {
  vec2 layers = v_frames_blend_seed.xy * 2.0;
  vec2 next = layers + 1.0;
#ifdef QUICK_CLIP
  // Its frames pass too quickly for the steps between them to show.
  float later = step(0.5, v_frames_blend_seed.z);
  vec3 at = vec3(uv + motion * (later - v_frames_blend_seed.z), mix(layers.x, layers.y, later));
  return SixWay(OF_SLOT(texture, u_six_way, at), OF_SLOT(texture, u_six_way, at + vec3(0.0, 0.0, 1.0)));
#else
  return SixWay(BLENDED(u_six_way, uv, motion, layers), BLENDED(u_six_way, uv, motion, next));
#endif
}

float light_from(SixWay maps, vec3 to_light) {
  vec3 way = normalize(to_light * v_axes);
  vec3 shares = way * abs(way);
  return dot(maps.positive.rgb, max(shares, 0.0)) - dot(maps.negative.rgb, min(shares, 0.0));
}

// Times the opacity.
vec3 six_way_light(SixWay maps) {
  float all_round = dot(maps.positive.rgb + maps.negative.rgb, vec3(1.0 / 6.0));
  vec3 light = u_sky_on_smoke * (0.8 * light_from(maps, vec3(0.0, 1.0, 0.0)) + 0.6 * all_round);
#ifdef DAY
  light += sun_on_sprite() * light_from(maps, u_to_sun);
#endif
#ifdef LIT
  light += v_firelight * 1.6 * light_from(maps, u_light_place.xyz - v_position + vec3(0.0, 1e-6, 0.0));
#endif
  return light;
}
#endif
