#include "core/effect/effect.h"
#include <chrono>
#include <utility>

namespace fw {
namespace {

std::string pointer_to(size_t layer, const char* key) { return fmt::format("/layers/{}/{}", layer, key); }

}  // namespace

Effect::Effect(const Preset& preset, std::shared_ptr<Assets> assets, Path path, Start start)
    : assets_(std::move(assets)), path_(path) {
  apply(preset);
  edited_ = false;
  if (start == Start::kWarmedUp) catch_up();
}

template <typename Load>
void Effect::attempt(const std::string& pointer, Load load) {
  try {
    naming(pointer, load);
  } catch (const Error& error) {
    problems_.emplace_back(error.what());
  }
}

void Effect::apply(const Preset& preset) {
  check_totals(preset);
  assets_->use_pack(preset.packed);
  assets_->check_total_pixels(preset);
  edited_ = true;
  std::vector<LayerState> layers;
  std::vector<bool> taken(layers_.size(),
                          preset.warm_up != preset_.warm_up || preset.steps_per_second != preset_.steps_per_second);
  for (const Layer& layer : preset.layers) {
    size_t old = 0;
    while (old < layers_.size() && (taken[old] || preset_.layers[old].stream != layer.stream ||
                                    preset_.layers[old].settings.index() != layer.settings.index())) {
      ++old;
    }
    if (old < layers_.size()) {
      taken[old] = true;
      layers.push_back(std::move(layers_[old]));
    } else if (layer.map() != nullptr) {
      layers.emplace_back(MapLayer{FireMap(path_)});
    } else {
      layers.emplace_back(SpriteLayer{SpriteSystem(path_)});
    }
  }
  layers_ = std::move(layers);
  preset_ = preset;
  milliseconds_.resize(layers_.size());
  problems_.clear();
  for (size_t i = 0; i < layers_.size(); ++i)
    preset_.layers[i].map() != nullptr ? configure_map(i) : configure_sprites(i);
  backdrop_ = nullptr;
  if (preset.scene.backdrop.kind == BackdropKind::kImage) {
    attempt("/backdrop/image", [&] { backdrop_ = assets_->picture(preset.scene.backdrop.image); });
  }
  assets_->trim();
}

void Effect::configure_map(size_t index) {
  const FireMapSettings& settings = *preset_.layers[index].map();
  std::shared_ptr<const Image> mask;
  if (settings.source.from == FuelSource::kImage) {
    attempt(pointer_to(index, "source/image"), [&] { mask = assets_->picture(settings.source.image); });
  }
  auto& layer = std::get<MapLayer>(layers_[index]);
  const bool is_new = layer.map.size() != settings.size;
  layer.map.configure(settings, mask, clock(), key_of(index));
  layer.map.set_controls(preset_.controls);
  if (is_new && make_backend_) layer.map.set_backend(make_backend_(settings));
  layer.palette = to_palette(settings.palette);
}

std::vector<Placement> Effect::carriers_of(const SpriteSettings& settings) const {
  std::vector<Placement> carriers;
  for (const EmitterSettings* emitter = &settings.emitter; !emitter->attach_to.empty();) {
    const Layer* carrier = preset_.find_layer(emitter->attach_to);
    if (carrier == nullptr || carrier->sprites() == nullptr)
      fail("there is no sprite layer \"{}\"", emitter->attach_to);
    if (carriers.size() == kMaxLayers) fail("emitters are attached to each other in a circle");
    emitter = &carrier->sprites()->emitter;
    carriers.push_back(emitter->placement);
  }
  return carriers;
}

void Effect::configure_sprites(size_t index) {
  const SpriteSettings& settings = *preset_.layers[index].sprites();
  const EmitterSettings& emitter = settings.emitter;
  auto& layer = std::get<SpriteLayer>(layers_[index]);
  EmitterInputs inputs;
  attempt(pointer_to(index, "emitter/attach_to"), [&] { inputs.carriers = carriers_of(settings); });
  attempt(pointer_to(index, emitter.shape == EmitterShape::kText ? "emitter/text" : "emitter/file"), [&] {
    if (emitter.shape == EmitterShape::kMesh) inputs.mesh = assets_->mesh(emitter.file, emitter.mesh.in_metres);
    if (emitter.shape == EmitterShape::kImage) inputs.picture = assets_->picture(emitter.file);
    if (emitter.shape == EmitterShape::kText && !emitter.text.empty())
      inputs.picture = assets_->lettering(emitter.text);
  });
  layer.system.set_anchor(anchor_);
  layer.system.set_parallel(parallel_);
  const auto configure = [&] {
    layer.system.configure(settings, inputs, surroundings_of(settings), clock(), key_of(index));
  };
  const size_t known_problems = problems_.size();
  attempt(pointer_to(index, "emitter"), configure);
  if (problems_.size() > known_problems) {
    inputs.mesh = nullptr;
    configure();
  }
  layer.life = LifeTable(settings.look, preset_.scene.blend_space == BlendSpace::kLinear);
  if (!settings.look.palette.none()) layer.palette = to_palette(settings.look.palette);
  load_texture(index);
}

void Effect::load_texture(size_t index) {
  const LookSettings& look = preset_.layers[index].sprites()->look;
  auto& layer = std::get<SpriteLayer>(layers_[index]);
  layer.clip = nullptr;
  layer.video = nullptr;
  layer.map_layer.reset();
  layer.detail = nullptr;
  attempt(pointer_to(index, look.clip.map.empty() ? "clip/file" : "clip/map"), [&] {
    if (look.clip.map.empty()) {
      layer.video = assets_->video(look.clip.file);
      if (!layer.video) layer.clip = assets_->clip(look.clip);
      return;
    }
    const Layer* source = preset_.find_layer(look.clip.map);
    if (source == nullptr || source->map() == nullptr) fail("there is no fire-map layer \"{}\"", look.clip.map);
    layer.map_layer = source - preset_.layers.data();
  });
  if (look.detail.amount > 0) {
    attempt(pointer_to(index, "detail/file"), [&] { layer.detail = assets_->picture(look.detail.file); });
  }
}

Surroundings Effect::surroundings_of(const SpriteSettings& settings) const {
  Surroundings around{preset_.controls, preset_.wind};
  if (settings.role == Role::kFire || settings.emitter.shape == EmitterShape::kMesh) return around;
  float base = 0;
  for (const Layer& layer : preset_.layers) {
    const SpriteSettings* other = layer.sprites();
    if (other == nullptr || other->role != Role::kFire || other->emitter.attach_to != settings.emitter.attach_to)
      continue;
    base = std::max(base, other->emitter.placement.position.y);
  }
  around.rise = std::max(settings.emitter.placement.position.y - base, 0.0F);
  return around;
}

void Effect::follow_surroundings() {
  edited_ = true;
  for (LayerState& layer : layers_) {
    std::visit(Overloaded{[&](MapLayer& l) { l.map.set_controls(preset_.controls); },
                          [&](SpriteLayer& l) { l.system.set_surroundings(surroundings_of(l.system.settings())); }},
               layer);
  }
}

void Effect::set_controls(const ControlValues& values) {
  if (std::exchange(preset_.controls.values, values) != values) follow_surroundings();
}

void Effect::set_wind(vec3 wind) {
  if (std::exchange(preset_.wind, wind) != wind) follow_surroundings();
}

void Effect::set_anchor(const mat4& anchor) {
  if (std::exchange(anchor_, anchor) != anchor) edited_ = true;
  for (LayerState& layer : layers_) {
    if (auto* sprites = std::get_if<SpriteLayer>(&layer)) sprites->system.set_anchor(anchor);
  }
}

void Effect::set_map_backend(std::function<std::unique_ptr<MapBackend>(const FireMapSettings&)> make) {
  make_backend_ = std::move(make);
  edited_ = true;  // A lost context takes the heat with it.
  for (size_t i = 0; i < layers_.size(); ++i) {
    if (auto* layer = std::get_if<MapLayer>(&layers_[i]))
      layer->map.set_backend(make_backend_ ? make_backend_(*preset_.layers[i].map()) : nullptr);
  }
}

void Effect::set_parallel(Parallel parallel) {
  parallel_ = std::move(parallel);
  for (LayerState& layer : layers_) {
    if (auto* sprites = std::get_if<SpriteLayer>(&layer)) sprites->system.set_parallel(parallel_);
  }
}

void Effect::stop_at_step_reached() {
  int64_t behind = 0;
  for (size_t i = 0; i < layers_.size(); ++i) {
    const auto* layer = std::get_if<MapLayer>(&layers_[i]);
    if (layer != nullptr && preset_.layers[i].visible) behind = std::max(behind, time() - layer->map.step());
  }
  step_ = std::max<int64_t>(step_ - behind, 0);
  for (LayerState& layer : layers_) {
    std::visit(Overloaded{[&](MapLayer& l) { l.map.step() > time() ? l.map.reset() : void(); },
                          [](SpriteLayer& l) { l.system.reset(); }},
               layer);
  }
}

void Effect::catch_up(const Progress& progress) {
  const auto count = static_cast<double>(layers_.size());
  for (size_t i = 0; i < layers_.size(); ++i) {
    const auto done = static_cast<double>(i);
    const Progress part = progress ? stage(progress, done / count, (done + 1) / count) : Progress();
    const auto start = std::chrono::steady_clock::now();
    if (auto* sprites = std::get_if<SpriteLayer>(&layers_[i])) {
      sprites->system.run_to(time(), part);
    } else if (preset_.layers[i].visible) {
      std::get<MapLayer>(layers_[i]).map.run_to(time(), part);
    }
    milliseconds_[i] = std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
}

void Effect::step(int count) {
  step_ += count;
  catch_up();
}

void Effect::seek(int64_t step, const Progress& progress) {
  if (step < 0 || step > kMaxStep) fail("step {} is out of range; allowed: 0 to {}", step, kMaxStep);
  if (std::exchange(edited_, false) || step < step_) {
    for (LayerState& layer : layers_) {
      std::visit(Overloaded{[](MapLayer& l) { l.map.reset(); }, [](SpriteLayer& l) { l.system.reset(); }}, layer);
    }
  }
  step_ = step;
  catch_up(progress);
}

const MapLayer& Effect::map(size_t index) {
  auto& layer = std::get<MapLayer>(layers_[index]);
  layer.map.run_to(time());
  return layer;
}

uint64_t Effect::layer_hash(size_t index) {
  return preset_.layers[index].map() != nullptr ? map(index).map.state_hash() : sprites(index).system.state_hash();
}

uint64_t Effect::state_hash() {
  StateHash state;
  for (size_t i = 0; i < layers_.size(); ++i) state.add(layer_hash(i));
  return state.value();
}

}  // namespace fw
