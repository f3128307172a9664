#include "render/passes/toon_pass.h"

namespace fw {

/// `width` is in pixels.
void ToonPass::draw_outline(const Pass& pass, float width) {
  constexpr int kMostTaps = 32;
  const auto search = [&](const gl::Texture& source, bool along_rows) {
    Program program = pass.programs.use("screen.vert", "toon_outline.frag", switch_if(along_rows, "ALONG_ROWS"));
    source.set_sampling(gl::Sampling::kNearest);
    program.set("u_source", source).set("u_width", width).set("u_stride", static_cast<int>(width) / kMostTaps + 1);
    program.set("u_color", to_floats(field_.colors().outline));
    pass.draw_around_layers(pass.size, reach_);
  };
  reach_ += width + 2;
  distances_.begin(pass.size);
  search(cel_.texture(), true);
  cel_.resume();
  // The line goes under what is there.
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
  search(distances_.texture(), false);
}

const gl::Target& ToonPass::draw(const Pass& pass, FirePass& layers) {
  field_.draw(pass, layers);
  cel_.begin(pass.size);
  reach_ = field_.reach();
  field_.use_program(pass, "toon.frag", switch_if(pass.is_rough(), "ROUGH"));
  pass.draw_around_layers(pass.size, reach_);
  const StyleSettings& style = pass.frame.scene.style;
  if (style.kind == StyleKind::kToon && style.toon.outline > 0)
    draw_outline(pass, std::min(pass.pixels_in(style.toon.outline), static_cast<float>(pass.size.y)));
  pass.lap("style");
  return cel_;
}

}  // namespace fw
