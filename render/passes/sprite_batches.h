// Puts a frame's sprites in the order of their drawing, and cuts them into draw calls.
#pragma once

#include "core/sprites/depth_sort.h"
#include "render/passes/pass.h"

namespace fw {

/// As sprite_slots.glsl has it. A fragment shader may have 16 textures, and a layer takes three.
inline constexpr size_t kMostSlots = 4;

/// Sprites that follow each other in the buffer. Layers of a sort group that are finely mixed share one batch, in which
/// each has a slot.
struct SpriteBatch {
  struct Slot {
    size_t layer;  ///< Among the frame's.
    size_t count;
  };

  size_t first = 0;
  size_t count = 0;
  std::vector<Slot> slots;
  size_t unreflected = 0;  ///< The last so many.
};

/// A rough floor blurs a crowd of flames into one, so a draft reflects only a share of them, each the brighter.
float reflected_share(const Pass& pass, const SpriteDraw& draw);

class SpriteBatches {
 public:
  void sort(const Pass& pass);

  /// The fraction of each sprite's `next_frame` is its slot, over `kMostSlots`.
  std::vector<Sprite>& sprites() { return ordered_; }
  /// Those drawn in the place of that layer: none if an earlier layer's sort group took it along.
  const std::vector<SpriteBatch>& at(size_t layer) const { return batches_[layer]; }

 private:
  void add_unsorted(const Pass& pass, size_t layer, std::vector<SpriteBatch>& batches);
  void add_sorted(const Frame& frame, const View& view, const std::vector<size_t>& layers,
                  std::vector<SpriteBatch>& batches);

  std::vector<std::vector<SpriteBatch>> batches_;
  std::vector<Sprite> ordered_;
  std::vector<float> depths_;
  std::vector<std::pair<size_t, const Sprite*>> unsorted_;
  DepthSorter sorter_;
};

}  // namespace fw
