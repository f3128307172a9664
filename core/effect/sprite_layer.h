// A running sprite layer. core/effect/running_layer.h says what its functions must do.
#pragma once

#include "core/effect/layer_context.h"
#include "core/sprites/appearance.h"

namespace fw {

struct SpriteLayer {
  using Settings = SpriteSettings;
  static constexpr bool kRestsWhileHidden = false;

  explicit SpriteLayer(Path path) : system(path) {}

  void configure(const SpriteSettings& settings, const LayerContext& context);
  void borrow_setup(const SpriteLayer& prepared) { emitter.borrow_shape(prepared.emitter); }
  void follow_scene(const Preset& preset);
  void set_machinery(const Machinery& machinery) { system.set_parallel(machinery.parallel); }
  void set_anchor(const mat4& to) {
    emitter.set_anchor(to);
    scenery.set_anchor(to);
  }
  void place(const mat4& at);
  void set_scenery(const Scenery& whole) {
    scenery = system.settings().collision.response != Response::kNone ? whole : Scenery();
  }

  void reset();
  /// A layer that is born from another, or bears one, runs with its family instead.
  void run_to(int64_t step, const Progress& progress);
  /// One step, which its parent has just taken, if it has one.
  void advance(const SpriteLayer* parent);
  int64_t step() const { return system.step(); }
  uint64_t state_hash() const { return system.state_hash(); }

  /// False if only playing it all would tell.
  bool can_count_births() const { return !system.settings().spawn.has_parent() && !emitter.spreads(); }
  /// All births so far, by the present values.
  int64_t born() const { return emitter.cannot_spawn() ? 0 : system.schedule().born_through(system.step()); }

  Emitter emitter;
  SpriteSystem system;
  Scenery scenery;  ///< Empty unless it collides.
  std::shared_ptr<const Mesh> chunk;
  std::shared_ptr<const LifeTable> life;
  Palette palette{};
  /// The sprites play one of these three, or nothing if that could not be loaded.
  std::shared_ptr<const Clip> clip;
  std::shared_ptr<const Video> video;
  std::optional<size_t> map_layer;
  std::shared_ptr<const Image> detail;

 private:
  std::vector<Event> events_;

  void choose_textures(const LookSettings& look, const LayerContext& context);
  void move_emitter() { emitter.move_to(system.step(), system.lift()); }
};

}  // namespace fw
