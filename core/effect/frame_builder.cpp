#include "core/effect/frame_builder.h"

#include "core/assets/drawn_meshes.h"
#include "core/effect/firelight.h"
#include "core/effect/plate_time.h"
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

constexpr double kMapWaveHertz = 1.5;

/// Sprites that point along their motion become streaks, and give no more light than before.
void smear(std::span<Sprite> sprites, float seconds) {
  if (seconds == 0) return;
  for (Sprite& sprite : sprites) {
    const float length = sprite.size.y + glm::length(sprite.axis) * seconds;
    sprite.color.a *= length > 0 ? sprite.size.y / length : 1;
    sprite.size.y = length;
  }
}

DrawnMotion drawn_motion(const Effect& effect, float moment, const DrawnSettings& drawn, float wildness) {
  // Both as shaders/sprite_drawn.glsl has them.
  constexpr double kWavesInAHeight = 0.9;
  constexpr double kHoleStretch = 1.35;
  constexpr double kUsualRows = 64;
  const Clock clock = effect.clock();
  const double speed = drawn.speed * effect.preset().controls.values[Control::kSpeed];
  const double rows_a_second = speed / (drawn.hole_size * kHoleStretch);
  // In a loop the pattern's length gives way, so that the speed need not.
  const double rows = clock.loops()
                          ? std::clamp(std::round(rows_a_second * clock.loop_steps * clock.dt()), 1.0, kUsualRows)
                          : kUsualRows;
  return {static_cast<float>(rows), phase_at(effect, moment, rows_a_second / rows),
          phase_at(effect, moment, speed * kWavesInAHeight), wildness};
}

/// A host's own shader knows nothing of erosion.
void fade_for_erosion(std::span<Sprite> sprites) {
  for (Sprite& sprite : sprites) {
    sprite.color.a *= saturate(1 - glm::fract(sprite.next_frame) / kErosionInFrame);
    sprite.next_frame = std::floor(sprite.next_frame);
  }
}

/// A style's flame, from cold to hot.
Palette palette_of(const StyleSettings& style) {
  const Swatches flame = colors_of(style).flame;
  Palette palette;
  for (size_t i = 0; i < palette.size(); ++i) {
    const Rgb color = flame[i * flame.size() / palette.size()];
    palette[i] = {color.r, color.g, color.b, static_cast<uint8_t>(static_cast<float>(i) < 255 * style.edge ? 0 : 255)};
  }
  return palette;
}

Palette premultiplied(Palette palette) {
  for (Rgba& color : palette) color = to_bytes(premultiply(to_floats(color)));
  return palette;
}

template <Mesh (*kMake)()>
const std::shared_ptr<const Mesh>& shared_mesh() {
  static const auto mesh = std::make_shared<const Mesh>(kMake());
  return mesh;
}

std::shared_ptr<const Mesh> mesh_of(const Collider& collider) {
  if (collider.solid() != nullptr) return collider.solid()->mesh;
  const ColliderShape shape = collider.settings().shape;
  return shape == ColliderShape::kPlane ? shared_mesh<square_mesh>()
         : shape == ColliderShape::kBox ? shared_mesh<cube_mesh>()
                                        : shared_mesh<ball_mesh>();
}

bool shows_body(const RunningLayer& layer) {
  return body_of(layer) != nullptr && body_of(layer)->draw != BodyStyle::kNone;
}

