#include "render/passes/sprite_batches.h"

#include <algorithm>

namespace fw {
namespace {

/// Up to so many draw calls cost less than the shader that mixes layers.
constexpr size_t kMostPlainBatches = 128;

const SpriteDraw& sprites_of(const Frame& frame, size_t layer) { return std::get<SpriteDraw>(frame.layers[layer]); }

/// The layers drawn in the place of layer `index`: none if an earlier layer's sort group took it along.
std::vector<size_t> group_at(const Frame& frame, size_t index) {
  const int group = std::get<SpriteDraw>(frame.layers[index]).look->sort_group;
  if (group == 0 || sprites_of(frame, index).ribbons) return {index};
  std::vector<size_t> members;
  for (size_t i = 0; i < frame.layers.size(); ++i) {
    const auto* draw = std::get_if<SpriteDraw>(&frame.layers[i]);
    if (draw != nullptr && draw->look->sort_group == group && !draw->ribbons) members.push_back(i);
  }
  return members[0] == index ? members : std::vector<size_t>();
}

/// A texture has one filter at a time.
bool can_mix(const SpriteDraw& a, const SpriteDraw& b) {
  return !a.clip || a.clip != b.clip || a.look->clip.filter == b.look->clip.filter;
}

/// The layer's slot in the batch, which is added if need be; nothing if there is no room.
std::optional<size_t> slot_in(SpriteBatch& batch, size_t layer, size_t most_slots, const Frame& frame) {
  for (size_t slot = 0; slot < batch.slots.size(); ++slot) {
    if (batch.slots[slot].layer == layer) return slot;
    if (!can_mix(sprites_of(frame, batch.slots[slot].layer), sprites_of(frame, layer))) return std::nullopt;
  }
  if (batch.slots.size() == most_slots) return std::nullopt;
  batch.slots.push_back({layer, 0});
  return batch.slots.size() - 1;
}

}  // namespace

float reflected_share(const Pass& pass, const SpriteDraw& draw) {
  constexpr float kEnough = 12000;
  const Ground& ground = pass.frame.scene.ground;
  const bool blurred = ground.visible && ground.reflection > 0 && ground.roughness > 0.2F;
  return pass.draft && blurred && draw.look->additive == 1 && !draw.ribbons && !pass.styled
             ? std::min(kEnough / static_cast<float>(draw.sprites.size()), 1.0F)
             : 1;
}

void SpriteBatches::add_sorted(const Frame& frame, const View& view, const std::vector<size_t>& layers,
                               std::vector<SpriteBatch>& batches) {
  depths_.clear();
  unsorted_.clear();
  for (const size_t layer : layers) {
    for (const Sprite& sprite : sprites_of(frame, layer).sprites) {
      depths_.push_back(view.depth(sprite.position));
      unsorted_.emplace_back(layer, &sprite);
    }
  }
  const std::span<const uint32_t> order = sorter_.sort(depths_);
  size_t changes = 0;
  for (size_t i = 1; layers.size() > 1 && i < order.size(); ++i)
    changes += unsorted_[order[i]].first != unsorted_[order[i - 1]].first ? 1 : 0;
  // Shadows, six-way light and drawn shapes take textures of their own.
  const bool finely_lit =
      frame.daylight > 0 || std::any_of(layers.begin(), layers.end(), [&](size_t layer) {
        return has_six_way(sprites_of(frame, layer)) || sprites_of(frame, layer).look->drawn.is_on();
      });
  const size_t most_slots = changes < kMostPlainBatches ? 1 : finely_lit ? kMostSlots / 2 : kMostSlots;

  for (const uint32_t index : order) {
    const auto [layer, sprite] = unsorted_[index];
    std::optional<size_t> slot = batches.empty() ? std::nullopt : slot_in(batches.back(), layer, most_slots, frame);
    if (!slot) {
      batches.push_back({ordered_.size(), 0, {{layer, 0}}});
      slot = 0;
    }
    ++batches.back().count;
    ++batches.back().slots[*slot].count;
    ordered_.emplace_back(*sprite).next_frame += static_cast<float>(*slot) / kMostSlots;
  }
}

void SpriteBatches::add_unsorted(const Pass& pass, size_t layer, std::vector<SpriteBatch>& batches) {
  const std::span<const Sprite> sprites = sprites_of(pass.frame, layer).sprites;
  if (sprites.empty()) return;
  SpriteBatch& batch = batches.emplace_back(SpriteBatch{ordered_.size(), sprites.size(), {{layer, sprites.size()}}});
  const float share = reflected_share(pass, sprites_of(pass.frame, layer));
  ordered_.insert(ordered_.end(), sprites.begin(), sprites.end());
  if (!kIsNative || share == 1) return;
  const std::span<Sprite> own = std::span(ordered_).last(sprites.size());
  batch.unreflected =
      own.end() - std::partition(own.begin(), own.end(), [=](const Sprite& sprite) { return sprite.seed < share; });
}

void SpriteBatches::sort(const Pass& pass) {
  const Frame& frame = pass.frame;
  ordered_.clear();
  batches_.assign(frame.layers.size(), {});
  for (size_t i = 0; i < frame.layers.size(); ++i) {
    if (!std::holds_alternative<SpriteDraw>(frame.layers[i])) continue;
    const std::vector<size_t> layers = group_at(frame, i);
    if (std::any_of(layers.begin(), layers.end(), [&](size_t layer) {
          return sprites_of(frame, layer).look->additive != 1 && !sprites_of(frame, layer).ribbons;
        })) {
      add_sorted(frame, pass.view, layers, batches_[i]);
      continue;
    }
    // Light adds up to the same in any order, and a ribbon's points must stay in theirs.
    for (const size_t layer : layers) add_unsorted(pass, layer, batches_[i]);
  }
}

}  // namespace fw
