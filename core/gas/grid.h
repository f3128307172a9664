// The cells of a gas, and what is asked of them, whether they lie in memory or in a GPU's textures.
#pragma once

#include <array>
#include <memory>
#include <span>

#include "core/base/parallel.h"
#include "core/gas/volume.h"
#include "core/preset/gas_settings.h"

namespace fw {

/// Velocity is in metres a second. The offset leads, in metres, from a cell to the point of the fine noise that its gas
/// carries. A fuel of 1 is as much as the cell's air could burn, and burning turns it into as much heat. Soot is the
/// share of light that a metre of it takes.
enum GasChannel : uint8_t { kVelX, kVelY, kVelZ, kOffsetX, kOffsetY, kOffsetZ, kFuel, kHeat, kSoot, kGasChannels };

/// The fuel at which the flame's front lies.
inline constexpr float kSheetFuel = 0.14F;
/// Gas with this much heat and fuel has half of the buoyancy that any can have.
inline constexpr float kHalfHeat = 0.4F;
/// No cell swells by more in one pass.
inline constexpr float kMostSwelling = 0.25F;
/// In a solid, so much of the last pressure is expected again. All of it would let the pressure there grow for ever.
inline constexpr float kSolidForesight = 0.9F;
/// Of the Jacobi sweeps: the best smoother of this kind in 3D.
inline constexpr float kJacobiDamping = 6.0F / 7;
/// By Bernoulli, air that is drawn in from rest has lost half of the square of its speed in pressure.
inline constexpr float kInflowLoss = 0.5F;
inline constexpr int kGustKnots = 16;

/// What one pass over the cells does. Rates are shares for that pass, and pushes are changes of velocity.
struct GasRates {
  float seconds = 0;
  float reach = 0;  ///< The cells that a speed of 1 crosses.
  float buoyancy = 0;
  float burn = 0;
  float expansion = 0;
  float cooling = 0;
  float soot = 0;
  float soot_fade = 0;
  float swirl = 0;
  float baroclinity = 0;  ///< The logarithm of how much lighter than air the hottest gas is.
  float viscosity = 0;
  float diffusion = 0;
  float drag = 0;
  float steadiness = 0;
  float noise_relax = 0;
  float noise_rise = 0;  ///< The metres that the fine noise climbs through gas at rest.
  vec3 wind{0};
  vec3 feed{0};                          ///< The fuel, heat and soot in an amount of 1.
  std::array<vec2, kGustKnots> gusts{};  ///< The push on hot gas along X and Z, from the bottom cell to the top.
  bool floor = false;                    ///< True if the bottom is closed.
};

/// All are by the second.
struct FedCell {
  ivec3 cell{0};
  float amount = 0;
  vec3 push{0};
  float grip = 0;  ///< How quickly the gas loses the velocity that it had.
};

struct SolidCell {
  ivec3 cell{0};
  vec3 velocity{0};
};

struct GasStep {
  GasRates rates;
  int passes = 1;
  std::span<const FedCell> fed;
  std::span<const SolidCell> solid;  ///< In the order of Z.
};

/// What one block holds. It is all that the processor knows of cells on a GPU.
struct GasBlock {
  float front = 0;     ///< The cell faces that the flame's front crosses, in the mean of the three axes.
  float glow = 0;      ///< The sum of soot times the cube of its hotness.
  float speed = 0;     ///< The greatest along X or Z, or half of that along Y.
  float occupied = 0;  ///< A whole number: a bit for each layer of cells along X, Y and Z that holds anything.
};

/// A cell holds something if it has more fuel, heat or soot than this.
using GasThresholds = vec3;

/// Each new cell takes the old one at its middle times `scale`, plus `shift`. Outside the old ones the air is clean.
struct Reframing {
  ivec3 size{0};
  vec3 shift{0};
  float scale = 1;
};

/// The share of another gas in the cell at `y` is the smooth step from `clear` to `whole`.
struct Wipe {
  float clear = 0;
  float whole = 0;
};

class GasGrid {
 public:
  virtual ~GasGrid() = default;
  virtual std::unique_ptr<GasGrid> clone() const = 0;

  /// A grid starts without cells. Its sides are whole blocks.
  virtual void reframe(const Reframing& to, vec3 wind) = 0;
  virtual void advance(const GasStep& step, const Parallel& parallel) = 0;
  /// `other` is of the same kind and size.
  virtual void wipe(const GasGrid& other, Wipe wipe) = 0;
  /// X runs fastest.
  virtual void survey(GasThresholds least, std::vector<GasBlock>& blocks, const Parallel& parallel) = 0;

  virtual void load(const Volume& cells) = 0;
  virtual Volume read() const = 0;
  /// One of the two holds the cells; the other is null. The textures are those of render/backends/gas_atlas.h.
  virtual const Volume* in_memory() const { return nullptr; }
  virtual std::array<uint32_t, 3> textures() const { return {}; }
};

/// The sizes of the multigrid's levels, from the finest.
std::vector<ivec3> pressure_levels(ivec3 size);
/// The pairs of sweeps on the coarsest of them. Each other level has one pair on the way down and one on the way up;
/// the finest starts from the last pressure, which is smooth already, and has only the second.
inline constexpr int kCoarsestSweeps = 5;

}  // namespace fw
