// Put before every shader, after its version and its switches.

const float TAU = 6.28318531;

vec3 encode_srgb(vec3 c) {
  c = max(c, 0.0);
  return mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}

vec3 decode_srgb(vec3 c) { return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c)); }

// A cubic within 0.002 of decode_srgb from 0 to 1, for the loops that fill the most pixels.
vec3 quick_decode(vec3 c) { return c * (c * (c * 0.3053 + 0.6822) + 0.0125); }

float brightest(vec3 c) { return max(c.r, max(c.g, c.b)); }

// For a texture that is not filtered. Software reads it sooner this way than by texelFetch.
vec4 nearest_texel(sampler2D image, ivec2 texel) {
  return textureLod(image, (vec2(texel) + 0.5) / vec2(textureSize(image, 0)), 0.0);
}

// One triangle that covers the target.
vec2 screen_corner(int vertex) { return vec2((vertex << 1) & 2, vertex & 2); }

// A triangle strip over the unit square.
vec2 quad_corner(int vertex) { return vec2(vertex & 1, vertex >> 1); }

// The colour of a temperature from 0 to 1. Whole temperatures give the palette's entries exactly.
vec4 palette_color(sampler2D palette, float heat) {
  float at = heat * 255.0;
  int first = int(at + 0.001);
  vec4 a = texelFetch(palette, ivec2(first, 0), 0);
  vec4 b = texelFetch(palette, ivec2(min(first + 1, 255), 0), 0);
  return mix(a, b, max(at - float(first) - 0.001, 0.0));
}
