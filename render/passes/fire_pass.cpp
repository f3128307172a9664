#include "render/passes/fire_pass.h"

#include <algorithm>

namespace fw {

void FirePass::prepare(const Pass& pass) {
  sprites_.sort(pass);
  pass.lap("sort");
  sprites_.upload(pass.frame);
  maps_.upload(pass.frame);
  pass.lap("upload");
}

void FirePass::draw(const Pass& pass, Shading shading) {
  gl::blend_over();
  glDepthMask(GL_FALSE);
  for (size_t i = 0; i < pass.frame.layers.size(); ++i) {
    by_kind(
        pass.frame.layers[i], [&](const MapDraw& /*unused*/) { maps_.draw(pass, i, shading); },
        [&](const SpriteDraw& /*unused*/) { sprites_.draw(pass, i, shading); });
  }
  glDepthMask(GL_TRUE);
}

bool has_hot_air(const Frame& frame) {
  return std::any_of(frame.layers.begin(), frame.layers.end(), [](const LayerDraw& layer) {
    return by_kind(
        layer, [](const MapDraw& /*unused*/) { return false; },
        [](const SpriteDraw& sprites) { return sprites.look->shimmer > 0; });
  });
}

}  // namespace fw
