#include "authoring/bake/gas_clip.h"

#include <glm/trigonometric.hpp>

#include "authoring/bake/framing.h"
#include "authoring/bake/schedule.h"
#include "authoring/bake/six_way.h"
#include "authoring/clips/light_frames.h"
#include "authoring/clips/sheet_builder.h"
#include "authoring/presets/file_assets.h"
#include "core/effect/frame_builder.h"
#include "core/threads/workers.h"

namespace fw {
namespace {

/// So long a lens that it has next to no perspective.
constexpr float kClipLens = 2;
/// A frame has at least this share of room below the emitter.
constexpr float kRoomBelow = 0.03F;
/// A clip that plays once fades away from this share of its length on.
constexpr float kFadesFrom = 0.7F;
constexpr int kFastestSteps = 1000;
constexpr int kLargestSupersampledCell = 256;

/// Blur and filtering can carry a trace of light onto the border.
void clear_border(FloatImage& image) {
  for (int x = 0; x < image.width; ++x) image.at(x, 0) = image.at(x, image.height - 1) = vec4(0);
  for (int y = 0; y < image.height; ++y) image.at(0, y) = image.at(image.width - 1, y) = vec4(0);
}

/// That layer alone, on nothing. What it flows around only hides it.
void isolate(Preset& preset, size_t layer) {
  for (size_t i = 0; i < preset.layers.size(); ++i) preset.layers[i].visible = i == layer;
  for (ColliderSettings& collider : preset.colliders) collider.draw = BodyStyle::kNone;
  preset.layers[layer].body()->draw = BodyStyle::kNone;
  preset.scene = {.bloom = 0};
  std::erase_if(preset.tracks,
                [](const Track& track) { return track.row != "wind" && !track.row.starts_with("colliders/"); });
  preset.warm_up = 0;
}

/// The frames of a gas's clip, in the forms that its settings ask for.
class GasFrames {
 public:
  GasFrames(const GasSettings& gas, const ShotRenderer& render_shot)
      : clip_(gas.clip), passes_(passes_of(gas)), render_shot_(render_shot) {}

  void add(const Frame& frame, vec4 window, float fade) {
    const auto draw = [&](const Frame& scene, Output output, ivec2 size) {
      // The edge of bright flame would show every stair-step, and a sharp filter would ring around it.
      const bool is_light = output == Output::kLight;
      const int supersample = is_light || std::max(size.x, size.y) <= kLargestSupersampledCell ? 2 : 1;
      // The tone map hides the longer steps of a draft.
      const FloatImage large = render_shot_(scene, {size * supersample, output, window, !clip_.hdr});
      FloatImage image = is_light ? averaged(large, supersample) : resize(large, size);
      clear_border(image);
      for (int y = 0; y < size.y; ++y) {
        const float height = 1 - (static_cast<float>(y) + 0.5F) / static_cast<float>(size.y);
        const float risen = clip_.soft_base > 0 ? smoothstep(0, clip_.soft_base, height) : 1;
        for (vec4& pixel : std::span(image.row(y), size.x)) pixel *= fade * risen * risen;
      }
      return image;
    };
    if (passes_.colors) {
      add_light(frame, [&](const Frame& scene) { return draw(scene, Output::kLight, clip_.cell); });
    } else {
      pictures_.push_back(map_pixels(straightened(draw(frame, Output::kPremultiplied, clip_.cell)), coarse_color));
      spread_edge_color(pictures_.back());
    }
    if (passes_.six_way) {
      // Beside flame, smoke is soft.
      const ivec2 size = passes_.colors ? clip_.cell / 2 : clip_.cell;
      const SixWay maps =
          light_six_ways(frame, [&](const Frame& scene, Output output) { return draw(scene, output, size); });
      positive_.push_back(map_pixels(map_pixels(maps.positive, to_bytes), coarse_color));
      negative_.push_back(map_pixels(maps.negative, to_bytes));
      for (size_t p = 0; p < maps.negative.pixels.size(); ++p) {
        Rgba& light = negative_.back().pixels[p];
        const Rgba coarse = coarse_color({light.r, light.g, light.b, to_byte(maps.positive.pixels[p].a)});
        light = {coarse.r, coarse.g, coarse.b, 0};
      }
      smoke_.add(frame);
    }
    if (passes_.motion)
      motion_.push_back(gas_motion(frame, motion_size(clip_.cell), window, clip_.speed / clip_.fps, render_shot_));
  }

  Sheet finish(ClipInfo info, const Progress& progress) {
    if (passes_.colors) {
      info.peak = light_.peak();
      pictures_ = light_.take_coded();
    }
    info.smoke_color = smoke_.mean();
    Sheet sheet = build_sheet(pictures_, info, passes_.motion, progress, motion_);
    if (passes_.six_way) {
      sheet.six_way_positive = join_cells(positive_, {sheet.info.columns, sheet.info.rows});
      sheet.six_way_negative = join_cells(negative_, {sheet.info.columns, sheet.info.rows});
    }
    return sheet;
  }

