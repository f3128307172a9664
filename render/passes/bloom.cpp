#include "render/passes/bloom.h"

namespace fw {
namespace {

constexpr int kFinestHeight = 144;
constexpr size_t kLevels = 6;

ivec2 size_at_height(float aspect, int height) {
  return {std::clamp(nearest_int(aspect * static_cast<float>(height)), 1, 8 * height), height};
}

}  // namespace

const gl::Texture& Bloom::spill(const Pass& pass, const gl::Texture& fire, const gl::Texture* solids) {
  const auto blur = [&](const gl::Texture& source, vec2 spacing, float weight, bool first) {
    Program program = pass.programs.use("screen.vert", "bloom.frag",
                                        switch_if(first, "FIRST") + switch_if(first && solids != nullptr, "SOLIDS") +
                                            switch_if(first && pass.display_space(), "DISPLAY_SPACE"));
    program.set("u_source", source).set("u_spacing", spacing).set("u_weight", weight);
    if (solids != nullptr) program.set("u_solids", *solids);
    pass.programs.draw_screen();
  };
  const gl::Texture* source = &fire;
  const auto shrink_into = [&](gl::Target& target, int height, float reach) {
    target.begin(size_at_height(pass.view.aspect, height));
    blur(*source, reach / vec2(target.size()), 1, source == &fire);
    source = &target.texture();
  };

  glDisable(GL_BLEND);
  // Four bilinear taps cover a fourfold reduction at most.
  size_t reductions = 0;
  while (std::max(kFinestHeight << (2 * reductions + 1), 4 * kFinestHeight) < pass.size.y) ++reductions;
  while (reductions_.size() < reductions) reductions_.emplace_back(std::vector{gl::kRgba16F});
  while (levels_.size() < kLevels) levels_.emplace_back(std::vector{gl::kRgba16F});
  for (size_t i = reductions; i > 0; --i) shrink_into(reductions_[i - 1], kFinestHeight << (2 * i - 1), 0.25F);
  for (size_t i = 0; i < kLevels; ++i) shrink_into(levels_[i], kFinestHeight >> i, i == 0 ? 0.25F : 0.45F);

  // On the way back each level becomes a mix of itself and the wider one, so the light's total is kept.
  const float wide_share = lerp(0.35F, 0.9F, pass.frame.scene.bloom_radius);
  glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, 1 - wide_share);
  glBlendFunc(GL_ONE, GL_CONSTANT_ALPHA);
  for (size_t i = kLevels - 1; i > 0; --i) {
    levels_[i - 1].resume();
    blur(levels_[i].texture(), 0.6F / vec2(levels_[i].size()), wide_share, false);
  }
  return levels_[0].texture();
}

}  // namespace fw
