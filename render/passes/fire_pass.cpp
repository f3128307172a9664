#include "render/passes/fire_pass.h"

#include <algorithm>

namespace fw {

void FirePass::prepare(const Pass& pass) {
  sprites_.sort(pass);
  pass.lap("sort");
  if (pass.output == Output::kMotion) sprites_.upload_later(pass.frame);
  sprites_.upload(pass);
  maps_.upload(pass.frame);
  pass.lap("upload");
  gas_.prepare(pass);
}

/// A map over the whole picture has no depth, so it lies on the side of the gas that its place among the layers says.
void FirePass::draw_layer(const Pass& pass, Shading shading, size_t index) {
  const auto draw_map = [&](const MapDraw& map) {
    if (shading == Shading::kShadow || pass.output == Output::kLighting) return;
    const bool after_gas = std::any_of(pass.frame.layers.data(), pass.frame.layers.data() + index,
                                       [](const LayerDraw& layer) { return std::holds_alternative<GasDraw>(layer); });
    if (map.settings->placement == MapPlacement::kCard ||
        pass.side != (after_gas ? GasSide::kBehind : GasSide::kInFront))
      maps_.draw(pass, index, shading);
  };
  by_kind(
      pass.frame.layers[index], draw_map, [&](const SpriteDraw& /*unused*/) { sprites_.draw(pass, index, shading); },
      [](const GasDraw& /*unused*/) {});
}

void FirePass::draw_layers(const Pass& pass, Shading shading) {
  for (size_t i = 0; i < pass.frame.layers.size(); ++i) draw_layer(pass, shading, i);
}

void FirePass::draw_soft_apart(const Pass& pass, const gl::Target& picture) {
  bool is_clear = !pass.frame.scene.ground.catcher;
  std::vector<const SpriteDraw*> soft;
  size_t first_soft = 0;
  const auto draw_soft_up_to = [&](size_t end) {
    if (!soft.empty()) {
      const Pass small = soft_.gather(pass, soft);
      for (size_t i = first_soft; i < end; ++i) sprites_.draw(small, i, Shading::kColor);
      soft_.lay_over(pass, picture, is_clear);
    }
    soft.clear();
    first_soft = end + 1;
    is_clear = false;
  };
  for (size_t i = 0; i < pass.frame.layers.size(); ++i) {
    const std::vector<const SpriteDraw*> group = sprites_.drawn_at(pass.frame, i);
    if (group.empty() && std::holds_alternative<SpriteDraw>(pass.frame.layers[i])) continue;
    if (soft_.takes(pass, group)) {
      soft.insert(soft.end(), group.begin(), group.end());
    } else {
      draw_soft_up_to(i);
      draw_layer(pass, Shading::kColor, i);
    }
  }
  draw_soft_up_to(pass.frame.layers.size());
}

void FirePass::draw(const Pass& pass, Shading shading, const gl::Target* picture) {
  gl::blend_over();
  if (shading == Shading::kShadow) glBlendFunc(GL_ONE, GL_ONE);
  glDepthMask(GL_FALSE);
  const bool with_gas = shading == (pass.styled ? Shading::kField : Shading::kColor) || shading == Shading::kData;
  if (with_gas && pass.gas_depth != nullptr) {
    Pass part = pass;
    part.side = GasSide::kBehind;
    draw_layers(part, shading);
    if (shading == Shading::kData) {
      gas_.draw_data(pass);
    } else {
      gas_.compose(pass);
    }
    part.side = GasSide::kInFront;
    draw_layers(part, shading);
  } else if (kIsNative && pass.draft && picture != nullptr) {
    draw_soft_apart(pass, *picture);
  } else {
    draw_layers(pass, shading);
  }
  if (shading == Shading::kShimmer) gas_.draw_shimmer(pass);
  if (shading == Shading::kShadow) gas_.draw_shadow(pass);
  glDepthMask(GL_TRUE);
}

bool has_hot_air(const Frame& frame) {
  return std::any_of(frame.layers.begin(), frame.layers.end(), [](const LayerDraw& layer) {
    return by_kind(
        layer, [](const MapDraw& /*unused*/) { return false; },
        [](const SpriteDraw& sprites) { return sprites.look->shimmer > 0; },
        [](const GasDraw& gas) { return gas.look->shimmer > 0; });
  });
}

}  // namespace fw
