// Marches a ray through a gas: a thin front that gives light, and soot that takes light and gives its own.
uniform sampler2D u_front;
uniform sampler2D u_carried;
uniform sampler2D u_velocity;
uniform sampler2D u_light;
uniform highp sampler3D u_noise;
uniform sampler2D u_ramp;
uniform ivec4 u_light_shape;
uniform mat4 u_cells_to_picture;
uniform float u_step;  // Lengths are in cells.
uniform float u_sheet;
uniform float u_fire_size;
uniform float u_warp;
uniform vec3 u_noise_scale;
uniform vec3 u_noise_shift;
uniform float u_lag;
uniform float u_pace;
uniform float u_fill;
uniform float u_streaks;
uniform float u_detail;
uniform float u_rags;
uniform float u_feather;
uniform float u_tears;
uniform vec3 u_blue;
uniform vec3 u_smoke_color;
uniform vec3 u_firelight;
uniform float u_smoke_glow;
uniform float u_flame;  // The share of the smoke that has come from a flame.
uniform float u_opacity;

// Beside fire_output.glsl's two, whose second also gets the depth and its weight: the motion in shares of the picture
// a second, and its weight.
layout(location = 2) out vec4 o_motion;

// Empty space is crossed in strides of this many cells, which the margin of `u_light` allows.
const float STRIDE = 2.0;
// In cells. A draft takes double steps from there on.
const float FAR_FROM_FRONT = 2.0;
// The front's glow rises over this share of its thickness.
const float ONSET = 0.35;
// The depth, in the fire's own size, that a full Fill counts for.
const float FILL_DEPTH = 0.2;
// The temperature of a front without fuel behind it and of a rich one, and how far streaks move any.
const float COOLEST = 0.25;
const float HOTTEST = 0.82;
const float STREAKS_IN_HEAT = 0.32;
// Past a Feather of 1, a front lights up over this range of the fuel behind it.
const vec2 LEAN = vec2(0.12, 0.75);
// It tears below this one.
const vec2 TEARS = vec2(0.42, 0.52);
const float FED_GAIN = 1.5;
// The share of the smoke's colour that shows in the deepest shadow.
const float SMOKE_AMBIENT = 0.22;
// The share of the sun that smoke in no shadow sends to the eye.
const float SUN_ON_SMOKE = 0.9;
// How much brighter thick soot is than one front of its temperature.
const float THICK_GLOW = 2.5;
// Large wrinkles carry a second scale, this many times finer: a whole number, so that a loop closes.
const float RAG_OCTAVE = 4.0;
const vec4 RAG_STRENGTH = vec4(0.36, 0.36, 0.36, 0.45);
const float OPAQUE = 0.004;

// The front's glow is 0 outside, jumps up and dies away inwards. This is its integral over `depth`, which counts
// thicknesses into the flame. Integrating between samples, not sampling at them, leaves no stair-steps.
float glow_integral(float depth) {
  float rising = clamp(depth, 0.0, ONSET);
  float inside = max(depth - ONSET, 0.0);
  return rising * rising / (2.0 * ONSET) + mix(inside / (1.0 + inside), inside, u_fill);
}

vec3 flame_light(float temperature) {
  float size = float(textureSize(u_ramp, 0).x);
  return textureLod(u_ramp, vec2((temperature * (size - 1.0) + 0.5) / size, 0.5), 0.0).rgb;
}

