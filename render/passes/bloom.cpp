#include "render/passes/bloom.h"

namespace fw {
namespace {

ivec2 size_at_height(float aspect, int height) {
  return {std::clamp(nearest_int(aspect * static_cast<float>(height)), 1, 8 * height), height};
}

}  // namespace

const gl::Texture& Bloom::spill(const Pass& pass, const Spread& spread, const gl::Texture& fire,
                                const gl::Texture* solids) {
  const auto blur = [&](const gl::Texture& source, vec2 spacing, float weight, bool first) {
    Program program =
        pass.programs.use("screen.vert", "bloom.frag",
                          switch_if(first, "FIRST") + switch_if(first && spread.clipped_only, "CLIPPED") +
                              switch_if(first && solids != nullptr, "SOLIDS") +
                              switch_if(first ? pass.is_rough() && spacing.y * static_cast<float>(pass.size.y) < 1
                                              : kIsNative && pass.draft,
                                        "ROUGH") +
                              switch_if(first && pass.display_space(), "DISPLAY_SPACE"));
    program.set("u_source", source).set("u_spacing", spacing).set("u_weight", weight);
    program.set("u_exposure", std::exp2(pass.frame.scene.exposure));
    if (solids != nullptr) program.set("u_solids", *solids);
    pass.programs.draw_screen();
  };
  const gl::Texture* source = &fire;
  const auto shrink_into = [&](gl::Target& target, int height, float reach) {
    target.resize(size_at_height(pass.view.aspect, height));
    blur(*source, reach / vec2(target.size()), 1, source == &fire);
    source = &target.texture();
  };

  glDisable(GL_BLEND);
  // Four bilinear taps cover a fourfold reduction at most, and nearly a fivefold one.
  const int most_at_once = pass.is_rough() ? 5 : 4;
  size_t reductions = 0;
  while (std::max(spread.finest_height << (2 * reductions + 1), most_at_once * spread.finest_height) < pass.size.y)
    ++reductions;
  while (reductions_.size() < reductions) reductions_.emplace_back(std::vector{gl::kRgba16F});
  while (levels_.size() < spread.levels) levels_.emplace_back(std::vector{gl::kRgba16F});
  for (size_t i = reductions; i > 0; --i) shrink_into(reductions_[i - 1], spread.finest_height << (2 * i - 1), 0.25F);
  for (size_t i = 0; i < spread.levels; ++i)
    shrink_into(levels_[i], spread.finest_height >> i, i == 0 && !spread.clipped_only ? 0.25F : 0.45F);

  // On the way back each level becomes a mix of itself and the wider one, so the light's total is kept.
  glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, 1 - spread.wide_share);
  glBlendFunc(GL_ONE, GL_CONSTANT_ALPHA);
  for (size_t i = spread.levels - 1; i > 0; --i) {
    levels_[i - 1].resume();
    blur(levels_[i].texture(), vec2(0.6F, -0.6F) / vec2(levels_[i].size()), spread.wide_share, false);
  }
  return levels_[0].texture();
}

}  // namespace fw
