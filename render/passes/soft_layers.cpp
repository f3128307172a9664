#include "render/passes/soft_layers.h"

namespace fw {
namespace {

/// In pixels. A smaller picture is quick anyway, and a smaller sprite is a detail.
constexpr int kLeastPictureHeight = 240;
constexpr float kLeastSpriteHeight = 24;
constexpr float kWideSpriteHeight = 120;
/// Of the picture: sprites are a pile from the second of these until they fall below the first.
constexpr Range kPile(1, 1.5F);

bool has_edges(const SpriteDraw& draw) {
  const LookSettings& look = *draw.look;
  return look.clip.filter == Filter::kPixel || look.drawn.is_on() || look.erodes() || draw.ribbons;
}

bool is_soft(const Pass& pass, const SpriteDraw& draw, float least_height = kLeastSpriteHeight) {
  return (draw.role == Role::kSmoke || draw.role == Role::kGlow) && draw.look->facing == Facing::kCamera &&
         pass.pixels_in(within(draw.look->size, 0.5F)) >= least_height;
}

/// How many times its large sprites would cover the picture.
float cover_of(const Pass& pass, const SpriteDraw& draw) {
  const float per_metre = pass.pixels_in(1);
  float pixels = 0;
  for (const Sprite& sprite : draw.sprites) {
    if (sprite.size.y * per_metre < kLeastSpriteHeight || !draw.clip) continue;
    const vec4 shown = draw.clip->content[static_cast<size_t>(sprite.frame)];
    pixels +=
        std::abs(sprite.size.x * sprite.size.y) * (shown.z - shown.x) * (shown.w - shown.y) * per_metre * per_metre;
  }
  return pixels / static_cast<float>(pass.size.x * pass.size.y);
}

}  // namespace

bool SoftLayers::takes(const Pass& pass, std::span<const SpriteDraw* const> layers) {
  if (layers.empty() || pass.styled || pass.size.y < kLeastPictureHeight ||
      std::any_of(layers.begin(), layers.end(), [](const SpriteDraw* draw) { return has_edges(*draw); }))
    return false;
  if (std::all_of(layers.begin(), layers.end(), [&](const SpriteDraw* draw) { return is_soft(pass, *draw); }))
    return true;
  if (!pass.is_rough()) return false;
  float cover = 0;
  size_t first = layers[0]->layer;
  for (const SpriteDraw* draw : layers) {
    cover += cover_of(pass, *draw);
    first = std::min(first, draw->layer);
  }
  piled_.resize(std::max(piled_.size(), first + 1));
  return piled_[first] = cover > (piled_[first] ? kPile.x : kPile.y);
}

Pass SoftLayers::gather(const Pass& pass, std::span<const SpriteDraw* const> layers) {
  const bool all_wide = std::all_of(layers.begin(), layers.end(),
                                    [&](const SpriteDraw* draw) { return is_soft(pass, *draw, kWideSpriteHeight); });
  const int shrink = pass.is_rough() && all_wide ? 3 : 2;
  Pass small = pass;
  small.size = (pass.size + shrink - 1) / shrink;
  small.tests_depth = false;
  target_ = &targets_[shrink - 2];
  target_->begin(small.size);
  shown_.emplace(pass.view, pass.size);
  for (const SpriteDraw* draw : layers) shown_->add(*draw, pass.frame.scene);
  return small;
}

void SoftLayers::lay_over(const Pass& pass, const gl::Target& picture, bool is_clear) {
  picture.resume();
  // Where pixels will be averaged, these are already the result.
  for (const size_t index : {0, 1})
    target_->texture(index).set_sampling(pass.supersampled ? gl::Sampling::kNearest : gl::Sampling::kLinear);
  Program program = pass.programs.use("screen.vert", "soft_layers.frag");
  program.set("u_color", target_->texture(0)).set("u_emitted", target_->texture(1));
  if (is_clear) glDisable(GL_BLEND);
  shown_->cover(pass.size, [&] { pass.programs.draw_screen(); });
  glEnable(GL_BLEND);
  pass.lap("soft layers");
}

}  // namespace fw
