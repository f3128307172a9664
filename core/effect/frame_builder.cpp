#include "core/effect/frame_builder.h"

#include "core/effect/firelight.h"
#include "core/emitters/placement.h"

namespace fw {
namespace {

constexpr double kAirHertz = 0.25;
/// How far a flame without a warp of its own bends, for each unit of wildness past neutral.
constexpr float kWarpPerWildness = 0.06F;

/// The phase at `moment` of the last step.
float phase_at(const Effect& effect, float moment, double hertz) {
  const Clock clock = effect.clock();
  return static_cast<float>(
      fraction(clock.phase(effect.time(), hertz) - (1 - moment) * clock.snap(hertz) * clock.dt()));
}

Palette premultiplied(Palette palette) {
  for (Rgba& color : palette) color = to_bytes(premultiply(to_floats(color)));
  return palette;
}

bool has_body(const SpriteLayer& layer) {
  return layer.emitter.mesh() != nullptr && layer.system.settings().body.draw != BodyStyle::kNone;
}

bool receives_light(const RunningLayer& layer) {
  return by_kind(
      layer, [](const MapLayer& /*unused*/) { return false; },
      [](const SpriteLayer& sprites) { return sprites.system.settings().look.lit > 0 || has_body(sprites); });
}

}  // namespace

/// The picture of a video or a fire map; null if the layer plays neither, or the video fails.
const Image* FrameBuilder::live_picture(const Effect& effect, const SpriteLayer& layer, LayerBuffers& buffers) {
  if (layer.map_layer) {
    const MapLayer& source = effect.map(*layer.map_layer);
    buffers.live = colorize(source.map.heat(), premultiplied(source.palette));
    return &buffers.live;
  }
  if (!layer.video) return nullptr;
  const ClipSettings& clip = layer.system.settings().look.clip;
  const double seconds = static_cast<double>(effect.clock().local(effect.time())) / effect.clock().steps_per_second *
                         (clip.rate.x + clip.rate.y) / 2;
  try {
    if (buffers.video.lock() != layer.video) buffers.cursor = layer.video->open_cursor();
    buffers.video = layer.video;
    if (waits_for_video) return &buffers.cursor->frame_at(seconds);
    const VideoCursor::Newest newest = buffers.cursor->newest_frame(seconds);
    frame_.video_behind = frame_.video_behind || newest.behind;
    return &newest.picture;
  } catch (const Error& error) {
    frame_.problems.push_back(fmt::format("{}: {}", clip.file, error.what()));
    return nullptr;
  }
}

void FrameBuilder::add(const Effect& effect, size_t index, const SpriteLayer& layer) {
  const SpriteSettings& settings = layer.system.settings();
  const LookSettings& look = settings.look;
  if (has_body(layer)) {
    const MeshShape& shape = *layer.emitter.mesh();
    frame_.bodies.push_back({&settings.body, shape.mesh(), &shape.rest(), &shape.before(), &shape.now(),
                             layer.emitter.shape_to_world(moment_), moment_, effect.controls()[Control::kIntensity]});
  }

  LayerBuffers& buffers = buffers_[index];
  SpriteDraw draw{.layer = index,
                  .role = settings.role,
                  .look = &look,
                  .clip = layer.clip,
                  .live = live_picture(effect, layer, buffers),
                  .detail = layer.detail};
  ClipInfo info;
  if (draw.clip) {
    info = draw.clip->info;
  } else if (draw.live != nullptr) {
    info.frame_count = 1;
    info.aspect = static_cast<float>(draw.live->width) / static_cast<float>(draw.live->height);
  } else {
    return;
  }

  build_quads(layer.system, layer.emitter, *layer.life, info, moment_, buffers.sprites);
  const Drive& drive = layer.system.drive();
  draw.sprites = buffers.sprites;
  if (look.palette.none()) {
    draw.hue = draw.clip ? draw.clip->hue : hue_of(*draw.live);
  } else {
    buffers.palette = heated(layer.palette, drive.heat);
    draw.palette = &buffers.palette;
  }
  draw.pivot = look.pivot == Pivot::kBase ? info.pivot : vec2(0.5F);
  draw.warp = std::min(look.warp.amount * drive.wildness +
                           (settings.role == Role::kFire ? drive.extra_wildness() * kWarpPerWildness : 0),
                       1.0F);
  draw.warp_phase = phase_at(effect, moment_, look.warp.speed);
  draw.detail_phase = phase_at(effect, moment_, look.detail.speed);
  frame_.layers.emplace_back(std::move(draw));
}

void FrameBuilder::add(const Effect& effect, size_t index, const MapLayer& layer) {
  const FireMapSettings& settings = layer.map.settings();
  const MapBackend* backend = layer.map.backend();
  const bool needs_cells = backend == nullptr || (gathers_light_ && casts_light(settings));
  buffers_[index].palette = heated(layer.palette, effect.controls()[Control::kHeat]);
  const vec3 across = rotation_matrix({0, settings.card.turn, 0})[0] * settings.card.size.x;
  frame_.layers.emplace_back(MapDraw{
      index, &settings, needs_cells ? &layer.map.heat() : nullptr, backend != nullptr ? backend->texture() : 0,
      &buffers_[index].palette, transform_point(layer.anchor, settings.card.position), mat3(layer.anchor) * across});
}

void FrameBuilder::start(const Effect& effect, float moment) {
  const Preset& preset = effect.preset();
  moment_ = moment;
  frame_ = {preset.scene, effect.backdrop(), {}, {}, {}, phase_at(effect, moment, kAirHertz)};
  frame_.scene.ground.visible = preset.scene.ground.visible && with_ground;
  buffers_.resize(preset.layers.size());
  for (LayerBuffers& buffers : buffers_) {
    if (buffers.video.expired()) buffers.cursor = nullptr;
  }
}

const Frame& FrameBuilder::build_sprites(const Effect& effect, float moment) {
  start(effect, moment);
  for (size_t i = 0; i < effect.layers().size(); ++i) {
    if (const auto* sprites = std::get_if<SpriteLayer>(&effect.layers()[i])) add(effect, i, *sprites);
  }
  return frame_;
}

const Frame& FrameBuilder::build(const Effect& effect, float moment, std::optional<size_t> solo) {
  const Preset& preset = effect.preset();
  start(effect, moment);
  const auto is_drawn = [&](size_t i) {
    return (solo ? i == *solo : preset.layers[i].visible) && has_own_picture(preset.layers[i]);
  };
  bool lit = frame_.scene.ground.visible;
  for (size_t i = 0; i < preset.layers.size(); ++i) lit = lit || (is_drawn(i) && receives_light(effect.layers()[i]));
  gathers_light_ = lit && preset.scene.firelight.strength > 0;

  for (size_t i = 0; i < preset.layers.size(); ++i) {
    if (is_drawn(i)) std::visit([&](const auto& layer) { add(effect, i, layer); }, effect.layers()[i]);
  }
  if (gathers_light_) frame_.lighting = gather_light(frame_);
  return frame_;
}

size_t FrameBuilder::bytes() const {
  size_t total = 0;
  for (const LayerBuffers& buffers : buffers_) total += buffers.sprites.capacity() * sizeof(Sprite);
  return total;
}

}  // namespace fw
