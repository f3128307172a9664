// One draw call may hold the sprites of up to four layers, each with a slot in the arrays of uniforms. Each stage
// begins with SET_SLOT. A sampler's index must be a constant, so OF_SLOT(f, samplers, at) branches.

#if defined(FOUR_SLOTS)
#define SLOTS 4
#define OF_SLOT(f, s, at) (slot == 0 ? f(s[0], at) : slot == 1 ? f(s[1], at) : slot == 2 ? f(s[2], at) : f(s[3], at))
#elif defined(TWO_SLOTS)
#define SLOTS 2
#define OF_SLOT(f, s, at) (slot == 0 ? f(s[0], at) : f(s[1], at))
#else
#define SLOTS 1
#define OF_SLOT(f, s, at) f(s[0], at)
#endif

#if SLOTS > 1
int slot;
#define SET_SLOT(value) slot = (value)
#else
const int slot = 0;
#define SET_SLOT(value)
#endif

uniform vec3 u_warp[SLOTS];  // Amount, scale, phase.
uniform float u_bias[SLOTS];
