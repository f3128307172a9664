// The output of a solid, and the noise that it looks up, which render/passes/kept_grain.h may keep. GRAIN(index, found)
// is four values from 0 to 1. A draft rounds them to bytes, so that it is the same whether they are kept or not.
#define IN_BYTES(values) (floor((values) * 255.0 + 0.5) / 255.0)

#ifdef KEEPS_GRAIN
layout(location = 0) out vec4 o_kept[3];
vec4 o_color;
#define GRAIN(index, found) (o_kept[index] = IN_BYTES(found))
#else
layout(location = 0) out vec4 o_color;
#if defined(GRAIN_IS_KEPT)
uniform sampler2D u_kept[3];
#define GRAIN(index, found) IN_BYTES(nearest_texel(u_kept[index], ivec2(gl_FragCoord.xy)))
#elif defined(ROUNDS_GRAIN)
#define GRAIN(index, found) IN_BYTES(found)
#else
#define GRAIN(index, found) (found)
#endif
#endif
