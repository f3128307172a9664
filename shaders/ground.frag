uniform float u_radius;
uniform float u_reach;
uniform vec3 u_color;
uniform float u_grain;
uniform float u_reflection;
uniform float u_roughness;
uniform vec3 u_eye;
uniform vec4 u_fire;
uniform vec2 u_target_size;
uniform sampler2D u_soil;
uniform sampler2D u_mirror;

in vec2 v_place;

void main() {
#ifdef TO_HORIZON
  float away = length(v_place) / u_reach;
  float coverage = (1.0 - smoothstep(0.6, 1.0, away)) / (1.0 + 2.0 * away);
#else
  float coverage = 1.0 - smoothstep(0.3, 1.0, length(v_place) / u_radius);
#endif
  // Slope in red and green, and lightness in blue, at two scales that hide each other's repeats.
  vec2 at = v_place * (2.6 / u_radius);
  vec3 soil = (GRAIN(0, (texture(u_soil, at) + texture(u_soil, at * 0.37 + 0.3)) * 0.5).rgb * 2.0 - 1.0) * u_grain;
  vec2 to_fire = u_fire.xz - v_place;
  float relief = max(1.0 - 2.6 * dot(soil.xy, to_fire) / (u_fire.y + u_fire.w + 0.4 * length(to_fire)), 0.05);
  vec4 light = textureLod(u_light_map, light_map_uv(v_place), 0.0);
  vec3 color = u_color * max(1.0 + 1.8 * soil.z, 0.0) * (light.rgb * (light.a * relief) + u_ambient);
#ifdef DAY
  // The sun shows what firelight leaves in the dark: grit, and wide patches.
  vec4 fine = (GRAIN(1, vec4(texture(u_soil, at * 3.1).rgb, texture(u_soil, at * 0.043).b)) - 0.5) * u_grain;
  vec2 slope = (soil.xy + fine.xy) * 0.7;
  color += u_color * max(1.0 + 0.8 * soil.z + 0.9 * fine.z + 0.8 * fine.w, 0.0) *
           daylight(vec3(v_place.x, 0.0, v_place.y), normalize(vec3(-slope.x, 1.0, -slope.y)));
#endif
#ifdef REFLECTS
  vec2 uv = gl_FragCoord.xy / u_target_size + soil.xy * (0.16 * u_roughness);
  vec3 mirrored = textureLod(u_mirror, uv, 0.0).rgb;
  float grazing = 1.0 - abs(normalize(u_eye - vec3(v_place.x, 0.0, v_place.y)).y);
  color += mirrored * (u_reflection * mix(0.3, 1.0, grazing * grazing * grazing));
#endif
  o_color = vec4(color, 1.0) * coverage;
}
