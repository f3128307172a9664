// A grid of live mutations around the present look.
#pragma once

#include "authoring/looks/variations.h"
#include "ui/viewport/live_picture.h"

namespace fw {

class VariationsPanel {
 public:
  void draw_stage(Workspace& space);
  void draw_settings(Workspace& space);
  bool busy() const {
    return std::ranges::any_of(tiles_, [](const Tile& tile) { return !tile.live || tile.live->player.seeking(); });
  }

 private:
  static constexpr size_t kTiles = 9;
  static constexpr size_t kMiddle = kTiles / 2;

  struct Tile {
    Preset preset;
    std::unique_ptr<LivePicture> live;  ///< Made when its turn first comes.
    double played_until = 0;
  };

  void breed(const Preset& parent);
  void play_tiles(Workspace& space, ivec2 size);

  float strength_ = 0.5F;
  Locks locks_;
  uint32_t generation_ = 0;
  std::array<Tile, kTiles> tiles_;
  bool stale_ = true;
  size_t turn_ = kMiddle;
};

}  // namespace fw
