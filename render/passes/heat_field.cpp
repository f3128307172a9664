#include "render/passes/heat_field.h"

namespace fw {

void HeatField::upload_ramps() {
  Image ramps(static_cast<int>(std::max(colors_.flame.size(), colors_.smoke.size())) + 1, 2);
  const auto opaque = [](Rgb color) { return Rgba{color.r, color.g, color.b, 255}; };
  std::transform(colors_.flame.begin(), colors_.flame.end(), ramps.row(0) + 1, opaque);
  std::transform(colors_.smoke.begin(), colors_.smoke.end(), ramps.row(1) + 1, opaque);
  ramps_.upload(ramps);
  ramps_.set_sampling(gl::Sampling::kLinear);
}

/// `deviation` is in pixels.
void HeatField::smooth(const Pass& pass, float deviation) {
  // A tap averages two pixels, so they may lie nearly that far apart.
  constexpr float kSpacing = 1.8F;
  constexpr int kMostTaps = 24;
  const int shrink = pass.is_rough() && deviation > 1 ? 2 : 1;
  const int taps = std::clamp(nearest_int(2 * deviation / (kSpacing * static_cast<float>(shrink))), 2, kMostTaps);
  const vec2 step = 2 * deviation / static_cast<float>(taps) / vec2(pass.size);
  const auto blur = [&](const gl::Target& source, gl::Target& target, vec2 way, bool first) {
    target.begin((pass.size + shrink - 1) / shrink);
    Program program = pass.programs.use("screen.vert", "field_blur.frag", switch_if(first, "FIRST"));
    program.set("u_field", source.texture()).set("u_step", step * way).set("u_taps", taps);
    pass.draw_around_layers(target.size(), reach_);
  };
  blur(summed_, half_smoothed_, {1, 0}, true);
  blur(half_smoothed_, smoothed_, {0, 1}, false);
}

void HeatField::draw(const Pass& pass, FirePass& layers) {
  constexpr float kLeastDeviation = 0.3F;
  colors_ = colors_of(pass.frame.scene.style);
  upload_ramps();
  summed_.begin(pass.size);
  layers.draw(pass, Shading::kField);
  glDisable(GL_BLEND);
  const float deviation =
      std::min(pass.pixels_in(pass.frame.scene.style.smoothing) / 2, static_cast<float>(pass.size.y));
  reach_ = pass.frame.scene.style.is_on() && deviation > kLeastDeviation ? 2 * deviation + 2 : 0;
  if (reach_ > 0) smooth(pass, deviation);
}

Program HeatField::use_program(const Pass& pass, const char* fragment, const std::string& switches) const {
  const StyleSettings& style = pass.frame.scene.style;
  Program program = pass.programs.use("screen.vert", (std::string("bands.glsl ") + fragment).c_str(), switches);
  program.set("u_field", (reach_ > 0 ? smoothed_ : summed_).texture()).set("u_ramps", ramps_);
  program.set("u_steps", vec2(colors_.flame.size(), colors_.smoke.size()));
  program.set("u_edges", vec2(style.edge, style.smoke_edge)).set("u_core", style.core).set("u_heat", pass.frame.heat);
  return program;
}

}  // namespace fw
