uniform vec3 u_color;
uniform vec3 u_crack_color;
uniform vec3 u_glow_color;
uniform float u_grain;
uniform float u_hottest;  // How hot charcoal gets where its mask is full.
uniform vec3 u_eye;
uniform vec4 u_fire;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_rest;  // In units of the spacing of cracks, so that they stay put on a moving skin.
in vec3 v_light;
in vec4 v_color_cracks;
#if defined(BURNS) || defined(CUT_OUT)
uniform sampler2D u_texture;
in vec3 v_uv_age;
#endif
#ifdef BURNS
uniform vec3 u_material;
uniform float u_ragged_scale;  // From the spacing of cracks to that of the front's rags.
uniform vec2 u_height;  // In the same units: the body's middle, and 1 over its height.
#endif

#ifdef FLAT
// Under a style a body is painted once, in three tones, so that nothing on it flickers.
vec3 flat_light(vec3 normal) {
  const vec3 SHADE = vec3(0.36, 0.3, 0.42);
  const vec3 SHINE = vec3(1.7, 1.6, 1.35);
  float sun = dot(normal, u_to_sun);
  vec2 past = clamp((sun - vec2(0.3, 0.88)) / (fwidth(sun) + 1e-5) + 0.5, 0.0, 1.0);
  return mix(mix(SHADE, vec3(1.0), past.x), SHINE, past.y);
}
#endif