 private:
  /// Black smoke leaves only the light that is emitted.
  void add_light(Frame frame, const std::function<FloatImage(const Frame&)>& draw) {
    GasLook look;
    if (auto* gas = frame.layers.empty() ? nullptr : std::get_if<GasDraw>(frame.layers.data())) {
      look = *gas->look;
      look.smoke_color = rgb(0);
      gas->look = &look;
    }
    light_.add(draw(frame));
  }

  GasClip clip_;
  SheetPasses passes_;
  const ShotRenderer& render_shot_;
  std::vector<Image> pictures_;
  LightFrames light_;
  std::vector<Image> positive_;
  std::vector<Image> negative_;
  SmokeColor smoke_;
  std::vector<FloatImage> motion_;
};

/// Returns how the frames lie in the world.
ClipInfo film_take(Preset preset, size_t layer, GasFrames& frames, const Progress& progress) {
  const GasClip clip = preset.layers[layer].gas()->clip;
  const double apart = static_cast<double>(clip.speed) / clip.fps;
  // Between two steps gas is only slid along its flow, which would make a steady flame bob. Sprites that feed it are
  // born by the step, so theirs must stay.
  if (preset.layers[layer].gas()->fuel.from.layer.empty())
    preset.steps_per_second =
        std::min(nearest_int(std::ceil(apart * preset.steps_per_second - 0.01) / apart), kFastestSteps);
  const Clock clock{preset.steps_per_second};
  const int64_t length = std::max<int64_t>(clock.steps(apart * clip.frames), 1);
  preset.loop_steps = clip.loop ? static_cast<int>(length) : 0;
  Effect effect(preset, file_host(""), Path::kSimd, Effect::Start::kCold);
  if (!effect.problems().empty()) throw Error(effect.problems()[0]);
  effect.set_parallel(on_threads());
  const GasLayer& gas = effect.gas(layer);
  const Schedule schedule{clip.loop ? gas.loop_start() : clock.steps(clip.warm_up + apart), length, clip.frames};
  const double warming =
      static_cast<double>(schedule.first_step) / static_cast<double>(schedule.first_step + 2 * length);
  schedule.go_to(effect, 0, stage(progress, 0, warming));

  Bounds box = gas.box();
  const vec3 base = glm::clamp(gas.emitter.center(), box.low, box.high);
  box.low.y = std::min(box.low.y, box.high.y - (box.high.y - base.y) / (1 - kRoomBelow));
  const vec3 size = box.size();
  const Camera camera{box.center(), 0, 0, size.y / (2 * std::tan(glm::radians(kClipLens) / 2)), kClipLens};
  const vec4 window = camera_window(size);

  FrameBuilder builder;
  for (int i = 0; i < clip.frames; ++i) {
    const Progress here = stage(stage(progress, warming, 1), 1.0 * i / clip.frames, (i + 1.0) / clip.frames);
    report(here, 0);
    Frame frame = builder.build(effect, schedule.go_to(effect, i, here));
    frame.scene.camera = camera;
    const bool fades = !clip.loop && clip.frames > 1;
    frames.add(frame, window,
               fades ? smoothstep(1, kFadesFrom, static_cast<float>(i) / static_cast<float>(clip.frames - 1)) : 1);
  }
  return {.fps = clip.fps,
          .loop = clip.loop,
          .aspect = size.x / (size.y * clip.stretch),
          .pivot = vec2(base.x - box.low.x, box.high.y - base.y) / vec2(size),
          .world_height = size.y * clip.stretch,
          .takes = clip.takes};
}

}  // namespace

SheetPasses passes_of(const GasSettings& gas) {
  // Black smoke takes no light. It is there to glow, and to dim the flame.
  const bool lit_smoke = gas.flow.smoke > 0 && gas.look.smoke_color != rgb(0);
  return {.motion = gas.clip.motion_vectors,
          .six_way = gas.clip.hdr && lit_smoke,
          .colors = gas.clip.hdr && gas.fuel.flame > 0};
}

Sheet bake_gas_clip(Preset preset, size_t layer, const ShotRenderer& render_shot, const Progress& progress) {
  const GasSettings& gas = *preset.layers[layer].gas();
  const GasClip clip = gas.clip;
  const int count = clip.frames * clip.takes;
  if (count > kMaxClipFrames)
    fail("{} takes of {} frames are more than the limit of {} frames for a clip", clip.takes, clip.frames,
         kMaxClipFrames);
  const ivec2 sheet = compact_grid(count, clip.cell) * clip.cell;
  naming("the clip's sheet", [&] { check_image_size(sheet.x, sheet.y); });
  GasFrames frames(gas, render_shot);
  isolate(preset, layer);
  ClipInfo info;
  for (int take = 0; take < clip.takes; ++take) {
    info = film_take(preset, layer, frames, stage(progress, 0.95 * take / clip.takes, 0.95 * (take + 1) / clip.takes));
    preset.seed = preset.seed == kMaxSeed ? 0 : preset.seed + 1;
  }
  return frames.finish(info, stage(progress, 0.95, 1));
}

}  // namespace fw