bool receives_light(const RunningLayer& layer) {
  return shows_body(layer) ||
         by_kind(
             layer, [](const MapLayer& /*unused*/) { return false; },
             [](const SpriteLayer& sprites) {
               return sprites.system.settings().look.lit > 0 || sprites.system.settings().look.chunk.on;
             },
             [](const GasLayer& gas) { return gas.settings().look.lit > 0 && gas.smoke_yield() > 0; });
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

  build_quads(layer.system, layer.emitter, *layer.life, info, moment_, buffers.sprites, buffers.ribbons);
  const Drive& drive = layer.system.drive();
  draw.sprites = buffers.sprites;
  draw.frames_per_second = drive.pace * (look.clip.play == Playback::kLoop ? info.fps * within(look.clip.rate, 0.5F)
                                                                           : static_cast<float>(info.take_length()) /
                                                                                 within(settings.lifetime, 0.5F));
  if (look.facing == Facing::kMotion && !look.chunk.on) smear(buffers.sprites, frame_.scene.shutter() * drive.pace);
  if (use_ != Use::kPicture && look.erodes()) {
    fade_for_erosion(buffers.sprites);
    fade_for_erosion(buffers.ribbons);
  }
  if (look.drawn.is_flame()) draw.drawn = drawn_motion(effect, moment_, look.drawn, drive.wildness);
  if (look.drawn.is_steady() && !buffers.sprites.empty())
    buffers.sprites[0].seed = unit(hash(effect.preset().seed, effect.preset().layers[index].stream));
  if (frame_.scene.style.is_on() && !is_soft_glow(draw)) {
    draw.palette = &style_palette_;
  } else if (look.palette.none()) {
    draw.hue = draw.clip ? draw.clip->hue : hue_of(*draw.live);
  } else {
    buffers.palette = heated(layer.palette, drive.heat);
    draw.palette = &buffers.palette;
  }
  // Sprites on a flat picture lie in its plane, and it would hide them.
  const bool on_picture =
      layer.emitter.spreads() ? layer.emitter.front()->surface().is_picture : layer.emitter.cut_out() != nullptr;
  draw.bias = look.bias + (on_picture ? look.softness + look.size.y * drive.size / 2 : 0);
  draw.pivot = look.pivot == Pivot::kBase ? info.pivot : vec2(0.5F);
  draw.warp = std::min(look.warp.amount * drive.wildness +
                           (settings.role == Role::kFire ? drive.extra_wildness() * kWarpPerWildness : 0),
                       1.0F);
  draw.warp_phase = phase_at(effect, moment_, look.warp.speed);
  draw.detail_phase = phase_at(effect, moment_, look.detail.speed);
  add_forms(layer, std::move(draw));
}

void FrameBuilder::add_body(const Effect& effect, const RunningLayer& layer) {
  const Emitter& emitter = *emitter_of(layer);
  const MeshShape& shape = *emitter.mesh();
  frame_.bodies.push_back({*body_of(layer),
                           shape.mesh(),
                           &shape.rest(),
                           &shape.before(),
                           &shape.now(),
                           emitter.shape_to_world(moment_),
                           moment_,
                           effect.controls()[Control::kIntensity],
                           false,
                           {emitter.front(), &emitter.settings().burn, effect.clock().seconds(effect.time(), moment_)},
                           emitter.cut_out() != nullptr,
                           emitter.cut_out()});
}

void FrameBuilder::add(const Effect& effect, size_t index, const GasLayer& layer) {
  if (layer.gas().occupied().empty()) return;
  const GasLook& look = layer.settings().look;
  const GasConditions now = layer.conditions();
  const float pace = now.seconds / effect.clock().dt();
  const double period = noise_cell(look).y * kGasNoisePeriod;
  const float lag = (1 - moment_) * now.seconds;
  frame_.layers.emplace_back(GasDraw{
      index, &look, &layer.gas(), layer.box(),
      layer.settings().fuel.from.layer.empty() ? layer.emitter.center()
                                               : layer.gas().lattice().bounds_of(layer.gas().occupied()).center(),
      now.scale, flame_ramp(look, effect.controls()[Control::kHeat]), layer.smoke_yield(), now.flame,
      effect.clock().loops() ? phase_at(effect, 1, noise_climb(now) * pace / period)
                             : static_cast<float>(fraction(layer.gas().noise_height() / period)),
      lag, pace});
}

