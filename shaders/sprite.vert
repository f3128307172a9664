uniform sampler2D u_sprites;  // Four texels for each sprite, and 512 sprites to a row.
uniform int u_first;

uniform mat4 u_view_projection;
uniform vec3 u_eye;
uniform vec3 u_forward;
uniform vec3 u_right;
uniform vec3 u_up;
uniform vec3 u_upright;
uniform int u_facing[SLOTS];
uniform vec2 u_pivot[SLOTS];
uniform sampler2D u_content[SLOTS];
uniform float u_room[SLOTS];  // For what warp and smear carry out of the frames' content.
uniform float u_drawn[SLOTS];  // The share of the sprites that is.
uniform float u_pixel_size;  // Metres that one pixel spans at a distance of one metre.
uniform vec4 u_depth_terms;
uniform float u_lit[SLOTS];
uniform vec4 u_light_place;
uniform vec3 u_light_color;

out vec2 v_corner;
out vec2 v_uv;
out vec2 v_height_depth;
flat out vec4 v_frames_blend_seed;
flat out vec4 v_color;
flat out int v_slot;
#ifdef ERODES
flat out float v_erosion;
#endif
#ifdef SPECKS
uniform float u_specks[SLOTS];  // 1 if a sprite that is thinner than two pixels of the art becomes one.
uniform vec3 u_art;             // Its size in pixels, and how many of the target's span one.
flat out float v_speck;         // Its heat; 0 for any other sprite.
#endif
#ifdef LIT
out vec3 v_firelight;
#endif
#if defined(SIX_WAY) || defined(DAY) || defined(SHADOW) || defined(FIELD)
flat out float v_size;
out vec3 v_position;
out vec3 v_outwards;    // From its middle, in halves of its size, and a little towards the eye.
flat out mat3 v_axes;   // The picture's right, top and back.
#endif

#ifdef LATER
uniform sampler2D u_later_sprites;
out vec3 v_later;
flat out float v_frames_passed;
#endif

const int CAMERA = 0;
const int UPRIGHT = 1;
const int SURFACE = 4;

vec4 content_of(sampler2D content, float frame) { return nearest_texel(content, ivec2(frame, 0)); }

ivec2 texel_of(int index) { return ivec2((index & 511) << 2, index >> 9); }

#ifdef CROWD
uniform sampler2D u_solid_depth;
const float SMALL = 32.0;  // In pixels.

float solid_behind(vec3 position) {
  vec4 seen = u_view_projection * vec4(position, 1.0);
  return textureLod(u_solid_depth, seen.xy / seen.w * 0.5 + 0.5, 0.0).r;
}
#endif