void main() {
  Ray ray = own_ray();
  vec3 emitted = vec3(0.0);
  vec3 covering = vec3(0.0);
  float clear = 1.0;
  vec2 depth_sum = vec2(0.0);
  vec4 motion_sum = vec4(0.0);
  float last_depth = -1e3;
  float last_heat = 0.0;
  float steps = 1.0;  // Since the last sample.
  float stride = ceil(STRIDE / u_step) * u_step;
  float per_length = u_step / (u_sheet + u_fill * FILL_DEPTH * u_fire_size);
  // Neighbouring rays sample at the same distances, whatever they have skipped.
  float t = ceil(ray.enters / u_step) * u_step;
  // Thin sheets and thick soot would show those distances as rings, so each of four pixels has its own.
  ivec2 pixel = ivec2(gl_FragCoord.xy) & 1;
  t -= u_step * 0.25 * float(((pixel.x ^ pixel.y) << 1) + pixel.y);
  for (int taken = 0; taken < 4096 && t < ray.leaves + u_step && clear > OPAQUE; ++taken) {
    vec4 light;
    for (;; t += stride) {
      light = rough_sample(u_light, u_light_shape, (ray.from + ray.way * t) * 0.5);
      if (light.a != 0.0 || t >= ray.leaves) break;
    }
    if (light.a == 0.0) break;
    vec3 place = ray.from + ray.way * t;
#ifdef FROZEN
    vec3 velocity = vec3(0.0);
#else
    vec3 velocity = rough_sample(u_velocity, u_shape, place).xyz;
#endif
    vec3 earlier = place + velocity * u_lag;
    vec4 carried = smooth_sample(u_carried, u_shape, earlier);
    vec3 in_noise = (earlier + carried.xyz) * u_noise_scale + u_noise_shift;
    vec4 noise = textureLod(u_noise, in_noise, 0.0) * 2.0 - 1.0;
#ifdef RAGGED
    noise += (textureLod(u_noise, in_noise * RAG_OCTAVE, 0.0) * 2.0 - 1.0) * (RAG_STRENGTH * u_rags);
#endif
    // Young flame lies smoothly on its source, and wrinkles as it rises.
    vec4 front = smooth_sample(u_front, u_shape, earlier + noise.xyz * (u_warp * (0.35 + 0.325 * carried.w)));
    float open = mean_of_quarters(clamp((ray.solids - t) / u_step + 1.0, 0.0, 1.0)) * clear;

    float depth = front.x / u_sheet;
    float from = min(last_depth, depth);
    float span = abs(depth - last_depth) + 0.01;
    float glow = (glow_integral(from + span) - glow_integral(from)) / span * per_length * steps * open;
    // The temperature where the front was crossed.
    float heat = mix(last_heat, front.y, clamp((1.0 - last_depth) / (depth - last_depth + 1e-6), 0.0, 1.0));
    last_depth = depth;
    last_heat = front.y;
    float streak = noise.w * u_streaks;
    float sooty = smoothstep(0.25, 1.0, carried.w * (1.0 + 0.5 * streak));
    float temperature = clamp(mix(COOLEST, HOTTEST, heat) + STREAKS_IN_HEAT * streak, 0.0, 1.0);
    // A lean sheet goes dark before it closes into a drop, which leaves tips pointed and open.
    float fed = mix(1.0, FED_GAIN * smoothstep(LEAN.x, LEAN.y, heat + 0.2 * streak), clamp(u_feather - 1.0, 0.0, 1.0));
#ifdef TORN
    // Where it is lean and strained it goes out at once, which opens holes with sharp edges.
    float whole = smoothstep(TEARS.x, TEARS.y, heat + 0.4 * noise.w + 0.55 * noise.x);
    fed = mix(fed, (0.4 * fed + 0.8) * whole, u_tears);
#endif
    vec3 given = (flame_light(temperature) * (sooty * sooty * fed) + u_blue * (1.0 - sooty)) * glow;
    float weight = 0.0;
#ifdef SMOKE
    light = smooth_sample(u_light, u_light_shape, (earlier + noise.xyz * u_warp) * 0.5);
    float soot = max(front.z * (1.0 + 0.6 * u_detail * noise.w) - 0.003 / u_fire_size, 0.0) * u_step;
    float taken_light = open * (1.0 - 1.0 / (1.0 + soot + 0.5 * soot * soot));
    // Fresh soot is black. It pales as it cools, and clumps.
    float cooled = 1.0 - u_flame * smoothstep(0.15, 0.5, front.w);
    vec3 falling = u_sky_on_smoke * mix(SMOKE_AMBIENT, 1.0, light.y) + u_firelight * light.x + u_sun * (light.z * SUN_ON_SMOKE);
    covering += u_smoke_color * falling * (taken_light * cooled);
    // Soot gives light as it takes it (Kirchhoff), but only while it is nearly as hot as the flame.
    given += flame_light(clamp((front.w * (1.0 + 0.25 * streak) - 0.36) * 2.4, 0.0, 1.0)) * (THICK_GLOW * u_smoke_glow * taken_light);
    clear -= taken_light;
    weight = taken_light;
#endif
    emitted += given;
    weight += min(brightest(given), 1.0);
    depth_sum += vec2(t, 1.0) * weight;
    // What passes close by counts a little, so that the blur reaches out of the flame.
    motion_sum += vec4(velocity, 1.0) * (weight + 1e-3 * light.a * open);
#if defined(DRAFT) && !defined(SMOKE)
    steps = abs(front.x) > FAR_FROM_FRONT ? 2.0 : 1.0;
#endif
    t += u_step * steps;
  }

  put(covering * u_opacity, emitted * u_opacity, (1.0 - clear) * u_opacity);
  float middle = depth_sum.y > 1e-6 ? depth_sum.x / depth_sum.y : 0.5 * (ray.enters + ray.leaves);
  float presence = min(depth_sum.y, 1.0) * u_opacity;
  o_emitted.gb = vec2(clamp(ray.depth.x + ray.depth.y * middle, 0.0, 6e4), 1.0) * presence;
  vec4 at = u_cells_to_picture * vec4(ray.from + ray.way * middle, 1.0);
  vec4 change = u_cells_to_picture * vec4(motion_sum.xyz / max(motion_sum.w, 1e-9), 0.0);
  vec2 motion = (change.xy - v_place * change.w) / max(at.w, 1e-6) * (0.5 * u_pace);
  o_motion = vec4(vec3(clamp(motion, -1e3, 1e3), 1.0) * min(motion_sum.w, 1.0), o_color.a);
}