void main() {
  // It is dropped last, since derivatives are undefined once a neighbour has been.
  bool gone = false;
#ifdef MIRRORED
  gone = v_position.y < 0.0;
#endif
#ifdef CUT_OUT
  vec2 outline = v_uv_age.xy;
#ifndef BURNS
  // Charcoal has crumbled at its edges, by about the spacing of its cracks.
  vec2 crumbled = vec2(textureLod(u_crust, v_rest * 0.043, 0.0).g, textureLod(u_crust, v_rest.yxz * 0.051, 0.0).g) - 0.5;
  outline += crumbled * fwidth(outline) / max(fwidth(v_rest.xy), 1e-9);
#endif
  if (texture(u_texture, outline).a < 0.5) gone = true;
#endif
  vec3 normal = normalize(v_normal);
  // Red is the distance to the nearest crack, green smooth noise, blue fine grit and alpha each plate's own tone.
  vec4 coarse = textureLod(u_crust, v_rest * 0.037, 0.0);
  vec4 crust = textureLod(u_crust, v_rest * 0.125 + (coarse.gbg - 0.5) * 0.03, 0.0);
  vec2 rags = vec2(0.0);
#ifdef BURNS
  vec3 in_rags = v_rest * u_ragged_scale;
  rags = vec2(textureLod(u_crust, in_rags, 0.0).g, textureLod(u_crust, in_rags * 3.7, 0.0).g);
#endif
  vec4 others = GRAIN(2, vec4(coarse.g, textureLod(u_crust, v_rest * 0.43, 0.0).b, rags));
  coarse.g = others.x;
  float grit = others.y;
  rags = others.zw * 2.0 - 1.0;
#ifndef CHARCOAL
  crust = GRAIN(0, crust);
#endif
  float plate = smoothstep(0.05, 0.5, crust.r);

  float grazing = 1.0 - abs(dot(normal, normalize(u_eye - v_position)));
#ifdef PATTERN_BY_VERTEX
  float pattern = 1.0;
#else
  float pattern = textureLod(u_light_map, light_map_uv(v_position.xz), 0.0).a;
#endif
  // A collider's few vertices could not hold a shadow.
#if defined(SHARED_TAPS)
  // Four pixels each take a quarter of the taps, and their differences give the mean.
  ivec2 corner = ivec2(gl_FragCoord.xy) & 1;
  float lit = fire_past_bodies(v_position, normal, corner.x + 2 * corner.y, 4);
  lit += dFdx(lit) * (0.5 - float(corner.x));
  pattern *= lit + dFdy(lit) * (0.5 - float(corner.y));
#elif defined(PLAIN)
  pattern *= fire_past_bodies(v_position, normal);
#endif
  vec3 from_fire = v_light * (pattern * (0.75 + 1.2 * grazing * grazing * grazing));
  vec3 light = from_fire + u_ambient * (0.6 + 0.4 * normal.y) + daylight(v_position, normal);
#ifdef FLAT
  light = flat_light(normal);
#endif
  vec3 color = u_color * light;
#ifndef BURNS
  color *= v_color_cracks.rgb;
#endif
#if defined(CHARCOAL) && defined(FLAT)
  const vec3 CHARRED_WOOD = vec3(0.42, 0.22, 0.16);
  color *= CHARRED_WOOD;
#elif defined(CHARCOAL)
  mat2x4 grain = charcoal_grain(v_rest);
  Charcoal coal = charcoal(GRAIN(0, grain[0]), GRAIN(1, grain[1]), normal, v_color_cracks.a * u_hottest);
#if defined(ROUNDS_GRAIN) || defined(GRAIN_IS_KEPT) || defined(KEEPS_GRAIN)
  // Kept grain has no slope at a triangle's edge, where the next pixel is another's.
  vec3 raised = normal;
#else
  vec3 raised = raised_normal(normal, v_position, v_rest, coal.height);
#endif
  float shading = charcoal_shading(coal, normal, raised, normalize(u_fire.xyz - v_position), normalize(u_eye - v_position));
  color *= mix(1.0, mix(coal.tone, shading, brightest(from_fire) / (brightest(light) + 1e-9)), u_grain);
#elif defined(PLAIN)
  color *= mix(1.0, 0.35 + 0.45 * grit + 0.5 * coarse.g + 0.35 * crust.g, u_grain);
#else
  color *= mix(1.0, mix(1.0, plate, 0.6 * v_color_cracks.a) * (0.45 + 0.7 * grit + 0.4 * crust.a), u_grain);
#endif
  float embers = v_color_cracks.a;
#ifdef BURNS
  vec4 own = texture(u_texture, v_uv_age.xy);
  Charring burn = charring(decode_srgb(own.rgb * v_color_cracks.rgb) * u_material, v_uv_age.z, rags.x, rags.y,
                           (v_rest.y - u_height.x) * u_height.y);
#ifndef KEEPS_GRAIN
  if (burn.gone) gone = true;
#endif
  color = mix(burn.fresh * light * mix(1.0, 0.8 + 0.4 * grit, u_grain), color, burn.charred) + burn.glow;
  embers *= burn.embers;
#endif
  color += u_glow_color * embers;

#if defined(CHARCOAL) && defined(FLAT)
  // Embers are patches of two flat tones.
  float heat = embers * u_hottest * (0.4 + 1.2 * coarse.g);
  vec2 past = clamp((heat - vec2(0.55, 0.95)) / (fwidth(heat) + 1e-5) + 0.5, 0.0, 1.0);
  color = mix(color, min(u_crack_color, 1.0) * mix(vec3(0.45, 0.12, 0.1), vec3(0.9, 0.7, 0.3), past.y), past.x * min(brightest(u_crack_color), 1.0));
#elif defined(CHARCOAL)
  color += ember_light(u_crack_color, coal.heat * embers / max(v_color_cracks.a, 1e-3));
#elif defined(CRACKS)
  // Cracks open in patches, and breathe.
  float breath = 0.08 * sin(TAU * (u_phase * 2.0 + crust.g * 2.0));
  float hot = smoothstep(0.25, 0.85, coarse.g + breath + (grit - 0.5) * 0.3) * embers;
  float crack = 1.0 - smoothstep(0.02, 0.1 + 0.22 * hot, crust.r);
  // Cracks finer than a pixel would sparkle, so they melt into their mean.
  crack = mix(crack * crack, 0.1 + 0.15 * hot, smoothstep(0.3, 1.2, length(fwidth(v_rest))));
  color += u_crack_color * hot * (crack * (0.3 + 1.7 * hot) + 0.09 * hot * (1.0 - plate * 0.8));
#endif
#ifdef LIGHTING
  color = light;
#endif
  if (gone) discard;
  o_color = vec4(color, 1.0);
#if defined(BURN_MASK) && defined(BURNS)
  o_color.rgb = vec3(burn.burnt);
#elif defined(BURN_MASK)
  o_color = vec4(0.0);
#endif
}
