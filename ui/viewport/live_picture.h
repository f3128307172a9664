// A second effect that burns beside the open one: a variation, or a snapshot behind the wipe.
#pragma once

#include "core/effect/frame_builder.h"
#include "render/renderer.h"
#include "ui/document/player.h"
#include "ui/widgets/basics.h"

namespace fw {

class LivePicture {
 public:
  /// It shares the assets of `beside`, and loads any others once its player follows the preset.
  LivePicture(const Preset& preset, const Effect& beside) : player(preset, beside.assets()) {
    builder_.waits_for_video = false;
  }

  /// Renders it anew, if it has changed.
  void render(Renderer& renderer, ivec2 size, bool draft);
  /// True while its picture would change by itself, even when paused.
  bool busy() const { return player.busy() || revision_ < 0; }
  void draw(const Box& box, float rounding = 0) const;

  Player player;

 private:
  FrameBuilder builder_;
  gl::Target picture_{{gl::kRgba8}};
  int64_t revision_ = -1;
};

}  // namespace fw
