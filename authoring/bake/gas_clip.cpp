#include "authoring/bake/gas_clip.h"

#include <bit>
#include <glm/trigonometric.hpp>

#include "authoring/bake/schedule.h"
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
constexpr int kLargestSupersampledCell = 256;

/// Rounds colour as coarsely as its alpha hides, to within two levels of what is shown. The PNG shrinks by a third.
Rgba coarse_color(Rgba pixel) {
  const auto step = static_cast<int>(std::bit_floor(1020U / std::max<unsigned>(pixel.a, 16)));
  const auto rounded = [=](uint8_t value) {
    return static_cast<uint8_t>(std::min((value + step / 2) / step * step, 255));
  };
  return pixel.a == 0 ? pixel : Rgba{rounded(pixel.r), rounded(pixel.g), rounded(pixel.b), pixel.a};
}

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

}  // namespace

Sheet bake_gas_clip(Preset preset, size_t layer, const ShotRenderer& render_shot, const Progress& progress) {
  const GasClip clip = preset.layers[layer].gas()->clip;
  const ivec2 sheet = compact_grid(clip.frames, clip.cell) * clip.cell;
  naming("the clip's sheet", [&] { check_image_size(sheet.x, sheet.y); });
  isolate(preset, layer);
  const Clock clock{preset.steps_per_second};
  const double apart = static_cast<double>(clip.speed) / clip.fps;
  const int64_t length = std::max<int64_t>(clock.steps(apart * clip.frames), 1);
  preset.loop_steps = clip.loop ? static_cast<int>(length) : 0;
  Effect effect(preset, file_host(""), Path::kSimd, Effect::Start::kCold);
  if (!effect.problems().empty()) throw Error(effect.problems()[0]);
  effect.set_parallel(on_threads());
  const GasLayer& gas = effect.gas(layer);
  const Schedule schedule{clip.loop ? gas.loop_start() : clock.steps(clip.warm_up + apart), length, clip.frames};
  const double warming =
      0.95 * static_cast<double>(schedule.first_step) / static_cast<double>(schedule.first_step + 2 * length);
  schedule.go_to(effect, 0, stage(progress, 0, warming));

  Bounds box = gas.box();
  const vec3 base = glm::clamp(gas.emitter.center(), box.low, box.high);
  box.low.y = std::min(box.low.y, box.high.y - (box.high.y - base.y) / (1 - kRoomBelow));
  const vec3 size = box.size();
  const Camera camera{box.center(), 0, 0, size.y / (2 * std::tan(glm::radians(kClipLens) / 2)), kClipLens};
  const vec4 window = camera_window(size);
  const int supersample = std::max(clip.cell.x, clip.cell.y) <= kLargestSupersampledCell ? 2 : 1;

  FrameBuilder builder;
  std::vector<Image> frames;
  std::vector<FloatImage> motion;
  for (int i = 0; i < clip.frames; ++i) {
    const Progress here = stage(stage(progress, warming, 0.95), 1.0 * i / clip.frames, (i + 1.0) / clip.frames);
    report(here, 0);
    Frame frame = builder.build(effect, schedule.go_to(effect, i, here));
    frame.scene.camera = camera;
    FloatImage image = resize(render_shot(frame, {clip.cell * supersample, Output::kPremultiplied, window}), clip.cell);
    clear_border(image);
    if (!clip.loop && clip.frames > 1) {
      const float fade = smoothstep(1, kFadesFrom, static_cast<float>(i) / static_cast<float>(clip.frames - 1));
      for (vec4& pixel : image.pixels) pixel *= fade;
    }
    frames.push_back(map_pixels(straightened(image), coarse_color));
    spread_edge_color(frames.back());
    if (clip.motion_vectors)
      motion.push_back(gas_motion(frame, motion_size(clip.cell), window, static_cast<float>(apart), render_shot));
  }
  const ClipInfo info{.fps = clip.fps,
                      .loop = clip.loop,
                      .aspect = size.x / (size.y * clip.stretch),
                      .pivot = vec2(base.x - box.low.x, box.high.y - base.y) / vec2(size),
                      .world_height = size.y * clip.stretch};
  return build_sheet(frames, info, clip.motion_vectors, stage(progress, 0.95, 1), motion);
}

}  // namespace fw