void main() {
  int index = u_first + (gl_VertexID >> 2);
#ifdef RIBBONS
  // A quad joins a point to the next, unless it is the last of its ribbon.
  bool joins = nearest_texel(u_sprites, texel_of(index) + ivec2(2, 0)).y > 0.0;
  if (joins) index += 1 - ((gl_VertexID >> 1) & 1);
#endif
  ivec2 texel = texel_of(index);
  vec4 position_rotation = nearest_texel(u_sprites, texel);
  vec4 axis_seed = nearest_texel(u_sprites, texel + ivec2(1, 0));
  vec4 size_frames = nearest_texel(u_sprites, texel + ivec2(2, 0));
  v_color = nearest_texel(u_sprites, texel + ivec2(3, 0));

  vec3 center = position_rotation.xyz;
  vec2 size = size_frames.xy;
#ifdef RIBBONS
  size.y = 1e3;
#endif
  vec2 frames = floor(size_frames.zw);
  v_slot = int(fract(size_frames.w) * 4.0);
  SET_SLOT(v_slot);
  v_frames_blend_seed = vec4(frames, size_frames.z - frames.x, axis_seed.w);
#ifdef ERODES
  // As kErosionInFrame in core/sprites/sprite.h has it.
  v_erosion = min(fract(size_frames.w * 4.0) / 0.955, 1.0);
#endif
#ifdef SPECKS
  vec4 seen = u_view_projection * vec4(center, 1.0);
  bool is_speck = u_specks[slot] > 0.0 && seen.w > 0.0 && abs(size.x) < 2.0 * u_art.z * u_pixel_size * seen.w;
  v_speck = is_speck ? max(v_color.a, 1e-3) : 0.0;
#endif

  // A sprite thinner than a pixel would twinkle, so it is drawn wider and fainter.
  vec3 to_eye = u_eye - center;
  vec2 widened = max(abs(size), vec2(2.2 * u_pixel_size * (u_view_projection * vec4(center, 1.0)).w));
  v_color.a *= abs(size.x * size.y) / (widened.x * widened.y);
  size = widened * vec2(size.x < 0.0 ? -1.0 : 1.0, 1.0);

  // The quad is trimmed to what its two frames show.
  vec4 a = OF_SLOT(content_of, u_content, frames.x);
#if defined(ROUGH) && !defined(BLEND)
  vec4 b = a;
#else
  vec4 b = OF_SLOT(content_of, u_content, frames.y);
#endif
  vec2 low = max(min(a.xy, b.xy) - u_room[slot], 0.0);
  vec2 high = min(max(a.zw, b.zw) + u_room[slot], 1.0);
  v_corner = quad_corner(gl_VertexID & 3);
  v_uv = mix(low, high, v_corner);
  vec2 offset = (v_uv - u_pivot[slot]) * size * vec2(1.0, -1.0);
#ifdef SHIMMER
  // Hot air is wider than its flame, and stands above it.
  v_uv = v_corner;
  offset = ((v_uv - u_pivot[slot]) * vec2(1.3, -1.3) + vec2(0.0, 0.2)) * size;
#endif
  float c = cos(position_rotation.w);
  float s = sin(position_rotation.w);
  offset = mat2(c, s, -s, c) * offset;

  vec3 right = u_right;
  vec3 up = u_up;
  float nearer = 0.0;
#ifdef RIBBONS
  size.y = 0.0;
  v_uv.y = position_rotation.w;
  offset = vec2((v_uv.x - 0.5) * size.x, 0.0);
  vec3 across = cross(to_eye, axis_seed.xyz);
  if (dot(across, across) > 1e-12) right = normalize(across);
#else
  if (u_facing[slot] == SURFACE) {
    vec3 normal = axis_seed.xyz;
    right = normalize(cross(abs(normal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, -1.0), normal));
    up = cross(normal, right);
    // The surface that it lies on must not hide it, even where the depth of that is coarse or rounded.
    nearer = 0.01 * length(to_eye);
  } else if (u_facing[slot] == UPRIGHT) {
    vec3 lean = axis_seed.xyz;
    up = (u_upright + lean) * inversesqrt(1.0 + 0.6 * dot(lean, lean));
  } else if (u_facing[slot] != CAMERA) {
    vec3 side = cross(axis_seed.xyz, to_eye);
    if (dot(side, side) > 1e-12) {
      right = normalize(side);
      // A sprite that points at the camera is shortened, but never to nothing.
      up = normalize(mix(normalize(axis_seed.xyz), normalize(cross(to_eye, right)), 0.4));
    }
  }
#endif
  vec3 position = center + right * offset.x + up * offset.y;
#ifdef LATER
  vec4 later_place = nearest_texel(u_later_sprites, texel);
  vec4 later_size = nearest_texel(u_later_sprites, texel + ivec2(2, 0));
  float turn = later_place.w - position_rotation.w;
  vec2 later_offset = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * offset;
  if (size_frames.y > 0.0) later_offset *= later_size.y / size_frames.y;
  v_later = later_place.xyz + right * later_offset.x + up * later_offset.y;
  v_frames_passed = later_size.z;
#endif
  gl_Position = u_view_projection * vec4(position, 1.0);
  gl_Position.z = 0.0;  // Nothing is clipped by distance but what lies behind the eye.
#ifdef SOLIDS
  // The whole quad takes the depth of its nearest possible point, so that the depth test drops only what is hidden.
  float tilt = abs(dot(right, u_forward)) + abs(dot(up, u_forward));
  float nearest = max(-dot(to_eye, u_forward) - u_bias[slot] - nearer - 2.0 * tilt * length(size), 1e-6);
  float depth = (u_depth_terms.z * nearest - u_depth_terms.x) / (u_depth_terms.y - u_depth_terms.w * nearest);
  gl_Position.z = clamp(2.0 * depth - 1.00001, -0.99999, 0.99999) * gl_Position.w;
#ifdef CROWD
  // A small sprite costs more to set up than to fill, so it is dropped whole if two opposite corners are hidden.
  mat2x3 spread = mat2x3(right, up) * mat2(c, s, -s, c) * mat2(size.x, 0.0, 0.0, -size.y);
  float behind = max(solid_behind(center + spread * (low - u_pivot[slot])), solid_behind(center + spread * (high - u_pivot[slot])));
  if (behind < depth && size.y < SMALL * u_pixel_size * nearest) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
#endif
#endif
#ifdef SPECKS
  if (is_speck) {
    vec2 pixel = floor((seen.xy / seen.w * 0.5 + 0.5) * u_art.xy) + v_corner;
    gl_Position = vec4(pixel / u_art.xy * 2.0 - 1.0, 0.0, 1.0);
    position = center;
  }
#endif
  if (axis_seed.w >= u_drawn[slot]) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  v_color.a /= max(u_drawn[slot], 1e-6);
  v_height_depth = vec2(position.y, dot(position - u_eye, u_forward) - nearer);

#if defined(SIX_WAY) || defined(DAY) || defined(SHADOW) || defined(FIELD)
  v_size = max(size.y, abs(size.x));
  v_position = position;
  v_axes = mat3((right * c + up * s) * sign(size.x), up * c - right * s, cross(up, right));
  v_outwards = (position - center) / (0.5 * v_size) - v_axes[2] * 0.5;
#endif
#ifdef LIT
  vec3 to_light = u_light_place.xyz - position;
  vec3 outwards = position - center;
  float facing_light = 0.7 + 0.3 * dot(to_light, outwards) / (length(to_light) * length(outwards) + 1e-9);
  float falloff = dot(to_light, to_light) + u_light_place.w * u_light_place.w + 1e-9;
  v_firelight = u_light_color * (u_lit[slot] * facing_light / falloff);
#endif
}
