#include "core/effect/frame.h"

#include "core/effect/firelight.h"
#include "core/emitters/placement.h"

namespace fw {
namespace {

constexpr double kAirHertz = 0.25;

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

bool receives_light(const Frame& frame) {
  const auto lit = [](const auto& layer) {
    const auto* draw = std::get_if<SpriteDraw>(&layer);
    return draw != nullptr && draw->look->lit > 0;
  };
  return frame.scene.ground.visible || !frame.bodies.empty() ||
         std::any_of(frame.layers.begin(), frame.layers.end(), lit);
}

void add_sprite_bounds(const SpriteDraw& draw, Bounds& bounds) {
  for (const Sprite& sprite : draw.sprites) {
    const vec3 reach = vec3(std::abs(sprite.size.x), sprite.size.y, std::abs(sprite.size.x)) * 0.4F;
    const vec3 middle = sprite.position + vec3(0, (draw.pivot.y - 0.5F) * sprite.size.y, 0);
    bounds.add(middle - reach);
    bounds.add(middle + reach);
  }
}

}  // namespace

Image colorize(const GreyImage& heat, const Palette& palette) {
  return map_pixels(heat, [&](uint8_t cell) { return palette[cell]; });
}

Image palette_image(const Palette& palette) {
  Image image(16, 16);
  image.pixels.assign(palette.begin(), palette.end());
  return image;
}

void FrameBuilder::add_sprites(Effect& effect, size_t index, float moment) {
  const SpriteLayer& layer = effect.sprites(index);
  const SpriteSettings& settings = layer.system.settings();
  const LookSettings& look = settings.look;
  const Emitter& emitter = layer.system.emitter();
  if (emitter.mesh() != nullptr && settings.body.draw != BodyStyle::kNone) {
    frame_.bodies.push_back({&settings.body, emitter.mesh(), emitter.shape_to_world(moment), moment,
                             effect.controls()[Control::kIntensity]});
  }
  SpriteDraw draw;
  ClipInfo info;
  info.frame_count = 1;
  if (layer.clip) {
    draw.clip = layer.clip;
    info = layer.clip->info;
  } else if (layer.video) {
    const double seconds = static_cast<double>(effect.clock().local(effect.time())) / effect.clock().steps_per_second;
    try {
      draw.live = &layer.video->frame_at(seconds * (look.clip.rate.x + look.clip.rate.y) / 2);
    } catch (const Error& error) {
      frame_.problems.push_back(fmt::format("{}: {}", look.clip.file, error.what()));
      return;
    }
  } else if (layer.map_layer) {
    const MapLayer& source = effect.map(*layer.map_layer);
    live_pictures_[index] = colorize(source.map.heat(), premultiplied(source.palette));
    draw.live = &live_pictures_[index];
  } else {
    return;
  }
  if (draw.live != nullptr) info.aspect = static_cast<float>(draw.live->width) / static_cast<float>(draw.live->height);
  dress(layer.system, layer.life, info, moment, sprites_[index]);
  const Drive& drive = layer.system.drive();
  draw.layer = index;
  draw.role = settings.role;
  draw.look = &look;
  draw.sprites = sprites_[index];
  if (!look.palette.none()) draw.palette = &(palettes_[index] = heated(layer.palette, drive.heat));
  if (draw.palette == nullptr) draw.hue = draw.clip ? draw.clip->hue : hue_of(*draw.live);
  draw.detail = layer.detail;
  draw.pivot = look.pivot == Pivot::kBase ? info.pivot : vec2(0.5F);
  draw.warp =
      std::min(look.warp.amount * drive.wildness + (settings.role == Role::kFire ? drive.anger() * 0.06F : 0), 1.0F);
  draw.warp_phase = phase_at(effect, moment, look.warp.speed);
  draw.detail_phase = phase_at(effect, moment, look.detail.speed);
  frame_.layers.emplace_back(std::move(draw));
}

void FrameBuilder::add_map(Effect& effect, size_t index) {
  const FireMapSettings& settings = *effect.preset().layers[index].map();
  const MapLayer& state = effect.map(index);
  palettes_[index] = heated(state.palette, effect.controls()[Control::kHeat]);
  const vec3 across = rotation_matrix({0, settings.card.turn, 0})[0] * settings.card.size.x;
  frame_.layers.emplace_back(MapDraw{&settings, &state.map, &palettes_[index],
                                     transform_point(effect.anchor(), settings.card.position),
                                     mat3(effect.anchor()) * across, index});
}

void FrameBuilder::start(const Effect& effect, float moment) {
  const Preset& preset = effect.preset();
  frame_ = {preset.scene, effect.backdrop(), {}, {}, {}, phase_at(effect, moment, kAirHertz)};
  sprites_.resize(preset.layers.size());
  live_pictures_.resize(preset.layers.size());
  palettes_.resize(preset.layers.size());
  frame_.scene.ground.visible = preset.scene.ground.visible && with_ground;
}

const Frame& FrameBuilder::build_sprites(Effect& effect, float moment) {
  start(effect, moment);
  for (size_t i = 0; i < effect.preset().layers.size(); ++i) {
    if (effect.preset().layers[i].sprites() != nullptr) add_sprites(effect, i, moment);
  }
  return frame_;
}

const Frame& FrameBuilder::build(Effect& effect, float moment, std::optional<size_t> solo) {
  const Preset& preset = effect.preset();
  start(effect, moment);
  for (size_t i = 0; i < preset.layers.size(); ++i) {
    const Layer& layer = preset.layers[i];
    if (solo ? i != *solo : !layer.visible) continue;
    if (layer.sprites() != nullptr) {
      add_sprites(effect, i, moment);
    } else if (layer.map()->placement != MapPlacement::kTextureOnly) {
      add_map(effect, i);
    }
  }
  if (preset.scene.firelight.strength > 0 && receives_light(frame_)) frame_.lighting = gather_light(frame_);
  return frame_;
}

size_t FrameBuilder::bytes() const {
  size_t total = 0;
  for (const std::vector<Sprite>& sprites : sprites_) total += sprites.capacity() * sizeof(Sprite);
  return total;
}

Bounds bounds_of(const Frame& frame) {
  Bounds burning;
  Bounds others;
  for (const BodyDraw& body : frame.bodies) {
    for (size_t i = 0; i < body.shape->mesh()->vertices.size(); ++i) {
      burning.add(transform_point(body.to_world, body.shape->now().positions[i]));
    }
  }
  for (const auto& layer : frame.layers) {
    if (const auto* draw = std::get_if<SpriteDraw>(&layer)) {
      add_sprite_bounds(*draw, draw->look->light > 0 ? burning : others);
    } else if (const auto& card = std::get<MapDraw>(layer); card.settings->placement == MapPlacement::kCard) {
      burning.add(card.position - card.across / 2.0F);
      burning.add(card.position + card.across / 2.0F + vec3(0, card.settings->card.size.y, 0));
    }
  }
  return burning.empty() ? others : burning;
}

}  // namespace fw
