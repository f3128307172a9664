// One update of a fire map, a cell to a pixel. It follows core/firemap, and gives the same cells on any driver:
// all is done in whole numbers, and the one float division is looked up in a table that the processor made.
uniform sampler2D u_heat;
uniform sampler2D u_table;
uniform sampler2D u_fuel;
uniform sampler2D u_obstacles;
uniform int u_fuel_least;
uniform int u_fuel_span;
uniform int u_fuel_chance;
uniform int u_fuel_key;

layout(location = 0) out vec4 o_color;

uint hashed(uint key, int part) {
  uint x = key + (uint(part) + 1u) * 0x9E3779B9u;
  x = (x ^ (x >> 16)) * 0x85EBCA6Bu;
  x = (x ^ (x >> 13)) * 0xC2B2AE35u;
  return x ^ (x >> 16);
}

int byte_at(sampler2D image, int x, int y) { return int(texelFetch(image, ivec2(x, y), 0).r * 255.0 + 0.5); }
int table(int index) { return int(texelFetch(u_table, ivec2(index, 0), 0).r); }
// The remainder of a negative number is undefined.
int wrapped(int value, int period) { return (value + 8 * period) % period; }

int fed(int heat, int x, int y, ivec2 size) {
#ifdef MASKED
  int share = byte_at(u_fuel, x, y);
#else
  int share = y == size.y - 1 ? 255 : 0;
#endif
  if (share == 0) return heat;
  uint random = hashed(hashed(uint(u_fuel_key), y), x);
  if (int(random & 0xFFFFu) >= u_fuel_chance) return heat;
  int fuel = min(u_fuel_least + ((int(random >> 16) * u_fuel_span) >> 16), 255);
  return (heat * (255 - share) + fuel * share + 127) / 255;
}

#ifdef CLASSIC

int old_cell(int x, int y, ivec2 size) {
  x = wrapped(x, size.x);
  return fed(byte_at(u_heat, x, y), x, y, size);
}

int from_old(int x, int y, ivec2 size) {
  return table(old_cell(x - 1, y + 1, size) + old_cell(x + 1, y + 1, size) + 2 * old_cell(x, y + 2, size));
}

// The original works in place, so its last two rows wrap round to first rows that are already new.
int next_cell(int x, int y, ivec2 size) {
  if (y < size.y - 2) return from_old(x, y, size);
  if (y == size.y - 2) {
    return table(old_cell(x - 1, y + 1, size) + old_cell(x + 1, y + 1, size) + 2 * from_old(x, 0, size));
  }
  return table(from_old(x - 1, 0, size) + from_old(x + 1, 0, size) + 2 * from_old(x, 1, size));
}

#else

uniform sampler2D u_cooling_map;
uniform vec3 u_taps[25];  // Across, down and weight.
uniform int u_tap_count;
uniform float u_scale;
uniform int u_most_gathered;
uniform int u_wind_cells;
uniform int u_wind_part;
uniform int u_drift;
uniform int u_linger;
uniform int u_decay;
uniform int u_cooling;
uniform int u_cooling_offset;
uniform int u_key;

bool outside(int x, ivec2 size) {
#ifdef WRAP_ACROSS
  return false;
#else
  return x < 0 || x >= size.x;
#endif
}

int source_row(int y, int height) {
#if defined(WRAP_DOWN)
  return wrapped(y, height);
#elif defined(REPEAT_BOTTOM)
  return min(y, height - 1);
#else
  return y < height ? y : -1;
#endif
}

int weighted_sum(int x, int y, ivec2 size) {
  if (outside(x, size)) return 0;
  int sum = 0;
  for (int i = 0; i < u_tap_count; ++i) {
    ivec3 tap = ivec3(u_taps[i]);
    int row = source_row(y + tap.y, size.y);
    if (row >= 0 && !outside(x + tap.x, size)) sum += tap.z * byte_at(u_heat, wrapped(x + tap.x, size.x), row);
  }
  return sum;
}

// The table holds the least sum that gathers each heat. The driver's own product is only a first guess.
int gathered(int sum) {
  int guess = int(clamp(float(sum) * u_scale / 256.0, 0.0, float(u_most_gathered)));
  return sum < table(guess) ? guess - 1 : sum >= table(guess + 1) ? guess + 1 : guess;
}

int next_cell(int x, int y, ivec2 size) {
  uint random = hashed(hashed(uint(u_key), y), x);
  ivec4 bytes = ivec4(uvec4(random, random >> 8, random >> 16, random >> 24) & 255u);
  int from = x - u_wind_cells + ((bytes.x * (2 * u_drift + 1)) >> 8) - u_drift;
  int sum = weighted_sum(from, y, size) * (64 - u_wind_part);
  if (u_wind_part != 0) sum += weighted_sum(from - 1, y, size) * u_wind_part;
#ifdef COOLING
  int cold = byte_at(u_cooling_map, x, (y + u_cooling_offset) % textureSize(u_cooling_map, 0).y);
#else
  int cold = 0;
#endif
  int loss = (((bytes.y * u_decay + cold * u_cooling) >> 8) + bytes.z) >> 8;
  int heat = fed(bytes.w >= u_linger ? clamp(gathered(sum) - loss, 0, 255) : byte_at(u_heat, x, y), x, y, size);
#ifdef OBSTACLES
  if (byte_at(u_obstacles, x, y) != 0) heat = 0;
#endif
  return heat;
}

#endif

void main() {
  o_color = vec4(float(next_cell(int(gl_FragCoord.x), int(gl_FragCoord.y), textureSize(u_heat, 0))) / 255.0);
}
