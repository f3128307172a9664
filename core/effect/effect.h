// A running preset: its layers, stepping, seeking and the state hash.
#pragma once

#include "core/assets/assets.h"
#include "core/firemap/firemap.h"
#include "core/preset/preset.h"
#include "core/sprites/appearance.h"

namespace fw {

inline constexpr int64_t kMaxStep = 1'000'000'000;

struct MapLayer {
  FireMap map;
  Palette palette{};
};

/// Sprites play one of `clip`, `video` and the fire map at `map_layer`, or nothing if that could not be loaded.
struct SpriteLayer {
  SpriteSystem system;
  LifeTable life;
  Palette palette{};
  std::shared_ptr<const Clip> clip;
  std::shared_ptr<Video> video;
  std::optional<size_t> map_layer;
  std::shared_ptr<const Image> detail;
};

class Effect {
 public:
  /// A cold effect has yet to run its warm-up, which `catch_up` or `seek` then does, with progress.
  enum class Start : uint8_t { kWarmedUp, kCold };

  /// Starts at step 0.
  Effect(const Preset& preset, std::shared_ptr<Assets> assets, Path path = Path::kSimd, Start start = Start::kWarmedUp);

  /// An edit: it acts from the next step, and the fire burns on. Layers are matched by their streams.
  void apply(const Preset& preset);

  /// The same for values that a host may change in every frame; they cost far less than `apply`.
  void set_controls(const ControlValues& values);
  void set_wind(vec3 wind);
  /// Moves and turns every emitter and card. Sprites in world space stay behind.
  void set_anchor(const mat4& anchor);
  /// Neither changes the state. With an empty `make`, maps run on the processor.
  void set_map_backend(std::function<std::unique_ptr<MapBackend>(const FireMapSettings&)> make);
  void set_parallel(Parallel parallel);

  void step(int count = 1);

  /// Brings layers that an edit has added or shown, or that a cancelled seek left behind, up to the present step.
  void catch_up(const Progress& progress = {});

  /// Recomputes the state at `step` from the current values.
  void seek(int64_t step, const Progress& progress = {});

  /// After a cancel: makes the goal the step that the slowest fire map has reached.
  void stop_at_step_reached();

  const Preset& preset() const { return preset_; }
  Clock clock() const { return {preset_.steps_per_second, preset_.loop_steps}; }
  int64_t step_number() const { return step_; }
  /// The step number, with the warm-up's steps counted in.
  int64_t time() const { return step_ + clock().steps(preset_.warm_up); }

  const mat4& anchor() const { return anchor_; }
  /// With their keyframes, at the present step.
  ControlValues controls() const { return preset_.controls.at(clock().seconds(time())); }

  /// How long each layer's part of the last `catch_up` took.
  const std::vector<float>& layer_milliseconds() const { return milliseconds_; }
  /// What could not be loaded, each with the pointer of its key. The rest of the effect runs without it.
  const std::vector<std::string>& problems() const { return problems_; }

  /// The layer must be a fire map. One that was skipped while hidden catches up here.
  const MapLayer& map(size_t index);
  /// The layer must be a sprite layer.
  const SpriteLayer& sprites(size_t index) const { return std::get<SpriteLayer>(layers_[index]); }
  const std::shared_ptr<const Image>& backdrop() const { return backdrop_; }

  uint64_t layer_hash(size_t index);
  uint64_t state_hash();

 private:
  using LayerState = std::variant<MapLayer, SpriteLayer>;

  void configure_map(size_t index);
  void configure_sprites(size_t index);
  void load_texture(size_t index);
  Surroundings surroundings_of(const SpriteSettings& settings) const;
  void follow_surroundings();
  std::vector<Placement> carriers_of(const SpriteSettings& settings) const;
  uint32_t key_of(size_t index) const { return hash(0, preset_.seed, preset_.layers[index].stream); }

  template <typename Load>
  void attempt(const std::string& pointer, Load load);

  Preset preset_;
  std::shared_ptr<Assets> assets_;
  Path path_;
  std::vector<LayerState> layers_;
  std::shared_ptr<const Image> backdrop_;
  std::vector<std::string> problems_;
  std::vector<float> milliseconds_;
  mat4 anchor_{1};
  Parallel parallel_;
  std::function<std::unique_ptr<MapBackend>(const FireMapSettings&)> make_backend_;
  bool edited_ = false;  ///< True if the state may differ from what the present values alone would give.
  int64_t step_ = 0;
};

}  // namespace fw
