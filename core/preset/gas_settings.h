// What an artist sets on a gas layer.
#pragma once

#include "core/preset/emitter_settings.h"

namespace fw {

/// Over all the gas layers of a preset.
inline constexpr int64_t kMaxGasCells = int64_t{1} << 24;
/// About; `bench --gas` measures it.
inline constexpr int64_t kBytesInAGasCell = 80;
inline constexpr int kCoarsestGas = 16;
/// The grid is worked on in cubes of this many cells a side.
inline constexpr int kGasBlock = 8;

/// It stays upright, whatever its emitter does.
struct GasBox {
  vec3 size{1.2F, 1.8F, 1.2F};
  vec3 position{0, 0.9F, 0};
  bool operator==(const GasBox&) const = default;
};

/// The sprites that carry the fuel, in place of the emitter.
struct GasCarriers {
  std::string layer;
  float size = 1;
  Range life{0, 1};
  bool operator==(const GasCarriers&) const = default;
};

struct GasFuel {
  float power = 70;
  float burst = 0;
  float burst_every = 0;
  float start = 0;
  float duration = 0;
  float flame = 1;
  float thickness = 0;
  vec3 velocity{0};
  float outward = 0;
  float inherit = 0.3F;
  float flicker = 0.8F;
  float flicker_size = 1;
  float flicker_speed = 1;
  GasCarriers from;

  /// False if it gives one burst at most.
  bool goes_on() const { return power > 0 || (burst > 0 && burst_every > 0); }
  bool operator==(const GasFuel&) const = default;
};

struct GasFlow {
  float burn_time = 0;
  float buoyancy = 1;
  float expansion = 1;
  float cooling = 1;
  float swirl = 1;
  float gusts = 0;
  float steadiness = 0;
  float viscosity = 0;
  float diffusion = 0;
  float wind_share = 1;
  float smoke = 0;
  float smoke_life = 2;
  bool collides = true;
  bool ground = true;
  bool operator==(const GasFlow&) const = default;
};

/// Nothing here changes the simulated state.
struct GasLook {
  float brightness = 1;
  float opacity = 1;
  Range kelvin{1300, 2300};
  Gradient palette;
  float sheet = 1;
  float fill = 0;
  float detail = 1;
  float detail_size = 1;
  float streaks = 1;
  float feather = 1;
  float tears = 0;
  float blue = 0.3F;
  float blue_reach = 1;
  Rgb smoke_color = rgb(0x484542);
  float smoke_glow = 1;
  float shadow = 1;
  float shutter = 4;
  float light = 1;
  float lit = 1;
  float shimmer = 0.5F;
  bool operator==(const GasLook&) const = default;
};

/// The clip that the layer is turned into.
struct GasClip {
  ivec2 cell{128, 256};
  int frames = 64;
  float fps = 30;
  float speed = 1;
  bool loop = true;
  float warm_up = 1.5F;
  bool motion_vectors = true;
  float stretch = 1;
  bool hdr = true;
  int takes = 1;
  float soft_base = 0;
  bool operator==(const GasClip&) const = default;
};

struct GasSettings {
  int resolution = 96;
  GasBox box;
  GasFuel fuel;
  GasFlow flow;
  EmitterSettings emitter{.radius = 0.2F};
  BodySettings body;
  GasLook look;
  GasClip clip;
  bool operator==(const GasSettings&) const = default;
};

void describe(GasSettings& gas, Table& table);

/// The cells that cover a box, in whole blocks.
ivec3 grid_of(vec3 box_size, int resolution);
int64_t cell_count(ivec3 grid);
/// The highest, up to its own, at which its box has no more cells than that. It may be below `kCoarsestGas`.
int resolution_within(const GasSettings& gas, int64_t cells);

}  // namespace fw
