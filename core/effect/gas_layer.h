// A running gas layer. core/effect/running_layer.h says what its functions must do.
#pragma once

#include "core/effect/checkpoints.h"
#include "core/effect/gas_source.h"
#include "core/gas/gas.h"

namespace fw {

/// For the checkpoints of all the gas layers of an effect.
inline constexpr size_t kGasHistoryBytes = size_t{512} << 20;

/// Gas remembers all that happened to it, so a seek replays from a checkpoint. In a loop, the end of each round is
/// blended into what led up to its start, and from there on the state repeats exactly.
class GasLayer {
 public:
  using Settings = GasSettings;
  static constexpr bool kRestsWhileHidden = true;

  explicit GasLayer(Path path);

  void configure(const GasSettings& settings, const LayerContext& context);
  void borrow_setup(const GasLayer& prepared) { emitter.borrow_shape(prepared.emitter); }
  void follow_scene(const Preset& preset);
  void set_machinery(const Machinery& machinery);
  void set_anchor(const mat4& to);
  void place(const mat4& at);

  void reset() { rewound_ = true; }
  void run_to(int64_t step, const Progress& progress);
  int64_t step() const { return rewound_ ? 0 : step_; }
  uint64_t state_hash() const { return gas().state_hash(); }

  void set_parallel(const Parallel& parallel) { parallel_ = parallel; }
  void limit(int64_t cells);
  void set_backend(const std::function<std::unique_ptr<GasGrid>()>& make);
  /// What is played from now on can be sought again without a replay from the start.
  void keep_history() { keeps_history_ = true; }
  /// The scenery of the gas, and of the sprites that feed it.
  void set_scenery(const Scenery& whole);
  std::vector<Scenery*> sceneries();

  const Gas& gas() const { return state_->gas; }
  /// These are as the tracks and the controls have them in this step.
  const GasSettings& settings() const { return settings_; }
  GasConditions conditions() const;
  Bounds box() const;
  /// The most soot that it makes, by any keyframe.
  float smoke_yield() const { return smoke_yield_; }
  /// Within the machinery's limit.
  int resolution() const;
  float cell_size() const { return max_of(box_size()) / static_cast<float>(resolution()); }
  /// Of the fuel of the last step, inside the box or not.
  Bounds fed_bounds() const { return bounds_of(fuel_); }
  /// The step from which a loop repeats.
  int64_t loop_start() const { return loop_start_; }
  /// How many steps a seek to that one would have to simulate.
  int64_t steps_to(int64_t step) const;
  size_t history_bytes() const { return history_.bytes(); }

  Emitter emitter;

 private:
  struct State {
    Gas gas;
    FuelCarriers carriers;
    int64_t step = 0;                       ///< In a loop, it goes back to `loop_start_`.
    std::shared_ptr<const Gas> seam_start;  ///< As it was a seam's length before the round began.
    std::optional<Gas> lead_in;             ///< The same played on, while the seam lasts.
  };

  std::unique_ptr<GasGrid> new_grid() const;
  /// What it has been through no longer follows from its values.
  void disturb();
  vec3 box_size() const;
  void plan_loop();
  void pose(int64_t step);
  void advance();
  void close_loop(const GasInputs& inputs);
  int64_t folded(int64_t step) const;
  /// The latest state that leads to that step of a round; null if there is only the start.
  const State* start_for(int64_t goal) const;
  void restore(const State* from);

  Path path_;
  GasSettings settings_;
  Channels tracks_;
  Clock clock_;
  uint32_t key_ = 0;
  GasScale scale_;
  float smoke_yield_ = 0;
  Controls controls_;
  vec3 wind_{0};
  std::optional<Track> wind_track_;
  Scenery scenery_;
  int own_body_ = -1;
  mat4 anchor_{1};

  Parallel parallel_;
  std::function<std::unique_ptr<GasGrid>()> make_grid_;
  int64_t most_cells_ = kMaxGasCells;

  std::optional<State> state_;
  int64_t step_ = 0;
  bool rewound_ = false;
  int64_t disturbed_at_ = -1;  ///< Below 0 while the state is the one that the present values alone give.
  int64_t loop_start_ = 0;
  int64_t seam_steps_ = 0;

  /// What the history follows from.
  std::shared_ptr<const Preset> simulated_;
  AssetSet assets_;
  Checkpoints<State> history_;
  size_t budget_ = 0;
  bool keeps_history_ = false;

  // Kept from step to step only for their memory.
  GasScratch scratch_;
  std::vector<FuelPoint> fuel_;
  std::vector<Event> lives_;
  std::vector<Obstacle> obstacles_;
};

}  // namespace fw
