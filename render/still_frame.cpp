#include "render/still_frame.h"

#include <map>

namespace fw {
namespace {

/// The index of that frame of `whole` in `part`, to which it is added if `places` does not have it yet.
float place_in(Clip& part, std::map<size_t, size_t>& places, const Clip& whole, float frame) {
  const auto index = static_cast<size_t>(frame);
  const auto [place, is_new] = places.emplace(index, places.size());
  if (is_new) {
    part.frames.push_back(whole.frames[index]);
    part.content.push_back(whole.content[index]);
    part.light.push_back(whole.light[index]);
    if (!whole.motion.empty()) part.motion.push_back(whole.motion[index]);
    for (size_t i = 2 * index; i < std::min(2 * index + 2, whole.six_way.size()); ++i)
      part.six_way.push_back(whole.six_way[i]);
  }
  return static_cast<float>(place->second) + glm::fract(frame);
}

}  // namespace

StillFrame::StillFrame(Frame whole) : frame(std::move(whole)) {
  for (LayerDraw& layer : frame.layers) {
    auto* draw = std::get_if<SpriteDraw>(&layer);
    // Many sprites show most of a clip, which other layers can then share.
    if (draw == nullptr || !draw->clip || draw->sprites.empty() || 2 * draw->sprites.size() > draw->clip->frames.size())
      continue;
    const Clip& clip = *draw->clip;
    Clip part{.info = clip.info, .hue = clip.hue, .six_way_glows = clip.six_way_glows};
    std::map<size_t, size_t> places;
    std::vector<Sprite>& sprites = sprites_.emplace_back(draw->sprites.begin(), draw->sprites.end());
    for (Sprite& sprite : sprites) {
      sprite.frame = place_in(part, places, clip, sprite.frame);
      sprite.next_frame = place_in(part, places, clip, sprite.next_frame);
    }
    draw->sprites = sprites;
    draw->clip = std::make_shared<const Clip>(std::move(part));
  }
}

}  // namespace fw
