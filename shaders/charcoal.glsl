// Wood that has burnt for a while: black blocks under grey ash, with embers in patches.
uniform float u_phase;
uniform highp sampler3D u_crust;  // As body.frag says.

struct Charcoal {
  float tone;  // Times the body's colour.
  float heat;  // From 0 to about 1.
  float height;  // In spacings of cracks.
  float gloss;
};

// Smooth noise at four scales, from wide to grit. Beside it, the way to the nearest crack, that block's tone, and specks
// of two sizes. `place` counts the spacing of cracks.
mat2x4 charcoal_grain(vec3 place) {
  // Turned off the block's axes, so that a flat face shows no repeat.
  vec3 turned = mat3(0.8, 0.48, -0.36, -0.6, 0.64, -0.48, 0.0, 0.6, 0.8) * place;
  vec4 wide = textureLod(u_crust, turned * 0.015 + 0.3, 0.0);
  vec4 middle = textureLod(u_crust, turned * 0.047, 0.0);
  vec4 fine = textureLod(u_crust, turned * 0.19 + (middle.g - 0.5) * 0.05, 0.0);
  vec3 at = place * vec3(0.075, 0.15, 0.075) + (middle.g - 0.5) * vec3(0.05, 0.012, -0.04) + (fine.g - 0.5) * 0.012;
  vec4 blocks = textureLod(u_crust, at, 0.0);
  vec4 grit = textureLod(u_crust, turned * 0.53, 0.0);
  return mat2x4(wide.g, middle.g, fine.g, grit.g, blocks.ra, fine.b, grit.b);
}

// `mask` says how hot the place may be.
Charcoal charcoal(vec4 noise, vec4 beside, vec3 normal, float mask) {
  float wide = noise.x, middle = noise.y, fine = noise.z, grit = noise.w;
  vec2 blocks = beside.xy, specks = beside.zw;
  // Most cracks have closed with ash, and those that are open run only a short way.
  float open = smoothstep(0.42, 0.7, middle + (fine - 0.5) * 0.45);
  float crack = (1.0 - smoothstep(0.0, 0.05 + 0.25 * open, blocks.x)) * (0.1 + 0.9 * open);
  float ash = smoothstep(0.44, 0.68, (1.0 - wide) * 0.3 + (1.0 - middle) * 0.2 + fine * 0.3 + grit * 0.2 + normal.y * 0.07) *
              min(mask * 3.0 + 0.15, 1.0);
  float tone = mix(0.15 + 0.5 * grit * specks.x + 0.3 * blocks.y, 1.3 + 0.5 * specks.y + fine, ash) * (1.0 - 0.9 * crack);
  float breath = 0.04 * sin(TAU * (u_phase * 2.0 + middle * 3.0));
  float hot = smoothstep(0.0, 1.05, mask * 0.9 + (wide - 0.5) * 0.6 + (middle - 0.5) * 0.3 + breath) * smoothstep(0.0, 0.2, mask);
  // Flakes that have cooled lie black on what glows.
  float bare = smoothstep(0.28, 0.62, blocks.y * 0.3 + middle * 0.4 + fine * 0.3 + (hot - 0.6) * 0.35);
  float skin = mix(0.25, 0.52 + 0.15 * (fine - 0.5) + 0.1 * (grit - 0.5), bare);
  float height = smoothstep(0.0, 0.45, blocks.x) * (0.03 + 0.13 * open) + 0.5 * middle + 0.12 * fine + (0.015 + 0.025 * ash) * grit;
  return Charcoal(tone, hot * (skin + 0.3 * crack * open + 0.3 * hot * hot * hot) * (1.0 - 0.3 * ash), height,
                  (1.0 - ash) * (1.0 - crack) * smoothstep(0.3, 0.7, wide));
}

// The normal of a surface that is raised by `height`, in the units of `rest` (Mikkelsen, 2010).
vec3 raised_normal(vec3 normal, vec3 position, vec3 rest, float height) {
  vec3 across = cross(dFdy(position), normal);
  vec3 up = cross(normal, dFdx(position));
  float area = dot(dFdx(position), across);
  float scale = length(dFdx(position)) / (length(dFdx(rest)) + 1e-9);
  return normalize(normal * (abs(area) + 1e-20) - (dFdx(height) * across + dFdy(height) * up) * (scale * sign(area)));
}

// What a charred surface gives back of the fire's light, where a smooth one of the body's colour gives 1. Bare
// charcoal is black, and shows by its sheen.
float charcoal_shading(Charcoal coal, vec3 normal, vec3 raised, vec3 to_fire, vec3 to_eye) {
  const float SHEEN = 2.2;
  float relief = (max(dot(raised, to_fire) + 0.15, 0.0) + 0.08) / (max(dot(normal, to_fire) + 0.15, 0.15) + 0.08);
  float glint = max(dot(raised, normalize(to_fire + to_eye)), 0.0);
  glint *= glint;
  glint *= glint;
  return relief * (coal.tone + SHEEN * coal.gloss * glint * glint * glint);
}

// As soot does, an ember brightens steeply and turns from red to yellow as it heats.
vec3 ember_light(vec3 color, float heat) {
  heat = max(heat, 0.0);
  float level = brightest(color);
  return level * pow(color / max(level, 1e-6), vec3(1.55 - 0.75 * min(heat, 1.0))) * (5.0 * heat * heat * heat);
}
