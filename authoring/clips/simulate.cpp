#include "authoring/clips/simulate.h"

#include <bit>
#include <optional>

#include "authoring/clips/film.h"
#include "authoring/clips/sheet_builder.h"

namespace fw {
namespace {

/// Rounds colour as coarsely as its alpha hides, to within two levels of what is shown. The PNG shrinks by a third.
Rgba coarse_color(Rgba pixel) {
  const auto step = static_cast<int>(std::bit_floor(1020U / std::max<unsigned>(pixel.a, 16)));
  const auto rounded = [=](uint8_t value) {
    return static_cast<uint8_t>(std::min((value + step / 2) / step * step, 255));
  };
  return pixel.a == 0 ? pixel : Rgba{rounded(pixel.r), rounded(pixel.g), rounded(pixel.b), pixel.a};
}

/// Filtering down can carry a trace of light back onto the border.
void clear_border(FloatImage& image) {
  for (int x = 0; x < image.width; ++x) image.at(x, 0) = image.at(x, image.height - 1) = vec4(0);
  for (int y = 0; y < image.height; ++y) image.at(0, y) = image.at(image.width - 1, y) = vec4(0);
}

}  // namespace

Sheet simulate_clip(const Recipe& recipe, const Progress& progress) {
  const double frames_per_gas_second = static_cast<double>(recipe.fps) / recipe.speed;
  // The last frames of a loop turn into those that led up to its first, which a copy of the solver plays again.
  const int seam = recipe.loop ? std::min(nearest_int(0.65 * frames_per_gas_second), recipe.frames - 1) : 0;
  const int lead = std::max(nearest_int(recipe.warm_up * frames_per_gas_second) - seam, 0);
  const int total = lead + 2 * seam + recipe.frames;
  Workers workers;
  int done = 0;
  const auto run = [&](GasSolver& which, int frames) {
    for (int i = 0; i < frames; ++i) {
      report(progress, 0.95 * done++ / total);
      which.run_frame(workers);
    }
  };

  GasSolver solver(recipe);
  run(solver, lead);
  std::optional<GasSolver> replay;
  if (seam > 0) replay = solver;
  run(solver, seam);
  std::vector<Image> frames;
  for (int frame = 0; frame < recipe.frames; ++frame) {
    run(solver, 1);
    Snapshot snapshot = take_snapshot(solver, recipe, workers);
    if (const int into_seam = frame + 1 - (recipe.frames - seam); replay && into_seam > 0) {
      run(*replay, 1);
      wipe_upwards(snapshot, take_snapshot(*replay, recipe, workers),
                   static_cast<float>(into_seam) / static_cast<float>(seam));
    }
    // In a small cell the sheet is thinner than a pixel, and its edge would show steps.
    const bool coarse = recipe.film.sheet * static_cast<float>(recipe.cell.y) < 1.2F;
    FloatImage image = resize(film(snapshot, recipe, recipe.cell * (coarse ? 2 : 1), workers), recipe.cell);
    clear_border(image);
    if (!recipe.loop && recipe.frames > 1) {
      const float fade = smoothstep(1, 0.7F, static_cast<float>(frame) / static_cast<float>(recipe.frames - 1));
      for (vec4& pixel : image.pixels) pixel *= fade;
    }
    frames.push_back(map_pixels(straightened(image), coarse_color));
    spread_edge_color(frames.back());
  }
  ClipInfo info;
  info.fps = recipe.fps;
  info.loop = recipe.loop;
  info.aspect = frame_aspect(recipe);
  info.pivot = frame_pivot(recipe);
  return build_sheet(frames, info, recipe.motion_vectors, stage(progress, 0.95, 1));
}

}  // namespace fw