void FrameBuilder::add_forms(const SpriteLayer& layer, SpriteDraw draw) {
  const LookSettings& look = *draw.look;
  if (look.ribbon.length > 0) {
    SpriteDraw ribbons = draw;
    ribbons.sprites = buffers_[draw.layer].ribbons;
    ribbons.pivot = vec2(0.5F);
    ribbons.ribbons = true;
    frame_.layers.emplace_back(std::move(ribbons));
  }
  if (look.chunk.on && use_ != Use::kSprites) {
    frame_.chunks.push_back({layer.chunk ? layer.chunk : shared_mesh<stone_mesh>(), look.chunk.color, draw.sprites});
  } else if (look.ribbon.length == 0 || look.ribbon.head || use_ == Use::kSprites) {
    frame_.layers.emplace_back(std::move(draw));
  }
}

/// Even a live view waits for it: a plate that lagged would slide under the fire.
void FrameBuilder::add_plate(const Effect& effect) {
  if (plate_.plate.expired() || plate_.plate.lock() != effect.plate()) plate_ = {effect.plate()};
  if (!effect.plate() || !with_plate) return;
  const Plate& plate = *effect.plate();
  const PlateTime time(plate, frame_.scene.backdrop);
  const int64_t due = std::min<int64_t>(time.skipped + time.frame_at(effect.seconds(moment_)), plate.frames - 1);
  try {
    if (!plate_.cursor) plate_.cursor = plate.video->open_cursor();
    if (due != plate_.frame)
      plate_.picture =
          std::make_shared<const Image>(plate_.cursor->frame_at((static_cast<double>(due) + 0.5) / plate.fps));
    plate_.frame = due;
    frame_.backdrop = plate_.picture;
  } catch (const Error& error) {
    frame_.problems.push_back(fmt::format("{}: {}", frame_.scene.backdrop.video, error.what()));
  }
}

void FrameBuilder::add_colliders(const Effect& effect) {
  collider_poses_.resize(effect.colliders().size());
  for (size_t i = 0; i < collider_poses_.size(); ++i) {
    const Collider& collider = effect.colliders()[i];
    const ColliderSettings& settings = collider.settings();
    if (settings.draw == BodyStyle::kNone || collider.is_missing()) continue;
    const std::shared_ptr<const Mesh> mesh = mesh_of(collider);
    const Pose* pose = collider.solid() != nullptr ? &collider.solid()->rest : &collider_poses_[i];
    if (collider.solid() == nullptr) skin(*mesh, mesh->rest, collider_poses_[i]);
    if (settings.shape == ColliderShape::kCapsule) {
      const float half = collider.obstacle(0).half;
      for (vec3& point : collider_poses_[i].positions) point.y += std::copysign(half, point.y);
    }
    mat4 to_world = collider.frame(moment_);
    if (settings.shape == ColliderShape::kPlane)
      to_world = stretched(to_world, collider.extent() * vec3(0.5F, 0, 0.5F) + vec3(0, 1, 0));
    const BodySettings look{.draw = settings.draw, .color = settings.color, .grain = settings.grain, .cracks = 0};
    frame_.bodies.push_back(
        {look, mesh, pose, pose, pose, to_world, 1, 0, true, {}, settings.shape == ColliderShape::kPlane});
    frame_.bodies.back().is_convex = collider.solid() == nullptr;
  }
}

