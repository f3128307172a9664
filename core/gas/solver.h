// The 3D gas solver. It is a value: a copy goes on exactly as the original would.
#pragma once

#include "core/gas/pressure.h"
#include "core/gas/recipe.h"

namespace fw {

/// The fine noise repeats after this many of its cells along each axis.
inline constexpr int kNoisePeriod = 16;
/// Flames draw their wrinkles out upwards.
inline constexpr float kNoiseStretch = 2.2F;

class GasSolver {
 public:
  explicit GasSolver(const Recipe& recipe, Path path = Path::kSimd);

  /// The gas burns on under the new values. The grid must be the same.
  void retune(const Recipe& recipe);

  void step(Workers& workers);

  /// The steps from one frame of the clip to the next.
  void run_frame(Workers& workers);

  Volume& gas() { return gas_; }
  const Volume& gas() const { return gas_; }
  double seconds() const { return static_cast<double>(step_) * dt_; }
  /// How far, from 0 to 1 of its period, the fine noise has climbed.
  float noise_phase() const { return static_cast<float>(clock_.phase(step_, noise_cycles_per_step_)); }

 private:
  /// The time axis of noise that changes at `hertz`: the place on it now, and its period.
  std::pair<float, int> noise_time(double hertz) const;
  /// The stir along each axis, and the patches.
  vec4 source_noise(vec3 point) const;
  void feed(Slices slices);
  void blow();

  Recipe recipe_;
  Path path_;
  Volume gas_;
  Volume curl_;
  PressureSolver pressure_;
  GasRates rates_;
  Clock clock_;  ///< At one step a second, so that its frequencies are cycles a step.
  int steps_per_frame_ = 1;
  double dt_ = 0;
  double noise_cycles_per_step_ = 0;
  int64_t step_ = 0;
};

}  // namespace fw