void FrameBuilder::add(const Effect& effect, size_t index, const MapLayer& layer) {
  const FireMapSettings& settings = layer.map.settings();
  const MapBackend* backend = layer.map.backend();
  const bool needs_cells = backend == nullptr || (gathers_light_ && casts_light(settings));
  buffers_[index].palette =
      frame_.scene.style.is_on() ? style_palette_ : heated(layer.palette, effect.controls()[Control::kHeat]);
  const vec3 across = rotation_matrix({0, settings.card.turn, 0})[0] * settings.card.size.x;
  frame_.layers.emplace_back(
      MapDraw{index,
              &settings,
              needs_cells ? &layer.map.heat() : nullptr,
              backend != nullptr ? backend->texture() : 0,
              &buffers_[index].palette,
              transform_point(layer.anchor, settings.card.position),
              mat3(layer.anchor) * across,
              {settings.shows_picture ? layer.map.front() : nullptr, &settings.source.burn,
               effect.clock().seconds(effect.time())},
              phase_at(effect, moment_, kMapWaveHertz * effect.preset().controls.values[Control::kSpeed])});
}

void FrameBuilder::start(const Effect& effect, float moment) {
  const Preset& preset = effect.preset();
  moment_ = effect.held(moment);
  frame_ = {effect.scene(moment_), effect.backdrop(), {}, {}, {}, phase_at(effect, moment_, kAirHertz)};
  frame_.heat = effect.controls()[Control::kHeat];
  frame_.focus = transform_point(effect.anchor(), frame_.scene.camera.target);
  if (frame_.scene.style.is_on()) style_palette_ = palette_of(frame_.scene.style);
  frame_.scene.ground.visible = preset.scene.ground.visible && with_ground;
  frame_.daylight = daylight_of(frame_.scene);
  buffers_.resize(preset.layers.size());
  for (LayerBuffers& buffers : buffers_) {
    if (buffers.video.expired()) buffers.cursor = nullptr;
  }
}

const Frame& FrameBuilder::build_sprites(const Effect& effect, float moment) {
  start(effect, moment);
  use_ = Use::kSprites;
  for (size_t i = 0; i < effect.layers().size(); ++i) {
    if (const auto* sprites = std::get_if<SpriteLayer>(&effect.layers()[i])) add(effect, i, *sprites);
  }
  return frame_;
}

const Frame& FrameBuilder::build_flat(const Effect& effect, float moment) {
  start(effect, moment);
  use_ = Use::kFlat;
  gathers_light_ = frame_.scene.firelight.strength > 0;
  for (size_t i = 0; i < effect.layers().size(); ++i) {
    const Layer& layer = effect.preset().layers[i];
    if (!layer.visible || !has_own_picture(layer)) continue;
    if (layer.map() != nullptr) add(effect, i, effect.map(i));
    if (layer.sprites() != nullptr) add(effect, i, effect.sprites(i));
  }
  if (gathers_light_) frame_.lighting = gather_light(frame_);
  return frame_;
}

const Frame& FrameBuilder::build(const Effect& effect, float moment, std::optional<size_t> solo) {
  const Preset& preset = effect.preset();
  start(effect, moment);
  const auto is_drawn = [&](size_t i) {
    return (solo ? i == *solo : preset.layers[i].visible) && has_own_picture(preset.layers[i]);
  };
  use_ = Use::kPicture;
  add_plate(effect);
  add_colliders(effect);
  bool lit = frame_.scene.ground.visible || !frame_.bodies.empty();
  for (size_t i = 0; i < preset.layers.size(); ++i) lit = lit || (is_drawn(i) && receives_light(effect.layers()[i]));
  gathers_light_ = lit && frame_.scene.firelight.strength > 0;

  for (size_t i = 0; i < preset.layers.size(); ++i) {
    if (!is_drawn(i)) continue;
    if (shows_body(effect.layers()[i])) add_body(effect, effect.layers()[i]);
    std::visit([&](const auto& layer) { add(effect, i, layer); }, effect.layers()[i]);
  }
  if (gathers_light_) frame_.lighting = gather_light(frame_);
  return frame_;
}

size_t FrameBuilder::bytes() const {
  size_t total = 0;
  for (const LayerBuffers& buffers : buffers_)
    total += (buffers.sprites.capacity() + buffers.ribbons.capacity()) * sizeof(Sprite);
  return total;
}

}  // namespace fw
